//! How a case reaches a solution, and how the answer comes back.

use super::batch::{Batch, Outcome, TURN, Turn};
use super::crash::Crash;
use super::failure::Failure;
use super::python;
use super::run::Run;
use crate::base::error::Error;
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
}

impl Protocol {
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
            Self::Stdin => Some(Ok(take_output(run, expected))),
        }
    }

    /// An answer as a report shows it.
    pub(super) fn show(self, answer: &str) -> String {
        match self {
            Self::Call => Value::shown(answer),
            Self::Stdin => answer.to_owned(),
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
            Self::Stdin => run_one_process_each(batch, requests),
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

fn run_one_process_each(
    batch: &Batch<'_>,
    requests: &[SolveRequest],
) -> Result<Turn<Attempt>, Error> {
    let start = Instant::now();
    let mut outcomes = Vec::new();
    loop {
        let SolveRequest { input, expected } = &requests[outcomes.len()];
        let mut run = batch.run_process(input.as_bytes(), None, batch.timeout)?;
        let outcome = match (run.failure(usize::MAX), run.crash.take()) {
            (Some(Failure { verdict: Verdict::TimeLimit, .. }), _) => Outcome::TimedOut,
            (_, Some(Crash::Panic { place, message, .. })) => {
                Outcome::Panicked(Panic { place, message })
            }
            (Some(failure), _) => Outcome::Died(failure),
            (None, _) => {
                let time = run.usage.cpu.saturating_sub(batch.start_up()?);
                Outcome::Done(Ok(Answer { time, ..take_output(&mut run, expected.as_deref()) }))
            }
        };
        let ends_the_turn = matches!(outcome, Outcome::TimedOut | Outcome::Died(_));
        outcomes.push(outcome);
        if ends_the_turn || outcomes.len() == requests.len() || start.elapsed() > TURN {
            return Ok(Turn { outcomes, usage: run.usage });
        }
    }
}
