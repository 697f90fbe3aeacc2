//! Controls how a process reacts to Ctrl-C and to other requests to terminate.

use std::ffi::c_int;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::atomic::{AtomicI32, Ordering};

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGTERM: c_int = 15;
/// The signals that ask a process to end, and that it may catch.
pub(super) const TERMINATION_SIGNALS: [c_int; 3] = [SIGHUP, SIGINT, SIGTERM];
const SIG_IGN: usize = 1;

unsafe extern "C" {
    safe fn raise(signal: c_int) -> c_int;
    pub(super) fn signal(signal: c_int, handler: usize) -> usize;
}

/// Returns whether this system's terminals understand the ANSI codes for colours and the cursor.
pub fn supports_ansi_codes() -> bool {
    true
}

/// Gives the command a process group of its own, so that a Ctrl-C for the judge does not reach it.
pub fn in_own_group(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// Ignores requests to terminate, because a warden must survive `pkill judge` to clean up.
pub fn prepare_warden() {
    for number in TERMINATION_SIGNALS {
        // SAFETY: SIG_IGN is a valid handler.
        unsafe { signal(number, SIG_IGN) };
    }
}

/// Delays Ctrl-C and other requests to terminate until this value is dropped.
pub struct Uninterrupted {
    previous_handlers: [usize; 3],
}

/// The signal that arrived during the delay, or 0.
static PENDING_SIGNAL: AtomicI32 = AtomicI32::new(0);

impl Uninterrupted {
    pub fn begin() -> Self {
        extern "C" fn remember(signal: c_int) {
            PENDING_SIGNAL.store(signal, Ordering::Relaxed);
        }
        let handler = remember as extern "C" fn(c_int) as usize;
        // SAFETY: `remember` has a handler's type, and only stores to an atomic.
        let install = |number| unsafe { signal(number, handler) };
        Self { previous_handlers: TERMINATION_SIGNALS.map(install) }
    }
}

impl Drop for Uninterrupted {
    fn drop(&mut self) {
        for (number, handler) in TERMINATION_SIGNALS.into_iter().zip(self.previous_handlers) {
            // SAFETY: the handler is the one that `signal` gave back.
            unsafe { signal(number, handler) };
        }
        // Raising signal 0 does nothing.
        raise(PENDING_SIGNAL.swap(0, Ordering::Relaxed));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signal_waits_and_is_then_raised_again() {
        // The outer guard replaces the default handler, which would end the tests.
        let outer = Uninterrupted::begin();
        let inner = Uninterrupted::begin();
        raise(SIGINT);
        drop(inner);
        assert_eq!(PENDING_SIGNAL.swap(0, Ordering::Relaxed), SIGINT);
        drop(outer);
    }
}
