//! The prefix function, and the Knuth-Morris-Pratt search for a pattern.
//!
//! Use it to find every match of a pattern, or the period of a string. It takes strings, as bytes,
//! and lists of any items.
//!
//! ```
//! use toolbox::kmp::{find_all, prefix_function};
//!
//! assert_eq!(find_all("abababa", "aba"), [0, 2, 4]);
//! assert_eq!(find_all(vec![7, 1, 7, 1], [7, 1]), [0, 2]);
//!
//! // What is the shortest period of this text?
//! let text = "abcabcab";
//! assert_eq!(text.len() - prefix_function(text)[text.len() - 1], 3);
//! ```

/// For each `i`, returns the length of the longest prefix of `text` that ends at `i`, other than
/// the whole of `text[..=i]`. Takes O(n).
pub fn prefix_function<T: Eq>(text: impl AsRef<[T]>) -> Vec<usize> {
    let text = text.as_ref();
    let mut borders = vec![0; text.len()];
    let mut matched = 0;
    for (i, item) in text.iter().enumerate().skip(1) {
        matched = extend_match(text, &borders, matched, item);
        borders[i] = matched;
    }
    borders
}

/// Returns the start of every match of `pattern` in `text`, in ascending order. Matches may
/// overlap, and an empty pattern matches at each of `0..=n`. Takes O(n + m).
pub fn find_all<T: Eq>(text: impl AsRef<[T]>, pattern: impl AsRef<[T]>) -> Vec<usize> {
    let (text, pattern) = (text.as_ref(), pattern.as_ref());
    if pattern.is_empty() {
        return (0..=text.len()).collect();
    }
    let borders = prefix_function(pattern);
    let mut starts = Vec::new();
    let mut matched = 0;
    for (i, item) in text.iter().enumerate() {
        matched = extend_match(pattern, &borders, matched, item);
        if matched == pattern.len() {
            starts.push(i + 1 - matched);
            matched = borders[matched - 1];
        }
    }
    starts
}

/// Returns how long a prefix of `pattern` matches when `item` follows a match of `matched` items.
fn extend_match<T: Eq>(pattern: &[T], borders: &[usize], mut matched: usize, item: &T) -> usize {
    while matched > 0 && pattern[matched] != *item {
        matched = borders[matched - 1];
    }
    matched + usize::from(pattern[matched] == *item)
}

#[cfg(test)]
mod tests {
    use super::{find_all, prefix_function};
    use judge_harness::Random;

    #[test]
    fn agrees_with_trying_each_length_and_each_start() {
        for seed in 0..2000 {
            let random = &mut Random::new(seed);
            let letters = ['a', 'b', 'c'].into_iter().take(random.within(1..=3));
            let text = random.string(seed as usize % 30, letters.clone());
            let pattern = random.string(seed as usize % 7, letters);

            let border = |i: usize| (0..=i).rfind(|&length| text[..=i].ends_with(&text[..length]));
            let borders: Vec<usize> = (0..text.len()).filter_map(border).collect();
            assert_eq!(prefix_function(&text), borders, "{text}");

            let starts: Vec<usize> =
                (0..=text.len()).filter(|&start| text[start..].starts_with(&pattern)).collect();
            assert_eq!(find_all(&text, &pattern), starts, "{pattern} in {text}");
        }
    }
}
