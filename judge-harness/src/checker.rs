//! A problem's checker: the function `check` in its `src/checker.rs`, which says whether an answer is
//! right where several answers are.

use crate::notation::{Arguments, Data};
use crate::verdict::Question;
use crate::{Fault, wire};
use std::panic::{self, AssertUnwindSafe};

/// What a checker says of one answer.
#[derive(Debug, PartialEq)]
pub enum Ruling {
    Right,
    Wrong(String),
    /// The checker is still the `todo!()` that `judge new` wrote.
    Unwritten,
    /// The checker's parameter types cannot read the case, for this cause.
    Misfit(String),
}

wire!(enum Ruling { 0 => Right, 1 => Wrong(cause), 2 => Unwritten, 3 => Misfit(cause) });

/// Reads a question, given the names of the problem's parameters, and calls the user's `check`.
type ReadAndCheck = dyn Fn(&Question, &[&str]) -> Result<Result<(), String>, Fault>;

/// The user's `check`, with its types erased.
pub struct CheckFunction(Box<ReadAndCheck>);

impl CheckFunction {
    /// `check` takes the input, the expected answer and the solution's answer.
    pub fn new<I: Arguments, A: Data>(check: fn(I, A, A) -> Result<(), String>) -> Self {
        Self(Box::new(move |question, names| {
            let input = I::read_all(&question.input, names)?;
            let expected = A::read_all(&question.expected, &["expected"])?;
            let got = A::read_all(&question.got, &["expected"])?;
            Ok(check(input, expected, got))
        }))
    }

    /// For a stdin program, whose input and outputs are whole texts.
    pub fn of_texts(check: fn(&str, &str, &str) -> Result<(), String>) -> Self {
        Self(Box::new(move |question, _| {
            Ok(check(&question.input, &question.expected, &question.got))
        }))
    }

    /// Panics if the checker does, except at a `todo!()`.
    pub(crate) fn rule(&self, question: &Question, names: &[&str]) -> Ruling {
        match panic::catch_unwind(AssertUnwindSafe(|| (self.0)(question, names))) {
            Ok(Ok(Ok(()))) => Ruling::Right,
            Ok(Ok(Err(cause))) => Ruling::Wrong(cause),
            Ok(Err(fault)) => Ruling::Misfit(fault.cause),
            Err(panic) if panic.downcast_ref() == Some(&"not yet implemented") => Ruling::Unwritten,
            Err(panic) => panic::resume_unwind(panic),
        }
    }
}
