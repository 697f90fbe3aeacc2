//! Describes the resources that a process may use, is using and has used.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_kb: u64,
    pub stack_kb: u64,
    /// The largest size that the process may give to one file.
    pub file_bytes: u64,
}

/// A sample of a process that is still running.
pub struct ProcessState {
    /// Whether one of its threads is running or ready to run, rather than asleep.
    pub wants_cpu: bool,
    pub memory_kb: u64,
    /// The CPU time so far.
    pub cpu: Duration,
}

/// How a process ended, and what it used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Usage {
    pub ending: Ending,
    pub cpu: Duration,
    /// The peak of the resident memory.
    pub memory_kb: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exit(i32),
    /// A signal killed the process. On Windows, this is the code of an exception.
    Signal(i32),
    OutOfCpuTime,
    /// The process was killed after it had slept for this many milliseconds.
    Overdue(i32),
}
