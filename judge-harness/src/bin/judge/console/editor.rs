//! Opens a file in the user's editor.

use crate::os::shell_command;
use std::env;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

const TERMINAL: &str = if cfg!(windows) { "CONIN$" } else { "/dev/tty" };

/// Runs `$VISUAL` or else `$EDITOR`, and waits for it. Either may hold arguments, as in `code -r`.
/// The error is the cause, for the user.
pub fn open(file: &Path) -> Result<(), String> {
    let mut values = ["VISUAL", "EDITOR"].into_iter().filter_map(|name| env::var(name).ok());
    let editor = values.find(|value| !value.trim().is_empty());
    let editor = editor.ok_or("set VISUAL or EDITOR to your editor's command")?;
    let mut command = shell_command(editor.trim(), file);
    // After `judge new --open < page.txt`, the editor still needs the keyboard.
    if !io::stdin().is_terminal()
        && let Ok(terminal) = File::options().read(true).write(true).open(TERMINAL)
    {
        command.stdin(terminal);
    }
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`{editor}` ended with {status}; check VISUAL and EDITOR")),
        Err(error) => Err(format!("cannot run `{editor}`: {error}")),
    }
}
