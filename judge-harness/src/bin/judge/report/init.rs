//! Says what `judge init` did.

use super::line;
use crate::console::shell::{judge, quoted};
use crate::console::terminal::{Stream, Tone};
use crate::import::workspace::Piece;

pub fn made(folder: &str, pieces: &[Piece]) {
    let kept = Vec::from_iter(pieces.iter().filter(|it| !it.is_new).map(|it| &*it.path));
    if kept.len() == pieces.len() {
        return line(&format!("{folder} is a workspace already, so nothing was written"));
    }
    Stream::Results.line(Tone::Good, "made", &format!(" the workspace {folder}"));
    if !kept.is_empty() {
        line(&format!("  kept as they were: {}", kept.join(", ")));
    }
    line("\nNext, make a problem:");
    if folder != "." {
        line(&format!("  cd {}", quoted(folder)));
    }
    line(&format!("  {} new \"1. Two Sum\"", judge()));
}

/// `old` is where the old copy is now, if there was anything to replace.
pub fn updated(old: Option<&str>) {
    let Some(old) = old else { return line("judge-harness/ is up to date") };
    let rest = format!(" judge-harness/; the old copy is in {old}/, and nothing uses it");
    Stream::Results.line(Tone::Good, "updated", &rest);
}
