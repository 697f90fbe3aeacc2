//! Makes the text of an input from tests that the constraint engine makes one at a time.

use super::stdin::StdinInputs;
use super::{Kind, Test};
use crate::inputs::constraints::{Constraints, Maker, Pattern, Total};
use judge_harness::notation::Value;
use judge_harness::{Random, Size};

/// Starting a process costs more than a tiny test does, so a small input has up to so many tests.
const MAX_TINY_TESTS: usize = 24;
const MAX_SMALL_TESTS: usize = 3;
/// A test is tiny if its sizes are within so much of their least values.
const TINY_REACH: usize = 5;
/// A large input repeats its tests once it has so many different ones.
const MAX_DIFFERENT_TESTS: usize = 100;
/// A large input takes no further test once it has so many bytes, unless a sum bounds it.
const ENOUGH_BYTES: usize = 8_000_000;
/// No input has more tests.
const MAX_TESTS: usize = 1_000_000;

/// The tests of an input that is being made.
struct TestPile<'a> {
    constraints: &'a Constraints,
    different: Vec<Test>,
    /// The index in `different` of each test.
    order: Vec<usize>,
    /// What is left of each sum.
    room: Vec<(&'a Total, i128)>,
}

impl StdinInputs {
    /// `first` is the input's first test.
    pub fn small(
        &self,
        maker: &Maker<'_>,
        first: Test,
        random: &mut Random,
        size: Size,
    ) -> Option<String> {
        let constraints = maker.constraints();
        let (least, most) = self.test_range(constraints);
        // One test that breaks an `assert!` of the reference rules out its whole input.
        let wanted = match size {
            _ if random.percent(30) => 1,
            Size::Within(reach) if reach <= TINY_REACH => random.within(1..=MAX_TINY_TESTS),
            _ => random.within(1..=MAX_SMALL_TESTS),
        };
        let narrowed = self.with_header_of(constraints, &first);
        let narrowed = narrowed.as_ref().map(Maker::new);
        let maker = narrowed.as_ref().unwrap_or(maker);
        let mut pile = self.pile(constraints, 0);
        pile.add(first);
        for _ in 1..wanted.max(least).min(most) {
            pile.add(maker.make(random, size, None)?);
        }
        self.finish(pile, random)
    }

    /// An input of the largest size, halved `halvings` times. Its tests are as large as they may be,
    /// unless the pattern asks for many.
    pub fn large(
        &self,
        constraints: &Constraints,
        random: &mut Random,
        halvings: u32,
        pattern: Pattern,
    ) -> Option<String> {
        let (least, most) = self.test_range(constraints);
        let sharers = if pattern.has_many_tests() { most } else { least };
        let size = Size::Halved(if pattern.has_many_tests() { 0 } else { halvings });
        // An even share may be less than the smallest test needs.
        let (mut shared, first) = (0..4).find_map(|doublings| {
            let shared = constraints.with_shares(&self.totals, (sharers >> doublings).max(1));
            let first = Maker::new(&shared).make(random, size, Some(pattern))?;
            Some((shared, first))
        })?;
        shared = self.with_header_of(&shared, &first).unwrap_or(shared);
        let mut wanted = (most >> halvings).max(least);
        if wanted > 1 && self.totals.is_empty() {
            wanted = wanted.min(least.max(1 + ENOUGH_BYTES / self.text(&[&first])?.len()));
        }
        let mut pile = self.pile(constraints, halvings);
        pile.add(first);
        let maker = Maker::new(&shared);
        while pile.order.len() < wanted.min(MAX_DIFFERENT_TESTS)
            && pile.has_room_for(&pile.shares(&pile.different[0]))
            && let Some(test) = maker.make(random, size, Some(pattern))
            && pile.add(test)
        {}
        pile.repeat_up_to(wanted);
        self.finish(pile, random)
    }

    /// The least and the greatest number of tests.
    fn test_range(&self, constraints: &Constraints) -> (usize, usize) {
        let Some(variable) = self.test_count() else { return (1, 1) };
        let (least, most) = constraints.range(variable).into_inner();
        let [least, most] = [least, most].map(|count| count.clamp(1, MAX_TESTS as i128) as usize);
        (least, most)
    }

