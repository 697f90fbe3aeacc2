//! Puts answers before a crate's `src/checker.rs`. It is a program of its own, so it costs a solution
//! neither time nor memory.

use super::run::Run;
use super::trial::Subject;
use super::verdict::Verdict;
use crate::build::{Builds, Compiler, Mode, Program};
use crate::error::Error;
use judge_harness::checker::Ruling;
use judge_harness::child::rule;
use judge_harness::settings::Settings;
use std::ffi::OsString;
use std::fs;
use std::time::Duration;

pub struct Checker<'a> {
    /// The name of its file in messages.
    pub label: String,
    builds: Builds<'a>,
    settings: Settings,
}

impl<'a> Checker<'a> {
    /// It is built when the first answer comes.
    pub fn of(compiler: &'a Compiler<'a>, subject: &Subject<'_>) -> Result<Option<Self>, Error> {
        let Some(file) = subject.problem.checker() else { return Ok(None) };
        Ok(Some(Self {
            label: compiler.workspace.relative(&file).display().to_string(),
            builds: Builds::new(compiler, subject.problem, Program::rule(&file, &subject.binding))?,
            // A helper gets ten seconds more than a multiple of this.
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
        let mut files = Vec::<OsString>::new();
        for (name, text) in [("in", input), ("out", expected), ("got", got)] {
            let file = self.builds.scratch().join(format!("{id}.{name}"));
            fs::write(&file, text).map_err(Error::io("write", &file))?;
            files.push(file.into());
        }
        let run = Run::helper(&self.builds, Mode::Checked, id, &files, self.settings);
        files.iter().for_each(|file| drop(fs::remove_file(file)));
        let run = run.map_err(|error| match error {
            Error::Compile(errors) => Error::Invalid(format!(
                "{} does not compile, so mend it first; it needs a \
                 `pub fn check(input: I, expected: A, got: A) -> Result<(), String>`\n{errors}",
                self.label
            )),
            error => error,
        })?;
        // A checker need not guard against an answer of the wrong length.
        let crash = match run.failure(0) {
            None => "it exited".to_owned(),
            Some((Verdict::RuntimeError, cause)) => cause,
            Some((_, cause)) => {
                return Err(Error::Invalid(format!(
                    "{} did not finish, so mend it first: {cause}",
                    self.label
                )));
            }
        };
        Ok(rule::decode(&run.output).unwrap_or(Ruling::Wrong(crash)))
    }
}
