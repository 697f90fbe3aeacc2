//! Prepares a Python file to be run by the driver in this folder, which starts at `main.py`.

mod interpreter;

use super::executable::Launch;
use super::tools;
use crate::base::disk;
use crate::base::error::Error;
use crate::os::{Ending, Limits};
use crate::problem::{Adapter, Binding, ProblemKind, Workspace, package};
use crate::run::Job;
use crate::rust::SourceFile;
use interpreter::Interpreter;
use judge_harness::text;
use std::ffi::OsString;
use std::path::{self, Path};
use std::time::Duration;

/// This folder, in the package.
const DRIVER_FOLDER: &str = "src/bin/judge/build/python/";
/// The exit statuses of a check that fails. `source.py` has the same numbers.
const FILE_IS_WRONG: i32 = 3;
const SOMETHING_IS_MISSING: i32 = 4;
/// For loading the file, which may compute tables at its top level.
const LOAD_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(10),
    memory_kb: 1 << 20,
    stack_kb: 128 << 10,
    file_bytes: 64 << 20,
};

pub struct PythonFile {
    file: SourceFile,
    /// The text that tells the driver what to call. It is `None` for a whole program.
    binding: Option<String>,
}

impl PythonFile {
    pub fn whole_program(file: SourceFile) -> Self {
        Self { file, binding: None }
    }

    /// A file as LeetCode's editor takes it.
    pub fn called(file: SourceFile, binding: &Binding) -> Result<Self, Error> {
        let refuse = |cause| Err(Error::Invalid(format!("{}: {cause}", file.label)));
        let shape = match (&binding.adapter, binding.kind) {
            (Some(Adapter::Own), _) => {
                return refuse("Python cannot be called through src/adapter.rs; use Rust");
            }
            _ if binding.functions.is_empty() => {
                return refuse(
                    "to call Python, the judge needs the types in the `judge!` line, \
                     as in `judge!(Solution::add(a: i32, b: i32) -> i32)`",
                );
            }
            (Some(Adapter::Named(name)), _) => name,
            (None, ProblemKind::Class) => "class",
            (None, _) => "function",
        };
        let mut lines = vec![binding.owner.clone(), shape.to_owned()];
        for function in &binding.functions {
            let mut fields = vec![function.name.as_str(), &function.answer];
            fields.extend(function.types());
            lines.push(fields.join("\t"));
        }
        Ok(Self { file, binding: Some(lines.join("\n")) })
    }

    pub fn is_called(&self) -> bool {
        self.binding.is_some()
    }

    /// Writes the driver and the file into `folder`, and checks that the file can be loaded.
    pub(super) fn build(&self, workspace: &Workspace, folder: &Path) -> Result<Launch, Error> {
        let label = &self.file.label;
        let python = Interpreter::find(&workspace.root, label)?;
        self.stage(folder)?;
        let path = path::absolute(&self.file.path).map_err(Error::io("find", &self.file.path))?;
        let arguments = |task: &str| -> Vec<OsString> {
            let main = folder.join("main.py");
            vec!["-S".into(), main.into(), task.into(), label.into(), path.clone().into()]
        };
        let task = if self.is_called() { "calls" } else { "program" };

        let check = Job {
            program: python.program.clone(),
            arguments: arguments(&format!("check-{task}")),
            folder: folder.to_owned(),
            environment: python.environment(),
            limits: Some(LOAD_LIMITS),
            ..Job::default()
        };
        let (usage, messages) = tools::run(check, folder)?;
        let cause = messages.lines().last().unwrap_or_default().to_owned();
        match usage.ending {
            Ending::Exit(0) => Ok(Launch {
                arguments: arguments(task),
                environment: python.environment(),
                program: python.program,
                start_up: usage.cpu,
            }),
            Ending::Exit(FILE_IS_WRONG) => Err(Error::Compile(cause)),
            Ending::Exit(SOMETHING_IS_MISSING) => Err(Error::Invalid(cause)),
            Ending::OutOfCpuTime | Ending::Overdue(_) => Err(Error::Compile(format!(
                "{label}: its top level did not end within {} s",
                LOAD_LIMITS.cpu.as_secs()
            ))),
            ending => Err(Error::Invalid(format!(
                "{} could not load {label} ({ending:?})\n{messages}",
                python.program.display()
            ))),
        }
    }

    /// A file that has the right text is left alone, so that Python keeps its compiled form.
    fn stage(&self, folder: &Path) -> Result<(), Error> {
        let mut files: Vec<(&str, &str)> =
            package::files_in(DRIVER_FOLDER).filter(|(path, _)| path.ends_with(".py")).collect();
        files.push(("source.txt", &self.file.source));
        files.extend(self.binding.as_deref().map(|binding| ("binding.txt", binding)));
        for (path, content) in files {
            let file = folder.join(path);
            if !text::holds(&file, content) {
                disk::write(&file, content)?;
            }
        }
        Ok(())
    }
}
