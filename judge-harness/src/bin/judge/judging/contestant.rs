//! Runs a solution so that the outcome is the site's, and an overflow is still found.

use super::crash::Crash;
use super::run::{Run, Setup, generous};
use super::verdict::{CaseResult, Verdict};
use crate::base::error::{Error, Status};
use crate::build::{Builds, Mode};
use std::sync::atomic::{AtomicBool, Ordering};

const WRAPS: &str = "the site wraps silently, so this is the verdict of a build that wraps";

/// A solution that compiles.
pub struct Contestant<'a> {
    pub builds: Builds<'a>,
    /// The warning for a constant that overflows, with which only the wrapping build compiles.
    constant_overflow: Option<String>,
    /// Whether a case has run out of time. The others likely will, and need not do so twice.
    slow: AtomicBool,
}

impl<'a> Contestant<'a> {
    pub fn new(builds: Builds<'a>) -> Result<Self, Error> {
        let constant_overflow = match builds.executable(Mode::Checked) {
            Ok(_) => None,
            Err(Error::Compile(errors)) if errors.contains("overflow") => {
                builds.executable(Mode::Wrapping)?;
                let place = errors.lines().find_map(|line| line.trim_start().strip_prefix("--> "));
                Some(format!("{}: overflow in a constant; {WRAPS}", place.unwrap_or_default()))
            }
            Err(error) => return Err(error),
        };
        Ok(Self { builds, constant_overflow, slow: AtomicBool::new(false) })
    }

    /// Runs with overflow checks, which find the place of an overflow, and without them wherever
    /// they may change the verdict. Also gives the warning for an overflow.
    pub fn run(&self, setup: Setup<'_>) -> Result<(Run, Option<String>), Error> {
        let wrapping = || Run::new(&self.builds, Mode::Wrapping, setup);
        if self.constant_overflow.is_some() || self.slow.load(Ordering::Relaxed) {
            let run = wrapping()?;
            if self.constant_overflow.is_some() || run.is_out_of_time() {
                return Ok((run, self.constant_overflow.clone()));
            }
        }
        let run = self.checked(setup)?;
        match &run.crash {
            Some(crash @ Crash::Panic { place, message, .. }) if crash.is_overflow() => {
                Ok((wrapping()?, Some(format!("{place}: {message}; {WRAPS}"))))
            }
            _ if run.is_out_of_time() => {
                self.expect_slow();
                Ok((wrapping()?, None))
            }
            _ => Ok((run, None)),
        }
    }

    pub fn expect_slow(&self) {
        self.slow.store(true, Ordering::Relaxed);
    }

    pub fn checks_overflow(&self) -> bool {
        self.constant_overflow.is_none()
    }

    /// Fails a result that passed although arithmetic overflowed.
    pub fn with_overflow_as_failure(&self, result: CaseResult) -> CaseResult {
        let passed = result.verdict.status() == Status::Passed || result.doubtful;
        match result.warning.as_ref().and_then(|warning| warning.strip_suffix(WRAPS)) {
            Some(overflow) if passed && self.checks_overflow() => {
                let message = format!(
                    "{overflow}the site wraps silently\n\
                     use a wider type; or, if wrapping is meant, `wrapping_add` and the like"
                );
                CaseResult {
                    verdict: Verdict::RuntimeError,
                    message,
                    doubtful: false,
                    warning: None,
                    ..result
                }
            }
            _ => result,
        }
    }

    /// A panic inside std, as in `sum` or `pow`, is run again to find the user's line that led
    /// there.
    fn checked(&self, setup: Setup<'_>) -> Result<Run, Error> {
        let mut run = Run::new(&self.builds, Mode::Checked, setup)?;
        if let Some(Crash::Panic { place, .. }) = &mut run.crash
            && !self.builds.is_users(place)
        {
            let setup = Setup { settings: generous(setup.settings), ..setup };
            let frames = Run::new(&self.builds, Mode::Traced, setup).map(|traced| traced.frames);
            if let Some(frame) = frames.into_iter().flatten().find(|at| self.builds.is_users(at)) {
                *place = frame;
            }
        }
        Ok(run)
    }
}
