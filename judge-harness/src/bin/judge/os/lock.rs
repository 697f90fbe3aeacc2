//! A file lock, by which several judges take turns.

use super::lock_file;
use std::fs::{self, File};
use std::io;
use std::path::Path;

/// An exclusive lock among all processes. It is released when it is dropped or its process dies.
pub struct Lock {
    _file: File,
}

/// What to do if another process holds the lock.
#[derive(Clone, Copy)]
pub enum IfLocked {
    Wait,
    /// Fail with [`io::ErrorKind::WouldBlock`].
    Fail,
}

impl Lock {
    /// Takes the lock, and waits for as long as another process holds it.
    pub fn wait_for(path: &Path) -> io::Result<Self> {
        Self::take(path, IfLocked::Wait)
    }

    /// Takes the lock, or returns `None` if another process holds it.
    pub fn if_free(path: &Path) -> io::Result<Option<Self>> {
        match Self::take(path, IfLocked::Fail) {
            Ok(lock) => Ok(Some(lock)),
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Creates the file and its folder if they are missing, and locks the file.
    fn take(path: &Path, if_locked: IfLocked) -> io::Result<Self> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let file = File::options().create(true).read(true).append(true).open(path)?;
        lock_file(&file, if_locked)?;
        Ok(Self { _file: file })
    }
}
