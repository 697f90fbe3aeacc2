//! Shows how a solution came to a panic, if the user has set `RUST_BACKTRACE`.
//!
//! The run that gives the verdict never prints a backtrace, since that costs time and memory. The case
//! runs once more, in [`Mode::Traced`], and that run decides nothing.

use super::crash::Crash;
use super::run::{KeptPrints, Run, RunSetup, generous};
use crate::base::error::Error;
use crate::build::{Executable, Mode};
use judge_harness::interactor::UNWRITTEN;
use judge_harness::text::counted;
use std::env;

const HEADING: &str = "stack backtrace:";
/// The function that the `judge!` line writes, whose place is in the user's file.
const BINDING: &str = "__solver";
/// Rust stops after 100 frames, and some of those are its own, which it does not print.
const MAY_BE_CUT: usize = 80;

/// One call in a backtrace.
#[derive(Debug, PartialEq)]
pub struct Frame {
    function: String,
    /// The file, line and column.
    pub place: String,
}

/// Runs one build of a solution on a case.
pub(super) type Start<'a> = &'a dyn Fn(Mode, RunSetup<'_>) -> Result<Run, Error>;

/// Runs a case again so that a panic prints its backtrace, with limits that allow for that.
pub(super) fn traced_run(setup: RunSetup<'_>, start: Start<'_>) -> Result<Run, Error> {
    let settings = generous(setup.settings);
    start(Mode::Traced, RunSetup { settings, prints: KeptPrints::Ends, ..setup })
}

/// The backtrace of the panic that ended the `judged` run, with one line for each call. It is empty if
/// there was no panic, or if the user has not asked for backtraces.
pub(super) fn if_asked(
    executable: &Executable<'_>,
    setup: RunSetup<'_>,
    judged: &Run,
    start: Start<'_>,
) -> String {
    let Some(style) = env::var_os("RUST_BACKTRACE").filter(|style| style != "0") else {
        return String::new();
    };
    let Some(Crash::Panic { message, .. }) = &judged.crash else { return String::new() };
    // Many people always have the variable set, and a starter is not worth a second build.
    if !executable.is_rust() || message == UNWRITTEN {
        return String::new();
    }
    let Ok(traced) = traced_run(setup, start) else {
        return "none, as the solution cannot be run in a debug build".to_owned();
    };
    let Some(Crash::Panic { message: traced_message, .. }) = &traced.crash else {
        return "none, as a second run, in a debug build, did not reach the panic".to_owned();
    };
    let is_shown = |frame: &&Frame| {
        style == "full"
            || (executable.is_in_users_code(&frame.place) && !frame.function.contains(BINDING))
    };
    let mut calls = listed(&traced.backtrace.iter().filter(is_shown).collect::<Vec<_>>());
    if traced.backtrace.len() >= MAY_BE_CUT {
        calls += "\nRust lists at most 100 calls, so outer ones may be missing";
    }
    // In `nums[i - 1]`, the subtraction overflows before the index is out of bounds.
    if traced_message == message {
        calls
    } else {
        format!("of the first panic in a debug build: {traced_message}\n{calls}")
    }
}

/// A function that calls itself gets one line for all those calls.
fn listed(frames: &[&Frame]) -> String {
    let mut lines = Vec::new();
    for repeats in frames.chunk_by(|inner, outer| inner == outer) {
        let Frame { function, place } = repeats[0];
        lines.push(match repeats.len() {
            1 => format!("{place}  {function}"),
            count => format!("{place}  {function}  ({})", counted(count, "time")),
        });
    }
    lines.join("\n")
}

/// Reads the first backtrace on `stderr`, innermost call first. A call with no place is left out.
pub(super) fn frames(stderr: &str) -> Vec<Frame> {
    let mut frames = Vec::new();
    let mut symbol = "";
    for line in stderr.split(HEADING).nth(1).unwrap_or_default().lines() {
        match line.trim().strip_prefix("at ") {
            Some(place) => frames.push(Frame { function: function(symbol), place: place.into() }),
            None => symbol = line,
        }
    }
    frames
}

/// The function in a line such as `12: solution::walk`. A call that was inlined has no number.
fn function(line: &str) -> String {
    let symbol = line.split_once(": ").map_or(line, |(_, symbol)| symbol);
    symbol.trim().replace("solution::", "")
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge_harness::Random;
    use pretty_assertions::assert_eq;

    const STDERR: &str = "at a print
thread 'main' panicked at a.rs:1:1:
stack backtrace:
   0: <[u8] as core::Index>::index
             at /rustc/slice.rs:9:5
   1: solution::walk
             at a.rs:3:5
   2: solution::walk
             at a.rs:3:5
      solution::head
             at a.rs:7:1
   3: _start
stack backtrace:
   0: solution::main
             at a.rs:9:1
";

    #[test]
    fn lists_the_calls_of_the_first_panic() {
        assert_eq!(
            listed(&frames(STDERR).iter().collect::<Vec<_>>()),
            "/rustc/slice.rs:9:5  <[u8] as core::Index>::index\n\
             a.rs:3:5  walk  (2 times)\n\
             a.rs:7:1  head"
        );
    }

    #[test]
    fn a_backtrace_with_a_gap_has_no_more_calls() {
        let mut random = Random::new(1);
        for _ in 0..500 {
            let start = random.within(0..=STDERR.len());
            let end = random.within(start..=STDERR.len());
            assert!(frames(&format!("{}…{}", &STDERR[..start], &STDERR[end..])).len() <= 5);
        }
    }
}
