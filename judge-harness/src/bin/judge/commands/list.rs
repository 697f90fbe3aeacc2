//! `judge list`

use super::JSON;
use super::cli::{Command, Invocation, Operands};
use crate::base::error::{Error, Status};
use crate::console;
use crate::problem::{Binding, Workspace};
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
    let (problems, mut status) = (workspace.problems()?, Status::Passed);
    super::note_if_none(&problems);
    for problem in problems {
        let binding = text::read(&problem.main()).and_then(|source| Binding::read(&source));
        let kind = binding.ok().flatten().map(|binding| binding.kind);
        match super::cases(&workspace, &problem) {
            Ok(cases) => {
                report::list::problem(super::format(call), &problem.name, kind, cases.len())
            }
            Err(error) => status = console::error(&error),
        }
    }
    Ok(status)
}
