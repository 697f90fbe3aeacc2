//! Formats new code with the user's own `rustfmt`, so that the workspace's settings apply.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// Returns the code as `cargo fmt` in `root` would leave it. If `rustfmt` is not installed, or
/// rejects the code, the code stays as it is.
pub fn formatted(code: &str, root: &Path) -> String {
    run_rustfmt(code, root).unwrap_or_else(|| code.to_owned())
}

fn run_rustfmt(code: &str, root: &Path) -> Option<String> {
    let mut rustfmt = Command::new("rustfmt")
        .args(["--edition", "2024"])
        .current_dir(root)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .ok()?;
    // `rustfmt` reads all of its input before it writes, so neither pipe can block the other.
    let sent = rustfmt.stdin.take()?.write_all(code.as_bytes());
    let output = rustfmt.wait_with_output().ok()?;
    let is_complete = sent.is_ok() && output.status.success() && !output.stdout.is_empty();
    String::from_utf8(output.stdout).ok().filter(|_| is_complete)
}
