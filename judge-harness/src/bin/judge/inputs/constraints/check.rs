//! Holds a whole input against rules.

use super::model::{Model, Role};
use super::rule::{Condition, Distinct, Graph, Rule, Sorted};
use super::scope::{Found, Scope};
use super::span::Span;
use crate::base::tree::ArrayTree;
use judge_harness::Random;
use judge_harness::notation::Value;
use judge_harness::text::same_name;
use std::collections::HashSet;

pub fn conditions<'a>(rules: impl IntoIterator<Item = &'a Rule>) -> Vec<&'a Condition> {
    let condition = |rule: &'a Rule| if let Rule::Holds(it) = rule { Some(it) } else { None };
    rules.into_iter().filter_map(condition).collect()
}

/// Whether `arguments`, the lines of a case, keep the `rules`. The `equations` tell what the
/// statement's own names stand for.
pub fn keeps(model: &Model, equations: &[&Condition], rules: &[Rule], arguments: &[Value]) -> bool {
    let calls = match arguments {
        _ if !model.is_class => vec![(0, arguments)],
        [Value::List(names), Value::List(lists)] if names.len() == lists.len() => {
            let calls =
                names.iter().zip(lists).enumerate().map(|(at, call)| call_of(model, at, call));
            let Some(calls) = calls.collect() else { return false };
            calls
        }
        _ => return false,
    };
    let mut values = vec![Value::Null; model.variables.len()];
    let is_passed = |variable: usize| model.variables[variable].role == Role::Passed;
    let of_calls = Vec::from_iter(rules.iter().filter(|rule| rule.variables(model).any(is_passed)));
    let (mut tally, mut latest) = (Tally::new(model), values.clone());
    calls.iter().all(|&(function, arguments)| {
        let variables = &model.functions[function].variables;
        variables.iter().zip(arguments).for_each(|(&at, value)| values[at] = value.clone());
        if function == 0 {
            settle(model, equations, &mut values);
            return rules.iter().all(|rule| rule.holds(&Scope::new(model, &values, &[])));
        }
        let scope = Scope::new(model, &values, &[]);
        let is_kept =
            of_calls.iter().all(|rule| rule.holds(&scope)) && tally.allows(rules, function);
        let rises = |rule: &&Rule| match **rule {
            Rule::Rising(at, step) => !matches!((&latest[at], &values[at]), (Value::Integer(old), Value::Integer(new)) if new - old < step),
            _ => true,
        };
        let is_kept = is_kept && of_calls.iter().all(rises);
        tally.count(function);
        variables.iter().for_each(|&at| latest[at] = std::mem::replace(&mut values[at], Value::Null));
        is_kept
    })
}

/// The first call is the constructor's, and no other is.
fn call_of<'a>(
    model: &Model,
    at: usize,
    call: (&Value, &'a Value),
) -> Option<(usize, &'a [Value])> {
    let (Value::Text(name), Value::List(arguments)) = call else { return None };
    let function = model.functions.iter().rposition(|function| same_name(&function.name, name));
    Some((if at == 0 { 0 } else { function.filter(|&function| function > 0)? }, arguments))
}

/// Solves the equations for the free names.
fn settle(model: &Model, equations: &[&Condition], values: &mut [Value]) {
    let free = model.places().filter(|(_, it)| model.variables[it.variable].role == Role::Free);
    let free = Vec::from_iter(free);
    for &(id, place) in free.iter().cycle().take(free.len().pow(2)) {
        let solved = equations.iter().filter(|it| it.places.contains(&id)).find_map(|equation| {
            let mut scope = Scope::new(model, values, &[]);
            equation.loops.iter().for_each(|(letter, _)| scope.start(*letter));
            let is_known = |&other| other == id || scope.is_known(other);
            let mut room = scope.room(equation, id, Span::NATURAL);
            equation.places.iter().all(is_known).then(|| room.next().map_or(0, |span| span.least))
        });
        if let (Value::Null, Some(number)) = (&values[place.variable], solved) {
            values[place.variable] = Value::Integer(number);
        }
    }
}

/// The calls that an object has had so far.
pub struct Tally<'a> {
    model: &'a Model,
    counts: Vec<usize>,
    held: isize,
}

impl<'a> Tally<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self { model, counts: vec![0; model.functions.len()], held: 0 }
    }

    pub fn allows(&self, rules: &[Rule], method: usize) -> bool {
        rules.iter().all(|rule| match rule {
            Rule::Calls(methods, most) if methods.contains(&method) => {
                methods.iter().map(|&method| self.counts[method]).sum::<usize>() < *most
            }
            Rule::NonEmpty(methods) => self.held > 0 || !methods.contains(&method),
            _ => true,
        })
    }

    /// What a call does to the object's contents is told by its name.
    pub fn count(&mut self, method: usize) {
        let is = |verbs: &[&str]| {
            verbs.iter().any(|verb| self.model.functions[method].name.starts_with(verb))
        };
        let change = isize::from(is(&["push", "add", "insert", "enqueue"]))
            - isize::from(is(&["pop", "remove", "delete", "dequeue"]));
        self.held = (self.held + change).max(0);
        self.counts[method] += 1;
    }
}

