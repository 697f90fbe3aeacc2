//! Sets up the console, and controls how a process reacts to Ctrl-C.

use super::Bool;
use std::io;
use std::os::windows::io::{AsHandle, BorrowedHandle};
use std::os::windows::process::CommandExt;
use std::process::Command;
use std::sync::{LazyLock, Once, PoisonError, RwLock, RwLockReadGuard};

const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 4;
const SEM_FAILCRITICALERRORS: u32 = 1;
const SEM_NOGPFAULTERRORBOX: u32 = 2;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn GetConsoleMode(console: BorrowedHandle<'_>, mode: &mut u32) -> Bool;
    safe fn SetConsoleMode(console: BorrowedHandle<'_>, mode: u32) -> Bool;
    safe fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> Bool, add: Bool) -> Bool;
    safe fn SetErrorMode(mode: u32) -> u32;
}

/// Returns whether the console understands the ANSI codes for colours and the cursor. The first
/// call turns them on.
pub fn supports_ansi_codes() -> bool {
    static IS_SUPPORTED: LazyLock<bool> = LazyLock::new(|| {
        enable_ansi_codes(io::stdout().as_handle()) && enable_ansi_codes(io::stderr().as_handle())
    });
    *IS_SUPPORTED
}

/// Returns false only if the stream is a console that refuses the codes.
fn enable_ansi_codes(stream: BorrowedHandle<'_>) -> bool {
    let mut mode = 0;
    let is_console = GetConsoleMode(stream, &mut mode) != 0;
    !is_console || SetConsoleMode(stream, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0
}

/// Gives the command a process group of its own, so that a Ctrl-C for the judge does not reach it.
pub fn in_own_group(command: &mut Command) -> &mut Command {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP)
}

/// Turns off the crash dialogs, for the warden and for the processes that it starts.
pub fn prepare_warden() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

/// Delays Ctrl-C and other requests to terminate until this value is dropped.
pub struct Uninterrupted {
    _work: RwLockReadGuard<'static, ()>,
}

/// Each [`Uninterrupted`] holds a read lock, and the Ctrl-C handler waits for the write lock.
static WORK: RwLock<()> = RwLock::new(());

impl Uninterrupted {
    pub fn begin() -> Self {
        /// Runs on a thread of its own. It keeps the lock, so that no new work begins, and returns
        /// zero, so that the default handler then ends the process.
        extern "system" fn wait(_: u32) -> Bool {
            std::mem::forget(WORK.write());
            0
        }
        static INSTALL_HANDLER: Once = Once::new();
        INSTALL_HANDLER.call_once(|| {
            SetConsoleCtrlHandler(wait, Bool::from(true));
        });
        Self { _work: WORK.read().unwrap_or_else(PoisonError::into_inner) }
    }
}
