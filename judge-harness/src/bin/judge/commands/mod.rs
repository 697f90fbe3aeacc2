//! One file for each command. It reads the arguments, joins the stages and picks the exit status.
//!
//! This file has the flags that several commands share.

mod add;
mod bench;
pub mod cli;
mod fetch;
mod flatten;
mod init;
mod kept;
mod list;
mod listen;
mod new;
mod redo;
mod run;
mod stress;
mod test;

use crate::base::error::Error;
use crate::build::Solution;
use crate::commands::cli::{Command, Flag, Invocation};
use crate::console;
use crate::practice::Scope;
use crate::problem::workspace::EMPTY;
use crate::problem::{Problem, Workspace};
use crate::report::Format;
use std::path::Path;

pub const ALL: &[Command] = &[
    fetch::COMMAND,
    new::COMMAND,
    add::COMMAND,
    test::COMMAND,
    run::COMMAND,
    flatten::COMMAND,
    stress::COMMAND,
    bench::COMMAND,
    redo::COMMAND,
    listen::COMMAND,
    list::COMMAND,
    init::COMMAND,
];

const SOLUTION: Flag = Flag {
    name: "--solution",
    value: Some("FILE|NAME"),
    help: "Use this paste-style file, or a solution that `redo` kept, in place of src/main.rs",
};
const REFERENCE: Flag = Flag {
    name: "--reference",
    value: Some("FILE"),
    help: "Use this Python, Rust or C++ file, or a kept solution, as the reference",
};
const JSON: Flag = Flag { name: "--json", value: None, help: "Print one JSON object a line" };

fn format(call: &Invocation) -> Format {
    if call.has(&JSON) { Format::Json } else { Format::Text }
}

/// The problems that a call names. With `--solution` that must be exactly one.
fn problems(workspace: &Workspace, call: &Invocation) -> Result<Vec<Problem>, Error> {
    if call.has(&SOLUTION) {
        Ok(vec![workspace.select_one(&call.operands, "`--solution`")?])
    } else {
        workspace.select(&call.operands)
    }
}

/// What `--solution` names, or else each crate's own solution.
fn solution(workspace: &Workspace, call: &Invocation) -> Result<Solution, Error> {
    let Some(given) = call.value(&SOLUTION) else { return Ok(Solution::Own) };
    let problem = workspace.select_one(&call.operands, "`--solution`")?;
    Solution::load(workspace, &problem, Path::new(given))
}

/// How a call came to its `count` problems.
fn scope(call: &Invocation, count: usize) -> Scope {
    if call.operands.is_empty() && count > 1 { Scope::WholeWorkspace } else { Scope::Named }
}

/// Says that the workspace has no problems, since the command would otherwise print nothing.
fn note_if_none(problems: &[Problem]) {
    if problems.is_empty() {
        console::note(EMPTY);
    }
}
