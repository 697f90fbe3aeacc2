//! Puts many tasks to one process, and tells which of them it died of.

use super::crash::Crash;
use super::run::{Run, Setup, generous};
use super::verdict::Verdict;
use crate::base::error::Error;
use crate::build::{Builds, Mode};
use crate::os::Usage;
use judge_harness::child::batch::{self, Reply, TURN};
use judge_harness::settings::Settings;
use std::time::{Duration, Instant};

/// What became of a task; or the verdict and cause of the process that died of it.
pub type Fate = Result<Reply, (Verdict, String)>;

/// How a program is given its tasks.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub builds: &'a Builds<'a>,
    pub mode: Mode,
    /// Tells its files from those of the batches beside it.
    pub id: usize,
    pub settings: Settings,
    /// How long one task may take.
    pub patience: Duration,
    /// A stdin program needs a process for each task, which is its input.
    pub is_program: bool,
}

impl<'a> Batch<'a> {
    /// For a program that is no solution.
    pub fn helper(builds: &'a Builds<'a>, id: usize, settings: Settings) -> Self {
        let settings = generous(settings);
        Self {
            builds,
            mode: Mode::Checked,
            id,
            settings,
            patience: settings.time_limit,
            is_program: false,
        }
    }

    /// The fates of all the tasks.
    pub fn all(&self, tasks: &[String]) -> Result<Vec<Fate>, Error> {
        let (tasks, mut fates) = (Vec::from_iter(tasks.iter().map(String::as_str)), Vec::new());
        while fates.len() < tasks.len() {
            fates.extend(self.turn(&tasks[fates.len()..])?.0);
        }
        Ok(fates)
    }

    /// The fates of the first tasks, as far as one turn gets: that is at least one, and ends with
    /// any that is slow or fatal. Also gives what the last process used.
    pub fn turn(&self, tasks: &[&str]) -> Result<(Vec<Fate>, Usage), Error> {
        if self.is_program {
            return self.one_by_one(tasks);
        }
        let arguments = [batch::FLAG.into(), self.patience.as_millis().to_string().into()];
        let settings = Settings { time_limit: 2 * (self.patience + TURN), ..self.settings };
        let run = self.run(&batch::pack(tasks.iter().copied()), Some(&arguments), settings)?;
        let mut fates = Vec::from_iter(Reply::decode(&run.output).map(Ok));
        let is_whole = fates.pop_if(|last| *last == Ok(Reply::Paused)).is_some();
        let failure = run.failure(0);
        match (fates.last(), failure) {
            (Some(Ok(Reply::Slow)), _) => {}
            // Memory that is taken and freed between two looks shows only at the end.
            (_, Some(failure)) if is_whole && tasks.len() == 1 => fates = vec![Err(failure)],
            _ if is_whole => {}
            (_, failure) => {
                fates.push(Err(failure.unwrap_or((Verdict::RuntimeError, "it exited".to_owned()))))
            }
        }
        fates.truncate(tasks.len());
        Ok((fates, run.usage))
    }

    fn one_by_one(&self, inputs: &[&str]) -> Result<(Vec<Fate>, Usage), Error> {
        let (start, mut fates) = (Instant::now(), Vec::new());
        loop {
            let settings = Settings { time_limit: self.patience, ..self.settings };
            let run = self.run(inputs[fates.len()], None, settings)?;
            let fate = match (run.failure(usize::MAX), run.crash) {
                (Some((Verdict::TimeLimit, _)), _) => Ok(Reply::Slow),
                (_, Some(Crash::Panic { place, message, .. })) => {
                    Ok(Reply::Panicked { place, message })
                }
                (Some(failure), _) => Err(failure),
                (None, _) => Ok(Reply::Done(run.output, run.usage.cpu)),
            };
            let is_last = matches!(fate, Ok(Reply::Slow) | Err(_)) || start.elapsed() > TURN;
            fates.push(fate);
            if is_last || fates.len() == inputs.len() {
                return Ok((fates, run.usage));
            }
        }
    }

    fn run(
        &self,
        stdin: &str,
        reporting: Option<&[std::ffi::OsString]>,
        settings: Settings,
    ) -> Result<Run, Error> {
        let file = self.builds.save(&format!("{}.stdin", self.id), stdin.as_bytes())?;
        Run::new(
            self.builds,
            self.mode,
            Setup { id: self.id, stdin: Some(&file), reporting, settings },
        )
    }
}

/// Why a task gave no answer, if it gave none.
pub fn cause(builds: &Builds<'_>, fate: &Fate) -> Option<String> {
    Some(match fate {
        Ok(Reply::Done(..)) => return None,
        Ok(Reply::Panicked { place, message }) => {
            format!("panicked at {}: {message}", builds.relabel(place))
        }
        Ok(Reply::Slow | Reply::Paused) => "it took too long".to_owned(),
        Ok(Reply::Refused(cause) | Reply::Unreadable(cause)) | Err((_, cause)) => cause.clone(),
    })
}
