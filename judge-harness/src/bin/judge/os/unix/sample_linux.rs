//! Looks at a running process on Linux.

use crate::os::ProcessState;
use std::ffi::{c_int, c_long};
use std::fs;
use std::time::Duration;

#[repr(C)]
#[derive(Default)]
struct Timespec {
    seconds: i64,
    nanos: c_long,
}

unsafe extern "C" {
    safe fn clock_getcpuclockid(process: c_int, clock: &mut c_int) -> c_int;
    safe fn clock_gettime(clock: c_int, time: &mut Timespec) -> c_int;
}

/// Without `/proc`, the process seems to be asleep and to use no memory, so its memory is judged only
/// when it ends.
pub fn sample(process: c_int) -> ProcessState {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let memory_kb = field(&status, "VmHWM:").and_then(|kb| kb.parse().ok()).unwrap_or_default();
    let wants_cpu = is_runnable(&status) || has_runnable_thread(process);
    ProcessState { wants_cpu, memory_kb, cpu: cpu_time(process) }
}

/// Whether a process that is asleep will go on without any input: it waits for a timer, or for a
/// child process that is running or will go on itself.
pub fn will_wake(process: c_int) -> bool {
    let read =
        |file: &str| fs::read_to_string(format!("/proc/{process}/{file}")).unwrap_or_default();
    let children = read(&format!("task/{process}/children"));
    let mut children = children.split_whitespace().flat_map(str::parse);
    read("wchan").contains("nanosleep")
        || children.any(|child| has_runnable_thread(child) || will_wake(child))
}

fn has_runnable_thread(process: c_int) -> bool {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let mut statuses = threads.flat_map(|thread| fs::read_to_string(thread.path().join("status")));
    statuses.any(|status| is_runnable(&status))
}

fn is_runnable(status: &str) -> bool {
    field(status, "State:") == Some("R")
}

fn field<'a>(status: &'a str, name: &str) -> Option<&'a str> {
    status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next())
}

/// This is the clock that `wait4` reports. A profiling timer counts ticks instead, and can run far
/// ahead of it on a busy machine.
fn cpu_time(process: c_int) -> Duration {
    let mut clock = 0;
    let mut time = Timespec::default();
    if clock_getcpuclockid(process, &mut clock) == 0 {
        clock_gettime(clock, &mut time);
    }
    Duration::new(time.seconds as u64, time.nanos as u32)
}
