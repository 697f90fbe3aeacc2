//! A crate's own judge of answers: the function `check` in its `src/checker.rs`.

use crate::Fault;
use crate::notation::{Arguments, Data};
use std::panic::{self, AssertUnwindSafe};

/// Follows the difference between two answers where the checker is still `todo!()`.
pub const MAY_BE_RIGHT: &str = "it may still be right, as the problem allows other answers";

#[derive(Debug, PartialEq)]
pub enum Ruling {
    Right,
    Wrong(String),
    /// The checker is still the `todo!()` that `judge new` wrote.
    Unwritten,
    /// The case cannot be read by the checker's types, for this cause.
    Misfit(String),
}

type Check = dyn Fn(&str, &[&str], [&str; 2]) -> Result<Result<(), String>, Fault>;

pub struct Checker(Box<Check>);

impl Checker {
    /// `check` takes the input, the expected answer and the given one.
    pub fn new<I: Arguments, A: Data>(check: fn(I, A, A) -> Result<(), String>) -> Self {
        Self(Box::new(move |input, names, [expected, got]| {
            let answer = |text| A::read_all(text, &["expected"]);
            Ok(check(I::read_all(input, names)?, answer(expected)?, answer(got)?))
        }))
    }

    /// For a stdin program, whose input and outputs are whole texts.
    pub fn of_texts(check: fn(&str, &str, &str) -> Result<(), String>) -> Self {
        Self(Box::new(move |input, _, [expected, got]| Ok(check(input, expected, got))))
    }

    /// `answers` are the expected one and the given one.
    pub(crate) fn rule(&self, input: &str, names: &[&str], answers: [&str; 2]) -> Ruling {
        match panic::catch_unwind(AssertUnwindSafe(|| (self.0)(input, names, answers))) {
            Ok(Ok(Ok(()))) => Ruling::Right,
            Ok(Ok(Err(cause))) => Ruling::Wrong(cause),
            Ok(Err(fault)) => Ruling::Misfit(fault.cause),
            Err(panic) if panic.downcast_ref() == Some(&"not yet implemented") => Ruling::Unwritten,
            Err(panic) => panic::resume_unwind(panic),
        }
    }
}
