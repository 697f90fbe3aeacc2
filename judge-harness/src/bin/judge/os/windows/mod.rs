//! The system calls of Windows.

pub mod console;
pub mod files;
pub mod group;
pub mod time_zone;

use std::io;

/// The `BOOL` of the Windows API. As a result, zero means failure.
type Bool = i32;

/// Turns the zero result of a failed system call into its error.
fn checked(result: Bool) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
