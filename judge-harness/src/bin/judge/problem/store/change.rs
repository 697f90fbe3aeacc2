//! Creates several files, either all or none.

use super::journal::{self, Created, JournalEntry, PARTIAL};
use super::{Store, case_file};
use crate::base::error::Error;
use crate::base::{disk, hash};
use crate::os::Uninterrupted;
use crate::problem::{CaseText, Problem, Workspace};
use judge_harness::cases::DIALOGUE_EXTENSION;
use judge_harness::text::holds;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// A transaction on files. Nothing is written until [`Change::commit`].
pub struct Change<'a> {
    workspace: &'a Workspace,
    steps: Vec<Creation>,
}

struct Creation {
    path: PathBuf,
    content: NewContent,
}

enum NewContent {
    Folder,
    File(String),
    /// A crate, or a kept solution: the path in it, and the bytes, of each file.
    Crate(Vec<(PathBuf, Vec<u8>)>),
}

impl<'a> Change<'a> {
    pub fn new(store: &'a Store<'_>) -> Self {
        Self { workspace: store.workspace, steps: Vec::new() }
    }

    /// Adds the files of a case.
    pub fn case(&mut self, problem: &Problem, name: &str, case: &CaseText) -> Result<(), Error> {
        // The input comes last. A case is not run until it has one, so it never runs half written.
        if let Some(answer) = &case.answer {
            self.file(&case_file(problem, name, "out"), answer)?;
        }
        self.file(&case_file(problem, name, "in"), &case.input)
    }

    /// Marks a case as a sample that shows a dialogue.
    pub fn mark_dialogue(
        &mut self,
        problem: &Problem,
        name: &str,
        case: &CaseText,
    ) -> Result<(), Error> {
        self.file(&case_file(problem, name, DIALOGUE_EXTENSION), &case.input)
    }

    /// Adds a file and its folder. An existing file is an error, unless it has exactly this text.
    pub fn file(&mut self, path: &Path, text: &str) -> Result<(), Error> {
        if holds(path, text) {
            return Ok(());
        }
        if disk::exists(path) {
            return Err(Error::Invalid(format!(
                "{} exists, and is never overwritten; move it away, or choose another name",
                self.workspace.label(path)
            )));
        }
        if let Some(folder) = path.parent() {
            self.folder(folder);
        }
        self.steps.push(Creation { path: path.to_owned(), content: NewContent::File(text.into()) });
        Ok(())
    }

    /// Adds a folder and its parents, where they are missing.
    pub fn folder(&mut self, path: &Path) {
        if path.is_dir() || self.steps.iter().any(|step| step.path == path) {
            return;
        }
        if let Some(parent) = path.parent() {
            self.folder(parent);
        }
        self.steps.push(Creation { path: path.to_owned(), content: NewContent::Folder });
    }

    /// Adds a problem's crate from `files`, which are paths and texts, and commits the change.
    pub fn commit_with_crate(
        self,
        problem: &Problem,
        files: Vec<(&'static str, String)>,
    ) -> Result<(), Error> {
        let files = files.into_iter().map(|(path, text)| (path.into(), text.into())).collect();
        self.commit_with_tree(&problem.folder, files)
    }

    /// Adds a folder that appears with all its `files` at once, and commits the change.
    pub(super) fn commit_with_tree(
        mut self,
        path: &Path,
        files: Vec<(PathBuf, Vec<u8>)>,
    ) -> Result<(), Error> {
        if let Some(parent) = path.parent() {
            self.folder(parent);
        }
        self.steps.push(Creation { path: path.to_owned(), content: NewContent::Crate(files) });
        self.commit()
    }

    /// Writes everything. After an error, nothing of it is left. Ctrl-C is delayed until the end.
    pub fn commit(self) -> Result<(), Error> {
        let _uninterrupted = Uninterrupted::begin();
        let entries = self.entries();
        journal::write(self.workspace, &entries)?;
        let mut result = Ok(());
        for (index, step) in self.steps.iter().enumerate() {
            if let Err(error) = step.apply(&self.workspace.root) {
                journal::undo(self.workspace, &entries[..=index]);
                let action = if let NewContent::File(_) = step.content { "write" } else { "make" };
                result = Err(Error::io(action, self.workspace.relative(&step.path))(error));
                break;
            }
        }
        journal::remove(self.workspace);
        result
    }

    fn entries(&self) -> Vec<JournalEntry> {
        self.steps.iter().map(Creation::entry).collect()
    }
}

impl Creation {
    fn entry(&self) -> JournalEntry {
        let created = match &self.content {
            NewContent::Folder => Created::Folder,
            NewContent::File(text) => Created::File { hash: hash::of_text(text) },
            NewContent::Crate(_) => Created::Crate,
        };
        JournalEntry { path: self.path.clone(), created }
    }

