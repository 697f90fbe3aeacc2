//! Keeps a slow program from spending the stress test's time on inputs that are too large for it.

use judge_harness::lock::locked;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// A call that takes longer than this is slow.
const SLOW: Duration = Duration::from_millis(5);
/// Inputs are skipped once slow calls have taken more than one part in this many of the time.
const TIME_SHARE_DIVISOR: u32 = 5;
/// Inputs up to this size are never skipped, because there are no smaller ones to go on with.
const TINY: InputSize = InputSize { length: 8, greatest_number: 15 };

/// The two things that usually make an input slow.
#[derive(Clone, Copy, Debug, PartialEq)]
struct InputSize {
    /// The number of separators and letters, which is about the number of items.
    length: usize,
    greatest_number: u64,
}

impl InputSize {
    fn of(input: &str) -> Self {
        let is_counted = |byte: &u8| matches!(byte, b',' | b' ') || byte.is_ascii_alphabetic();
        let digit_runs = input.split(|character: char| !character.is_ascii_digit());
        Self {
            length: input.bytes().filter(is_counted).count(),
            greatest_number: digit_runs.filter_map(|run| run.parse().ok()).max().unwrap_or(0),
        }
    }

    fn is_at_least(self, other: Self) -> bool {
        self.length >= other.length && self.greatest_number >= other.greatest_number
    }

    /// Returns the size from which to skip inputs after an input of this size was slow. The result
    /// is somewhat smaller, because a slightly smaller input is probably slow too.
    fn threshold(self) -> Self {
        let not_tiny = self.greatest_number.min(TINY.greatest_number + 1);
        let mut threshold = Self {
            length: self.length - self.length / 8,
            greatest_number: self.greatest_number.isqrt().max(not_tiny),
        };
        if TINY.is_at_least(threshold) {
            threshold.length = TINY.length + 1;
        }
        threshold
    }
}

/// Skips inputs as large as those of slow calls, while slow calls have had over a fifth of the time.
/// Such inputs are tried again later, because a call may have been slow only on a busy machine.
pub struct Throttle {
    start: Instant,
    slow_calls: Mutex<SlowCalls>,
}

#[derive(Clone, Default)]
struct SlowCalls {
    total_time: Duration,
    /// The smallest sizes that count as slow. None of them is at least as large as another.
    thresholds: Vec<InputSize>,
}

impl Throttle {
    pub fn new() -> Self {
        Self { start: Instant::now(), slow_calls: Mutex::default() }
    }

    /// Returns a function that says whether an input may be run now.
    pub fn filter(&self) -> impl Fn(&str) -> bool + use<> {
        let SlowCalls { total_time, mut thresholds } = locked(&self.slow_calls).clone();
        if total_time <= self.start.elapsed() / TIME_SHARE_DIVISOR {
            thresholds.clear();
        }
        move |input| {
            if thresholds.is_empty() {
                return true;
            }
            let size = InputSize::of(input);
            !thresholds.iter().any(|&threshold| size.is_at_least(threshold))
        }
    }

    /// Records that a call with this input took `time`.
    pub fn note(&self, input: &str, time: Duration) {
        if time <= SLOW {
            return;
        }
        let new = InputSize::of(input).threshold();
        let mut slow_calls = locked(&self.slow_calls);
        slow_calls.total_time += time;
        if !slow_calls.thresholds.iter().any(|&old| new.is_at_least(old)) {
            slow_calls.thresholds.retain(|old| !old.is_at_least(new));
            slow_calls.thresholds.push(new);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn skips_only_inputs_as_large_as_a_slow_input() {
        let throttle = Throttle::new();
        throttle.note("[1,2,3,4,5,6,7,8,9,1,2,3]", Duration::from_secs(3600));
        throttle.note("[1000000]", Duration::from_secs(3600));
        throttle.note("[1]", Duration::from_secs(3600));
        let inputs = ["[1]", "[9,9,9]", "[9,9,9,9,9,9,9,9,9,9,9,9]", "[999999]"];
        assert_eq!(inputs.map(throttle.filter()), [true, true, false, false]);
    }
}
