//! Cuts from a paste's toolbox module the code that the solution does not use.
//!
//! Two steps take turns until the compiler reports nothing new:
//!
//! 1. `reach` follows names from the solution, and keeps each part that a name may refer to. This
//!    alone removes most of a large toolbox.
//! 2. The compiler checks a `draft` with only those parts, and `feedback` records what it says. It
//!    finds the unused code that names cannot reveal, such as one of two methods named `len`.
//!
//! If the compiler misses a part that was cut, the part comes back and is *pinned*: from then on it
//! counts as used, like the solution's own items.

mod draft;
mod feedback;
mod impls;
mod macros;
mod needs;
mod parts;
mod reach;
mod resolve;

use super::lints::{self, DEAD_CODE, UNUSED_LINTS};
use super::toolbox::WithToolbox;
use crate::base::error::Error;
use crate::rust::{Edit, Edited, SourceFile, items, trees};
use feedback::CompilerFeedback;
use parts::{PartKind, Parts, ROOT};
use reach::Reach;
use std::ops::Range;

/// The most times that the compiler runs for one paste.
const ROUND_LIMIT: usize = 24;

/// An error or a warning of the compiler.
pub struct Diagnostic {
    pub is_error: bool,
    /// The name of the lint, such as `dead_code`, or the code of the error, such as `E0425`.
    pub code: String,
    pub message: String,
    /// The bytes that the compiler points at.
    pub spans: Vec<Range<usize>>,
    /// The byte where the first span starts. If that span is in a macro, this is instead the byte of
    /// the outermost call of the macro.
    pub call: Option<usize>,
}

/// Pruning did not reach a text that compiles.
pub struct PruneError {
    /// The text that the compiler saw last.
    pub attempt: Edited,
    pub cause: String,
}

/// Returns the paste without the unused parts of its toolbox.
///
/// `compile` checks a text and returns the diagnostics. It must report dead code only where the text
/// has a `#[warn]` for it.
pub fn prune(
    WithToolbox { paste, start }: &WithToolbox,
    mut compile: impl FnMut(&Edited) -> Result<Vec<Diagnostic>, Error>,
) -> Result<Edited, PruneError> {
    let unreadable = |cause: &str| PruneError { attempt: paste.clone(), cause: cause.to_owned() };
    let tokens = paste.code().map_err(|error| unreadable(error.message()))?;
    let parts = Parts::of(&tokens, *start).ok_or_else(|| unreadable("it is not valid Rust"))?;
    // The source map of this copy leads to offsets in the paste, not in the user's files.
    let unmapped = Edited::from(SourceFile::new("", paste.text.as_str()));
    let mut feedback = CompilerFeedback::new(&parts);

    let mut round = 0;
    loop {
        round += 1;
        let mut reach = Reach::of(&parts, &feedback);
        let failed = |cause: &str| PruneError {
            attempt: paste.apply(draft::cuts(&parts, &reach, &paste.text)),
            cause: cause.to_owned(),
        };

        let draft = draft::for_compiler(&unmapped, &parts, &reach);
        let mut diagnostics = compile(&draft).map_err(|error| failed(error.message()))?;
        for diagnostic in &mut diagnostics {
            diagnostic.map_to_paste(&draft);
        }
        let mut sorted = SortedDiagnostics::of(diagnostics, *start..paste.text.len());
        let has_learnt =
            feedback.learn(&parts, &reach, &sorted.errors, &sorted.unused) && round < ROUND_LIMIT;
        if let Some(error) = sorted.errors.first() {
            if has_learnt {
                continue;
            }
            let at = error.spans.first().map_or(0, |span| span.start);
            return Err(failed(&paste.locate(at, &error.message)));
        }
        if has_learnt {
            let next = Reach::of(&parts, &feedback);
            if !differ_only_in_std_imports(&parts, &reach, &next) {
                continue;
            }
            reach = next;
            sorted.unused.retain(|warning| !warning.is_only_about_cut_parts(&parts, &reach));
        }

        let mut edits = allow_lints_of_macros(&parts, &sorted.from_macros);
        edits.push(allow_remaining_lints(&parts, &sorted.unused));
        edits.extend(draft::cuts(&parts, &reach, &paste.text));
        return Ok(paste.apply(edits));
    }
}

