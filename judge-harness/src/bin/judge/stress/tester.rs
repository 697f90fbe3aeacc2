//! Runs the solution and the reference on a batch of inputs, and names the inputs that seem to fail.

use super::reference::{Consult, Opinion, Reference};
use super::symptom::{Suspect, Symptom};
use super::tally::Tally;
use super::throttle::Throttle;
use crate::base::error::Error;
use crate::build::Mode;
use crate::judging::{Judge, Outcome, is_overflow};
use crate::os::Usage;
use judge_harness::child::solution::{Attempt, NoAnswer};
use judge_harness::lock::locked;
use judge_harness::verdict::{Decision, Question};
use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

/// How long the solution may take on a small input, and the reference on any input.
pub const PATIENCE: Duration = Duration::from_millis(100);

pub struct BatchTester<'a> {
    pub solution: &'a Judge<'a>,
    pub reference: Option<&'a Reference<'a>>,
    /// Holds back the inputs that the solution is slow on.
    pub throttle: Throttle,
    /// Whether an input may be illegal. If so, one on which the reference panics is taken to be.
    has_doubts: bool,
    /// The places where the solution has panicked on an illegal input.
    excused_places: Mutex<HashSet<String>>,
}

pub struct TestedBatch {
    /// How many of the inputs were dealt with. That is at least one.
    pub done: usize,
    pub suspects: Vec<Suspect>,
    pub tally: Tally,
    /// What the solution's process used.
    pub usage: Usage,
    /// The time of the solution's slowest call that returned.
    pub slowest_call: Duration,
}

/// What both programs made of one input.
struct TestedInput<'a> {
    text: &'a str,
    opinion: Opinion,
    /// After an overflow, this is the outcome of the build that wraps, if that was run.
    outcome: Outcome<Attempt>,
    /// The place of the solution's overflow.
    overflow: Option<String>,
    /// It is `None` unless both programs answered.
    decision: Option<Decision>,
}

impl<'a> BatchTester<'a> {
    pub fn new(
        solution: &'a Judge<'a>,
        reference: Option<&'a Reference<'a>>,
        has_doubts: bool,
    ) -> Self {
        Self {
            solution,
            reference,
            throttle: Throttle::new(),
            has_doubts,
            excused_places: Mutex::default(),
        }
    }

    /// Tests the first of `inputs`, as far as both programs get in one turn. `timeout` is for each call
    /// of the solution.
    pub fn test(
        &self,
        slot: usize,
        inputs: &[&str],
        timeout: Duration,
        consult: Consult,
    ) -> Result<TestedBatch, Error> {
        let opinions = self.opinions(slot, inputs, PATIENCE, consult)?;
        let turn =
            self.solution.run_turn(slot, Mode::Checked, timeout, &inputs[..opinions.len()])?;
        let mut tested = Vec::new();
        for ((&text, opinion), outcome) in inputs.iter().zip(opinions).zip(turn.outcomes) {
            let overflow = match &outcome {
                Outcome::Panicked(panic) if is_overflow(&panic.message) => {
                    Some(panic.place.clone())
                }
                _ => None,
            };
            tested.push(TestedInput { text, opinion, outcome, overflow, decision: None });
        }
        self.rerun_overflows(slot, timeout, &mut tested)?;
        self.decide(slot, &mut tested)?;

        let mut batch = TestedBatch {
            done: tested.len(),
            suspects: Vec::new(),
            tally: Tally::default(),
            usage: turn.usage,
            slowest_call: Duration::ZERO,
        };
        for (position, input) in tested.into_iter().enumerate() {
            input.count_in(&mut batch.tally);
            if let Outcome::Done(Ok(answer)) = &input.outcome {
                self.throttle.note(input.text, answer.time);
                batch.slowest_call = batch.slowest_call.max(answer.time);
            }
            if !self.is_illegal(&input)
                && let Some(symptom) = input.symptom()
            {
                batch.suspects.push(Suspect { position, symptom, overflow: input.overflow });
            }
        }
        Ok(batch)
    }

    /// See [`Reference::opinions`].
    pub fn opinions(
        &self,
        slot: usize,
        inputs: &[&str],
        timeout: Duration,
        consult: Consult,
    ) -> Result<Vec<Opinion>, Error> {
        match self.reference {
            Some(reference) => reference.opinions(slot, inputs, timeout, consult),
            None => Ok(vec![Opinion::None; inputs.len()]),
        }
    }

