//! Runs the solution and the reference on a batch of inputs, and names the inputs that seem to fail.

use super::overflows::OverflowLog;
use super::reference::{Consult, Opinion, Reference};
use super::symptom::{Suspect, Symptom};
use super::tally::Tally;
use super::tested::TestedInput;
use super::throttle::Throttle;
use crate::base::error::Error;
use crate::build::Mode;
use crate::judging::{Judge, Outcome, is_overflow};
use crate::os::Usage;
use judge_harness::child::batch::Panic;
use judge_harness::lock::locked;
use judge_harness::verdict::Decision;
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
    /// Holds back the answers that the checker is slow on.
    pub checker_throttle: Throttle,
    pub overflows: OverflowLog,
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
            checker_throttle: Throttle::new(),
            overflows: OverflowLog::default(),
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
        let mut turn =
            self.solution.run_turn(slot, Mode::Checked, timeout, &inputs[..opinions.len()])?;
        self.solution.check_assertions(slot, timeout, inputs, &mut turn.outcomes)?;
        let mut tested = Vec::new();
        for ((&text, opinion), outcome) in inputs.iter().zip(opinions).zip(turn.outcomes) {
            let overflow = self.overflow_in(&outcome);
            tested.push(TestedInput { text, opinion, outcome, overflow, decision: None });
        }
        let wrapping_usage = self.rerun_overflows(slot, timeout, &mut tested)?;
        self.compare(slot, &mut tested)?;
        self.screen(slot, timeout, consult, &mut tested)?;

        let mut batch = TestedBatch {
            done: tested.len(),
            suspects: Vec::new(),
            tally: Tally::default(),
            usage: wrapping_usage.unwrap_or(turn.usage),
            slowest_call: Duration::ZERO,
        };
        for input in &tested {
            input.count_in(&mut batch.tally);
            if let Some(answer) = input.answer() {
                self.throttle.note(input.text, answer.time);
                batch.slowest_call = batch.slowest_call.max(answer.time);
            }
            if let (Some(overflow), Some(Decision::Right)) = (&input.overflow, &input.decision)
                && self.reference.is_some()
            {
                self.overflows.record_harmless(overflow, input.text);
            }
        }
        for (position, input) in tested.iter().enumerate() {
            if !self.is_illegal(input)
                && let Some(symptom) = input.symptom()
                && !self.is_harmless(input, &symptom)
            {
                let overflow = input.overflow_place().map(str::to_owned);
                batch.suspects.push(Suspect { position, symptom, overflow });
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
        let Some(place) = input.panic_place() else { return is_ruled_out };
        if is_ruled_out {
            self.excuse_place(place);
        }
        locked(&self.excused_places).contains(place) && input.expected().is_none()
    }

    /// Records that the solution has panicked here on an illegal input.
    pub fn excuse_place(&self, place: &str) {
        locked(&self.excused_places).insert(place.to_owned());
    }

    /// Whether the symptom is only an overflow that did no harm, as far as the hunt can tell.
    fn is_harmless(&self, input: &TestedInput<'_>, symptom: &Symptom) -> bool {
        let Symptom::Overflow(place) = symptom else { return false };
        let is_right = self.reference.is_some() && input.decision == Some(Decision::Right);
        is_right || (input.answer().is_some() && self.overflows.excuses(place, input.text))
    }

    fn overflow_in<T>(&self, outcome: &Outcome<T>) -> Option<Panic> {
        match outcome {
            Outcome::Panicked(Panic { place, message }) if is_overflow(message) => Some(Panic {
                place: self.solution.executable().relabel(place),
                message: message.clone(),
            }),
            _ => None,
        }
    }

    /// Finds out what the site's build would answer after an overflow. That is only worth a run if
    /// something can judge the answer. The batch is cut off where that build's turn ends.
    ///
    /// Returns what the build's process used, if it was run.
    fn rerun_overflows(
        &self,
        slot: usize,
        timeout: Duration,
        tested: &mut Vec<TestedInput<'_>>,
    ) -> Result<Option<Usage>, Error> {
        let is_wanted = |&position: &usize| {
            tested[position].overflow.is_some() && !self.rules_out(&tested[position].opinion)
        };
        let positions: Vec<usize> = (0..tested.len()).filter(is_wanted).collect();
        let can_judge = self.reference.is_some()
            || self.solution.checker.is_written()
            || self.solution.interactor_decides();
        if positions.is_empty() || !can_judge {
            return Ok(None);
        }
        let texts: Vec<&str> = positions.iter().map(|&position| tested[position].text).collect();
        let turn = self.solution.run_turn(slot, Mode::Wrapping, timeout, &texts)?;
        if let Some(&first_left_out) = positions.get(turn.outcomes.len()) {
            tested.truncate(first_left_out);
        }
        for (position, outcome) in positions.into_iter().zip(turn.outcomes) {
            tested[position].outcome = outcome;
        }
        Ok(Some(turn.usage))
    }
}
