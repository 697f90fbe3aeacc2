//! Where inputs come from: a crate's `src/inputs.rs`, or else its constraints.

use crate::base::disk;
use crate::base::error::Error;
use crate::build::{Builds, Compiler, Mode, Program};
use crate::inputs::constraints::{Constraints, Doubt, Example, Maker, PATTERNS};
use crate::judging::{Batch, Subject, batch};
use crate::problem::ProblemKind;
use judge_harness::cases::Case;
use judge_harness::child::batch::{Reply, unpack};
use judge_harness::child::check::Task;
use judge_harness::notation::{Layout, Value, written};
use judge_harness::settings::Settings;
use judge_harness::{Random, Size, text};
use std::ops::Range;

pub struct Source<'a> {
    /// The name of its file in messages.
    pub label: String,
    /// The kinds of largest input.
    pub patterns: Vec<String>,
    seed: u64,
    origin: Origin<'a>,
}

enum Origin<'a> {
    Own(Box<Builds<'a>>, Settings),
    Stated(Constraints),
}

/// A largest input that cannot be made is halved up to so many times.
const HALVINGS: u32 = 12;

impl<'a> Source<'a> {
    pub fn of(
        compiler: &'a Compiler<'a>,
        subject: &Subject<'_>,
        cases: &[Case],
        seed: u64,
    ) -> Result<Self, Error> {
        let (workspace, Subject { problem, binding, .. }) = (compiler.workspace, subject);
        let file = problem
            .inputs()
            .unwrap_or_else(|| problem.folder.join(crate::problem::CONSTRAINTS_FILE));
        let label = workspace.label(&file);
        let layout = binding.layout();
        if problem.inputs().is_some() {
            let builds = Builds::new(compiler, problem, Program::check(&file, binding))?;
            builds.executable(Mode::Checked).map_err(Error::if_compile(|errors| {
                Error::Invalid(format!("{label} does not compile, so mend it first\n{errors}"))
            }))?;
            let origin = Origin::Own(builds.into(), subject.settings);
            let mut source = Self { label, patterns: Vec::new(), seed, origin };
            source.patterns =
                unpack(&source.ask(0, [Task::Families])?.concat()).map(str::to_owned).collect();
            if source.patterns.is_empty() {
                return Err(Error::Invalid(format!(
                    "{} makes no inputs; add a `family` to it",
                    source.label
                )));
            }
            return Ok(source);
        } else if binding.kind == ProblemKind::Stdin || layout == Layout::Unknown {
            let (other_way, page) = match binding.kind {
                ProblemKind::Stdin => ("", "contests"),
                _ => ("give the `judge!` line the parameters' names and types, or ", "cases"),
            };
            return Err(Error::Invalid(format!(
                "the judge cannot tell what the inputs of {0} look like; {other_way}write problems/{0}/src/inputs.rs, \
                 as judge-harness/docs/{page}.md shows",
                problem.name
            )));
        }
        let text =
            if disk::exists(&file) { workspace.read(&file, text::read)? } else { String::new() };
        let example =
            |case: &Case| Example::read(&case.name, &text::read(&case.input).ok()?, &layout);
        let examples =
            Vec::from_iter(cases.iter().filter(|case| case.is_example()).filter_map(example));
        let origin = Origin::Stated(Constraints::read(&text, &layout, &examples));
        Ok(Self { label, patterns: PATTERNS.map(|it| it.name.to_owned()).into(), seed, origin })
    }

    pub fn doubts(&self) -> &[Doubt] {
        if let Origin::Stated(constraints) = &self.origin { &constraints.doubts } else { &[] }
    }

    /// What to say if it makes no input at all.
    pub fn barren(&self) -> String {
        format!(
            "no input could be made that keeps every line of {}; mend the lines that contradict each other, or write a src/inputs.rs",
            self.label
        )
    }

