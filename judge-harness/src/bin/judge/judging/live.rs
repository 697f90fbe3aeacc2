//! Runs a stdin program whose input is still arriving, for `judge run`.

use super::failure::Failure;
use super::judge::Judge;
use super::run::{Run, RunSetup};
use crate::base::error::Error;
use crate::build::Mode;
use crate::run::{self, Feed, Printed};

impl Judge<'_> {
    /// Calls `show` with each line as it is printed. A line cannot be taken back, so this runs the
    /// site's build, which wraps on overflow.
    pub fn run_live(&self, input: Feed, show: impl Fn(Printed)) -> Result<Option<Failure>, Error> {
        let executable = self.executable();
        let setup =
            RunSetup { slot: 0, stdin: None, report_arguments: None, settings: self.settings };
        let job = Run::job(executable, Mode::Wrapping, setup, &[])?;
        let usage = run::execute_live(&job, input, |printed| match printed {
            Printed::Stderr(line) => show(Printed::Stderr(executable.relabel(&line))),
            Printed::Stdout(_) => show(printed),
        })?;
        Ok(Run::collect(executable, job, usage, setup)?.failure(usize::MAX))
    }
}
