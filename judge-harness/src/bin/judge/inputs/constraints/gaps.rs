//! Adds the rules that no line states and the examples suggest.

use super::check::conditions;
use super::model::{Expr, FLOAT_UNIT, Model, Place, Role, Step};
use super::rule::{Comparison, Condition, Relation, Rule};
use super::scope::{Found, Scope};
use super::span::Span;
use super::{Constraints, Doubt, Example};
use judge_harness::notation::{Type, Value};
use judge_harness::text::same_name;

/// The bound of a number, a length or a count of calls of which nothing at all is known.
const MODEST: i128 = 100;

pub fn fill(constraints: &mut Constraints, examples: &[Example]) {
    let Constraints { model, rules, doubts } = constraints;
    let samples = Vec::from_iter(examples.iter().flat_map(|it| samples(model, &it.arguments)));
    let seen = |model: &Model, place: &Place| {
        let mut numbers = Vec::new();
        for values in &samples {
            let scope = Scope::new(model, values, &[]);
            scope.each(place, |scope, _| numbers.extend(scope.number(place)));
        }
        numbers
    };
    let arguments = (0..model.variables.len()).filter(|&at| model.variables[at].role != Role::Free);
    let mut waiting = Vec::from_iter(arguments.rev().map(Place::whole));
    for whole in waiting.clone() {
        rules.extend(rectangle(model, &whole, &samples));
    }
    while let Some(mut place) = waiting.pop() {
        let list = model.holds_more(&place).then(|| place.clone());
        place.length = list.is_some();
        let term = model.term(place.clone());
        let span = span_of(model, rules, &term);
        if let Some(list) = list {
            let first = list.clone().each();
            let has_columns = model.places().any(|(_, it)| {
                it.variable == list.variable
                    && matches!(it.steps.get(list.steps.len()), Some(Step::At(_)))
            });
            match span.as_point().filter(|&width| has_columns && width <= 8) {
                Some(width) => {
                    waiting.extend((0..width as usize).rev().map(|at| list.clone().column(at)))
                }
                None => waiting.push(first),
            }
        }
        if span.bounded() != [true; 2] && !is_otherwise_ruled(model, rules, &place) {
            let numbers = seen(model, &place);
            rules.extend(like_the_examples(model, &place, span, numbers).map(Rule::Holds));
            doubts.push(Doubt::Unbounded(model.spelled(&place)));
        }
    }
    if model.is_class && !rules.iter().any(|rule| matches!(rule, Rule::Calls(..))) {
        rules.push(Rule::Calls(Vec::from_iter(1..model.functions.len()), MODEST as usize));
        doubts.push(Doubt::Unbounded("the number of calls".to_owned()));
    }
}

/// The values of the variables: once for a function, and at each call for a class.
fn samples(model: &Model, arguments: &[Value]) -> Vec<Vec<Value>> {
    let ([Value::List(names), Value::List(lists)], true) = (arguments, model.is_class) else {
        return vec![arguments.to_vec()];
    };
    let sample = |(name, list): (&Value, &Value)| {
        let (Value::Text(name), Value::List(list)) = (name, list) else { return None };
        let function = model.functions.iter().find(|function| same_name(&function.name, name))?;
        let mut values = vec![Value::Null; model.variables.len()];
        function.variables.iter().zip(list).for_each(|(&at, value)| values[at] = value.clone());
        Some(values)
    };
    names.iter().zip(lists).filter_map(sample).collect()
}

/// Rows are equally long where those of every example are. Strings are, only where a line speaks of
/// the length of the first.
fn rectangle(model: &mut Model, whole: &Place, samples: &[Vec<Value>]) -> Option<Rule> {
    let [each, first] = [whole.clone().each().length(), whole.clone().column(0).length()];
    let is_grid = model.kind(whole)?.list_depth() > 1 || model.places().any(|(_, it)| *it == first);
    let is_even = |values: &Vec<Value>| {
        let lengths = Vec::from_iter(Found::Value(&values[whole.variable]).items().map(Found::len));
        lengths.windows(2).all(|pair| pair[0] == pair[1])
    };
    (is_grid && samples.iter().all(is_even)).then_some(())?;
    let comparison = Comparison(model.term(each), Relation::Equal, model.term(first));
    Condition::new(model, vec![vec![comparison]]).map(Rule::Holds)
}

