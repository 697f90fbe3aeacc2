//! Chooses one number of an input: a value, a character or a length.

use super::draft::{Draft, TRIES, Wanted};
use super::level::{Level, narrowed};
use super::style::Values;
use crate::inputs::constraints::model::FLOAT_UNIT;
use crate::inputs::constraints::rule::Rule;
use crate::inputs::constraints::scope::{Found, Scope};
use crate::inputs::constraints::span::Span;
use judge_harness::notation::Value;
use std::borrow::Cow;

/// Floats are multiples of this where that is possible, so that they tie as integers do.
const QUARTER: i128 = FLOAT_UNIT / 4;

impl Draft<'_> {
    /// Where the style's own choice breaks a rule, the next ones lie further and further from it.
    pub fn number(
        &mut self,
        wanted: Wanted<'_>,
        level: &Level<'_>,
        values: Values,
        most: Option<i128>,
    ) -> Option<i128> {
        let (mut parts, mut tests) = (Cow::Borrowed(&level.parts[..]), Vec::new());
        for &(condition, id) in &level.varying {
            let mut scope = Scope::new(self.model, &self.values, &self.bounds);
            if scope.aim(self.model.place(id), wanted.path) {
                parts = narrowed(&scope, condition, id, &parts).into();
                tests.extend(condition.is_irregular.then_some((scope, condition, id)));
            }
        }
        let quarters = |part: &Span| {
            Span::new(-(-part.least).div_euclid(QUARTER), part.most.div_euclid(QUARTER))
        };
        let in_quarters = level.is_float && parts.iter().all(|part| !quarters(part).is_empty());
        if in_quarters {
            parts = parts.iter().map(quarters).collect();
        } else if let Some(most) = most {
            parts = within(&parts, Span::new(0, most)).into();
        }
        if parts.iter().all(|part| part.is_empty()) {
            return None;
        }

        let is_new = |number: i128| {
            level.rules.iter().all(|&(index, rule)| match rule {
                Rule::Distinct(it) => !self
                    .memory
                    .taken
                    .contains(&(index, it.key(wanted.path, Found::Value(&Value::Integer(number))))),
                _ => true,
            })
        };
        let crowd = if self.is_large() { wanted.at.count } else { 1 };
        // A slope is laid over the whole range, and not over what the values before it have left.
        let is_slope = [Values::Rising, Values::Falling].contains(&values) && !in_quarters;
        let range = if is_slope { &level.parts[..] } else { &parts };
        let first = values.pick(&mut self.random, self.seed, range, wanted.at);
        let nearest = parts.iter().map(|part| part.nearest(first));
        let first = nearest.min_by_key(|number| number.abs_diff(first))?;
        let mut numbers = (wanted.attempt..wanted.attempt + wanted.tries).map(|attempt| {
            let width = (attempt * attempt * crowd) as i128;
            let near = (1..TRIES / 2)
                .contains(&attempt)
                .then(|| within(&parts, Span::new(first - width, first + width)));
            let parts = near.as_deref().unwrap_or(&parts);
            let number = if attempt == 0 {
                first
            } else {
                Values::Uniform.pick(&mut self.random, 0, parts, wanted.at)
            };
            if in_quarters { number * QUARTER } else { number }
        });
        numbers.find(|&number| {
            is_new(number)
                && tests
                    .iter()
                    .all(|(scope, it, id)| scope.may_hold(it, Some((*id, Span::point(number)))))
        })
    }
}

fn within(parts: &[Span], limit: Span) -> Vec<Span> {
    parts.iter().map(|part| part.and(limit)).filter(|part| !part.is_empty()).collect()
}
