//! The order of the search: some small inputs, medium ones, the largest ones, and small ones until the time is up.

use super::large::{KnownFailure, LargeCosts};
use super::reference::Reference;
use super::symptom::Symptom;
use super::tally::{Incidents, Tally};
use super::tester::{BatchTester, PATIENCE};
use crate::base::error::Error;
use crate::console::progress::Progress;
use crate::inputs::ProblemInputs;
use crate::inputs::constraints::Doubt;
use crate::judging::{CaseResult, Judge};
use crate::problem::CaseText;
use std::time::{Duration, Instant};

/// The most small inputs that come before the larger ones, and the most time for them.
const OPENING_COUNT: usize = 4096;
const OPENING_TIME: Duration = Duration::from_millis(500);
/// The larger inputs get their time on top of the budget's. These are its shares: for the medium
/// inputs, for the fixed patterns, for the search for a slow style, and for all of them together.
const MEDIUM_SHARE: f64 = 0.3;
const PATTERN_SHARE: f64 = 0.7;
const CLIMB_SHARE: f64 = 0.3;
const LARGER_SHARE: f64 = 1.2;
/// The fixed patterns get this long, however short the budget is.
const LEAST_PATTERN_TIME: Duration = Duration::from_millis(3500);
/// With `--count`, there is one medium input, and one style to time, for so many small inputs.
const SMALL_INPUTS_PER_LARGER: usize = 100;

/// How many inputs to try. A search stops at whichever limit comes first.
#[derive(Clone, Copy)]
pub struct Budget {
    /// [`Budget::UNLIMITED_TIME`] means no limit.
    pub time: Duration,
    /// `usize::MAX` means no limit.
    pub count: usize,
    /// Whether no input may be skipped for lack of time, so that the run can be repeated.
    pub is_exhaustive: bool,
}

impl Budget {
    pub const UNLIMITED_TIME: Duration = Duration::from_secs(u32::MAX as u64);

    pub(super) fn divided_by(self, parts: usize) -> Self {
        Self { time: self.time / parts as u32, count: self.count / parts, ..self }
    }

    fn for_larger_inputs(self, share: f64) -> Self {
        Self { time: self.time.mul_f64(share), count: self.count / SMALL_INPUTS_PER_LARGER, ..self }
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
        let opening = Budget {
            time: budget.time.min(OPENING_TIME),
            count: budget.count.min(OPENING_COUNT),
            ..budget
        };
        let last_finding = if let Some(finding) = self.try_small(opening)? {
            let mut known = KnownFailure::of(&finding);
            found(finding)?;
            self.try_patterns(budget, Some(&mut known))?
        } else if let Some(finding) = self.try_together()? {
            Some(finding)
        } else if let Some(finding) = self.try_larger(budget)? {
            Some(finding)
        } else {
            self.try_small(budget)?
        };
        last_finding.map_or(Ok(()), found)
    }

    /// Tries medium inputs, the fixed patterns, and then the slowest styles that a search finds.
    fn try_larger(&mut self, budget: Budget) -> Result<Option<Finding>, Error> {
        let start = Instant::now();
        if let Some(finding) = self.try_medium(budget.for_larger_inputs(MEDIUM_SHARE))? {
            return Ok(Some(finding));
        }
        if let Some(finding) = self.try_patterns(budget, None)? {
            return Ok(Some(finding));
        }
        let time_left = || budget.time.mul_f64(LARGER_SHARE).saturating_sub(start.elapsed());
        let search = budget.for_larger_inputs(CLIMB_SHARE);
        let slowest = self.climb(Budget { time: search.time.min(time_left() / 2), ..search })?;
        self.try_at_full_size(&slowest, time_left(), None)
    }

    fn try_patterns(
        &mut self,
        budget: Budget,
        known: Option<&mut KnownFailure>,
    ) -> Result<Option<Finding>, Error> {
        let time = budget.time.mul_f64(PATTERN_SHARE).max(LEAST_PATTERN_TIME);
        self.try_at_full_size(&self.inputs.generator.pattern_styles(), time, known)
    }

    /// The reasons why the input of this result may be illegal. A Python reference answers only if its
    /// answer fits the Rust type, so its answer settles that promise.
    pub fn doubts_about(
        inputs: &ProblemInputs<'_>,
        reference: Option<&Reference<'_>>,
        result: &CaseResult,
    ) -> Vec<Doubt> {
        let fits =
            result.expected.is_some() && reference.is_some_and(|reference| !reference.is_rust);
        let is_settled = |doubt: &&Doubt| fits && matches!(doubt, Doubt::AnswerFits(_));
        inputs.doubts.iter().filter(|doubt| !is_settled(doubt)).cloned().collect()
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
