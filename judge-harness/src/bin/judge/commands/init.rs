//! `judge init` makes a new workspace, or updates the copy of the judge or the toolbox in an old one.

use super::cli::{Command, Flag, Invocation, Operands};
use crate::base::error::{Error, Status};
use crate::import::toolbox::{self, ToolboxSurvey};
use crate::import::workspace;
use crate::problem::Workspace;
use crate::report;
use std::path::{self, Path};

const UPDATE: Flag = Flag {
    name: "--update",
    value: None,
    help: "Replace a workspace's judge-harness/ with this judge's, and keep the old one",
};

const TOOLBOX: Flag = Flag {
    name: "--toolbox",
    value: None,
    help: "Add the toolbox modules that a workspace lacks, and update those that are not edited",
};

pub const COMMAND: Command = Command {
    name: "init",
    operands: Operands::Folder,
    flags: &[UPDATE, TOOLBOX],
    summary: "Make a new workspace, with no problems yet",
    details: "DIR is created if it does not exist. Files that are already in it are kept.\n\
              `--update` and `--toolbox` need no DIR inside the workspace, and keep all that you wrote.",
    example: "cargo judge init ../practice",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let is_for_old_workspace = call.has(&UPDATE) || call.has(&TOOLBOX);
    let Some(typed) = call.operands.first() else {
        if is_for_old_workspace {
            return update(call, &Workspace::find()?);
        }
        return Err(Error::Invalid("`init` needs a DIR; `.` is the current folder".into()));
    };
    let folder = path::absolute(typed).map_err(Error::io("use the folder", Path::new(typed)))?;
    if is_for_old_workspace {
        return update(call, &Workspace::around(folder)?);
    }
    let parts = workspace::make(&Workspace::at(folder))?;
    report::init::made(typed, &parts);
    Ok(Status::Passed)
}

fn update(call: &Invocation, workspace: &Workspace) -> Result<Status, Error> {
    if call.has(&UPDATE) {
        let backup = workspace::update(workspace)?;
        report::init::updated(backup.as_deref());
    }
    if call.has(&TOOLBOX) {
        report::init::toolbox_completed(&toolbox::complete(workspace)?);
    } else if let Ok(survey) = ToolboxSurvey::of(workspace) {
        report::init::toolbox_news(&survey);
    }
    Ok(Status::Passed)
}