pub fn first_bounds(model: &Model, conditions: &[&Condition]) -> Vec<Span> {
    let natural =
        |place: &Place| place.length || model.variables[place.variable].role == Role::Free;
    let open = model.places().map(|(_, it)| if natural(it) { Span::NATURAL } else { Span::ALL });
    Scope::new(model, &[], &Vec::from_iter(open)).propagated(conditions)
}

fn span_of(model: &Model, rules: &[Rule], term: &Expr) -> Span {
    // An exception for an index, as in "for i > 0", is left aside.
    let is_exception = |all: &Vec<Comparison>| {
        all.iter().any(|it| [&it.0, &it.2].iter().any(|side| matches!(side, Expr::Index(_))))
    };
    let mut all = Vec::from_iter(conditions(rules).into_iter().cloned());
    for condition in all.iter_mut().filter(|it| it.alternatives.len() > 1) {
        condition.alternatives.retain(|all| !is_exception(all));
    }
    Scope::new(model, &[], &first_bounds(model, &Vec::from_iter(&all))).span(term, None)
}

fn is_otherwise_ruled(model: &Model, rules: &[Rule], place: &Place) -> bool {
    let is_inside =
        |list: &Place| list.variable == place.variable && list.steps.len() <= place.steps.len();
    model.kind(place) == Some(&Type::Scalar("bool"))
        || rules.iter().any(|rule| match rule {
            Rule::OneOf(part, _) | Rule::Among(part, _) => is_inside(part),
            Rule::Graph(graph) => {
                graph.variable == place.variable && place.last_column().is_some_and(|at| at < 2)
            }
            // The bound is a sum or an index, which only a whole input has.
            Rule::Holds(it)
                if it.alternatives.len() == 1
                    && it.places.iter().any(|&id| model.place(id).covers(place)) =>
            {
                it.folds && !place.repeats() && !place.length
                    || matches!(
                        it.alternatives[0][..],
                        [Comparison(_, Relation::AtMost | Relation::Less, Expr::Index(_))]
                    )
            }
            &Rule::Parents(variable) => variable == place.variable && !place.length,
            _ => false,
        })
}

/// Closes the open ends of a span. Characters are kept to those that were seen.
fn like_the_examples(
    model: &mut Model,
    place: &Place,
    span: Span,
    mut seen: Vec<i128>,
) -> Option<Condition> {
    let (term, kind) = (model.term(place.clone()), model.kind(place)?);
    let unit = if *kind == Type::Scalar("f64") { FLOAT_UNIT } else { 1 };
    let is = |relation, number| {
        let number = if unit == 1 { Expr::Number(number) } else { super::model::decimal(number) };
        Comparison(term.clone(), relation, number)
    };
    seen.sort_unstable();
    seen.dedup();
    if *kind == Type::Scalar("char") {
        seen.extend((b'a'..=b'z').filter(|_| seen.is_empty()).map(i128::from).collect::<Vec<_>>());
        return Condition::new(
            model,
            seen.iter().map(|&code| vec![is(Relation::Equal, code)]).collect(),
        );
    }
    let [has_least, has_most] = span.bounded();
    let least =
        if has_least { span.least } else { seen.first().map_or(0, |&it| it).min(span.most) };
    let most =
        if has_most { span.most } else { seen.last().map_or(MODEST * unit, |&it| it).max(least) };
    let least =
        if place.length { least.max(seen.first().map_or(1, |&it| it).min(most)) } else { least };
    Condition::new(model, vec![vec![is(Relation::AtLeast, least), is(Relation::AtMost, most)]])
}
