//! Runs a problem's `src/inputs.rs`, which may hold a generator, a validator or both.

use crate::base::error::Error;
use crate::build::{Compiler, Executable, Mode, Program};
use crate::judging::{Batch, Outcome};
use crate::problem::LoadedProblem;
use judge_harness::child::inputs::{InputsReply, InputsRequest};
use judge_harness::settings::Settings;
use std::path::Path;

pub struct InputsProgram<'a> {
    /// The name of the file in messages.
    pub label: String,
    /// The names of the generator's families.
    pub families: Vec<String>,
    pub has_validator: bool,
    executable: Executable<'a>,
    settings: Settings,
}

impl<'a> InputsProgram<'a> {
    /// Compiles `file`, and asks it what it holds.
    pub fn build(
        compiler: &'a Compiler<'a>,
        loaded: &LoadedProblem<'_>,
        file: &Path,
    ) -> Result<Self, Error> {
        let label = compiler.workspace.label(file);
        let executable = Executable::new(compiler, loaded.problem, Program::inputs(loaded, file))?;
        executable.build(Mode::Checked).map_err(Error::if_compile(|errors| {
            Error::Invalid(format!("{label} does not compile, so mend it first\n{errors}"))
        }))?;
        let settings = loaded.settings;
        let mut program =
            Self { label, families: Vec::new(), has_validator: false, executable, settings };
        let replies = program.ask(0, &[InputsRequest::Describe], "cannot make an input")?;
        for reply in replies {
            if let InputsReply::Description { families, has_validator } = reply {
                program.families = families;
                program.has_validator = has_validator;
            }
        }
        Ok(program)
    }

    /// What became of each request.
    pub fn run(
        &self,
        slot: usize,
        requests: &[InputsRequest],
    ) -> Result<Vec<Outcome<InputsReply>>, Error> {
        Batch::of_helper(&self.executable, slot, self.settings).run_all(requests)
    }

    /// The reply to each request. If the program crashes, the error says that it `what_failed`.
    pub fn ask(
        &self,
        slot: usize,
        requests: &[InputsRequest],
        what_failed: &str,
    ) -> Result<Vec<InputsReply>, Error> {
        let reply = |outcome: Outcome<InputsReply>| {
            outcome.into_result(&self.executable).map_err(|cause| self.broken(what_failed, &cause))
        };
        self.run(slot, requests)?.into_iter().map(reply).collect()
    }

    pub fn broken(&self, what_failed: &str, cause: &str) -> Error {
        Error::Invalid(format!("{} {what_failed}, so mend it first: {cause}", self.label))
    }
}
