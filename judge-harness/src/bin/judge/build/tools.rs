//! Finds and runs the compilers and interpreters of other languages.

use crate::base::error::Error;
use crate::os::Usage;
use crate::run::{self, Job};
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

/// A program that works.
pub struct FoundTool {
    pub program: PathBuf,
    /// What it printed when it was tried.
    pub answer: String,
}

/// The first of `names` that succeeds with the arguments `question`, when it runs in `folder`. If
/// the environment has `variable`, only the program that it names is tried.
pub fn find(variable: &str, names: &[&str], question: &[&str], folder: &Path) -> Option<FoundTool> {
    let candidates = match env::var_os(variable).filter(|name| !name.is_empty()) {
        Some(name) => vec![name],
        None => names.iter().map(OsString::from).collect(),
    };
    candidates.into_iter().find_map(|name| ask(name.into(), question, folder))
}

fn ask(mut program: PathBuf, question: &[&str], folder: &Path) -> Option<FoundTool> {
    // In another folder, a relative path would not be found.
    if program.components().count() > 1 {
        program = path::absolute(program).ok()?;
    }
    let output = Command::new(&program)
        .args(question)
        .current_dir(folder)
        .stdin(Stdio::null())
        .output()
        .ok()?;
    let answer = String::from_utf8_lossy(&output.stdout).into_owned();
    output.status.success().then_some(FoundTool { program, answer })
}

/// Runs `job` with its output files in `folder`. Returns what it used, and its stderr.
pub fn run(job: Job, folder: &Path) -> Result<(Usage, String), Error> {
    let job = Job { stdout: folder.join("stdout"), stderr: folder.join("stderr"), ..job };
    let usage = run::execute(&job)?;
    let messages = fs::read(&job.stderr).map_err(Error::io("read", &job.stderr))?;
    Ok((usage, String::from_utf8_lossy(&messages).trim_end().to_owned()))
}
