//! What a console and its user do to a process.

use super::Bool;
use std::io;
use std::os::windows::io::{AsHandle, BorrowedHandle};
use std::os::windows::process::CommandExt;
use std::process::Command;
use std::sync::{LazyLock, Once, PoisonError, RwLock, RwLockReadGuard};

const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 4;
/// SEM_FAILCRITICALERRORS and SEM_NOGPFAULTERRORBOX.
const NO_DIALOGS: u32 = 1 | 2;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn GetConsoleMode(console: BorrowedHandle<'_>, mode: &mut u32) -> Bool;
    safe fn SetConsoleMode(console: BorrowedHandle<'_>, mode: u32) -> Bool;
    safe fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> Bool, add: Bool) -> Bool;
    safe fn SetErrorMode(mode: u32) -> u32;
}

/// Whether a terminal here knows the codes for colour and for the cursor. A console must be asked to.
pub fn takes_escapes() -> bool {
    static TAKES: LazyLock<bool> = LazyLock::new(|| {
        [io::stdout().as_handle(), io::stderr().as_handle()].into_iter().all(|stream| {
            let mut mode = 0;
            GetConsoleMode(stream, &mut mode) == 0
                || SetConsoleMode(stream, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0
        })
    });
    *TAKES
}

/// Puts the process out of reach of Ctrl-C.
pub fn in_own_group(command: &mut Command) -> &mut Command {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP)
}

/// What a warden starts must crash without a dialog.
pub fn prepare_warden() {
    SetErrorMode(NO_DIALOGS);
}

/// While this lives, Ctrl-C and the like wait.
pub struct Uninterrupted {
    _work: RwLockReadGuard<'static, ()>,
}

static WORK: RwLock<()> = RwLock::new(());

impl Uninterrupted {
    pub fn begin() -> Self {
        /// Runs on a thread of its own, before the handler that ends the process.
        extern "system" fn wait(_: u32) -> Bool {
            std::mem::forget(WORK.write());
            0
        }
        static HANDLED: Once = Once::new();
        HANDLED.call_once(|| _ = SetConsoleCtrlHandler(wait, 1));
        Self { _work: WORK.read().unwrap_or_else(PoisonError::into_inner) }
    }
}
