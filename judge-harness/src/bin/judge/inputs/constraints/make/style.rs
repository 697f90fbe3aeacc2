//! How the values of one input are chosen, among those that the rules leave.

use crate::inputs::constraints::span::Span;
use judge_harness::Random;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Values {
    /// Within this distance of zero, or of the legal value that is nearest to it.
    Near(usize),
    /// At or beside zero and the bounds.
    Bounds,
    /// Of any number of digits.
    Magnitudes,
    Uniform,
    /// So many different ones, which the seed fixes.
    Few(usize),
    Rising,
    Falling,
    Least,
    Middle,
    Greatest,
    Alternating,
    /// The value after the one that is nearest to zero.
    One,
    /// From the greatest down to the middle of the range, and up again.
    Valley,
}

/// Of a tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Random,
    LeftPath,
    RightPath,
    /// A star, for a tree of edges.
    Zigzag,
    Complete,
}

/// A kind of largest input.
#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    pub name: &'static str,
    pub(super) elements: Values,
    pub(super) scalars: Values,
    pub(super) shape: Shape,
    /// Where sizes compete, as in `m * n <= 10^5`: they grow together, or else the first or the
    /// last takes all.
    pub(super) first_wins: Option<bool>,
}

const fn pattern(
    name: &'static str,
    elements: Values,
    scalars: Values,
    shape: Shape,
    first_wins: Option<bool>,
) -> Pattern {
    Pattern { name, elements, scalars, shape, first_wins }
}

pub const PATTERNS: [Pattern; 12] = [
    pattern("greatest values", Values::Greatest, Values::Greatest, Shape::Complete, None),
    pattern("random", Values::Uniform, Values::Uniform, Shape::Random, None),
    pattern("ascending", Values::Rising, Values::Middle, Shape::RightPath, None),
    pattern("descending", Values::Falling, Values::Middle, Shape::LeftPath, None),
    pattern("all equal", Values::Few(1), Values::Middle, Shape::Random, Some(true)),
    pattern("least values", Values::Least, Values::Least, Shape::LeftPath, Some(false)),
    pattern("alternating extremes", Values::Alternating, Values::Greatest, Shape::Zigzag, None),
    pattern("all ones", Values::One, Values::Greatest, Shape::Random, None),
    pattern("a valley", Values::Valley, Values::Uniform, Shape::Zigzag, None),
    pattern("values near zero", Values::Near(2), Values::Greatest, Shape::Random, None),
    pattern("big items, small rest", Values::Greatest, Values::Least, Shape::RightPath, None),
    pattern("any items, big rest", Values::Uniform, Values::Greatest, Shape::Complete, None),
];

impl Pattern {
    /// For a small input.
    pub(super) fn any(random: &mut Random, reach: usize) -> Self {
        let elements = Values::any(random, reach);
        let scalars = match elements {
            Values::Near(width) if random.percent(80) => Values::Near(width * random.within(1..=4)),
            _ if random.percent(50) => elements,
            _ => Values::any(random, 2 * reach),
        };
        let shapes = [Shape::LeftPath, Shape::RightPath, Shape::Zigzag, Shape::Complete];
        let shape = shapes.get(random.below(16)).copied().unwrap_or(Shape::Random);
        Self { name: "", elements, scalars, shape, first_wins: None }
    }
}

/// Where a value stands in its variable, or a call among the calls.
#[derive(Clone, Copy)]
pub struct Position {
    /// The share of the values that come before it.
    pub before: f64,
    /// How many values there are at its depth.
    pub count: usize,
    pub index: usize,
}

impl Position {
    pub const ALONE: Self = Self { before: 0.0, count: 1, index: 0 };

    pub fn within(self, index: usize, length: usize) -> Self {
        let count = self.count * length;
        Self { before: self.before + index as f64 / count as f64, count, index }
    }
}

impl Values {
    pub fn any(random: &mut Random, reach: usize) -> Self {
        match random.below(20) {
            0..=7 => Self::Near([1, 2, 3, 5][random.below(4)]),
            8..=11 => Self::Near([reach, 10, 30][random.below(3)]),
            12 | 13 => Self::Bounds,
            14 | 15 => Self::Few(random.within(1..=4)),
            16 | 17 => Self::Magnitudes,
            18 => Self::Uniform,
            _ => [Self::Rising, Self::Falling, Self::Greatest, Self::Alternating][random.below(4)],
        }
    }

    /// `parts` are in order, and neither they nor any of them is empty.
    pub fn pick(self, random: &mut Random, seed: u64, parts: &[Span], at: Position) -> i128 {
        let count: i128 = parts.iter().map(|part| part.most - part.least + 1).sum();
        let ranked = |mut rank: i128| {
            let part = parts.iter().find(|part| {
                rank -= part.most - part.least + 1;
                rank < 0
            });
            part.map_or(parts[parts.len() - 1].most, |part| part.most + 1 + rank)
        };
        let risen = || ((at.before + 0.5 / at.count as f64) * count as f64) as i128;
        let part = parts[random.below(parts.len())];
        let around = |random: &mut Random, centre: i128, width: i128| {
            let near = part.and(Span::new(centre - width, centre + width));
            near.least + below(random, near.most - near.least + 1)
        };
        match self {
            Self::Near(width) => around(random, part.nearest(0), width as i128),
            Self::Bounds => {
                let centre = [part.least, part.nearest(0), part.most][random.below(3)];
                let width = [0, 0, 1, 3][random.below(4)];
                around(random, centre, width)
            }
            Self::Magnitudes => {
                let bits = random.below((count.ilog2() + 2) as usize);
                around(random, part.nearest(0), 1 << bits)
            }
            Self::Few(kinds) => {
                let random = &mut Random::new(seed.wrapping_add(random.below(kinds) as u64));
                let values =
                    if kinds > 1 && random.percent(50) { Self::Bounds } else { Self::Uniform };
                values.pick(random, seed, parts, at)
            }
            Self::Uniform if parts.len() > 1 && random.percent(20) => {
                around(random, 0, i128::MAX / 4)
            }
            Self::Uniform => ranked(below(random, count)),
            Self::Rising => ranked(risen()),
            Self::Falling => ranked((count - 1 - risen()).max(0)),
            Self::Valley => ranked(risen().max(count - 1 - risen())),
            Self::One => part.nearest(part.nearest(0) + i128::from(part.nearest(0) != 1)),
            Self::Least => ranked(0),
            Self::Middle => ranked(count / 2),
            Self::Greatest => ranked(count - 1),
            Self::Alternating => ranked((at.index % 2) as i128 * (count - 1)),
        }
    }
}

fn below(random: &mut Random, end: i128) -> i128 {
    random.below(end.try_into().unwrap_or(usize::MAX)) as i128
}
