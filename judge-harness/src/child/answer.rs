//! The `main` of a problem with a LeetCode signature: answers the input on stdin.

use super::{decode_fault, encode_fault, serve};
use crate::function::Solver;
use crate::notation::Value;
use crate::{Fault, text};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// What became of one case.
#[derive(Debug, PartialEq)]
pub enum Report {
    BadInput(Fault),
    BadExpected(Fault),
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
        let read = |path| text::read(path).and_then(|text| (solver.read_answer)(&text));
        let expected = match expected.map(read).transpose() {
            Ok(expected) => expected,
            Err(fault) => return Self::BadExpected(fault),
        };
        match input.and_then(&solver.solve) {
            Err(fault) => Self::BadInput(fault),
            Ok(outcome) => {
                let expected = expected.filter(|expected| *expected != outcome.answer);
                Self::Answer { got: outcome.answer, expected }
            }
        }
    }

    fn encode(&self) -> String {
        match self {
            Self::BadInput(fault) => format!("bad-input\n{}\n\n", encode_fault(fault)),
            Self::BadExpected(fault) => format!("bad-expected\n{}\n\n", encode_fault(fault)),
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
    let input = || text::read_stream(io::stdin()).and_then(text::decode);
    if std::env::args_os().len() > 1 {
        return serve(|arguments| {
            let report = Report::of(solver, input(), arguments.first().map(Path::new));
            report.encode()
        });
    }
    match input().and_then(&solver.solve) {
        Ok(outcome) => {
            let _ = writeln!(io::stdout(), "{}", Value::shown(&outcome.answer));
            ExitCode::SUCCESS
        }
        Err(fault) => {
            eprintln!("error: {}", fault.in_file("stdin"));
            ExitCode::from(2)
        }
    }
}
