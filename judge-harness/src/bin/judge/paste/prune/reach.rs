//! Decides which parts of the toolbox to keep, by following names from the solution.

use super::feedback::CompilerFeedback;
use super::needs::{Needs, needs_of};
use super::parts::{PartKind, Parts, ROOT};
use crate::rust::lexer::Token;
use crate::rust::{cfg, items, trees};

/// Each field has one flag for each part. A flag that is set is never cleared.
pub struct Reach {
    /// The part stays in the paste.
    pub kept: Vec<bool>,
    /// The part stays even if the compiler reports it as unused.
    pub pinned: Vec<bool>,
    /// Kept code uses the part's name. An item of a module is reached by its name only if the
    /// module is named too.
    named: Vec<bool>,
    /// Kept code uses the name of this `impl` member, or of a member of this trait.
    member_named: Vec<bool>,
    /// The part is in scope for some kept code. For a module, this means all of its items.
    in_scope: Vec<bool>,
}

impl Reach {
    pub fn of(parts: &Parts<'_>, feedback: &CompilerFeedback) -> Self {
        let mut reach = Self {
            kept: vec![false; parts.len()],
            pinned: feedback.pinned.clone(),
            named: feedback.pinned.clone(),
            member_named: vec![false; parts.len()],
            in_scope: vec![false; parts.len()],
        };
        reach.named[ROOT] = true;
        set_flags(&mut reach.in_scope, parts.glob_targets.iter().copied());
        reach.follow_names(parts, parts.solution, None, false);

        let needs: Vec<_> = (0..parts.len()).map(|index| needs_of(parts, index)).collect();
        let mut has_changed = true;
        while has_changed {
            has_changed = false;
            // A chain of calls may run up or down a file. Going both ways takes fewer passes.
            for index in (0..parts.len()).chain((0..parts.len()).rev()) {
                if feedback.unused[index] && !reach.pinned[index] {
                    continue;
                }
                has_changed |= reach.follow_import(parts, &needs[index], index);
                if !reach.kept[index] && reach.should_keep(parts, &needs, index) {
                    reach.keep(parts, index);
                    has_changed = true;
                }
            }
        }
        reach
    }

    fn should_keep(&self, parts: &Parts<'_>, needs: &[Needs], index: usize) -> bool {
        let has_needs_met = |part: usize| {
            needs[part].iter().all(|candidates| candidates.iter().any(|&other| self.kept[other]))
        };
        let part = &parts[index];
        if let PartKind::InherentImpl = parts[part.parent].kind {
            let may_be_used = matches!(part.kind, PartKind::Opaque)
                || self.member_named[index]
                || self.pinned[index];
            return may_be_used && has_needs_met(part.parent);
        }

        let is_named = self.named[index] && self.named[part.parent];
        match part.kind {
            // These two are also kept as soon as one of their children is.
            PartKind::InherentImpl => false,
            PartKind::Module => self.pinned[index] && is_named,
            PartKind::Type | PartKind::Alias | PartKind::Value => {
                is_named || (self.member_named[index] && self.is_visible(parts, index))
            }
            PartKind::TraitImpl => has_needs_met(index),
            PartKind::Opaque => is_named || (!needs[index].is_empty() && has_needs_met(index)),
            // Code can use an imported trait or glob without naming it. So only the compiler can
            // tell that an import is unused.
            PartKind::Import(_) => {
                (self.named[part.parent] || self.in_scope[part.parent]) && has_needs_met(index)
            }
        }
    }

    fn is_visible(&self, parts: &Parts<'_>, index: usize) -> bool {
        self.in_scope[index] || self.in_scope[parts[index].parent]
    }

    /// If the part is an import, passes its flags on to the parts in its `path`. Returns whether a
    /// flag has changed.
    fn follow_import(&mut self, parts: &Parts<'_>, path: &Needs, index: usize) -> bool {
        let PartKind::Import(import) = &parts[index].kind else { return false };
        let is_glob = import.name == "*";
        let mut has_changed = false;
        if let Some(targets) = path.last()
            && self.is_visible(parts, index)
        {
            // `use a::module;` does not bring the module's items into scope. Only a glob does.
            let targets = targets.iter().copied().filter(|&part| is_glob || !parts.is_module(part));
            has_changed |= set_flags(&mut self.in_scope, targets);
        }
        if (self.named[index] || is_glob) && self.named[parts[index].parent] {
            has_changed |= set_flags(&mut self.named, path.iter().flatten().copied());
        }
        has_changed
    }

    /// Keeps a part and its ancestors, and follows the names in their code.
    fn keep(&mut self, parts: &Parts<'_>, index: usize) {
        let depends_on_site =
            parts.ancestors(index).any(|part| cfg::is_on(&parts[part].item.attributes).is_none());
        for part in parts.ancestors(index) {
            if self.kept[part] {
                break;
            }
            self.kept[part] = true;
            self.named[part] = true;
            if !parts[part].own_tokens.is_empty() {
                let module = parts.module_of(part);
                self.in_scope[module] = true;
                self.follow_names(parts, parts[part].own_tokens, Some(module), depends_on_site);
            }
        }
    }

    /// Flags the parts that `code` names. `module` is `None` for the solution.
    ///
    /// The local compiler may skip code under a `cfg` such as `cfg(windows)`, and then report what
    /// that code uses as unused. The site may need those parts, so they are pinned.
    fn follow_names(
        &mut self,
        parts: &Parts<'_>,
        code: &[Token<'_>],
        module: Option<usize>,
        depends_on_site: bool,
    ) {
        let items = parts.items_named_in(code, module);
        if depends_on_site || has_conditional_code(code) {
            let members = parts.members_named_in(code);
            let values = members.filter(|&part| matches!(parts[part].kind, PartKind::Value));
            set_flags(&mut self.pinned, items.iter().copied().chain(values));
        }
        set_flags(&mut self.named, items);
        set_flags(&mut self.member_named, parts.members_named_in(code));
    }
}

/// Whether `code` has an attribute that may turn some of it off.
fn has_conditional_code(code: &[Token<'_>]) -> bool {
    (0..code.len()).any(|at| {
        let mut rest = &code[at..];
        trees::starts_with(rest, "# [")
            && cfg::is_on(&items::take_attributes(&mut rest)) != Some(true)
    })
}

/// Sets the flags at `indices`. Returns whether any of them was not set before.
pub fn set_flags(flags: &mut [bool], indices: impl IntoIterator<Item = usize>) -> bool {
    let mut has_changed = false;
    for index in indices {
        has_changed |= !flags[index];
        flags[index] = true;
    }
    has_changed
}
