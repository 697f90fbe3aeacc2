//! Writes the judge's own files. Unlike a user's files, these may be overwritten.

use super::error::Error;
use std::path::Path;
use std::{fs, process};

/// Returns whether anything has this path. A broken symbolic link counts too.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Writes a file, and creates its folder if that is missing.
pub fn write(file: &Path, text: &str) -> Result<(), Error> {
    if let Some(folder) = file.parent() {
        fs::create_dir_all(folder).map_err(Error::io("write", file))?;
    }
    fs::write(file, text).map_err(Error::io("write", file))
}

/// Writes a file atomically, through a rename, so that nobody sees it half written.
pub fn replace(file: &Path, text: &str) -> Result<(), Error> {
    let partial = file.with_extension(format!("{}.partial", process::id()));
    write(&partial, text)?;
    fs::rename(&partial, file).map_err(Error::io("write", file))
}
