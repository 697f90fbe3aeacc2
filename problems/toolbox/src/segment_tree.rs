//! Segment tree: the minimum, maximum or any associative fold of a range, while single elements
//! change. To change whole ranges, use `lazy_segment_tree`.
//!
//! ```
//! use toolbox::segment_tree::SegmentTree;
//!
//! // Put each fruit in the first empty basket that is large enough.
//! let mut baskets = SegmentTree::max(&[3, 5, 4]);
//! for (fruit, expected) in [(4, 1), (4, 2), (2, 0)] {
//!     let basket = baskets.max_right(0, |largest| largest < fruit);
//!     assert_eq!(basket, expected);
//!     baskets.set(basket, 0);
//! }
//!
//! let bits = SegmentTree::new(&[1, 4, 5], 0, |a, b| a | b);
//! assert_eq!(bits.query(..2), 5);
//! ```

use crate::bounds::resolve;
use crate::combine::{Combine, Max, Min, Primitive, Sum};
use std::ops::{Add, RangeBounds};

/// A list that folds ranges with `Op`. The methods panic on an index or range out of bounds.
///
/// A field of type `SegmentTree<T>` takes any function, or a closure that captures nothing.
#[derive(Clone, Debug)]
pub struct SegmentTree<T, Op = fn(T, T) -> T> {
    /// Node 1 is the root, and node `i` has the children `2i` and `2i + 1`. The second half holds
    /// the elements, padded to a power of two. Node 0 and the padding hold the identity.
    nodes: Vec<T>,
    len: usize,
    op: Op,
}

impl<T: Clone, Op: Fn(T, T) -> T> SegmentTree<T, Op> {
    /// Makes a tree that folds with `combine`, which must be associative but need not commute.
    /// `identity` is the fold of an empty range: combining with it changes nothing. Takes O(n).
    pub fn new(values: &[T], identity: T, combine: Op) -> Self {
        Self::build(values, identity, combine)
    }
}

impl<T: Primitive> SegmentTree<T, Min> {
    /// Makes a tree of range minimums. An empty range gives `T::MAX`. Takes O(n).
    pub fn min(values: &[T]) -> Self {
        Self::build(values, T::MAX, Min)
    }
}

impl<T: Primitive> SegmentTree<T, Max> {
    /// Makes a tree of range maximums. An empty range gives `T::MIN`. Takes O(n).
    pub fn max(values: &[T]) -> Self {
        Self::build(values, T::MIN, Max)
    }
}

impl<T: Clone + Default + Add<Output = T>> SegmentTree<T, Sum> {
    /// Makes a tree of range sums, which must fit in `T`. Takes O(n).
    pub fn sum(values: &[T]) -> Self {
        Self::build(values, T::default(), Sum)
    }
}

impl<T: Clone, Op: Combine<T>> SegmentTree<T, Op> {
    fn build(values: &[T], identity: T, op: Op) -> Self {
        let len = values.len();
        let leaves = len.next_power_of_two();
        let mut tree = Self { nodes: vec![identity; 2 * leaves], len, op };
        tree.nodes[leaves..leaves + len].clone_from_slice(values);
        for node in (1..leaves).rev() {
            tree.recompute(node);
        }
        tree
    }

