//! Forms that count: how many elements pass a test, and how often each value occurs.

use super::{AmountLimit, is_within};
use crate::inputs::constraints::evaluate::Evaluator;
use crate::inputs::constraints::model::{Expr, Model, PlaceId};
use crate::inputs::constraints::rule::{Condition, Predicate};
use crate::inputs::constraints::span::Span;
use std::collections::BTreeMap;

/// A rule like `count(grid[i][j] == 1) >= 3`.
#[derive(Clone, Debug)]
pub struct ValueCount {
    /// The elements that are counted, such as `grid[i][j]`.
    pub element: PlaceId,
    pub test: Condition,
    /// The condition of the elements that do not count.
    pub opposite: Condition,
    pub limit: AmountLimit,
    /// The subscript that gets a count for each of its values: 0 for each row, 1 for each column.
    pub group_by: Option<usize>,
}

/// An element that a [`ValueCount`] looks at.
pub struct CountedElement {
    pub path: Vec<usize>,
    pub passes: bool,
}

impl ValueCount {
    /// Returns `None` unless the test is about one element at a time.
    pub fn new(
        model: &Model,
        predicate: Predicate,
        limit: AmountLimit,
        group_by: Option<usize>,
    ) -> Option<Self> {
        let mut elements = Vec::new();
        for side in [&predicate.left, &predicate.right] {
            side.walk(&mut |part| match *part {
                Expr::Place(id) if model.place(id).repeats() => elements.push(id),
                _ => {}
            });
        }
        let [element] = elements[..] else { return None };
        let negated = Predicate { relation: predicate.relation.negated(), ..predicate.clone() };
        let test = Condition::new(model, vec![vec![predicate]])?;
        let opposite = Condition::new(model, vec![vec![negated]])?;
        let place = model.place(element);
        let has_group = group_by.is_none_or(|depth| depth < place.steps.len());
        let is_plain = !test.has_fold && !place.is_length;
        (is_plain && has_group).then_some(Self { element, test, opposite, limit, group_by })
    }

    /// Returns the elements of each group that is counted separately.
    pub fn groups(&self, evaluator: &Evaluator<'_>) -> Vec<Vec<CountedElement>> {
        let place = evaluator.model.place(self.element);
        self.tally(evaluator, |group: &mut Vec<_>, at, passes| {
            group.push(CountedElement { path: at.path(place), passes });
        })
    }

    pub fn holds(&self, evaluator: &Evaluator<'_>) -> bool {
        let counts = self.tally(evaluator, |count, _, passes| *count += usize::from(passes));
        counts.into_iter().all(|count| self.limit.allows(evaluator, count))
    }

    /// Calls `add` with each element's group, its indices, and whether it passes the test.
    fn tally<Group: Default>(
        &self,
        evaluator: &Evaluator<'_>,
        add: impl Fn(&mut Group, &Evaluator<'_>, bool),
    ) -> Vec<Group> {
        let place = evaluator.model.place(self.element);
        // An empty list and an empty row are groups too.
        let known_groups = match self.group_by {
            None => 1,
            Some(0) => evaluator.number(&place.prefix(0).length()).unwrap_or(0) as usize,
            Some(_) => 0,
        };
        let mut groups = Vec::new();
        groups.resize_with(known_groups, Group::default);
        evaluator.for_each(place, |at, _| {
            let group = self.group_by.map_or(0, |depth| at.path(place)[depth]);
            groups.resize_with(groups.len().max(group + 1), Group::default);
            add(&mut groups[group], at, at.may_hold(&self.test, None));
        });
        groups
    }
}

/// A rule like "every value occurs twice, except for one that occurs once".
#[derive(Clone, Debug)]
pub struct Repeats {
    /// How often the other values occur. `None` allows any number.
    pub usual: Option<Occurrences>,
    /// The number of values that are exceptions.
    pub exceptions: usize,
    pub exceptional: Occurrences,
}

/// From `least` to `most` times.
#[derive(Clone, Debug)]
pub struct Occurrences {
    pub least: Expr,
    pub most: Expr,
}

impl Occurrences {
    pub fn span(&self, evaluator: &Evaluator<'_>) -> Span {
        Span::new(evaluator.span(&self.least).least.max(1), evaluator.span(&self.most).most)
    }
}

impl Repeats {
    pub(super) fn expressions(&self) -> Vec<&Expr> {
        let ranges = self.usual.iter().chain([&self.exceptional]);
        ranges.flat_map(|range| [&range.least, &range.most]).collect()
    }

    pub(super) fn holds(&self, evaluator: &Evaluator<'_>, numbers: &[i128]) -> bool {
        let usual = self.usual.as_ref().map_or(Span::ALL, |usual| usual.span(evaluator));
        let exceptional = self.exceptional.span(evaluator);
        let mut must_be_exceptions = 0;
        let mut may_be_exceptions = 0;
        for times in frequencies(numbers).into_values() {
            let is_usual = is_within(times, usual);
            let is_exceptional = is_within(times, exceptional);
            if !is_usual && !is_exceptional {
                return false;
            }
            must_be_exceptions += usize::from(!is_usual);
            may_be_exceptions += usize::from(is_exceptional);
        }
        (must_be_exceptions..=may_be_exceptions).contains(&self.exceptions)
    }
}

/// Returns how often each number occurs.
pub fn frequencies(numbers: &[i128]) -> BTreeMap<i128, usize> {
    let mut frequencies = BTreeMap::new();
    for &number in numbers {
        *frequencies.entry(number).or_default() += 1;
    }
    frequencies
}

/// The Miller-Rabin test, with witnesses that make it exact for 64 bits.
pub fn is_prime(number: i128) -> bool {
    const WITNESSES: [u128; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    let Ok(number @ 2..) = u64::try_from(number).map(u128::from) else { return false };
    if let Some(&factor) = WITNESSES.iter().find(|&&witness| number % witness == 0) {
        return number == factor;
    }
    let twos = (number - 1).trailing_zeros();
    WITNESSES.iter().all(|&witness| {
        let first = power_modulo(witness, (number - 1) >> twos, number);
        let squares = std::iter::successors(Some(first), |power| Some(power * power % number));
        first == 1 || squares.take(twos as usize).any(|power| power == number - 1)
    })
}

fn power_modulo(mut base: u128, mut exponent: u128, modulus: u128) -> u128 {
    let mut power = 1;
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = power * base % modulus;
        }
        base = base * base % modulus;
        exponent /= 2;
    }
    power
}
