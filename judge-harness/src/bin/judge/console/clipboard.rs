//! Reads and writes the clipboard, through the system's own commands.

use crate::base::error::Error;
use crate::os::in_own_group;
use std::io::Write;
use std::process::{Command, Stdio};

/// The advice for a user on whose system no clipboard command works.
pub const REMEDY: &str = "on Linux it needs wl-clipboard, xclip or xsel, and a desktop session";

/// A command that prints the clipboard, and one that fills it from stdin.
struct ClipboardTool {
    read: &'static [&'static str],
    write: &'static [&'static str],
}

/// The tools in the order in which they are tried. PowerShell serves both Windows and WSL.
const TOOLS: [ClipboardTool; 5] = [
    ClipboardTool { read: &["pbpaste"], write: &["pbcopy"] },
    ClipboardTool { read: &["wl-paste", "--no-newline"], write: &["wl-copy"] },
    ClipboardTool {
        read: &["xclip", "-selection", "clipboard", "-o"],
        write: &["xclip", "-selection", "clipboard"],
    },
    ClipboardTool {
        read: &["xsel", "--clipboard", "--output"],
        write: &["xsel", "--clipboard", "--input"],
    },
    ClipboardTool {
        read: &[
            "powershell.exe",
            "-NoProfile",
            "-Command",
            "[Console]::OutputEncoding = [Text.Encoding]::UTF8; Get-Clipboard -Raw",
        ],
        write: &[
            "powershell.exe",
            "-NoProfile",
            "-Command",
            "[Console]::InputEncoding = [Text.Encoding]::UTF8; Set-Clipboard ([Console]::In.ReadToEnd())",
        ],
    },
];

/// Returns the clipboard's content, or `None` if it is blank or cannot be read.
pub fn read() -> Option<Vec<u8>> {
    for tool in &TOOLS {
        if let Ok(output) = command(tool.read).stdin(Stdio::null()).output()
            && output.status.success()
            && !output.stdout.trim_ascii().is_empty()
        {
            return Some(output.stdout);
        }
    }
    None
}

/// Puts a paste on the clipboard, and returns the name of the command that took it. On failure,
/// the error ends with `otherwise`, which tells the user where else to get the paste.
pub fn write(text: &str, otherwise: &str) -> Result<&'static str, Error> {
    match TOOLS.iter().find(|tool| try_write(tool, text)) {
        Some(tool) => Ok(tool.write[0]),
        None => {
            Err(Error::Invalid(format!("the paste is not on the clipboard; {REMEDY}\n{otherwise}")))
        }
    }
}

/// Returns whether the tool took the text.
fn try_write(tool: &ClipboardTool, text: &str) -> bool {
    // Some tools keep running to serve the clipboard. They must not hold the judge's own streams
    // open, and the Ctrl-C that ends `--watch` must not reach them.
    let mut command = command(tool.write);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let Ok(mut child) = in_own_group(&mut command).spawn() else { return false };
    let Some(mut stdin) = child.stdin.take() else { return false };
    let written = stdin.write_all(text.as_bytes());
    drop(stdin);
    child.wait().is_ok_and(|status| status.success()) && written.is_ok()
}

fn command(words: &[&str]) -> Command {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]);
    if cfg!(target_os = "macos") {
        // `pbcopy` and `pbpaste` choose their encoding by the locale.
        command.env("LC_ALL", "en_US.UTF-8");
    }
    command
}
