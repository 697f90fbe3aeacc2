//! Writes the judge's own files, which unlike a user's may be written over.

use super::error::Error;
use std::path::Path;
use std::{fs, process};

/// A link that leads nowhere counts too.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Makes the folder too.
pub fn write(file: &Path, text: &str) -> Result<(), Error> {
    let folder = file.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(file, text)).map_err(Error::io("write", file))
}

/// Writes through a rename, so that the file is never seen half written.
pub fn replace(file: &Path, text: &str) -> Result<(), Error> {
    let partial = file.with_extension(format!("{}.partial", process::id()));
    write(&partial, text)?;
    fs::rename(&partial, file).map_err(Error::io("write", file))
}
