//! The `main` of the program that is built from a problem's `src/checker.rs`.

use super::batch;
use crate::checker::CheckFunction;
use crate::verdict::Question;
use std::process::ExitCode;

/// Replies to each [`Question`] of a batch with a ruling. `names` are the problem's parameters.
pub fn main(checker: &CheckFunction, names: &[&str]) -> ExitCode {
    batch::serve_if_asked(&|question: Question| checker.rule(&question, names));
    ExitCode::from(2)
}
