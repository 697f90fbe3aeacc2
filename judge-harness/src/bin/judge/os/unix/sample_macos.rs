//! Looks at a running process on macOS.

use crate::os::ProcessState;
use std::ffi::c_int;
use std::time::Duration;

const PROC_PIDTASKINFO: c_int = 4;

#[repr(C)]
#[derive(Default)]
struct TaskInfo {
    virtual_bytes: u64,
    resident_bytes: u64,
    user_ticks: u64,
    system_ticks: u64,
    ticks_of_live_threads: [u64; 2],
    counts: [i32; 10],
    running_threads: i32,
    priority: i32,
}

/// A tick is `numerator / denominator` nanoseconds.
#[repr(C)]
struct Timebase {
    numerator: u32,
    denominator: u32,
}

unsafe extern "C" {
    fn proc_pidinfo(id: c_int, what: c_int, argument: u64, to: *mut TaskInfo, size: c_int)
    -> c_int;
    safe fn mach_timebase_info(timebase: &mut Timebase) -> c_int;
}

pub fn sample(process: c_int) -> ProcessState {
    let mut task = TaskInfo::default();
    let size = size_of::<TaskInfo>() as c_int;
    // SAFETY: PROC_PIDTASKINFO fills a `TaskInfo`, and writes at most `size` bytes.
    unsafe { proc_pidinfo(process, PROC_PIDTASKINFO, 0, &mut task, size) };
    let mut timebase = Timebase { numerator: 1, denominator: 1 };
    mach_timebase_info(&mut timebase);
    let ticks = Duration::from_nanos(task.user_ticks + task.system_ticks);
    ProcessState {
        wants_cpu: task.running_threads > 0,
        memory_kb: task.resident_bytes / 1024,
        cpu: ticks * timebase.numerator / timebase.denominator,
    }
}

/// macOS does not say what a process waits for.
pub fn will_wake(_: c_int) -> bool {
    false
}
