//! The ways to pick one number among those that the rules allow.

use super::notable;
use crate::inputs::constraints::span::Span;
use judge_harness::Random;

/// The share of the rare values in [`Distribution::Sparse`].
const SPARSE_PERCENT: usize = 15;
/// A range of at most so many values holds kinds of cell, and not amounts.
const FEW_KINDS: i128 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Distribution {
    /// Within this distance of the legal value that is nearest to zero.
    Near(usize),
    /// At or next to zero, the lower bound or the upper bound.
    Bounds,
    /// Each number of bits is equally likely.
    Magnitudes,
    Uniform,
    /// From a pool of this many values, which is the same for the whole input.
    Few(usize),
    Rising,
    Falling,
    Least,
    Middle,
    Greatest,
    /// The least and the greatest value in turn.
    Alternating,
    /// The value 1 if it is legal, and otherwise a value next to the one nearest to zero.
    One,
    /// From the greatest value down to the middle of the range, and up again.
    Valley,
    /// From the least value up to the greatest, and down again.
    Peak,
    /// Primes near the greatest value.
    Prime,
    /// The number with the most divisors.
    Composite,
    /// The least value, except that every so many values one is the next value, as in `aabaab`.
    Periodic(usize),
    /// The least value, except at the end of each list, as in `aaaab`.
    LastDiffers,
    /// The least value with a few others, or the other way round.
    Sparse {
        is_inverted: bool,
    },
    /// In a grid, the longest possible path. It has the least value, unless that is inverted.
    Winding {
        is_inverted: bool,
    },
}

/// The position of a value in its variable, or of a call among the calls.
#[derive(Clone, Copy)]
pub struct ItemPosition {
    /// The fraction of the values at this depth that come before this one.
    fraction_before: f64,
    /// The number of values at this depth.
    pub count: usize,
    /// The index in the innermost list.
    index: usize,
    /// The length of the innermost list, and that list's own index.
    length: usize,
    row: usize,
}

impl ItemPosition {
    /// The position of a value that is in no list.
    pub const ALONE: Self = Self { fraction_before: 0.0, count: 1, index: 0, length: 1, row: 0 };

    /// Returns the position of an element of the list that is at this position.
    pub fn element(self, index: usize, length: usize) -> Self {
        let count = self.count * length;
        let fraction_before = self.fraction_before + index as f64 / count as f64;
        Self { fraction_before, count, index, length, row: self.index }
    }

    /// Maps the position to `0..end`, so that the values at this depth are spread evenly.
    fn scaled_to(self, end: i128) -> i128 {
        ((self.fraction_before + 0.5 / self.count as f64) * end as f64) as i128
    }
}

impl Distribution {
    /// Draws a distribution for a small input. Most draws give values near zero.
    pub fn random(random: &mut Random, reach: usize) -> Self {
        match random.below(22) {
            0..=7 => Self::Near(choose(random, &[1, 2, 3, 5])),
            8..=11 => Self::Near(choose(random, &[reach, 10, 30])),
            12 | 13 => Self::Bounds,
            14 | 15 => Self::Few(random.within(1..=4)),
            16 | 17 => Self::Magnitudes,
            18 => Self::Uniform,
            19 => Self::Sparse { is_inverted: random.percent(50) },
            20 => {
                let periodic = Self::Periodic(random.within(2..=4));
                choose(random, &[periodic, Self::Peak, Self::Valley, Self::Prime, Self::Composite])
            }
            _ => choose(random, &[Self::Rising, Self::Falling, Self::Greatest, Self::Alternating]),
        }
    }

