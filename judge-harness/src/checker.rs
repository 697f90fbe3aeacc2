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
    /// The checker needs an expected answer, and there is none. It found no fault when it was given the
    /// answer itself as the expected one. So the answer is valid, but it may not be the best.
    Plausible,
}

wire!(enum Ruling { 0 => Right, 1 => Wrong(cause), 2 => Unwritten, 3 => Misfit(cause), 4 => Plausible });

/// Reads a question, given the names of the problem's parameters, and calls the user's `check`.
type ReadAndCheck = dyn Fn(&Question, &[&str]) -> Result<Result<(), String>, Fault>;

/// The user's `check`, with its types erased.
pub struct CheckFunction {
    read_and_check: Box<ReadAndCheck>,
    /// Whether `check` has the parameter `expected`.
    pub(crate) needs_expected: bool,
}

/// The `check` of a function or a class. The compiler infers `Signature`.
#[diagnostic::on_unimplemented(
    message = "`check` must take `(input, expected, got)` or `(input, got)`, and return `Result<(), String>`"
)]
pub trait CheckOfValues<Signature> {
    fn erased(self) -> CheckFunction;
}

impl<F, I: Arguments, A: Data> CheckOfValues<fn(I, A, A)> for F
where
    F: Fn(I, A, A) -> Result<(), String> + 'static,
{
    fn erased(self) -> CheckFunction {
        let read_and_check: Box<ReadAndCheck> = Box::new(move |question, names| {
            let input = I::read_all(&question.input, names)?;
            Ok(self(input, read_answer(question.expected_or_got())?, read_answer(&question.got)?))
        });
        CheckFunction { read_and_check, needs_expected: true }
    }
}

impl<F, I: Arguments, A: Data> CheckOfValues<fn(I, A)> for F
where
    F: Fn(I, A) -> Result<(), String> + 'static,
{
    fn erased(self) -> CheckFunction {
        let read_and_check: Box<ReadAndCheck> = Box::new(move |question, names| {
            Ok(self(I::read_all(&question.input, names)?, read_answer(&question.got)?))
        });
        CheckFunction { read_and_check, needs_expected: false }
    }
}

fn read_answer<A: Data>(text: &str) -> Result<A, Fault> {
    A::read_all(text, &["expected"])
}

/// The `check` of a stdin program, which gets whole texts. The compiler infers how many.
#[diagnostic::on_unimplemented(
    message = "`check` must take `(input, expected, got)` or `(input, got)`, each a `&str`, and return `Result<(), String>`"
)]
pub trait CheckOfTexts<const PARAMETERS: usize> {
    fn erased(self) -> CheckFunction;
}

impl<F: Fn(&str, &str, &str) -> Result<(), String> + 'static> CheckOfTexts<3> for F {
    fn erased(self) -> CheckFunction {
        let read_and_check: Box<ReadAndCheck> = Box::new(move |question, _| {
            Ok(self(&question.input, question.expected_or_got(), &question.got))
        });
        CheckFunction { read_and_check, needs_expected: true }
    }
}

impl<F: Fn(&str, &str) -> Result<(), String> + 'static> CheckOfTexts<2> for F {
    fn erased(self) -> CheckFunction {
        let read_and_check: Box<ReadAndCheck> =
            Box::new(move |question, _| Ok(self(&question.input, &question.got)));
        CheckFunction { read_and_check, needs_expected: false }
    }
}

impl CheckFunction {
    /// `check` takes the input, the expected answer if it needs that, and the solution's answer.
    pub fn new<Signature>(check: impl CheckOfValues<Signature>) -> Self {
        check.erased()
    }

    /// For a stdin program, whose input and outputs are whole texts.
    pub fn of_texts<const PARAMETERS: usize>(check: impl CheckOfTexts<PARAMETERS>) -> Self {
        check.erased()
    }

