//! Runs `judge test` again on each save. A run is a process of its own, so that a save can end it.

mod files;
mod saves;
mod seen;

use crate::base::error::Error;
use crate::problem::{Problem, Workspace};
use saves::{Save, Saves};
use std::convert::Infallible;
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::{self, Child, Command, Stdio};
use std::{env, thread};

/// The first argument of a run, before those of `judge test`.
pub const RUN_FLAG: &str = "--serve-as-run";

pub struct Watch<'a> {
    pub workspace: &'a Workspace,
    /// With none, every problem is watched, those to come too.
    pub named: &'a [Problem],
    /// Whether only the problem that was saved last is judged, and not each that was saved.
    pub follows: bool,
    /// Where following starts, if not at the last save.
    pub first: Option<Problem>,
    /// The file of `--solution`.
    pub solution: Option<&'a Path>,
    /// The command and its flags.
    pub arguments: Vec<OsString>,
}

impl Watch<'_> {
    /// Goes on until the process ends. `announce` gets the problems of each run, and those that are
    /// left out of it as they are gone.
    pub fn run(self, mut announce: impl FnMut(&[String], &[String])) -> Result<Infallible, Error> {
        let judge = env::current_exe().map_err(Error::io("find", "the judge".as_ref()))?;
        let named = Vec::from_iter(self.named.iter().map(|problem| problem.name.clone()));
        let first = self.first.map(|problem| problem.name);
        let mut saves = Saves::new(self.workspace, &named, self.solution, first.as_deref());
        let mut due = if self.follows { Vec::from_iter(saves.followed()) } else { named.clone() };
        loop {
            // A name that is gone might fit a part of another.
            let is_gone =
                |name: &mut String| Problem::open(&self.workspace.root, name.clone()).is_none();
            let gone = Vec::from_iter(due.extract_if(.., is_gone));
            announce(&due, &gone);
            let mut command = Command::new(&judge);
            command.arg(RUN_FLAG).args(&self.arguments).arg("--").args(&due).stdin(Stdio::piped());
            let run = (!due.is_empty()).then(|| command.spawn()).transpose();
            let mut run = run.map_err(Error::io("run", &judge))?;

            let saved = saves.wait();
            if !run.as_mut().is_some_and(cut_short) {
                due.clear();
            }
            for save in saved {
                match save {
                    _ if self.follows => due = Vec::from_iter(saves.followed()),
                    Save::Shared => due.clone_from(&named),
                    Save::Of(name) if due.contains(&name) => {}
                    Save::Of(name) => due.push(name),
                }
            }
        }
    }
}

/// Ends a run, and says whether it was still going. Its wardens end what it started.
fn cut_short(run: &mut Child) -> bool {
    let was_going = matches!(run.try_wait(), Ok(None));
    let _ = run.kill();
    let _ = run.wait();
    was_going
}

/// For a run: its stdin closes when the watcher ends, however that ends.
pub fn end_with_the_watcher() {
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        process::exit(2);
    });
}
