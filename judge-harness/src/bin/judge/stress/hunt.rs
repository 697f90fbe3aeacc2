//! The order of the search: some small inputs, the largest ones, and small ones until the time is up.

use super::large::{KnownFailure, LargeCosts};
use super::reference::Reference;
use super::symptom::Symptom;
use super::tally::{Incidents, Tally};
use super::tester::{BatchTester, PATIENCE};
use crate::base::error::Error;
use crate::console::progress::Progress;
use crate::inputs::ProblemInputs;
use crate::judging::{CaseResult, Judge};
use crate::problem::CaseText;
use std::time::Duration;

/// The part of the budget that is spent before the largest inputs.
const OPENING: Budget = Budget { time: Duration::from_millis(500), count: 4096 };

/// How many small inputs to try. The search stops at whichever limit comes first.
#[derive(Clone, Copy)]
pub struct Budget {
    pub time: Duration,
    /// `usize::MAX` means no limit.
    pub count: usize,
}

/// Where an input came from.
#[derive(Clone)]
pub enum Origin {
    /// The small input with this index.
    Small(usize),
    /// The large pattern with this name.
    Pattern(String),
}

/// An input on which the solution fails.
pub struct Finding {
    pub result: CaseResult,
    pub origin: Origin,
    /// The length of the input before it was shrunk, in bytes.
    pub first_length: usize,
    /// The inputs that must run before it in the same process, if it passes alone.
    pub earlier: Vec<CaseText>,
    pub(super) symptom: Symptom,
}

/// One run of `judge stress`.
pub struct Hunt<'a> {
    pub(super) tester: BatchTester<'a>,
    pub(super) inputs: &'a ProblemInputs<'a>,
    pub(super) progress: &'a Progress,
    /// The index of the next small input.
    pub(super) next_index: usize,
    /// What became of the small inputs.
    pub tally: Tally,
    /// The time spent on small inputs.
    pub small_time: Duration,
    pub large_costs: LargeCosts,
    /// Inputs that failed in a batch, and passed alone.
    pub false_alarms: Incidents,
}

impl<'a> Hunt<'a> {
    pub fn new(
        solution: &'a Judge<'a>,
        reference: Option<&'a Reference<'a>>,
        inputs: &'a ProblemInputs<'a>,
        progress: &'a Progress,
    ) -> Self {
        Self {
            tester: BatchTester::new(solution, reference, !inputs.doubts.is_empty()),
            inputs,
            progress,
            next_index: 0,
            tally: Tally::default(),
            small_time: Duration::ZERO,
            large_costs: LargeCosts::default(),
            false_alarms: Incidents::default(),
        }
    }

    /// Calls `found` with each finding as soon as it is made. There is at most one among the small
    /// inputs, and one of another kind among the large ones.
    pub fn run(
        &mut self,
        budget: Budget,
        mut found: impl FnMut(Finding) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let opening =
            Budget { time: budget.time.min(OPENING.time), count: budget.count.min(OPENING.count) };
        let last_finding = if let Some(finding) = self.try_small(opening)? {
            let known = KnownFailure::of(&finding);
            found(finding)?;
            self.try_largest(Some(known))?
        } else if let Some(finding) = self.try_together()? {
            Some(finding)
        } else if let Some(finding) = self.try_medium()? {
            Some(finding)
        } else if let Some(finding) = self.try_largest(None)? {
            Some(finding)
        } else {
            self.try_small(budget)?
        };
        last_finding.map_or(Ok(()), found)
    }

    /// Fails if the search could not have found anything, since that is no pass.
    pub fn require_effect(&self, budget: Budget) -> Result<(), Error> {
        let Tally { tried, compared, ref unreadable, .. } = self.tally;
        if tried == 0 {
            if let Some(incident) = &unreadable.first {
                return Err(Error::Invalid(format!(
                    "the inputs of {} do not fit the solution, so mend it first: {}",
                    self.inputs.label, incident.cause
                )));
            }
            if self.large_costs.patterns == 0 {
                return Err(self.inputs.none_made());
            }
        }
        let wants_small_inputs = budget.count > 0 && !budget.time.is_zero();
        match self.tester.reference {
            Some(reference) if wants_small_inputs && tried > 0 && compared == 0 => {
                Err(Error::Invalid(format!(
                    "the reference {} answered none of {tried} inputs within {} ms each, so mend it first",
                    reference.label,
                    PATIENCE.as_millis()
                )))
            }
            _ => Ok(()),
        }
    }
}