/// Cutting an unused import from `std` breaks nothing and makes nothing else unused. So it needs no
/// further run of the compiler.
fn differ_only_in_std_imports(parts: &Parts<'_>, before: &Reach, after: &Reach) -> bool {
    let mut changed = (0..parts.len()).filter(|&part| before.kept[part] != after.kept[part]);
    changed.all(|part| {
        matches!(&parts[part].kind, PartKind::Import(import)
            if trees::starts_with(&import.segments, "std"))
    })
}

impl Diagnostic {
    fn is_only_about_cut_parts(&self, parts: &Parts<'_>, reach: &Reach) -> bool {
        self.spans.iter().all(|span| {
            let pointed_at: Vec<_> = parts.anchored_in(span.clone()).collect();
            !pointed_at.is_empty() && pointed_at.iter().all(|&part| !reach.kept[part])
        })
    }

    /// Turns offsets in `draft` into offsets in the paste.
    fn map_to_paste(&mut self, draft: &Edited) {
        self.call = self.call.map(|at| draft.origin(at));
        for span in &mut self.spans {
            let last_byte = span.end.saturating_sub(1);
            *span = draft.origin(span.start)..draft.origin(last_byte) + 1;
        }
    }
}

/// The diagnostics that matter for pruning.
#[derive(Default)]
struct SortedDiagnostics {
    errors: Vec<Diagnostic>,
    /// Warnings about unused code in the toolbox.
    unused: Vec<Diagnostic>,
    /// Warnings in the toolbox's macros, where the solution calls them.
    from_macros: Vec<Diagnostic>,
}

impl SortedDiagnostics {
    fn of(diagnostics: Vec<Diagnostic>, toolbox: Range<usize>) -> Self {
        let mut sorted = Self::default();
        for diagnostic in diagnostics {
            let is_in_toolbox = diagnostic.spans.iter().any(|span| toolbox.contains(&span.start));
            let is_called_by_solution = diagnostic.call.is_some_and(|at| at < toolbox.start);
            if diagnostic.is_error {
                sorted.errors.push(diagnostic);
            } else if is_in_toolbox && is_called_by_solution {
                sorted.from_macros.push(diagnostic);
            } else if is_in_toolbox && UNUSED_LINTS.contains(&diagnostic.code.as_str()) {
                sorted.unused.push(diagnostic);
            }
        }
        sorted
    }
}

/// Most lints ignore the macros of other crates. In a paste the toolbox is in the same crate, so its
/// macros can cause new warnings. This allows them on each item of the solution that has such a call.
fn allow_lints_of_macros(parts: &Parts<'_>, warnings: &[Diagnostic]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for item in items::items(parts.solution) {
        let mut allowed = Vec::new();
        for warning in warnings {
            let is_in_item = warning.call.is_some_and(|at| item.span.contains(&at));
            let is_lint = warning.code.starts_with(char::is_lowercase);
            if is_in_item && is_lint {
                allowed.push(warning.code.as_str());
            }
        }
        allowed.sort_unstable();
        allowed.dedup();
        edits.extend(lints::allow_on(&item, &allowed));
    }
    edits
}

/// Shortens the toolbox module's `#[allow]` to the lints that still have warnings. It always allows
/// dead code, because unused fields, variants and trait members are never cut.
fn allow_remaining_lints(parts: &Parts<'_>, warnings: &[Diagnostic]) -> Edit {
    let mut allowed = vec![DEAD_CODE];
    allowed.extend(warnings.iter().map(|warning| warning.code.as_str()));
    allowed.sort_unstable();
    allowed.dedup();
    let attribute = trees::span(parts[ROOT].item.attributes[0]);
    Edit::Replace(attribute, format!("#[allow({})]", allowed.join(", ")))
}
