//! The second solution, whose answers are the expected ones.

use super::throttle::Throttle;
use crate::base::error::Error;
use crate::build::{Compiler, Mode, Solution};
use crate::judging::{Judge, Outcome};
use crate::problem::LoadedProblem;
use judge_harness::cases::Case;
use judge_harness::child::solution::{Attempt, NoAnswer};
use judge_harness::text;
use judge_harness::verdict::Verdict;
use std::slice;
use std::time::Duration;

/// The reference need not finish every example. One that takes longer than this is skipped.
const EXAMPLE_TIMEOUT: Duration = Duration::from_millis(300);

pub struct Reference<'a> {
    /// The name of its file in messages.
    pub label: String,
    judge: Judge<'a>,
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
        let judge = solution
            .program(loaded)
            .and_then(|program| Judge::new(compiler, loaded, program))
            .map_err(|error| broken(&label, "does not compile", error.message()))?;
        Ok(Self { label, judge, throttle: Throttle::new() })
    }

    /// Fails if it gives a wrong answer to an example among `cases`.
    pub fn check_on_examples(&self, cases: &[Case]) -> Result<(), Error> {
        for case in cases.iter().filter(|case| case.is_example()) {
            let Ok(input) = text::read(&case.input) else { continue };
            let turn = self.judge.run_turn(0, Mode::Checked, EXAMPLE_TIMEOUT, &[&input])?;
            if !matches!(turn.outcomes[..], [Outcome::Done(Ok(_))]) {
                continue;
            }
            for result in self.judge.judge_cases(slice::from_ref(case))? {
                if result.verdict == Verdict::WrongAnswer && !result.may_be_right {
                    let what = format!("gets {} wrong", case.name);
                    return Err(broken(&self.label, &what, &result.message));
                }
            }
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
            Outcome::TimedOut => return Opinion::None,
            Outcome::Panicked(panic) if panic.message.starts_with("assertion ") => {
                Opinion::RuledOut
            }
            Outcome::Panicked(_) => Opinion::Panicked,
            Outcome::Done(_) | Outcome::Died(_) => Opinion::Failed,
        };
        match outcome.into_result(self.judge.executable()) {
            Ok(Ok(answer)) => Opinion::Answer(answer.got),
            Ok(Err(NoAnswer::BadInput(_) | NoAnswer::BadExpected(_))) => Opinion::None,
            Ok(Err(NoAnswer::BrokeRule(cause))) | Err(cause) => with_cause(cause),
        }
    }
}

fn broken(label: &str, what: &str, cause: &str) -> Error {
    Error::Invalid(format!("the reference {label} {what}, so mend it first\n{cause}"))
}
