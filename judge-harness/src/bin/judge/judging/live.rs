//! Runs a stdin program whose input is still arriving, for `judge run`.

use super::failure::Failure;
use super::judge::Judge;
use super::result::CaseResult;
use super::run::{KeptPrints, Run, RunSetup};
use crate::base::error::Error;
use crate::build::Mode;
use crate::run::{self, Feed, Printed};

impl Judge<'_> {
    /// Calls `show` with each line as it is printed. A line cannot be taken back, so this runs the
    /// site's build, which wraps on overflow. Returns a result only for a failure.
    pub fn run_live(
        &self,
        input: Feed,
        show: impl Fn(Printed),
    ) -> Result<Option<CaseResult>, Error> {
        let executable = self.executable();
        let setup = RunSetup {
            slot: 0,
            stdin: None,
            report_arguments: None,
            settings: self.settings,
            prints: KeptPrints::Ends,
        };
        let job = Run::job(executable, Mode::Wrapping, setup, &[])?;
        let usage = run::execute_live(&job, input.clone(), |printed| match printed {
            Printed::Stderr(line) => show(Printed::Stderr(executable.relabel(&line))),
            Printed::Stdout(_) => show(printed),
        })?;
        let run = Run::collect(executable, job, usage, setup)?;
        let Some(Failure { verdict, cause }) = run.failure(usize::MAX) else { return Ok(None) };
        let typed = executable.save("typed.in", &input.so_far())?;
        let backtrace = self.backtrace(RunSetup { stdin: Some(&typed), ..setup }, &run);
        Ok(Some(CaseResult { backtrace, ..CaseResult::new("stdin", verdict, cause) }))
    }
}
