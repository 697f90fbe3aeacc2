//! The suffix array, and the longest common prefixes (LCP) of its neighbours.
//!
//! Use it for questions about all substrings: how many differ, which is the longest that repeats,
//! or which is the k-th in order.
//!
//! ```
//! use toolbox::suffix_array::{lcp_array, suffix_array, suffix_array_of_items};
//!
//! let text = "banana";
//! let order = suffix_array(text);
//! assert_eq!(order, [5, 3, 1, 0, 4, 2]);
//!
//! // How many different substrings are there?
//! let repeats: usize = lcp_array(text, &order).iter().sum();
//! assert_eq!(text.len() * (text.len() + 1) / 2 - repeats, 15);
//!
//! assert_eq!(suffix_array_of_items(vec![30, -5, 30]), [1, 2, 0]);
//! ```

/// Returns the starts of the n suffixes of a string or of bytes, from the least suffix to the
/// greatest. Panics if n is 2³² or more. Takes O(n).
pub fn suffix_array(text: impl AsRef<[u8]>) -> Vec<usize> {
    sort_suffixes(text.as_ref(), 256).into_iter().map(|start| start as usize).collect()
}

/// Does what [`suffix_array`] does, for any ordered items. Takes O(n log n).
pub fn suffix_array_of_items<T: Ord>(text: impl AsRef<[T]>) -> Vec<usize> {
    let mut sorted: Vec<(&T, usize)> = text.as_ref().iter().zip(0..).collect();
    sorted.sort_unstable_by_key(|&(item, _)| item);
    let mut ranks = vec![0; sorted.len()];
    let mut rank = 0_u32;
    for pair in sorted.windows(2) {
        let ((previous, _), (item, position)) = (pair[0], pair[1]);
        rank += u32::from(previous != item);
        ranks[position] = rank;
    }
    sort_suffixes(&ranks, rank as usize + 1).into_iter().map(|start| start as usize).collect()
}

/// Returns n − 1 lengths, or none for an empty text. Length `i` is that of the longest common
/// prefix of the suffixes that start at `order[i]` and `order[i + 1]`.
///
/// `order` must be the suffix array of `text`. Panics if their lengths differ. Takes O(n).
#[track_caller]
pub fn lcp_array<T: Eq>(text: impl AsRef<[T]>, order: &[usize]) -> Vec<usize> {
    let text = text.as_ref();
    let n = text.len();
    assert!(order.len() == n, "the text has {n} items, but its suffix array has {}", order.len());
    // Each entry first holds the start of the next greater suffix, and then their common length.
    let mut entries = vec![n as u32; n];
    for pair in order.windows(2) {
        entries[pair[0]] = pair[1] as u32;
    }
    let mut length = 0;
    for (start, entry) in entries.iter_mut().enumerate() {
        let next = *entry as usize;
        let limit = n - start.max(next);
        while length < limit && text[start + length] == text[next + length] {
            length += 1;
        }
        *entry = length as u32;
        // Without its first item, this suffix still shares the rest with a greater one.
        length = length.saturating_sub(1);
    }
    order[..n.saturating_sub(1)].iter().map(|&start| entries[start] as usize).collect()
}

/// Sorts the suffixes of a text of symbols in `0..alphabet`, by induced sorting (SA-IS).
///
/// A suffix is *rising* if it is less than the suffix that starts one item later, and *falling*
/// otherwise. A *valley* is a rising suffix that follows a falling one. The order of the valleys
/// gives the order of all suffixes. It comes from a text of at most half the length, so the
/// recursion is at most 32 deep.
fn sort_suffixes<T: Copy + Ord + Into<u32>>(text: &[T], alphabet: usize) -> Vec<u32> {
    assert!(u32::try_from(text.len()).is_ok(), "a suffix array takes fewer than 2^32 items");
    if text.is_empty() {
        return Vec::new();
    }
    // The suffixes that start with symbol `s` take the places `buckets[s]..buckets[s + 1]`.
    let mut buckets = vec![0; alphabet + 1];
    for &symbol in text {
        buckets[symbol.into() as usize + 1] += 1;
    }
    for symbol in 0..alphabet {
        buckets[symbol + 1] += buckets[symbol];
    }

    let mut valleys = find_valleys(text);
    if valleys.len() > 1 {
        let mut by_piece = Vec::with_capacity(valleys.len());
        induce(text, &buckets, &valleys, |valley| by_piece.push(valley));
        by_piece.reverse();
        let (ranks, rank_count) = rank_pieces(text, &valleys, &by_piece);
        valleys = if rank_count == valleys.len() {
            by_piece
        } else {
            sort_suffixes(&ranks, rank_count).into_iter().map(|i| valleys[i as usize]).collect()
        };
    }
    induce(text, &buckets, &valleys, |_| {})
}

/// Returns the starts of the valleys, from left to right.
fn find_valleys<T: Ord>(text: &[T]) -> Vec<u32> {
    let mut valleys = vec![0; text.len() / 2 + 1];
    let mut count = 0;
    let mut is_rising = false;
    for start in (1..text.len()).rev() {
        // A branch here would often be mispredicted. So write each start, and keep only valleys.
        let (before, first) = (&text[start - 1], &text[start]);
        valleys[count] = start as u32;
        count += usize::from(is_rising & (before > first));
        is_rising = (before < first) | (is_rising & (before == first));
    }
    valleys.truncate(count);
    valleys.reverse();
    valleys
}

