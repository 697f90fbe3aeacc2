//! Loads the inputs that `constraints.txt` describes, with `format.txt` for a stdin program.

use super::constraints::{Constraints, Example, MANY_TESTS, Maker, PATTERNS, Pattern};
use super::dictionary::Dictionary;
use super::format::{FormatFault, Sample, StdinInputs};
use super::generator::as_lines;
use super::guess::no_format;
use super::mutation::Mutator;
use super::validator::ParsedInput;
use crate::base::error::Error;
use crate::problem::{LoadedProblem, Problem, ProblemKind, Workspace};
use judge_harness::cases::Case;
use judge_harness::notation::{Layout, Value};
use judge_harness::{Random, Size, text};
use std::path::Path;

pub struct DescribedInputs {
    /// The rules of one call, or of one test of a stdin program.
    pub constraints: Constraints,
    pub stdin: Option<StdinInputs>,
}

impl DescribedInputs {
    /// A missing `constraints.txt` reads like an empty one.
    pub(super) fn load(
        workspace: &Workspace,
        loaded: &LoadedProblem<'_>,
        cases: &[Case],
    ) -> Result<(Self, Mutator), Error> {
        let text = match loaded.problem.constraints() {
            Some(file) => workspace.read(&file, text::read)?,
            None => String::new(),
        };
        let cases: Vec<&Case> = cases
            .iter()
            .filter(|case| case.is_example() && !loaded.is_sample_dialogue(case))
            .collect();
        let (described, layout, examples) = if loaded.binding.kind == ProblemKind::Stdin {
            let file = loaded.problem.format().ok_or_else(|| no_format(loaded.problem, &cases))?;
            let (stdin, constraints) = read_format(workspace, &file, &text, &cases)?;
            let (layout, examples) = (stdin.layout(), stdin.examples.clone());
            (Self { constraints, stdin: Some(stdin) }, layout, examples)
        } else {
            let layout = loaded.binding.layout();
            if layout == Layout::Unknown {
                return Err(unknown_layout(loaded.problem));
            }
            let read =
                |case: &&Case| Example::read(&case.name, &text::read(&case.input).ok()?, &layout);
            let examples: Vec<Example> = cases.iter().filter_map(read).collect();
            let constraints = Constraints::read(&text, &layout, &examples);
            let examples = examples.into_iter().map(|example| example.arguments).collect();
            (Self { constraints, stdin: None }, layout, examples)
        };
        let mut dictionary = Dictionary::default();
        dictionary.add(&text);
        for example in &examples {
            dictionary.add_strings(&as_lines(example));
        }
        Ok((described, Mutator { examples, dictionary, layout }))
    }

    /// The patterns of the largest inputs.
    pub(super) fn patterns(&self) -> Vec<Pattern> {
        let is_useful =
            |pattern: &Pattern| !pattern.is_for_graphs() || self.constraints.may_have_graph();
        let mut patterns: Vec<Pattern> = PATTERNS.into_iter().filter(is_useful).collect();
        if self.stdin.as_ref().is_some_and(|stdin| stdin.test_count().is_some()) {
            patterns.insert(2, MANY_TESTS);
        }
        patterns
    }

    /// The text of a small input that has these values. A stdin program may get further tests.
    pub(super) fn small(
        &self,
        maker: &Maker<'_>,
        values: Vec<Value>,
        random: &mut Random,
        size: Size,
    ) -> Option<String> {
        match &self.stdin {
            Some(stdin) => stdin.small(maker, values, random, size),
            None => Some(as_lines(&values)),
        }
    }

    /// The text of an input of the largest size, halved `halvings` times.
    pub(super) fn large(
        &self,
        maker: &Maker<'_>,
        random: &mut Random,
        halvings: u32,
        pattern: Pattern,
    ) -> Option<String> {
        match &self.stdin {
            Some(stdin) => stdin.large(&self.constraints, random, halvings, pattern),
            None => {
                maker.make(random, Size::Halved(halvings), Some(pattern)).as_deref().map(as_lines)
            }
        }
    }

    pub(super) fn allows(&self, input: &ParsedInput) -> bool {
        match &self.stdin {
            Some(stdin) => stdin.allows(&self.constraints, &input.text),
            None => self.constraints.allow(&input.values),
        }
    }
}

fn read_format(
    workspace: &Workspace,
    file: &Path,
    constraints: &str,
    cases: &[&Case],
) -> Result<(StdinInputs, Constraints), Error> {
    let mut samples = Vec::new();
    for case in cases {
        let text = workspace.read(&case.input, text::read)?;
        samples.push(Sample { name: case.name.clone(), text });
    }
    let format = workspace.read(file, text::read)?;
    StdinInputs::read(&format, constraints, &samples).map_err(|fault| {
        Error::Invalid(match fault {
            FormatFault::Syntax(fault) => workspace.locate(&fault, file),
            FormatFault::Sample(index, mismatch) => format!(
                "{}:{}: this line does not fit {}:{}: {}\nmend the format; \
                 judge-harness/docs/formats.md has examples",
                workspace.label(file),
                mismatch.format_line,
                workspace.label(&cases[index].input),
                mismatch.input_line,
                mismatch.cause
            ),
        })
    })
}

fn unknown_layout(problem: &Problem) -> Error {
    let name = &problem.name;
    Error::Invalid(format!(
        "the judge cannot tell what the inputs of {name} look like; give the `judge!` line the \
         parameters' names and types (in an adapter, give its closure a return type), or write problems/{name}/src/inputs.rs, as \
         judge-harness/docs/stress.md shows"
    ))
}
