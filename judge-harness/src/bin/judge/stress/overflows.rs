//! Tells a harmless overflow from a failure.
//!
//! The site wraps around on overflow, and many accepted solutions rely on that without knowing it. An
//! overflow is harmless on an input if the wrapped answer agrees with the reference's. The reference is
//! often too slow for just the inputs that overflow, so then:
//!
//! 1. it gets extra time, as long as any is left;
//! 2. the overflow passes if its place has been harmless on another input;
//! 3. the input is shrunk, which may lead to one that the reference can answer.

use super::hunt::Hunt;
use super::tester::PATIENCE;
use crate::base::error::Error;
use crate::build::Mode;
use judge_harness::child::batch::Panic;
use judge_harness::lock::locked;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;

/// The reference's extra time for one input that overflows, and for all of them together.
const EXTRA_TIME_EACH: Duration = Duration::from_secs(2);
const EXTRA_TIME_IN_ALL: Duration = Duration::from_secs(5);
/// An overflow in a shorter input gets no extra time once its place has been harmless. There are too
/// many such inputs, and the reference answers enough of them.
const MIN_LONG_BYTES: usize = 1000;

/// A place that has overflowed, and still led to a right answer.
#[derive(Clone)]
pub struct HarmlessOverflow {
    pub panic: Panic,
    /// The first input on which it did.
    pub input: String,
}

/// What a hunt has learnt about the solution's overflows.
#[derive(Default)]
pub struct OverflowLog {
    /// By place.
    harmless: Mutex<BTreeMap<String, HarmlessOverflow>>,
    extra_time_spent: Mutex<Duration>,
}

impl OverflowLog {
    pub fn record_harmless(&self, panic: &Panic, input: &str) {
        let first = || HarmlessOverflow { panic: panic.clone(), input: input.to_owned() };
        locked(&self.harmless).entry(panic.place.clone()).or_insert_with(first);
    }

    pub fn has_been_harmless(&self, place: &str) -> bool {
        locked(&self.harmless).contains_key(place)
    }

    /// Whether an overflow passes without another try to get the reference's answer.
    pub fn excuses(&self, place: &str, input: &str) -> bool {
        let is_worth_waiting = input.len() >= MIN_LONG_BYTES && self.extra_time() > PATIENCE;
        self.has_been_harmless(place) && !is_worth_waiting
    }

    /// The build in which to time the solution. The one with checks would stop at a harmless overflow.
    pub fn timing_mode(&self) -> Mode {
        if locked(&self.harmless).is_empty() { Mode::Checked } else { Mode::Wrapping }
    }

    /// The extra time for the next input.
    pub fn extra_time(&self) -> Duration {
        EXTRA_TIME_IN_ALL.saturating_sub(*locked(&self.extra_time_spent)).min(EXTRA_TIME_EACH)
    }

    pub fn spend(&self, time: Duration) {
        *locked(&self.extra_time_spent) += time;
    }
}

impl Hunt<'_> {
    /// Each has a place in the user's code, even if the overflow was inside std.
    pub fn harmless_overflows(&self) -> Result<Vec<HarmlessOverflow>, Error> {
        let solution = self.tester.solution;
        let mut overflows: Vec<HarmlessOverflow> =
            locked(&self.tester.overflows.harmless).values().cloned().collect();
        for HarmlessOverflow { panic, input } in &mut overflows {
            if !solution.executable().is_in_users_code(&panic.place) {
                let case = solution.temporary_case("input", input.as_bytes(), None)?;
                if let Some(traced) = solution.answer_temporary_case(&case)?.overflow {
                    panic.place = traced.place;
                }
            }
        }
        Ok(overflows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_harmless_place_excuses_a_long_input_only_once_the_extra_time_is_spent() {
        let log = OverflowLog::default();
        let long = "1,".repeat(MIN_LONG_BYTES);
        let excused = || [log.excuses("a", "1"), log.excuses("a", &long), log.excuses("b", "1")];
        assert_eq!(excused(), [false, false, false]);
        log.record_harmless(&Panic { place: "a".to_owned(), message: String::new() }, "2");
        assert_eq!(excused(), [true, false, false]);
        log.spend(EXTRA_TIME_IN_ALL);
        assert_eq!(excused(), [true, true, false]);
    }
}
