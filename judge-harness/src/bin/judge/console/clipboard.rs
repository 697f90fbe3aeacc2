//! The clipboard, through the system's own commands.

use crate::base::error::Error;
use crate::os::in_own_group;
use std::io::Write;
use std::process::{Command, Stdio};

/// What to do where no command works.
pub const REMEDY: &str = "on Linux that takes wl-clipboard, xclip or xsel, and a desktop session";

/// A command that prints the clipboard, and one that fills it from stdin.
struct Tool {
    read: &'static [&'static str],
    write: &'static [&'static str],
}

/// The last is for Windows, and WSL.
const TOOLS: [Tool; 5] = [
    Tool { read: &["pbpaste"], write: &["pbcopy"] },
    Tool { read: &["wl-paste", "--no-newline"], write: &["wl-copy"] },
    Tool {
        read: &["xclip", "-selection", "clipboard", "-o"],
        write: &["xclip", "-selection", "clipboard"],
    },
    Tool { read: &["xsel", "--clipboard", "--output"], write: &["xsel", "--clipboard", "--input"] },
    Tool {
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

/// Nothing if it is blank, or cannot be read.
pub fn read() -> Option<Vec<u8>> {
    TOOLS.iter().find_map(|tool| {
        let output = command(tool.read).stdin(Stdio::null()).output().ok()?;
        (output.status.success() && !output.stdout.trim_ascii().is_empty()).then_some(output.stdout)
    })
}

/// Gives the name of the command that took the paste. `otherwise` tells the user where else to get it.
pub fn write(text: &str, otherwise: &str) -> Result<&'static str, Error> {
    let command = TOOLS.iter().find_map(|tool| {
        // Some stay behind to serve the clipboard, and would hold the judge's own streams open.
        // The Ctrl-C that ends `--watch` must not reach them either.
        let mut command = command(tool.write);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = in_own_group(&mut command).spawn().ok()?;
        let written = child.stdin.take()?.write_all(text.as_bytes());
        (child.wait().ok()?.success() && written.is_ok()).then_some(tool.write[0])
    });
    command.ok_or_else(|| {
        Error::Invalid(format!("the paste is not on the clipboard; {REMEDY}\n{otherwise}"))
    })
}

fn command(words: &[&str]) -> Command {
    let mut command = Command::new(words[0]);
    // Without it, the commands of macOS do not take text for UTF-8.
    command.args(&words[1..]).envs(cfg!(target_os = "macos").then_some(("LC_ALL", "en_US.UTF-8")));
    command
}
