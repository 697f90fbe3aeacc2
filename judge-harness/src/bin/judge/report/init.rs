//! Prints what `judge init` did.

use super::line;
use crate::console::shell::{judge, quoted};
use crate::console::terminal::{Stream, Tone};
use crate::import::toolbox::{ModuleState, SkippedModule, ToolboxChanges, ToolboxSurvey};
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
    line(&format!("  {} fetch two-sum      # from LeetCode", judge()));
    line(&format!("  {} new \"1. Two Sum\"   # or from text that you copy", judge()));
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

/// Says what `init --toolbox` would bring.
pub fn toolbox_news(survey: &ToolboxSurvey) {
    let new = survey.names(ModuleState::Missing);
    let outdated = survey.names(ModuleState::Outdated);
    if !new.is_empty() {
        line(&format!("new toolbox modules: {}", new.join(", ")));
    }
    if !outdated.is_empty() {
        line(&format!("toolbox modules with a newer version: {}", outdated.join(", ")));
    }
    if !new.is_empty() || !outdated.is_empty() {
        line(&format!("  `{} init --toolbox` brings them in, and keeps your edits", judge()));
    }
}

pub fn toolbox_completed(ToolboxChanges { added, updated, kept, skipped }: &ToolboxChanges) {
    for (verb, names) in [("added", added), ("updated", updated)] {
        if !names.is_empty() {
            Stream::Results.line(Tone::Good, verb, &format!(" {}", names.join(", ")));
        }
    }
    if added.is_empty() && updated.is_empty() && skipped.is_empty() {
        line("the toolbox is up to date");
    }
    if !kept.is_empty() {
        line(&format!("kept your own {}", kept.join(", ")));
    }
    for SkippedModule { name, needs } in skipped {
        line(&format!(
            "skipped {name}: the toolbox does not compile with it and your own {}; \
             rename yours, and run this again",
            needs.join(", ")
        ));
    }
}
