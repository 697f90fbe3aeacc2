//! Seeded random numbers.

use std::ops::RangeInclusive;

/// The source of one generated input's random choices. The same seed gives the same choices on
/// every system.
#[derive(Clone, Debug)]
pub struct Random {
    state: u64,
    index: usize,
    size: Size,
}

/// How large a generated input is to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    /// Mostly small, and now and then of any size.
    Usual,
    /// No size is more than this above its least.
    Within(usize),
    /// Each size is the largest, halved so many times.
    Halved(u32),
}

impl Random {
    /// A source for a test of your own.
    pub fn new(seed: u64) -> Self {
        Self { state: seed, index: 0, size: Size::Usual }
    }

    /// The source of a family's `index`th input.
    #[doc(hidden)]
    pub fn for_input(seed: u64, index: usize, size: Size) -> Self {
        let state = Self::new(Self::new(seed).next() ^ index as u64).next();
        Self { state, index, size }
    }

    /// Which of its family's inputs this is, from 0: for a family that lists its inputs in turn.
    pub fn index(&self) -> usize {
        self.index
    }

    /// A number below `end`, which must not be 0.
    pub fn below(&mut self, end: usize) -> usize {
        assert!(end > 0, "no number is below 0");
        ((u128::from(self.next()) * end as u128) >> 64) as usize
    }

    /// A number in `range`, which must not be empty.
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() + 1 - range.start())
    }

    /// A length or a side: the largest when the largest input is wanted, and otherwise mostly a
    /// small one, since that is where corner cases are dense.
    pub fn size(&mut self, range: RangeInclusive<usize>) -> usize {
        let (least, most) = range.into_inner();
        let size = self.size;
        let reach = match size {
            Size::Halved(times) => return least.max(most >> times),
            Size::Within(reach) => reach,
            Size::Usual if self.percent(2) => most,
            Size::Usual => [3, 8, 24][self.below(3)],
        };
        self.within(least..=most.min(least.saturating_add(reach)))
    }

    /// A value in `range`, which must not be empty. Where small inputs are wanted it is mostly near
    /// 0 or an end of the range, so that values repeat and limits are met.
    pub fn number(&mut self, range: RangeInclusive<i64>) -> i64 {
        assert!(!range.is_empty(), "no number is in {range:?}");
        let (least, most) = (i128::from(*range.start()), i128::from(*range.end()));
        let (middle, reach) = match self.size {
            // One input keeps to one way, or its values would rarely meet.
            _ if self.index % 4 == 3 => (least, most - least),
            Size::Halved(_) => (least, most - least),
            _ if self.index % 4 == 2 => ([least, most][self.below(2)], 2),
            Size::Within(reach) => (0.clamp(least, most), 2 * reach as i128),
            Size::Usual => (0.clamp(least, most), 10),
        };
        let (least, most) = (least.max(middle - reach), most.min(middle + reach));
        (least + ((u128::from(self.next()) * (most - least + 1) as u128) >> 64) as i128) as i64
    }

    /// True `chance` times in 100.
    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A grid, each cell made by `cell`.
    pub fn grid<T>(
        &mut self,
        rows: usize,
        columns: usize,
        mut cell: impl FnMut(&mut Self) -> T,
    ) -> Vec<Vec<T>> {
        (0..rows).map(|_| (0..columns).map(|_| cell(self)).collect()).collect()
    }

    /// Writes each of `marks` to a cell of its own in a rectangular grid that has room for them.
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
        let numbers = |least, most| {
            let random = |index| Random::for_input(1, index, Size::Within(2));
            BTreeSet::from_iter((0..2000).map(|index| random(index).number(least..=most)))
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
