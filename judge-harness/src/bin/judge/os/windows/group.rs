//! Runs a process in a job object. Windows kills the job's processes when its last handle is
//! closed, so they cannot outlive the warden.

use super::{Bool, checked};
use crate::os::{Ending, Limits, ProcessState, Usage};
use std::os::windows::io::{AsHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{self, Child, Command};
use std::time::{Duration, Instant};
use std::{io, ptr};

const CREATE_SUSPENDED: u32 = 4;
const INFINITE: u32 = u32::MAX;
const EXTENDED_LIMIT_INFORMATION: i32 = 9;
const WAIT_OBJECT_0: u32 = 0;
const JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE: u32 = 0x2000;

#[repr(C)]
#[derive(Default)]
struct ExtendedLimits {
    times: [u64; 2],
    flags: u32,
    others: [u64; 15],
}

#[repr(C)]
#[derive(Default)]
struct MemoryCounters {
    size_and_faults: [u32; 2],
    peak_working_set: u64,
    others: [u64; 7],
}

type Handle<'a> = BorrowedHandle<'a>;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn CreateJobObjectW(security: *const u8, name: *const u16) -> HandleOrNull;
    fn SetInformationJobObject(job: Handle<'_>, what: i32, to: &ExtendedLimits, size: u32) -> Bool;
    fn K32GetProcessMemoryInfo(process: Handle<'_>, to: &mut MemoryCounters, size: u32) -> Bool;
    safe fn AssignProcessToJobObject(job: Handle<'_>, process: Handle<'_>) -> Bool;
    safe fn TerminateJobObject(job: Handle<'_>, code: u32) -> Bool;
    safe fn WaitForSingleObject(process: Handle<'_>, millis: u32) -> u32;
    safe fn GetExitCodeProcess(process: Handle<'_>, code: &mut u32) -> Bool;
    /// Each time is in units of 100 ns.
    safe fn GetProcessTimes(
        process: Handle<'_>,
        start: &mut u64,
        end: &mut u64,
        kernel: &mut u64,
        user: &mut u64,
    ) -> Bool;
}

#[link(name = "ntdll")]
unsafe extern "system" {
    /// Stands in for `ResumeThread`, which needs a thread handle that std does not give.
    safe fn NtResumeProcess(process: Handle<'_>) -> i32;
}

/// A process together with all the processes that it starts.
pub struct Group {
    job: OwnedHandle,
    process: OwnedHandle,
    start: Instant,
}

impl Group {
    /// Starts the command. The limits are not set here: the linker sets the size of the stack, and
    /// the warden enforces the others.
    pub fn spawn(command: &mut Command, _: Option<Limits>) -> io::Result<Self> {
        let job = create_job()?;
        // Microsoft's linker starts a server that other builds would share, but that dies with this
        // job. A name of its own keeps the server private.
        command.env("_MSPDBSRV_ENDPOINT_", format!("judge-{}", process::id()));
        // The child is suspended so that it cannot start a process before it is in the job.
        let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        if let Err(error) = resume_in_job(&child, &job) {
            let _ = child.kill();
            return Err(error);
        }
        Ok(Self { job, process: child.into(), start: Instant::now() })
    }

    /// Waits until the first process of the group ends.
    pub fn wait(&self) -> io::Result<Usage> {
        let process = self.process.as_handle();
        if WaitForSingleObject(process, INFINITE) != WAIT_OBJECT_0 {
            return Err(io::Error::last_os_error());
        }
        let mut code = 0;
        checked(GetExitCodeProcess(process, &mut code))?;
        let is_exception = (0xC000_0000..=0xCFFF_FFFF).contains(&code);
        let ending =
            if is_exception { Ending::Signal(code as i32) } else { Ending::Exit(code as i32) };
        Ok(Usage { ending, cpu: self.cpu_time(), memory_kb: self.peak_memory_kb() })
    }

    /// Kills every process of the group.
    pub fn kill(&self) {
        TerminateJobObject(self.job.as_handle(), 1);
    }

    /// Windows does not say what a process waits for.
    pub fn will_wake(&self) -> bool {
        false
    }

    /// Samples the first process.
    pub fn state(&self) -> ProcessState {
        let cpu = self.cpu_time();
        // Even on a busy machine, a process that is not asleep gets over a tenth of the time.
        let wants_cpu = 10 * cpu > self.start.elapsed();
        ProcessState { wants_cpu, memory_kb: self.peak_memory_kb(), cpu }
    }

    fn cpu_time(&self) -> Duration {
        let mut kernel = 0;
        let mut user = 0;
        GetProcessTimes(self.process.as_handle(), &mut 0, &mut 0, &mut kernel, &mut user);
        Duration::from_nanos(100 * (kernel + user))
    }

    fn peak_memory_kb(&self) -> u64 {
        let mut memory = MemoryCounters::default();
        let size = size_of_val(&memory) as u32;
        // SAFETY: the call writes at most `size` bytes.
        unsafe { K32GetProcessMemoryInfo(self.process.as_handle(), &mut memory, size) };
        memory.peak_working_set / 1024
    }
}

fn create_job() -> io::Result<OwnedHandle> {
    // SAFETY: both pointers may be null.
    let job = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
    let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
    let flags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let limits = ExtendedLimits { flags, ..Default::default() };
    let size = size_of_val(&limits) as u32;
    // SAFETY: `ExtendedLimits` has the layout and the size that this kind of information needs.
    checked(unsafe {
        SetInformationJobObject(job.as_handle(), EXTENDED_LIMIT_INFORMATION, &limits, size)
    })?;
    Ok(job)
}

/// Puts a suspended child into the job, and lets it run.
fn resume_in_job(child: &Child, job: &OwnedHandle) -> io::Result<()> {
    checked(AssignProcessToJobObject(job.as_handle(), child.as_handle()))?;
    let status = NtResumeProcess(child.as_handle());
    if status < 0 {
        return Err(io::Error::other(format!("it would not start ({status:#X})")));
    }
    Ok(())
}

/// Describes an exception for a message, such as "exception 0xC0000409 (abort)".
pub fn signal_name(exception: i32) -> String {
    let name = match exception as u32 {
        0xC000_0005 => " (access violation)",
        0xC000_001D => " (illegal instruction)",
        0xC000_0409 => " (abort)",
        _ => "",
    };
    format!("exception {exception:#X}{name}")
}
