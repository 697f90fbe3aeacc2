//! Chooses the sizes of an input: the lengths of its lists, and the numbers tied to those lengths.

use super::builder::{InputBuilder, MAX_VALUES, TRIES, ValueSlot};
use super::distribution::{Distribution, ItemPosition};
use super::pattern::SizePriority;
use crate::inputs::constraints::model::{Expr, InputPlace, PlaceId};
use crate::inputs::constraints::rule::{Predicate, Relation, Rule};
use crate::inputs::constraints::span::Span;
use judge_harness::Size;
use judge_harness::notation::Value;

/// The chance, in percent, that a small input treats an upper bound like the `n` of `a[i] < n` as
/// a size, and so keeps it small.
const BOUND_IS_SIZE_CHANCE: usize = 90;

/// In a small input, a row is at most this much longer than its minimum.
const MAX_ROW_REACH: usize = 16;

/// Rows that are slow to make get this many times fewer values in total, if the rules allow it.
const SLOW_ROW_DIVISOR: i128 = 4;

/// Sizes that grow together double up to this power of two.
const MAX_SIZE_BITS: u32 = 20;

impl InputBuilder<'_> {
    /// Chooses the sizes among `variables`, and returns the variables that still need a value.
    pub fn choose_sizes(
        &mut self,
        mut variables: Vec<usize>,
        position: ItemPosition,
    ) -> Option<Vec<usize>> {
        let model = self.model;
        let is_only_call = position.count == 1;
        let mut sizes: Vec<PlaceId> =
            variables.iter().filter_map(|&variable| model.length_or_value(variable)).collect();
        if let Size::Halved(times @ 1..) = self.size
            && is_only_call
        {
            self.halve_upper_bounds(&sizes, times);
        }
        let bounds_are_sizes = self.is_large() || self.random.percent(BOUND_IS_SIZE_CHANCE);
        sizes.retain(|&id| self.is_size(id, bounds_are_sizes));
        // The size that is chosen first has the most room.
        match self.pattern.priority {
            _ if !self.is_large() => self.random.shuffle(&mut sizes),
            SizePriority::Equal if sizes.len() > 1 && is_only_call => self.grow_together(&sizes),
            SizePriority::Last => sizes.reverse(),
            _ => {}
        }
        for id in sizes {
            let &InputPlace { variable, is_length, .. } = model.place(id);
            let slot = ValueSlot { is_length, ..ValueSlot::whole(variable, position) };
            let size = self.choose_size(slot)? as i128;
            self.bounds[id.index()] = Span::point(size);
            if !is_length {
                self.values[variable] = Value::Integer(size);
                variables.retain(|&other| other != variable);
            }
            self.propagate_from(variable);
        }
        variables.retain(|&variable| !model.is_free(variable));
        Some(variables)
    }

    /// Chooses one length, or one number that is a size.
    pub fn choose_size(&mut self, slot: ValueSlot<'_>) -> Option<usize> {
        let distribution = match self.size {
            Size::Within(reach) if slot.path.is_empty() => Distribution::Near(reach),
            Size::Within(reach) => Distribution::Near(reach.min(MAX_ROW_REACH)),
            _ => self.pattern.lengths(slot.variable, !slot.path.is_empty()),
        };
        let limit = if slot.is_length {
            (MAX_VALUES / slot.position.count) as i128
        } else {
            i64::MAX.into()
        };
        let slot = ValueSlot { position: ItemPosition::ALONE, tries: TRIES, ..slot };
        let level = self.level(slot);
        let limit = match level.spans.first() {
            Some(first) if slot.is_length && self.is_slow_to_make(slot) => {
                limit.min(first.least.max(limit / SLOW_ROW_DIVISOR))
            }
            _ => limit,
        };
        // Most rows have a fixed length, like the 2 of an edge.
        if let [span] = level.spans[..]
            && let Some(size) = span.as_point().filter(|size| (0..=limit).contains(size))
        {
            return Some(size as usize);
        }
        // Where the legal sizes lie far apart, as powers of two do, a small input takes a low one.
        let limit = match (self.size, &level.spans[..]) {
            (Size::Within(reach), [first, _, ..]) => {
                limit.min(first.least.max(0) + 4 * reach as i128)
            }
            _ => limit,
        };
        let size = self.choose_number(slot, &level, distribution, Some(limit))?;
        Some(self.fit_length(slot, &level, size as usize))
    }

    /// Returns whether the slot is a row with a form, or with values that must differ.
    fn is_slow_to_make(&self, slot: ValueSlot<'_>) -> bool {
        let has_distinct_values = |rule: &Rule| {
            matches!(rule, Rule::Distinct(distinct) if distinct.within > 0)
                && rule.variables(self.model).contains(&slot.variable)
        };
        !slot.path.is_empty()
            && (self.formed_text(slot).is_some() || self.rules.iter().any(has_distinct_values))
    }

    /// Halves the upper bound of each size `times` times. If a function takes no list, all its
    /// numbers count as sizes.
    fn halve_upper_bounds(&mut self, candidates: &[PlaceId], times: u32) {
        let has_list =
            self.model.places().any(|(_, place)| place.is_length && place.steps.is_empty());
        let has_only_scalars = !has_list && !self.model.is_class;
        let mut sizes = candidates.to_vec();
        sizes.retain(|&id| has_only_scalars || self.is_size(id, true));
        for id in sizes {
            let span = &mut self.bounds[id.index()];
            span.most = span.nearest(span.most >> times);
        }
        self.bounds = self.evaluator().propagate(self.links);
    }

    /// Returns whether the place is a length, or a number that equals a length.
    ///
    /// With `bounds_are_sizes`, a number is also a size if it is the upper bound of a length or of
    /// elements, as the number of a graph's nodes is.
    fn is_size(&self, id: PlaceId, bounds_are_sizes: bool) -> bool {
        let place = self.model.place(id);
        if place.is_length {
            return true;
        }
        let is_sized_by_place = |left: &Expr, relation: Relation, right: &Expr| {
            let counts = |other: PlaceId| {
                let other = self.model.place(other);
                match relation {
                    Relation::Equal => other.is_length,
                    Relation::Less | Relation::AtMost => {
                        bounds_are_sizes && (other.is_length || other.repeats())
                    }
                    _ => false,
                }
            };
            right.has_place(&|other| other == id) && left.has_place(&counts)
        };
        let mut predicates = self.links.iter().flat_map(|link| link.alternatives.iter().flatten());
        let is_tied = predicates.any(|Predicate { left, relation, right }| {
            is_sized_by_place(left, *relation, right)
                || is_sized_by_place(right, relation.mirrored(), left)
        });
        let takes_from_list =
            |rule: &Rule| matches!(rule, Rule::Among { part, .. } if part == place);
        is_tied && self.bounds[id.index()].least >= 0 && !self.rules.iter().any(takes_from_list)
    }

    /// Doubles the lower bound of each size in turn, so that no size takes the room of another.
    fn grow_together(&mut self, sizes: &[PlaceId]) {
        for bits in 0..=MAX_SIZE_BITS {
            for id in sizes {
                let before = self.bounds.clone();
                let span = &mut self.bounds[id.index()];
                // A few values stay open, so that the final choice can follow a rule like "is even".
                let nearly_most = span.most - span.most / 16 - 3;
                span.least = span.least.max(nearly_most.min(1 << bits));
                self.bounds = self.evaluator().propagate(self.links);
                if sizes.iter().any(|id| self.bounds[id.index()].is_empty()) {
                    self.bounds = before;
                }
            }
        }
    }
}
