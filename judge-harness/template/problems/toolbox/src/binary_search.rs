//! Binary search on the answer: finds where a condition changes, in a range of integers or reals.
//! To search a slice, use std's `partition_point`.
//!
//! ```
//! use toolbox::binary_search::{first_true, first_true_real, last_true};
//!
//! // The lowest speed that finishes these jobs in 8 days, at no more than one job a day.
//! let jobs = [4_u32, 9, 20];
//! let days = |speed| jobs.iter().map(|job| job.div_ceil(speed)).sum::<u32>();
//! assert_eq!(first_true(1..=20, |speed| days(speed) <= 8), Some(5));
//!
//! assert_eq!(last_true(0..100, |x| x * x <= 50), Some(7));
//! assert_eq!(first_true_real(0.0..=9.0, |x| x * x >= 6.25), Some(2.5));
//! ```

use std::ops::{Add, BitAnd, BitXor, Bound, Not, RangeBounds, RangeInclusive, Shl, Shr, Sub};

/// A primitive integer, with the operators that a search needs.
pub trait Searchable:
    Copy
    + Ord
    + From<bool>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitXor<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
}

impl<T> Searchable for T where
    T: Copy
        + Ord
        + From<bool>
        + Add<Output = T>
        + Sub<Output = T>
        + Not<Output = T>
        + BitAnd<Output = T>
        + BitXor<Output = T>
        + Shl<usize, Output = T>
        + Shr<usize, Output = T>
{
}

/// Returns the first integer in `range` for which `holds` is true, or `None` if there is none.
/// `holds` must be false up to some point, and true from there on.
///
/// Calls `holds` O(log length) times, and only inside the range. No range overflows, not even `..`.
pub fn first_true<T: Searchable>(
    range: impl RangeBounds<T>,
    mut holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let (mut low, mut high) = first_and_last(range)?;
    let mut found = false;
    while low < high {
        // The shared bits plus half of the others: the mean, rounded down, with no overflow.
        let middle = (low & high) + ((low ^ high) >> 1);
        if holds(middle) {
            high = middle;
            found = true;
        } else {
            low = middle + T::from(true);
        }
    }
    (found || holds(high)).then_some(high)
}

/// Returns the last integer in `range` for which `holds` is true, or `None` if there is none.
/// `holds` must be true up to some point, and false from there on. Costs as [`first_true`] does.
pub fn last_true<T: Searchable>(
    range: impl RangeBounds<T>,
    mut holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let (low, high) = first_and_last(range)?;
    // Flipping the bits reverses the order of the integers.
    first_true(!high..=!low, |flipped| holds(!flipped)).map(|flipped| !flipped)
}

/// Like [`first_true`], for reals. The answer is exact to the last bit, after at most 65 calls of
/// `holds`, so there is no tolerance to choose. Panics if an end of the range is NaN.
pub fn first_true_real(
    range: RangeInclusive<f64>,
    mut holds: impl FnMut(f64) -> bool,
) -> Option<f64> {
    let ranks = rank_of(*range.start())..=rank_of(*range.end());
    first_true(ranks, |rank| holds(real_at(rank))).map(real_at)
}

/// Like [`last_true`], for reals. Costs and panics as [`first_true_real`] does.
pub fn last_true_real(
    range: RangeInclusive<f64>,
    mut holds: impl FnMut(f64) -> bool,
) -> Option<f64> {
    let ranks = rank_of(*range.start())..=rank_of(*range.end());
    last_true(ranks, |rank| holds(real_at(rank))).map(real_at)
}

/// Numbers the values of `f64` in order. The bits of a positive one already sort as it does.
fn rank_of(real: f64) -> i64 {
    assert!(!real.is_nan(), "an end of the range is NaN");
    let magnitude = real.abs().to_bits() as i64;
    if real < 0.0 { -magnitude } else { magnitude }
}

fn real_at(rank: i64) -> f64 {
    let magnitude = f64::from_bits(rank.unsigned_abs());
    if rank < 0 { -magnitude } else { magnitude }
}

/// Returns `None` if `range` is empty.
fn first_and_last<T: Searchable>(range: impl RangeBounds<T>) -> Option<(T, T)> {
    let (zero, one) = (T::from(false), T::from(true));
    // The top bit alone is the minimum of a signed type, and is above 0 in an unsigned one.
    let min = zero.min(one << (8 * std::mem::size_of::<T>() - 1));
    let max = !min;
    let first = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&start) => (start < max).then(|| start + one)?,
        Bound::Unbounded => min,
    };
    let last = match range.end_bound() {
        Bound::Included(&end) => end,
        Bound::Excluded(&end) => (end > min).then(|| end - one)?,
        Bound::Unbounded => max,
    };
    (first <= last).then_some((first, last))
}

#[cfg(test)]
mod tests {
    use super::{first_true, first_true_real, last_true, last_true_real};
    use judge_harness::Random;

    #[test]
    fn agrees_with_a_scan() {
        let random = &mut Random::new(0);
        for _ in 0..5000 {
            let [low, high, edge] = [(); 3].map(|()| random.number(-128..=127) as i8);
            let holds = |x| {
                assert!((low..high).contains(&x));
                x >= edge
            };
            assert_eq!(first_true(low..high, holds), (low..high).find(|&x| x >= edge));
            let [low, high, edge] = [low, high, edge].map(|x| x as u8);
            assert_eq!(last_true(low..=high, |x| x < edge), (low..=high).rfind(|&x| x < edge));
        }
    }

    #[test]
    fn extremes() {
        assert_eq!(first_true(.., |x| x == u128::MAX), Some(u128::MAX));
        assert_eq!(last_true(.., |x| x == i128::MIN), Some(i128::MIN));
        assert_eq!(first_true(0..0_usize, |_| true), None);
        for edge in [f64::MIN, -2.5, 0.0, 1e-300, 0.1, f64::MAX] {
            assert_eq!(first_true_real(f64::MIN..=f64::INFINITY, |x| x >= edge), Some(edge));
            assert_eq!(last_true_real(f64::MIN..=f64::INFINITY, |x| x <= edge), Some(edge));
        }
        assert_eq!(first_true_real(0.0..=1.0, |x| x > 1.0), None);
    }
}
