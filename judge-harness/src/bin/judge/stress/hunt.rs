//! The course of a hunt: some small inputs, the largest ones, and small ones until the time is up.

use super::large::{Known, Largest, kinds};
use super::probe::{Probe, Tally, Way};
use super::source::Source;
use crate::base::error::Error;
use crate::console::progress::Progress;
use crate::judging::CaseResult;
use std::time::Duration;

/// So many small inputs, or those of so long a time, come before the largest.
const OPENING: (usize, Duration) = (4096, Duration::from_millis(500));

/// For the small inputs.
#[derive(Clone, Copy)]
pub struct Budget {
    pub time: Duration,
    pub count: usize,
}

#[derive(Clone)]
pub enum Origin {
    Small(usize),
    Pattern(String),
}

pub struct Finding {
    pub result: CaseResult,
    pub origin: Origin,
    /// The bytes of the input before it was shrunk.
    pub first_length: usize,
    pub(super) way: Way,
}

pub struct Hunt<'a> {
    pub(super) probe: Probe<'a>,
    pub(super) source: &'a Source<'a>,
    pub(super) progress: &'a Progress,
    pub(super) next: usize,
    /// Of the small inputs, and the time that they have had.
    pub tally: Tally,
    pub time: Duration,
    pub largest: Largest,
    /// Inputs that failed among others and not alone, and the first of them.
    pub false_alarms: (usize, String),
}

impl<'a> Hunt<'a> {
    pub fn new(probe: Probe<'a>, source: &'a Source<'a>, progress: &'a Progress) -> Self {
        let (next, tally, time, largest, false_alarms) = Default::default();
        Self { probe, source, progress, next, tally, time, largest, false_alarms }
    }

    /// Hands over each finding as it is made: at most one among the small inputs, and one of another
    /// kind among the largest.
    pub fn run(
        &mut self,
        budget: Budget,
        mut found: impl FnMut(Finding) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let opening =
            Budget { count: budget.count.min(OPENING.0), time: budget.time.min(OPENING.1) };
        let small = self.small(opening)?;
        let known =
            small.as_ref().map(|it| Known { ways: vec![it.way.clone()], kinds: kinds(&it.result) });
        small.map(&mut found).transpose()?;
        let is_over = known.is_some();
        match self.large(known)? {
            Some(finding) => found(finding),
            None if is_over => Ok(()),
            None => self.small(budget)?.map_or(Ok(()), found),
        }
    }
}