/// Returns the order of all suffixes, if `valleys` is sorted. In any case, `visit` gets the valleys
/// in descending order of their *pieces*. A piece runs from a valley up to and including the next.
fn induce<T: Copy + Ord + Into<u32>>(
    text: &[T],
    buckets: &[u32],
    valleys: &[u32],
    mut visit: impl FnMut(u32),
) -> Vec<u32> {
    let symbol = |start: u32| text[start as usize].into() as usize;
    // A 0 also marks an empty place. Both are skipped, since no suffix starts before 0.
    let mut order = vec![0; text.len()];
    let mut ends = buckets[1..].to_vec();
    for &valley in valleys.iter().rev() {
        let end = &mut ends[symbol(valley)];
        *end -= 1;
        order[*end as usize] = valley;
    }

    // Falling suffixes fill each bucket from its front. The last suffix is the least in its bucket.
    let mut fronts = buckets.to_vec();
    let last = text.len() as u32 - 1;
    order[fronts[symbol(last)] as usize] = last;
    fronts[symbol(last)] += 1;
    for place in 0..text.len() {
        let start = order[place];
        if start > 0 && symbol(start - 1) >= symbol(start) {
            let front = &mut fronts[symbol(start - 1)];
            order[*front as usize] = start - 1;
            *front += 1;
        }
    }

    // Rising suffixes fill the rest of each bucket from its end, and overwrite the valleys.
    ends.copy_from_slice(&buckets[1..]);
    for place in (0..text.len()).rev() {
        let start = order[place];
        if start == 0 {
            continue;
        }
        let (before, first) = (symbol(start - 1), symbol(start));
        let is_rising = place >= fronts[first] as usize;
        if before < first + usize::from(is_rising) {
            ends[before] -= 1;
            order[ends[before] as usize] = start - 1;
        } else if is_rising {
            visit(start);
        }
    }
    order
}

/// Returns the rank of each valley's piece, from left to right, and the number of different ranks.
fn rank_pieces<T: Eq>(text: &[T], valleys: &[u32], by_piece: &[u32]) -> (Vec<u32>, usize) {
    // Valleys are never adjacent, so each has its own entry at half its start. The entry first
    // holds the piece's length, and then its rank. The last piece equals no other: it keeps length 0.
    let mut entries = vec![0; text.len() / 2 + 1];
    for pair in valleys.windows(2) {
        entries[pair[0] as usize / 2] = pair[1] - pair[0] + 1;
    }
    let mut rank_count = 0;
    let mut previous: &[T] = &[];
    for &valley in by_piece {
        let entry = &mut entries[valley as usize / 2];
        let piece = &text[valley as usize..][..*entry as usize];
        // Most pieces are so short that a loop is faster than the call that `==` makes.
        let is_repeat = piece.len() == previous.len() && piece.iter().eq(previous);
        rank_count += u32::from(rank_count == 0 || !is_repeat);
        *entry = rank_count - 1;
        previous = piece;
    }
    (valleys.iter().map(|&valley| entries[valley as usize / 2]).collect(), rank_count as usize)
}

#[cfg(test)]
mod tests {
    use super::{lcp_array, suffix_array, suffix_array_of_items};
    use judge_harness::Random;

    fn check(text: &[u8]) {
        let mut order: Vec<usize> = (0..text.len()).collect();
        order.sort_by_key(|&start| &text[start..]);
        assert_eq!(suffix_array(text), order, "{text:?}");
        let numbers: Vec<i64> = text.iter().map(|&byte| (i64::from(byte) - 128) << 56).collect();
        assert_eq!(suffix_array_of_items(numbers), order, "{text:?}");

        let common = |a: &[u8], b: &[u8]| a.iter().zip(b).take_while(|(a, b)| a == b).count();
        let lengths: Vec<usize> =
            order.windows(2).map(|pair| common(&text[pair[0]..], &text[pair[1]..])).collect();
        assert_eq!(lcp_array(text, &order), lengths, "{text:?}");
    }

    #[test]
    fn agrees_with_sorting_the_suffixes() {
        let bytes = [0, 255, 1, 128, 7];
        for seed in 0..3000 {
            let random = &mut Random::new(seed);
            let kinds = random.within(1..=bytes.len());
            let period: Vec<u8> =
                (0..random.within(1..=80)).map(|_| bytes[random.below(kinds)]).collect();
            let text: Vec<u8> = period.into_iter().cycle().take(seed as usize % 80).collect();
            check(&text);
        }
    }

    #[test]
    fn sorts_fibonacci_words_which_recurse_deeply() {
        let (mut shorter, mut word) = (vec![b'b'], vec![b'a']);
        while word.len() < 2000 {
            (word, shorter) = ([&word[..], &shorter[..]].concat(), word);
            check(&word);
        }
    }

    #[test]
    #[should_panic(expected = "the text has 3 items, but its suffix array has 2")]
    fn refuses_the_order_of_another_text() {
        lcp_array("abc", &suffix_array("ab"));
    }
}
