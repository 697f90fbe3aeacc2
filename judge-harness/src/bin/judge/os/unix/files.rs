//! Locks, dates and names of files.

use super::retried;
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

/// Fails with `WouldBlock` where it would have to wait, and may not.
pub fn lock(file: &File, waits: bool) -> io::Result<()> {
    retried(|| flock(file.as_raw_fd(), if waits { LOCK_EX } else { LOCK_EX | LOCK_NB }))
}

/// When a file was last written or renamed, since 1970. Unlike its time of modification, no program
/// can set this back.
pub fn last_change(file: &fs::Metadata) -> Duration {
    Duration::new(file.ctime().max(0) as u64, file.ctime_nsec() as u32)
}

pub fn allow_running(script: &Path) -> io::Result<()> {
    let mode = fs::metadata(script)?.mode();
    fs::set_permissions(script, fs::Permissions::from_mode(mode | (mode & 0o444) >> 2))
}

/// The inverse of `OsStr::as_encoded_bytes`.
pub fn os_string(bytes: Vec<u8>) -> OsString {
    OsString::from_vec(bytes)
}
