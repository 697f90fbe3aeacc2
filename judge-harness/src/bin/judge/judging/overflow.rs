//! Runs a solution so that the verdict is the site's, and an arithmetic overflow is still found.
//!
//! The site's build wraps around on overflow. The judge first runs a build with overflow checks. If
//! those checks could have changed the verdict, it runs the case again with a build that wraps.

use super::backtrace::{self, Start};
use super::crash::Crash;
use super::result::CaseResult;
use super::run::{Run, RunSetup};
use crate::base::error::{Error, Status};
use crate::build::{Executable, Mode};
use judge_harness::verdict::Verdict;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Debug)]
pub struct Overflow {
    /// The file, line and column in the user's code.
    pub place: String,
    kind: OverflowKind,
}

#[derive(Clone, Debug)]
enum OverflowKind {
    /// The compiler found it, and refuses to build the solution with overflow checks.
    InConstant,
    /// A run panicked with this message.
    InRun(String),
    /// It happened in a run, and is the cause of the result's verdict.
    MadeFailure,
}

impl Overflow {
    pub(super) fn warning(&self) -> Option<String> {
        let what = match &self.kind {
            OverflowKind::InConstant => "overflow in a constant",
            OverflowKind::InRun(message) => message,
            OverflowKind::MadeFailure => return None,
        };
        Some(format!(
            "{}: {what}; the site wraps silently, so this is the verdict of a build that wraps",
            self.place
        ))
    }

    /// The message of the panic, if the overflow was in a run and is not yet the result's failure.
    pub fn message(&self) -> Option<&str> {
        match &self.kind {
            OverflowKind::InRun(message) => Some(message),
            OverflowKind::InConstant | OverflowKind::MadeFailure => None,
        }
    }

    pub fn is_the_failure(&self) -> bool {
        matches!(self.kind, OverflowKind::MadeFailure)
    }
}

impl CaseResult {
    /// Turns a result that passed despite an overflow in its run into an `RE`.
    pub fn with_overflow_as_failure(mut self) -> Self {
        let passed = self.status() == Status::Passed || self.may_be_right;
        if passed
            && let Some(Overflow { place, kind }) = &mut self.overflow
            && let OverflowKind::InRun(message) = kind
        {
            self.message = format!(
                "{place}: {message}; the site wraps silently\n\
                 use a wider type; or, if wrapping is meant, `wrapping_add` and the like"
            );
            self.verdict = Verdict::RuntimeError;
            self.may_be_right = false;
            *kind = OverflowKind::MadeFailure;
        }
        self
    }
}

/// A solution that compiles.
pub struct BuiltSolution<'a> {
    pub executable: Executable<'a>,
    constant_overflow: Option<Overflow>,
    /// Is set once a case has run out of time. Other cases are then likely to do so too, and start
    /// with the build that wraps, so that they do not wait for the time limit twice.
    is_slow: AtomicBool,
}

impl<'a> BuiltSolution<'a> {
    pub fn new(executable: Executable<'a>) -> Result<Self, Error> {
        let constant_overflow = match executable.build(Mode::Checked) {
            Ok(_) => None,
            Err(Error::Compile(errors)) if errors.contains("overflow") => {
                executable.build(Mode::Wrapping)?;
                let place = errors.lines().find_map(|line| line.trim_start().strip_prefix("--> "));
                let place = place.unwrap_or_default().to_owned();
                Some(Overflow { place, kind: OverflowKind::InConstant })
            }
            Err(error) => return Err(error),
        };
        Ok(Self { executable, constant_overflow, is_slow: AtomicBool::new(false) })
    }

    /// Returns the run that decides the verdict, and the overflow if there was one.
    pub fn run(&self, setup: RunSetup<'_>) -> Result<(Run, Option<Overflow>), Error> {
        self.run_with(setup, &|mode, setup| Run::new(&self.executable, mode, setup))
    }

    /// Like [`Self::run`], for a protocol that has its own way to run a build.
    pub fn run_with(
        &self,
        setup: RunSetup<'_>,
        start: Start<'_>,
    ) -> Result<(Run, Option<Overflow>), Error> {
        let run_wrapping = || start(Mode::Wrapping, setup);
        if self.constant_overflow.is_some() {
            return Ok((run_wrapping()?, self.constant_overflow.clone()));
        }
        if self.is_slow.load(Ordering::Relaxed) {
            let run = run_wrapping()?;
            if run.is_out_of_time() {
                return Ok((run, None));
            }
        }
        let run = self.run_checked(setup, start)?;
        match &run.crash {
            Some(crash @ Crash::Panic { place, message, .. }) if crash.is_overflow() => {
                let kind = OverflowKind::InRun(message.clone());
                Ok((run_wrapping()?, Some(Overflow { place: place.clone(), kind })))
            }
            // The checks cost time, so the site's build may still be fast enough.
            _ if run.is_out_of_time() => {
                self.expect_slow();
                Ok((run_wrapping()?, None))
            }
            _ => Ok((run, None)),
        }
    }

    pub fn expect_slow(&self) {
        self.is_slow.store(true, Ordering::Relaxed);
    }

    /// `mode`, unless the solution only compiles in the mode that wraps.
    pub fn possible_mode(&self, mode: Mode) -> Mode {
        if self.constant_overflow.is_some() { Mode::Wrapping } else { mode }
    }

    /// After a panic inside std, as in `sum` or `pow`, it runs again to find the user's line.
    fn run_checked(&self, setup: RunSetup<'_>, start: Start<'_>) -> Result<Run, Error> {
        let mut run = start(Mode::Checked, setup)?;
        if let Some(Crash::Panic { place, .. }) = &mut run.crash
            && !self.executable.is_in_users_code(place)
            && let Some(users_place) = self.trace_panic(setup, start)
        {
            *place = users_place;
        }
        Ok(run)
    }

    fn trace_panic(&self, setup: RunSetup<'_>, start: Start<'_>) -> Option<String> {
        let traced = backtrace::traced_run(setup, start).ok()?;
        let mut places = traced.backtrace.into_iter().map(|frame| frame.place);
        places.find(|place| self.executable.is_in_users_code(place))
    }
}
