//! Checks a solution's `debug_assert!`s, which the site skips.
//!
//! They get a build of their own, made only for a solution that has one. That build gives no verdict,
//! since it may behave unlike the site's: `cfg(debug_assertions)` is on, and an assertion may have a
//! side effect or be slow.

use super::batch::Outcome;
use super::crash::Crash;
use super::judge::Judge;
use super::result::CaseResult;
use super::run::{Run, RunSetup};
use crate::base::error::{Error, Status};
use crate::build::{Executable, Mode};
use judge_harness::child::batch::Panic;
use judge_harness::child::solution::Attempt;
use judge_harness::verdict::Verdict;
use std::time::Duration;

/// Runs a case again with the assertions on. Returns the panic, unless the `judged` run had it too.
pub(super) fn find_failure(
    executable: &Executable<'_>,
    setup: RunSetup<'_>,
    judged: &Run,
) -> Result<Option<Panic>, Error> {
    if judged.is_out_of_time() || !can_check(executable) {
        return Ok(None);
    }
    let run = Run::new(executable, Mode::Asserting, setup)?;
    let Some(Crash::Panic { place, message, .. }) = run.crash else { return Ok(None) };
    let is_known =
        matches!(&judged.crash, Some(Crash::Panic { message: known, .. }) if *known == message);
    Ok((!is_known).then_some(Panic { place, message }))
}

/// Code under `cfg(debug_assertions)` may not compile, and the site does not mind that.
fn can_check(executable: &Executable<'_>) -> bool {
    executable.has_debug_assert() && executable.build(Mode::Asserting).is_ok()
}

pub(super) fn warning(Panic { place, message }: &Panic) -> String {
    format!(
        "{place}: {message}\nthe site skips debug assertions, so the verdict is that of a build \
         without them"
    )
}

impl CaseResult {
    /// Turns a result that passed despite a failed debug assertion into an `RE`.
    pub fn with_assertion_as_failure(mut self) -> Self {
        if (self.status() == Status::Passed || self.may_be_right)
            && let Some(Panic { place, message }) = self.failed_assertion.take()
        {
            self.message = format!("{place}: {message}\nthe site skips debug assertions");
            self.verdict = Verdict::RuntimeError;
            self.may_be_right = false;
        }
        self
    }
}

impl Judge<'_> {
    /// Runs the inputs of a turn again with the assertions on. Where one fails, its panic replaces the
    /// answer in `outcomes`.
    pub fn check_assertions(
        &self,
        slot: usize,
        timeout: Duration,
        inputs: &[&str],
        outcomes: &mut [Outcome<Attempt>],
    ) -> Result<(), Error> {
        let is_answered = |outcome: &Outcome<Attempt>| matches!(outcome, Outcome::Done(_));
        if !outcomes.iter().any(is_answered) || !can_check(self.executable()) {
            return Ok(());
        }
        let turn = self.run_turn(slot, Mode::Asserting, timeout, &inputs[..outcomes.len()])?;
        for (outcome, asserted) in outcomes.iter_mut().zip(turn.outcomes) {
            if is_answered(outcome) && matches!(asserted, Outcome::Panicked(_)) {
                *outcome = asserted;
            }
        }
        Ok(())
    }
}
