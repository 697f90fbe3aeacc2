//! Keeps the pastes of `flatten --all` in `target/submit/`.
//!
//! The user may keep other files there. So each paste has a receipt in `target/submit-receipts/`,
//! which is a file with the problem's name and the hash of the paste.

use crate::base::error::Error;
use crate::base::{disk, hash};
use crate::problem::{Problem, Workspace};
use std::fs;
use std::path::PathBuf;

pub struct PasteFolder {
    pastes: PathBuf,
    receipts: PathBuf,
}

impl PasteFolder {
    pub fn of(workspace: &Workspace) -> Self {
        let target = workspace.root.join("target");
        Self { pastes: target.join("submit"), receipts: target.join("submit-receipts") }
    }

    /// Writes a problem's paste, and returns its file.
    pub fn write(&self, name: &str, paste: &str) -> Result<PathBuf, Error> {
        disk::write(&self.receipts.join(name), &hash::of_text(paste).to_string())?;
        let file = self.file(name);
        disk::replace(&file, paste)?;
        Ok(file)
    }

    pub fn remove(&self, name: &str) {
        let _ = fs::remove_file(self.file(name));
    }

    /// Removes the pastes that belong to none of `problems`, and returns their files. A paste that
    /// the user has edited stays.
    pub fn remove_orphans(&self, problems: &[Problem]) -> Vec<PathBuf> {
        let Ok(receipts) = fs::read_dir(&self.receipts) else { return Vec::new() };
        let mut removed = Vec::new();
        for receipt in receipts.flatten() {
            let name = receipt.file_name().display().to_string();
            if problems.iter().any(|problem| problem.name == name) {
                continue;
            }
            let file = self.file(&name);
            if let Ok(text) = fs::read_to_string(receipt.path())
                && let Ok(written) = text.parse()
                && hash::remove_if_unchanged(&file, written)
            {
                removed.push(file);
            }
            let _ = fs::remove_file(receipt.path());
        }
        removed.sort();
        removed
    }

    fn file(&self, name: &str) -> PathBuf {
        self.pastes.join(format!("{name}.rs"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::scratch::Scratch;

    #[test]
    fn removes_only_its_own_pastes_of_problems_that_are_gone() {
        let scratch = Scratch::new();
        let folder = PasteFolder::of(&Workspace::at(scratch.root.clone()));
        for name in ["kept", "gone", "edited"] {
            folder.write(name, "paste").unwrap();
        }
        scratch.write("target/submit/edited.rs", "my paste");
        scratch.write("target/submit/mine.rs", "paste");
        let removed = folder.remove_orphans(&[Problem::at(&scratch.root, "kept".into())]);
        assert_eq!(removed, [folder.file("gone")]);
        let exist = ["kept", "gone", "edited", "mine"].map(|name| folder.file(name).exists());
        assert_eq!(exist, [true, false, true, true]);
    }
}
