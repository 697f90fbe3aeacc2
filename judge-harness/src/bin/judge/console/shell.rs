//! Words for the commands that the user is told to type.

use crate::os::find_program;
use std::env;
use std::path::Path;
use std::sync::LazyLock;

/// The key that ends what is typed.
pub const END_KEY: &str = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };

/// How to call this program again. The installed one is the faster, where this is it.
pub fn judge() -> &'static str {
    static IS_INSTALLED: LazyLock<bool> = LazyLock::new(|| {
        let installed = find_program(Path::new("judge")).and_then(|it| it.canonicalize().ok());
        installed.is_some() && installed == env::current_exe().and_then(std::fs::canonicalize).ok()
    });
    if *IS_INSTALLED { "judge" } else { "cargo judge" }
}

/// As one word of a POSIX shell, or on Windows of PowerShell.
pub fn quoted(word: &str) -> String {
    let (signs, quote) = if cfg!(windows) { (r"-_./\:", "''") } else { ("-_./", r"'\''") };
    let plain = !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || signs.contains(c));
    if plain { word.to_owned() } else { format!("'{}'", word.replace('\'', quote)) }
}
