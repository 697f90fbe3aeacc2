//! Says whether an input is legal ([`Validator`]), and makes legal inputs ([`Generator`]).
//!
//! Both come from the crate's `src/inputs.rs` if it has one, and else from its `constraints.txt`,
//! which for a stdin program bounds the names of its `format.txt`.
//! An `src/inputs.rs` that has only a check filters the inputs of `constraints.txt`.

pub mod constraints;
mod described;
mod dictionary;
mod filter;
pub mod format;
mod generator;
mod guess;
mod mutation;
mod own;
mod styles;
mod validator;

pub use dictionary::Dictionary;
pub use filter::{FilterShortage, InputScale};
pub use generator::{Generator, SmallInput, as_lines};
pub use styles::{LargeInput, LargeStyle};
pub use validator::{ParsedInput, Validator, mark_illegal};

use crate::base::error::Error;
use crate::build::Compiler;
use crate::problem::{CONSTRAINTS_FILE, LoadedProblem, ProblemKind};
use constraints::Doubt;
use described::DescribedInputs;
use filter::InputFilter;
use judge_harness::cases::Case;
use own::InputsProgram;
use std::sync::Arc;

/// What the judge knows about the inputs of a problem.
pub struct ProblemInputs<'a> {
    /// The name in messages of the file that describes the inputs.
    pub label: String,
    pub generator: Generator<'a>,
    pub validator: Validator<'a>,
    /// The reasons why a generated input may be illegal.
    pub doubts: Vec<Doubt>,
}

impl<'a> ProblemInputs<'a> {
    /// The examples among `cases` settle what unclear constraints mean. The same `seed` gives the same
    /// inputs.
    pub fn load(
        compiler: &'a Compiler<'a>,
        loaded: &LoadedProblem<'_>,
        cases: &[Case],
        seed: u64,
    ) -> Result<Self, Error> {
        loaded.require_finished_adapter()?;
        let mut check = None;
        if let Some(file) = loaded.problem.inputs() {
            let program = Arc::new(InputsProgram::build(compiler, loaded, &file)?);
            let description = match loaded.binding.kind {
                ProblemKind::Stdin => loaded.problem.format(),
                ProblemKind::Function | ProblemKind::Class => loaded.problem.constraints(),
            };
            if !program.families.is_empty() || description.is_none() {
                return Ok(Self {
                    label: program.label.clone(),
                    generator: Generator::of_program(Arc::clone(&program), seed)?,
                    validator: Validator::Own(program),
                    doubts: Vec::new(),
                });
            }
            check = Some(program);
        }
        let file = loaded.problem.folder.join(CONSTRAINTS_FILE);
        let (described, mutator) = DescribedInputs::load(compiler.workspace, loaded, cases)?;
        let described = Arc::new(described);
        let filter = check.clone().map(InputFilter::new);
        Ok(Self {
            label: compiler.workspace.label(&file),
            doubts: described.constraints.doubts.clone(),
            generator: Generator::of_constraints(Arc::clone(&described), mutator, filter, seed),
            validator: Validator::Constraints { described, check },
        })
    }

    /// The scales at which the check of `src/inputs.rs` has refused nearly every input so far.
    pub fn shortages(&self) -> Vec<FilterShortage<'_>> {
        self.generator.filter.iter().flat_map(InputFilter::shortages).collect()
    }

    /// The error for a generator that makes no input at all.
    pub fn none_made(&self) -> Error {
        if let Some(FilterShortage { label, .. }) = self.shortages().first() {
            return Error::Invalid(format!(
                "{label} refused every input that was made from {}; mend its check, or add a \
                 `family` that makes legal inputs",
                self.label
            ));
        }
        Error::Invalid(format!(
            "no input could be made that keeps every line of {}; mend the lines that contradict \
             each other, or write a src/inputs.rs",
            self.label
        ))
    }
}
