//! All that depends on the operating system, and all of the workspace's `unsafe`. `unix` and
//! `windows` have the same items, with the numbers and layouts of 64-bit systems.

#[cfg(not(all(
    any(target_os = "linux", target_os = "macos", windows),
    target_pointer_width = "64"
)))]
compile_error!("judge runs on 64-bit Linux, macOS and Windows");

mod notices;
mod programs;
mod resources;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use notices::{Notices, Tag};
pub use programs::find_program;
pub use resources::{Ending, Limits, Usage};
#[cfg(unix)]
pub use unix::{files::*, group::*, signals::*};
#[cfg(windows)]
pub use windows::{console::*, files::*, group::*};

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::Duration;

/// What a look at a running process shows.
#[derive(Default)]
pub struct State {
    pub wants_cpu: bool,
    pub memory_kb: u64,
    /// Only where the system cannot limit it by itself.
    pub cpu: Option<Duration>,
}

/// The sole right to something, among all processes. It ends when this is dropped or its process
/// dies.
pub struct Lock {
    _file: File,
}

impl Lock {
    pub fn wait_for(path: &Path) -> io::Result<Self> {
        Self::take(path, true)
    }

    pub fn if_free(path: &Path) -> io::Result<Option<Self>> {
        match Self::take(path, false) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(None),
            lock => lock.map(Some),
        }
    }

    /// Makes the file, and its folder.
    fn take(path: &Path, waits: bool) -> io::Result<Self> {
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let file = File::options().create(true).read(true).append(true).open(path)?;
        lock(&file, waits).map(|()| Self { _file: file })
    }
}