    fn apply(&self, root: &Path) -> io::Result<()> {
        match &self.content {
            NewContent::Folder => fs::create_dir_all(&self.path),
            NewContent::File(text) => create_file(&self.path, text),
            NewContent::Crate(files) => create_crate(root, &self.path, files),
        }
    }
}

/// The file appears with its whole text at once.
fn create_file(path: &Path, text: &str) -> io::Result<()> {
    let partial = path.with_file_name(PARTIAL);
    // An old partial file may be a second link to a finished file, so it must not be written to.
    let _ = fs::remove_file(&partial);
    fs::write(&partial, text)?;
    // Unlike a rename, a link never replaces a file. But some file systems have no links.
    match fs::hard_link(&partial, path) {
        Ok(()) => fs::remove_file(&partial),
        Err(error) if disk::exists(path) => Err(error),
        Err(_) => fs::rename(&partial, path),
    }
}

/// Half a crate in `problems/` would break every cargo command, even in a hidden folder. So the
/// crate is written in the workspace's root, and then renamed.
fn create_crate(root: &Path, path: &Path, files: &[(PathBuf, Vec<u8>)]) -> io::Result<()> {
    let partial = root.join(PARTIAL);
    let _ = fs::remove_dir_all(&partial);
    for (name, text) in files {
        let file = partial.join(name);
        fs::create_dir_all(file.parent().unwrap_or(&partial))?;
        fs::write(file, text)?;
    }
    fs::rename(&partial, path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::scratch::Scratch;
    use rstest::rstest;

    /// Leaves what a judge leaves that is killed after `done` of the five steps of a new problem.
    fn killed_after(done: usize) -> (Scratch, Workspace) {
        let scratch = Scratch::new();
        scratch.write("problems/toolbox/Cargo.toml", "");
        let workspace = Workspace::at(scratch.root.clone());
        let problem = Problem::at(&workspace.root, "a".into());
        let store = Store::open(&workspace).unwrap();
        let mut change = Change::new(&store);
        change
            .case(&problem, "x", &CaseText { input: "1".into(), answer: Some("2".into()) })
            .unwrap();
        let content = NewContent::Crate(vec![("src/main.rs".into(), Vec::new())]);
        change.steps.push(Creation { path: problem.folder, content });
        journal::write(&workspace, &change.entries()).unwrap();
        for step in &change.steps[..done] {
            step.apply(&workspace.root).unwrap();
        }
        match done {
            2 | 3 => scratch.write("testdata/a/.judge-partial", ""),
            4 => scratch.write(".judge-partial/src/main.rs", ""),
            _ => {}
        }
        (scratch, workspace)
    }

    #[rstest]
    fn the_next_judge_undoes_a_killed_change(#[values(0, 1, 2, 3, 4)] done: usize) {
        let (scratch, workspace) = killed_after(done);
        Store::open(&workspace).unwrap();
        assert!(!scratch.has("testdata") && !scratch.has("problems/a") && !scratch.has(PARTIAL));
    }

    #[test]
    fn a_change_that_was_complete_when_it_was_killed_is_kept() {
        let (scratch, workspace) = killed_after(5);
        Store::open(&workspace).unwrap();
        assert!(scratch.has("testdata/a/x.in") && scratch.has("testdata/a/x.out"));
    }

    #[test]
    fn what_the_user_wrote_after_the_kill_is_kept() {
        let (scratch, workspace) = killed_after(3);
        scratch.write("testdata/a/x.out", "edited");
        scratch.write("testdata/a/mine.in", "1");
        Store::open(&workspace).unwrap();
        assert!(scratch.has("testdata/a/x.out") && scratch.has("testdata/a/mine.in"));
    }

    #[test]
    fn a_file_that_appears_before_the_commit_is_kept_and_the_rest_is_undone() {
        let scratch = Scratch::new();
        let workspace = Workspace::at(scratch.root.clone());
        let store = Store::open(&workspace).unwrap();
        let mut change = Change::new(&store);
        change.file(&scratch.root.join("first/a"), "ours").unwrap();
        change.file(&scratch.root.join("b"), "ours").unwrap();
        scratch.write("b", "theirs");
        assert!(change.commit().unwrap_err().message().starts_with("cannot write b"));
        assert!(holds(&scratch.root.join("b"), "theirs"));
        assert!(!scratch.has("first") && !scratch.has(PARTIAL));
    }
}
