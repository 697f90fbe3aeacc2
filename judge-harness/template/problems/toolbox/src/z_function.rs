//! The Z function: how far each suffix of a string agrees with the string's start.
//!
//! Use it to match a prefix at every position at once. It takes strings, as bytes, and lists of any
//! items.
//!
//! ```
//! use toolbox::z_function::z_function;
//!
//! assert_eq!(z_function("aabaab"), [6, 1, 0, 3, 1, 0]);
//!
//! // How much of the pattern matches at each position of the text?
//! let (pattern, text) = ("abc", "ababc");
//! let lengths = z_function(format!("{pattern}#{text}"));
//! assert_eq!(lengths[pattern.len() + 1..], [2, 0, 3, 0, 0]);
//! ```

/// For each `i`, returns the length of the longest common prefix of `text` and `text[i..]`. So the
/// first length is n. Takes O(n).
pub fn z_function<T: Eq>(text: impl AsRef<[T]>) -> Vec<usize> {
    let text = text.as_ref();
    let mut lengths = vec![0; text.len()];
    let Some(first) = text.first() else { return lengths };
    lengths[0] = text.len();
    // Of the matches so far, `text[start..end]` ends last. It is a copy of a prefix.
    let (mut start, mut end) = (0, 0);
    for i in 1..text.len() {
        let mut length = 0;
        if i < end {
            length = end - i;
            // A match that ends inside the prefix ends at the same place inside the copy.
            if lengths[i - start] < length {
                lengths[i] = lengths[i - start];
                continue;
            }
        } else if text[i] != *first {
            continue;
        }
        while i + length < text.len() && text[length] == text[i + length] {
            length += 1;
        }
        lengths[i] = length;
        (start, end) = (i, i + length);
    }
    lengths
}

#[cfg(test)]
mod tests {
    use super::z_function;
    use judge_harness::Random;

    #[test]
    fn agrees_with_comparing_each_suffix() {
        for seed in 0..2000 {
            let random = &mut Random::new(seed);
            let rare = random.within(0..=60);
            let text: Vec<bool> = (0..seed % 60).map(|_| random.percent(rare)).collect();
            let lengths: Vec<usize> = (0..text.len())
                .map(|i| text.iter().zip(&text[i..]).take_while(|(a, b)| a == b).count())
                .collect();
            assert_eq!(z_function(&text), lengths, "seed {seed}");
        }
    }
}
