//! A process in a job object, which ends with its last handle and so with the warden at the latest.

use super::{Bool, checked};
use crate::os::{Ending, Limits, State, Usage};
use std::os::windows::io::{AsHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{self, Command};
use std::time::{Duration, Instant};
use std::{io, ptr};

const CREATE_SUSPENDED: u32 = 4;
const INFINITE: u32 = u32::MAX;
const EXTENDED_LIMIT_INFORMATION: i32 = 9;
/// JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE and JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION.
const JOB_FLAGS: u32 = 0x2000 | 0x400;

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
    /// Each is in units of 100 ns.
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
    /// std does not give the handle of the thread, which `ResumeThread` would need.
    safe fn NtResumeProcess(process: Handle<'_>) -> i32;
}

/// A process, and all that it starts.
pub struct Group {
    job: OwnedHandle,
    process: OwnedHandle,
    start: Instant,
}

impl Group {
    /// The limits are left to the warden, and that of the stack to the linker.
    pub fn spawn(command: &mut Command, _: Option<Limits>) -> io::Result<Self> {
        // SAFETY: both may be null.
        let job = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
        let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
        let limits = ExtendedLimits { flags: JOB_FLAGS, ..Default::default() };
        let size = size_of_val(&limits) as u32;
        // SAFETY: that is the layout and the size of this kind of information.
        checked(unsafe {
            SetInformationJobObject(job.as_handle(), EXTENDED_LIMIT_INFORMATION, &limits, size)
        })?;
        // Microsoft's linker would else share a server with other builds, which ends with this job.
        command.env("_MSPDBSRV_ENDPOINT_", format!("judge-{}", process::id()));
        // It must start nothing before it is in the job.
        let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        let started = checked(AssignProcessToJobObject(job.as_handle(), child.as_handle()))
            .and_then(|()| match NtResumeProcess(child.as_handle()) {
                0.. => Ok(()),
                status => Err(io::Error::other(format!("it would not start ({status:#X})"))),
            });
        started.inspect_err(|_| drop(child.kill()))?;
        Ok(Self { job, process: child.into(), start: Instant::now() })
    }

    pub fn wait(&self) -> io::Result<Usage> {
        let (process, mut code) = (self.process.as_handle(), 0);
        checked(Bool::from(WaitForSingleObject(process, INFINITE) == 0))?;
        checked(GetExitCodeProcess(process, &mut code))?;
        let is_exception = code >> 28 == 0xC;
        let ending = if is_exception { Ending::Signal } else { Ending::Exit }(code as i32);
        let State { cpu, memory_kb, .. } = self.state();
        Ok(Usage { ending, cpu: cpu.unwrap_or_default(), memory_kb })
    }

    pub fn kill(&self) {
        TerminateJobObject(self.job.as_handle(), 1);
    }

    pub fn state(&self) -> State {
        let (process, mut memory) = (self.process.as_handle(), MemoryCounters::default());
        let (mut kernel, mut user) = (0, 0);
        GetProcessTimes(process, &mut 0, &mut 0, &mut kernel, &mut user);
        // SAFETY: it writes no more than the size that is given.
        unsafe {
            K32GetProcessMemoryInfo(process, &mut memory, size_of::<MemoryCounters>() as u32)
        };
        let cpu = Duration::from_nanos(100 * (kernel + user));
        // Even on a busy machine, only a sleeper gets so little.
        let wants_cpu = 10 * cpu > self.start.elapsed();
        State { wants_cpu, memory_kb: memory.peak_working_set >> 10, cpu: Some(cpu) }
    }
}

pub fn signal_name(exception: i32) -> String {
    let name = match exception as u32 {
        0xC000_0005 => " (access violation)",
        0xC000_001D => " (illegal instruction)",
        0xC000_0409 => " (abort)",
        _ => "",
    };
    format!("exception {exception:#X}{name}")
}
