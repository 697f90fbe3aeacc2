//! Hashes what the judge must recognise later, such as the content of a file.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

/// Another build of the judge may give another hash. So a caller must be safe if a hash differs
/// although the value is the same.
pub fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

pub fn of_text(text: &str) -> u64 {
    hash(&text)
}

/// Removes a file that the judge wrote, unless somebody has edited or replaced it since.
/// `written` is the hash of the text that the judge wrote. Returns whether the file was removed.
pub fn remove_if_unchanged(file: &Path, written: u64) -> bool {
    let is_unchanged = file.symlink_metadata().is_ok_and(|metadata| metadata.is_file())
        && fs::read_to_string(file).is_ok_and(|text| of_text(&text) == written);
    is_unchanged && fs::remove_file(file).is_ok()
}
