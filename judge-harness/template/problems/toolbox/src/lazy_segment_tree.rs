//! Lazy segment tree: the minimum, maximum or any associative fold of a range, while whole ranges
//! change. If only single elements change, `segment_tree` is faster.
//!
//! ```
//! use toolbox::lazy_segment_tree::LazySegmentTree;
//!
//! let mut stock = LazySegmentTree::sum(&[1_i64, 2, 3, 4]);
//! stock.add(1.., 10);
//! stock.assign(..2, 5);
//! assert_eq!(stock.query(..), 5 + 5 + 13 + 14);
//!
//! // Count the lamps that are on, while ranges of them are flipped.
//! let apply = |flip, on, len| if flip { len - on } else { on };
//! let mut lamps = LazySegmentTree::new(&[1, 0, 0], 0, |a, b| a + b, false, apply, |a, b| a ^ b);
//! lamps.update(.., true);
//! assert_eq!(lamps.query(..), 2);
//! ```

use crate::bounds::resolve;
use crate::combine::{Max, Min, Primitive, Sum};
use crate::range_update::{AddOrAssign, Apply, Closures};
use std::mem::replace;
use std::ops::{Range, RangeBounds};

/// A list that folds ranges with `Op`, and changes them by updates of type `U`. The methods panic
/// on an index or range out of bounds.
#[derive(Clone, Debug)]
pub struct LazySegmentTree<T, Op, U = AddOrAssign<T>> {
    /// Node 1 is the root, and node `i` has the children `2i` and `2i + 1`. The second half holds
    /// the elements, padded to a power of two. Node 0 and the padding hold the identity.
    folds: Vec<T>,
    /// For each inner node, the update that its fold includes but its children have yet to get.
    pending: Vec<U>,
    no_update: U,
    len: usize,
    op: Op,
}

impl<T: Copy, U: Copy, C, A, M> LazySegmentTree<T, Closures<C, A, M>, U>
where
    C: Fn(T, T) -> T,
    A: Fn(U, T, usize) -> T,
    M: Fn(U, U) -> U,
{
    /// Makes a tree with any fold and any kind of update. Takes O(n).
    ///
    /// - `combine(left, right)` is associative, and `identity` is the fold of an empty range.
    /// - `apply(update, fold, len)` returns the new fold of `len` updated elements.
    /// - `compose(earlier, later)` merges two updates, and `no_update` changes nothing.
    pub fn new(values: &[T], identity: T, combine: C, no_update: U, apply: A, compose: M) -> Self {
        Self::build(values, identity, no_update, Closures { combine, apply, compose })
    }
}

impl<T: Primitive> LazySegmentTree<T, Min> {
    /// Makes a tree of range minimums. An empty range gives `T::MAX`. Takes O(n).
    pub fn min(values: &[T]) -> Self {
        Self::build(values, T::MAX, AddOrAssign::default(), Min)
    }
}

impl<T: Primitive> LazySegmentTree<T, Max> {
    /// Makes a tree of range maximums. An empty range gives `T::MIN`. Takes O(n).
    pub fn max(values: &[T]) -> Self {
        Self::build(values, T::MIN, AddOrAssign::default(), Max)
    }
}

impl<T: Primitive> LazySegmentTree<T, Sum> {
    /// Makes a tree of range sums, which must fit in `T`. Takes O(n).
    pub fn sum(values: &[T]) -> Self {
        Self::build(values, T::default(), AddOrAssign::default(), Sum)
    }
}

impl<T: Primitive, Op: Apply<T, AddOrAssign<T>>> LazySegmentTree<T, Op> {
    /// Adds `amount` to each element of `range`. Totals of amounts must fit in `T`. Takes O(log n).
    #[track_caller]
    pub fn add(&mut self, range: impl RangeBounds<usize>, amount: T) {
        self.update(range, AddOrAssign { clears: false, amount });
    }

    /// Sets each element of `range` to `value`. Takes O(log n).
    #[track_caller]
    pub fn assign(&mut self, range: impl RangeBounds<usize>, value: T) {
        self.update(range, AddOrAssign { clears: true, amount: value });
    }
}

