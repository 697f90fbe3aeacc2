//! A process under limits, in a process group of its own.

use super::signals::{POLITE_SIGNALS, in_own_group, signal};
use super::{checked, retried};
use crate::os::{Ending, Limits, State, Usage};
use std::ffi::{c_int, c_long};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, ptr};

const SIGKILL: c_int = 9;
const SIGPROF: c_int = 27;
const SIG_DFL: usize = 0;
const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_CORE: c_int = 4;
const ITIMER_PROF: c_int = 2;

#[repr(C)]
#[derive(Clone, Copy, Default)]
struct Timeval {
    seconds: i64,
    #[cfg(target_os = "linux")]
    micros: i64,
    #[cfg(target_os = "macos")]
    micros: i32,
}

#[repr(C)]
#[derive(Default)]
struct Rusage {
    times: [Timeval; 2],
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

/// The soft limit and the hard one.
type Rlimit = [u64; 2];

unsafe extern "C" {
    safe fn kill(process: c_int, signal: c_int) -> c_int;
    safe fn getrlimit(resource: c_int, limit: &mut Rlimit) -> c_int;
    safe fn setrlimit(resource: c_int, limit: &Rlimit) -> c_int;
    safe fn wait4(process: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
    fn setitimer(which: c_int, interval_and_value: &[Timeval; 2], old: *mut [Timeval; 2]) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
    #[cfg(target_os = "macos")]
    fn proc_pidinfo(id: c_int, what: c_int, argument: u64, to: *mut TaskInfo, size: c_int)
    -> c_int;
}

/// A process, and all that it starts.
pub struct Group {
    id: c_int,
}

impl Group {
    /// The caller must [`wait`](Self::wait) for it.
    pub fn spawn(command: &mut Command, limits: Option<Limits>) -> io::Result<Self> {
        let prepare = move || {
            for inherited in POLITE_SIGNALS.into_iter().chain([SIGPROF]) {
                // SAFETY: SIG_DFL is a valid handler.
                unsafe { signal(inherited, SIG_DFL) };
            }
            #[cfg(target_os = "linux")]
            // SAFETY: option 1, PR_SET_PDEATHSIG, takes one integer: the signal for when the warden
            // dies.
            unsafe {
                prctl(1, c_long::from(SIGKILL));
            }
            limits.map_or(Ok(()), apply)
        };
        // SAFETY: between fork and exec, `prepare` only makes system calls: it takes no lock and
        // allocates nothing.
        unsafe { command.pre_exec(prepare) };
        Ok(Self { id: in_own_group(command).spawn()?.id() as c_int })
    }

    pub fn wait(&self) -> io::Result<Usage> {
        let (mut status, mut usage) = (0, Rusage::default());
        retried(|| wait4(self.id, &mut status, 0, &mut usage))?;
        let status = ExitStatus::from_raw(status);
        let ending = match status.signal() {
            Some(SIGPROF) => Ending::OutOfCpuTime,
            Some(signal) => Ending::Signal(signal),
            None => Ending::Exit(status.code().unwrap_or_default()),
        };
        let duration =
            |time: Timeval| Duration::new(time.seconds as u64, time.micros as u32 * 1000);
        let memory_kb =
            usage.max_resident as u64 / if cfg!(target_os = "macos") { 1024 } else { 1 };
        Ok(Usage { ending, cpu: usage.times.into_iter().map(duration).sum(), memory_kb })
    }

    pub fn kill(&self) {
        kill(-self.id, SIGKILL);
    }

    /// Without `/proc` it seems asleep and empty, so that its memory is judged only when it ends.
    #[cfg(target_os = "linux")]
    pub fn state(&self) -> State {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.id)).unwrap_or_default();
        let field = |name| {
            status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next())
        };
        let memory_kb = field("VmHWM:").and_then(|kb| kb.parse().ok()).unwrap_or_default();
        State { wants_cpu: field("State:") == Some("R"), memory_kb, cpu: None }
    }

    #[cfg(target_os = "macos")]
    pub fn state(&self) -> State {
        let mut task = TaskInfo::default();
        // SAFETY: 4, PROC_PIDTASKINFO, fills a `TaskInfo`, and no more than the size that is given.
        unsafe { proc_pidinfo(self.id, 4, 0, &mut task, size_of::<TaskInfo>() as c_int) };
        State {
            wants_cpu: task.running_threads > 0,
            memory_kb: task.resident_bytes >> 10,
            cpu: None,
        }
    }
}

/// Limits the calling process. All of these limits outlast `exec`.
fn apply(limits: Limits) -> io::Result<()> {
    // 3 is RLIMIT_STACK. macOS allows too little, and gets the size from the linker.
    let stack = cfg!(target_os = "linux").then_some((3, limits.stack_kb << 10));
    let sizes = [(RLIMIT_FSIZE, limits.file_bytes), (RLIMIT_CORE, 0)];
    for (resource, size) in sizes.into_iter().chain(stack) {
        let mut limit = Rlimit::default();
        checked(getrlimit(resource, &mut limit))?;
        checked(setrlimit(resource, &[size.min(limit[1]), limit[1]]))?;
    }
    // Unlike RLIMIT_CPU, this timer is finer than a second.
    let cpu =
        Timeval { seconds: limits.cpu.as_secs() as i64, micros: limits.cpu.subsec_micros() as _ };
    // SAFETY: the old value may be null.
    checked(unsafe { setitimer(ITIMER_PROF, &[Timeval::default(), cpu], ptr::null_mut()) })
}

pub fn signal_name(signal: i32) -> String {
    let name = match signal {
        4 => " (SIGILL)",
        6 => " (SIGABRT)",
        8 => " (SIGFPE)",
        SIGKILL => " (SIGKILL)",
        11 => " (SIGSEGV)",
        _ => "",
    };
    format!("signal {signal}{name}")
}
