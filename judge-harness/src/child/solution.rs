//! The `main` of a solution that has a LeetCode signature.

use super::{batch, report_once};
use crate::cases::Case;
use crate::notation::{Value, read_answer};
use crate::verdict::{AnswerForm, Question};
use crate::{Fault, Solver, text, wire};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

/// One request of a batch: the texts of a case.
#[derive(Clone)]
pub struct SolveRequest {
    pub input: String,
    pub expected: Option<String>,
}

wire!(struct SolveRequest { input, expected });

impl SolveRequest {
    pub fn read(case: &Case) -> Result<Self, Fault> {
        let expected = case.expected.as_deref().map(text::read).transpose()?;
        Ok(Self { input: text::read(&case.input)?, expected })
    }
}

/// What a solution answered.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub got: String,
    /// The expected answer, written as the solution's type writes it: `1.0` for `1`, if it is a float.
    /// It is `None` if there is none, or if it is the same as `got`.
    pub differing_expected: Option<String>,
    pub form: AnswerForm,
    /// The time of the call alone.
    pub time: Duration,
}

wire!(struct Answer { got, differing_expected, form, time });

impl Answer {
    /// The question whether this is a right answer to a case that has an expected answer.
    pub fn question(&self, input: String) -> Question {
        let expected = self.differing_expected.as_ref().unwrap_or(&self.got).clone();
        self.question_given(input, Some(expected))
    }

    /// The question whether this is a right answer, given another right answer or none.
    pub fn question_given(&self, input: String, expected: Option<String>) -> Question {
        Question { input, expected, got: self.got.clone(), form: self.form }
    }
}

/// Why a solution gave no answer, although it did not crash.
#[derive(Clone, Debug, PartialEq)]
pub enum NoAnswer {
    /// The input does not fit the solution's parameters.
    BadInput(Fault),
    /// The expected answer does not fit the solution's return type.
    BadExpected(Fault),
    /// The solution broke a rule, such as a limit on calls to a hidden API.
    BrokeRule(String),
}

wire!(enum NoAnswer { 0 => BadInput(fault), 1 => BadExpected(fault), 2 => BrokeRule(cause) });

/// What a solution reports on one case.
pub type Attempt = Result<Answer, NoAnswer>;

/// Reads the case by the solution's types, and then calls the solution.
pub(crate) fn attempt(solver: &Solver, request: SolveRequest) -> Attempt {
    let call = solver.read(request.input).map_err(NoAnswer::BadInput)?;
    let expected = match request.expected {
        Some(text) => Some(read_answer(&text, &call.answer).map_err(NoAnswer::BadExpected)?),
        None => None,
    };
    let form = AnswerForm::of(&call.answer);
    let returned = call.run().map_err(NoAnswer::BrokeRule)?;
    let got = returned.answer;
    let differs = |expected: &String| *expected != got && !solver.driver.allows(expected, &got);
    Ok(Answer { differing_expected: expected.filter(differs), got, form, time: returned.time })
}

/// Like [`attempt`], with the expected answer in a file.
pub(crate) fn attempt_case(
    solver: &Solver,
    input: Result<String, Fault>,
    expected_file: Option<&Path>,
) -> Attempt {
    let input = input.map_err(NoAnswer::BadInput)?;
    let expected = expected_file.map(text::read).transpose().map_err(NoAnswer::BadExpected)?;
    attempt(solver, SolveRequest { input, expected })
}

/// Runs in one of three ways:
/// - on a batch of [`SolveRequest`]s;
/// - for the judge, on the input on stdin, with the file of the expected answer as an argument;
/// - by hand, with no argument. Then it prints the answer to the input on stdin.
pub fn main(solver: &Solver) -> ExitCode {
    batch::serve_if_asked(&|request| attempt(solver, request));
    let read_input = || text::read_stream(io::stdin()).and_then(text::decode);
    if std::env::args_os().len() > 1 {
        return report_once(|arguments| {
            attempt_case(solver, read_input(), arguments.first().map(Path::new))
        });
    }
    match attempt_case(solver, read_input(), None) {
        Ok(answer) => {
            let _ = writeln!(io::stdout(), "{}", Value::shown(&answer.got));
            ExitCode::SUCCESS
        }
        Err(NoAnswer::BrokeRule(cause)) => {
            eprintln!("error: {cause}");
            ExitCode::FAILURE
        }
        Err(NoAnswer::BadInput(fault) | NoAnswer::BadExpected(fault)) => {
            eprintln!("error: {}", fault.in_file("stdin"));
            ExitCode::from(2)
        }
    }
}
