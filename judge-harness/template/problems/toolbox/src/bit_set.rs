//! Bit set: a set of small numbers that shifts and combines 64 of them at a time. Use it for subset
//! sums and reachability.
//!
//! ```
//! use toolbox::bit_set::BitSet;
//!
//! // Which totals up to 10 do some of the weights make?
//! let mut totals = BitSet::new(11);
//! totals.insert(0);
//! for weight in [3, 4, 7] {
//!     totals.union_with_shifted(weight);
//! }
//! assert_eq!(totals.iter().collect::<Vec<_>>(), [0, 3, 4, 7, 10]);
//! ```

use std::iter::successors;

/// A set of numbers in `0..capacity`. Methods take O(capacity / 64), unless they say otherwise.
/// Those that take another set panic if its capacity differs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BitSet {
    /// Number `i` is bit `i % 64` of word `i / 64`. The bits from `capacity` on are zero.
    words: Vec<u64>,
    capacity: usize,
}

impl BitSet {
    /// Makes an empty set for the numbers `0..capacity`.
    pub fn new(capacity: usize) -> Self {
        Self { words: vec![0; capacity.div_ceil(64)], capacity }
    }

    /// Adds `number`, and returns whether it is new. Panics if it is past the capacity. Takes O(1).
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, number: usize) -> bool {
        assert!(number < self.capacity, "{number} is not within 0..{}", self.capacity);
        let is_new = !self.contains(number);
        self.words[number / 64] |= 1 << (number % 64);
        is_new
    }

    /// Removes `number`, and returns whether it was there. Takes O(1).
    #[inline]
    pub fn remove(&mut self, number: usize) -> bool {
        let was_there = self.contains(number);
        if was_there {
            self.words[number / 64] ^= 1 << (number % 64);
        }
        was_there
    }

    /// Returns whether `number` is in the set. Takes O(1).
    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.words.get(number / 64).is_some_and(|word| word & (1 << (number % 64)) != 0)
    }

    /// Returns how many numbers are in the set.
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Returns the numbers in ascending order. Each takes O(1) more.
    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        self.words.iter().enumerate().flat_map(|(index, &word)| {
            let rests = successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            let rests = rests.take_while(|&rest| rest != 0);
            rests.map(move |rest| 64 * index + rest.trailing_zeros() as usize)
        })
    }

    /// Returns the largest number.
    pub fn last(&self) -> Option<usize> {
        let index = self.words.iter().rposition(|&word| word != 0)?;
        Some(64 * index + self.words[index].ilog2() as usize)
    }

    /// Adds the numbers of `other`, as `self |= other` would.
    pub fn union_with(&mut self, other: &Self) {
        self.merge(other, |a, b| a | b);
    }

    /// Keeps only the numbers of `other`, as `self &= other` would.
    pub fn intersect_with(&mut self, other: &Self) {
        self.merge(other, |a, b| a & b);
    }

    /// Removes the numbers of `other`, as `self &= !other` would.
    pub fn difference_with(&mut self, other: &Self) {
        self.merge(other, |a, b| a & !b);
    }

    /// Flips the numbers of `other`, as `self ^= other` would.
    pub fn symmetric_difference_with(&mut self, other: &Self) {
        self.merge(other, |a, b| a ^ b);
    }

    /// Adds `number + shift` for each number, as `self |= self << shift` would. This is the step of
    /// a subset sum. Numbers past the capacity are dropped.
    pub fn union_with_shifted(&mut self, shift: usize) {
        self.merge_shifted_left(shift, |old, shifted| old | shifted);
    }

    /// Returns each number plus `shift`, as `self << shift`. Numbers past the capacity are dropped.
    pub fn shifted_left(&self, shift: usize) -> Self {
        let mut set = self.clone();
        set.merge_shifted_left(shift, |_, shifted| shifted);
        set.words[..self.words.len().min(shift / 64)].fill(0);
        set
    }

    /// Returns each number minus `shift`, as `self >> shift`. Numbers below zero are dropped.
    pub fn shifted_right(&self, shift: usize) -> Self {
        let source = self.words.get(shift / 64..).unwrap_or_default();
        let mut set = Self::new(self.capacity);
        for (index, &low) in source.iter().enumerate() {
            let high = source.get(index + 1).copied().unwrap_or(0);
            // Two shifts, since one shift by 64 would overflow.
            set.words[index] = (low >> (shift % 64)) | (high << 1 << (63 - shift % 64));
        }
        set
    }

    fn merge(&mut self, other: &Self, merge: impl Fn(u64, u64) -> u64) {
        assert_eq!(self.capacity, other.capacity, "the bit sets differ in capacity");
        for (word, &other_word) in self.words.iter_mut().zip(&other.words) {
            *word = merge(*word, other_word);
        }
    }

    /// Merges `self << shift` into the words from `shift / 64` on.
    fn merge_shifted_left(&mut self, shift: usize, merge: impl Fn(u64, u64) -> u64) {
        let (skipped, bits) = (shift / 64, shift % 64);
        let words = self.words.as_mut_slice();
        if skipped >= words.len() {
            return;
        }
        // Going downwards reads each word before it changes.
        for index in (skipped + 1..words.len()).rev() {
            let (high, low) = (words[index - skipped], words[index - skipped - 1]);
            // Two shifts, since one shift by 64 would overflow.
            words[index] = merge(words[index], (high << bits) | (low >> 1 >> (63 - bits)));
        }
        words[skipped] = merge(words[skipped], words[0] << bits);
        words[words.len() - 1] &= u64::MAX >> (64 * words.len() - self.capacity);
    }
}

#[cfg(test)]
mod tests {
    use super::BitSet;
    use judge_harness::Random;
    use std::collections::BTreeSet;

    #[test]
    fn agrees_with_an_ordered_set() {
        for seed in 0..500 {
            let random = &mut Random::new(seed);
            let capacity = [0, 1, 63, 64, 65, 128, 200][random.below(7)];
            let shift = [0, 64, 128, random.below(260), usize::MAX / 2][random.below(5)];
            let [(bits, set), (other_bits, other)] = [(); 2].map(|()| {
                let (mut bits, mut set) = (BitSet::new(capacity), BTreeSet::new());
                for _ in 0..capacity / 4 + capacity % 2 {
                    let (added, removed) = (random.below(capacity), random.below(2 * capacity));
                    assert_eq!(bits.insert(added), set.insert(added));
                    assert_eq!(bits.remove(removed), set.remove(&removed));
                }
                (bits, set)
            });
            let check = |change: &dyn Fn(&mut BitSet), expected: BTreeSet<usize>| {
                let mut bits = bits.clone();
                change(&mut bits);
                assert_eq!((bits.count(), bits.last()), (expected.len(), expected.last().copied()));
                assert!(bits.iter().eq(expected), "seed {seed}");
            };
            let left = set.iter().map(|number| number + shift).filter(|&n| n < capacity).collect();
            let right = set.iter().filter_map(|number| number.checked_sub(shift)).collect();
            check(&|bits| bits.union_with(&other_bits), &set | &other);
            check(&|bits| bits.intersect_with(&other_bits), &set & &other);
            check(&|bits| bits.difference_with(&other_bits), &set - &other);
            check(&|bits| bits.symmetric_difference_with(&other_bits), &set ^ &other);
            check(&|bits| bits.union_with_shifted(shift), &set | &left);
            check(&|bits| *bits = bits.shifted_left(shift), left);
            check(&|bits| *bits = bits.shifted_right(shift), right);
        }
    }
}
