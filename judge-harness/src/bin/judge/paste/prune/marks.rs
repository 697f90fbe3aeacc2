//! What the compiler's findings say of the toolbox's parts.

use super::Diagnostic;
use super::parts::{Parts, Role};
use super::reach::{Reach, set};

/// What is known of each part besides its names.
pub struct Marks {
    /// The compiler has no use for it.
    pub unused: Vec<bool>,
    /// It must be there though it may be unused.
    pub pinned: Vec<bool>,
}

impl Marks {
    /// Pins what the solution imports, since its imports are not pruned.
    pub fn new(parts: &Parts<'_>) -> Self {
        let mut pinned = vec![false; parts.len()];
        set(&mut pinned, parts.imported.iter().flat_map(|path| parts.route(path, None)).flatten());
        Self { unused: vec![false; parts.len()], pinned }
    }

    /// Takes in what the compiler found in the parts that `reach` kept. False if nothing is new.
    pub fn learn(&mut self, parts: &Parts<'_>, reach: &Reach, findings: &[Diagnostic]) -> bool {
        let has_errors = findings.iter().any(|finding| finding.is_error);
        let findings = || findings.iter().filter(|finding| finding.is_error == has_errors);
        // An import in error is one of something that was cut. A lint may span a whole `use`.
        let is_unused = |&part: &usize| match parts[part].role {
            _ if !reach.kept[part] || reach.pinned[part] => false,
            Role::Import(_) => true,
            _ => !has_errors,
        };
        let spans = findings().flat_map(|finding| &finding.spans);
        if set(&mut self.unused, spans.flat_map(|span| parts.at(span.clone())).filter(is_unused)) {
            return true;
        }

        let quoted = findings().flat_map(|finding| finding.message.split('`').skip(1).step_by(2));
        let names = quoted.flat_map(|path| path.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let missed = Vec::from_iter(names.flat_map(|name| parts.named(name)));
        let missed = || missed.iter().copied().filter(|&part| has_errors && !reach.kept[part]);
        // Where no verdict of the compiler's took it, the names gave no sign of it or its module.
        let unnamed = missed().flat_map(|part| parts.lineage(part));
        let is_new = set(&mut self.pinned, missed().filter(|&part| self.unused[part]))
            || set(&mut self.pinned, unnamed);
        // What was unused may be needed by what is now pinned.
        self.unused.iter_mut().for_each(|unused| *unused &= !is_new);
        is_new
    }
}
