//! Seeded random numbers.

pub mod outline;
mod structures;

use std::ops::RangeInclusive;

/// At the usual size, this percentage of the sizes may be anywhere in their range.
const ANY_SIZE_PERCENT: usize = 2;
/// The other sizes exceed their minimum by at most one of these amounts.
const USUAL_SIZE_SPREADS: [usize; 3] = [3, 8, 24];
/// At the usual size, a number near 0 is at most this far from it.
const SPREAD_AROUND_ZERO: i128 = 10;
/// A number near an end of its range is at most this far from that end.
const SPREAD_AT_ENDS: i128 = 2;

/// Makes the random choices for one generated input. The same seed gives the same choices on every
/// system.
#[derive(Clone, Debug)]
pub struct Random {
    state: u64,
    index: usize,
    size: Size,
}

/// How large a generated input should be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    /// Most sizes are small, and a few are anywhere in their range.
    Usual,
    /// Each size exceeds its minimum by at most this amount.
    Within(usize),
    /// Each size is its maximum, halved this many times.
    Halved(u32),
}

impl Random {
    /// Starts from `seed`. Use this in a test of your own; a generator is given its `Random`.
    pub fn new(seed: u64) -> Self {
        Self { state: seed, index: 0, size: Size::Usual }
    }

    /// The random numbers for input number `index` of a family.
    #[doc(hidden)]
    pub fn for_input(seed: u64, index: usize, size: Size) -> Self {
        // Mixing twice gives unrelated numbers to neighbouring seeds and to neighbouring indices.
        let mixed_seed = Self::new(seed).next();
        let state = Self::new(mixed_seed ^ index as u64).next();
        Self { state, index, size }
    }

    /// The number of this input in its family, counted from 0. A generator can use it to go through
    /// a fixed list of inputs.
    pub fn index(&self) -> usize {
        self.index
    }

    /// A number below `end`, which must not be 0.
    pub fn below(&mut self, end: usize) -> usize {
        assert!(end > 0, "no number is below 0");
        self.below_wide(end as u128) as usize
    }

    /// A number in `range`, which must not be empty.
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() + 1 - range.start())
    }

    /// A size in `range`, such as the length of a list. When the judge asks for the largest input,
    /// this is the maximum. Otherwise it is usually small, because small inputs hit the most corner
    /// cases.
    pub fn size(&mut self, range: RangeInclusive<usize>) -> usize {
        let (min, max) = range.into_inner();
        let spread = match self.size {
            Size::Halved(times) => return min.max(max >> times),
            Size::Within(spread) => spread,
            Size::Usual => {
                if self.percent(ANY_SIZE_PERCENT) {
                    max
                } else {
                    USUAL_SIZE_SPREADS[self.below(USUAL_SIZE_SPREADS.len())]
                }
            }
        };
        self.within(min..=max.min(min.saturating_add(spread)))
    }

    /// A value in `range`, which must not be empty. In a small input, the value is usually near 0 or
    /// near an end of the range, so that values repeat and the limits get tested.
    pub fn number(&mut self, range: RangeInclusive<i64>) -> i64 {
        assert!(!range.is_empty(), "no number is in {range:?}");
        let (min, max) = (i128::from(*range.start()), i128::from(*range.end()));
        let nearest_to_zero = 0.clamp(min, max);
        // The input's index picks the region. All values of one input then come from the same
        // region, so they are often equal. Of four inputs, two stay near 0, one stays near the ends
        // and one uses the whole range.
        let (center, spread) = match (self.index % 4, self.size) {
            (3, _) | (_, Size::Halved(_)) => (min, max - min),
            (2, _) => ([min, max][self.below(2)], SPREAD_AT_ENDS),
            (_, Size::Within(spread)) => (nearest_to_zero, 2 * spread as i128),
            (_, Size::Usual) => (nearest_to_zero, SPREAD_AROUND_ZERO),
        };
        let low = min.max(center - spread);
        let high = max.min(center + spread);
        let offset = self.below_wide((high - low + 1) as u128);
        (low + offset as i128) as i64
    }

    /// Returns `true` with a probability of `chance` percent.
    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Makes a grid by calling `cell` once for each cell.
    pub fn grid<T>(
        &mut self,
        rows: usize,
        columns: usize,
        mut cell: impl FnMut(&mut Self) -> T,
    ) -> Vec<Vec<T>> {
        (0..rows).map(|_| (0..columns).map(|_| cell(self)).collect()).collect()
    }

    /// Writes each of `marks` to a different random cell. The grid must be a rectangle with at least
    /// as many cells as there are marks.
    pub fn scatter<T: Copy>(&mut self, grid: &mut [Vec<T>], marks: &[T]) {
        let columns = grid[0].len();
        assert!(grid.len() * columns >= marks.len(), "the grid has fewer cells than marks");
        let mut taken = Vec::new();
        while let Some(&mark) = marks.get(taken.len()) {
            let cell = self.below(grid.len() * columns);
            if !taken.contains(&cell) {
                grid[cell / columns][cell % columns] = mark;
                taken.push(cell);
            }
        }
    }

    /// A number below `end`, which is at most 2⁶⁴. It scales 64 random bits to that range.
    #[inline]
    fn below_wide(&mut self, end: u128) -> u128 {
        (u128::from(self.next()) * end) >> 64
    }

    /// One step of the SplitMix64 generator.
    fn next(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }
}

#[cfg(test)]
mod tests {
    use super::{Random, Size};
    use std::collections::BTreeSet;

    #[test]
    fn is_splitmix64() {
        assert_eq!(Random::new(0).next(), 0xE220_A839_7B1D_CDAF);
    }

    #[test]
    fn sizes_cover_the_range_and_no_more() {
        let sizes: BTreeSet<_> =
            (0..2000).map(|index| Random::for_input(1, index, Size::Usual).size(2..=20)).collect();
        assert_eq!(sizes, (2..=20).collect());
        let halved =
            [0, 2, 9].map(|times| Random::for_input(1, 0, Size::Halved(times)).size(2..=500));
        assert_eq!(halved, [500, 125, 2]);
    }

    #[test]
    fn numbers_keep_to_the_range_and_meet_zero_and_its_ends() {
        let numbers = |min, max| -> BTreeSet<i64> {
            let random = |index| Random::for_input(1, index, Size::Within(2));
            (0..2000).map(|index| random(index).number(min..=max)).collect()
        };
        assert_eq!(numbers(-20, -3), (-20..=-3).collect());
        assert!(numbers(i64::MIN, i64::MAX).is_superset(&[i64::MIN, -1, 0, 1, i64::MAX].into()));
    }

    #[test]
    fn shuffles_reach_every_order() {
        let shuffled = |seed| {
            let mut items = [1, 2, 3, 4];
            Random::new(seed).shuffle(&mut items);
            items
        };
        assert_eq!((0..500).map(shuffled).collect::<BTreeSet<_>>().len(), 24);
    }

    #[test]
    fn scattered_marks_never_share_a_cell() {
        for seed in 0..100 {
            let mut grid = vec![vec![0; 3]];
            Random::new(seed).scatter(&mut grid, &[1, 2, 4]);
            assert_eq!(grid[0].iter().sum::<i32>(), 7);
        }
    }
}
