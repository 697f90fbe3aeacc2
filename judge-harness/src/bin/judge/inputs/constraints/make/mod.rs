//! Makes inputs that satisfy the constraints.
//!
//! An attempt chooses the sizes first (`sizes`) and then the values (`values`, `number`), each
//! within what the rules still allow. The finished input is checked against all rules, and a new
//! attempt starts if it breaks one.

mod builder;
mod class;
mod distribution;
mod forms;
mod graph_request;
mod graphs;
mod level;
mod notable;
mod number;
mod pattern;
mod shapes;
mod sizes;
mod text;
mod values;
mod variation;

pub use pattern::{MANY_TESTS, PATTERNS, Pattern};

use super::Constraints;
use super::evaluate::Evaluator;
use super::narrow::initial_bounds;
use super::rule::{self, Condition};
use super::span::Span;
use super::text::{FormedText, formed_texts};
use builder::InputBuilder;
use distribution::ItemPosition;
use judge_harness::notation::Value;
use judge_harness::{Random, Size};

const SMALL_INPUT_ATTEMPTS: usize = 100;
const LARGE_INPUT_ATTEMPTS: usize = 4;

/// After this many failed attempts, a small input may be larger by one.
const ATTEMPTS_PER_SIZE: usize = 10;

/// Makes inputs for one problem.
pub struct Maker<'a> {
    constraints: &'a Constraints,
    conditions: Vec<&'a Condition>,
    /// The conditions that mention more than one place.
    links: Vec<&'a Condition>,
    /// The span of each place before any value is chosen.
    bounds: Vec<Span>,
    texts: Vec<FormedText<'a>>,
}

impl<'a> Maker<'a> {
    pub fn new(constraints: &'a Constraints) -> Self {
        let conditions = rule::conditions(&constraints.rules);
        let mut links = conditions.clone();
        links.retain(|condition| condition.places.len() > 1);
        let bounds = initial_bounds(&constraints.model, &conditions);
        let evaluator = Evaluator::new(&constraints.model, &[], &bounds);
        let texts = formed_texts(&constraints.rules, |place| {
            text::alphabet(&evaluator, &conditions, place)
        });
        Self { constraints, conditions, links, bounds, texts }
    }

    pub fn constraints(&self) -> &'a Constraints {
        self.constraints
    }

    /// Returns the arguments of a legal input, or `None` if every attempt failed.
    ///
    /// Without a pattern, each attempt draws a random one. With a pattern, later attempts follow
    /// it less closely.
    pub fn make(
        &self,
        random: &mut Random,
        size: Size,
        pattern: Option<Pattern>,
    ) -> Option<Vec<Value>> {
        let attempts = if pattern.is_some() { LARGE_INPUT_ATTEMPTS } else { SMALL_INPUT_ATTEMPTS };
        (0..attempts).find_map(|attempt| self.attempt(random, size, pattern, attempt))
    }

    fn attempt(
        &self,
        random: &mut Random,
        size: Size,
        pattern: Option<Pattern>,
        attempt: usize,
    ) -> Option<Vec<Value>> {
        let reach = if let Size::Within(reach) = size { reach } else { 0 };
        let size = match size {
            Size::Halved(times) => Size::Halved(times + attempt.saturating_sub(1) as u32),
            _ => Size::Within(reach + attempt / ATTEMPTS_PER_SIZE),
        };
        let pool_seed = random.below(usize::MAX) as u64;
        let seed = random.below(usize::MAX) as u64;
        let pattern = match pattern {
            Some(pattern) => pattern.for_attempt(attempt),
            None => Pattern::random(random, reach),
        };
        let mut builder = InputBuilder::new(self, size, pattern, Random::new(seed), pool_seed);
        let mut arguments = builder.make_arguments(0, ItemPosition::ALONE)?;
        if self.constraints.model.is_class {
            arguments = builder.make_class_case(arguments);
        }
        self.constraints.allow(&arguments).then_some(arguments)
    }
}