    /// The rules for further tests, if the header has values that all tests share.
    fn with_header_of(&self, constraints: &Constraints, first: &[Value]) -> Option<Constraints> {
        let count = self.format.test_count?;
        let shared = self.format.header_fields().into_iter().filter(|&field| field != count);
        let variables: Vec<usize> = shared.map(|field| self.format.variable_of(field)).collect();
        (!variables.is_empty()).then(|| constraints.with_values(&variables, first))
    }

    fn pile<'a>(&'a self, constraints: &'a Constraints, halvings: u32) -> TestPile<'a> {
        let room = self.totals.iter().map(|total| (total, total.limit >> halvings)).collect();
        TestPile { constraints, different: Vec::new(), order: Vec::new(), room }
    }

    fn finish(&self, mut pile: TestPile<'_>, random: &mut Random) -> Option<String> {
        let has_reals = self.format.fields.iter().any(|field| matches!(field.kind, Kind::Real(_)));
        let mut header: Vec<(usize, Value)> = Vec::new();
        for test in &mut pile.different {
            if has_reals {
                self.settle_decimals(pile.constraints, test, random);
            }
            // Every test gets the header of the first.
            if let Some(count) = self.test_count().filter(|_| header.is_empty()) {
                test[count] = Value::Integer(pile.order.len() as i128);
                let variables =
                    self.format.header_fields().into_iter().map(|id| self.format.variable_of(id));
                header = variables.map(|variable| (variable, test[variable].clone())).collect();
            }
            for (variable, value) in &header {
                test[*variable] = value.clone();
            }
            if (has_reals || !header.is_empty()) && !pile.constraints.allow(test) {
                return None;
            }
        }
        let tests: Vec<&[Value]> =
            pile.order.iter().map(|&index| &pile.different[index][..]).collect();
        self.text(&tests)
    }

    /// Rounds the reals as they are written. The engine makes quarters, which floating point holds
    /// exactly, so half of the tests get other decimals if the rules allow them.
    fn settle_decimals(&self, constraints: &Constraints, test: &mut Test, random: &mut Random) {
        let mut moved = test.clone();
        for (id, field) in self.format.fields.iter().enumerate() {
            if let Kind::Real(decimals) = field.kind {
                let variable = self.format.variable_of(id);
                round(&mut test[variable], decimals, &mut || 0.0);
                round(&mut moved[variable], decimals, &mut || random.below(1 << 20) as f64 / 4e6);
            }
        }
        if random.percent(50) && constraints.allow(&moved) {
            *test = moved;
        }
    }
}

/// Moves each real towards zero by `shift`, and rounds it.
fn round(value: &mut Value, decimals: usize, shift: &mut impl FnMut() -> f64) {
    match value {
        Value::Float(number) => {
            let unit = 10_f64.powi(decimals.min(5) as i32);
            // Adding zero turns `-0` into `0`.
            *number = ((*number - shift().copysign(*number - 0.1)) * unit).round() / unit + 0.0;
        }
        Value::List(items) => items.iter_mut().for_each(|item| round(item, decimals, shift)),
        _ => {}
    }
}

impl TestPile<'_> {
    fn shares(&self, test: &[Value]) -> Vec<i128> {
        self.room.iter().map(|(total, _)| self.constraints.share(total, test)).collect()
    }

    fn has_room_for(&self, shares: &[i128]) -> bool {
        self.room.iter().zip(shares).all(|((_, room), share)| share <= room)
    }

    /// Returns whether the sums had room for the test. They always have for the first.
    fn take(&mut self, index: usize, shares: &[i128]) -> bool {
        if !self.order.is_empty() && !self.has_room_for(shares) {
            return false;
        }
        self.room.iter_mut().zip(shares).for_each(|((_, room), share)| *room -= share);
        self.order.push(index);
        true
    }

    fn add(&mut self, test: Test) -> bool {
        let is_taken = self.take(self.different.len(), &self.shares(&test));
        if is_taken {
            self.different.push(test);
        }
        is_taken
    }

    fn repeat_up_to(&mut self, count: usize) {
        let shares: Vec<_> = self.different.iter().map(|test| self.shares(test)).collect();
        for (index, shares) in shares.iter().enumerate().cycle() {
            if self.order.len() >= count || !self.take(index, shares) {
                break;
            }
        }
    }
}
