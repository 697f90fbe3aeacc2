//! Runs a solution and an interactor, with the stdout of each joined to the stdin of the other.
//!
//! When one of them ends, the other often fails only because of that. So the warden keeps a copy of
//! the pipes' ends. No write ever meets a closed pipe, and the interactor learns of a solution's crash
//! only once it is clear that it has no verdict of its own.

mod side;
mod supervisor;
mod transcript;

pub use transcript::{Speaker, Transcript};

use super::job::Job;
use crate::os::Usage;
use judge_harness::lock::locked;
use judge_harness::wire;
use side::{Side, relay};
use std::io;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;
use supervisor::Supervisor;

#[derive(Clone)]
pub struct Dialogue {
    /// The `stdin` and `stdout` of the two jobs are not used.
    pub solution: Job,
    pub interactor: Job,
    /// If the interactor ends with any other status, the solution is killed at once.
    pub accepting_status: i32,
    /// How long both may wait for each other.
    pub patience: Duration,
    /// How many writes of each side to record. They pass through the warden, which is slower.
    /// With `None`, the two are joined directly.
    pub recorded_writes: Option<usize>,
}

/// Why the warden killed both sides.
#[derive(Clone, Copy, PartialEq)]
pub enum Interruption {
    /// Both were asleep for too long.
    Deadlock,
    /// The interactor went on sleeping, and not because the solution kept it waiting.
    InteractorHung,
    /// The interactor had ended, and the solution went on sleeping.
    SolutionHung,
    /// There were more writes than it was to record.
    TooLong,
}

pub struct DialogueEnd {
    pub solution: Usage,
    pub interactor: Usage,
    pub interruption: Option<Interruption>,
    /// Whether the interactor was still waiting for output when the solution had ended.
    pub was_left_waiting: bool,
    /// Whether the solution printed words that the interactor never took.
    pub has_surplus: bool,
    pub transcript: Option<Transcript>,
}

wire!(struct Dialogue { solution, interactor, accepting_status, patience, recorded_writes });
wire!(enum Interruption { 0 => Deadlock, 1 => InteractorHung, 2 => SolutionHung, 3 => TooLong });
wire!(struct DialogueEnd {
    solution, interactor, interruption, was_left_waiting, has_surplus, transcript
});

impl Dialogue {
    /// The warden's side.
    pub(super) fn hold(&self) -> io::Result<DialogueEnd> {
        let (sender, events) = mpsc::channel();
        let transcript = Arc::new(Mutex::default());
        let (solution_stdin, to_solution) = io::pipe()?;
        let (interactor_stdin, to_interactor) = io::pipe()?;
        let start = |speaker, job, stdin, mut stdout| {
            if let Some(writes) = self.recorded_writes {
                stdout = relay(speaker, stdout, writes, Arc::clone(&transcript), sender.clone())?;
            }
            Side::start(speaker, job, stdin, stdout, sender.clone())
        };
        let questions = to_interactor.try_clone()?;
        let interactor =
            start(Speaker::Interactor, &self.interactor, interactor_stdin, to_solution)?;
        let solution = start(Speaker::Solution, &self.solution, solution_stdin, questions)
            .inspect_err(|_| interactor.process.kill())?;

        let supervisor = Supervisor::new(self, solution, interactor, to_interactor);
        let end = supervisor.run(sender, &events)?;
        let transcript = self.recorded_writes.map(|_| locked(&transcript).clone());
        Ok(DialogueEnd { transcript, ..end })
    }
}