    /// Whether this opinion marks its input as illegal.
    pub fn rules_out(&self, opinion: &Opinion) -> bool {
        match opinion {
            Opinion::RuledOut(_) => true,
            Opinion::Panicked(_) => self.has_doubts,
            Opinion::Answer(_) | Opinion::Failed(_) | Opinion::None => false,
        }
    }

    /// The reference may be too slow to rule an input out. So without its answer, an input also counts
    /// as illegal if the solution panics where it has panicked on an illegal input before.
    fn is_illegal(&self, input: &TestedInput<'_>) -> bool {
        let is_ruled_out = self.rules_out(&input.opinion);
        let Outcome::Panicked(panic) = &input.outcome else { return is_ruled_out };
        let mut excused_places = locked(&self.excused_places);
        if is_ruled_out {
            excused_places.insert(panic.place.clone());
        }
        excused_places.contains(&panic.place) && !matches!(input.opinion, Opinion::Answer(_))
    }

    /// Finds out what the site's build would answer after an overflow. That is only worth a run where
    /// there is an answer to compare with.
    fn rerun_overflows(
        &self,
        slot: usize,
        timeout: Duration,
        tested: &mut [TestedInput<'_>],
    ) -> Result<(), Error> {
        let overflowed: Vec<&mut TestedInput<'_>> = tested
            .iter_mut()
            .filter(|input| input.overflow.is_some() && matches!(input.opinion, Opinion::Answer(_)))
            .collect();
        if overflowed.is_empty() {
            return Ok(());
        }
        let texts: Vec<&str> = overflowed.iter().map(|input| input.text).collect();
        let turn = self.solution.run_turn(slot, Mode::Wrapping, timeout, &texts)?;
        for (input, outcome) in overflowed.into_iter().zip(turn.outcomes) {
            input.outcome = outcome;
        }
        Ok(())
    }

    /// Decides on each input that both programs answered.
    fn decide(&self, slot: usize, tested: &mut [TestedInput<'_>]) -> Result<(), Error> {
        let mut questions = Vec::new();
        let mut undecided = Vec::new();
        for input in tested {
            let (Opinion::Answer(expected), Outcome::Done(Ok(answer))) =
                (&input.opinion, &input.outcome)
            else {
                continue;
            };
            if *expected == answer.got {
                input.decision = Some(Decision::Right);
                continue;
            }
            questions.push(Question {
                expected: expected.clone(),
                ..answer.question(input.text.to_owned())
            });
            undecided.push(input);
        }
        let decisions = self.solution.checker.decide(slot, &questions)?;
        for (input, decision) in undecided.into_iter().zip(decisions) {
            input.decision = Some(decision);
        }
        Ok(())
    }
}

impl TestedInput<'_> {
    fn symptom(&self) -> Option<Symptom> {
        if !matches!(self.decision, None | Some(Decision::Right | Decision::MayBeRight(_))) {
            return Some(Symptom::WrongAnswer);
        }
        match (&self.outcome, &self.overflow) {
            (Outcome::Done(Err(NoAnswer::BrokeRule(_))), _) => Some(Symptom::WrongAnswer),
            (_, Some(place)) => Some(Symptom::Overflow(place.clone())),
            (Outcome::Panicked(panic), None) => Some(Symptom::Panic(panic.place.clone())),
            (Outcome::TimedOut, None) => Some(Symptom::SLOW),
            (Outcome::Died(failure), None) => Some(Symptom::Stopped(failure.verdict)),
            (Outcome::Done(_), None) => None,
        }
    }

    fn count_in(&self, tally: &mut Tally) {
        match &self.outcome {
            Outcome::Done(Err(NoAnswer::BadInput(fault))) => {
                tally.unreadable.record(self.text, fault.cause().to_owned());
            }
            _ => tally.tried += 1,
        }
        if let Some(decision) = &self.decision {
            tally.compared += 1;
            tally.may_be_right += usize::from(matches!(decision, Decision::MayBeRight(_)));
        }
        match &self.opinion {
            Opinion::RuledOut(cause) => tally.ruled_out.record(self.text, cause.clone()),
            Opinion::Panicked(cause) | Opinion::Failed(cause) => {
                tally.reference_failures.record(self.text, cause.clone());
            }
            Opinion::Answer(_) | Opinion::None => {}
        }
    }
}
