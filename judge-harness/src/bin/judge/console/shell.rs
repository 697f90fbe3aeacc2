//! Spells the shell commands that messages tell the user to type.

use crate::os::find_program;
use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs};

/// The key that ends the input at a terminal.
pub const END_KEY: &str = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };

/// Returns the command that runs this program again. That is `judge` if this program is the one on
/// the `PATH`, because it starts faster than `cargo judge`.
pub fn judge() -> &'static str {
    static IS_INSTALLED: LazyLock<bool> = LazyLock::new(is_installed);
    if *IS_INSTALLED { "judge" } else { "cargo judge" }
}

fn is_installed() -> bool {
    let Some(installed) = find_program(Path::new("judge")) else { return false };
    let Ok(installed) = fs::canonicalize(installed) else { return false };
    env::current_exe().and_then(fs::canonicalize).is_ok_and(|running| running == installed)
}

/// Quotes a word, if it needs that, for a POSIX shell or, on Windows, for PowerShell.
pub fn quoted(word: &str) -> String {
    const SAFE_SIGNS: &str = if cfg!(windows) { r"-_./\:" } else { "-_./" };
    const ESCAPED_QUOTE: &str = if cfg!(windows) { "''" } else { r"'\''" };
    let is_safe = |character: char| character.is_alphanumeric() || SAFE_SIGNS.contains(character);
    if !word.is_empty() && word.chars().all(is_safe) {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', ESCAPED_QUOTE))
}
