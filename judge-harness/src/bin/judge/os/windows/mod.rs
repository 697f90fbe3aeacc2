//! Windows.

pub mod console;
pub mod files;
pub mod group;

use std::io;

/// Zero stands for a failure.
type Bool = i32;

fn checked(result: Bool) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
