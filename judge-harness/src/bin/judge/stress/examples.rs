//! Tries a reference on the examples, before its answers are trusted.

use super::reference::{Reference, is_too_slow};
use crate::base::error::Error;
use crate::build::Mode;
use crate::judging::{Outcome, is_overflow};
use judge_harness::cases::Case;
use judge_harness::child::solution::{Attempt, NoAnswer, SolveRequest};
use judge_harness::verdict::{Question, Verdict};
use std::slice;
use std::time::Duration;

/// The reference need not finish every example. One that takes longer than this is skipped.
const EXAMPLE_TIMEOUT: Duration = Duration::from_millis(300);

/// How a reference did on the examples, if it got none of them wrong.
#[derive(Default)]
struct ExampleTrial {
    counts: ExampleCounts,
    /// The error for the first example on which it crashed.
    crash: Option<Error>,
}

#[derive(Default)]
pub struct ExampleCounts {
    pub passed: usize,
    pub too_slow: usize,
}

impl Reference<'_> {
    /// Fails if it gives a wrong answer to an example among `cases`. A brute force may be too slow for
    /// an example, or crash on it. But code from elsewhere that only crashes is the wrong code.
    pub fn check_on_examples(&self, cases: &[Case]) -> Result<(), Error> {
        match self.try_examples(cases, EXAMPLE_TIMEOUT)? {
            ExampleTrial { counts, crash: Some(error) } if counts.passed == 0 && !self.is_rust => {
                Err(error)
            }
            _ => Ok(()),
        }
    }

    /// For a reference that is about to be saved. It must not crash on any example, and must finish
    /// one. Returns how many it passed, and how many it was too slow for.
    pub fn require_examples(&self, cases: &[Case]) -> Result<ExampleCounts, Error> {
        let timeout = self.judge.settings.time_limit;
        let ExampleTrial { counts, crash } = self.try_examples(cases, timeout)?;
        if counts.passed == 0 && counts.too_slow > 0 {
            let cause = format!("each had {} ms", timeout.as_millis());
            return Err(broken(&self.label, "finishes no example", &cause));
        }
        crash.map_or(Ok(counts), Err)
    }

    /// Fails at the first wrong answer to an example among `cases`.
    fn try_examples(&self, cases: &[Case], timeout: Duration) -> Result<ExampleTrial, Error> {
        let mut trial = ExampleTrial::default();
        for case in cases.iter().filter(|case| case.is_example()) {
            let Ok(request) = SolveRequest::read(case) else { continue };
            let run = |mode| -> Result<Outcome<Attempt>, Error> {
                let turn = self.judge.run_requests(0, mode, timeout, slice::from_ref(&request));
                Ok(turn?.outcomes.remove(0))
            };
            let mut outcome = run(Mode::Checked)?;
            if matches!(&outcome, Outcome::Panicked(panic) if is_overflow(&panic.message)) {
                outcome = run(Mode::Wrapping)?;
            }
            if is_too_slow(&outcome) {
                trial.counts.too_slow += 1;
                continue;
            }
            match outcome.into_result(self.judge.executable()) {
                Ok(Ok(answer)) => {
                    if request.expected.is_some() {
                        self.require_right(&case.name, &answer.question(request.input))?;
                    }
                    trial.counts.passed += 1;
                }
                Ok(Err(NoAnswer::BadInput(_) | NoAnswer::BadExpected(_))) => {}
                Ok(Err(NoAnswer::BrokeRule(cause))) | Err(cause) => {
                    let what = format!("fails on {}", case.name);
                    trial.crash.get_or_insert(broken(&self.label, &what, &cause));
                }
            }
        }
        Ok(trial)
    }

    fn require_right(&self, case: &str, question: &Question) -> Result<(), Error> {
        let result = self.judge.checker.judge(0, case, question)?;
        if result.verdict == Verdict::Bad {
            return Err(Error::Invalid(format!("{case}: {}", result.message)));
        }
        if result.verdict == Verdict::WrongAnswer && !result.may_be_right {
            return Err(broken(&self.label, &format!("gets {case} wrong"), &result.message));
        }
        Ok(())
    }
}

fn broken(label: &str, what: &str, cause: &str) -> Error {
    Error::Invalid(format!("the reference {label} {what}, so mend it first\n{cause}"))
}
