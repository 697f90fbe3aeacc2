//! Finds a program the way a shell does, and tells whether it may be run.

use std::env;
use std::path::{Path, PathBuf};

/// Returns the file that a command of this name would run. A bare name is looked up in `PATH`, and
/// gives `None` if its first match is a relative path.
pub fn find_program(name: &Path) -> Option<PathBuf> {
    let mut file = name.to_owned();
    if name.extension().is_none() {
        file.set_extension(env::consts::EXE_EXTENSION);
    }
    if name.components().count() != 1 {
        return Some(file);
    }
    let folders = env::var_os("PATH")?;
    let found =
        env::split_paths(&folders).map(|folder| folder.join(&file)).find(|path| path.is_file())?;
    found.is_absolute().then_some(found)
}

/// Whether the file's permissions let nobody run it, as after a download.
#[cfg(unix)]
pub fn lacks_execute_bit(file: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    file.metadata().is_ok_and(|metadata| metadata.permissions().mode() & 0o111 == 0)
}

/// Windows has no such bit.
#[cfg(windows)]
pub fn lacks_execute_bit(_: &Path) -> bool {
    false
}
