//! Holds cases against the problem's constraints, before any solution sees them.

use super::run::Run;
use super::trial::Subject;
use crate::base::error::Error;
use crate::build::{Builds, Compiler, Mode, Program};
use judge_harness::Fault;
use judge_harness::cases::Case;
use judge_harness::child::check;
use std::ffi::OsString;

/// Cases for one run of the checking program, so that its command line is short enough for Windows.
const CASES_A_RUN: usize = 100;

/// The fault of each case's input, where the crate has a `src/inputs.rs` that finds one.
pub fn faults(
    compiler: &Compiler<'_>,
    subject: &Subject<'_>,
    cases: &[Case],
) -> Result<Vec<Option<Fault>>, Error> {
    let Some(inputs) = subject.problem.inputs().filter(|_| !cases.is_empty()) else {
        return Ok(vec![None; cases.len()]);
    };
    let broken = |cause: &str| {
        let file = compiler.workspace.label(&inputs);
        Error::Invalid(format!("{file} cannot check the cases, so mend it first: {cause}"))
    };
    let builds = Builds::new(compiler, subject.problem, Program::check(&inputs, &subject.binding))?;
    let mut faults = Vec::new();
    for cases in cases.chunks(CASES_A_RUN) {
        let files: Vec<OsString> = cases.iter().map(|case| case.input.clone().into()).collect();
        let unbuilt = |errors| broken(&format!("it does not compile\n{errors}"));
        let run = Run::helper(&builds, Mode::Checked, &files, subject.settings);
        let run = run.map_err(Error::if_compile(unbuilt))?;
        let found = check::decode(&run.output);
        match run.failure(0) {
            None if found.len() == cases.len() => faults.extend(found),
            failure => {
                return Err(broken(&failure.map_or("it exited".to_owned(), |(_, cause)| cause)));
            }
        }
    }
    Ok(faults)
}
