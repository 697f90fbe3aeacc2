//! `judge init` makes a new workspace, or updates the copy of the judge in an old one.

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
    details: "DIR is created if it does not exist. Files that are already in it are kept.\n\
              `--update` needs no DIR inside the workspace, and touches no problem, case or toolbox.",
    example: "cargo judge init ../practice",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let Some(typed) = call.operands.first() else {
        if call.has(&UPDATE) {
            return update(&Workspace::find()?);
        }
        return Err(Error::Invalid("`init` needs a DIR; `.` is the current folder".into()));
    };
    let folder = path::absolute(typed).map_err(Error::io("use the folder", Path::new(typed)))?;
    if call.has(&UPDATE) {
        return update(&Workspace::around(folder)?);
    }
    let parts = workspace::make(&Workspace::at(folder))?;
    report::init::made(typed, &parts);
    Ok(Status::Passed)
}

fn update(workspace: &Workspace) -> Result<Status, Error> {
    let backup = workspace::update(workspace)?;
    report::init::updated(backup.as_deref());
    Ok(Status::Passed)
}
