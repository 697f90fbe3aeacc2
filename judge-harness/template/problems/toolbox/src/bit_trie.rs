//! Binary trie of integers. Use it for the largest or smallest XOR with any value of a set, or to
//! count the XORs below a limit.
//!
//! ```
//! use toolbox::bit_trie::BitTrie;
//!
//! // The largest XOR of two values.
//! let mut seen = BitTrie::new(31);
//! let mut best = None;
//! for value in [9, 3, 12, 5] {
//!     best = best.max(seen.max_xor(value));
//!     seen.insert(value);
//! }
//! assert_eq!(best, Some(3 ^ 12));
//! ```

use std::marker::PhantomData;

/// A multiset of integers in `0..2^bits`. The methods panic on a value outside that range, and take
/// O(bits). Each new value takes up to `12 * bits` bytes.
#[derive(Clone, Debug)]
pub struct BitTrie<T = i32> {
    /// Node 0 stays empty, and stands for every missing child.
    nodes: Vec<Node>,
    bits: u32,
    value_type: PhantomData<T>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    children: [u32; 2],
    count: u32,
}

const ROOT: usize = 1;

impl<T: Copy + TryInto<u64> + TryFrom<u64>> BitTrie<T> {
    /// Makes an empty trie for values below `2^bits`. Panics if `bits` is more than 64.
    pub fn new(bits: u32) -> Self {
        assert!(bits <= 64, "a BitTrie holds values of at most 64 bits, not {bits}");
        Self { nodes: vec![Node::default(); 2], bits, value_type: PhantomData }
    }

    /// Adds one copy of `value`.
    pub fn insert(&mut self, value: T) {
        let bits = path(self.checked(value), self.bits);
        let mut node = ROOT;
        self.nodes[node].count += 1;
        for bit in bits {
            if self.child(node, bit) == 0 {
                self.nodes[node].children[bit] = self.nodes.len() as u32;
                self.nodes.push(Node::default());
            }
            node = self.child(node, bit);
            self.nodes[node].count += 1;
        }
    }

    /// Removes one copy of `value`. Returns `false` if there is none.
    pub fn remove(&mut self, value: T) -> bool {
        if self.count(value) == 0 {
            return false;
        }
        let mut node = ROOT;
        self.nodes[node].count -= 1;
        for bit in path(self.checked(value), self.bits) {
            node = self.child(node, bit);
            self.nodes[node].count -= 1;
        }
        true
    }

    /// Returns how many copies of `value` there are.
    pub fn count(&self, value: T) -> usize {
        let leaf =
            path(self.checked(value), self.bits).fold(ROOT, |node, bit| self.child(node, bit));
        self.nodes[leaf].count as usize
    }

    /// Returns the largest `value ^ member`, or `None` if the trie is empty.
    pub fn max_xor(&self, value: T) -> Option<T> {
        self.best_xor(value, 1)
    }

    /// Returns the smallest `value ^ member`, or `None` if the trie is empty.
    pub fn min_xor(&self, value: T) -> Option<T> {
        self.best_xor(value, 0)
    }

    /// Returns how many members have `value ^ member < limit`. `limit` may be any number.
    pub fn count_xor_below(&self, value: T, limit: T) -> usize {
        let bits = path(self.checked(value), self.bits);
        let limit: u64 = limit.try_into().unwrap_or(0);
        if !self.fits(limit) {
            return self.len();
        }
        let mut count = 0;
        let mut node = ROOT;
        for (bit, place) in bits.zip((0..self.bits).rev()) {
            let limit_bit = (limit >> place) as usize & 1;
            count += limit_bit * self.nodes[self.child(node, bit)].count as usize;
            node = self.child(node, bit ^ limit_bit);
        }
        count
    }

    /// Returns the number of values, with repeats. Takes O(1).
    pub fn len(&self) -> usize {
        self.nodes[ROOT].count as usize
    }

    /// Returns whether there are no values. Takes O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Makes each bit of the XOR `wanted` where a member allows it, from the highest bit down.
    fn best_xor(&self, value: T, wanted: usize) -> Option<T> {
        let mut xor = 0;
        let mut node = ROOT;
        for bit in path(self.checked(value), self.bits) {
            let is_possible = self.nodes[self.child(node, bit ^ wanted)].count > 0;
            let xor_bit = if is_possible { wanted } else { 1 - wanted };
            xor = 2 * xor + xor_bit as u64;
            node = self.child(node, bit ^ xor_bit);
        }
        T::try_from(xor).ok().filter(|_| !self.is_empty())
    }

    fn checked(&self, value: T) -> u64 {
        match value.try_into() {
            Ok(value) if self.fits(value) => value,
            _ => panic!("a value of this BitTrie is not within 0..2^{}", self.bits),
        }
    }

    fn fits(&self, value: u64) -> bool {
        u64::BITS - value.leading_zeros() <= self.bits
    }

    fn child(&self, node: usize, bit: usize) -> usize {
        self.nodes[node].children[bit] as usize
    }
}

/// Returns the lowest `bits` bits of `value`, highest first.
fn path(value: u64, bits: u32) -> impl Iterator<Item = usize> {
    (0..bits).rev().map(move |place| (value >> place) as usize & 1)
}

#[cfg(test)]
mod tests {
    use super::BitTrie;
    use judge_harness::Random;

    #[test]
    fn agrees_with_a_list() {
        for seed in 0..200 {
            let random = &mut Random::new(seed);
            let bits = random.below(6) as u32;
            let mut trie = BitTrie::new(bits);
            let mut list: Vec<i64> = Vec::new();
            for _ in 0..50 {
                let value = random.number(0..=(1 << bits) - 1);
                let limit = random.number(-1..=2 << bits);
                let xors = || list.iter().map(|member| member ^ value);
                assert_eq!(trie.max_xor(value), xors().max(), "seed {seed}");
                assert_eq!(trie.min_xor(value), xors().min(), "seed {seed}");
                let below = xors().filter(|&xor| xor < limit).count();
                assert_eq!(trie.count_xor_below(value, limit), below, "seed {seed}");
                if random.percent(50) {
                    trie.insert(value);
                    list.push(value);
                } else {
                    let index = list.iter().position(|&member| member == value);
                    assert_eq!(trie.remove(value), index.map(|i| list.remove(i)).is_some());
                }
            }
        }
    }

    #[test]
    fn holds_64_bits() {
        let mut trie = BitTrie::new(64);
        trie.insert(u64::MAX);
        assert_eq!(trie.max_xor(1), Some(u64::MAX - 1));
        assert_eq!(trie.count_xor_below(1, u64::MAX), 1);
    }

    #[test]
    #[should_panic(expected = "not within 0..2^31")]
    fn refuses_a_negative_value() {
        BitTrie::new(31).insert(-1);
    }
}
