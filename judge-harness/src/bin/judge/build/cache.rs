//! The folders of `target/judge/`. Each is for one compiler, and goes once that is out of use.

use super::stamp::hash;
use crate::base::disk;
use crate::base::error::Error;
use crate::problem::Workspace;
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::time::Duration;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const DAYS_KEPT: u32 = 14;
/// A file whose date is that of the folder's last use, to within a day.
const MARK: &str = "used";

pub fn root(workspace: &Workspace) -> PathBuf {
    workspace.root.join("target").join("judge")
}

pub fn name(key: &impl Hash) -> String {
    format!("{:016x}", hash(key))
}

/// Makes the folders of these names and marks them as used. Once a day, removes those that are not.
pub fn open<const N: usize>(root: &Path, names: [String; N]) -> Result<[PathBuf; N], Error> {
    let folders = names.map(|name| root.join(name));
    let is_fresh = |folder: &PathBuf| age(&folder.join(MARK)).is_some_and(|age| age < DAY);
    if folders.iter().all(is_fresh) {
        return Ok(folders);
    }
    folders.iter().try_for_each(|folder| disk::write(&folder.join(MARK), "\n"))?;
    for other in fs::read_dir(root).into_iter().flatten().flatten().map(|entry| entry.path()) {
        if age(&other.join(MARK)).or_else(|| age(&other)).is_some_and(|age| age > DAYS_KEPT * DAY) {
            let _ = fs::remove_dir_all(&other).or_else(|_| fs::remove_file(&other));
        }
    }
    Ok(folders)
}

/// Clears away whatever a killed judge left in a folder.
pub fn empty(folder: &Path) -> Result<(), Error> {
    let _ = fs::remove_dir_all(folder);
    fs::create_dir_all(folder).map_err(Error::io("make", folder))
}

fn age(path: &Path) -> Option<Duration> {
    fs::metadata(path).ok()?.modified().ok()?.elapsed().ok()
}
