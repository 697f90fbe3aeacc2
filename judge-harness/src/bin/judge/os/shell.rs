//! Runs a command line of the user's through the system's shell.

use std::path::Path;
use std::process::Command;

/// The variable through which the shell gets the file, so that it never reads the path as code.
const FILE: &str = "JUDGE_FILE";

/// Returns a command that runs `line` with `file` as one more argument.
#[cfg(unix)]
pub fn shell_command(line: &str, file: &Path) -> Command {
    let mut command = Command::new("/bin/sh");
    command.arg("-c").arg(format!("{line} \"${FILE}\"")).env(FILE, file);
    command
}

/// Returns a command that runs `line` with `file` as one more argument.
#[cfg(windows)]
pub fn shell_command(line: &str, file: &Path) -> Command {
    use std::os::windows::process::CommandExt;
    let mut command = Command::new("cmd");
    command.raw_arg(format!("/D /S /C \"{line} \"%{FILE}%\"\"")).env(FILE, file);
    command
}
