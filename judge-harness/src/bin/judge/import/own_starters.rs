//! Reads the user's own starters, which are the files `SITE.rs` in [`FOLDER`].
//!
//! For a contest's site, a starter is a whole program. For LeetCode, it is the lines that open each
//! solution.

use super::code::{opening, program};
use super::texts::GivenText;
use crate::base::disk::exists;
use crate::base::error::Error;
use crate::problem::Workspace;
use crate::site::{LEETCODE, Site};
use std::fs;

pub const FOLDER: &str = ".judge/starters";
/// The name of the starter for every contest's site that has none of its own.
pub const ANY_CONTEST: &str = "contest";

/// A starter that has been checked.
pub struct OwnStarter {
    /// Its path from the workspace's root.
    pub label: String,
    pub code: String,
}

/// What [`FOLDER`] holds.
#[derive(Default)]
pub struct StarterSurvey {
    /// The file names of the starters for contests.
    pub programs: Vec<String>,
    /// A message about each file that cannot be used.
    pub faults: Vec<String>,
}

/// The starter of a stdin program for this site.
pub fn program(workspace: &Workspace, site: Option<&Site>) -> Result<Option<OwnStarter>, Error> {
    if let Some(site) = site.filter(|&site| *site != LEETCODE)
        && let Some(starter) = read(workspace, site.name)?
    {
        return Ok(Some(starter));
    }
    read(workspace, ANY_CONTEST)
}

/// The lines that open a LeetCode solution.
pub fn opening(workspace: &Workspace) -> Result<Option<OwnStarter>, Error> {
    read(workspace, LEETCODE.name)
}

/// Checks every starter, so that the user hears of a fault before a contest starts.
pub fn survey(workspace: &Workspace) -> StarterSurvey {
    let entries = fs::read_dir(workspace.root.join(FOLDER)).into_iter().flatten().flatten();
    let mut files: Vec<String> =
        entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    files.retain(|file| !file.starts_with('.'));
    files.sort();

    let mut names = Site::names();
    names.push(ANY_CONTEST);
    let mut survey = StarterSurvey::default();
    for file in &files {
        let Some(name) = file.strip_suffix(".rs") else { continue };
        if !names.contains(&name) {
            let names = names.join(".rs, ");
            survey.faults.push(format!("{FOLDER}/{file} is not used; name it one of {names}.rs"));
            continue;
        }
        match read(workspace, name) {
            Ok(Some(_)) if name != LEETCODE.name => survey.programs.push(file.clone()),
            Ok(_) => {}
            Err(error) => survey.faults.push(error.message().to_owned()),
        }
    }
    survey
}

/// Returns `None` if the file is missing or blank.
fn read(workspace: &Workspace, name: &str) -> Result<Option<OwnStarter>, Error> {
    let label = format!("{FOLDER}/{name}.rs");
    let file = workspace.root.join(&label);
    if !exists(&file) {
        return Ok(None);
    }
    let given = GivenText::read(workspace, file.as_os_str())?;
    if given.is_blank() {
        return Ok(None);
    }
    let checked = if name == LEETCODE.name {
        opening::checked(&given.text)
    } else {
        program::main_rs(&given.text, false)
    };
    let code = checked.map_err(|fault| Error::Invalid(given.locate(fault)))?;
    Ok(Some(OwnStarter { label, code }))
}
