//! Prints what `judge init` did.

use super::line;
use crate::console::shell::{judge, quoted};
use crate::console::terminal::{Stream, Tone};
use crate::import::workspace::WorkspacePart;

pub fn made(folder: &str, parts: &[WorkspacePart]) {
    let kept: Vec<&str> =
        parts.iter().filter(|part| !part.is_new).map(|part| part.path.as_str()).collect();
    if kept.len() == parts.len() {
        line(&format!("{folder} is a workspace already, so nothing was written"));
        return;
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

/// `backup` is the folder that has the old copy now. It is `None` if nothing was replaced.
pub fn updated(backup: Option<&str>) {
    match backup {
        Some(backup) => {
            let rest =
                format!(" judge-harness/; the old copy is in {backup}/, and nothing uses it");
            Stream::Results.line(Tone::Good, "updated", &rest);
        }
        None => line("judge-harness/ is up to date"),
    }
}
