//! Holds all code that depends on the operating system, and all of the workspace's `unsafe`.
//!
//! The modules `unix` and `windows` offer the same items. Their constants and struct layouts are
//! those of 64-bit systems.

#[cfg(not(all(
    any(target_os = "linux", target_os = "macos", windows),
    target_pointer_width = "64"
)))]
compile_error!("judge runs on 64-bit Linux, macOS and Windows");

mod clock;
mod lock;
mod notifier;
mod programs;
mod resources;
mod shell;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use clock::today;
pub use lock::Lock;
pub use notifier::{FolderId, Notifier};
pub use programs::{find_program, lacks_execute_bit};
pub use resources::{Ending, Limits, ProcessState, Usage};
pub use shell::shell_command;
#[cfg(unix)]
pub use unix::{files::*, group::*, signals::*, time_zone::*};
#[cfg(windows)]
pub use windows::{console::*, files::*, group::*, time_zone::*};
