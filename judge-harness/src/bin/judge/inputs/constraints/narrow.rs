//! Constraint propagation: narrows the span of an open place to what the conditions allow.

use super::evaluate::{Assumption, Evaluator};
use super::model::{Expr, InputPlace, Model, PlaceId};
use super::rule::{Condition, Predicate};
use super::span::Span;

/// Propagation stops after this many passes over the conditions, even if bounds still change.
const MAX_ROUNDS: usize = 5;

/// Returns the span of each place before any value is chosen.
pub fn initial_bounds(model: &Model, conditions: &[&Condition]) -> Vec<Span> {
    let widest = |place: &InputPlace| {
        if place.is_length || model.is_free(place.variable) { Span::NATURAL } else { Span::ALL }
    };
    let bounds: Vec<Span> = model.places().map(|(_, place)| widest(place)).collect();
    Evaluator::new(model, &[], &bounds).propagate(conditions)
}

impl Evaluator<'_> {
    /// Returns, for each alternative that can hold, the part of `span` that it allows the place.
    pub fn allowed_spans(
        &self,
        condition: &Condition,
        place: PlaceId,
        span: Span,
    ) -> impl Iterator<Item = Span> {
        let allowed_by = move |alternative: &Vec<Predicate>| {
            alternative.iter().fold(span, |span, predicate| self.narrow(predicate, place, span))
        };
        condition.alternatives.iter().map(allowed_by).filter(|span| !span.is_empty())
    }

    /// Returns the part of `span` that one predicate allows the place.
    fn narrow(&self, predicate: &Predicate, place: PlaceId, span: Span) -> Span {
        let Predicate { left, relation, right } = predicate;
        let assumption = Some(Assumption { place, span });
        if span.is_empty() || !self.may_be_true(predicate, assumption) {
            Span::EMPTY
        } else if *left == Expr::Place(place) {
            span.intersect(self.span_assuming(right, assumption).related(*relation))
        } else if *right == Expr::Place(place) {
            span.intersect(self.span_assuming(left, assumption).related(relation.mirrored()))
        } else {
            Span {
                least: self.first_possible(predicate, place, span.least, span.most),
                most: self.first_possible(predicate, place, span.most, span.least),
            }
        }
    }

    /// Returns the first number from `start` towards `end` that the predicate does not rule out
    /// for the place. This is a binary search, and `end` may be less than `start`.
    fn first_possible(
        &self,
        predicate: &Predicate,
        place: PlaceId,
        start: i128,
        end: i128,
    ) -> i128 {
        let is_possible_up_to = |number| {
            let span = Span::point(start).hull(Span::point(number));
            self.may_be_true(predicate, Some(Assumption { place, span }))
        };
        if is_possible_up_to(start) {
            return start;
        }
        let mut ruled_out = start;
        let mut possible = end;
        while (possible - ruled_out).abs() > 1 {
            let middle = ruled_out.midpoint(possible);
            if is_possible_up_to(middle) {
                possible = middle;
            } else {
                ruled_out = middle;
            }
        }
        possible
    }

    /// Returns the bounds of all places, narrowed by the conditions and by one another.
    pub fn propagate(&self, conditions: &[&Condition]) -> Vec<Span> {
        let mut bounds = self.bounds.to_vec();
        for _ in 0..MAX_ROUNDS {
            let before = bounds.clone();
            for condition in conditions {
                for &id in &condition.places {
                    self.narrow_bounds(&mut bounds, condition, id);
                }
            }
            if bounds == before {
                break;
            }
        }
        bounds
    }

    /// Narrows the bounds of one place of the condition, and of the places that it covers.
    fn narrow_bounds(&self, bounds: &mut [Span], condition: &Condition, id: PlaceId) {
        let current = Evaluator::new(self.model, self.values, bounds);
        let place = self.model.place(id);
        if current.is_made(id) || (!place.repeats() && current.may_loop_over_nothing(condition)) {
            return;
        }
        let old = bounds[id.index()];
        let new = current.allowed_spans(condition, id, old).fold(Span::EMPTY, Span::hull);
        if new == old {
            return;
        }
        for (other_id, other) in self.model.places() {
            if place.covers(other) {
                bounds[other_id.index()] = bounds[other_id.index()].intersect(new);
            }
        }
    }

    /// Returns whether a list that the condition loops over may be empty. For example,
    /// `a[i] < k` says nothing about `k` if `a` is empty.
    fn may_loop_over_nothing(&self, condition: &Condition) -> bool {
        condition.loops.iter().any(|index_loop| {
            let length = index_loop.list.clone().length();
            let mut lengths = self.model.places().filter(|(_, place)| place.covers(&length));
            !lengths.any(|(id, _)| self.span(&Expr::Place(id)).least > 0)
        })
    }
}
