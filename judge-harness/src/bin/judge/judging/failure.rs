//! Decides whether a run crashed or broke a limit.

use super::crash::Crash;
use super::run::{OUTPUT_LIMIT, Run};
use crate::os::{Ending, signal_name};
use judge_harness::settings::Settings;
use judge_harness::verdict::Verdict;

/// `println!` makes one system call per line, so an endless loop of short lines reaches the time limit
/// long before the output limit. More unexpected bytes per second than this mean such a loop.
const FLOOD_RATE: f64 = 128.0 * 1024.0;

/// A verdict other than `AC`, with its cause.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub verdict: Verdict,
    pub cause: String,
}

impl Failure {
    /// For a process that exited with status 0 before it had reported.
    pub fn no_answer() -> Self {
        Self { verdict: Verdict::RuntimeError, cause: "exited with no answer".to_owned() }
    }
}

impl Run {
    pub(super) fn is_out_of_time(&self) -> bool {
        self.usage.ending == Ending::OutOfCpuTime || self.usage.cpu > self.settings.time_limit
    }

    /// How the run failed, whatever its answer was. A right solution would print `expected_bytes`.
    pub fn failure(&self, expected_bytes: usize) -> Option<Failure> {
        let Settings { time_limit, memory_limit_mb, stack_mb, .. } = self.settings;
        let largest_output = self.printed_bytes.max(self.report.len() as u64);
        let surplus = self.printed_bytes.saturating_sub(expected_bytes as u64);
        let floods = self.printed_late && surplus as f64 > FLOOD_RATE * time_limit.as_secs_f64();
        let too_much_memory = format!("past the memory limit of {memory_limit_mb} MiB");

        // One failure often causes another, so the order of these arms matters.
        let (verdict, cause) = match (self.usage.ending, &self.crash) {
            _ if largest_output > OUTPUT_LIMIT => (
                Verdict::OutputLimit,
                format!("past the output limit of {} MiB", OUTPUT_LIMIT >> 20),
            ),
            (_, Some(Crash::StackOverflow)) => (
                Verdict::RuntimeError,
                format!(
                    "stack overflow: the recursion needs more than {stack_mb} MiB (`stack-mb`)"
                ),
            ),
            _ if self.usage.memory_kb > memory_limit_mb << 10 => {
                (Verdict::MemoryLimit, too_much_memory)
            }
            (_, Some(Crash::AllocationFailed { bytes })) => (
                Verdict::MemoryLimit,
                format!("{too_much_memory}: asked for {bytes} bytes at once"),
            ),
            _ if self.is_out_of_time() && floods => (
                Verdict::OutputLimit,
                format!(
                    "still printing when its time ran out, after {} KiB of output",
                    surplus >> 10
                ),
            ),
            _ if self.is_out_of_time() => (
                Verdict::TimeLimit,
                format!("past the time limit of {} ms", time_limit.as_millis()),
            ),
            (Ending::Overdue(millis), _) => (
                Verdict::TimeLimit,
                format!("stopped after it had slept or waited for {millis} ms on the wall clock"),
            ),
            (Ending::Exit(0) | Ending::OutOfCpuTime, _) => return None,
            (_, Some(Crash::Panic { place, message, call })) => {
                let call = call.as_ref().map(|call| format!("\n{call}")).unwrap_or_default();
                (Verdict::RuntimeError, format!("panicked at {place}: {message}{call}"))
            }
            (Ending::Exit(code), None) => {
                (Verdict::RuntimeError, format!("exited with status {code}"))
            }
            (Ending::Signal(signal), None) => {
                (Verdict::RuntimeError, format!("killed by {}", signal_name(signal)))
            }
        };
        Some(Failure { verdict, cause })
    }
}
