//! `judge bench` times solutions on their largest inputs.

use super::cli::{Command, Invocation, Operands};
use super::{JSON, REFERENCE, SOLUTION, kept};
use crate::base::error::{Error, Status};
use crate::bench::{self, BenchEvent};
use crate::build::{Compiler, Solution};
use crate::console;
use crate::problem::kept::OWN_NAME;
use crate::problem::{Problem, Workspace};
use crate::report;
use crate::report::kept::BenchColumn;
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "bench",
    operands: Operands::Any,
    flags: &[REFERENCE, SOLUTION, JSON],
    summary: "Time the solution, the reference and the floor side by side",
    details: "They are timed on the largest inputs that `stress` would make.\n\
              The floor is the time that no solution can avoid: to take the arguments and drop them.\n\
              Without `--solution`, the solutions that `redo` has kept follow, side by side.",
    example: "cargo judge bench 909",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let problems = match call.value(&REFERENCE) {
        Some(_) => vec![workspace.select_one(&call.operands, "`--reference`")?],
        None => super::problems(&workspace, call)?,
    };
    let solution = super::solution(&workspace, call)?;
    super::note_if_none(&problems);
    let compiler = Compiler::new(&workspace)?;
    let is_whole_workspace = call.operands.is_empty() && problems.len() > 1;

    let mut status = Status::Passed;
    // The problems run one at a time, so that nothing disturbs the timing.
    for problem in &problems {
        let name = &problem.name;
        if is_whole_workspace && !bench::has_inputs(problem) {
            console::note(&format!(
                "{name} is skipped: it has no constraints.txt and no src/inputs.rs"
            ));
            continue;
        }
        let measured = measure(call, &compiler, problem, &solution);
        status = status.max(measured.unwrap_or_else(|error| show_error(call, problem, &error)));
    }
    Ok(status)
}

fn measure(
    call: &Invocation,
    compiler: &Compiler<'_>,
    problem: &Problem,
    solution: &Solution,
) -> Result<Status, Error> {
    let format = super::format(call);
    let loaded = compiler.load(problem)?;
    let reference_file = call.value(&REFERENCE).map(Path::new);
    let reference = Solution::load_reference(compiler.workspace, problem, reference_file)?;
    let mut column = BenchColumn::new(OWN_NAME);
    let tell = |event: BenchEvent<'_>| {
        column.note(&event);
        report::bench::event(format, &problem.name, solution.name(), event);
    };
    let status = match bench::run(compiler, &loaded, solution, reference.as_ref(), tell) {
        Ok(None) => Status::Passed,
        Ok(Some(failed)) => {
            report::bench::failure(format, &problem.name, &failed);
            failed.failure.verdict.into()
        }
        Err(error @ Error::Compile(_)) => show_error(call, problem, &error),
        Err(error) => return Err(error),
    };
    if !call.has(&SOLUTION) {
        kept::bench_beside(compiler, &loaded, column, format)?;
    }
    Ok(status)
}

fn show_error(call: &Invocation, problem: &Problem, error: &Error) -> Status {
    let Error::Compile(errors) = error else { return console::error(error) };
    report::bench::compile_error(super::format(call), &problem.name, errors);
    Status::Failed
}
