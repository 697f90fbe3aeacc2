//! The order of the search: some small inputs, medium ones, the largest ones, and small ones until the time is up.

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

/// The part of the budget that is spent before the larger inputs.
const OPENING: Budget = Budget { time: Duration::from_millis(500), count: 4096 };
/// The medium inputs, and the search for a slow style, each get this part of the time on top.
const TIME_PER_PHASE: f64 = 0.3;
/// With `--count`, each of those phases tries one input for so many small ones.
const SMALL_INPUTS_PER_LARGER: usize = 100;
/// No new pattern of the largest inputs starts after this long, or after the budget's time if that is more.
const TIME_FOR_PATTERNS: Duration = Duration::from_secs(4);

/// How many inputs to try. A search stops at whichever limit comes first.
#[derive(Clone, Copy)]
pub struct Budget {
    /// `Duration::MAX` means no limit.
    pub time: Duration,
    /// `usize::MAX` means no limit.
    pub count: usize,
}

impl Budget {
    pub(super) fn divided_by(self, parts: usize) -> Self {
        Self { time: self.time / parts as u32, count: self.count / parts }
    }

    fn for_larger_inputs(self) -> Self {
        Self {
            time: self.time.mul_f64(TIME_PER_PHASE),
            count: self.count / SMALL_INPUTS_PER_LARGER,
        }
    }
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
    pub medium_tally: Tally,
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
            medium_tally: Tally::default(),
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
            self.try_largest(budget, Some(known))?
        } else if let Some(finding) = self.try_together()? {
            Some(finding)
        } else if let Some(finding) = self.try_medium(budget.for_larger_inputs())? {
            Some(finding)
        } else if let Some(finding) = self.try_largest(budget, None)? {
            Some(finding)
        } else {
            self.try_small(budget)?
        };
        last_finding.map_or(Ok(()), found)
    }

    /// Tries the fixed patterns, and then the slowest styles that a search finds.
    fn try_largest(
        &mut self,
        budget: Budget,
        mut known: Option<KnownFailure>,
    ) -> Result<Option<Finding>, Error> {
        let patterns = self.inputs.generator.pattern_styles();
        let time = budget.time.max(TIME_FOR_PATTERNS);
        let finding = self.try_at_full_size(&patterns, time, known.as_mut())?;
        if finding.is_some() || known.is_some() {
            return Ok(finding);
        }
        let budget = budget.for_larger_inputs();
        let slowest = self.climb(budget)?;
        self.try_at_full_size(&slowest, budget.time, None)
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
