//! Sums up the files below a path, so that any change to them shows.

use crate::os::last_change;
use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::Duration;

/// Those of the files that a run reads. An editor's backups and swap files have others.
const EXTENSIONS: [&str; 5] = ["rs", "toml", "in", "out", "ans"];
/// Ends the walk where a link leads back.
const DEPTH: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Files {
    sum: u64,
    /// The last change to any of them, since 1970.
    pub changed: Duration,
}

impl Files {
    /// One file. For a folder, only the coming and going of its entries shows.
    pub fn at(path: &Path) -> Self {
        fs::metadata(path).map_or(Self::default(), |metadata| Self::of(path, &metadata))
    }

    pub fn below(folder: &Path) -> Self {
        Self::walk(folder, DEPTH)
    }

    pub fn and(self, other: Self) -> Self {
        Self { sum: self.sum.wrapping_add(other.sum), changed: self.changed.max(other.changed) }
    }

    fn of(path: &Path, metadata: &Metadata) -> Self {
        let (mut hasher, changed) = (DefaultHasher::new(), last_change(metadata));
        (path.as_os_str(), metadata.len(), metadata.modified().ok(), changed).hash(&mut hasher);
        Self { sum: hasher.finish(), changed }
    }

    fn walk(folder: &Path, depth: usize) -> Self {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let files = entries.filter_map(|entry| {
            let (name, path) = (entry.file_name(), entry.path());
            let is_read =
                |it: &&str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(it));
            match EXTENSIONS.iter().any(is_read) {
                _ if name.as_encoded_bytes().starts_with(b".") || name == "target" => None,
                true => Some(Self::at(&path)),
                false if entry.file_type().ok()?.is_file() => None,
                false => Some(Self::walk(&path, depth.checked_sub(1)?)),
            }
        });
        files.fold(Self::default(), Self::and)
    }
}
