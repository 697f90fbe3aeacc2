//! Manacher's algorithm, which finds all the palindromes in a string in linear time.
//!
//! Use it to find the longest palindrome, to count palindromes, or to test many ranges. It takes
//! strings, as bytes, and lists of any items.
//!
//! ```
//! use toolbox::manacher::Palindromes;
//!
//! let text = "bananas";
//! let palindromes = Palindromes::new(text);
//! assert_eq!(&text[palindromes.longest()], "anana");
//! assert!(palindromes.is_palindrome(2..5));
//! assert_eq!(palindromes.count(), 11);
//! ```

use crate::bounds::resolve;
use std::ops::{Range, RangeBounds};

/// The longest palindrome around each centre of a text.
///
/// A text of n items has 2n + 1 centres. Centre `2 * i` is the gap before item `i`, and centre
/// `2 * i + 1` is that item. So the centre of `start..end` is `start + end`.
#[derive(Clone, Debug)]
pub struct Palindromes {
    lengths: Vec<usize>,
}

impl Palindromes {
    /// Finds the palindromes of `text`. Takes O(n).
    pub fn new<T: Eq>(text: impl AsRef<[T]>) -> Self {
        let text = text.as_ref();
        let mut lengths = vec![0; 2 * text.len() + 1];
        // Of the palindromes so far, the one around `mirror` ends last, at the centre `reach`.
        let (mut mirror, mut reach) = (0, 0);
        for centre in 0..lengths.len() {
            let known = if centre < reach {
                (reach - centre).min(lengths[2 * mirror - centre])
            } else {
                centre % 2
            };
            let (mut start, mut end) = ((centre - known) / 2, (centre + known) / 2);
            while start > 0 && end < text.len() && text[start - 1] == text[end] {
                start -= 1;
                end += 1;
            }
            lengths[centre] = end - start;
            if 2 * end > reach {
                (mirror, reach) = (centre, 2 * end);
            }
        }
        Self { lengths }
    }

    /// Returns whether `range` of the text is a palindrome, as every empty range is. Panics if the
    /// range is reversed or goes past the end. Takes O(1).
    #[track_caller]
    pub fn is_palindrome(&self, range: impl RangeBounds<usize>) -> bool {
        let Range { start, end } = resolve(range, self.lengths.len() / 2);
        self.lengths[start + end] >= end - start
    }

    /// Returns the range of the longest palindrome, or of the first if several tie. Takes O(n).
    pub fn longest(&self) -> Range<usize> {
        let mut best = 0;
        for (centre, &length) in self.lengths.iter().enumerate() {
            if length > self.lengths[best] {
                best = centre;
            }
        }
        self.around(best)
    }

    /// Returns the range of the longest palindrome around `centre`. Panics if `centre` is over 2n.
    /// Takes O(1).
    pub fn around(&self, centre: usize) -> Range<usize> {
        let length = self.lengths[centre];
        (centre - length) / 2..(centre + length) / 2
    }

    /// Returns how many ranges that are not empty are palindromes. Takes O(n).
    pub fn count(&self) -> u64 {
        self.lengths.iter().map(|&length| length.div_ceil(2) as u64).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::Palindromes;
    use judge_harness::Random;

    #[test]
    fn agrees_with_reversing_each_range() {
        for seed in 0..1000 {
            let random = &mut Random::new(seed);
            let letters = ['a', 'b', 'c'].into_iter().take(random.within(1..=3));
            let text = random.string(seed as usize % 25, letters);
            let palindromes = Palindromes::new(&text);
            let (mut count, mut longest) = (0, 0..0);
            for start in 0..=text.len() {
                for end in start..=text.len() {
                    let part = &text[start..end];
                    let expected = part.bytes().eq(part.bytes().rev());
                    assert_eq!(palindromes.is_palindrome(start..end), expected, "{text}");
                    assert_eq!(palindromes.around(start + end).start <= start, expected, "{text}");
                    count += u64::from(expected && start < end);
                    if expected && part.len() > longest.len() {
                        longest = start..end;
                    }
                }
            }
            assert_eq!(palindromes.is_palindrome(..), longest.len() == text.len(), "{text}");
            assert_eq!((palindromes.count(), palindromes.longest()), (count, longest), "{text}");
        }
    }

    #[test]
    #[should_panic(expected = "1..4 is not a range within 0..3")]
    fn refuses_a_range_past_the_end() {
        Palindromes::new("aba").is_palindrome(1..=3);
    }
}
