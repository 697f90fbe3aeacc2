//! Polynomial hashes modulo 2⁶¹ − 1, with a random base that no prepared test can target.
//!
//! Use it to compare substrings in O(1), or to put them in a set. It takes strings, as bytes, and
//! lists of any items that implement `Hash`. Make **one** [`RollingHash`], and hash all texts with it.
//!
//! ```
//! use toolbox::rolling_hash::RollingHash;
//!
//! let hasher = RollingHash::new();
//! let (banana, ananas) = (hasher.substrings("banana"), hasher.substrings("ananas"));
//! assert_eq!(banana.get(1..), ananas.get(..5));
//! assert_eq!(banana.get(2..5), hasher.of("nan"));
//!
//! // How many different substrings of three letters are there?
//! let different: std::collections::HashSet<u64> = (0..4).map(|i| banana.get(i..i + 3)).collect();
//! assert_eq!(different.len(), 3);
//! ```

use crate::bounds::resolve;
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::{Range, RangeBounds};

const MODULUS: u64 = (1 << 61) - 1;

/// A hash function that is chosen at random. Compare only hashes that come from the same one.
///
/// Equal texts with the same type of item have equal hashes. Two different texts of up to n numbers
/// or letters have equal hashes with a chance of about n / 2⁶¹ at most.
#[derive(Clone, Copy, Debug)]
pub struct RollingHash {
    base: u64,
    /// The base for the parts of one item, such as the halves of an `i64`.
    item_base: u64,
}

impl RollingHash {
    /// Chooses a new hash function. Takes O(1).
    #[allow(clippy::new_without_default)] // No two values are alike, so none is the default.
    pub fn new() -> Self {
        let random = RandomState::new();
        Self { base: random.hash_one(0) % MODULUS, item_base: random.hash_one(1) % MODULUS }
    }

    /// Returns the hash of the whole of `text`. Takes O(n).
    pub fn of<T: Hash>(&self, text: impl AsRef<[T]>) -> u64 {
        text.as_ref().iter().fold(0, |hash, item| self.push(hash, item))
    }

    /// Prepares the hashes of all ranges of `text`. Takes O(n).
    pub fn substrings<T: Hash>(&self, text: impl AsRef<[T]>) -> SubstringHashes {
        let text = text.as_ref();
        let mut prefixes = vec![0; text.len() + 1];
        let mut powers = vec![1; text.len() + 1];
        for (i, item) in text.iter().enumerate() {
            prefixes[i + 1] = self.push(prefixes[i], item);
            powers[i + 1] = multiply_add(powers[i], self.base, 0);
        }
        SubstringHashes { prefixes, powers }
    }

    /// Given the hash of a text, returns the hash of that text followed by `item`. The hash of an
    /// empty text is 0. Takes O(1) for a number or a letter.
    pub fn push<T: Hash>(&self, hash: u64, item: T) -> u64 {
        let mut digit = ItemHasher { base: self.item_base, hash: 1 };
        item.hash(&mut digit);
        multiply_add(hash, self.base, digit.finish())
    }
}

/// The hashes of all ranges of one text. [`RollingHash::substrings`] makes it.
#[derive(Clone, Debug)]
pub struct SubstringHashes {
    /// `prefixes[i]` is the hash of the first `i` items.
    prefixes: Vec<u64>,
    /// `powers[i]` is the base to the power of `i`.
    powers: Vec<u64>,
}

impl SubstringHashes {
    /// Returns the hash of `range` of the text. Panics if the range is reversed or goes past the
    /// end. Takes O(1).
    #[track_caller]
    pub fn get(&self, range: impl RangeBounds<usize>) -> u64 {
        self.append(0, range)
    }

    /// Given the hash of any text, returns the hash of that text followed by `range` of this one.
    /// For example, `append(get(k..), ..k)` is the hash of a rotation. Panics as [`get`](Self::get)
    /// does. Takes O(1).
    #[track_caller]
    pub fn append(&self, hash: u64, range: impl RangeBounds<usize>) -> u64 {
        let Range { start, end } = resolve(range, self.prefixes.len() - 1);
        // In the prefix that ends at `end`, put `hash` in place of the items before `start`.
        let change = hash + MODULUS - self.prefixes[start];
        multiply_add(change, self.powers[end - start], self.prefixes[end])
    }
}

