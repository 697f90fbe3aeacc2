//! Says whether an input is legal ([`Validator`]), and makes legal inputs ([`Generator`]).
//!
//! Both come from the crate's `src/inputs.rs` if it has one, and else from its `constraints.txt`.
//! An `src/inputs.rs` that has only a check filters the inputs of `constraints.txt`.

pub mod constraints;
mod dictionary;
mod filter;
mod generator;
mod mutation;
mod own;
mod styles;
mod validator;

pub use dictionary::Dictionary;
pub use filter::{FilterShortage, InputScale};
pub use generator::{Generator, SmallInput, as_lines};
pub use styles::{LargeInput, LargeStyle};
pub use validator::{ParsedInput, Validator, mark_illegal};

use crate::base::disk;
use crate::base::error::Error;
use crate::build::Compiler;
use crate::problem::{CONSTRAINTS_FILE, LoadedProblem, ProblemKind, Workspace};
use constraints::{Constraints, Doubt, Example};
use filter::InputFilter;
use judge_harness::cases::Case;
use judge_harness::notation::Layout;
use judge_harness::text;
use mutation::Mutator;
use own::InputsProgram;
use std::path::Path;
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
        let mut check = None;
        if let Some(file) = loaded.problem.inputs() {
            let program = Arc::new(InputsProgram::build(compiler, loaded, &file)?);
            let has_constraints =
                loaded.problem.constraints().is_some() && loaded.binding.kind != ProblemKind::Stdin;
            if !program.families.is_empty() || !has_constraints {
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
        let (constraints, mutator) = read_constraints(compiler.workspace, loaded, &file, cases)?;
        let constraints = Arc::new(constraints);
        let filter = check.clone().map(InputFilter::new);
        Ok(Self {
            label: compiler.workspace.label(&file),
            doubts: constraints.doubts.clone(),
            generator: Generator::of_constraints(Arc::clone(&constraints), mutator, filter, seed),
            validator: Validator::Constraints { constraints, check },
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

/// A missing file reads like an empty one.
fn read_constraints(
    workspace: &Workspace,
    loaded: &LoadedProblem<'_>,
    file: &Path,
    cases: &[Case],
) -> Result<(Constraints, Mutator), Error> {
    let layout = loaded.binding.layout();
    if loaded.binding.kind == ProblemKind::Stdin || layout == Layout::Unknown {
        return Err(unknown_layout(loaded));
    }
    let text = if disk::exists(file) { workspace.read(file, text::read)? } else { String::new() };
    let example = |case: &Case| Example::read(&case.name, &text::read(&case.input).ok()?, &layout);
    let examples: Vec<Example> =
        cases.iter().filter(|case| case.is_example()).filter_map(example).collect();
    let constraints = Constraints::read(&text, &layout, &examples);

    let examples: Vec<_> = examples.into_iter().map(|example| example.arguments).collect();
    let mut dictionary = Dictionary::default();
    dictionary.add(&text);
    for example in &examples {
        dictionary.add_strings(&as_lines(example));
    }
    Ok((constraints, Mutator { examples, dictionary, layout }))
}

fn unknown_layout(loaded: &LoadedProblem<'_>) -> Error {
    let name = &loaded.problem.name;
    let (other_way, page) = match loaded.binding.kind {
        ProblemKind::Stdin => ("", "contests"),
        _ => ("give the `judge!` line the parameters' names and types, or ", "stress"),
    };
    Error::Invalid(format!(
        "the judge cannot tell what the inputs of {name} look like; {other_way}write \
         problems/{name}/src/inputs.rs, as judge-harness/docs/{page}.md shows"
    ))
}
