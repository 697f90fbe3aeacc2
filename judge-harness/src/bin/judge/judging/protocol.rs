//! How a case reaches a solution, and how the answer comes back.

use super::batch::{Batch, Outcome, TURN, Turn};
use super::crash::Crash;
use super::failure::Failure;
use super::python;
use super::run::Run;
use crate::base::error::Error;
use crate::os::Usage;
use crate::problem::{Binding, ProblemKind};
use judge_harness::child::batch::Panic;
use judge_harness::child::solution::{Answer, Attempt, SolveRequest};
use judge_harness::notation::{Layout, Value};
use judge_harness::verdict::{AnswerForm, Verdict};
use judge_harness::wire;
use std::mem;
use std::time::Instant;

#[derive(Clone, Copy, PartialEq)]
pub enum Protocol {
    /// The library reads typed arguments, calls the solution, and writes the answer to a report file.
    Call,
    /// The solution is a whole program, which reads stdin and prints its answer.
    Stdin,
    /// The solution is a whole program, which talks to an interactor. Only that sees the case.
    Dialogue,
}

impl Protocol {
    /// How the solution would be called if the problem had no interactor.
    pub fn of(binding: &Binding) -> Self {
        match binding.kind {
            ProblemKind::Function | ProblemKind::Class => Self::Call,
            ProblemKind::Stdin => Self::Stdin,
        }
    }

    /// Takes the solution's attempt out of a run on one case. Returns `None` if it reported nothing.
    pub(super) fn take_attempt(self, run: &mut Run, expected: Option<&str>) -> Option<Attempt> {
        match self {
            Self::Call => wire::decode(&mem::take(&mut run.report)),
            Self::Stdin | Self::Dialogue => Some(Ok(take_output(run, expected))),
        }
    }

    /// An answer as a report shows it.
    pub(super) fn show(self, answer: &str) -> String {
        match self {
            Self::Call => Value::shown(answer),
            Self::Stdin | Self::Dialogue => answer.to_owned(),
        }
    }

    /// Runs a solution on the first of `requests`, and on as many more as fit in one turn.
    pub(super) fn run_turn(
        self,
        batch: &Batch<'_>,
        layout: &Layout,
        requests: &[SolveRequest],
    ) -> Result<Turn<Attempt>, Error> {
        match self {
            Self::Call if batch.executable.takes_json() => {
                python::run_turn(batch, layout, requests)
            }
            Self::Call => batch.run_turn(requests),
            Self::Stdin | Self::Dialogue => {
                one_process_each(requests, |request| run_on_stdin(batch, request))
            }
        }
    }

    /// The outcome of a whole program that has failed.
    pub(super) fn outcome_of(failure: Failure, crash: Option<Crash>) -> Outcome<Attempt> {
        match crash {
            _ if failure.verdict == Verdict::TimeLimit => Outcome::TimedOut,
            Some(Crash::Panic { place, message, .. }) => {
                Outcome::Panicked(Panic { place, message })
            }
            _ => Outcome::Died(failure),
        }
    }
}

fn take_output(run: &mut Run, expected: Option<&str>) -> Answer {
    let got = mem::take(&mut run.stdout);
    Answer {
        differing_expected: expected.filter(|&expected| expected != got).map(str::to_owned),
        got,
        form: AnswerForm::Tokens,
        time: run.usage.cpu,
    }
}

fn run_on_stdin(
    batch: &Batch<'_>,
    request: &SolveRequest,
) -> Result<(Outcome<Attempt>, Usage), Error> {
    let mut run = batch.run_process(request.input.as_bytes(), None, batch.timeout)?;
    let outcome = match (run.failure(usize::MAX), run.crash.take()) {
        (Some(failure), crash) => Protocol::outcome_of(failure, crash),
        // An overflow that the solution caught.
        (None, Some(Crash::Panic { place, message, .. })) => {
            Outcome::Panicked(Panic { place, message })
        }
        (None, _) => {
            let time = run.usage.cpu.saturating_sub(batch.start_up()?);
            Outcome::Done(Ok(Answer { time, ..take_output(&mut run, request.expected.as_deref()) }))
        }
    };
    Ok((outcome, run.usage))
}

/// Makes a turn of calls to `run`, which starts a process for one request.
pub(super) fn one_process_each(
    requests: &[SolveRequest],
    run: impl Fn(&SolveRequest) -> Result<(Outcome<Attempt>, Usage), Error>,
) -> Result<Turn<Attempt>, Error> {
    let start = Instant::now();
    let mut outcomes = Vec::new();
    loop {
        let (outcome, usage) = run(&requests[outcomes.len()])?;
        let ends_the_turn = matches!(outcome, Outcome::TimedOut | Outcome::Died(_));
        outcomes.push(outcome);
        if ends_the_turn || outcomes.len() == requests.len() || start.elapsed() > TURN {
            return Ok(Turn { outcomes, usage });
        }
    }
}
