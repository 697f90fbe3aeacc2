//! `judge bench` times solutions on their largest inputs.

use super::cli::{Command, Invocation, Operands};
use super::{JSON, REFERENCE, SOLUTION};
use crate::base::error::{Error, Status};
use crate::bench::{self, BenchEvent, Benchmark, ProgramBenchmark};
use crate::build::{Compiler, Solution};
use crate::console;
use crate::problem::{Problem, Workspace};
use crate::report::{self, Format};
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "bench",
    operands: Operands::Any,
    flags: &[REFERENCE, SOLUTION, JSON],
    summary: "Time the solution, the reference and the floor side by side",
    details: "They are timed on the largest inputs that `stress` would make.\n\
              The floor is the time that no solution can avoid: to take the arguments and drop them.",
    example: "cargo judge bench 909",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let reference_file = call.value(&REFERENCE).map(Path::new);
    let problems = match reference_file {
        Some(_) => vec![workspace.select_one(&call.operands, "`--reference`")?],
        None => super::problems(&workspace, call)?,
    };
    let solution = super::solution(&workspace, call)?;
    super::note_if_none(&problems);
    let compiler = Compiler::new(&workspace)?;
    let format = super::format(call);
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
        let problem_status = match measure(&compiler, problem, &solution, reference_file, format) {
            Ok(status) => status,
            Err(Error::Compile(errors)) => {
                report::bench::compile_error(format, name, &errors);
                Status::Failed
            }
            Err(error) => console::error(&error),
        };
        status = status.max(problem_status);
    }
    Ok(status)
}

fn measure(
    compiler: &Compiler<'_>,
    problem: &Problem,
    solution: &Solution,
    reference_file: Option<&Path>,
    format: Format,
) -> Result<Status, Error> {
    let loaded = compiler.load(problem)?;
    let reference = Solution::load_reference(compiler.workspace, problem, reference_file)?;
    let tell = |event: BenchEvent<'_>| report::bench::event(format, &problem.name, event);
    let failure = if ProgramBenchmark::suits(&loaded) {
        ProgramBenchmark::new(compiler, &loaded, solution, reference.as_ref())?.run(tell)?
    } else {
        Benchmark::new(compiler, &loaded, solution, reference.as_ref())?.run(tell)?
    };
    match failure {
        Some(failed) => {
            report::bench::failure(format, &problem.name, &failed);
            Ok(failed.failure.verdict.into())
        }
        None => Ok(Status::Passed),
    }
}
