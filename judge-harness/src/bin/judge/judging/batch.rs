//! Sends many requests to one process, and tells which of them it died of.

use super::failure::Failure;
use super::run::{KeptPrints, Run, RunSetup, generous};
use crate::base::error::Error;
use crate::build::{Executable, Mode};
use crate::os::Usage;
use judge_harness::child::batch::{Panic, Reply, Timing};
use judge_harness::settings::Settings;
use judge_harness::wire::{self, Wire};
use std::ffi::OsString;
use std::time::Duration;

/// After this long a process starts no new request, so that its caller can keep to a time budget.
pub(super) const TURN: Duration = Duration::from_millis(150);
/// A process gets no more requests once they fill this many bytes.
const MAX_REQUEST_BYTES: usize = 8 << 20;

/// What became of one request.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome<T> {
    Done(T),
    Panicked(Panic),
    TimedOut,
    /// The process crashed, or was killed for breaking a limit.
    Died(Failure),
}

impl<T> Outcome<T> {
    pub(super) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Self::Done(value) => Outcome::Done(convert(value)),
            Self::Panicked(panic) => Outcome::Panicked(panic),
            Self::TimedOut => Outcome::TimedOut,
            Self::Died(failure) => Outcome::Died(failure),
        }
    }

    /// The value, or else a message that says why there is none.
    pub fn into_result(self, executable: &Executable<'_>) -> Result<T, String> {
        match self {
            Self::Done(value) => Ok(value),
            Self::Panicked(Panic { place, message }) => {
                Err(format!("panicked at {}: {message}", executable.relabel(&place)))
            }
            Self::TimedOut => Err("it took too long".to_owned()),
            Self::Died(failure) => Err(failure.cause),
        }
    }
}

/// The outcomes of the first requests of a batch. There is at least one. If one of them timed out or
/// died, it is the last.
pub struct Turn<T> {
    pub outcomes: Vec<Outcome<T>>,
    /// What the last process used.
    pub usage: Usage,
}

/// How to run an executable on many requests.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub executable: &'a Executable<'a>,
    pub mode: Mode,
    /// See [`RunSetup::slot`].
    pub slot: usize,
    pub settings: Settings,
    /// How long one request may take.
    pub timeout: Duration,
}

impl<'a> Batch<'a> {
    /// For a checker, a validator or a generator, which get generous limits.
    pub fn of_helper(executable: &'a Executable<'a>, slot: usize, settings: Settings) -> Self {
        let settings = generous(settings);
        Self { executable, mode: Mode::Checked, slot, settings, timeout: settings.time_limit }
    }

    /// The outcome of every request. It starts as many processes as that takes.
    pub fn run_all<Q: Wire, T: Wire>(&self, requests: &[Q]) -> Result<Vec<Outcome<T>>, Error> {
        let mut outcomes = Vec::new();
        while outcomes.len() < requests.len() {
            outcomes.extend(self.run_turn(&requests[outcomes.len()..])?.outcomes);
        }
        Ok(outcomes)
    }

    /// Starts one process, which serves as many of the requests as it can in one turn.
    pub fn run_turn<Q: Wire, T: Wire>(&self, requests: &[Q]) -> Result<Turn<T>, Error> {
        let mut stdin = Vec::new();
        let mut sent = 0;
        while sent < requests.len() && stdin.len() < MAX_REQUEST_BYTES {
            requests[sent].put(&mut stdin);
            sent += 1;
        }
        let arguments = Timing { timeout: self.timeout, turn: TURN }.to_arguments();
        let run = self.run_process(&stdin, Some(&arguments), 2 * (self.timeout + TURN))?;
        Ok(Turn { outcomes: outcomes(&run, sent), usage: run.usage })
    }

    /// Starts one process for all the requests. Its only limit on time is the one in `settings`.
    pub(super) fn run_together<Q: Wire, T: Wire>(
        &self,
        requests: &[&Q],
    ) -> Result<Vec<Outcome<T>>, Error> {
        let stdin: Vec<u8> = requests.iter().flat_map(|&request| wire::encode(request)).collect();
        let arguments = Timing { timeout: self.timeout, turn: Duration::MAX }.to_arguments();
        let run = self.run_process(&stdin, Some(&arguments), self.settings.time_limit)?;
        Ok(outcomes(&run, requests.len()))
    }

    /// The CPU time that each process takes before it gets to its input.
    pub(super) fn start_up(&self) -> Result<Duration, Error> {
        Ok(self.executable.build(self.mode)?.start_up)
    }

    pub(super) fn run_process(
        &self,
        stdin: &[u8],
        report_arguments: Option<&[OsString]>,
        time_limit: Duration,
    ) -> Result<Run, Error> {
        let file = self.executable.save(&format!("{}.stdin", self.slot), stdin)?;
        let time_limit = time_limit + 2 * self.start_up()?;
        let settings = Settings { time_limit, ..self.settings };
        let setup = RunSetup {
            slot: self.slot,
            stdin: Some(&file),
            report_arguments,
            settings,
            prints: KeptPrints::Ends,
        };
        Run::new(self.executable, self.mode, setup)
    }
}

/// Reads the report of a process that was sent `sent` requests.
pub(super) fn outcomes<T: Wire>(run: &Run, sent: usize) -> Vec<Outcome<T>> {
    let mut outcomes = Vec::new();
    let mut last = Some(Outcome::Died(run.failure(0).unwrap_or_else(Failure::no_answer)));
    for reply in wire::decode_each(&run.report) {
        match reply {
            Reply::Done(value) => outcomes.push(Outcome::Done(value)),
            Reply::Panicked(panic) => outcomes.push(Outcome::Panicked(panic)),
            Reply::TimedOut => last = Some(Outcome::TimedOut),
            Reply::End => last = None,
        }
    }
    // A short peak of memory shows only when the process has ended. With one request, its cause is clear.
    if last.is_none()
        && sent == 1
        && let Some(failure) = run.failure(0)
    {
        return vec![Outcome::Died(failure)];
    }
    outcomes.extend(last);
    outcomes.truncate(sent);
    outcomes
}
