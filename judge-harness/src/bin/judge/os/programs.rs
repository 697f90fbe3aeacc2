//! Finds a program the way a shell does.

use std::env;
use std::path::{Path, PathBuf};

/// The file that a command of this name would run.
pub fn find_program(name: &Path) -> Option<PathBuf> {
    let mut file = name.to_owned();
    if name.extension().is_none() {
        file.set_extension(env::consts::EXE_EXTENSION);
    }
    match name.components().count() {
        1 => env::split_paths(&env::var_os("PATH")?)
            .map(|folder| folder.join(&file))
            .find(|path| path.is_file())
            .filter(|path| path.is_absolute()),
        _ => Some(file),
    }
}