    /// Returns the element at `index`. Takes O(1).
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.node(self.leaf(index))
    }

    /// Replaces the element at `index`. Takes O(log n).
    #[track_caller]
    pub fn set(&mut self, index: usize, value: T) {
        let mut node = self.leaf(index);
        self.nodes[node] = value;
        while node > 1 {
            node /= 2;
            self.recompute(node);
        }
    }

    /// Returns the fold of `range`, from left to right. Takes O(log n).
    #[track_caller]
    pub fn query(&self, range: impl RangeBounds<usize>) -> T {
        let range = resolve(range, self.len);
        let mut fold = self.node(0);
        if range.is_empty() {
            return fold;
        }
        let mut start = self.nodes.len() / 2 + range.start;
        let mut end = self.nodes.len() / 2 + range.end;
        // Cut the range at its roundest position. Each set bit in the length of a part is then one
        // node, so the loops have no unpredictable branch inside.
        let cut = end & (usize::MAX << (start ^ end).ilog2());
        while start < cut {
            let height = (cut - start).trailing_zeros();
            fold = self.op.combine(fold, self.node(start >> height));
            start += 1 << height;
        }
        let mut right_fold = self.node(0);
        while end > cut {
            right_fold = self.op.combine(self.node((end >> end.trailing_zeros()) - 1), right_fold);
            end &= end - 1;
        }
        self.op.combine(fold, right_fold)
    }

    /// Returns the largest `end` for which `holds(self.query(start..end))`, or `start` if there is
    /// none. Once false, `holds` must stay false for longer ranges. Takes O(log n).
    #[track_caller]
    pub fn max_right(&self, start: usize, mut holds: impl FnMut(T) -> bool) -> usize {
        if resolve(start.., self.len).is_empty() {
            return start;
        }
        let leaves = self.nodes.len() / 2;
        let mut fold = self.node(0);
        let mut node = leaves + start;
        // Take ever larger nodes until one fails, then look for the failing leaf under it.
        loop {
            node >>= node.trailing_zeros();
            let longer = self.op.combine(fold.clone(), self.node(node));
            if !holds(longer.clone()) {
                break;
            }
            fold = longer;
            node += 1;
            if node.is_power_of_two() {
                return self.len;
            }
        }
        while node < leaves {
            node *= 2;
            let longer = self.op.combine(fold.clone(), self.node(node));
            if holds(longer.clone()) {
                fold = longer;
                node += 1;
            }
        }
        node - leaves
    }

    /// Returns the smallest `start` for which `holds(self.query(start..end))`, or `end` if there is
    /// none. Once false, `holds` must stay false for longer ranges. Takes O(log n).
    #[track_caller]
    pub fn min_left(&self, end: usize, mut holds: impl FnMut(T) -> bool) -> usize {
        if resolve(..end, self.len).is_empty() {
            return 0;
        }
        let leaves = self.nodes.len() / 2;
        let mut fold = self.node(0);
        let mut node = leaves + end - 1;
        // Take ever larger nodes until one fails, then look for the failing leaf under it.
        loop {
            node = (node >> node.trailing_ones()).max(1);
            let longer = self.op.combine(self.node(node), fold.clone());
            if !holds(longer.clone()) {
                break;
            }
            if node.is_power_of_two() {
                return 0;
            }
            fold = longer;
            node -= 1;
        }
        while node < leaves {
            node = 2 * node + 1;
            let longer = self.op.combine(self.node(node), fold.clone());
            if holds(longer.clone()) {
                fold = longer;
                node -= 1;
            }
        }
        node + 1 - leaves
    }

    #[track_caller]
    fn leaf(&self, index: usize) -> usize {
        assert!(index < self.len, "index {index} is not within 0..{}", self.len);
        self.nodes.len() / 2 + index
    }

    fn node(&self, node: usize) -> T {
        self.nodes[node].clone()
    }

    fn recompute(&mut self, node: usize) {
        self.nodes[node] = self.op.combine(self.node(2 * node), self.node(2 * node + 1));
    }
}

#[cfg(test)]
mod tests {
    use super::SegmentTree;
    use judge_harness::Random;

    #[test]
    fn agrees_with_concatenation() {
        for seed in 0..200 {
            let random = &mut Random::new(seed);
            let n = random.below(35);
            let mut list: Vec<String> = (0..n).map(|_| random.string(1, 'a'..='z')).collect();
            let mut tree: SegmentTree<String> =
                SegmentTree::new(&list, String::new(), |a, b| a + &b);
            for _ in 0..30 {
                let start = random.within(0..=n);
                let end = random.within(start..=n);
                let text = list[start..end].concat();
                assert_eq!(tree.query(start..end), text, "seed {seed}");
                assert_eq!(tree.max_right(start, |s| text.starts_with(&s)), end, "seed {seed}");
                assert_eq!(tree.min_left(end, |s| text.ends_with(&s)), start, "seed {seed}");
                assert_eq!(tree.max_right(start, |_| false), start, "seed {seed}");
                assert_eq!(tree.min_left(end, |_| false), end, "seed {seed}");
                if start < n {
                    assert_eq!(tree.get(start), list[start], "seed {seed}");
                    list[start] = random.string(1, 'a'..='z');
                    tree.set(start, list[start].clone());
                }
            }
        }
    }

    #[test]
    fn folds_extreme_values() {
        let values = [i64::MAX, i64::MIN, 0];
        assert_eq!(SegmentTree::min(&values).query(..1), i64::MAX);
        assert_eq!(SegmentTree::min(&values).query(..), i64::MIN);
        assert_eq!(SegmentTree::max(&values).query(1..=1), i64::MIN);
        assert_eq!(SegmentTree::max(&values).query(1..), 0);
        assert_eq!(SegmentTree::sum(&values).query(..), -1);
    }

    #[test]
    #[should_panic(expected = "index 3 is not within 0..3")]
    fn refuses_an_index_in_the_padding() {
        SegmentTree::min(&[1, 2, 3]).set(3, 0);
    }
}