    /// The small inputs of these indices, without any that cannot be made.
    pub fn small(&self, id: usize, indices: Range<usize>) -> Result<Vec<(usize, String)>, Error> {
        let (seed, families) = (self.seed, self.patterns.len());
        let Origin::Stated(constraints) = &self.origin else {
            let task = |at| Task::Make {
                family: at % families,
                seed,
                index: at / families,
                size: size(seed, at),
            };
            return Ok(indices.clone().zip(self.ask(id, indices.map(task))?).collect());
        };
        let maker = Maker::new(constraints);
        let made = |index| {
            maker.make(&mut Random::for_input(seed, index, Size::Usual), size(seed, index), None)
        };
        Ok(indices.filter_map(|index| Some((index, lines(&made(index)?)))).collect())
    }

    /// A pattern's `index`th input, of the largest size halved so many times.
    pub fn large(
        &self,
        pattern: usize,
        index: usize,
        halvings: u32,
    ) -> Result<Option<String>, Error> {
        let Origin::Stated(constraints) = &self.origin else {
            let task = Task::Make {
                family: pattern,
                seed: self.seed,
                index,
                size: Size::Halved(halvings),
            };
            return Ok(self.ask(pattern, [task])?.pop());
        };
        let random =
            &mut Random::for_input(!self.seed, index * PATTERNS.len() + pattern, Size::Usual);
        let maker = Maker::new(constraints);
        // Some patterns go against the rules at any size. The second, which is random, does not.
        let mut sizes =
            (halvings..=halvings + if pattern == 1 { HALVINGS } else { 0 }).map(Size::Halved);
        Ok(sizes
            .find_map(|size| maker.make(random, size, Some(PATTERNS[pattern])))
            .map(|it| lines(&it)))
    }

    /// Whether each input is legal. Each is given as values, and as text.
    pub fn allows(&self, inputs: &[(Vec<Value>, String)]) -> Result<Vec<bool>, Error> {
        Ok(match &self.origin {
            Origin::Stated(constraints) => {
                inputs.iter().map(|input| constraints.allow(&input.0)).collect()
            }
            Origin::Own(builds, settings) => {
                let tasks =
                    Vec::from_iter(inputs.iter().map(|input| Task::Check(&input.1).encode()));
                let fates = Batch::helper(builds, 0, *settings).all(&tasks)?;
                fates.iter().map(|fate| matches!(fate, Ok(Reply::Done(..)))).collect()
            }
        })
    }

    fn ask<'t>(
        &self,
        id: usize,
        tasks: impl IntoIterator<Item = Task<'t>>,
    ) -> Result<Vec<String>, Error> {
        let Origin::Own(builds, settings) = &self.origin else { return Ok(Vec::new()) };
        let tasks = Vec::from_iter(tasks.into_iter().map(|task| task.encode()));
        let text = |fate| {
            let what = match fate {
                Ok(Reply::Done(text, _)) => return Ok(text),
                Ok(Reply::Refused(_)) => "makes an input that its own check refuses",
                _ => "cannot make an input",
            };
            let cause = batch::cause(builds, &fate).unwrap_or_default();
            Err(Error::Invalid(format!("{} {what}, so mend it first: {cause}", self.label)))
        };
        Batch::helper(builds, id, *settings).all(&tasks)?.into_iter().map(text).collect()
    }
}

/// The first inputs are the smallest, so that the first failure needs little shrinking.
fn size(seed: u64, index: usize) -> Size {
    let random = &mut Random::for_input(seed.rotate_left(32), index, Size::Usual);
    let reach = match random.below(1000) {
        0 => 256,
        1..5 => 64,
        5..15 => 16,
        15..55 => 8,
        _ => [1, 1, 2, 2, 2, 3, 3, 3, 4, 5][random.below(10)],
    };
    Size::Within(reach.min(1 + index / 32))
}

pub fn lines(arguments: &[Value]) -> String {
    arguments.iter().map(|argument| written(argument) + "\n").collect()
}
