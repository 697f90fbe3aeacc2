//! Checks a complete input against rules.

use super::calls::CallHistory;
use super::evaluate::{Datum, Evaluator};
use super::model::{InputPlace, Model, PlaceId, VariableRole};
use super::rule::{Condition, Distinct, Rule, Sorted};
use super::span::Span;
use crate::base::tree::ArrayTree;
use judge_harness::Random;
use judge_harness::notation::Value;
use judge_harness::text::same_name;
use std::collections::HashSet;

/// Returns whether the arguments of a case satisfy the `rules`. The `equations` define the free
/// names, such as the `n` of `n == nums.length`.
pub fn satisfies(
    model: &Model,
    equations: &[&Condition],
    rules: &[Rule],
    arguments: &[Value],
) -> bool {
    let Some(calls) = calls_of(model, arguments) else { return false };
    let Some((first_call, method_calls)) = calls.split_first() else { return true };
    let mut values = vec![Value::Null; model.variables.len()];
    first_call.assign(model, &mut values);
    solve_free_names(model, equations, &mut values);
    let evaluator = Evaluator::new(model, &values, &[]);
    rules.iter().all(|rule| rule.holds(&evaluator))
        && method_calls_satisfy(model, rules, method_calls, values)
}

/// One call of the function, the constructor or a method.
struct CaseCall<'a> {
    function: usize,
    arguments: &'a [Value],
}

impl CaseCall<'_> {
    /// Copies each argument to its variable.
    fn assign(&self, model: &Model, values: &mut [Value]) {
        let variables = &model.functions[self.function].variables;
        for (&variable, argument) in variables.iter().zip(self.arguments) {
            values[variable] = argument.clone();
        }
    }
}

/// Returns the calls of a case, or `None` if the case of a class is malformed.
fn calls_of<'a>(model: &Model, arguments: &'a [Value]) -> Option<Vec<CaseCall<'a>>> {
    if !model.is_class {
        return Some(vec![CaseCall { function: 0, arguments }]);
    }
    let [Value::List(names), Value::List(lists)] = arguments else { return None };
    if names.len() != lists.len() {
        return None;
    }
    let mut calls = Vec::with_capacity(names.len());
    for call in names.iter().zip(lists) {
        let (Value::Text(name), Value::List(arguments)) = call else { return None };
        // The first call is the constructor, whatever its name. All others are methods.
        let function = if calls.is_empty() {
            0
        } else {
            (1..model.functions.len()).rfind(|&id| same_name(&model.functions[id].name, name))?
        };
        calls.push(CaseCall { function, arguments });
    }
    Some(calls)
}

