//! What a process may use, and what it did use.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_kb: u64,
    pub stack_kb: u64,
    /// The most that one file may grow to.
    pub file_bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Usage {
    pub ending: Ending,
    pub cpu: Duration,
    /// The most that was resident at once.
    pub memory_kb: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exit(i32),
    /// On Windows, an exception.
    Signal(i32),
    OutOfCpuTime,
    /// Stopped by the wall clock after this many milliseconds.
    Overdue(i32),
}
