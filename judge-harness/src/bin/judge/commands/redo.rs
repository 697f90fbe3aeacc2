//! `judge redo` keeps a solution under a name, and puts the starter back.

use super::cli::{Command, Flag, Invocation, Operands};
use crate::base::error::{Error, Status};
use crate::import::redo;
use crate::practice;
use crate::problem::Workspace;
use crate::report;

const NAME: Flag = Flag {
    name: "--name",
    value: Some("NAME"),
    help: "Keep the solution under this name; the default is today's date",
};

pub const COMMAND: Command = Command {
    name: "redo",
    operands: Operands::One,
    flags: &[NAME],
    summary: "Keep the solution under a name, and put the starter back",
    details: "The solution and its modules move to the crate's src/bin/. Cases, constraints, checker and\n\
              reference are shared. `--solution NAME` chooses a kept solution, `test --all-solutions`\n\
              judges them all, and `bench` sets them side by side.",
    example: "cargo judge redo 773 --name table",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let problem = workspace.select_one(&call.operands, "`redo`")?;
    let name = call.value(&NAME).map(|name| name.to_string_lossy());
    let redone = redo::redo(&workspace, &problem, name.as_deref())?;
    practice::record_restart(&workspace, &problem);
    report::kept::redone(&workspace, &problem, &redone);
    Ok(Status::Passed)
}
