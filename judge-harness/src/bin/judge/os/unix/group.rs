//! Runs a process under limits, in a process group of its own.

use super::signals::{TERMINATION_SIGNALS, in_own_group, signal};
use super::{checked, retry_if_interrupted};
use crate::os::{Ending, Limits, ProcessState, Usage};
use std::ffi::{c_int, c_long};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, ptr};

const SIGILL: c_int = 4;
const SIGABRT: c_int = 6;
const SIGFPE: c_int = 8;
const SIGKILL: c_int = 9;
const SIGSEGV: c_int = 11;
const SIGPROF: c_int = 27;
const SIG_DFL: usize = 0;
const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
const ITIMER_PROF: c_int = 2;
#[cfg(target_os = "linux")]
const PR_SET_PDEATHSIG: c_int = 1;
#[cfg(target_os = "macos")]
const PROC_PIDTASKINFO: c_int = 4;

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
    fn new(time: Duration) -> Self {
        Self { seconds: time.as_secs() as i64, micros: time.subsec_micros() as _ }
    }

    fn duration(self) -> Duration {
        Duration::new(self.seconds as u64, self.micros as u32 * 1000)
    }
}

#[repr(C)]
struct Itimerval {
    interval: Timeval,
    value: Timeval,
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

#[cfg(target_os = "macos")]
#[repr(C)]
#[derive(Default)]
struct TaskInfo {
    virtual_bytes: u64,
    resident_bytes: u64,
    times: [u64; 4],
    counts: [i32; 10],
    running_threads: i32,
    priority: i32,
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
    fn setitimer(which: c_int, new: &Itimerval, old: *mut Itimerval) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
    #[cfg(target_os = "macos")]
    fn proc_pidinfo(id: c_int, what: c_int, argument: u64, to: *mut TaskInfo, size: c_int)
    -> c_int;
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
            Some(SIGPROF) => Ending::OutOfCpuTime,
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

    /// Samples the first process. Without `/proc`, the process seems to be asleep and to use no
    /// memory, so its memory is judged only when it ends.
    #[cfg(target_os = "linux")]
    pub fn state(&self) -> ProcessState {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.id)).unwrap_or_default();
        let field = |name| {
            status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next())
        };
        let memory_kb = field("VmHWM:").and_then(|kb| kb.parse().ok()).unwrap_or_default();
        ProcessState { wants_cpu: field("State:") == Some("R"), memory_kb, cpu: None }
    }

    /// Samples the first process.
    #[cfg(target_os = "macos")]
    pub fn state(&self) -> ProcessState {
        let mut task = TaskInfo::default();
        let size = size_of::<TaskInfo>() as c_int;
        // SAFETY: PROC_PIDTASKINFO fills a `TaskInfo`, and writes at most `size` bytes.
        unsafe { proc_pidinfo(self.id, PROC_PIDTASKINFO, 0, &mut task, size) };
        ProcessState {
            wants_cpu: task.running_threads > 0,
            memory_kb: task.resident_bytes / 1024,
            cpu: None,
        }
    }
}

/// Runs in the child between `fork` and `exec`, so it must not allocate or take a lock.
fn prepare_child(limits: Option<Limits>) -> io::Result<()> {
    // A child would inherit the signals that its warden ignores.
    for number in TERMINATION_SIGNALS.into_iter().chain([SIGPROF]) {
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
    // This timer counts microseconds of CPU time, while RLIMIT_CPU counts only whole seconds.
    let timer = Itimerval { interval: Timeval::default(), value: Timeval::new(limits.cpu) };
    // SAFETY: the pointer for the old value may be null.
    checked(unsafe { setitimer(ITIMER_PROF, &timer, ptr::null_mut()) })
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
