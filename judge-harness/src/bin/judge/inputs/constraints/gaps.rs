//! Adds the rules that no line states but the examples suggest, so that every value has bounds.

use super::evaluate::{Datum, Evaluator};
use super::forms::ListForm;
use super::model::{Expr, FLOAT_UNIT, InputPlace, Model, Subscript};
use super::narrow::initial_bounds;
use super::rule::{self, Condition, Predicate, Relation, Rule};
use super::span::Span;
use super::{Constraints, Doubt, Example, typed_rows};
use judge_harness::notation::{Type, Value};
use judge_harness::text::same_name;

/// The upper bound of a number, a length or a count of calls about which nothing is known.
const DEFAULT_LIMIT: i128 = 100;

/// In a row of at most this fixed length, each column gets its own bounds.
const MAX_COLUMNS: i128 = 8;

/// The value of each variable at one call in an example.
type CallValues = Vec<Value>;

/// Bounds each number and length that has no bounds yet, and records a doubt about it.
pub fn fill(constraints: &mut Constraints, examples: &[Example]) {
    let Constraints { model, rules, doubts } = constraints;
    let samples: Vec<CallValues> =
        examples.iter().flat_map(|example| samples(model, &example.arguments)).collect();
    let parameters = (0..model.variables.len()).filter(|&variable| !model.is_free(variable));
    let mut stack: Vec<InputPlace> = parameters.rev().map(InputPlace::whole).collect();
    for parameter in &stack {
        rules.extend(rectangle_rule(model, rules, parameter, &samples));
    }
    while let Some(value) = stack.pop() {
        let is_list = model.has_elements(&value);
        let place = if is_list { value.clone().length() } else { value.clone() };
        let term = model.term(place.clone());
        let mut span = stated_span(model, rules, &term);
        if !span.is_bounded()
            && let Some(of_all_types) = typed_rows::span(model, rules, &place)
        {
            span = of_all_types;
            // A row's length is chosen before its type, so it needs bounds of its own.
            if is_list {
                let bounds =
                    Predicate::between(&term, &Expr::Number(span.least), &Expr::Number(span.most));
                rules.extend(Condition::new(model, vec![bounds]).map(Rule::Holds));
            }
        }
        if is_list {
            stack.extend(element_places(model, rules, &value, span).into_iter().rev());
        }
        let is_bounded = span.is_bounded()
            || model.has_type(&place, "bool")
            || rules.iter().any(|rule| is_bounded_by(model, rule, &place));
        if !is_bounded {
            let seen = numbers_seen(model, &place, &samples);
            rules.extend(bounds_from_examples(model, &place, &term, span, seen).map(Rule::Holds));
            doubts.push(Doubt::Unbounded(model.spell(&place)));
        }
    }
    let nested = Type::List(Type::NestedInteger.into());
    for list in model.variables_where(|variable| variable.kind == nested) {
        // The bounds of `list[i]` are those of the numbers at any depth.
        let number = model.term(list.clone().each());
        rules.push(ListForm::Nested(stated_span(model, rules, &number)).of(list.variable));
    }
    if model.is_class && !rules.iter().any(|rule| matches!(rule, Rule::Calls { .. })) {
        let methods = (1..model.functions.len()).collect();
        rules.push(Rule::Calls { methods, limit: DEFAULT_LIMIT as usize });
        doubts.push(Doubt::Unbounded("the number of calls".to_owned()));
    }
}

/// Returns the values of the variables: once for a function, and at each call for a class.
fn samples(model: &Model, arguments: &[Value]) -> Vec<CallValues> {
    match arguments {
        [Value::List(names), Value::List(lists)] if model.is_class => {
            names.iter().zip(lists).filter_map(|(name, list)| sample(model, name, list)).collect()
        }
        _ => vec![arguments.to_vec()],
    }
}

fn sample(model: &Model, name: &Value, arguments: &Value) -> Option<CallValues> {
    let (Value::Text(name), Value::List(arguments)) = (name, arguments) else { return None };
    let function = model.functions.iter().find(|function| same_name(&function.name, name))?;
    let mut values = vec![Value::Null; model.variables.len()];
    for (&variable, argument) in function.variables.iter().zip(arguments) {
        values[variable] = argument.clone();
    }
    Some(values)
}

