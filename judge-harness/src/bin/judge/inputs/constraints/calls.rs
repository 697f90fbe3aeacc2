//! Tracks the calls to an object, for the rules that say which method may be called next.

use super::model::Model;
use super::rule::Rule;

/// A method whose name starts with one of these is taken to add an element to the object.
const ADDING_VERBS: [&str; 4] = ["push", "add", "insert", "enqueue"];
/// A method whose name starts with one of these is taken to remove an element.
const REMOVING_VERBS: [&str; 4] = ["pop", "remove", "delete", "dequeue"];

/// The calls that an object has received so far.
pub struct CallHistory<'a> {
    model: &'a Model,
    /// The number of calls of each method.
    counts: Vec<usize>,
    /// The number of elements in the object, guessed from the names of the methods.
    elements: usize,
}

impl<'a> CallHistory<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self { model, counts: vec![0; model.functions.len()], elements: 0 }
    }

    /// Returns whether the rules allow `method` to be called next.
    pub fn allows(&self, rules: &[Rule], method: usize) -> bool {
        rules.iter().all(|rule| match rule {
            Rule::Calls { methods, limit } if methods.contains(&method) => {
                methods.iter().map(|&method| self.counts[method]).sum::<usize>() < *limit
            }
            Rule::NonEmpty { methods } => self.elements > 0 || !methods.contains(&method),
            _ => true,
        })
    }

    pub fn record(&mut self, method: usize) {
        let name = &self.model.functions[method].name;
        if ADDING_VERBS.iter().any(|verb| name.starts_with(verb)) {
            self.elements += 1;
        } else if REMOVING_VERBS.iter().any(|verb| name.starts_with(verb)) {
            self.elements = self.elements.saturating_sub(1);
        }
        self.counts[method] += 1;
    }
}
