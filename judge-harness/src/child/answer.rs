//! The `main` of a problem with a LeetCode signature: answers the input on stdin.

use super::batch::{self, Reply};
use super::{decode_fault, encode_fault, serve};
use crate::notation::{Arguments, Value, read_answer, written};
use crate::solver::CallResult;
use crate::{Fault, Solver, text};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// What became of one case.
#[derive(Debug, PartialEq)]
pub enum Report {
    BadInput(Fault),
    BadExpected(Fault),
    /// The solution broke a rule, such as a limit on calls.
    Refused(String),
    /// `expected` is given, in the answer's spelling, only where it is not the same text.
    Answer {
        got: String,
        expected: Option<String>,
    },
}

impl Report {
    /// Reads the case by the solution's types and, if it is sound, calls the solution.
    pub(super) fn of(
        solver: &Solver,
        input: Result<String, Fault>,
        expected: Option<&Path>,
    ) -> Self {
        let ready = match input.and_then(|input| solver.read(input)) {
            Ok(ready) => ready,
            Err(fault) => return Self::BadInput(fault),
        };
        let read = |path| text::read(path).and_then(|text| read_answer(&text, &ready.answer));
        let expected = match expected.map(read).transpose() {
            Ok(expected) => expected,
            Err(fault) => return Self::BadExpected(fault),
        };
        ready.run().map_or_else(Self::Refused, |CallResult { answer: got, .. }| {
            let differs =
                |expected: &String| *expected != got && !solver.driver.allows(expected, &got);
            Self::Answer { expected: expected.filter(differs), got }
        })
    }

    fn encode(&self) -> String {
        match self {
            Self::BadInput(fault) => format!("bad-input\n{}\n\n", encode_fault(fault)),
            Self::BadExpected(fault) => format!("bad-expected\n{}\n\n", encode_fault(fault)),
            Self::Refused(cause) => format!("refused\n{}\n\n", written(cause)),
            Self::Answer { got, expected } => {
                format!("answer\n{got}\n{}\n", expected.as_deref().unwrap_or_default())
            }
        }
    }

    /// Gives nothing for a report that is missing or cut short.
    pub fn decode(report: &str) -> Option<Self> {
        match report.split('\n').collect::<Vec<_>>()[..] {
            ["bad-input", fault, "", ""] => decode_fault(fault).map(Self::BadInput),
            ["bad-expected", fault, "", ""] => decode_fault(fault).map(Self::BadExpected),
            ["refused", cause, "", ""] => String::read_all(cause, &[]).ok().map(Self::Refused),
            ["answer", got, expected, ""] => {
                let expected = (!expected.is_empty()).then(|| expected.to_owned());
                Some(Self::Answer { got: got.to_owned(), expected })
            }
            _ => None,
        }
    }
}

/// Under `judge`, the one optional argument is the file of the expected answer. Run by hand, the
/// program prints its answer.
pub fn main(solver: &Solver) -> ExitCode {
    batch::serve_if_asked(&|input| match solver.read(input.to_owned()) {
        Ok(ready) => ready.run().map_or_else(Reply::Refused, |it| Reply::Done(it.answer, it.time)),
        Err(fault) => Reply::Unreadable(fault.cause),
    });
    let input = || text::read_stream(io::stdin()).and_then(text::decode);
    if std::env::args_os().len() > 1 {
        return serve(|arguments| {
            let report = Report::of(solver, input(), arguments.first().map(Path::new));
            report.encode()
        });
    }
    let (failure, status) = match Report::of(solver, input(), None) {
        Report::Answer { got, .. } => {
            let _ = writeln!(io::stdout(), "{}", Value::shown(&got));
            return ExitCode::SUCCESS;
        }
        Report::Refused(cause) => (cause, 1),
        Report::BadInput(fault) | Report::BadExpected(fault) => (fault.in_file("stdin"), 2),
    };
    eprintln!("error: {failure}");
    ExitCode::from(status)
}
