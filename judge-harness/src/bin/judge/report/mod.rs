//! Everything that the judge prints. Results go to stdout, and notes to stderr.

pub mod bench;
pub mod cases;
pub mod intake;
mod json;
pub mod list;
pub mod stress;
pub mod terminal;

use crate::error::{Error, Status};
use terminal::{Stream, Tone};

/// Whether results are for people or for programs.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Json,
}

/// Reports an error, and gives the exit status that it calls for.
pub fn error(error: &Error) -> Status {
    let head = if matches!(error, Error::Compile(_)) { "CE" } else { "error:" };
    Stream::Notes.line(Tone::Bad, head, &format!(" {}", error.message().trim_end()));
    error.status()
}

pub fn warning(message: &str) {
    Stream::Notes.line(Tone::Wary, "warning:", &format!(" {message}"));
}

pub fn note(message: &str) {
    Stream::Notes.line(Tone::Plain, "", message);
}
