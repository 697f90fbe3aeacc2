//! Pulls the numbers of an input back into their bounds, after the shrinker has lowered a count.

use super::Constraints;
use super::evaluate::Evaluator;
use super::model::{Expr, Subscript};
use super::narrow::initial_bounds;
use super::rule;
use super::span::Span;
use judge_harness::notation::Value;

impl Constraints {
    /// Clamps each integer to the range that it has with these `counts`, which are variables. With
    /// `1 <= k <= n`, a list can then become shorter than `k` was.
    pub fn clamp(&self, arguments: &mut [Value], counts: &[usize]) {
        let mut known = vec![Value::Null; self.model.variables.len()];
        for &count in counts {
            known[count] = arguments[count].clone();
        }
        let conditions = rule::conditions(&self.rules);
        let widest = initial_bounds(&self.model, &conditions);
        let bounds = Evaluator::new(&self.model, &known, &widest).propagate(&conditions);
        for (id, place) in self.model.places() {
            let span = bounds[id.index()];
            let is_free_to_move = !place.is_length && !counts.contains(&place.variable);
            if is_free_to_move
                && span != widest[id.index()]
                && !span.is_empty()
                && let Some(value) = arguments.get_mut(place.variable)
            {
                clamp_at(value, &place.steps, span);
            }
        }
    }
}

fn clamp_at(value: &mut Value, steps: &[Subscript], span: Span) {
    match (value, steps) {
        (Value::Integer(number), []) => *number = span.nearest(*number),
        (Value::List(items), [Subscript::Each { offset: 0, .. }, rest @ ..]) => {
            items.iter_mut().for_each(|item| clamp_at(item, rest, span));
        }
        (Value::List(items), [Subscript::At(Expr::Number(column)), rest @ ..]) => {
            if let Some(item) = items.get_mut(*column as usize) {
                clamp_at(item, rest, span);
            }
        }
        _ => {}
    }
}
