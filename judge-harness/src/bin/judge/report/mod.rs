//! Everything that the judge prints. Results go to stdout, and notes to stderr.

pub mod bench;
pub mod cases;
pub mod init;
pub mod intake;
mod json;
pub mod list;
pub mod progress;
pub mod shell;
pub mod stress;
pub mod terminal;

use crate::error::{Error, Status};
use judge_harness::child::batch::locked;
use std::collections::BTreeSet;
use std::sync::Mutex;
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

/// For what several stages of one command may each come upon.
pub fn warning_once(message: &str) {
    static GIVEN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if locked(&GIVEN).insert(message.to_owned()) {
        warning(message);
    }
}

/// Starts a run of `--watch`, on a clean screen.
pub fn watching(format: Format, run: usize, problems: &[String], gone: &[String]) {
    if format == Format::Text {
        terminal::clear();
    }
    for name in gone {
        warning(&format!("problems/{name}/src/main.rs is not there, so it is not judged"));
    }
    note(&match problems {
        [] => "waiting for a save; Ctrl-C ends it".to_owned(),
        _ => format!("run {run} of --watch: {}  (Ctrl-C ends it)", problems.join(", ")),
    });
}

/// A plain line of the results.
fn line(text: &str) {
    Stream::Results.line(Tone::Plain, "", text);
}

pub fn note(message: &str) {
    Stream::Notes.line(Tone::Plain, "", message);
}