impl<T: Copy, U: Copy, Op: Apply<T, U>> LazySegmentTree<T, Op, U> {
    fn build(values: &[T], identity: T, no_update: U, op: Op) -> Self {
        let len = values.len();
        let leaves = len.next_power_of_two();
        let mut folds = vec![identity; 2 * leaves];
        folds[leaves..leaves + len].copy_from_slice(values);
        for node in (1..leaves).rev() {
            folds[node] = op.combine(folds[2 * node], folds[2 * node + 1]);
        }
        Self { folds, pending: vec![no_update; leaves], no_update, len, op }
    }

    /// Returns the element at `index`. Takes O(log n).
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.query(index..=index)
    }

    /// Replaces the element at `index`. Takes O(log n).
    #[track_caller]
    pub fn set(&mut self, index: usize, value: T) {
        let leaf = self.pending.len() + resolve(index..=index, self.len).start;
        self.push_above(leaf);
        self.folds[leaf] = value;
        self.recompute_above(leaf, 0..self.height());
    }

    /// Returns the fold of `range`, from left to right. Takes O(log n).
    #[track_caller]
    pub fn query(&self, range: impl RangeBounds<usize>) -> T {
        let Some((mut first, mut last)) = self.end_leaves(range) else { return self.folds[0] };
        let len = last - first + 1;
        let mut fold = self.folds[first];
        if first != last {
            // Climb from both ends. Take each sibling that is inside the range, or else the
            // identity in node 0, which saves a branch. Then catch up on the parent's update.
            let mut right_fold = self.folds[last];
            let (mut left_len, mut right_len, mut width) = (1, 1, 1);
            while first / 2 != last / 2 {
                let (takes_left, takes_right) = (1 - first % 2, last % 2);
                fold = self.op.combine(fold, self.folds[takes_left * (first + 1)]);
                right_fold = self.op.combine(self.folds[takes_right * (last - 1)], right_fold);
                left_len += takes_left * width;
                right_len += takes_right * width;
                (first, last, width) = (first / 2, last / 2, width * 2);
                fold = self.op.apply(self.pending[first], fold, left_len);
                right_fold = self.op.apply(self.pending[last], right_fold, right_len);
            }
            fold = self.op.combine(fold, right_fold);
        }
        while first > 1 {
            first /= 2;
            fold = self.op.apply(self.pending[first], fold, len);
        }
        fold
    }

    /// Applies `update` to each element of `range`. Takes O(log n).
    #[track_caller]
    pub fn update(&mut self, range: impl RangeBounds<usize>, update: U) {
        let Some((first, last)) = self.end_leaves(range) else { return };
        // The paths from the root to the two ends part at this height.
        let fork = usize::BITS - (first ^ last).leading_zeros();
        let mut carried = self.no_update;
        for height in (fork..self.height()).rev() {
            carried = self.take_pending(first >> (height + 1), carried);
            self.apply_to((first >> height) ^ 1, height, carried);
        }
        if first == last {
            self.apply_to(first, 0, self.op.compose(carried, update));
        } else {
            carried = self.take_pending(first >> fork, carried);
            self.update_side(first, fork - 1, carried, [update, self.no_update], update);
            self.update_side(last, fork - 1, carried, [self.no_update, update], update);
            self.recompute_above(last, 0..fork - 1);
        }
        self.recompute_above(first, 0..self.height());
    }

    /// Returns the largest `end` for which `holds(self.query(start..end))`, or `start` if there is
    /// none. Once false, `holds` must stay false for longer ranges. Takes O(log n).
    #[track_caller]
    pub fn max_right(&mut self, start: usize, holds: impl FnMut(T) -> bool) -> usize {
        let Some((first, _)) = self.end_leaves(start..) else { return start };
        self.failing_index::<true>(first, holds).unwrap_or(self.len)
    }

    /// Returns the smallest `start` for which `holds(self.query(start..end))`, or `end` if there is
    /// none. Once false, `holds` must stay false for longer ranges. Takes O(log n).
    #[track_caller]
    pub fn min_left(&mut self, end: usize, holds: impl FnMut(T) -> bool) -> usize {
        let Some((_, last)) = self.end_leaves(..end) else { return 0 };
        self.failing_index::<false>(last, holds).map_or(0, |index| index + 1)
    }

    /// Grows a range from `leaf`, and returns the index of the element that makes `holds` false.
    fn failing_index<const RIGHTWARDS: bool>(
        &mut self,
        leaf: usize,
        mut holds: impl FnMut(T) -> bool,
    ) -> Option<usize> {
        self.push_above(leaf);
        let mut fold = self.folds[0];
        let mut take = |tree: &Self, node: usize| {
            let next = tree.folds[node];
            let longer =
                if RIGHTWARDS { tree.op.combine(fold, next) } else { tree.op.combine(next, fold) };
            let taken = holds(longer);
            fold = if taken { longer } else { fold };
            taken
        };
        // Take ever larger nodes until one fails, then look for the failing leaf under it.
        let mut node = leaf;
        while take(self, node) {
            node >>= if RIGHTWARDS { node.trailing_ones() } else { node.trailing_zeros() };
            if node <= 1 {
                return None;
            }
            node ^= 1;
        }
        while node < self.pending.len() {
            self.push(node);
            let near_child = 2 * node + usize::from(!RIGHTWARDS);
            node = near_child ^ usize::from(take(self, near_child));
        }
        Some(node - self.pending.len())
    }

    /// Walks down to `leaf` from its ancestor at height `top`, and hands the pending updates to the
    /// siblings of the path. Right siblings also get `for_sibling[0]`, left ones `for_sibling[1]`,
    /// and the leaf gets `update`. The folds on the path are left out of date.
    fn update_side(
        &mut self,
        leaf: usize,
        top: u32,
        mut carried: U,
        for_sibling: [U; 2],
        update: U,
    ) {
        for height in (0..top).rev() {
            let node = leaf >> height;
            carried = self.take_pending(node / 2, carried);
            self.apply_to(node ^ 1, height, self.op.compose(carried, for_sibling[node % 2]));
        }
        self.apply_to(leaf, 0, self.op.compose(carried, update));
    }

    /// Returns the first and last leaf of `range`, unless it is empty.
    #[track_caller]
    fn end_leaves(&self, range: impl RangeBounds<usize>) -> Option<(usize, usize)> {
        let Range { start, end } = resolve(range, self.len);
        (start < end).then_some((self.pending.len() + start, self.pending.len() + end - 1))
    }

    fn height(&self) -> u32 {
        self.pending.len().trailing_zeros()
    }

    /// Removes the pending update of `node`, and returns it followed by `later`.
    fn take_pending(&mut self, node: usize, later: U) -> U {
        self.op.compose(replace(&mut self.pending[node], self.no_update), later)
    }

    #[inline]
    fn apply_to(&mut self, node: usize, height: u32, update: U) {
        self.folds[node] = self.op.apply(update, self.folds[node], 1 << height);
        if let Some(pending) = self.pending.get_mut(node) {
            *pending = self.op.compose(*pending, update);
        }
    }

    /// Hands the pending update of `node` to its children.
    #[inline]
    fn push(&mut self, node: usize) {
        let update = replace(&mut self.pending[node], self.no_update);
        let child_height = self.height() - node.ilog2() - 1;
        self.apply_to(2 * node, child_height, update);
        self.apply_to(2 * node + 1, child_height, update);
    }

    fn push_above(&mut self, leaf: usize) {
        for height in (0..self.height()).rev() {
            self.push(leaf >> (height + 1));
        }
    }

    /// Recomputes the parent of each ancestor of `leaf` that is at one of `heights`.
    fn recompute_above(&mut self, leaf: usize, heights: Range<u32>) {
        for height in heights {
            let node = leaf >> (height + 1);
            self.folds[node] = self.op.combine(self.folds[2 * node], self.folds[2 * node + 1]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::LazySegmentTree;
    use judge_harness::Random;

    #[test]
    fn adds_and_assigns_like_a_list() {
        for seed in 0..300 {
            let random = &mut Random::new(seed);
            let n = random.below(35);
            let mut list: Vec<i64> = (0..n).map(|_| random.number(-9..=9)).collect();
            let mut min = LazySegmentTree::min(&list);
            let mut max = LazySegmentTree::max(&list);
            let mut sum = LazySegmentTree::sum(&list);
            for _ in 0..80 {
                let start = random.within(0..=n);
                let end = random.within(start..=n);
                let value = random.number(-9..=9);
                match random.below(5) {
                    0 => {
                        list[start..end].iter_mut().for_each(|element| *element += value);
                        min.add(start..end, value);
                        max.add(start..end, value);
                        sum.add(start..end, value);
                    }
                    1 => {
                        list[start..end].fill(value);
                        min.assign(start..end, value);
                        max.assign(start..end, value);
                        sum.assign(start..end, value);
                    }
                    2 => {
                        let right =
                            start + list[start..].iter().take_while(|&&x| x < value).count();
                        let left =
                            list[..end].iter().rposition(|&x| x <= value).map_or(0, |i| i + 1);
                        assert_eq!(max.max_right(start, |x| x < value), right, "seed {seed}");
                        assert_eq!(min.min_left(end, |x| x > value), left, "seed {seed}");
                    }
                    _ => {
                        let part = list[start..end].iter().copied();
                        assert_eq!(min.query(start..end), part.clone().fold(i64::MAX, i64::min));
                        assert_eq!(max.query(start..end), part.clone().fold(i64::MIN, i64::max));
                        assert_eq!(sum.query(start..end), part.sum(), "seed {seed}");
                    }
                }
            }
        }
    }

    /// The fold is a string of bits with its length. An update is an AND and then an XOR.
    #[test]
    fn keeps_the_order_of_elements_and_updates() {
        let join = |a: (u64, usize), b: (u64, usize)| (a.0 << b.1 | b.0, a.1 + b.1);
        let apply = |(and, xor): (u64, u64), (bits, count), len| {
            let ones = (1_u64 << len) - 1;
            ((bits & (and * ones)) ^ (xor * ones), count)
        };
        let compose = |a: (u64, u64), b: (u64, u64)| (a.0 & b.0, (a.1 & b.0) ^ b.1);
        for seed in 0..300 {
            let random = &mut Random::new(seed);
            let n = random.within(1..=35);
            let mut list = vec![(0, 1); n];
            let mut tree = LazySegmentTree::new(&list, (0, 0), join, (1, 0), apply, compose);
            for _ in 0..40 {
                let start = random.below(n);
                let end = random.within(start..=n);
                let update = (random.below(2) as u64, random.below(2) as u64);
                if random.percent(50) {
                    tree.update(start..end, update);
                    list[start..end].iter_mut().for_each(|bit| *bit = apply(update, *bit, 1));
                    continue;
                }
                let fold = |start, end| list[start..end].iter().copied().fold((0, 0), join);
                assert_eq!(tree.query(start..end), fold(start, end), "seed {seed}");
                let is_prefix =
                    |x: (u64, usize)| start + x.1 <= end && x == fold(start, start + x.1);
                let is_suffix = |x: (u64, usize)| start + x.1 <= end && x == fold(end - x.1, end);
                assert_eq!(tree.max_right(start, is_prefix), end, "seed {seed}");
                assert_eq!(tree.min_left(end, is_suffix), start, "seed {seed}");
                assert_eq!(tree.get(start), list[start], "seed {seed}");
                list[start] = (update.0, 1);
                tree.set(start, list[start]);
            }
        }
    }

    #[test]
    fn adds_up_to_the_extremes() {
        let mut tree = LazySegmentTree::min(&[0, 0, i64::MIN]);
        tree.add(.., i64::MAX);
        assert_eq!([tree.query(..2), tree.query(..)], [i64::MAX, -1]);
    }
}
