//! Talks to the user: the terminal, the progress line, prompts, the clipboard and the editor.

pub mod clipboard;
pub mod editor;
pub mod progress;
pub mod prompt;
pub mod shell;
pub mod terminal;

use crate::base::error::{Error, Status};
use judge_harness::lock::locked;
use std::collections::BTreeSet;
use std::sync::Mutex;
use terminal::{Stream, Tone};

/// Prints an error on stderr, and returns the exit status for it.
pub fn error(error: &Error) -> Status {
    let head = if matches!(error, Error::Compile(_)) { "CE" } else { "error:" };
    Stream::Notes.line(Tone::Bad, head, &format!(" {}", error.message().trim_end()));
    error.status()
}

pub fn warning(message: &str) {
    Stream::Notes.line(Tone::Wary, "warning:", &format!(" {message}"));
}

/// Prints a warning unless it was printed before. Several stages may find the same fault.
pub fn warning_once(message: &str) {
    static PRINTED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if locked(&PRINTED).insert(message.to_owned()) {
        warning(message);
    }
}

/// Prints a line on stderr.
pub fn note(message: &str) {
    Stream::Notes.line(Tone::Plain, "", message);
}
