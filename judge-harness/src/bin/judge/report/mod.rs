//! Everything that the judge prints. Results go to stdout, and notes to stderr.

pub mod bench;
pub mod cases;
pub mod import;
pub mod init;
mod json;
pub mod list;
pub mod stress;

use crate::console::terminal::{self, Stream, Tone};
use crate::console::{note, warning};

/// Whether results are for people or for programs.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Json,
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
