//! Makes the sequence of method calls for a class.

use super::builder::{InputBuilder, MAX_VALUES};
use super::distribution::{Distribution, ItemPosition, choose};
use crate::inputs::constraints::calls::CallHistory;
use crate::inputs::constraints::rule::Rule;
use judge_harness::Size;
use judge_harness::notation::Value;

const MAX_CALLS: usize = MAX_VALUES / 4;

/// Each method draws one of these weights, so that some inputs favour some methods.
const METHOD_WEIGHTS: [usize; 4] = [1, 2, 2, 6];

/// The chance, in percent, that an input has long runs of calls to one method.
const RUNS_CHANCE: usize = 25;

struct MadeCall {
    function: usize,
    arguments: Vec<Value>,
}

impl InputBuilder<'_> {
    /// Returns the two lists of a class's case: the names of the calls, and their arguments.
    pub fn make_class_case(&mut self, constructor_arguments: Vec<Value>) -> Vec<Value> {
        let mut calls = vec![MadeCall { function: 0, arguments: constructor_arguments }];
        self.add_method_calls(&mut calls);
        for rule in self.rules {
            if let &Rule::Rising { variable, step } = rule {
                self.make_rising(&mut calls, variable, step);
            }
        }
        let mut names = Vec::with_capacity(calls.len());
        let mut arguments = Vec::with_capacity(calls.len());
        for call in calls {
            names.push(Value::Text(camel_case(&self.model.functions[call.function].name)));
            arguments.push(Value::List(call.arguments));
        }
        vec![Value::List(names), Value::List(arguments)]
    }

    fn add_method_calls(&mut self, calls: &mut Vec<MadeCall>) {
        let functions = &self.model.functions;
        let bounds = self.bounds.clone();
        let count = self.choose_call_count();
        let weights: Vec<usize> =
            functions.iter().map(|_| choose(&mut self.random, &METHOD_WEIGHTS)).collect();
        // With these patterns, the first half of the calls fills the object by its first method.
        let fills_first =
            matches!(self.pattern.elements, Distribution::Rising | Distribution::Falling);
        let run_length = if self.random.percent(RUNS_CHANCE) { 1 + count / 3 } else { 1 };
        let mut history = CallHistory::new(self.model);
        for index in 0..count {
            let candidates: Vec<usize> = (1..functions.len())
                .filter(|&method| history.allows(self.rules, method))
                .flat_map(|method| std::iter::repeat_n(method, weights[method]))
                .collect();
            let is_filling = fills_first && index < count / 2;
            let choice = if is_filling { 0 } else { self.random.below(candidates.len().max(1)) };
            let Some(&drawn) = candidates.get(choice) else { break };
            let previous = calls[calls.len() - 1].function;
            let goes_on = candidates.contains(&previous) && self.random.below(run_length) > 0;
            let method = if goes_on { previous } else { drawn };
            let position = ItemPosition::ALONE.element(index, count);
            if let Some(arguments) = self.make_arguments(method, position) {
                history.record(method);
                calls.push(MadeCall { function: method, arguments });
            }
            for &variable in &functions[method].variables {
                self.values[variable] = Value::Null;
            }
            self.bounds.clone_from(&bounds);
            self.forget_linked_levels();
        }
    }

    fn choose_call_count(&mut self) -> usize {
        let limit_of = |rule: &Rule| if let Rule::Calls { limit, .. } = rule { *limit } else { 0 };
        let limit = self.rules.iter().map(limit_of).sum::<usize>().min(MAX_CALLS);
        match self.size {
            Size::Within(reach) => self.random.within(1..=3 * reach + 2).min(limit),
            Size::Halved(times) => limit >> times,
            Size::Usual => limit,
        }
    }

    /// Sorts the values that the calls pass for `variable`, and moves them at least `step` apart
    /// without passing the variable's upper bound.
    fn make_rising(&self, calls: &mut [MadeCall], variable: usize, step: i128) {
        let mut slots: Vec<&mut i128> = Vec::new();
        for call in calls {
            let parameters = &self.model.functions[call.function].variables;
            if let Some(index) = parameters.iter().position(|&parameter| parameter == variable)
                && let Value::Integer(number) = &mut call.arguments[index]
            {
                slots.push(number);
            }
        }
        let mut sorted_values: Vec<i128> = slots.iter().map(|slot| **slot).collect();
        sorted_values.sort_unstable();
        let place = self.model.length_or_value(variable);
        let upper_bound = place.map_or(i128::MAX, |place| self.bounds[place.index()].most);
        let mut floor = i128::MIN;
        for (index, slot) in slots.into_iter().enumerate() {
            let later_calls = (sorted_values.len() - 1 - index) as i128;
            // The later calls need room above this one.
            let ceiling = upper_bound - later_calls * step;
            *slot = sorted_values[index].max(floor).min(ceiling);
            floor = *slot + step;
        }
    }
}

/// Returns a method's name as a case spells it. For example, `get_min` becomes `getMin`.
fn camel_case(name: &str) -> String {
    let mut words = name.trim_start_matches("r#").split('_');
    let mut result = words.next().unwrap_or_default().to_owned();
    for word in words {
        let (initial, rest) = word.split_at_checked(1).unwrap_or(("", word));
        result += &initial.to_uppercase();
        result += rest;
    }
    result
}
