//! What a terminal and its user do to a process.

use std::ffi::c_int;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::atomic::{AtomicI32, Ordering};

/// SIGHUP, SIGINT and SIGTERM.
pub(super) const POLITE_SIGNALS: [c_int; 3] = [1, 2, 15];
const SIG_IGN: usize = 1;

unsafe extern "C" {
    safe fn raise(signal: c_int) -> c_int;
    pub(super) fn signal(signal: c_int, handler: usize) -> usize;
}

/// Whether a terminal here knows the codes for colour and for the cursor.
pub fn takes_escapes() -> bool {
    true
}

/// Puts the process out of reach of Ctrl-C, which goes to the judge's group.
pub fn in_own_group(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// A warden must live to clean up after a `pkill judge`.
pub fn prepare_warden() {
    for polite in POLITE_SIGNALS {
        // SAFETY: SIG_IGN is a valid handler.
        unsafe { signal(polite, SIG_IGN) };
    }
}

/// While this lives, Ctrl-C and the like wait.
pub struct Uninterrupted {
    handlers: [usize; 3],
}

static WAITING_SIGNAL: AtomicI32 = AtomicI32::new(0);

impl Uninterrupted {
    pub fn begin() -> Self {
        extern "C" fn keep(signal: c_int) {
            WAITING_SIGNAL.store(signal, Ordering::Relaxed);
        }
        let keep = keep as extern "C" fn(c_int) as usize;
        // SAFETY: `keep` has a handler's type, and only stores to an atomic.
        Self { handlers: POLITE_SIGNALS.map(|polite| unsafe { signal(polite, keep) }) }
    }
}

impl Drop for Uninterrupted {
    fn drop(&mut self) {
        for (polite, handler) in POLITE_SIGNALS.into_iter().zip(self.handlers) {
            // SAFETY: the handler is the one that `signal` gave back.
            unsafe { signal(polite, handler) };
        }
        // To raise 0 does nothing.
        raise(WAITING_SIGNAL.swap(0, Ordering::Relaxed));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signal_waits_and_is_then_raised_again() {
        // The outer one stands in for the default, which would end the tests.
        let (outer, inner) = (Uninterrupted::begin(), Uninterrupted::begin());
        raise(POLITE_SIGNALS[1]);
        drop(inner);
        assert_eq!(WAITING_SIGNAL.swap(0, Ordering::Relaxed), POLITE_SIGNALS[1]);
        drop(outer);
    }
}
