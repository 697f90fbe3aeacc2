//! Runs `judge test` again on each save. Each run is a child process, so that a save can kill it.

mod polls;
mod saves;
mod snapshot;
mod watched;

use crate::base::error::{Error, Status};
use crate::problem::{Problem, Workspace};
use saves::{Save, SaveDetector};
use std::convert::Infallible;
use std::ffi::OsString;
use std::path::Path;
use std::process::{self, Child, Command, Stdio};
use std::{env, io, thread};

/// The first argument of a run's process. The arguments of `judge test` follow it.
pub const RUN_FLAG: &str = "--serve-as-run";

/// What to watch, and what to run after a save.
pub struct Watch<'a> {
    pub workspace: &'a Workspace,
    /// The problems to watch. If this is empty, all problems are watched, including new ones.
    pub named: &'a [Problem],
    /// Whether to judge only the problem that was saved last, rather than each saved problem.
    pub follows: bool,
    /// The problem to follow at the start. The default is the one that was saved last.
    pub first: Option<Problem>,
    /// The file of `--solution`.
    pub solution: Option<&'a Path>,
    /// The command to run, with its flags and without the problems.
    pub arguments: Vec<OsString>,
}

impl Watch<'_> {
    /// Watches until the process ends. Before each run, `announce` gets the names of the problems
    /// to judge, and the names of those that are skipped because they were deleted.
    pub fn run(self, mut announce: impl FnMut(&[String], &[String])) -> Result<Infallible, Error> {
        let judge = env::current_exe().map_err(Error::io("find", Path::new("the judge")))?;
        let named: Vec<String> = self.named.iter().map(|problem| problem.name.clone()).collect();
        let first = self.first.as_ref().map(|problem| problem.name.as_str());
        let mut detector = SaveDetector::new(self.workspace, &named, self.solution, first);
        let mut to_judge = named.clone();
        loop {
            if self.follows {
                to_judge = detector.saved_last().into_iter().collect();
            }
            // A deleted problem's name must not be passed on, since it may match another problem.
            let deleted: Vec<String> = to_judge.extract_if(.., |name| !self.exists(name)).collect();
            announce(&to_judge, &deleted);
            let run = self.start_run(&judge, &to_judge)?;

            let saves = detector.wait();
            // The problems of a run that is interrupted are judged again.
            let was_interrupted = match run {
                Some(run) => stop_run(run),
                None => false,
            };
            if !was_interrupted {
                to_judge.clear();
            }
            for save in saves {
                match save {
                    Save::Shared => to_judge.clone_from(&named),
                    Save::Problem(name) if !to_judge.contains(&name) => to_judge.push(name),
                    Save::Problem(_) => {}
                }
            }
        }
    }

    fn exists(&self, name: &str) -> bool {
        Problem::open(&self.workspace.root, name.to_owned()).is_some()
    }

    /// Starts a process that judges the problems. Returns `None` if there are no problems.
    fn start_run(&self, judge: &Path, problems: &[String]) -> Result<Option<Child>, Error> {
        if problems.is_empty() {
            return Ok(None);
        }
        let mut command = Command::new(judge);
        command.arg(RUN_FLAG).args(&self.arguments).arg("--").args(problems).stdin(Stdio::piped());
        let run = command.spawn().map_err(Error::io("run", judge))?;
        Ok(Some(run))
    }
}

/// Kills a run, and returns whether it was still running. Its wardens kill what it started.
fn stop_run(mut run: Child) -> bool {
    let was_running = matches!(run.try_wait(), Ok(None));
    let _ = run.kill();
    let _ = run.wait();
    was_running
}

/// Makes a run's process exit when the watcher ends. The run's stdin is a pipe from the watcher,
/// so it closes even if the watcher is killed.
pub fn end_with_the_watcher() {
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        process::exit(Status::Invalid as i32);
    });
}
