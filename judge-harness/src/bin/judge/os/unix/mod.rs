//! Linux and macOS.

pub mod files;
pub mod group;
pub mod signals;

use std::ffi::c_int;
use std::io;

fn checked(result: c_int) -> io::Result<()> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

fn retried(mut call: impl FnMut() -> c_int) -> io::Result<()> {
    loop {
        match checked(call()) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}