/// Hashes one item as a polynomial of its own, with four bytes to a digit. Taking an `i64` as one
/// digit would make numbers that differ by the modulus collide with every base.
struct ItemHasher {
    base: u64,
    hash: u64,
}

impl Hasher for ItemHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(4) {
            // The leading 1 tells chunks of different lengths apart.
            let digit = chunk.iter().fold(1, |digit, &byte| digit * 256 + u64::from(byte));
            self.hash = multiply_add(self.hash, self.base, digit);
        }
    }

    fn finish(&self) -> u64 {
        self.hash
    }
}

/// Returns `(a * b + c) % MODULUS`, for `a` below twice the modulus, and `b` and `c` below it.
#[inline]
fn multiply_add(a: u64, b: u64, c: u64) -> u64 {
    // 2⁶¹ leaves the remainder 1, so the bits above the lowest 61 can be added to those.
    let exact = u128::from(a) * u128::from(b) + u128::from(c);
    let sum = (exact >> 61) as u64 + (exact as u64 & MODULUS);
    let sum = (sum >> 61) + (sum & MODULUS);
    if sum >= MODULUS { sum - MODULUS } else { sum }
}

#[cfg(test)]
mod tests {
    use super::{MODULUS, RollingHash, multiply_add};
    use judge_harness::Random;
    use std::collections::HashMap;

    #[test]
    fn hashes_are_equal_only_for_equal_ranges_of_any_texts() {
        let items = [0, MODULUS as i64, -1, 1 << 32, i64::MIN, i64::MAX];
        let hasher = RollingHash::new();
        let mut seen = HashMap::new();
        for seed in 0..500 {
            let random = &mut Random::new(seed);
            let kinds = random.within(1..=items.len());
            let text: Vec<i64> = (0..seed % 12).map(|_| items[random.below(kinds)]).collect();
            let hashes = hasher.substrings(&text);
            for start in 0..=text.len() {
                for end in start..=text.len() {
                    let part = &text[start..end];
                    let hash = hashes.get(start..end);
                    assert_eq!(hash, hasher.of(part), "seed {seed}");
                    assert_eq!(seen.entry(hash).or_insert(part.to_vec()), part, "seed {seed}");
                    let joined = [part, &text[..start]].concat();
                    assert_eq!(hashes.append(hash, ..start), hasher.of(joined), "seed {seed}");
                }
            }
        }
    }

    #[test]
    fn tells_apart_texts_that_defeat_weaker_hashes() {
        let hasher = RollingHash::new();
        // The Thue-Morse word and its complement collide modulo 2⁶⁴ with every odd base.
        let word = |first| (0..4096_u32).map(|i| (i.count_ones() + first) % 2).collect::<Vec<_>>();
        assert_ne!(hasher.of(word(0)), hasher.of(word(1)));
        assert_ne!(hasher.of(["ab", "c"]), hasher.of(["a", "bc"]));
        assert_ne!(hasher.of("ab"), RollingHash::new().of("ab"));
    }

    #[test]
    fn multiplies_extreme_values() {
        let values = [0, 1, 2, 1 << 60, MODULUS - 2, MODULUS - 1];
        for a in values.into_iter().flat_map(|a| [a, a + MODULUS]) {
            for (b, c) in values.into_iter().flat_map(|b| values.map(|c| (b, c))) {
                let exact = u128::from(a) * u128::from(b) + u128::from(c);
                assert_eq!(u128::from(multiply_add(a, b, c)), exact % u128::from(MODULUS));
            }
        }
    }

    #[test]
    #[should_panic(expected = "1..4 is not a range within 0..3")]
    fn refuses_a_range_past_the_end() {
        RollingHash::new().substrings("aba").get(1..=3);
    }
}
