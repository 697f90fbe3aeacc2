//! Chooses one number of an input: a value, a character or a length.

use super::builder::{InputBuilder, TRIES, ValueSlot};
use super::distribution::Distribution;
use super::level::{Level, PlaceCondition, narrow_spans};
use crate::inputs::constraints::evaluate::{Assumption, Evaluator};
use crate::inputs::constraints::model::FLOAT_UNIT;
use crate::inputs::constraints::rule::{Predicate, Relation};
use crate::inputs::constraints::span::Span;
use judge_harness::notation::Value;
use std::borrow::Cow;

/// Floats are multiples of 0.25 where possible, so that ties occur as they do among integers.
const QUARTER: i128 = FLOAT_UNIT / 4;

/// Draws before this one stay near the first choice. Later draws may be anywhere.
const NEARBY_TRIES: usize = TRIES / 2;

impl InputBuilder<'_> {
    /// Returns a number that the rules allow in the slot, between 0 and `limit` if there is one.
    ///
    /// The distribution makes the first choice. If that breaks a rule, each further draw may be
    /// further away from it.
    pub fn choose_number(
        &mut self,
        slot: ValueSlot<'_>,
        level: &Level<'_>,
        distribution: Distribution,
        limit: Option<i128>,
    ) -> Option<i128> {
        let mut spans = Cow::Borrowed(&level.spans[..]);
        let mut irregular = Vec::new();
        for &PlaceCondition { condition, place } in &level.varying {
            let mut evaluator = Evaluator::new(self.model, &self.values, &self.bounds);
            if evaluator.point_at(self.model.place(place), slot.path) {
                // A `!=` narrows no span.
                let only = Predicate::only(&condition.alternatives);
                if only.is_none_or(|only| only.relation != Relation::Unequal) {
                    spans = narrow_spans(&evaluator, condition, place, &spans).into();
                }
                if condition.is_irregular {
                    irregular.push((evaluator, PlaceCondition { condition, place }));
                }
            }
        }
        let uses_quarters =
            level.is_float && spans.iter().all(|span| !in_quarters(span).is_empty());
        if uses_quarters {
            spans = spans.iter().map(in_quarters).collect();
        } else if let Some(limit) = limit {
            spans = clip(&spans, Span::new(0, limit)).into();
        }
        if spans.iter().all(|span| span.is_empty()) {
            return None;
        }

        // A slope runs over the level's whole range, not over what earlier values have left.
        let is_slope = matches!(distribution, Distribution::Rising | Distribution::Falling);
        let range = if is_slope && !uses_quarters { &level.spans[..] } else { &spans };
        let wanted = match self.graph_plan.wanted(slot) {
            Some(planned) => planned,
            None => distribution.pick(&mut self.random, self.pool_seed, range, slot.position),
        };
        let nearest = spans.iter().map(|span| span.nearest(wanted));
        let first_choice = nearest.min_by_key(|number| number.abs_diff(wanted))?;

        // In a large input many values compete for the same numbers, so the search widens faster.
        let competitors = if self.is_large() { slot.position.count } else { 1 };
        for attempt in slot.failures..slot.failures + slot.tries {
            let drawn = if attempt == 0 {
                first_choice
            } else if attempt < NEARBY_TRIES {
                let distance = (attempt * attempt * competitors) as i128;
                let nearby =
                    clip(&spans, Span::new(first_choice - distance, first_choice + distance));
                Distribution::Uniform.pick(&mut self.random, 0, &nearby, slot.position)
            } else {
                Distribution::Uniform.pick(&mut self.random, 0, &spans, slot.position)
            };
            let number = if uses_quarters { drawn * QUARTER } else { drawn };
            let is_allowed = |(evaluator, test): &(Evaluator<'_>, PlaceCondition<'_>)| {
                let assumption = Assumption { place: test.place, span: Span::point(number) };
                evaluator.may_hold(test.condition, Some(assumption))
            };
            if !self.is_taken(slot, level, number) && irregular.iter().all(is_allowed) {
                return Some(number);
            }
        }
        None
    }

    /// Returns whether the number would repeat a value that it must differ from.
    fn is_taken(&self, slot: ValueSlot<'_>, level: &Level<'_>, number: i128) -> bool {
        level.distinct_keys(slot.path, &Value::Integer(number)).any(|key| self.taken.contains(&key))
    }
}

/// Returns the span of all `n` for which `n * QUARTER` is in `span`.
fn in_quarters(span: &Span) -> Span {
    let least_rounded_up = -(-span.least).div_euclid(QUARTER);
    Span::new(least_rounded_up, span.most.div_euclid(QUARTER))
}

/// Returns the parts of `spans` that lie inside `limit`.
fn clip(spans: &[Span], limit: Span) -> Vec<Span> {
    spans.iter().map(|span| span.intersect(limit)).filter(|span| !span.is_empty()).collect()
}