impl Rule {
    pub fn variables(&self, model: &Model) -> impl Iterator<Item = usize> + use<> {
        match self {
            Self::Holds(it) => it.places.iter().map(|&id| model.place(id).variable).collect(),
            Self::Distinct(it) => it.places.iter().map(|place| place.variable).collect(),
            Self::Sorted(Sorted { list: place, .. }) | Self::OneOf(place, _) => {
                vec![place.variable]
            }
            Self::Among(part, whole) => vec![part.variable, whole.variable],
            Self::Rising(it, _)
            | Self::SearchTree(it)
            | Self::Parents(it)
            | Self::Graph(Graph { variable: it, .. }) => {
                vec![*it]
            }
            Self::Calls(..) | Self::NonEmpty(_) => Vec::new(),
        }
        .into_iter()
    }

    fn holds(&self, scope: &Scope<'_>) -> bool {
        let mut holds = true;
        let whole = |variable: usize| Found::Value(&scope.values[variable]);
        match self {
            Self::Holds(it) => {
                return scope.clone().all(&it.loops, &mut |scope| scope.may_hold(it, None));
            }
            Self::Distinct(distinct) => {
                let mut seen = HashSet::new();
                for place in &distinct.places {
                    scope.each(place, |scope, found| {
                        holds &= seen.insert(distinct.key(&scope.path(place), found));
                    });
                }
            }
            Self::Sorted(sorted) => scope.each(&sorted.list, |_, list| holds &= sorted.holds(list)),
            Self::OneOf(place, texts) => scope.each(place, |_, found| {
                holds &= matches!(found, Found::Value(Value::Text(text)) if texts.contains(text));
            }),
            Self::Among(part, whole) => {
                let mut present = HashSet::new();
                scope.each(whole, |_, found| _ = present.insert(fingerprint(found)));
                scope.each(part, |_, found| holds &= present.contains(&fingerprint(found)));
            }
            &Self::SearchTree(variable) => {
                let Value::List(levels) = &scope.values[variable] else { return true };
                let tree = ArrayTree::read(levels);
                let values =
                    tree.in_order().into_iter().map(|node| Found::Value(&tree.values[node]));
                return values.map(Found::number).is_sorted();
            }
            Self::Graph(Graph { variable, nodes, first_label }) => {
                let Some(nodes) = scope.span(nodes, None).as_point() else { return true };
                let label = |row: Found<'_>, column| Some(row.get(column)?.number()? - first_label);
                return connects(
                    nodes,
                    whole(*variable).items().map(|row| [label(row, 0), label(row, 1)]),
                );
            }
            &Self::Parents(variable) => {
                let parents = (0..).zip(whole(variable).items()).skip(1);
                let nodes = whole(variable).len().unwrap_or(1) as i128;
                return connects(
                    nodes,
                    parents.map(|(node, parent)| [Some(node), parent.number()]),
                );
            }
            Self::Calls(..) | Self::NonEmpty(_) | Self::Rising(..) => {}
        }
        holds
    }
}

impl Sorted {
    pub fn key(&self, item: Found<'_>) -> Vec<Option<i128>> {
        let item = self.column.map_or(Some(item), |column| item.get(column));
        let parts = item.iter().flat_map(|item| item.items().map(Found::number));
        parts
            .chain([item.and_then(Found::number).filter(|_| item.and_then(Found::len).is_none())])
            .collect()
    }

    fn holds(&self, list: Found<'_>) -> bool {
        let mut keys = Vec::from_iter(list.items().map(|item| self.key(item)));
        keys.extend(keys.first().filter(|_| self.rotated).cloned());
        let is_break =
            |pair: &&[_]| if self.descending { pair[0] < pair[1] } else { pair[0] > pair[1] };
        keys.windows(2).filter(is_break).count() <= usize::from(self.rotated)
    }
}

impl Distinct {
    /// Is the same for two values that may not both stand, at these paths, in an input.
    pub fn key(&self, path: &[usize], found: Found<'_>) -> u64 {
        let scope = path[..self.within].iter().fold(0, |key, &index| mixed(key, index as u64));
        let columns = self.columns.iter().map(|&at| found.get(at).map_or(0, fingerprint));
        match self.columns[..] {
            [] => mixed(scope, fingerprint(found)),
            _ if self.unordered => mixed(scope, columns.fold(0, u64::wrapping_add)),
            _ => columns.fold(scope, mixed),
        }
    }
}

/// A character has the same in a string as alone.
fn fingerprint(found: Found<'_>) -> u64 {
    match (found.len(), found.number()) {
        (None | Some(1), Some(number)) => mixed(1, number as u64),
        _ => found.items().map(fingerprint).fold(2, mixed),
    }
}

fn mixed(key: u64, number: u64) -> u64 {
    let scrambled = |seed| Random::new(seed).below(usize::MAX) as u64;
    scrambled(scrambled(key) ^ number)
}

/// Whether the edges join the nodes below `nodes` into one, and name no other.
fn connects(nodes: i128, edges: impl Iterator<Item = [Option<i128>; 2]>) -> bool {
    let edges = Vec::from_iter(edges);
    if nodes > edges.len() as i128 + 1 {
        return false;
    }
    let mut leaders = Vec::from_iter(0..nodes.max(0) as usize);
    for ends in edges {
        let leaders_of_ends = ends.map(|end| {
            let mut node = usize::try_from(end?).ok().filter(|&node| node < leaders.len())?;
            while leaders[node] != node {
                leaders[node] = leaders[leaders[node]];
                node = leaders[node];
            }
            Some(node)
        });
        let [Some(one), Some(other)] = leaders_of_ends else { return false };
        leaders[one] = other;
    }
    (0..leaders.len()).filter(|&node| leaders[node] == node).count() <= 1
}
