//! Hashes the names, sizes and timestamps of files, so that a change to any of them can be seen.

use crate::os::last_change;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::Duration;

/// The extensions of the files that a run reads. An editor's backups and swap files have others.
const CODE_EXTENSIONS: &[&str] = &["rs", "toml", "py", "cpp", "cc", "cxx", "h", "hpp"];
/// The files in `in/` and `out/` may have none.
const CASE_EXTENSIONS: &[&str] = &["in", "out", "ans", "doubt", "dialogue", "txt", ""];
/// The limit on the depth of folders, which ends the walk if symbolic links form a cycle.
const MAX_DEPTH: usize = 8;

/// The state of some files at one moment. The default stands for no files.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Snapshot {
    hash: u64,
    /// When any of the files last changed, as the time since 1970.
    pub last_change: Duration,
}

impl Snapshot {
    /// Takes a snapshot of one file. For a folder, it shows only that entries came or went.
    pub fn of_file(path: &Path) -> Self {
        let Ok(metadata) = fs::metadata(path) else { return Self::default() };
        let last_change = last_change(&metadata);
        let mut hasher = DefaultHasher::new();
        (path.as_os_str(), metadata.len(), metadata.modified().ok(), last_change).hash(&mut hasher);
        Self { hash: hasher.finish(), last_change }
    }

    /// Takes a snapshot of the code below a folder.
    pub fn of_tree(folder: &Path) -> Self {
        Self::walk(folder, CODE_EXTENSIONS, MAX_DEPTH)
    }

    /// Takes a snapshot of the cases below a folder.
    pub fn of_cases(folder: &Path) -> Self {
        Self::walk(folder, CASE_EXTENSIONS, MAX_DEPTH)
    }

    /// Takes a snapshot of a checker or an interactor, and of the code beside it, such as its headers.
    pub fn of_program(file: &Path) -> Self {
        let beside = file.parent().map(|folder| Self::walk(folder, CODE_EXTENSIONS, 0));
        Self::of_file(file).merge(beside.unwrap_or_default())
    }

    /// Returns a snapshot of the files of both. The order of merging does not matter.
    pub fn merge(self, other: Self) -> Self {
        Self {
            hash: self.hash.wrapping_add(other.hash),
            last_change: self.last_change.max(other.last_change),
        }
    }

    fn walk(folder: &Path, extensions: &[&str], depth_left: usize) -> Self {
        let mut snapshot = Self::default();
        let Ok(entries) = fs::read_dir(folder) else { return snapshot };
        for entry in entries.flatten() {
            let name = entry.file_name();
            if name.as_encoded_bytes().starts_with(b".") || name == "target" {
                continue;
            }
            let path = entry.path();
            let extension = path.extension().unwrap_or_default();
            let is_plain_file = entry.file_type().is_ok_and(|kind| kind.is_file());
            if !is_plain_file && path.is_dir() {
                if depth_left > 0 {
                    snapshot = snapshot.merge(Self::walk(&path, extensions, depth_left - 1));
                }
            } else if extensions.iter().any(|watched| extension.eq_ignore_ascii_case(watched)) {
                snapshot = snapshot.merge(Self::of_file(&path));
            }
        }
        snapshot
    }
}
