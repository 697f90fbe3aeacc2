//! What a trial offers `judge stress`, which has too many inputs for a process each.

use super::batch::Batch;
use super::referee::Agreement;
use super::trial::Trial;
use super::verdict::CaseResult;
use crate::base::error::Error;
use crate::build::{Builds, Mode};
use crate::problem::ProblemKind;
use judge_harness::notation::Layout;
use judge_harness::settings::Settings;
use std::time::Duration;

impl Trial<'_> {
    pub fn builds(&self) -> &Builds<'_> {
        &self.contestant.builds
    }

    pub fn layout(&self) -> &Layout {
        &self.referee.layout
    }

    pub fn settings(&self) -> Settings {
        self.subject.settings
    }

    pub fn is_program(&self) -> bool {
        self.subject.binding.kind == ProblemKind::Stdin
    }

    pub fn batch(&self, id: usize, mode: Mode, patience: Duration) -> Batch<'_> {
        let mode = if self.contestant.checks_overflow() { mode } else { Mode::Wrapping };
        let (builds, settings, is_program) = (self.builds(), self.settings(), self.is_program());
        Batch { builds, mode, id, settings, patience, is_program }
    }

    /// Has the next cases run first as the site builds them, since they may run out of time.
    pub fn expect_slow(&self) {
        self.contestant.expect_slow();
    }

    /// Each question is an input, the expected answer and the given one.
    pub fn agreements(&self, id: usize, questions: &[[&str; 3]]) -> Result<Vec<Agreement>, Error> {
        self.referee.agreements(id, questions)
    }

    pub fn with_overflow_as_failure(&self, result: CaseResult) -> CaseResult {
        self.contestant.with_overflow_as_failure(result)
    }
}
