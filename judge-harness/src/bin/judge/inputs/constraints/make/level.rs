//! A level is all the values, or all the lengths, at one depth of a variable. What the rules say
//! about a level is computed once and cached, so that a long list is made quickly.

use super::builder::{InputBuilder, TakenKey, ValueSlot};
use crate::inputs::constraints::evaluate::{Datum, Evaluator};
use crate::inputs::constraints::model::{InputPlace, PlaceId};
use crate::inputs::constraints::rule::{Condition, Rule};
use crate::inputs::constraints::span::Span;
use judge_harness::notation::{Type, Value};
use std::rc::Rc;

/// Each of this many first columns is a level of its own, because it may have its own rules.
const SEPARATE_COLUMNS: usize = 8;

/// What the rules say about one level.
#[derive(Clone)]
pub struct Level<'a> {
    pub key: LevelKey,
    pub is_float: bool,
    /// Every legal number lies in one of these spans, which are in ascending order.
    pub spans: Vec<Span>,
    /// The conditions that must be evaluated again for each value.
    pub varying: Vec<PlaceCondition<'a>>,
    /// The rules other than conditions that apply to the level.
    pub rules: Vec<LevelRule<'a>>,
}

/// A condition, with the place in it that may mean a value of the level.
#[derive(Clone, Copy)]
pub struct PlaceCondition<'a> {
    pub condition: &'a Condition,
    pub place: PlaceId,
}

/// A rule, with its index among all rules.
#[derive(Clone)]
pub struct LevelRule<'a> {
    pub index: usize,
    pub rule: &'a Rule,
}

#[derive(Clone, Copy, PartialEq)]
pub struct LevelKey {
    pub variable: usize,
    depth: usize,
    /// The last subscript, if it is less than [`SEPARATE_COLUMNS`].
    column: Option<usize>,
    is_length: bool,
}

impl LevelKey {
    fn of(slot: ValueSlot<'_>) -> Self {
        let column = slot.path.last().copied().filter(|&column| column < SEPARATE_COLUMNS);
        Self { variable: slot.variable, depth: slot.path.len(), column, is_length: slot.is_length }
    }

    /// Returns the place that stands for the whole level.
    fn place(self) -> InputPlace {
        let mut place = InputPlace::whole(self.variable);
        for depth in 1..=self.depth {
            place = match self.column {
                Some(column) if depth == self.depth => place.column(column),
                _ => place.each(),
            };
        }
        InputPlace { is_length: self.is_length, ..place }
    }

    /// Returns whether `place` may mean a value of this level.
    fn overlaps(self, place: &InputPlace) -> bool {
        let column_fits = match (place.last_column(), self.column) {
            (None, _) => true,
            (Some(column), Some(own)) => column == own,
            (Some(column), None) => column >= SEPARATE_COLUMNS,
        };
        place.variable == self.variable
            && place.steps.len() == self.depth
            && place.is_length == self.is_length
            && column_fits
    }
}

impl Level<'_> {
    /// Returns the key of the value at `path` under each [`Rule::Distinct`] of the level.
    pub fn distinct_keys(&self, path: &[usize], value: &Value) -> impl Iterator<Item = TakenKey> {
        self.rules.iter().filter_map(move |applied| {
            let Rule::Distinct(distinct) = applied.rule else { return None };
            let key = distinct.key(path, Datum::Value(value));
            Some(TakenKey { rule_index: applied.index, key })
        })
    }
}

impl<'a> InputBuilder<'a> {
    /// Returns the level that the slot belongs to.
    pub fn level(&mut self, slot: ValueSlot<'_>) -> Rc<Level<'a>> {
        let key = LevelKey::of(slot);
        if let Some(level) = self.levels.iter().rfind(|level| level.key == key) {
            return Rc::clone(level);
        }
        let level = Rc::new(self.compute_level(key));
        self.levels.push(Rc::clone(&level));
        level
    }

    fn compute_level(&self, key: LevelKey) -> Level<'a> {
        let model = self.model;
        let level_place = key.place();
        let mut span = span_of_type(model.kind(&level_place));
        for (id, place) in model.places() {
            if place.covers(&level_place) {
                span = span.intersect(self.bounds[id.index()]);
            }
        }

        let mut spans = vec![span];
        let mut varying = Vec::new();
        for &condition in self.conditions.iter().filter(|condition| !condition.has_fold) {
            for &id in &condition.places {
                let place = model.place(id);
                // `a[i] < k` is applied when the elements are chosen, not when `k` is.
                let is_outside_loop = !place.repeats() && !condition.loops.is_empty();
                if !key.overlaps(place) || is_outside_loop {
                    continue;
                }
                let is_fixed =
                    |&other: &PlaceId| other == id || model.place(other).steps.is_empty();
                let is_same_for_all_values = place.covers(&level_place)
                    && condition.places.iter().all(is_fixed)
                    && !condition.is_irregular;
                if is_same_for_all_values {
                    spans = narrow_spans(&self.evaluator(), condition, id, &spans);
                } else {
                    varying.push(PlaceCondition { condition, place: id });
                }
            }
        }
        let rules = self
            .rules
            .iter()
            .enumerate()
            .filter(|(_, rule)| applies_to(rule, key))
            .map(|(index, rule)| LevelRule { index, rule })
            .collect();
        Level { key, is_float: model.has_type(&level_place, "f64"), spans, varying, rules }
    }
}

/// Returns whether `values.rs` must follow the rule when it makes a value of the level.
fn applies_to(rule: &Rule, level: LevelKey) -> bool {
    match rule {
        Rule::Distinct(distinct) => distinct.places.iter().any(|place| level.overlaps(place)),
        Rule::Sorted(sorted) => level.overlaps(&sorted.list),
        Rule::OneOf { place, .. } | Rule::Among { part: place, .. } => level.overlaps(place),
        Rule::SearchTree { variable } => level.overlaps(&InputPlace::whole(*variable)),
        _ => false,
    }
}

/// Returns the parts of `spans` that the condition allows the place, sorted and without overlaps.
pub fn narrow_spans(
    evaluator: &Evaluator<'_>,
    condition: &Condition,
    place: PlaceId,
    spans: &[Span],
) -> Vec<Span> {
    let bounds = evaluator.bounds[place.index()];
    let mut allowed: Vec<Span> = spans
        .iter()
        .flat_map(|span| evaluator.allowed_spans(condition, place, span.intersect(bounds)))
        .collect();
    allowed.sort_unstable_by_key(|span| span.least);
    allowed.dedup_by(|later, earlier| {
        let overlaps = later.least <= earlier.most;
        if overlaps {
            *earlier = earlier.hull(*later);
        }
        overlaps
    });
    allowed
}

/// Returns the values that a type can hold. Characters are limited to printable ASCII.
fn span_of_type(kind: Option<&Type>) -> Span {
    let name = if let Some(Type::Scalar(name)) = kind { name } else { "i32" };
    // A name like `i32` ends in its number of bits. `usize` and `isize` have 64.
    let bits = name[1..].parse().unwrap_or(64);
    match name {
        "bool" => Span::new(0, 1),
        "char" => Span::new(b' '.into(), b'~'.into()),
        _ if name.starts_with('u') => Span::new(0, (1 << bits) - 1),
        _ => Span::new(-(1 << (bits - 1)), (1 << (bits - 1)) - 1),
    }
}
