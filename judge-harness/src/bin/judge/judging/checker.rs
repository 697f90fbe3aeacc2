//! Puts answers before a crate's `src/checker.rs`. It is a program of its own, so it costs a solution
//! neither time nor memory.

use super::batch;
use super::batch::{Batch, Fate};
use super::trial::Subject;
use super::verdict::Verdict;
use crate::base::error::Error;
use crate::build::{Builds, Compiler, Mode, Program};
use crate::problem::ProblemKind;
use judge_harness::checker::Ruling;
use judge_harness::child::batch::{Reply, pack};
use judge_harness::child::rule;
use judge_harness::settings::Settings;
use std::time::Duration;

pub struct Checker<'a> {
    /// The name of its file in messages.
    pub label: String,
    /// The parameters that its `check` must have.
    parameters: &'static str,
    builds: Builds<'a>,
    settings: Settings,
}

impl<'a> Checker<'a> {
    /// It is built when the first answer comes.
    pub fn of(compiler: &'a Compiler<'a>, subject: &Subject<'_>) -> Result<Option<Self>, Error> {
        let Some(file) = subject.problem.checker() else { return Ok(None) };
        Ok(Some(Self {
            label: compiler.workspace.label(&file),
            parameters: match subject.binding.kind {
                ProblemKind::Stdin => "input: &str, expected: &str, got: &str",
                ProblemKind::Function | ProblemKind::Class => "input: I, expected: A, got: A",
            },
            builds: Builds::new(compiler, subject.problem, Program::rule(&file, &subject.binding))?,
            // A helper gets some seconds more than a multiple of this.
            settings: Settings { time_limit: Duration::ZERO, ..subject.settings },
        }))
    }

    /// `answers` are the expected one and the given one. A cause comes as a whole message, and
    /// [`Ruling::Misfit`] also stands for a checker that refuses the expected answer.
    pub fn rule(&self, id: usize, input: &str, answers: [&str; 2]) -> Result<Ruling, Error> {
        let label = &self.label;
        Ok(match self.ask(id, input, answers)? {
            Ruling::Misfit(cause) => Ruling::Misfit(format!(
                "{label}: the types of `check` do not fit the case: {cause}"
            )),
            Ruling::Wrong(cause) => match self.ask(id, input, [answers[0]; 2])? {
                Ruling::Wrong(cause) => Ruling::Misfit(format!(
                    "{label} refuses the expected answer itself, so mend one of them: {cause}"
                )),
                _ => Ruling::Wrong(format!("the checker: {cause}")),
            },
            ruling => ruling,
        })
    }

    fn ask(&self, id: usize, input: &str, [expected, got]: [&str; 2]) -> Result<Ruling, Error> {
        Ok(self.ask_all(id, &[[input, expected, got]])?.remove(0))
    }

    /// Each question is an input, the expected answer and the given one.
    pub fn ask_all(&self, id: usize, questions: &[[&str; 3]]) -> Result<Vec<Ruling>, Error> {
        let Self { label, parameters, .. } = self;
        self.builds.executable(Mode::Checked).map_err(Error::if_compile(|errors| {
            Error::Invalid(format!(
                "{label} does not compile, so mend it first; it needs a \
                 `pub fn check({parameters}) -> Result<(), String>`\n{errors}"
            ))
        }))?;
        let ruling = |fate: Fate| {
            let cause = batch::cause(&self.builds, &fate).unwrap_or_default();
            match fate {
                // A checker need not guard against an answer of the wrong length.
                Ok(Reply::Panicked { .. }) | Err((Verdict::RuntimeError, _)) => {
                    Ok(Ruling::Wrong(cause))
                }
                fate => fate.ok().as_ref().and_then(rule::decode).ok_or_else(|| {
                    Error::Invalid(format!("{label} did not finish, so mend it first: {cause}"))
                }),
            }
        };
        let tasks = Vec::from_iter(questions.iter().map(|&question| pack(question)));
        Batch::helper(&self.builds, id, self.settings)
            .all(&tasks)?
            .into_iter()
            .map(ruling)
            .collect()
    }
}
