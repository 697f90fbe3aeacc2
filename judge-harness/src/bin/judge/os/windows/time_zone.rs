//! Asks Windows for the time zone.

use super::Bool;

/// A `FILETIME` counts in steps of 100 ns.
const STEPS_PER_SECOND: i64 = 10_000_000;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn FileTimeToLocalFileTime(utc: *const i64, local: *mut i64) -> Bool;
}

/// How many seconds the user's clock is ahead of UTC now.
pub fn utc_offset() -> i64 {
    // Windows shifts any time by the offset that holds now.
    let utc = 1_000_000 * STEPS_PER_SECOND;
    let mut local = utc;
    // SAFETY: both pointers are valid during the call. If it fails, the offset is 0.
    unsafe { FileTimeToLocalFileTime(&utc, &mut local) };
    (local - utc) / STEPS_PER_SECOND
}
