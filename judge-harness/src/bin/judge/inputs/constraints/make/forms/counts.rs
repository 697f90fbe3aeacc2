//! Changes values until they occur as often as a form demands.

use super::{set_number, slot_at};
use crate::inputs::constraints::forms::counts::{Repeats, ValueCount, frequencies, is_prime};
use crate::inputs::constraints::forms::{AmountLimit, ListForm};
use crate::inputs::constraints::make::builder::InputBuilder;
use crate::inputs::constraints::make::distribution::{Distribution, choose};
use crate::inputs::constraints::make::level::{Level, PlaceCondition};
use crate::inputs::constraints::rule::{Relation, Rule};
use crate::inputs::constraints::span::Span;
use std::collections::HashSet;

impl InputBuilder<'_> {
    /// Draws elements again until the count is right. `reserved` has the paths of the elements
    /// that a count needs, so that a later count leaves them alone.
    pub(super) fn meet_count(
        &mut self,
        count: &ValueCount,
        distribution: Distribution,
        reserved: &mut HashSet<Vec<usize>>,
    ) -> Option<()> {
        let variable = self.model.place(count.element).variable;
        let allowed = count.limit.span(&self.evaluator());
        let passing = [PlaceCondition { condition: &count.test, place: count.element }];
        let failing = [PlaceCondition { condition: &count.opposite, place: count.element }];
        let uncounted = self.tests_to_fail(variable);
        for mut group in count.groups(&self.evaluator()) {
            let mut found = group.iter().filter(|element| element.passes).count() as i128;
            if found != allowed.nearest(found) || !self.is_large() {
                self.random.shuffle(&mut group);
            }
            let mut kept = 0;
            for element in group {
                let path = element.path;
                let mut passes = element.passes;
                let is_free = !reserved.contains(&path);
                if is_free && passes && found > allowed.most {
                    if self.redraw(variable, &path, distribution, &uncounted)
                        || self.redraw(variable, &path, distribution, &failing)
                    {
                        found -= 1;
                        passes = false;
                    }
                } else if is_free && !passes && found < allowed.least {
                    passes = self.redraw(variable, &path, distribution, &passing);
                    found += i128::from(passes);
                }
                if passes && kept < allowed.least {
                    reserved.insert(path);
                    kept += 1;
                }
            }
            if found != allowed.nearest(found) {
                return None;
            }
        }
        Some(())
    }

    /// Draws the element at `path` again so that it passes `tests`. Returns whether it does.
    fn redraw(
        &mut self,
        variable: usize,
        path: &[usize],
        distribution: Distribution,
        tests: &[PlaceCondition<'_>],
    ) -> bool {
        let slot = slot_at(variable, path);
        let usual = self.level(slot);
        let level = Level { varying: [&usual.varying, tests].concat(), ..Level::clone(&usual) };
        let Some(number) = self.choose_number(slot, &level, distribution, None) else {
            return false;
        };
        set_number(&mut self.values[variable], path, number);
        true
    }

    pub(super) fn repeat_values(&mut self, variable: usize, repeats: &Repeats) -> Option<()> {
        let old = self.numbers(variable);
        let exceptional = repeats.exceptional.span(&self.evaluator());
        let usual = repeats.usual.as_ref().map(|usual| usual.span(&self.evaluator()));
        let mut values = self.different_values(variable, &old).into_iter();
        let mut numbers = Vec::with_capacity(old.len());
        for _ in 0..repeats.exceptions {
            let times = self.draw_times(exceptional, old.len() - numbers.len())?;
            numbers.extend(std::iter::repeat_n(values.next()?, times));
        }
        if let Some(usual) = usual {
            while let Some(times) = self.draw_times(usual, old.len() - numbers.len())
                && let Some(value) = values.next()
            {
                numbers.extend(std::iter::repeat_n(value, times));
            }
        } else {
            numbers.extend_from_slice(&old[numbers.len()..]);
        }
        self.random.shuffle(&mut numbers);
        self.set_numbers(variable, &numbers);
        Some(())
    }

    /// Draws a number of `span` that is at most `room`. Half of the draws are the least one.
    fn draw_times(&mut self, span: Span, room: usize) -> Option<usize> {
        let span = span.intersect(Span::new(1, room as i128));
        if span.is_empty() {
            return None;
        }
        let most = if self.random.percent(50) { span.least } else { span.most };
        Some(self.random.within(span.least as usize..=most as usize))
    }

    /// Returns up to as many different legal values as there are `numbers`. Those of `numbers`
    /// come first, in a random order.
    fn different_values(&mut self, variable: usize, numbers: &[i128]) -> Vec<i128> {
        let present = frequencies(numbers);
        let mut values: Vec<i128> = present.keys().copied().collect();
        self.random.shuffle(&mut values);
        let spans = self.leaf_spans(variable);
        let start = values.first().copied().unwrap_or(0);
        let absent = outwards(&spans, start).filter(|number| !present.contains_key(number));
        values.extend(absent.take(numbers.len() - present.len()));
        values
    }

    pub(super) fn limit_variety(&mut self, variable: usize, limit: &AmountLimit) -> Option<()> {
        let old = self.numbers(variable);
        let wanted = limit.span(&self.evaluator()).nearest(frequencies(&old).len() as i128);
        let values = self.different_values(variable, &old);
        let values = values.get(..wanted as usize).filter(|values| !values.is_empty())?;
        let mut numbers = values.to_vec();
        numbers.resize_with(old.len(), || choose(&mut self.random, values));
        self.random.shuffle(&mut numbers);
        self.set_numbers(variable, &numbers);
        Some(())
    }

    pub(super) fn keep_one_maximum(&mut self, variable: usize) -> Option<()> {
        let mut numbers = self.numbers(variable);
        let greatest = *numbers.iter().max()?;
        let peak = greatest.max(self.leaf_hull(variable).least + 1);
        for number in &mut numbers {
            *number = (*number).min(peak - 1);
        }
        let position = self.random.below(numbers.len());
        numbers[position] = peak;
        self.set_numbers(variable, &numbers);
        Some(())
    }

    /// Replaces up to `how_many` of the numbers by primes near them.
    pub(super) fn move_to_primes(&mut self, variable: usize, how_many: usize) -> Option<()> {
        let must_differ = self.rules.iter().any(|rule| {
            matches!(rule, Rule::Distinct(_)) && rule.variables(self.model).contains(&variable)
        });
        let spans = self.leaf_spans(variable);
        let mut numbers = self.numbers(variable);
        let mut positions: Vec<usize> = (0..numbers.len()).collect();
        self.random.shuffle(&mut positions);
        let mut used = HashSet::new();
        for position in positions.into_iter().take(how_many) {
            let is_usable = |&number: &i128| !used.contains(&number) && is_prime(number);
            numbers[position] = outwards(&spans, numbers[position].max(2)).find(is_usable)?;
            if must_differ {
                used.insert(numbers[position]);
            }
        }
        self.set_numbers(variable, &numbers);
        Some(())
    }
}

impl<'a> InputBuilder<'a> {
    /// Returns the conditions of an element that adds to no count with an upper bound.
    fn tests_to_fail(&self, variable: usize) -> Vec<PlaceCondition<'a>> {
        let mut tests = Vec::new();
        for form in self.forms_of(variable) {
            if let ListForm::Count(count) = form
                && !matches!(count.limit.relation, Relation::AtLeast | Relation::Greater)
            {
                tests.push(PlaceCondition { condition: &count.opposite, place: count.element });
            }
        }
        tests
    }
}

/// Returns the numbers of `spans` from `start` up, and then those below it from `start` down.
fn outwards(spans: &[Span], start: i128) -> impl Iterator<Item = i128> {
    let above = spans.iter().flat_map(move |span| span.least.max(start)..=span.most);
    let below = spans.iter().flat_map(move |span| span.least..=span.most.min(start - 1));
    above.chain(below.rev())
}