    /// Picks a number from `spans`. There must be at least one span, no span may be empty, and the
    /// spans must be in ascending order.
    pub fn pick(
        self,
        random: &mut Random,
        pool_seed: u64,
        spans: &[Span],
        position: ItemPosition,
    ) -> i128 {
        let count: i128 = spans.iter().map(|span| span.count()).sum();
        let last = count - 1;
        let span = choose(random, spans);
        let nearest_zero = span.nearest(0);
        match self {
            Self::Near(distance) => pick_near(random, span, nearest_zero, distance as i128),
            Self::Bounds => {
                let centre = choose(random, &[span.least, nearest_zero, span.most]);
                let distance = choose(random, &[0, 0, 1, 3]);
                pick_near(random, span, centre, distance)
            }
            Self::Magnitudes => {
                let bits = random.below((count.ilog2() + 2) as usize);
                pick_near(random, span, nearest_zero, 1 << bits)
            }
            Self::Few(pool_size) => {
                // Each member of the pool has its own seed, so it always gives the same number.
                let member = random.below(pool_size) as u64;
                let random = &mut Random::new(pool_seed.wrapping_add(member));
                let is_at_bound = pool_size > 1 && random.percent(50);
                let distribution = if is_at_bound { Self::Bounds } else { Self::Uniform };
                distribution.pick(random, pool_seed, spans, position)
            }
            // Sometimes every span is equally likely, so that a short span is picked too.
            Self::Uniform if spans.len() > 1 && random.percent(20) => {
                pick_near(random, span, 0, i128::MAX / 4)
            }
            Self::Uniform => nth(spans, below(random, count)),
            Self::Rising => nth(spans, position.scaled_to(count)),
            Self::Falling => nth(spans, (last - position.scaled_to(count)).max(0)),
            Self::Valley => {
                let rising = position.scaled_to(count);
                nth(spans, rising.max(last - rising))
            }
            Self::One if nearest_zero == 1 => span.nearest(1),
            Self::One => span.nearest(nearest_zero + 1),
            Self::Peak => {
                let rising = position.scaled_to(2 * count);
                nth(spans, rising.min(2 * count - 1 - rising).max(0))
            }
            Self::Prime => {
                let limit = nth(spans, last - below(random, (count / 8).max(1)));
                nearest(spans, notable::probable_prime(limit))
            }
            Self::Composite => nearest(spans, notable::highly_composite(nth(spans, last))),
            Self::Periodic(period) => {
                nth(spans, (position.index + 1).is_multiple_of(period).into())
            }
            Self::LastDiffers => nth(spans, (position.index + 1 == position.length).into()),
            Self::Sparse { is_inverted } if random.percent(SPARSE_PERCENT) == is_inverted => {
                nth(spans, 0)
            }
            // In a grid of a few kinds of cell, the second kind is usually the open or the blocked one.
            Self::Sparse { is_inverted: true } if count <= FEW_KINDS => nth(spans, 1),
            Self::Sparse { .. } => nth(spans, 1 + below(random, last.max(1))),
            Self::Winding { is_inverted } => {
                let ItemPosition { row, index, length, .. } = position;
                let other = if count <= FEW_KINDS { 1 } else { last };
                let is_least = notable::is_winding_wall(row, index, length) == is_inverted;
                nth(spans, if is_least { 0 } else { other })
            }
            Self::Least => nth(spans, 0),
            Self::Middle => nth(spans, count / 2),
            Self::Greatest => nth(spans, last),
            Self::Alternating => nth(spans, if position.index % 2 == 1 { last } else { 0 }),
        }
    }
}

/// Returns one of the items, each with the same chance.
pub fn choose<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len())]
}

/// Returns the number at index `rank` among all numbers of `spans`, or the last if there are fewer.
fn nth(spans: &[Span], mut rank: i128) -> i128 {
    for span in spans {
        if rank < span.count() {
            return span.least + rank;
        }
        rank -= span.count();
    }
    spans[spans.len() - 1].most
}

/// Returns the number of `spans` that is nearest to `wanted`.
fn nearest(spans: &[Span], wanted: i128) -> i128 {
    let candidates = spans.iter().map(|span| span.nearest(wanted));
    candidates.min_by_key(|number| number.abs_diff(wanted)).unwrap_or(wanted)
}

/// Picks a number of `span` that is at most `distance` away from `centre`.
fn pick_near(random: &mut Random, span: Span, centre: i128, distance: i128) -> i128 {
    let near = span.intersect(Span::new(centre - distance, centre + distance));
    near.least + below(random, near.count())
}

fn below(random: &mut Random, end: i128) -> i128 {
    random.below(end.try_into().unwrap_or(usize::MAX)) as i128
}
