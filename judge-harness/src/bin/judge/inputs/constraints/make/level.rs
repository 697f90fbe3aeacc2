//! What is known of all the values, or all the lengths, at one depth of a variable. It is worked out
//! once for them all.

use super::draft::{Draft, Wanted};
use crate::inputs::constraints::model::{Place, PlaceId};
use crate::inputs::constraints::rule::{Condition, Rule};
use crate::inputs::constraints::scope::Scope;
use crate::inputs::constraints::span::Span;
use judge_harness::notation::Type;
use std::rc::Rc;

/// The first columns of a row have levels of their own, since each may have its own rules.
const COLUMNS: usize = 8;

pub struct Level<'a> {
    pub key: Key,
    pub is_float: bool,
    pub parts: Vec<Span>,
    /// What has to be looked at for each value, with the place in it that may stand for that.
    pub varying: Vec<(&'a Condition, PlaceId)>,
    /// The rules besides conditions that apply, each with its index.
    pub rules: Vec<(usize, &'a Rule)>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Key {
    pub variable: usize,
    depth: usize,
    column: Option<usize>,
    length: bool,
}

impl<'a> Draft<'a> {
    pub fn level(&mut self, Wanted { variable, path, length, .. }: Wanted<'_>) -> Rc<Level<'a>> {
        let column = path.last().copied().filter(|&column| column < COLUMNS);
        let key = Key { variable, depth: path.len(), column, length };
        if let Some(level) = self.levels.iter().rfind(|level| level.key == key) {
            return level.clone();
        }
        let model = self.model;
        let outer = (usize::from(column.is_some())..path.len())
            .fold(Place::whole(variable), |it, _| it.each());
        let place = Place { length, ..column.into_iter().fold(outer, Place::column) };
        let known =
            model.places().filter(|(_, it)| it.covers(&place)).map(|(id, _)| self.bounds[id.0]);
        let mut parts = vec![known.fold(of_type(model.kind(&place)), Span::and)];
        let may_be = |other: &Place| {
            other.is_level_with(&place)
                && other
                    .last_column()
                    .is_none_or(|it| column.map_or(it >= COLUMNS, |own| own == it))
        };

        let mut varying = Vec::new();
        for &condition in self.conditions.iter().filter(|condition| !condition.folds) {
            for &id in condition.places.iter().filter(|&&id| may_be(model.place(id))) {
                let is_alone =
                    condition.places.iter().all(|&it| it == id || model.place(it).steps.is_empty());
                match model.place(id) {
                    own if !own.repeats() && !condition.loops.is_empty() => {}
                    own if own.covers(&place) && is_alone && !condition.is_irregular => {
                        parts = narrowed(&self.scope(), condition, id, &parts);
                    }
                    _ => varying.push((condition, id)),
                }
            }
        }
        let applies = |(_, rule): &(usize, &Rule)| match rule {
            Rule::Distinct(distinct) => distinct.places.iter().any(may_be),
            Rule::Sorted(sorted) => may_be(&sorted.list),
            Rule::OneOf(place, _) | Rule::Among(place, _) => may_be(place),
            &&Rule::SearchTree(variable) => may_be(&Place::whole(variable)),
            _ => false,
        };
        let rules = self.rules.iter().enumerate().filter(applies).collect();
        let is_float = model.kind(&place) == Some(&Type::Scalar("f64"));
        let level = Rc::new(Level { key, is_float, parts, varying, rules });
        self.levels.push(level.clone());
        level
    }
}

/// What the condition leaves of `parts`, in order and with no two that overlap.
pub fn narrowed(
    scope: &Scope<'_>,
    condition: &Condition,
    id: PlaceId,
    parts: &[Span],
) -> Vec<Span> {
    let room = |part: &Span| scope.room(condition, id, part.and(scope.bounds[id.0]));
    let mut parts = Vec::from_iter(parts.iter().flat_map(room));
    parts.sort_unstable_by_key(|part| part.least);
    parts.dedup_by(|later, earlier| {
        let overlaps = later.least <= earlier.most;
        *earlier = if overlaps { earlier.or(*later) } else { *earlier };
        overlaps
    });
    parts
}

fn of_type(kind: Option<&Type>) -> Span {
    let name = if let Some(Type::Scalar(name)) = kind { name } else { "i32" };
    let bits = name[1..].parse().unwrap_or(64);
    match name {
        "bool" => Span::new(0, 1),
        "char" => Span::new(b' '.into(), b'~'.into()),
        _ if name.starts_with('u') => Span::new(0, (1 << bits) - 1),
        _ => Span::new(-(1 << (bits - 1)), (1 << (bits - 1)) - 1),
    }
}
