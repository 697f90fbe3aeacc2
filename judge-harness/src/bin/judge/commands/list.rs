//! `judge list` prints each problem with its kind and its number of cases.

use super::JSON;
use super::cli::{Command, Invocation, Operands};
use crate::base::error::{Error, Status};
use crate::console;
use crate::problem::{Binding, Problem, ProblemKind, Workspace};
use crate::report;
use judge_harness::text;

pub const COMMAND: Command = Command {
    name: "list",
    operands: Operands::None,
    flags: &[JSON],
    summary: "List the problems, with their kind and number of cases",
    details: "The kind is `function` for a LeetCode signature, `class` for a design class, and `stdin`\n\
              for a whole program.",
    example: "cargo judge list",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let problems = workspace.problems()?;
    super::note_if_none(&problems);
    let format = super::format(call);
    let mut status = Status::Passed;
    for problem in problems {
        match workspace.cases(&problem) {
            Ok(cases) => report::list::problem(format, &problem.name, kind(&problem), cases.len()),
            Err(error) => status = console::error(&error),
        }
    }
    Ok(status)
}

/// Returns `None` if the problem's source has no binding line that can be read.
fn kind(problem: &Problem) -> Option<ProblemKind> {
    let source = text::read(&problem.main()).ok()?;
    let binding = Binding::read(&source).ok().flatten()?;
    Some(binding.kind)
}
