//! Which values of an input the shrinker edits, and how it turns them back into the input's text.

use super::stdin_values;
use crate::inputs::as_lines;
use crate::inputs::constraints::Constraints;
use crate::inputs::format::{StdinInputs, Test};
use judge_harness::notation::Value;

pub enum Spelling<'a> {
    /// The arguments of a call.
    Arguments,
    /// The words of a stdin input that has no format.
    Words,
    /// One list, with the indices of the tests that are kept.
    Selection { stdin: &'a StdinInputs, tests: Vec<Test> },
    /// The variables of the test at `index`. The other tests stay as they are.
    OneTest { stdin: &'a StdinInputs, constraints: &'a Constraints, tests: Vec<Test>, index: usize },
}

impl Spelling<'_> {
    pub fn has_format(&self) -> bool {
        matches!(self, Self::Selection { .. } | Self::OneTest { .. })
    }

    /// Brings the counts among `values` in step with their lists, where a format ties them.
    pub fn restore_counts(&self, values: &mut [Value]) {
        if let Self::OneTest { stdin, constraints, tests, .. } = self {
            stdin.restore_counts(constraints, values);
            if let Some(count) = stdin.test_count() {
                values[count] = Value::Integer(tests.len() as i128);
            }
        }
    }

    /// Returns `None` if the values do not have the shape of an input.
    pub fn text(&self, values: &[Value]) -> Option<String> {
        match self {
            Self::Arguments => Some(as_lines(values)),
            Self::Words => Some(stdin_values::to_text(values)),
            Self::Selection { stdin, tests } => {
                let [Value::List(indices)] = values else { return None };
                let test = |index: &Value| match *index {
                    Value::Integer(index) => tests.get(index as usize).map(Vec::as_slice),
                    _ => None,
                };
                stdin.text(&indices.iter().map(test).collect::<Option<Vec<_>>>()?)
            }
            Self::OneTest { stdin, tests, index, .. } => {
                let mut tests: Vec<&[Value]> = tests.iter().map(Vec::as_slice).collect();
                tests[*index] = values;
                stdin.text(&tests)
            }
        }
    }
}
