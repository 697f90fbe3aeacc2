//! Makes large inputs in the fixed patterns, and in any number of other styles.

use super::constraints::{Constraints, Maker, Pattern};
use super::generator::Generator;
use crate::base::error::Error;
use judge_harness::{Random, Size};

/// A recipe for a large input. It gives the same input each time.
#[derive(Clone)]
pub struct LargeStyle {
    pub name: String,
    /// The pattern or family that it starts from, and the index of the input in that.
    pattern: usize,
    index: usize,
    /// The pattern with its changes. Only inputs from `constraints.txt` can be restyled.
    restyled: Option<Pattern>,
}

pub struct LargeInput {
    pub style: LargeStyle,
    pub text: String,
}

impl Generator<'_> {
    /// One style for each fixed pattern. Those for graphs come early, since time may run out.
    pub fn pattern_styles(&self) -> Vec<LargeStyle> {
        const ALWAYS_FIRST: usize = 2;
        let mut order: Vec<usize> = (0..self.patterns.len()).collect();
        if let Some(described) = self.described() {
            let patterns = described.patterns();
            let is_early = |pattern: Pattern| pattern.is_for_graphs() || pattern.has_many_tests();
            order[ALWAYS_FIRST..].sort_by_key(|&pattern| !is_early(patterns[pattern]));
        }
        order.into_iter().map(|pattern| self.plain_style(pattern, 0)).collect()
    }

    /// Each `number` gives another style.
    pub fn random_style(&self, number: usize) -> LargeStyle {
        let style =
            self.plain_style(number % self.patterns.len(), 1 + number / self.patterns.len());
        self.restyled(style, number, Pattern::restyled)
    }

    /// A style that differs from `style` in one respect. Each `number` gives another.
    pub fn varied_style(&self, style: &LargeStyle, number: usize) -> LargeStyle {
        self.restyled(LargeStyle { index: 1 + number, ..style.clone() }, number, Pattern::varied)
    }

    /// The inputs in these styles, at the largest size halved `halvings` times. A style that goes
    /// against the rules is left out.
    pub fn in_styles(
        &self,
        slot: usize,
        styles: &[LargeStyle],
        halvings: u32,
    ) -> Result<Vec<LargeInput>, Error> {
        let mut inputs = Vec::new();
        for style in styles {
            let text = match (style.restyled, self.described()) {
                (Some(pattern), Some(described)) => {
                    let random = &mut Random::for_input(!self.seed, style.index, Size::Usual);
                    let maker = Maker::new(&described.constraints);
                    let made = described.large(&maker, random, halvings, pattern);
                    self.filtered(slot, Vec::from_iter(made))?.pop()
                }
                _ => self.large(slot, style.pattern, style.index, halvings)?,
            };
            inputs.extend(text.map(|text| LargeInput { style: style.clone(), text }));
        }
        Ok(inputs)
    }

    fn plain_style(&self, pattern: usize, index: usize) -> LargeStyle {
        LargeStyle { name: self.patterns[pattern].clone(), pattern, index, restyled: None }
    }

    fn restyled(
        &self,
        style: LargeStyle,
        number: usize,
        change: fn(Pattern, &Constraints, &mut Random) -> Pattern,
    ) -> LargeStyle {
        let Some(described) = self.described() else { return style };
        let constraints = &described.constraints;
        let random = &mut Random::for_input(self.seed.rotate_left(16), number, Size::Usual);
        let pattern = change(
            style.restyled.unwrap_or(described.patterns()[style.pattern]),
            constraints,
            random,
        );
        LargeStyle { name: pattern.description(constraints), restyled: Some(pattern), ..style }
    }
}
