//! Keeps a program from spending the hunt's time on inputs that are too large for it.

use judge_harness::lock::locked;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// A call that takes longer than this is slow.
const SLOW: Duration = Duration::from_millis(5);

/// Inputs up to this weight are never held back, since there are none lighter to go on with.
const TINY: Weight = Weight(8, 15);

/// What makes an input slow: how long it is, and its greatest number.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Weight(usize, u64);

impl Weight {
    fn of(input: &str) -> Self {
        let numbers =
            input.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
        let length =
            input.bytes().filter(|&byte| b", ".contains(&byte) || byte.is_ascii_alphabetic());
        Self(length.count(), numbers.max().unwrap_or(0))
    }

    fn outweighs(self, other: Self) -> bool {
        self.0 >= other.0 && self.1 >= other.1
    }
}

/// Once slow calls have had a fifth of the time, inputs as heavy as theirs are held back. They are
/// not barred for good, since a call may have been slow only because the machine was busy.
pub struct Throttle {
    start: Instant,
    /// The time of the slow calls, and the lightest of their inputs.
    slow: Mutex<(Duration, Vec<Weight>)>,
}

impl Throttle {
    pub fn new() -> Self {
        Self { start: Instant::now(), slow: Mutex::default() }
    }

    /// Tells the inputs that may be given now.
    pub fn filter(&self) -> impl Fn(&str) -> bool + use<> {
        let (spent, mut barred) = locked(&self.slow).clone();
        barred.retain(|_| spent > self.start.elapsed() / 5);
        move |input| {
            let weight = (!barred.is_empty()).then(|| Weight::of(input));
            weight.is_none_or(|weight| !barred.iter().any(|&slow| weight.outweighs(slow)))
        }
    }

    pub fn note(&self, input: &str, time: Duration) {
        let Some(mut slow) = (time > SLOW).then(|| locked(&self.slow)) else { return };
        // The next may well be as slow with somewhat less.
        let Weight(length, greatest) = Weight::of(input);
        let mut weight = Weight(length - length / 8, greatest.isqrt().max(greatest.min(16)));
        if TINY.outweighs(weight) {
            weight.0 = TINY.0 + 1;
        }
        slow.0 += time;
        if !slow.1.iter().any(|&old| weight.outweighs(old)) {
            slow.1.retain(|old| !old.outweighs(weight));
            slow.1.push(weight);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holds_back_only_what_is_as_heavy_as_a_slow_input() {
        let throttle = Throttle::new();
        throttle.note("[1,2,3,4,5,6,7,8,9,1,2,3]", Duration::from_secs(3600));
        throttle.note("[1000000]", Duration::from_secs(3600));
        throttle.note("[1]", Duration::from_secs(3600));
        let inputs = ["[1]", "[9,9,9]", "[9,9,9,9,9,9,9,9,9,9,9,9]", "[999999]"];
        assert_eq!(inputs.map(throttle.filter()), [true, true, false, false]);
    }
}
