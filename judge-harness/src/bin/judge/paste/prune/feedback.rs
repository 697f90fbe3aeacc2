//! Records what the compiler's diagnostics say about the toolbox's parts.

use super::Diagnostic;
use super::parts::{PartKind, Parts};
use super::reach::{Reach, set_flags};

/// What earlier rounds found out. Each field has one flag for each part.
pub struct CompilerFeedback {
    /// The compiler reported the part as unused.
    pub unused: Vec<bool>,
    /// The part must stay, even if it is unused.
    pub pinned: Vec<bool>,
}

impl CompilerFeedback {
    /// Starts with the parts pinned that the solution imports, because its imports are never cut.
    pub fn new(parts: &Parts<'_>) -> Self {
        let mut pinned = vec![false; parts.len()];
        for path in &parts.solution_imports {
            set_flags(&mut pinned, parts.resolve_path(path, None).concat());
        }
        Self { unused: vec![false; parts.len()], pinned }
    }

    /// Records the diagnostics for the draft that was made from `reach`. Returns whether anything is
    /// new. The `warnings` count only if there are no `errors`.
    pub fn learn(
        &mut self,
        parts: &Parts<'_>,
        reach: &Reach,
        errors: &[Diagnostic],
        warnings: &[Diagnostic],
    ) -> bool {
        if errors.is_empty() {
            return set_flags(&mut self.unused, removable_parts_in(warnings, parts, reach));
        }
        // An error in an import means that its target was cut, so the import should go too.
        let mut broken_imports = removable_parts_in(errors, parts, reach);
        broken_imports.retain(|&part| matches!(parts[part].kind, PartKind::Import(_)));
        set_flags(&mut self.unused, broken_imports) || self.pin_missing(parts, reach, errors)
    }

    /// Pins the parts that were cut although `errors` name them. Returns whether a pin is new.
    fn pin_missing(&mut self, parts: &Parts<'_>, reach: &Reach, errors: &[Diagnostic]) -> bool {
        let missing: Vec<usize> = (errors.iter())
            .flat_map(|error| quoted_names(&error.message))
            .flat_map(|name| parts.named(name))
            .filter(|&part| !reach.kept[part])
            .collect();

        // First bring back only the parts that were cut because of a warning.
        let cut_as_unused = missing.iter().copied().filter(|&part| self.unused[part]);
        let mut is_new = set_flags(&mut self.pinned, cut_as_unused);
        if !is_new {
            // So following names did not find the part, and perhaps not its module either.
            let with_ancestors = missing.iter().flat_map(|&part| parts.ancestors(part));
            is_new = set_flags(&mut self.pinned, with_ancestors);
        }
        if is_new {
            // The newly pinned parts may need parts that were unused before.
            self.unused.fill(false);
        }
        is_new
    }
}

/// The parts that `diagnostics` point at, if they are kept and not pinned. One span can cover several
/// parts, such as all imports of a `use`.
fn removable_parts_in(diagnostics: &[Diagnostic], parts: &Parts<'_>, reach: &Reach) -> Vec<usize> {
    let spans = diagnostics.iter().flat_map(|diagnostic| &diagnostic.spans);
    let pointed_at = spans.flat_map(|span| parts.anchored_in(span.clone()));
    pointed_at.filter(|&part| reach.kept[part] && !reach.pinned[part]).collect()
}

/// The identifiers between backticks in a compiler's message. A quoted `a::b` gives `a` and `b`.
fn quoted_names(message: &str) -> impl Iterator<Item = &str> {
    let quoted = message.split('`').skip(1).step_by(2);
    quoted.flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'))
}
