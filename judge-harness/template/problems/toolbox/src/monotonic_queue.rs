//! Monotonic queue: a first-in, first-out queue that knows its minimum or maximum. Use it for
//! sliding windows, and for a DP that takes the best of its last few states.
//!
//! ```
//! use toolbox::monotonic_queue::{MonotonicQueue, window_max};
//!
//! assert_eq!(window_max(&[4, 1, 2, 6, 3], 2), [4, 2, 6, 6]);
//!
//! // The cheapest way up the stairs, by one or two at a time.
//! let mut costs = MonotonicQueue::min();
//! costs.push(0);
//! for toll in [5, 1, 9, 2] {
//!     costs.push(costs.best().unwrap() + toll);
//!     costs.keep_last(2);
//! }
//! assert_eq!(costs.best(), Some(3));
//! ```

use std::cmp::Ordering;
use std::collections::VecDeque;

/// A queue whose methods all take amortised O(1).
#[derive(Clone, Debug)]
pub struct MonotonicQueue<T> {
    /// The values that beat every later one, each with the number of pushes before it.
    candidates: VecDeque<(usize, T)>,
    /// How a better value compares with a worse one.
    better: Ordering,
    pushed: usize,
    popped: usize,
}

impl<T: Copy + Ord> MonotonicQueue<T> {
    /// Makes an empty queue whose best value is the minimum.
    pub fn min() -> Self {
        Self { candidates: VecDeque::new(), better: Ordering::Less, pushed: 0, popped: 0 }
    }

    /// Makes an empty queue whose best value is the maximum.
    pub fn max() -> Self {
        Self { candidates: VecDeque::new(), better: Ordering::Greater, pushed: 0, popped: 0 }
    }

    /// Adds `value` as the newest.
    pub fn push(&mut self, value: T) {
        while self.candidates.back().is_some_and(|(_, last)| last.cmp(&value) != self.better) {
            self.candidates.pop_back();
        }
        self.candidates.push_back((self.pushed, value));
        self.pushed += 1;
    }

    /// Drops the oldest value. Panics if the queue is empty.
    #[track_caller]
    pub fn pop(&mut self) {
        assert!(!self.is_empty(), "cannot pop from an empty MonotonicQueue");
        self.keep_last(self.len() - 1);
    }

    /// Drops the oldest values until at most `len` are left.
    pub fn keep_last(&mut self, len: usize) {
        self.popped = self.popped.max(self.pushed.saturating_sub(len));
        while self.candidates.front().is_some_and(|&(position, _)| position < self.popped) {
            self.candidates.pop_front();
        }
    }

    /// Returns the minimum or maximum, or `None` if the queue is empty.
    pub fn best(&self) -> Option<T> {
        self.candidates.front().map(|&(_, value)| value)
    }

    /// Returns how many values were pushed and not yet dropped.
    pub fn len(&self) -> usize {
        self.pushed - self.popped
    }

    /// Returns whether there are no values.
    pub fn is_empty(&self) -> bool {
        self.pushed == self.popped
    }
}

/// Returns the minimum of each of `values.windows(width)`. Panics if `width` is 0. Takes O(n).
pub fn window_min<T: Copy + Ord>(values: &[T], width: usize) -> Vec<T> {
    slide(MonotonicQueue::min(), values, width)
}

/// Returns the maximum of each of `values.windows(width)`. Panics if `width` is 0. Takes O(n).
pub fn window_max<T: Copy + Ord>(values: &[T], width: usize) -> Vec<T> {
    slide(MonotonicQueue::max(), values, width)
}

fn slide<T: Copy + Ord>(mut queue: MonotonicQueue<T>, values: &[T], width: usize) -> Vec<T> {
    assert!(width > 0, "a window must hold at least one value");
    let mut bests = Vec::new();
    for &value in values {
        queue.push(value);
        if queue.len() == width {
            bests.extend(queue.best());
            queue.pop();
        }
    }
    bests
}

#[cfg(test)]
mod tests {
    use super::{MonotonicQueue, window_max, window_min};
    use judge_harness::Random;

    #[test]
    fn agrees_with_a_scan() {
        for seed in 0..500 {
            let random = &mut Random::new(seed);
            let choices = [i32::MIN, 0, 1, 2, i32::MAX];
            let list: Vec<i32> = (0..random.below(20)).map(|_| choices[random.below(5)]).collect();
            let width = random.within(1..=8);
            let windows = || list.windows(width).map(|window| window.iter());
            assert!(window_min(&list, width).iter().eq(windows().filter_map(Iterator::min)));
            assert!(window_max(&list, width).iter().eq(windows().filter_map(Iterator::max)));

            let mut queue = MonotonicQueue::max();
            let mut len = 0;
            for (index, &value) in list.iter().enumerate() {
                let limit = random.below(9);
                queue.push(value);
                queue.keep_last(limit);
                len = limit.min(len + 1);
                assert_eq!(queue.len(), len, "seed {seed}");
                assert_eq!(queue.best(), list[..=index].iter().rev().take(len).copied().max());
            }
        }
    }
}
