//! `judge init`

use super::cli::{Command, Flag, Invocation, Operands};
use crate::base::error::{Error, Status};
use crate::import::workspace;
use crate::problem::Workspace;
use crate::report;
use std::path::{self, Path};

const UPDATE: Flag = Flag {
    name: "--update",
    value: None,
    help: "Replace a workspace's judge-harness/ with this judge's, and keep the old one",
};

pub const COMMAND: Command = Command {
    name: "init",
    operands: Operands::Folder,
    flags: &[UPDATE],
    summary: "Make a new workspace, with no problems yet",
    details: "DIR is made if need be, and each file that it has already is kept as it is.\n\
              `--update` needs no DIR inside the workspace, and touches no problem, case or toolbox.",
    example: "cargo judge init ../practice",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let Some(typed) = call.operands.first() else {
        return match call.has(&UPDATE) {
            true => update(&Workspace::find()?),
            false => Err(Error::Invalid("`init` needs a DIR; `.` is the current folder".into())),
        };
    };
    let folder = path::absolute(typed).map_err(Error::io("use the folder", Path::new(typed)))?;
    if call.has(&UPDATE) {
        return update(&Workspace::around(folder)?);
    }
    let pieces = workspace::make(&Workspace::at(folder))?;
    report::init::made(typed, &pieces);
    Ok(Status::Passed)
}

fn update(workspace: &Workspace) -> Result<Status, Error> {
    report::init::updated(workspace::update(workspace)?.as_deref());
    Ok(Status::Passed)
}
