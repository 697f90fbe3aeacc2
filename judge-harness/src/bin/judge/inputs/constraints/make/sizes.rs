//! Chooses the sizes of an input: the lengths of its lists, and the numbers that are tied to those.

use super::draft::{Draft, Wanted};
use super::style::Position;
use crate::inputs::constraints::model::{Expr, Place, PlaceId, Role};
use crate::inputs::constraints::rule::{Comparison, Relation, Rule};
use crate::inputs::constraints::span::Span;
use judge_harness::Size;
use judge_harness::notation::Value;

impl Draft<'_> {
    /// Gives the variables that are still to be made.
    pub fn choose_sizes(&mut self, mut variables: Vec<usize>, at: Position) -> Option<Vec<usize>> {
        let model = self.model;
        let ids = Vec::from_iter(variables.iter().filter_map(|&variable| model.measure(variable)));
        if let (Size::Halved(times @ 1..), 1) = (self.size, at.count) {
            let lengths = model.places().filter(|(_, it)| it.length && it.steps.is_empty());
            let is_scalars_only = lengths.count() == 0 && !model.is_class;
            let halved = ids.iter().filter(|&&id| is_scalars_only || self.is_size(id, true));
            for id in Vec::from_iter(halved) {
                let span = &mut self.bounds[id.0];
                span.most = span.nearest(span.most >> times);
            }
            self.bounds = self.scope().propagated(self.links);
        }
        let with_bounding = self.is_large() || self.random.percent(90);
        let mut sizes =
            Vec::from_iter(ids.into_iter().filter(|&id| self.is_size(id, with_bounding)));
        match self.pattern.first_wins {
            _ if !self.is_large() => self.random.shuffle(&mut sizes),
            None if sizes.len() > 1 && at.count == 1 => self.grow_together(&sizes),
            Some(false) => sizes.reverse(),
            _ => {}
        }
        for id in sizes {
            let &Place { variable, length, .. } = model.place(id);
            let size = self.length(Wanted::whole(variable, at), length)?;
            self.bounds[id.0] = Span::point(size as i128);
            if !length {
                self.values[variable] = Value::Integer(size as i128);
                variables.retain(|&other| other != variable);
            }
            self.propagate(variable);
        }
        variables.retain(|&variable| model.variables[variable].role != Role::Free);
        Some(variables)
    }

    /// A number is a size if it equals a length. It may also be one if it bounds elements or a
    /// length from above, as the number of a graph's nodes does.
    fn is_size(&self, id: PlaceId, with_bounding: bool) -> bool {
        if self.model.place(id).length {
            return true;
        }
        let has = |side: &Expr, wanted: &dyn Fn(PlaceId) -> bool| {
            let mut found = false;
            side.walk(&mut |expr| found |= matches!(*expr, Expr::Place(it) if wanted(it)));
            found
        };
        let bounds = |lesser: &Expr, greater: &Expr, relation: Relation| {
            let is_counted = |it: PlaceId| match (self.model.place(it), relation) {
                (place, Relation::Equal) => place.length,
                (place, Relation::Less | Relation::AtMost) => {
                    with_bounding && (place.length || place.repeats())
                }
                _ => false,
            };
            has(greater, &|it| it == id) && has(lesser, &is_counted)
        };
        let is_tied = self.links.iter().flat_map(|it| it.alternatives.iter().flatten()).any(
            |Comparison(left, relation, right)| {
                bounds(left, right, *relation) || bounds(right, left, relation.mirrored())
            },
        );
        let is_chosen =
            |rule: &Rule| matches!(rule, Rule::Among(part, _) if part == self.model.place(id));
        is_tied && self.bounds[id.0].least >= 0 && !self.rules.iter().any(is_chosen)
    }

    /// Raises the least of each size in turn, so that none takes the room of another.
    fn grow_together(&mut self, sizes: &[PlaceId]) {
        for cap in (0..21).map(|bits| 1 << bits) {
            for id in sizes {
                let (before, span) = (self.bounds.clone(), &mut self.bounds[id.0]);
                // The greatest is left for the choice itself, which heeds rules like "is even".
                span.least = span.least.max(cap.min(span.most - span.most / 16 - 3));
                self.bounds = self.scope().propagated(self.links);
                if sizes.iter().any(|id| self.bounds[id.0].is_empty()) {
                    self.bounds = before;
                }
            }
        }
    }
}
