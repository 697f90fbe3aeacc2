//! Writes new workspaces, problems and cases. A change is made completely or not at all, and it
//! never overwrites a file. Only `restart` replaces one, once it has a copy.

mod change;
mod journal;
mod restart;

pub use change::Change;
pub use restart::SolutionFile;

use super::{CaseText, Problem, Workspace};
use crate::base::disk;
use crate::base::error::Error;
use crate::os::Lock;
use judge_harness::cases::{Case, DOUBT_EXTENSION};
use judge_harness::text::holds;
use std::fs;
use std::path::PathBuf;

const LOCK_FILE: &str = "target/store.lock";

/// The right to add files to a workspace. Only one judge has it at a time.
///
/// Open it before looking for a free name, so that the name is still free when it is written.
pub struct Store<'a> {
    workspace: &'a Workspace,
    _lock: Lock,
}

impl<'a> Store<'a> {
    /// Waits for its turn, and then undoes what a killed judge left half done.
    pub fn open(workspace: &'a Workspace) -> Result<Self, Error> {
        let file = workspace.root.join(LOCK_FILE);
        let lock = Lock::wait_for(&file).map_err(Error::io("write", &file))?;
        journal::recover(workspace);
        Ok(Self { workspace, _lock: lock })
    }

    /// Removes the store's own files from a folder that did not become a workspace after all.
    pub fn abandon(self) {
        let root = &self.workspace.root;
        drop(self);
        let _ = fs::remove_file(root.join(LOCK_FILE));
        let _ = fs::remove_dir(root.join("target"));
    }

    /// Looks for a saved case that has the same input as `case` and no answer. If there is one,
    /// writes the answer of `case` for it and returns that case.
    pub fn complete<'c>(
        &self,
        saved: &'c [Case],
        case: &CaseText,
    ) -> Result<Option<&'c Case>, Error> {
        let Some(answer) = &case.answer else { return Ok(None) };
        for old in saved.iter().filter(|old| old.expected.is_none()) {
            let answer_file = old.input.with_extension("out");
            if !disk::exists(&answer_file) && holds(&old.input, &case.input) {
                let mut change = Change::new(self);
                change.file(&answer_file, answer)?;
                change.commit()?;
                return Ok(Some(old));
            }
        }
        Ok(None)
    }

    /// Saves one case.
    pub fn save(&self, problem: &Problem, name: &str, case: &CaseText) -> Result<(), Error> {
        let mut change = Change::new(self);
        change.case(problem, name, case)?;
        change.commit()
    }

    /// Saves one case, and marks it as doubtful by a file that holds `note`.
    pub fn save_doubtful(
        &self,
        problem: &Problem,
        name: &str,
        case: &CaseText,
        note: &str,
    ) -> Result<(), Error> {
        let mut change = Change::new(self);
        change.file(&case_file(problem, name, DOUBT_EXTENSION), note)?;
        change.case(problem, name, case)?;
        change.commit()
    }

    /// Makes an ordinary case of a doubtful one, by removing its mark.
    pub fn keep(&self, case: &Case) -> Result<(), Error> {
        let mark = case.input.with_extension(DOUBT_EXTENSION);
        if !disk::exists(&mark) {
            return Ok(());
        }
        fs::remove_file(&mark).map_err(Error::io("remove", self.workspace.relative(&mark)))
    }
}

fn case_file(problem: &Problem, name: &str, extension: &str) -> PathBuf {
    problem.testdata.join(format!("{name}.{extension}"))
}

/// Returns whether a new case may take this name: no case has it, and no lone answer or mark does.
pub fn is_free(problem: &Problem, cases: &[Case], name: &str) -> bool {
    let has_file = |extension| disk::exists(&case_file(problem, name, extension));
    cases.iter().all(|case| case.name != name)
        && !["out", "ans", DOUBT_EXTENSION].into_iter().any(has_file)
}

/// Returns the free names among `stem-1`, `stem-2` and so on.
pub fn free_names(problem: &Problem, cases: &[Case], stem: &str) -> impl Iterator<Item = String> {
    (1..).map(move |number| format!("{stem}-{number}")).filter(|name| is_free(problem, cases, name))
}
