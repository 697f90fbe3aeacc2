//! All that depends on the operating system, and all of the workspace's `unsafe`. The numbers and
//! layouts here are those of 64-bit Linux and macOS.

#[cfg(not(all(any(target_os = "linux", target_os = "macos"), target_pointer_width = "64")))]
compile_error!("judge runs on 64-bit Linux and macOS; on Windows, use WSL");

mod notices;

pub use notices::{Notices, Tag};

use super::job::{Ending, Limits, Usage};
use std::ffi::{OsString, c_int, c_long};
use std::fs::{self, File};
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::Duration;
use std::{io, ptr};

const SIGKILL: c_int = 9;
const SIGPROF: c_int = 27;
/// SIGHUP, SIGINT and SIGTERM.
const POLITE_SIGNALS: [c_int; 3] = [1, 2, 15];
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
const ITIMER_PROF: c_int = 2;
const LOCK_EX: c_int = 2;
const LOCK_NB: c_int = 4;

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

/// The soft limit and the hard one.
type Rlimit = [u64; 2];

unsafe extern "C" {
    safe fn kill(process: c_int, signal: c_int) -> c_int;
    safe fn raise(signal: c_int) -> c_int;
    safe fn flock(file: c_int, operation: c_int) -> c_int;
    safe fn getrlimit(resource: c_int, limit: &mut Rlimit) -> c_int;
    safe fn setrlimit(resource: c_int, limit: &Rlimit) -> c_int;
    safe fn wait4(process: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
    fn setitimer(which: c_int, interval_and_value: &[Timeval; 2], old: *mut [Timeval; 2]) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

/// Puts the process out of reach of Ctrl-C, which goes to the judge's group.
pub fn in_own_group(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// For a warden, which must live to clean up after a `pkill judge`.
pub fn outlive_polite_signals() {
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

/// Starts a process in a group of its own. The caller must [`wait`] for it.
pub fn spawn(command: &mut Command, limits: Option<Limits>) -> io::Result<u32> {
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
    Ok(in_own_group(command).spawn()?.id())
}

/// Limits the calling process. All of these limits outlast `exec`.
fn apply(limits: Limits) -> io::Result<()> {
    let sizes = [
        (RLIMIT_STACK, limits.stack_kb << 10),
        (RLIMIT_FSIZE, limits.file_bytes),
        (RLIMIT_CORE, 0),
    ];
    for (resource, size) in sizes {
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

pub fn wait(id: u32) -> io::Result<Usage> {
    let (mut status, mut usage) = (0, Rusage::default());
    retried(|| wait4(id as c_int, &mut status, 0, &mut usage))?;
    let status = ExitStatus::from_raw(status);
    let ending = match status.signal() {
        Some(SIGPROF) => Ending::OutOfCpuTime,
        Some(signal) => Ending::Signal(signal),
        None => Ending::Exit(status.code().unwrap_or_default()),
    };
    let duration = |time: Timeval| Duration::new(time.seconds as u64, time.micros as u32 * 1000);
    let memory_kb = usage.max_resident as u64 / if cfg!(target_os = "macos") { 1024 } else { 1 };
    Ok(Usage { ending, cpu: usage.times.into_iter().map(duration).sum(), memory_kb })
}

pub fn kill_group(id: u32) {
    kill(-(id as c_int), SIGKILL);
}

pub struct State {
    pub runnable: bool,
    pub peak_memory_kb: u64,
}

/// Looks at a running process. Without `/proc` it seems asleep and empty, so that its memory is
/// judged only when it ends.
pub fn state(id: u32) -> State {
    let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
    let field =
        |name| status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
    let peak_memory_kb = field("VmHWM:").and_then(|kb| kb.parse().ok()).unwrap_or_default();
    State { runnable: field("State:") == Some("R"), peak_memory_kb }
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

/// The sole right to something, among all processes. It ends when this is dropped or its process
/// dies.
pub struct Lock {
    _file: File,
}

impl Lock {
    pub fn wait_for(path: &Path) -> io::Result<Self> {
        Self::take(path, LOCK_EX)
    }

    pub fn if_free(path: &Path) -> io::Result<Option<Self>> {
        match Self::take(path, LOCK_EX | LOCK_NB) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(None),
            lock => lock.map(Some),
        }
    }

    /// As `wait_for`, and leaves no file behind.
    pub fn on_folder(path: &Path) -> io::Result<Self> {
        Self::hold(File::open(path)?, LOCK_EX)
    }

    fn take(path: &Path, operation: c_int) -> io::Result<Self> {
        Self::hold(File::options().create(true).append(true).open(path)?, operation)
    }

    fn hold(file: File, operation: c_int) -> io::Result<Self> {
        retried(|| flock(file.as_raw_fd(), operation))?;
        Ok(Self { _file: file })
    }
}

/// When a file was last written or renamed, since 1970. Unlike its time of modification, no program
/// can set this back.
pub fn last_change(file: &fs::Metadata) -> Duration {
    Duration::new(file.ctime().max(0) as u64, file.ctime_nsec() as u32)
}

pub fn takes_escapes() -> bool {
    true
}

pub fn allow_running(script: &Path) -> io::Result<()> {
    let mode = fs::metadata(script)?.mode();
    fs::set_permissions(script, fs::Permissions::from_mode(mode | (mode & 0o444) >> 2))
}

/// The inverse of `OsStr::as_encoded_bytes`.
pub fn os_string(bytes: Vec<u8>) -> OsString {
    OsString::from_vec(bytes)
}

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