/// Checks the calls that follow the constructor. `values` has the constructor's arguments.
fn method_calls_satisfy(
    model: &Model,
    rules: &[Rule],
    calls: &[CaseCall<'_>],
    mut values: Vec<Value>,
) -> bool {
    let is_of_method = |&id: &usize| model.variables[id].role == VariableRole::MethodArgument;
    let method_rules: Vec<&Rule> =
        rules.iter().filter(|rule| rule.variables(model).iter().any(is_of_method)).collect();
    let mut history = CallHistory::new(model);
    let mut previous = vec![Value::Null; model.variables.len()];
    for call in calls {
        call.assign(model, &mut values);
        let evaluator = Evaluator::new(model, &values, &[]);
        let holds = |rule: &&Rule| rule.holds(&evaluator) && rises(rule, &previous, &values);
        if !method_rules.iter().all(holds) || !history.allows(rules, call.function) {
            return false;
        }
        history.record(call.function);
        for &variable in &model.functions[call.function].variables {
            previous[variable] = std::mem::replace(&mut values[variable], Value::Null);
        }
    }
    true
}

/// Checks a [`Rule::Rising`] between two calls. Any other rule passes.
fn rises(rule: &Rule, previous: &[Value], current: &[Value]) -> bool {
    let &Rule::Rising { variable, step } = rule else { return true };
    match (&previous[variable], &current[variable]) {
        (Value::Integer(old), Value::Integer(new)) => new - old >= step,
        _ => true,
    }
}

/// Gives each free name the value that the equations imply.
fn solve_free_names(model: &Model, equations: &[&Condition], values: &mut [Value]) {
    let free: Vec<_> = model.places().filter(|(_, place)| model.is_free(place.variable)).collect();
    // One name may depend on another, so each pass may solve only one of them.
    for _ in 0..free.len() {
        for &(id, place) in &free {
            if matches!(values[place.variable], Value::Null)
                && let Some(number) =
                    equations.iter().find_map(|equation| solve(model, values, equation, id))
            {
                values[place.variable] = Value::Integer(number);
            }
        }
    }
}

/// Solves an equation for `unknown`, if all its other places are known. Every index is taken as 0.
fn solve(model: &Model, values: &[Value], equation: &Condition, unknown: PlaceId) -> Option<i128> {
    if !equation.places.contains(&unknown) {
        return None;
    }
    let mut evaluator = Evaluator::new(model, values, &[]);
    for index_loop in &equation.loops {
        evaluator.set_index(index_loop.letter, 0);
    }
    if !equation.places.iter().all(|&id| id == unknown || evaluator.is_known(id)) {
        return None;
    }
    let solutions = evaluator.allowed_spans(equation, unknown, Span::NATURAL).next();
    Some(solutions.map_or(0, |span| span.least))
}

impl Rule {
    fn holds(&self, evaluator: &Evaluator<'_>) -> bool {
        match self {
            Self::Holds(condition) => {
                evaluator.clone().all(&condition.loops, &mut |at| at.may_hold(condition, None))
            }
            Self::Distinct(distinct) => distinct.holds(evaluator),
            Self::Form(rule) => rule.holds(evaluator),
            Self::Sorted(sorted) => all_pass(evaluator, &sorted.list, |list| sorted.holds(list)),
            Self::Text(text) => text.holds(evaluator),
            Self::OneOf { place, texts } => all_pass(
                evaluator,
                place,
                |datum| matches!(datum, Datum::Value(Value::Text(text)) if texts.contains(text)),
            ),
            Self::Among { part, whole } => {
                let mut present = HashSet::new();
                evaluator.for_each(whole, |_, datum| {
                    present.insert(fingerprint(datum));
                });
                all_pass(evaluator, part, |datum| present.contains(&fingerprint(datum)))
            }
            Self::SearchTree { variable } => is_search_tree(&evaluator.values[*variable]),
            Self::Graph(graph) => graph.holds(evaluator),
            // These rules span several calls, so `method_calls_satisfy` checks them.
            Self::Calls { .. } | Self::NonEmpty { .. } | Self::Rising { .. } => true,
        }
    }
}

/// Returns whether every value at the place passes `test`.
fn all_pass(
    evaluator: &Evaluator<'_>,
    place: &InputPlace,
    test: impl Fn(Datum<'_>) -> bool,
) -> bool {
    let mut passes = true;
    evaluator.for_each(place, |_, datum| passes &= test(datum));
    passes
}

impl Sorted {
    /// Returns the key that an element is sorted by. Strings and rows sort lexicographically.
    pub fn key(&self, element: Datum<'_>) -> Vec<Option<i128>> {
        let datum = match self.column {
            Some(column) => element.get(column),
            None => Some(element),
        };
        match datum {
            // The final `None` is less than any number, so a prefix sorts first.
            Some(list) if list.len().is_some() => {
                list.items().map(Datum::number).chain([None]).collect()
            }
            _ => vec![datum.and_then(Datum::number)],
        }
    }

    fn holds(&self, list: Datum<'_>) -> bool {
        let mut keys: Vec<_> = list.items().map(|element| self.key(element)).collect();
        // A rotated list is read as a circle, which may be out of order at one point.
        if self.rotated && !keys.is_empty() {
            keys.push(keys[0].clone());
        }
        let is_out_of_order =
            |pair: &&[_]| if self.descending { pair[0] < pair[1] } else { pair[0] > pair[1] };
        keys.windows(2).filter(is_out_of_order).count() <= usize::from(self.rotated)
    }
}

impl Distinct {
    /// Returns a hash of the value at `path`. Two values break the rule if their keys are equal.
    pub fn key(&self, path: &[usize], datum: Datum<'_>) -> u64 {
        let list_key = path[..self.within].iter().fold(0, |key, &index| mix(key, index as u64));
        if self.columns.is_empty() {
            return mix(list_key, fingerprint(datum));
        }
        let columns = self.columns.iter().map(|&column| datum.get(column).map_or(0, fingerprint));
        if self.unordered {
            mix(list_key, columns.fold(0, u64::wrapping_add))
        } else {
            columns.fold(list_key, mix)
        }
    }

    fn holds(&self, evaluator: &Evaluator<'_>) -> bool {
        let mut seen = HashSet::new();
        let mut holds = true;
        for place in &self.places {
            evaluator.for_each(place, |at, datum| {
                holds &= seen.insert(self.key(&at.path(place), datum));
            });
        }
        holds
    }
}

/// Returns a hash of a value. A character has the same hash inside a string as alone.
fn fingerprint(datum: Datum<'_>) -> u64 {
    const SCALAR_SEED: u64 = 1;
    const LIST_SEED: u64 = 2;
    match (datum.len(), datum.number()) {
        (None | Some(1), Some(number)) => mix(SCALAR_SEED, number as u64),
        _ => datum.items().map(fingerprint).fold(LIST_SEED, mix),
    }
}

/// Adds a number to a hash.
fn mix(hash: u64, number: u64) -> u64 {
    let scramble = |seed| Random::new(seed).below(usize::MAX) as u64;
    scramble(scramble(hash) ^ number)
}

fn is_search_tree(value: &Value) -> bool {
    let Value::List(levels) = value else { return true };
    let tree = ArrayTree::read(levels);
    tree.in_order().into_iter().map(|node| Datum::Value(&tree.values[node]).number()).is_sorted()
}
