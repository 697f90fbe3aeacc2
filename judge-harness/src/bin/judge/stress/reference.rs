//! The second solution, whose answers are the expected ones.

use super::throttle::Throttle;
use crate::base::error::Error;
use crate::build::{Compiler, Mode, Solution};
use crate::judging::{Judge, Outcome};
use crate::problem::LoadedProblem;
use judge_harness::child::solution::{Attempt, NoAnswer};
use judge_harness::verdict::Verdict;
use std::time::Duration;

/// A reference that must be asked gets this much more time for each of an input's first two megabytes.
const TIME_PER_MEGABYTE: Duration = Duration::from_millis(400);

pub struct Reference<'a> {
    /// The name of its file in messages.
    pub label: String,
    pub(super) judge: Judge<'a>,
    pub(super) is_rust: bool,
    throttle: Throttle,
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
        let judge = Judge::of_reference(compiler, loaded, solution)?;
        let is_rust = !matches!(solution, Solution::Foreign { .. });
        Ok(Self { label, judge, is_rust, throttle: Throttle::new() })
    }

    /// The time that each of its processes takes before it gets to an input.
    pub(super) fn start_up(&self) -> Duration {
        self.judge
            .executable()
            .build(Mode::Checked)
            .map_or(Duration::ZERO, |launch| launch.start_up)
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
        let longest = asked_inputs.iter().map(|input| input.len()).max().unwrap_or_default();
        let timeout = match consult {
            Consult::Always => timeout + TIME_PER_MEGABYTE.mul_f64((longest as f64 / 1e6).min(2.0)),
            Consult::IfQuick => timeout,
        };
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
pub(super) fn is_too_slow(outcome: &Outcome<Attempt>) -> bool {
    match outcome {
        Outcome::TimedOut => true,
        Outcome::Died(failure) => failure.verdict == Verdict::TimeLimit,
        Outcome::Done(_) | Outcome::Panicked(_) => false,
    }
}
