//! Runs a process under limits, in a process group of its own.

use super::sample::{sample, will_wake};
use super::signals::{TERMINATION_SIGNALS, in_own_group, signal};
use super::{checked, retry_if_interrupted};
use crate::os::{Ending, Limits, ProcessState, Usage};
use std::ffi::{c_int, c_long};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

const SIGILL: c_int = 4;
const SIGABRT: c_int = 6;
const SIGFPE: c_int = 8;
const SIGKILL: c_int = 9;
const SIGSEGV: c_int = 11;
const SIG_DFL: usize = 0;
const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
#[cfg(target_os = "linux")]
const PR_SET_PDEATHSIG: c_int = 1;

#[repr(C)]
#[derive(Clone, Copy, Default)]
struct Timeval {
    seconds: i64,
    #[cfg(target_os = "linux")]
    micros: i64,
    #[cfg(target_os = "macos")]
    micros: i32,
}

impl Timeval {
    fn duration(self) -> Duration {
        Duration::new(self.seconds as u64, self.micros as u32 * 1000)
    }
}

#[repr(C)]
#[derive(Default)]
struct Rusage {
    user_time: Timeval,
    system_time: Timeval,
    /// Linux counts this in kilobytes, and macOS in bytes.
    max_resident: c_long,
    others: [c_long; 13],
}

#[repr(C)]
#[derive(Default)]
struct Rlimit {
    soft: u64,
    hard: u64,
}

unsafe extern "C" {
    safe fn kill(process: c_int, signal: c_int) -> c_int;
    safe fn getrlimit(resource: c_int, limit: &mut Rlimit) -> c_int;
    safe fn setrlimit(resource: c_int, limit: &Rlimit) -> c_int;
    safe fn wait4(process: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

/// A process together with all the processes that it starts.
pub struct Group {
    id: c_int,
}

impl Group {
    /// Starts the command. The caller must [`wait`](Self::wait) for it.
    pub fn spawn(command: &mut Command, limits: Option<Limits>) -> io::Result<Self> {
        // SAFETY: `prepare_child` only makes system calls. It takes no lock and allocates nothing.
        unsafe { command.pre_exec(move || prepare_child(limits)) };
        let child = in_own_group(command).spawn()?;
        Ok(Self { id: child.id() as c_int })
    }

    /// Waits until the first process of the group ends.
    pub fn wait(&self) -> io::Result<Usage> {
        let mut status = 0;
        let mut usage = Rusage::default();
        retry_if_interrupted(|| wait4(self.id, &mut status, 0, &mut usage))?;
        let status = ExitStatus::from_raw(status);
        let ending = match status.signal() {
            Some(signal) => Ending::Signal(signal),
            None => Ending::Exit(status.code().unwrap_or_default()),
        };
        let cpu = usage.user_time.duration() + usage.system_time.duration();
        let units_per_kb = if cfg!(target_os = "macos") { 1024 } else { 1 };
        Ok(Usage { ending, cpu, memory_kb: usage.max_resident as u64 / units_per_kb })
    }

    /// Kills every process of the group.
    pub fn kill(&self) {
        kill(-self.id, SIGKILL);
    }

    /// Whether the first process is known to wait for something other than input.
    pub fn will_wake(&self) -> bool {
        will_wake(self.id)
    }

    /// Samples the first process.
    pub fn state(&self) -> ProcessState {
        sample(self.id)
    }
}

/// Runs in the child between `fork` and `exec`, so it must not allocate or take a lock.
fn prepare_child(limits: Option<Limits>) -> io::Result<()> {
    // A child would inherit the signals that its warden ignores.
    for number in TERMINATION_SIGNALS {
        // SAFETY: SIG_DFL is a valid handler.
        unsafe { signal(number, SIG_DFL) };
    }
    #[cfg(target_os = "linux")]
    // SAFETY: PR_SET_PDEATHSIG takes one integer, the signal to receive when the warden dies.
    unsafe {
        prctl(PR_SET_PDEATHSIG, c_long::from(SIGKILL));
    }
    if let Some(limits) = limits {
        limit_this_process(limits)?;
    }
    Ok(())
}

/// Sets limits that stay in force after `exec`.
fn limit_this_process(limits: Limits) -> io::Result<()> {
    set_soft_limit(RLIMIT_FSIZE, limits.file_bytes)?;
    set_soft_limit(RLIMIT_CORE, 0)?;
    // The hard limit of macOS is too low, so there the linker sets the size of the stack.
    if cfg!(target_os = "linux") {
        set_soft_limit(RLIMIT_STACK, limits.stack_kb << 10)?;
    }
    Ok(())
}

/// Sets the soft limit of a resource to `size`, or to the hard limit if that is lower.
fn set_soft_limit(resource: c_int, size: u64) -> io::Result<()> {
    let mut limit = Rlimit::default();
    checked(getrlimit(resource, &mut limit))?;
    limit.soft = size.min(limit.hard);
    checked(setrlimit(resource, &limit))
}

/// Describes a signal for a message, such as "signal 11 (SIGSEGV)".
pub fn signal_name(signal: i32) -> String {
    let name = match signal {
        SIGILL => " (SIGILL)",
        SIGABRT => " (SIGABRT)",
        SIGFPE => " (SIGFPE)",
        SIGKILL => " (SIGKILL)",
        SIGSEGV => " (SIGSEGV)",
        _ => "",
    };
    format!("signal {signal}{name}")
}