/// Returns the distinct numbers that the examples have at a place, in ascending order.
fn numbers_seen(model: &Model, place: &InputPlace, samples: &[CallValues]) -> Vec<i128> {
    let mut numbers = Vec::new();
    for values in samples {
        let evaluator = Evaluator::new(model, values, &[]);
        evaluator.for_each(place, |at, _| numbers.extend(at.number(place)));
    }
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

/// Returns the columns of a short row if some line names a column, and otherwise `list[i]`.
fn element_places(
    model: &mut Model,
    rules: &[Rule],
    list: &InputPlace,
    length: Span,
) -> Vec<InputPlace> {
    let has_columns = model.places().any(|(_, place)| {
        place.variable == list.variable
            && matches!(place.steps.get(list.steps.len()), Some(Subscript::At(_)))
    });
    if has_columns && length.most <= MAX_COLUMNS {
        let columns: Vec<InputPlace> =
            (0..length.most).map(|column| list.clone().column(column as usize)).collect();
        let is_bounded = |column| typed_rows::span(model, rules, column).is_some();
        if length.as_point().is_some() || columns.iter().all(is_bounded) {
            return columns;
        }
    }
    vec![list.clone().each()]
}

/// Returns the rule that all rows are equally long, if that is true in every example. A list of
/// strings gets this rule only if some line mentions the length of its first string.
fn rectangle_rule(
    model: &mut Model,
    rules: &[Rule],
    grid: &InputPlace,
    samples: &[CallValues],
) -> Option<Rule> {
    let each_length = grid.clone().each().length();
    let first_length = grid.clone().column(0).length();
    let is_grid = model.kind(grid)?.list_depth() > 1
        || model.places().any(|(_, place)| *place == first_length);
    let is_rectangular = |values: &CallValues| {
        let rows = Datum::Value(&values[grid.variable]).items();
        let lengths: Vec<_> = rows.map(Datum::len).collect();
        lengths.windows(2).all(|pair| pair[0] == pair[1])
    };
    let depends_on_type = |condition: &&Condition| {
        condition.alternatives.len() > 1
            && condition.places.iter().any(|&id| model.place(id).covers(&each_length))
    };
    if rule::conditions(rules).iter().any(depends_on_type) {
        return None;
    }
    if !is_grid || !samples.iter().all(is_rectangular) {
        return None;
    }
    let each_length = model.term(each_length);
    let first_length = model.term(first_length);
    Rule::compare(model, &each_length, Relation::Equal, &first_length)
}

/// Returns the span that the rules give a term. Exceptions such as "for i > 0" are ignored.
fn stated_span(model: &Model, rules: &[Rule], term: &Expr) -> Span {
    let compares_index = |predicate: &Predicate| {
        matches!(predicate.left, Expr::Index(_)) || matches!(predicate.right, Expr::Index(_))
    };
    let mut conditions: Vec<Condition> = rule::conditions(rules).into_iter().cloned().collect();
    for condition in &mut conditions {
        if condition.alternatives.len() > 1 {
            condition.alternatives.retain(|alternative| !alternative.iter().any(compares_index));
        }
    }
    let bounds = initial_bounds(model, &conditions.iter().collect::<Vec<_>>());
    Evaluator::new(model, &[], &bounds).span(term)
}

/// Returns whether the rule limits the place in a way that its span does not show.
fn is_bounded_by(model: &Model, rule: &Rule, place: &InputPlace) -> bool {
    match rule {
        Rule::OneOf { place: part, .. } | Rule::Among { part, .. } => {
            part.variable == place.variable && part.steps.len() <= place.steps.len()
        }
        Rule::Graph(graph) => graph.bounds(place),
        Rule::Holds(condition) => {
            let [predicates] = &condition.alternatives[..] else { return false };
            let is_about_place = condition.places.iter().any(|&id| model.place(id).covers(place));
            // As in `k <= sum(a)`.
            let is_bounded_by_fold = condition.has_fold && !place.repeats() && !place.is_length;
            // As in `a[i] < i`.
            let mut is_bounded_by_index = false;
            if let [Predicate { relation: Relation::AtMost | Relation::Less, right, .. }] =
                &predicates[..]
            {
                right.walk(&mut |term| is_bounded_by_index |= matches!(term, Expr::Index(_)));
            }
            is_about_place && (is_bounded_by_fold || is_bounded_by_index)
        }
        _ => false,
    }
}

/// Replaces the missing ends of `span` by the least and the greatest number in `seen`. A character
/// is limited to those in `seen`, or to lowercase letters if `seen` is empty.
fn bounds_from_examples(
    model: &Model,
    place: &InputPlace,
    term: &Expr,
    span: Span,
    mut seen: Vec<i128>,
) -> Option<Condition> {
    if model.has_type(place, "char") {
        if seen.is_empty() {
            seen.extend((b'a'..=b'z').map(i128::from));
        }
        let equals = |code| vec![Predicate::new(term, Relation::Equal, &Expr::Number(code))];
        return Condition::new(model, seen.into_iter().map(equals).collect());
    }
    let is_float = model.has_type(place, "f64");
    let default_limit = if is_float { DEFAULT_LIMIT * FLOAT_UNIT } else { DEFAULT_LIMIT };
    let Span { mut least, mut most } = span;
    if !span.has_lower_bound() {
        least = seen.first().copied().unwrap_or(0).min(most);
    }
    if !span.has_upper_bound() {
        most = seen.last().copied().unwrap_or(default_limit).max(least);
    }
    if place.is_length {
        let shortest = seen.first().copied().unwrap_or(1);
        least = least.max(shortest.min(most));
    }
    let literal = if is_float { Expr::decimal } else { Expr::Number };
    Condition::new(model, vec![Predicate::between(term, &literal(least), &literal(most))])
}
