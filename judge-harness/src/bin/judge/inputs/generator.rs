//! Makes legal inputs, small ones and the largest ones.

use super::constraints::{Maker, PATTERNS};
use super::described::DescribedInputs;
use super::filter::{InputFilter, InputScale};
use super::mutation::Mutator;
use super::own::InputsProgram;
use crate::base::error::Error;
use judge_harness::child::inputs::{InputsReply, InputsRequest};
use judge_harness::notation::{Value, written};
use judge_harness::{Random, Size};
use std::ops::Range;
use std::sync::Arc;

/// The index in [`PATTERNS`] of the pattern of random values. Unlike the others, it suits any rules.
const RANDOM_PATTERN: usize = 1;
/// If a large random input cannot be made, its size is halved up to this many times.
const MAX_EXTRA_HALVINGS: u32 = 12;

/// A large input is made up to this many times while the check of `src/inputs.rs` refuses it.
const FILTER_ATTEMPTS: usize = 3;

/// One small input in so many is an edit of an example or of a made input. The first ones are not, since
/// they should be the smallest.
const INPUTS_PER_MUTANT: usize = 4;
const FIRST_MUTANT: usize = 64;

/// The greatest size of a small input grows by one after this many inputs. A stdin program takes a
/// process for each input, so it gets far fewer of them.
const INPUTS_PER_STEP: usize = 32;
const STDIN_INPUTS_PER_STEP: usize = 4;

pub struct Generator<'a> {
    /// The names of the kinds of large input.
    pub patterns: Vec<String>,
    pub(super) seed: u64,
    recipe: Recipe<'a>,
    pub(super) filter: Option<InputFilter<'a>>,
}

enum Recipe<'a> {
    /// The families of `src/inputs.rs`.
    Own(Arc<InputsProgram<'a>>),
    Constraints(Arc<DescribedInputs>, Mutator),
}

#[derive(Clone)]
pub struct SmallInput {
    /// With the seed, this determines the input.
    pub index: usize,
    pub text: String,
}

impl<'a> Generator<'a> {
    pub(super) fn of_program(program: Arc<InputsProgram<'a>>, seed: u64) -> Result<Self, Error> {
        if program.families.is_empty() {
            let label = &program.label;
            return Err(Error::Invalid(format!(
                "{label} makes no inputs; add a `family` to it. You can also write a \
                 constraints.txt, with a format.txt for a stdin program, whose inputs its check \
                 then filters"
            )));
        }
        Ok(Self {
            patterns: program.families.clone(),
            seed,
            recipe: Recipe::Own(program),
            filter: None,
        })
    }

    pub(super) fn of_constraints(
        described: Arc<DescribedInputs>,
        mutator: Mutator,
        filter: Option<InputFilter<'a>>,
        seed: u64,
    ) -> Self {
        let patterns = described.patterns().iter().map(|pattern| pattern.name.to_owned()).collect();
        Self { patterns, seed, recipe: Recipe::Constraints(described, mutator), filter }
    }

    pub(super) fn described(&self) -> Option<&DescribedInputs> {
        match &self.recipe {
            Recipe::Own(_) => None,
            Recipe::Constraints(described, _) => Some(described),
        }
    }

    /// Whether the inputs come from the families of `src/inputs.rs`.
    pub fn has_families(&self) -> bool {
        matches!(self.recipe, Recipe::Own(_))
    }

    /// Returns those of the large inputs that the check of `src/inputs.rs` allows.
    pub(super) fn filtered(&self, slot: usize, texts: Vec<String>) -> Result<Vec<String>, Error> {
        match &self.filter {
            Some(filter) if !texts.is_empty() => {
                filter.keep_legal(slot, InputScale::Large, texts, |text| text)
            }
            _ => Ok(texts),
        }
    }

    /// Lets small inputs use the numbers and strings in this source code.
    pub fn use_constants_of(&mut self, source: &str) {
        if let Recipe::Constraints(_, mutator) = &mut self.recipe {
            mutator.dictionary.add(source);
        }
    }

