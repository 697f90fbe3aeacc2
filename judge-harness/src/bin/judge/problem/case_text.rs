//! A case that is not saved yet.

use judge_harness::cases::Case;
use judge_harness::notation::Input;
use judge_harness::text::holds;

/// The text of a case's two files.
#[derive(Clone, Debug, PartialEq)]
pub struct CaseText {
    pub input: String,
    pub answer: Option<String>,
}

impl CaseText {
    /// Writes each argument, and the answer, on a line of its own.
    pub fn new(input: &Input, answer: Option<String>) -> Self {
        let input = input.arguments.iter().map(|argument| format!("{argument}\n")).collect();
        Self { input, answer: answer.map(|answer| answer + "\n") }
    }

    /// Takes texts as they are, except that the answer ends in exactly one line break.
    pub fn ending_in_newline(input: &str, answer: Option<String>) -> Self {
        let answer = answer.map(|answer| format!("{}\n", answer.trim_end_matches('\n')));
        Self { input: input.to_owned(), answer }
    }

    /// Returns whether a saved case has this input and, if there is an answer here, this answer.
    pub fn is_held_by(&self, case: &Case) -> bool {
        if !holds(&case.input, &self.input) {
            return false;
        }
        match (&self.answer, &case.expected) {
            (None, _) => true,
            (Some(_), None) => false,
            (Some(answer), Some(file)) => holds(file, answer),
        }
    }
}
