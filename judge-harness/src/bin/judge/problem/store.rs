//! Writes new workspaces, problems and cases. A change is made completely or not at all, and it
//! never overwrites a file.

use super::{CaseText, Problem, Workspace};
use crate::base::disk;
use crate::base::error::Error;
use crate::os::Uninterrupted;
use judge_harness::cases::Case;
use judge_harness::text::holds;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// A transaction on files. It is undone when it is dropped, unless [`Change::keep`] was called.
/// Ctrl-C is delayed while it is open.
pub struct Change<'a> {
    workspace: &'a Workspace,
    /// The files and folders that were created, in that order.
    created: Vec<PathBuf>,
    moved: Option<MovedFolder>,
    _uninterrupted: Uninterrupted,
}

struct MovedFolder {
    from: PathBuf,
    to: PathBuf,
}

impl<'a> Change<'a> {
    pub fn new(workspace: &'a Workspace) -> Self {
        Self { workspace, created: Vec::new(), moved: None, _uninterrupted: Uninterrupted::begin() }
    }

    /// Creates the files of a case.
    pub fn case(&mut self, problem: &Problem, name: &str, case: &CaseText) -> Result<(), Error> {
        // The input comes last. A case is not run until it has one, so it never runs half written.
        if let Some(answer) = &case.answer {
            self.file(&case_file(problem, name, "out"), answer)?;
        }
        self.file(&case_file(problem, name, "in"), &case.input)
    }

    /// Creates a problem's crate from `files`, which are paths and texts, and keeps the change.
    ///
    /// Half a crate in `problems/` would break every cargo command. So the crate is written in a
    /// hidden folder in `staging`, and then renamed.
    pub fn finish_with_crate(
        mut self,
        problem: &Problem,
        files: &[(&str, String)],
        staging: &Path,
    ) -> Result<(), Error> {
        let staged = staging.join(format!(".new-{}", std::process::id()));
        let _ = fs::remove_dir_all(&staged);
        for (path, text) in files {
            self.file(&staged.join(path), text)?;
        }
        fs::rename(&staged, &problem.folder).map_err(self.io_error("make", &problem.folder))?;
        self.keep();
        Ok(())
    }

    /// Moves a folder out of the way of what is written next.
    pub fn set_aside(&mut self, folder: &Path, to: PathBuf) -> Result<(), Error> {
        fs::rename(folder, &to).map_err(self.io_error("move", folder))?;
        self.moved = Some(MovedFolder { from: folder.to_owned(), to });
        Ok(())
    }

    /// Makes the change permanent.
    pub fn keep(mut self) {
        self.created.clear();
        self.moved = None;
    }

    /// Creates a file and its folder. An existing file is an error, unless it has exactly this
    /// text, as it does when an interrupted command is repeated.
    pub fn file(&mut self, path: &Path, text: &str) -> Result<(), Error> {
        if let Some(folder) = path.parent() {
            self.folder(folder)?;
        }
        match File::create_new(path) {
            Ok(mut file) => {
                self.created.push(path.to_owned());
                file.write_all(text.as_bytes()).map_err(self.io_error("write", path))
            }
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
                Err(self.io_error("write", path)(error))
            }
            Err(_) if holds(path, text) => Ok(()),
            Err(_) => Err(Error::Invalid(format!(
                "{} exists, and is never overwritten; move it away, or choose another name",
                self.workspace.label(path)
            ))),
        }
    }

    /// Creates a folder and its parents, where they are missing.
    pub fn folder(&mut self, path: &Path) -> Result<(), Error> {
        if path.is_dir() {
            return Ok(());
        }
        if let Some(parent) = path.parent() {
            self.folder(parent)?;
        }
        fs::create_dir_all(path).map_err(self.io_error("make", path))?;
        self.created.push(path.to_owned());
        Ok(())
    }

    /// Works like [`Error::io`], with the path relative to the workspace.
    fn io_error<'p>(
        &self,
        action: &'p str,
        path: &'p Path,
    ) -> impl FnOnce(io::Error) -> Error + use<'p> {
        Error::io(action, self.workspace.relative(path))
    }
}

impl Drop for Change<'_> {
    fn drop(&mut self) {
        for path in self.created.iter().rev() {
            if fs::remove_file(path).is_err() {
                let _ = fs::remove_dir(path);
            }
        }
        if let Some(moved) = &self.moved {
            let _ = fs::rename(&moved.to, &moved.from);
        }
    }
}

fn case_file(problem: &Problem, name: &str, extension: &str) -> PathBuf {
    problem.testdata.join(format!("{name}.{extension}"))
}

/// Returns whether a new case may take this name: no case has it, and no lone answer file does.
pub fn is_free(problem: &Problem, cases: &[Case], name: &str) -> bool {
    let has_file = |extension| disk::exists(&case_file(problem, name, extension));
    cases.iter().all(|case| case.name != name) && !has_file("out") && !has_file("ans")
}

/// Returns the free names among `stem-1`, `stem-2` and so on.
pub fn free_names(problem: &Problem, cases: &[Case], stem: &str) -> impl Iterator<Item = String> {
    (1..).map(move |number| format!("{stem}-{number}")).filter(|name| is_free(problem, cases, name))
}

/// Looks for a saved case that has the same input as `case` and no answer. If there is one, writes
/// the answer of `case` for it and returns its name.
pub fn complete<'c>(
    workspace: &Workspace,
    saved: &'c [Case],
    case: &CaseText,
) -> Result<Option<&'c str>, Error> {
    let Some(answer) = &case.answer else { return Ok(None) };
    for old in saved.iter().filter(|old| old.expected.is_none()) {
        let answer_file = old.input.with_extension("out");
        if !disk::exists(&answer_file) && holds(&old.input, &case.input) {
            let mut change = Change::new(workspace);
            change.file(&answer_file, answer)?;
            change.keep();
            return Ok(Some(&old.name));
        }
    }
    Ok(None)
}

/// Saves one case.
pub fn save(
    workspace: &Workspace,
    problem: &Problem,
    name: &str,
    case: &CaseText,
) -> Result<(), Error> {
    let mut change = Change::new(workspace);
    change.case(problem, name, case)?;
    change.keep();
    Ok(())
}