    /// The small inputs with these indices. Those that cannot be made are left out.
    pub fn small(&self, slot: usize, indices: Range<usize>) -> Result<Vec<SmallInput>, Error> {
        let seed = self.seed;
        match &self.recipe {
            Recipe::Own(program) => {
                let families = self.patterns.len();
                let request = |index| InputsRequest::Generate {
                    family: index % families,
                    seed,
                    index: index / families,
                    size: small_size(seed, index, INPUTS_PER_STEP),
                };
                let requests: Vec<_> = indices.clone().map(request).collect();
                let texts = generate(program, slot, &requests)?;
                Ok(indices.zip(texts).map(|(index, text)| SmallInput { index, text }).collect())
            }
            Recipe::Constraints(described, mutator) => {
                let constraints = &described.constraints;
                let maker = Maker::new(constraints);
                let inputs_per_step =
                    if described.stdin.is_some() { STDIN_INPUTS_PER_STEP } else { INPUTS_PER_STEP };
                let make = |index| {
                    let random = &mut Random::for_input(seed, index, Size::Usual);
                    let size = small_size(seed, index, inputs_per_step);
                    let made = maker.make(random, size, None);
                    let mutant = match index % INPUTS_PER_MUTANT {
                        0 if index >= FIRST_MUTANT => {
                            mutator.legal_mutant(random, made.as_deref(), constraints)
                        }
                        _ => None,
                    };
                    let text = described.small(&maker, mutant.or(made)?, random, size)?;
                    Some(SmallInput { index, text })
                };
                let inputs = indices.filter_map(make).collect();
                let Some(filter) = &self.filter else { return Ok(inputs) };
                filter.keep_legal(slot, InputScale::Small, inputs, |input| &input.text)
            }
        }
    }

    /// The `index`th input of a pattern. Its size is the largest one, halved `halvings` times.
    /// Returns `None` if the pattern goes against the rules.
    pub fn large(
        &self,
        slot: usize,
        pattern: usize,
        index: usize,
        halvings: u32,
    ) -> Result<Option<String>, Error> {
        match &self.recipe {
            Recipe::Own(program) => {
                let size = Size::Halved(halvings);
                let request =
                    InputsRequest::Generate { family: pattern, seed: self.seed, index, size };
                Ok(generate(program, slot, &[request])?.pop())
            }
            Recipe::Constraints(described, _) => {
                let made = self.pattern_inputs(described, pattern, index, halvings);
                for text in made.take(FILTER_ATTEMPTS) {
                    if let Some(text) = self.filtered(slot, vec![text])?.pop() {
                        return Ok(Some(text));
                    }
                }
                Ok(None)
            }
        }
    }

    /// Up to `most` of a pattern's largest inputs from `constraints.txt`. No more are made once
    /// they have over `enough_bytes` together.
    pub fn many_largest(
        &self,
        pattern: usize,
        most: usize,
        enough_bytes: usize,
    ) -> Result<Vec<String>, Error> {
        let Some(described) = self.described() else { return Ok(Vec::new()) };
        let mut texts = Vec::new();
        let mut bytes = 0;
        while texts.len() < most
            && bytes <= enough_bytes
            && let Some(text) = self.pattern_inputs(described, pattern, texts.len(), 0).next()
        {
            bytes += text.len();
            texts.push(text);
        }
        self.filtered(0, texts)
    }

    /// The `index`th input of a pattern, and then others that may replace it.
    fn pattern_inputs(
        &self,
        described: &DescribedInputs,
        pattern: usize,
        index: usize,
        halvings: u32,
    ) -> impl Iterator<Item = String> {
        let number = index * PATTERNS.len() + pattern;
        let mut random = Random::for_input(!self.seed, number, Size::Usual);
        let maker = Maker::new(&described.constraints);
        let extra = if pattern == RANDOM_PATTERN { MAX_EXTRA_HALVINGS } else { 0 };
        let pattern = described.patterns()[pattern];
        std::iter::from_fn(move || {
            (halvings..=halvings + extra)
                .find_map(|halvings| described.large(&maker, &mut random, halvings, pattern))
        })
    }
}

fn generate(
    program: &InputsProgram<'_>,
    slot: usize,
    requests: &[InputsRequest],
) -> Result<Vec<String>, Error> {
    let mut inputs = Vec::new();
    for reply in program.ask(slot, requests, "cannot make an input")? {
        match reply {
            InputsReply::Generated(input) => inputs.push(input),
            InputsReply::Illegal(fault) => {
                let what_failed = "makes an input that its own check refuses";
                return Err(program.broken(what_failed, fault.cause()));
            }
            InputsReply::Description { .. } | InputsReply::Legal => {}
        }
    }
    Ok(inputs)
}

/// Most small inputs are tiny, and a few are much larger. The first ones are the smallest, so that the
/// first failure needs little shrinking.
fn small_size(seed: u64, index: usize, inputs_per_step: usize) -> Size {
    const TINY_REACHES: [usize; 10] = [1, 1, 2, 2, 2, 3, 3, 3, 4, 5];

    let random = &mut Random::for_input(seed.rotate_left(32), index, Size::Usual);
    let reach = match random.below(1000) {
        0 => 256,
        1..5 => 64,
        5..15 => 16,
        15..55 => 8,
        _ => TINY_REACHES[random.below(TINY_REACHES.len())],
    };
    Size::Within(reach.min(1 + index / inputs_per_step))
}

/// The text of an input, with one argument on each line.
pub fn as_lines(arguments: &[Value]) -> String {
    arguments.iter().map(|argument| written(argument) + "\n").collect()
}
