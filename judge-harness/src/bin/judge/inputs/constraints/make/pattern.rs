//! Patterns, which say what an input looks like where the rules leave a choice.

use super::distribution::Distribution::{
    self, Alternating, Falling, Few, Greatest, Least, Middle, Near, One, Rising, Uniform, Valley,
};
use super::shapes::TreeOutline;
use super::variation::{STYLED_VARIABLES, VariableStyle};
use judge_harness::Random;

/// Which size gets the room when sizes compete, as in `m * n <= 10^5`.
#[derive(Clone, Copy, Debug)]
pub enum SizePriority {
    Equal,
    First,
    Last,
}

/// A style of input, such as "ascending".
#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    pub name: &'static str,
    /// The distribution of the elements of lists, and of the arguments of methods.
    pub(super) elements: Distribution,
    /// The distribution of all other arguments.
    pub(super) scalars: Distribution,
    pub(super) shape: TreeOutline,
    pub(super) priority: SizePriority,
    /// What each variable does differently.
    pub(super) styles: [VariableStyle; STYLED_VARIABLES],
}

const fn pattern(
    name: &'static str,
    elements: Distribution,
    scalars: Distribution,
    shape: TreeOutline,
    priority: SizePriority,
) -> Pattern {
    Pattern {
        name,
        elements,
        scalars,
        shape,
        priority,
        styles: [VariableStyle::NONE; STYLED_VARIABLES],
    }
}

/// The patterns of the largest inputs.
pub static PATTERNS: [Pattern; 18] = [
    pattern("greatest values", Greatest, Greatest, TreeOutline::Complete, SizePriority::Equal),
    pattern("random", Uniform, Uniform, TreeOutline::Random, SizePriority::Equal),
    pattern("ascending", Rising, Middle, TreeOutline::RightPath, SizePriority::Equal),
    pattern("descending", Falling, Middle, TreeOutline::LeftPath, SizePriority::Equal),
    pattern("all equal", Few(1), Middle, TreeOutline::Random, SizePriority::First),
    pattern("least values", Least, Least, TreeOutline::LeftPath, SizePriority::Last),
    pattern(
        "alternating extremes",
        Alternating,
        Greatest,
        TreeOutline::Zigzag,
        SizePriority::Equal,
    ),
    pattern("all ones", One, Greatest, TreeOutline::Random, SizePriority::Equal),
    pattern("a valley", Valley, Uniform, TreeOutline::Zigzag, SizePriority::Equal),
    pattern("values near zero", Near(2), Greatest, TreeOutline::Random, SizePriority::Equal),
    pattern("big items, small rest", Greatest, Least, TreeOutline::RightPath, SizePriority::Equal),
    pattern("any items, big rest", Uniform, Greatest, TreeOutline::Complete, SizePriority::Equal),
    pattern("a chain", Rising, Greatest, TreeOutline::Chain, SizePriority::Equal),
    pattern("a backward chain", Falling, Least, TreeOutline::BackwardChain, SizePriority::Equal),
    pattern("a fan", Rising, Least, TreeOutline::Fan, SizePriority::Equal),
    pattern("a backward fan", Falling, Greatest, TreeOutline::BackwardFan, SizePriority::Equal),
    pattern("layers", One, Uniform, TreeOutline::Layers, SizePriority::Equal),
    pattern("a broom", Uniform, Middle, TreeOutline::Broom, SizePriority::Equal),
];

/// For an input of several tests: as many as there may be, which share the sums evenly.
pub const MANY_TESTS: Pattern =
    pattern("many tests", Uniform, Uniform, TreeOutline::Random, SizePriority::Equal);

impl Pattern {
    pub fn has_many_tests(&self) -> bool {
        self.name == MANY_TESTS.name
    }

    /// Returns whether the pattern is worth trying only on a graph. Such patterns come last.
    pub fn is_for_graphs(&self) -> bool {
        self.shape.is_aimed()
    }

    /// Draws a pattern for a small input.
    pub(super) fn random(random: &mut Random, reach: usize) -> Self {
        let elements = Distribution::random(random, reach);
        let scalars = match elements {
            Near(width) if random.percent(80) => Near(width * random.within(1..=4)),
            _ if random.percent(50) => elements,
            _ => Distribution::random(random, 2 * reach),
        };
        let shape = match random.below(16) {
            0 => TreeOutline::LeftPath,
            1 => TreeOutline::RightPath,
            2 => TreeOutline::Zigzag,
            3 => TreeOutline::Complete,
            _ => TreeOutline::Random,
        };
        pattern("", elements, scalars, shape, SizePriority::Equal)
    }

    /// Returns the pattern itself for attempt 0, and a looser pattern for later attempts.
    pub(super) fn for_attempt(self, attempt: usize) -> Self {
        match attempt {
            0 => self,
            1 => Self { scalars: Uniform, priority: SizePriority::First, ..self },
            _ => Self { scalars: Uniform, priority: SizePriority::Last, ..self },
        }
    }
}
