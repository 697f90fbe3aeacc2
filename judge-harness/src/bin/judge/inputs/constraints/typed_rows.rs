//! Finds the bounds of rows whose first column says what the others mean, as in
//! `q[i][0] == 1: q[i].length == 2`.

use super::evaluate::Evaluator;
use super::model::{Expr, InputPlace, Model};
use super::narrow::initial_bounds;
use super::rule::{self, Condition, Predicate, Relation, Rule};
use super::span::Span;

/// A first column with more values than this is no type.
const MAX_TYPES: i128 = 8;

/// Returns the span of a row's length, or of one of its columns, over all types of row. Returns
/// `None` if some type leaves it without a bound.
pub fn span(model: &mut Model, rules: &[Rule], place: &InputPlace) -> Option<Span> {
    let column = place.last_column().filter(|_| !place.is_length);
    let row = InputPlace::whole(place.variable).each();
    let is_in_row = match column {
        Some(column) => *place == row.clone().column(column),
        None => *place == row.clone().length(),
    };
    let first_column = row.clone().column(0);
    if !is_in_row || !model.places().any(|(_, known)| known.covers(&first_column)) {
        return None;
    }
    let row_type = model.term(first_column);
    let length = model.term(row.length());
    let term = model.term(place.clone());
    let conditions = rule::conditions(rules);
    let types = Evaluator::new(model, &[], &initial_bounds(model, &conditions)).span(&row_type);
    if !types.is_bounded() || types.count() > MAX_TYPES {
        return None;
    }
    let mut hull = Span::EMPTY;
    for number in types.least..=types.most {
        let has_type = Predicate::new(&row_type, Relation::Equal, &Expr::Number(number));
        let has_type = Condition::new(model, vec![vec![has_type]])?;
        let bounds = initial_bounds(model, &[&[&has_type], &conditions[..]].concat());
        let evaluator = Evaluator::new(model, &[], &bounds);
        if column.is_none_or(|column| (column as i128) < evaluator.span(&length).most) {
            hull = hull.hull(evaluator.span(&term));
        }
    }
    (hull.is_bounded() && !hull.is_empty()).then_some(hull)
}
