//! Handles the locks, timestamps, permissions and names of files.

use super::retry_if_interrupted;
use crate::os::lock::IfLocked;
use std::ffi::{OsString, c_int};
use std::fs::{self, File};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;
use std::time::Duration;

const LOCK_EX: c_int = 2;
const LOCK_NB: c_int = 4;

unsafe extern "C" {
    safe fn flock(file: c_int, operation: c_int) -> c_int;
}

/// Takes an exclusive lock, which lasts until the file is closed.
pub fn lock_file(file: &File, if_locked: IfLocked) -> io::Result<()> {
    let operation = match if_locked {
        IfLocked::Wait => LOCK_EX,
        IfLocked::Fail => LOCK_EX | LOCK_NB,
    };
    retry_if_interrupted(|| flock(file.as_raw_fd(), operation))
}

/// Returns when a file was last written or renamed, as the time since 1970. This is its `ctime`,
/// which a program cannot set back as it can the modification time.
pub fn last_change(file: &fs::Metadata) -> Duration {
    Duration::new(file.ctime().max(0) as u64, file.ctime_nsec() as u32)
}

/// Lets everyone who may read a script execute it too.
pub fn allow_running(script: &Path) -> io::Result<()> {
    let mode = fs::metadata(script)?.mode();
    let read_bits = mode & 0o444;
    let execute_bits = read_bits >> 2;
    fs::set_permissions(script, fs::Permissions::from_mode(mode | execute_bits))
}

/// Converts the result of `OsStr::as_encoded_bytes` back.
pub fn os_string(bytes: Vec<u8>) -> OsString {
    OsString::from_vec(bytes)
}
