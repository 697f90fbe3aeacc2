//! Manages the build cache in `target/judge/`. Each of its folders belongs to one compiler, and is
//! removed when it has not been used for two weeks.

use crate::base::disk;
use crate::base::error::Error;
use crate::base::hash::hash;
use crate::problem::Workspace;
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::time::Duration;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const DAYS_KEPT: u32 = 14;
/// The name of a file whose modification time is the folder's last use, to within a day.
const LAST_USE_MARKER: &str = "used";

pub fn root(workspace: &Workspace) -> PathBuf {
    workspace.root.join("target").join("judge")
}

/// Returns the file name for a cache key.
pub fn name(key: &impl Hash) -> String {
    format!("{:016x}", hash(key))
}

/// Creates the folders with these names and marks them as used. Whenever a mark has to be renewed,
/// which is about once a day, unused folders are removed.
pub fn open<const N: usize>(root: &Path, names: [String; N]) -> Result<[PathBuf; N], Error> {
    let folders = names.map(|name| root.join(name));
    let is_marked_today =
        |folder: &PathBuf| age(&folder.join(LAST_USE_MARKER)).is_some_and(|age| age < DAY);
    if !folders.iter().all(is_marked_today) {
        for folder in &folders {
            disk::write(&folder.join(LAST_USE_MARKER), "\n")?;
        }
        remove_unused(root);
    }
    Ok(folders)
}

fn remove_unused(root: &Path) {
    let Ok(entries) = fs::read_dir(root) else { return };
    for entry in entries.flatten() {
        let path = entry.path();
        // A file, or a folder without a marker, is judged by its own age.
        let Some(unused_for) = age(&path.join(LAST_USE_MARKER)).or_else(|| age(&path)) else {
            continue;
        };
        if unused_for > DAYS_KEPT * DAY {
            let _ = fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path));
        }
    }
}

/// Creates an empty folder, and so removes whatever a killed judge left there.
pub fn empty(folder: &Path) -> Result<(), Error> {
    let _ = fs::remove_dir_all(folder);
    fs::create_dir_all(folder).map_err(Error::io("make", folder))
}

/// Returns the time since a file was modified.
fn age(path: &Path) -> Option<Duration> {
    fs::metadata(path).ok()?.modified().ok()?.elapsed().ok()
}