    /// Panics if the checker does, except at a `todo!()`.
    pub(crate) fn rule(&self, question: &Question, names: &[&str]) -> Ruling {
        match panic::catch_unwind(AssertUnwindSafe(|| (self.read_and_check)(question, names))) {
            Ok(Ok(Ok(()))) if self.needs_expected && question.expected.is_none() => {
                Ruling::Plausible
            }
            Ok(Ok(Ok(()))) => Ruling::Right,
            Ok(Ok(Err(cause))) => Ruling::Wrong(cause),
            Ok(Err(fault)) => Ruling::Misfit(fault.cause),
            Err(panic) if panic.downcast_ref() == Some(&"not yet implemented") => Ruling::Unwritten,
            Err(panic) => panic::resume_unwind(panic),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{CheckFunction, Ruling};
    use crate::settings::Settings;
    use crate::verdict::{self, AnswerForm, Decision, Question};
    use rstest::rstest;
    use std::convert::Infallible;

    fn divides(n: i32, got: i32) -> Result<(), String> {
        if n % got == 0 { Ok(()) } else { Err(format!("{got} is no divisor")) }
    }

    fn is_as_great(n: i32, expected: i32, got: i32) -> Result<(), String> {
        if got < expected { Err("too small".to_owned()) } else { divides(n, got) }
    }

    fn is_part(input: &str, got: &str) -> Result<(), String> {
        if input.contains(got) { Ok(()) } else { Err("no part".to_owned()) }
    }

    fn is_as_long(input: &str, expected: &str, got: &str) -> Result<(), String> {
        if got.len() < expected.len() { Err("too short".to_owned()) } else { is_part(input, got) }
    }

    fn unwritten(_: i32, _: i32) -> Result<(), String> {
        todo!()
    }

    fn refused(cause: &str) -> Decision {
        Decision::Refused(cause.to_owned())
    }

    fn expected_refused(cause: &str) -> Decision {
        Decision::ExpectedRefused(cause.to_owned())
    }

    #[rstest]
    #[case(CheckFunction::new(divides), None, "3", Decision::Right)]
    #[case(CheckFunction::new(divides), Some("6"), "3", Decision::Right)]
    #[case(CheckFunction::new(divides), None, "5", refused("5 is no divisor"))]
    #[case(CheckFunction::new(divides), Some("5"), "5", expected_refused("5 is no divisor"))]
    #[case(CheckFunction::new(divides), Some("7"), "5", expected_refused("7 is no divisor"))]
    #[case(CheckFunction::new(is_as_great), None, "3", Decision::Unchecked)]
    #[case(CheckFunction::new(is_as_great), None, "5", refused("5 is no divisor"))]
    #[case(CheckFunction::new(is_as_great), Some("6"), "3", refused("too small"))]
    #[case(CheckFunction::of_texts(is_part), None, "2", Decision::Right)]
    #[case(CheckFunction::of_texts(is_part), None, "3", refused("no part"))]
    #[case(CheckFunction::of_texts(is_as_long), None, "2", Decision::Unchecked)]
    #[case(CheckFunction::of_texts(is_as_long), Some("12"), "2", refused("too short"))]
    #[case(CheckFunction::new(unwritten), None, "5", Decision::Unchecked)]
    #[case(CheckFunction::new(unwritten), Some("5"), "5", Decision::Right)]
    fn decides_on_an_answer_to_twelve(
        #[case] checker: CheckFunction,
        #[case] expected: Option<&str>,
        #[case] got: &str,
        #[case] decision: Decision,
    ) {
        let question = Question {
            input: "12".to_owned(),
            expected: expected.map(str::to_owned),
            got: got.to_owned(),
            form: AnswerForm::Tokens,
        };
        let ask = |questions: &[Question]| -> Result<Vec<Ruling>, Infallible> {
            Ok(questions.iter().map(|question| checker.rule(question, &[])).collect())
        };
        let comparison = Settings::default().comparison;
        assert_eq!(verdict::decide(&[question], comparison, Some(&ask)), Ok(vec![decision]));
    }
}
