//! Makes inputs that keep the constraints. Sizes are chosen first and values then, each among what
//! the rules still leave; the whole is then checked, and made anew if it breaks a rule after all.

mod draft;
mod level;
mod number;
mod shapes;
mod sizes;
mod style;

pub use style::{PATTERNS, Pattern};

use super::check::{Tally, conditions};
use super::model::{Place, Role};
use super::rule::{Condition, Rule};
use super::span::Span;
use super::{Constraints, gaps};
use draft::Draft;
use judge_harness::notation::Value;
use judge_harness::{Random, Size};
use style::{Position, Values};

/// How often a small input is begun anew, and a large one.
const ATTEMPTS: [usize; 2] = [100, 4];

pub struct Maker<'a> {
    constraints: &'a Constraints,
    conditions: Vec<&'a Condition>,
    links: Vec<&'a Condition>,
    bounds: Vec<Span>,
}

impl<'a> Maker<'a> {
    pub fn new(constraints: &'a Constraints) -> Self {
        let conditions = conditions(&constraints.rules);
        let links = conditions.iter().copied().filter(|it| it.places.len() > 1).collect();
        Self {
            bounds: gaps::first_bounds(&constraints.model, &conditions),
            constraints,
            conditions,
            links,
        }
    }

    /// The lines of a case. With no pattern, each attempt has another; with one, each keeps less of it.
    pub fn make(
        &self,
        random: &mut Random,
        size: Size,
        pattern: Option<Pattern>,
    ) -> Option<Vec<Value>> {
        let Constraints { model, rules, .. } = self.constraints;
        let reach = if let Size::Within(reach) = size { reach } else { 0 };
        (0..ATTEMPTS[usize::from(pattern.is_some())]).find_map(|attempt| {
            let mut seed = || random.below(usize::MAX) as u64;
            let mut draft = Draft {
                model,
                rules,
                conditions: &self.conditions,
                links: &self.links,
                size: match size {
                    Size::Halved(times) => Size::Halved(times + attempt.saturating_sub(1) as u32),
                    _ => Size::Within(reach + attempt / 10),
                },
                seed: seed(),
                random: Random::new(seed()),
                pattern: match pattern {
                    Some(pattern) if attempt == 0 => pattern,
                    Some(pattern) => Pattern {
                        scalars: Values::Uniform,
                        first_wins: Some(attempt == 1),
                        ..pattern
                    },
                    None => Pattern::any(random, reach),
                },
                values: vec![Value::Null; model.variables.len()],
                bounds: self.bounds.clone(),
                levels: Vec::new(),
                memory: Default::default(),
            };
            let first = draft.arguments(0, Position::ALONE)?;
            let arguments = if model.is_class { draft.calls(first) } else { first };
            self.constraints.allow(&arguments).then_some(arguments)
        })
    }
}

impl Draft<'_> {
    fn arguments(&mut self, function: usize, at: Position) -> Option<Vec<Value>> {
        let (model, own) = (self.model, &self.model.functions[function].variables);
        let free = (0..model.variables.len())
            .filter(|&it| function == 0 && model.variables[it].role == Role::Free);
        let mut open = self.choose_sizes(own.iter().copied().chain(free).collect(), at)?;
        // What is to be found in a list, or depends on its sum, comes after the lists.
        let is_late = |variable: usize| {
            self.rules.iter().any(|rule| match rule {
                Rule::Among(part, _) => part.variable == variable,
                Rule::Holds(it) => {
                    it.folds
                        && !model.holds_more(&Place::whole(variable))
                        && rule.variables(model).any(|it| it == variable)
                }
                _ => false,
            })
        };
        open.sort_by_cached_key(|&it| (is_late(it), model.holds_more(&Place::whole(it))));
        for variable in open {
            let is_element = function > 0 || model.holds_more(&Place::whole(variable));
            let values = match self.size {
                Size::Within(reach) if self.random.percent(10) => {
                    Values::any(&mut self.random, reach)
                }
                _ if is_element => self.pattern.elements,
                _ => self.pattern.scalars,
            };
            self.fill(variable, values, at)?;
            self.propagate(variable);
        }
        Some(own.iter().map(|&variable| self.values[variable].clone()).collect())
    }

    /// The two lists of a class's case, given the constructor's arguments.
    fn calls(&mut self, first: Vec<Value>) -> Vec<Value> {
        let (model, rules, bounds) = (self.model, self.rules, self.bounds.clone());
        let most = rules.iter().map(|rule| if let Rule::Calls(_, most) = rule { *most } else { 0 });
        let most = most.sum::<usize>().min(draft::MOST_VALUES / 4);
        let count = match self.size {
            Size::Within(reach) => self.random.within(1..=3 * reach + 2).min(most),
            Size::Halved(times) => most >> times,
            Size::Usual => most,
        };
        let weights =
            Vec::from_iter(model.functions.iter().map(|_| [1, 2, 2, 6][self.random.below(4)]));
        let in_turn = [Values::Rising, Values::Falling].contains(&self.pattern.elements);
        let (mut calls, mut tally) = (vec![(0, first)], Tally::new(model));
        for index in 0..count {
            let allowed = (1..model.functions.len()).filter(|&method| tally.allows(rules, method));
            let allowed = Vec::from_iter(allowed.flat_map(|method| vec![method; weights[method]]));
            // In turn, the first method fills the object before any other is called.
            let choice = if in_turn && index < count / 2 {
                0
            } else {
                self.random.below(allowed.len().max(1))
            };
            let Some(&method) = allowed.get(choice) else { break };
            if let Some(arguments) = self.arguments(method, Position::ALONE.within(index, count)) {
                tally.count(method);
                calls.push((method, arguments));
            }
            model.functions[method].variables.iter().for_each(|&it| self.values[it] = Value::Null);
            self.bounds.clone_from(&bounds);
            self.forget_levels();
        }
        for rule in rules {
            let &Rule::Rising(variable, step) = rule else { continue };
            let numbers = calls.iter_mut().filter_map(|(method, arguments)| {
                let at =
                    model.functions[*method].variables.iter().position(|&it| it == variable)?;
                if let Value::Integer(number) = &mut arguments[at] { Some(number) } else { None }
            });
            let most = model.measure(variable).map_or(i128::MAX, |id| bounds[id.0].most);
            make_rising(numbers.collect(), step, most);
        }
        let call = |(method, arguments): (usize, Vec<Value>)| {
            (Value::Text(camel_case(&model.functions[method].name)), Value::List(arguments))
        };
        let (names, lists) = calls.into_iter().map(call).unzip();
        vec![Value::List(names), Value::List(lists)]
    }
}

/// Sorts the numbers, and moves them at least `step` apart without passing `most`.
fn make_rising(numbers: Vec<&mut i128>, step: i128, most: i128) {
    let mut sorted = Vec::from_iter(numbers.iter().map(|number| **number));
    sorted.sort_unstable();
    let mut least = i128::MIN;
    for (later, (number, wanted)) in
        (0..sorted.len() as i128).rev().zip(numbers.into_iter().zip(sorted))
    {
        *number = wanted.max(least).min(most - later * step);
        least = *number + step;
    }
}

/// As the site spells a method's name in a case.
fn camel_case(name: &str) -> String {
    let mut words = name.trim_start_matches("r#").split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| {
        let (initial, rest) = word.split_at_checked(1).unwrap_or(("", word));
        name + &initial.to_uppercase() + rest
    })
}
