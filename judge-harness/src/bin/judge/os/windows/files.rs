//! Handles the locks, timestamps, permissions and names of files.

use super::{Bool, checked};
use crate::os::lock::IfLocked;
use std::ffi::OsString;
use std::fs::{File, Metadata};
use std::io;
use std::os::windows::io::{AsHandle, BorrowedHandle};
use std::path::Path;
use std::time::{Duration, SystemTime};

const LOCKFILE_FAIL_IMMEDIATELY: u32 = 1;
const LOCKFILE_EXCLUSIVE_LOCK: u32 = 2;
const ERROR_LOCK_VIOLATION: i32 = 33;

/// The `OVERLAPPED` struct. When it is all zeros, it means the start of the file and no event.
type Overlapped = [u64; 4];

#[link(name = "kernel32")]
unsafe extern "system" {
    fn LockFileEx(
        file: BorrowedHandle<'_>,
        flags: u32,
        reserved: u32,
        bytes: u32,
        bytes_high: u32,
        from: &mut Overlapped,
    ) -> Bool;
}

/// Takes an exclusive lock, which lasts until the file is closed.
pub fn lock_file(file: &File, if_locked: IfLocked) -> io::Result<()> {
    let flags = match if_locked {
        IfLocked::Wait => LOCKFILE_EXCLUSIVE_LOCK,
        IfLocked::Fail => LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY,
    };
    let mut from_start = Overlapped::default();
    // SAFETY: std opens files for synchronous calls, so the system does not keep `from_start`.
    let locked = unsafe { LockFileEx(file.as_handle(), flags, 0, 1, 0, &mut from_start) };
    checked(locked).map_err(|error| match error.raw_os_error() {
        Some(ERROR_LOCK_VIOLATION) => io::ErrorKind::WouldBlock.into(),
        _ => error,
    })
}

/// Returns when a file was last written or created as a copy, as the time since 1970.
pub fn last_change(file: &Metadata) -> Duration {
    let latest = file.modified().ok().max(file.created().ok());
    latest.and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok()).unwrap_or_default()
}

/// Does nothing, because Windows has no execute permission to set.
pub fn allow_running(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Converts the result of `OsStr::as_encoded_bytes` back. Invalid Unicode is replaced.
pub fn os_string(bytes: Vec<u8>) -> OsString {
    String::from_utf8_lossy(&bytes).into_owned().into()
}
