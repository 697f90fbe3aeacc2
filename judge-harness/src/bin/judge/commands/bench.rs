//! `judge bench`

use super::{JSON, SOLUTION};
use crate::build::{Builds, Compiler, Mode, Program};
use crate::cli::{Call, Command, Operands};
use crate::error::{Error, Status};
use crate::judging::{Run, Verdict};
use crate::problem::Problem;
use crate::report::{self, Format};
use crate::source::SourceFile;
use crate::workspace::Workspace;
use judge_harness::child::bench::{Measurement, NO_MORE};

pub const COMMAND: Command = Command {
    name: "bench",
    operands: Operands::Any,
    flags: &[SOLUTION, JSON],
    summary: "Time the solution, the reference and the floor side by side",
    details: "They are timed in one process, on the largest inputs of each family in src/inputs.rs.\n\
              The floor is the time that no solution can avoid: to take the arguments and drop them.",
    example: "cargo judge bench 909",
    run,
};

/// One problem at a time, so that nothing else runs beside what is timed.
fn run(call: &Call) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let (problems, given) = super::selection(&workspace, call)?;
    let compiler = Compiler::new(&workspace)?;
    let format = super::format(call);
    let mut status = Status::Passed;
    for problem in &problems {
        if call.problems.is_empty() && problems.len() > 1 && problem.inputs().is_none() {
            report::note(&format!("{} is skipped: it has no src/inputs.rs", problem.name));
            continue;
        }
        let failure = match measure(&compiler, problem, given.as_ref(), format) {
            Ok(failure) => failure,
            Err(Error::Compile(errors)) => Some((Verdict::CompileError, errors)),
            Err(error) => {
                status = status.max(report::error(&error));
                None
            }
        };
        if let Some((verdict, message)) = failure {
            report::bench::failure(format, &problem.name, verdict, &message);
            status = status.max(verdict.status());
        }
    }
    Ok(status)
}

/// Reports each family as it is measured, and stops at the first on which the solution fails.
fn measure(
    compiler: &Compiler<'_>,
    problem: &Problem,
    given: Option<&SourceFile>,
    format: Format,
) -> Result<Option<(Verdict, String)>, Error> {
    let subject = super::subject(compiler.workspace, Some(compiler), problem)?;
    let program = Program::bench(problem, given.unwrap_or(&subject.own), &subject.binding)?;
    let builds = Builds::new(compiler, problem, program)?;
    for family in 0.. {
        let arguments = [problem.manifest().into(), format!("{family}").into()];
        let run = Run::helper(&builds, Mode::Wrapping, 0, &arguments, subject.settings)?;
        if let Some((verdict, cause)) = run.failure(0) {
            return Ok(Some((verdict, format!("while it was being timed: {cause}"))));
        }
        let measured = match Measurement::decode(&run.output) {
            Some(measured) => measured,
            None if run.output != NO_MORE => {
                return Ok(Some((Verdict::RuntimeError, "exited with no answer".to_owned())));
            }
            None if family > 0 => break,
            None => {
                return Err(Error::Invalid(format!(
                    "{} has nothing to time; add a family to its src/inputs.rs",
                    problem.name
                )));
            }
        };
        report::bench::family(format, &problem.name, &measured, family == 0);
        if !measured.difference.is_empty() {
            let message = format!(
                "differs from the reference on \"{}\": {}",
                measured.family, measured.difference
            );
            return Ok(Some((Verdict::WrongAnswer, message)));
        }
    }
    Ok(None)
}
