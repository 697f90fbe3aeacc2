//! Lists what a change is about to create, so that it can be undone even if the judge is killed.
//!
//! The file has one line for each path, in the order of creation: `folder PATH`, `crate PATH`, or
//! `HASH PATH` for a file. Paths are relative to the workspace. A journal with any other line, or of
//! more than 64 MiB, is ignored.

use crate::base::error::Error;
use crate::base::{disk, hash};
use crate::problem::Workspace;
use judge_harness::text;
use std::fs;
use std::path::{Component, Path, PathBuf};

const JOURNAL: &str = "target/store.journal";
/// The name of a file or a crate while it is written. It gets its own name when it is complete.
pub const PARTIAL: &str = ".judge-partial";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Created {
    Folder,
    Crate,
    File { hash: u64 },
}

#[derive(Debug, PartialEq)]
pub struct JournalEntry {
    pub path: PathBuf,
    pub created: Created,
}

pub fn write(workspace: &Workspace, entries: &[JournalEntry]) -> Result<(), Error> {
    let mut text = String::new();
    for JournalEntry { path, created } in entries {
        let kind = match created {
            Created::Folder => "folder".to_owned(),
            Created::Crate => "crate".to_owned(),
            Created::File { hash } => hash.to_string(),
        };
        text += &format!("{kind} {}\n", workspace.label(path));
    }
    disk::replace(&workspace.root.join(JOURNAL), &text)
}

pub fn remove(workspace: &Workspace) {
    let _ = fs::remove_file(workspace.root.join(JOURNAL));
}

/// Cleans up after a judge that was killed during a change. If the change's last path exists, the
/// change was complete, and it is kept.
pub fn recover(workspace: &Workspace) {
    let Ok(text) = text::read(&workspace.root.join(JOURNAL)) else { return };
    let entries = parse(&workspace.root, &text).unwrap_or_default();
    if entries.last().is_some_and(|last| disk::exists(&last.path)) {
        remove_partials(workspace, &entries);
    } else {
        undo(workspace, &entries);
    }
    remove(workspace);
}

/// Removes what was created. A file that has been edited stays, and so does a folder with files.
pub fn undo(workspace: &Workspace, entries: &[JournalEntry]) {
    remove_partials(workspace, entries);
    for JournalEntry { path, created } in entries.iter().rev() {
        match *created {
            Created::Folder => {
                let _ = fs::remove_dir(path);
            }
            Created::File { hash } => {
                hash::remove_if_unchanged(path, hash);
            }
            // A crate comes last, so an incomplete change has not created it.
            Created::Crate => {}
        }
    }
}

fn remove_partials(workspace: &Workspace, entries: &[JournalEntry]) {
    for entry in entries {
        let _ = match entry.created {
            Created::Folder => continue,
            Created::File { .. } => fs::remove_file(entry.path.with_file_name(PARTIAL)),
            Created::Crate => fs::remove_dir_all(workspace.root.join(PARTIAL)),
        };
    }
}

fn parse(root: &Path, text: &str) -> Option<Vec<JournalEntry>> {
    let mut entries = Vec::new();
    for line in text.lines() {
        let (kind, path) = line.split_once(' ')?;
        let is_inside =
            Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        if path.is_empty() || !is_inside {
            return None;
        }
        let created = match kind {
            "folder" => Created::Folder,
            "crate" => Created::Crate,
            _ => Created::File { hash: kind.parse().ok()? },
        };
        entries.push(JournalEntry { path: root.join(path), created });
    }
    Some(entries)
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge_harness::Random;

    #[test]
    fn a_damaged_journal_names_nothing_outside_the_workspace() {
        let original = b"folder testdata/a\n12 testdata/a/x.in\ncrate problems/a\n";
        let mut random = Random::new(1);
        for _ in 0..5000 {
            let mut damaged = original.to_vec();
            for _ in 0..4 {
                damaged[random.below(original.len())] = b"./ \n1"[random.below(5)];
            }
            let text = String::from_utf8(damaged).unwrap();
            for JournalEntry { path, .. } in parse(Path::new("root"), &text).unwrap_or_default() {
                assert!(path.starts_with("root") && path.iter().all(|part| part != ".."), "{text}");
            }
        }
    }
}
