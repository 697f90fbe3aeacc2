//! Locks, dates and names of files.

use super::{Bool, checked};
use std::ffi::OsString;
use std::fs::{File, Metadata};
use std::io;
use std::os::windows::io::{AsHandle, BorrowedHandle};
use std::path::Path;
use std::time::{Duration, SystemTime};

const LOCKFILE_FAIL_IMMEDIATELY: u32 = 1;
const LOCKFILE_EXCLUSIVE_LOCK: u32 = 2;
const ERROR_LOCK_VIOLATION: i32 = 33;

/// All zeros stand for the start of the file, and no event.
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

/// Fails with `WouldBlock` where it would have to wait, and may not.
pub fn lock(file: &File, waits: bool) -> io::Result<()> {
    let flags = LOCKFILE_EXCLUSIVE_LOCK | if waits { 0 } else { LOCKFILE_FAIL_IMMEDIATELY };
    // SAFETY: std opens a file for calls that wait, so the `Overlapped` is not kept.
    let locked = unsafe { LockFileEx(file.as_handle(), flags, 0, 1, 0, &mut [0; 4]) };
    checked(locked).map_err(|error| match error.raw_os_error() {
        Some(ERROR_LOCK_VIOLATION) => io::ErrorKind::WouldBlock.into(),
        _ => error,
    })
}

/// When a file was last written, or made as a copy, since 1970.
pub fn last_change(file: &Metadata) -> Duration {
    let latest = file.modified().ok().max(file.created().ok());
    latest.and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok()).unwrap_or_default()
}

/// No file needs leave to run here.
pub fn allow_running(_: &Path) -> io::Result<()> {
    Ok(())
}

/// The inverse of `OsStr::as_encoded_bytes`, for all that is Unicode.
pub fn os_string(bytes: Vec<u8>) -> OsString {
    String::from_utf8_lossy(&bytes).into_owned().into()
}
