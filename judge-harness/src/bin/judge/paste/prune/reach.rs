//! Which parts of the toolbox the solution reaches, going by names and by the marks.

use super::marks::Marks;
use super::needs::{Needs, needs};
use super::parts::{Parts, Role};
use crate::rust::items::starts_with;
use crate::rust::lexer::Token;
use crate::rust::{cfg, items};

/// Each has a flag for each part.
pub struct Reach {
    pub kept: Vec<bool>,
    pub pinned: Vec<bool>,
    /// Code that is kept has its name. Nothing in a module is reached before the module is named.
    named: Vec<bool>,
    /// Code that is kept has the name of this member, or of a member of this trait.
    called: Vec<bool>,
    /// Code that is kept has it in scope; for a module, all that the module holds.
    in_scope: Vec<bool>,
}

impl Reach {
    pub fn of(parts: &Parts<'_>, marks: &Marks) -> Self {
        let [kept, called, in_scope] = [(); 3].map(|()| vec![false; parts.len()]);
        let (pinned, named) = (marks.pinned.clone(), marks.pinned.clone());
        let mut reach = Self { kept, pinned, named, called, in_scope };
        reach.named[0] = true;
        set(&mut reach.in_scope, parts.globbed.iter().copied());
        reach.read(parts, parts.solution, None, false);
        let needs = Vec::from_iter((0..parts.len()).map(|index| needs(parts, index)));
        let mut goes_on = true;
        while goes_on {
            goes_on = false;
            // In both directions, as a chain of calls may run either way through a file.
            for index in (0..parts.len()).chain((0..parts.len()).rev()) {
                if !marks.unused[index] || reach.pinned[index] {
                    goes_on |= reach.follow_import(parts, &needs[index], index);
                    goes_on |= reach.is_reached(parts, &needs, index) && reach.keep(parts, index);
                }
            }
        }
        reach
    }

    fn is_reached(&self, parts: &Parts<'_>, needs: &[Needs], index: usize) -> bool {
        let has_needs_met = |part: usize| {
            needs[part].iter().all(|choices| choices.iter().any(|&choice| self.kept[choice]))
        };
        let parent = parts[index].parent;
        let is_named = self.named[index] && self.named[parent];
        match (&parts[parent].role, &parts[index].role) {
            (Role::Block, Role::Opaque) => has_needs_met(parent),
            (Role::Block, _) => (self.called[index] || self.pinned[index]) && has_needs_met(parent),
            (_, Role::Block) => false,
            (_, Role::Module) => self.pinned[index] && is_named,
            (_, Role::Type | Role::Alias | Role::Value) => {
                is_named || (self.called[index] && self.is_visible(parts, index))
            }
            (_, Role::TraitImpl) => has_needs_met(index),
            (_, Role::Opaque) => is_named || (!needs[index].is_empty() && has_needs_met(index)),
            // A trait or a glob is used without its name, so only the compiler can rule it out.
            (_, Role::Import(_)) => {
                (self.named[parent] || self.in_scope[parent]) && has_needs_met(index)
            }
        }
    }

    fn is_visible(&self, parts: &Parts<'_>, index: usize) -> bool {
        self.in_scope[index] || self.in_scope[parts[index].parent]
    }

    /// Passes on to the steps of an import what is known of the import. False if nothing is new.
    fn follow_import(&mut self, parts: &Parts<'_>, steps: &Needs, index: usize) -> bool {
        let Role::Import(import) = &parts[index].role else { return false };
        let is_glob = import.name == "*";
        let is_named = (self.named[index] || is_glob) && self.named[parts[index].parent];
        let is_shown = |&last: &usize| is_glob || !matches!(parts[last].role, Role::Module);
        let shown = steps.last().filter(|_| self.is_visible(parts, index)).into_iter().flatten();
        let is_new = set(&mut self.in_scope, shown.copied().filter(is_shown));
        is_new | (is_named && set(&mut self.named, steps.iter().flatten().copied()))
    }

    /// Keeps a part with those that hold it. False if it was kept already.
    fn keep(&mut self, parts: &Parts<'_>, index: usize) -> bool {
        let new = Vec::from_iter(parts.lineage(index).take_while(|&part| !self.kept[part]));
        let mut conditions = parts.lineage(index).map(|at| cfg::is_on(&parts[at].item.attributes));
        let may_be_off = !new.is_empty() && conditions.any(|truth| truth.is_none());
        for &part in &new {
            (self.kept[part], self.named[part]) = (true, true);
            if !parts[part].words.is_empty() {
                self.in_scope[parts.module(part)] = true;
                self.read(parts, parts[part].words, Some(parts.module(part)), may_be_off);
            }
        }
        !new.is_empty()
    }

    /// The compiler here may not see what is still under a `cfg`, so what that names is pinned.
    fn read(
        &mut self,
        parts: &Parts<'_>,
        code: &[Token<'_>],
        module: Option<usize>,
        may_be_off: bool,
    ) {
        let meant = parts.meant_by(code, module);
        let is_conditional = |at: usize| {
            let mut rest = &code[at..];
            starts_with(rest, "# [") && cfg::is_on(&items::take_head(&mut rest).0) != Some(true)
        };
        if may_be_off || (0..code.len()).any(is_conditional) {
            let members = parts.members(code).filter(|&it| matches!(parts[it].role, Role::Value));
            set(&mut self.pinned, meant.iter().copied().chain(members));
        }
        set(&mut self.named, meant);
        set(&mut self.called, parts.members(code));
    }
}

/// Raises the flags at `indices`, and tells whether any was down.
pub fn set(flags: &mut [bool], indices: impl IntoIterator<Item = usize>) -> bool {
    indices.into_iter().filter(|&index| !std::mem::replace(&mut flags[index], true)).count() > 0
}
