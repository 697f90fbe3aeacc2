//! Which parts of the toolbox the solution reaches.

use super::Finding;
use super::parts::{self, Parts, Role};
use crate::source::cfg;
use crate::source::items::{self, starts_with};
use crate::source::lexer::Token;

/// What is known of each part besides its names.
pub struct Marks {
    /// The compiler has no use for it.
    unused: Vec<bool>,
    /// It must be there though it may be unused.
    pinned: Vec<bool>,
}

impl Marks {
    /// Pins what the solution imports, since its imports are not pruned.
    pub fn new(parts: &Parts<'_>) -> Self {
        let mut pinned = vec![false; parts.len()];
        set(&mut pinned, parts.imported.iter().flat_map(|path| parts.route(path, None)).flatten());
        Self { unused: vec![false; parts.len()], pinned }
    }

    /// Takes in what the compiler found in the parts that `reach` kept. False if nothing is new.
    pub fn learn(&mut self, parts: &Parts<'_>, reach: &Reach, findings: &[Finding]) -> bool {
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

pub struct Reach {
    pub kept: Vec<bool>,
    pub pinned: Vec<bool>,
    /// Named by the solution, or by a part that is kept.
    wanted: Vec<bool>,
}

impl Reach {
    pub fn of(parts: &Parts<'_>, marks: &Marks) -> Self {
        let (pinned, kept) = (marks.pinned.clone(), vec![false; parts.len()]);
        let mut reach = Self { wanted: pinned.clone(), pinned, kept };
        reach.wanted[0] = true;
        reach.want(parts, parts.solution, None, false);
        let needs = Vec::from_iter((0..parts.len()).map(|index| needs(parts, index)));
        let mut goes_on = true;
        while goes_on {
            goes_on = false;
            // In both directions, as a chain of calls may run either way through a file.
            for index in (0..parts.len()).chain((0..parts.len()).rev()) {
                goes_on |= reach.visit(parts, marks, &needs, index);
            }
        }
        reach
    }

    /// Whether anything changed.
    fn visit(&mut self, parts: &Parts<'_>, marks: &Marks, needs: &[Needs], index: usize) -> bool {
        if marks.unused[index] && !self.pinned[index] {
            return false;
        }
        let (part, own_needs) = (&parts[index], &needs[index]);
        let is_met = |needs: &Needs, kept: &[bool]| {
            needs.iter().all(|choices| choices.iter().any(|&choice| kept[choice]))
        };
        let is_open = match parts[part.parent].role {
            Role::Block => is_met(&needs[part.parent], &self.kept),
            _ => self.wanted[part.parent],
        };
        let (is_wanted, mut changed) = (self.wanted[index], false);
        let is_reached = match part.role {
            Role::Block => false,
            Role::Module => self.pinned[index] && is_open,
            Role::Type | Role::Alias | Role::Value => is_wanted && is_open,
            Role::TraitImpl => is_met(own_needs, &self.kept),
            Role::Opaque if self.pinned[index] => true,
            Role::Opaque if matches!(parts[part.parent].role, Role::Block) => is_open,
            Role::Opaque if own_needs.is_empty() => is_wanted && is_open,
            Role::Opaque => {
                let may_live = own_needs[0].iter().any(|&kind| !marks.unused[kind]);
                is_met(own_needs, &self.kept) || (is_wanted && is_open && may_live)
            }
            // A trait or a glob is used without its name, so only the compiler can rule it out.
            Role::Import(_) => {
                let leads_on =
                    |&step: &usize| is_wanted || matches!(parts[step].role, Role::Module);
                let steps = own_needs.iter().flatten().copied().filter(leads_on);
                changed = is_open && set(&mut self.wanted, steps);
                is_open && is_met(own_needs, &self.kept)
            }
        };
        let mut next = index;
        while is_reached && !self.kept[next] {
            (self.kept[next], self.wanted[next], changed) = (true, true, true);
            let part = &parts[next];
            let mut holders = parts.lineage(next);
            let may_be_off = holders.any(|at| cfg::is_on(&parts[at].item.attributes).is_none());
            self.want(parts, part.words, Some(parts.module(next)), may_be_off);
            next = part.parent;
        }
        changed
    }

    /// The compiler here does not see what only the site may turn on, so what that names is pinned.
    fn want(
        &mut self,
        parts: &Parts<'_>,
        words: &[Token<'_>],
        module: Option<usize>,
        may_be_off: bool,
    ) {
        let meant = parts.meant_by(words, module);
        let is_undecided = |at: usize| {
            let mut rest = &words[at..];
            starts_with(rest, "# [") && cfg::is_on(&items::take_head(&mut rest).0).is_none()
        };
        if may_be_off || (0..words.len()).any(is_undecided) {
            set(&mut self.pinned, meant.iter().copied());
        }
        set(&mut self.wanted, meant);
    }
}

/// For each thing that a part cannot do without, the parts that it may be.
type Needs = Vec<Vec<usize>>;

/// An import needs each step of its path, and an `impl` its trait and its types. An opaque part may
/// hold an `impl` for any type that it names.
fn needs(parts: &Parts<'_>, index: usize) -> Needs {
    let (part, module) = (&parts[index], Some(parts.module(index)));
    let mut needs = match &part.role {
        Role::Import(import) => parts.route(&import.segments, module),
        Role::Opaque => {
            let named = parts.expansion(index).into_iter().flat_map(|t| types_in(parts, t, module));
            vec![named.flatten().collect()]
        }
        Role::Block | Role::TraitImpl => {
            let subjects = parts::subjects(&part.item).unwrap_or_default();
            let mut types = types_in(parts, &subjects, module);
            if types.iter().all(Vec::is_empty) {
                // Only a macro can have defined them.
                types = vec![parts.meant_by(&subjects, module)];
                types[0].retain(|&maker| matches!(parts[maker].role, Role::Opaque));
            }
            types
        }
        _ => Vec::new(),
    };
    needs.iter_mut().for_each(|choices| choices.retain(|&choice| choice != index));
    needs.retain(|choices| !choices.is_empty());
    needs
}

/// For each word, the toolbox's types and traits that it may mean, through aliases and imports.
fn types_in(parts: &Parts<'_>, tokens: &[Token<'_>], module: Option<usize>) -> Needs {
    let is_module = |name| parts.named(name).any(|part| matches!(parts[part].role, Role::Module));
    let types = |at: usize| {
        let qualifier = parts::qualifier(&tokens[..at]);
        if qualifier.is_some_and(|name| !["self", "super"].contains(&name) && !is_module(name)) {
            return Vec::new();
        }
        let mut found =
            parts::closure(parts.resolve(qualifier, tokens[at].text, module), |index| {
                let module = Some(parts.module(index));
                match &parts[index].role {
                    Role::Import(it) => parts.route(&it.segments, module).pop().unwrap_or_default(),
                    Role::Alias => parts.meant_by(parts[index].words, module),
                    _ => Vec::new(),
                }
            });
        found.retain(|&part| matches!(parts[part].role, Role::Type));
        found
    };
    (0..tokens.len()).map(types).collect()
}

/// Raises the flags at `indices`, and tells whether any was down.
fn set(flags: &mut [bool], indices: impl IntoIterator<Item = usize>) -> bool {
    indices.into_iter().filter(|&index| !std::mem::replace(&mut flags[index], true)).count() > 0
}
