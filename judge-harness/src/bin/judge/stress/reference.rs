//! The second solution, whose answers are the expected ones.

use super::throttle::Throttle;
use crate::base::error::Error;
use crate::build::{Compiler, Mode, Solution};
use crate::judging::{Judge, Outcome, is_overflow};
use crate::problem::LoadedProblem;
use judge_harness::cases::Case;
use judge_harness::child::solution::{Attempt, NoAnswer, SolveRequest};
use judge_harness::verdict::{Question, Verdict};
use std::slice;
use std::time::Duration;

/// The reference need not finish every example. One that takes longer than this is skipped.
const EXAMPLE_TIMEOUT: Duration = Duration::from_millis(300);

pub struct Reference<'a> {
    /// The name of its file in messages.
    pub label: String,
    judge: Judge<'a>,
    is_rust: bool,
    throttle: Throttle,
}

/// How a reference did on the examples, if it got none of them wrong.
#[derive(Default)]
pub struct ExampleTrial {
    pub passed: usize,
    pub too_slow: usize,
    /// The error for the first example on which it crashed.
    pub crash: Option<Error>,
}

/// Which inputs the reference is given.
#[derive(Clone, Copy, PartialEq)]
pub enum Consult {
    Always,
    /// Not those that it is likely to be slow on.
    IfQuick,
}

/// What the reference made of one input.
#[derive(Clone)]
pub enum Opinion {
    Answer(String),
    /// It failed an `assert!`, which says that the input is illegal. The text is the cause.
    RuledOut(String),
    Panicked(String),
    /// It crashed without a panic, or broke a rule.
    Failed(String),
    /// It was not asked, was too slow, or could not read the input.
    None,
}

impl<'a> Reference<'a> {
    pub fn build(
        compiler: &'a Compiler<'a>,
        loaded: &LoadedProblem<'_>,
        solution: &Solution,
    ) -> Result<Self, Error> {
        let label = solution.file(loaded).label.clone();
        let judge =
            solution.program(loaded).and_then(|program| Judge::new(compiler, loaded, program));
        let is_rust = !matches!(solution, Solution::Foreign { .. });
        let judge = judge.map_err(|error| match error {
            // It says in one line what to install.
            Error::Invalid(_) if !is_rust => error,
            _ => broken(&label, "does not compile", error.message()),
        })?;
        Ok(Self { label, judge, is_rust, throttle: Throttle::new() })
    }

    /// Fails if it gives a wrong answer to an example among `cases`. A brute force may be too slow for
    /// an example, or crash on it. But code from elsewhere that only crashes is the wrong code.
    pub fn check_on_examples(&self, cases: &[Case]) -> Result<(), Error> {
        match self.try_examples(cases, EXAMPLE_TIMEOUT)? {
            ExampleTrial { passed: 0, crash: Some(error), .. } if !self.is_rust => Err(error),
            _ => Ok(()),
        }
    }

    /// Fails at the first wrong answer to an example among `cases`.
    pub fn try_examples(&self, cases: &[Case], timeout: Duration) -> Result<ExampleTrial, Error> {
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
                trial.too_slow += 1;
                continue;
            }
            match outcome.into_result(self.judge.executable()) {
                Ok(Ok(answer)) => {
                    if request.expected.is_some() {
                        self.require_right(&case.name, &answer.question(request.input))?;
                    }
                    trial.passed += 1;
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
        if result.verdict == Verdict::WrongAnswer && !result.may_be_right {
            return Err(broken(&self.label, &format!("gets {case} wrong"), &result.message));
        }
        Ok(())
    }

    /// Its opinions on the first of `inputs`, as far as it gets in one turn. There is at least one.
    pub(super) fn opinions(
        &self,
        slot: usize,
        inputs: &[&str],
        timeout: Duration,
        consult: Consult,
    ) -> Result<Vec<Opinion>, Error> {
        let mut opinions = vec![Opinion::None; inputs.len()];
        let is_quick = self.throttle.filter();
        let is_asked = |&position: &usize| consult == Consult::Always || is_quick(inputs[position]);
        let asked: Vec<usize> = (0..inputs.len()).filter(is_asked).collect();
        if asked.is_empty() {
            return Ok(opinions);
        }
        let asked_inputs: Vec<&str> = asked.iter().map(|&position| inputs[position]).collect();
        let outcomes = self.judge.run_turn(slot, Mode::Checked, timeout, &asked_inputs)?.outcomes;
        if let Some(&first_unanswered) = asked.get(outcomes.len()) {
            opinions.truncate(first_unanswered);
        }
        for (position, outcome) in asked.into_iter().zip(outcomes) {
            match &outcome {
                Outcome::Done(Ok(answer)) => self.throttle.note(inputs[position], answer.time),
                Outcome::TimedOut | Outcome::Died(_) => {
                    self.throttle.note(inputs[position], timeout)
                }
                Outcome::Done(Err(_)) | Outcome::Panicked(_) => {}
            }
            opinions[position] = self.opinion(outcome);
        }
        Ok(opinions)
    }

    fn opinion(&self, outcome: Outcome<Attempt>) -> Opinion {
        let with_cause = match &outcome {
            _ if is_too_slow(&outcome) => return Opinion::None,
            Outcome::Panicked(panic) if panic.message.starts_with("assertion ") => {
                Opinion::RuledOut
            }
            Outcome::Panicked(_) => Opinion::Panicked,
            _ => Opinion::Failed,
        };
        match outcome.into_result(self.judge.executable()) {
            Ok(Ok(answer)) => Opinion::Answer(answer.got),
            Ok(Err(NoAnswer::BadInput(_) | NoAnswer::BadExpected(_))) => Opinion::None,
            Ok(Err(NoAnswer::BrokeRule(cause))) | Err(cause) => with_cause(cause),
        }
    }
}

/// Python cannot stop in the middle of one operation, such as a huge power. Its process is killed.
fn is_too_slow(outcome: &Outcome<Attempt>) -> bool {
    match outcome {
        Outcome::TimedOut => true,
        Outcome::Died(failure) => failure.verdict == Verdict::TimeLimit,
        Outcome::Done(_) | Outcome::Panicked(_) => false,
    }
}

fn broken(label: &str, what: &str, cause: &str) -> Error {
    Error::Invalid(format!("the reference {label} {what}, so mend it first\n{cause}"))
}
