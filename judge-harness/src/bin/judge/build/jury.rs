//! Loads a checker or an interactor that is a whole program.

use super::executable::Launch;
use super::{Compiler, Executable, Language, Mode, Program, Source};
use crate::base::error::Error;
use crate::paste::{self, Role};
use crate::problem::Problem;
use std::path::Path;

/// The program that the setting `checker` or `interactor` names.
pub struct JuryProgram<'a> {
    /// The name of its file in messages.
    pub label: String,
    pub executable: Executable<'a>,
}

impl<'a> JuryProgram<'a> {
    /// It is built as its author would build it, so an overflow wraps around.
    pub const MODE: Mode = Mode::Wrapping;

    /// `file` is the value of `setting`: a path from the crate.
    pub fn load(
        compiler: &'a Compiler<'a>,
        problem: &Problem,
        setting: &'static str,
        file: &Path,
    ) -> Result<Self, Error> {
        let workspace = compiler.workspace;
        let path = problem.folder.join(file);
        let label = workspace.label(&path);
        let refuse = |cause: &str| {
            let manifest = workspace.label(&problem.manifest());
            Err(Error::Invalid(format!("{manifest}: `{setting}` names {label}, {cause}")))
        };
        if path.is_dir() {
            return refuse("which is a folder; name the program's main file in it");
        }
        if !path.is_file() {
            return refuse("which does not exist; give the file's path from the crate");
        }
        let language = Language::of(&path);
        let is_named_rust = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("rs"));
        if language == Language::Rust && !is_named_rust {
            return refuse("which is not a .cpp, .py or .rs file, nor an executable");
        }

        let file = language.read(workspace, &path)?;
        let source = if language == Language::Rust {
            // If a module is missing or broken, rustc will say so.
            let whole = paste::gather(&file, Role::Root).unwrap_or_else(|_| file.clone().into());
            Program::staged(setting, problem, whole, "").into()
        } else {
            Source::whole_program(setting, problem, language, file)
        };
        Ok(Self { label, executable: Executable::new(compiler, problem, source)? })
    }

    /// An error in the program is never [`Error::Compile`], which would blame the solution.
    pub fn build(&self) -> Result<&Launch, Error> {
        self.executable.build(Self::MODE).map_err(Error::if_compile(|errors| {
            let lacks_testlib = errors.lines().any(|line| {
                line.contains("testlib.h")
                    && (line.contains("No such") || line.contains("not found"))
            });
            let remedy = if lacks_testlib { "put testlib.h beside it" } else { "mend it first" };
            Error::Invalid(format!("{} does not compile, so {remedy}\n{errors}", self.label))
        }))
    }
}
