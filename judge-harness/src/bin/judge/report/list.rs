//! Prints the lines of `judge list`.

use super::{Format, json};
use crate::problem::ProblemKind;
use judge_harness::text::counted;

/// Prints one problem. `kind` is `None` if the problem's source cannot be parsed.
pub fn problem(format: Format, name: &str, kind: Option<ProblemKind>, cases: usize) {
    let kind = match kind {
        Some(ProblemKind::Function) => "function",
        Some(ProblemKind::Class) => "class",
        Some(ProblemKind::Stdin) => "stdin",
        None => "unknown",
    };
    match format {
        Format::Json => json::line(name, &[("kind", &kind.to_owned()), ("cases", &cases)]),
        Format::Text => super::line(&format!("{kind:<8} {:>9}  {name}", counted(cases, "case"))),
    }
}
