//! Turns results into text and JSON. Results go to stdout, and notes to stderr.

pub mod bench;
pub mod cases;
pub mod dialogue;
mod finding;
pub mod flatten;
pub mod import;
pub mod init;
mod json;
pub mod kept;
pub mod list;
pub mod run;
pub mod stress;
pub mod total;

use crate::console::terminal::{self, Stream, Tone};
use crate::console::{note, warning};

/// Whether results are for people or for programs.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Json,
}

/// Clears the screen and announces a run of `--watch`. `gone` names the problems that were removed.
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

/// Returns a text such as "2 passed, 1 failed". It leaves out each count of zero.
fn tally(counts: &[(usize, &str)]) -> String {
    let present = counts.iter().filter(|(count, _)| *count > 0);
    let parts: Vec<String> = present.map(|(count, what)| format!("{count} {what}")).collect();
    parts.join(", ")
}

/// Prints a line without colour on stdout.
fn line(text: &str) {
    Stream::Results.line(Tone::Plain, "", text);
}
