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
    /// Whether a saved case has this input, and this answer if there is one.
    pub fn is_held_by(&self, case: &Case) -> bool {
        let has_answer =
            |answer: &String| case.expected.as_ref().is_some_and(|it| holds(it, answer));
        holds(&case.input, &self.input) && self.answer.iter().all(has_answer)
    }

    pub fn new(input: &Input, answer: Option<String>) -> Self {
        let input = input.arguments.iter().map(|argument| format!("{argument}\n")).collect();
        Self { input, answer: answer.map(|answer| answer + "\n") }
    }
}
