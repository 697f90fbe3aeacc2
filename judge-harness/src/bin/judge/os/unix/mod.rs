//! The system calls of Linux and macOS.

pub mod files;
pub mod group;
#[cfg_attr(target_os = "linux", path = "sample_linux.rs")]
#[cfg_attr(target_os = "macos", path = "sample_macos.rs")]
mod sample;
pub mod signals;
pub mod time_zone;

use std::ffi::c_int;
use std::io;

/// Turns the negative result of a failed system call into its error.
fn checked(result: c_int) -> io::Result<()> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Repeats a system call for as long as a signal interrupts it.
fn retry_if_interrupted(mut call: impl FnMut() -> c_int) -> io::Result<()> {
    loop {
        match checked(call()) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}
