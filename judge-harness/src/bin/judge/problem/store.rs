//! Writes new workspaces, problems and cases: all of a change or none of it, and over nothing.

use super::{CaseText, Problem, Workspace};
use crate::base::disk;
use crate::base::error::Error;
use crate::os::Uninterrupted;
use judge_harness::cases::Case;
use judge_harness::text::holds;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Files and folders that are removed again unless they are kept. Ctrl-C waits for it.
pub struct Change<'a> {
    workspace: &'a Workspace,
    made: Vec<PathBuf>,
    /// Where a folder was moved to, and its own place.
    moved: Option<[PathBuf; 2]>,
    _whole: Uninterrupted,
}

impl<'a> Change<'a> {
    pub fn new(workspace: &'a Workspace) -> Self {
        Self { workspace, made: Vec::new(), moved: None, _whole: Uninterrupted::begin() }
    }

    /// The answer is written first, since a case with no input is not run.
    pub fn case(&mut self, problem: &Problem, name: &str, case: &CaseText) -> Result<(), Error> {
        let file = |extension| problem.testdata.join(format!("{name}.{extension}"));
        case.answer.iter().try_for_each(|answer| self.file(&file("out"), answer))?;
        self.file(&file("in"), &case.input)
    }

    /// Makes the crate of `files`, and keeps the change. The crate appears whole, in one step: cargo
    /// stops at half a crate in `problems/`. Until then it is hidden in `staging`.
    pub fn finish_with_crate(
        mut self,
        problem: &Problem,
        files: &[(&str, String)],
        staging: &Path,
    ) -> Result<(), Error> {
        let staged = staging.join(format!(".new-{}", std::process::id()));
        let _ = fs::remove_dir_all(&staged);
        files.iter().try_for_each(|(path, text)| self.file(&staged.join(path), text))?;
        fs::rename(&staged, &problem.folder).map_err(self.failure("make", &problem.folder))?;
        self.keep();
        Ok(())
    }

    /// Moves a folder out of the way of what is written next.
    pub fn set_aside(&mut self, folder: &Path, to: PathBuf) -> Result<(), Error> {
        fs::rename(folder, &to).map_err(self.failure("move", folder))?;
        self.moved = Some([to, folder.to_owned()]);
        Ok(())
    }

    pub fn keep(mut self) {
        (self.made, self.moved) = Default::default();
    }

    /// A file that has this very text already is what an interrupted call left.
    pub fn file(&mut self, path: &Path, text: &str) -> Result<(), Error> {
        path.parent().map_or(Ok(()), |folder| self.folder(folder))?;
        match File::create_new(path) {
            Ok(mut file) => {
                self.made.push(path.to_owned());
                file.write_all(text.as_bytes()).map_err(self.failure("write", path))
            }
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
                Err(self.failure("write", path)(error))
            }
            Err(_) if holds(path, text) => Ok(()),
            Err(_) => Err(Error::Invalid(format!(
                "{} exists, and is never overwritten; move it away, or choose another name",
                self.workspace.label(path)
            ))),
        }
    }

    pub fn folder(&mut self, path: &Path) -> Result<(), Error> {
        if !path.is_dir() {
            path.parent().map_or(Ok(()), |parent| self.folder(parent))?;
            fs::create_dir_all(path).map_err(self.failure("make", path))?;
            self.made.push(path.to_owned());
        }
        Ok(())
    }

    fn failure<'p>(
        &self,
        action: &'p str,
        path: &'p Path,
    ) -> impl FnOnce(io::Error) -> Error + use<'p> {
        Error::io(action, self.workspace.relative(path))
    }
}

/// Whether no case has this name, and no answer waits for one.
pub fn is_free(problem: &Problem, cases: &[Case], name: &str) -> bool {
    let has_file = |end| disk::exists(&problem.testdata.join(format!("{name}.{end}")));
    cases.iter().all(|case| case.name != name) && !["out", "ans"].into_iter().any(has_file)
}

/// Those of `stem-1`, `stem-2` and so on that are free.
pub fn free_names(problem: &Problem, cases: &[Case], stem: &str) -> impl Iterator<Item = String> {
    (1..).map(move |number| format!("{stem}-{number}")).filter(|name| is_free(problem, cases, name))
}

/// Gives the answer of `case` to a saved one that has its input and no answer, and names that one.
pub fn complete<'c>(
    workspace: &Workspace,
    saved: &'c [Case],
    case: &CaseText,
) -> Result<Option<&'c str>, Error> {
    let out = |twin: &Case| twin.input.with_extension("out");
    let is_open = |twin: &&Case| {
        twin.expected.is_none() && !disk::exists(&out(twin)) && holds(&twin.input, &case.input)
    };
    let Some((twin, answer)) = saved.iter().find(is_open).zip(case.answer.as_ref()) else {
        return Ok(None);
    };
    let mut change = Change::new(workspace);
    change.file(&out(twin), answer).map(|()| change.keep())?;
    Ok(Some(&twin.name))
}

/// Saves one case.
pub fn save(
    workspace: &Workspace,
    problem: &Problem,
    name: &str,
    case: &CaseText,
) -> Result<(), Error> {
    let mut change = Change::new(workspace);
    change.case(problem, name, case).map(|()| change.keep())
}

impl Drop for Change<'_> {
    fn drop(&mut self) {
        for path in self.made.iter().rev() {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
        if let Some([aside, place]) = &self.moved {
            let _ = fs::rename(aside, place);
        }
    }
}
