//! Guesses which parts of the toolbox a name refers to.
//!
//! There is no type information here, so a guess may list too many parts. The compiler later rules
//! out the extra ones. Each function takes the `module` in which the name is written, where `None`
//! means the solution.

use super::parts::{PartKind, Parts, ROOT};
use crate::rust::lexer::{Token, TokenKind};
use crate::rust::trees;
use crate::site::crates;

impl Parts<'_> {
    /// The module items that the words among `tokens` may refer to.
    pub fn items_named_in(&self, tokens: &[Token<'_>], module: Option<usize>) -> Vec<usize> {
        let mut found = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            for name in names_in(token) {
                let qualifier = qualifier(&tokens[..at]);
                for part in self.resolve(qualifier, name, module) {
                    let is_possible = if self.is_module(part) {
                        // A lone `grid` is more likely a variable than the module `grid`.
                        trees::starts_with_any(&tokens[at + 1..], &[": :", "as"])
                    } else if module.is_none() && qualifier.is_none() {
                        // What the solution imports by name is pinned already. Any other lone name
                        // can reach the toolbox only through a glob.
                        self.glob_targets.contains(&self[part].parent)
                    } else {
                        true
                    };
                    if is_possible {
                        found.push(part);
                    }
                }
            }
        }
        found
    }

    /// The items that `qualifier::name` may refer to. If the module that the qualifier names has no
    /// such item, the result has the items with that name in all modules.
    pub fn resolve(
        &self,
        qualifier: Option<&str>,
        name: &str,
        module: Option<usize>,
    ) -> Vec<usize> {
        let is_named_module = |candidate: usize| match qualifier {
            None | Some("self") => Some(candidate) == module,
            Some("super") => Some(candidate) == module.map(|module| self[module].parent),
            Some(_) => self[candidate].item.name() == qualifier,
        };
        let candidates = self.module_items_named(name).iter().copied();
        let in_named_module: Vec<_> = (candidates.clone())
            .filter(|&part| part != ROOT && is_named_module(self[part].parent))
            .collect();
        if !in_named_module.is_empty() {
            return in_named_module;
        }
        // An import without `as` only repeats a name that another part defines.
        let introduces_name = |&part: &usize| match &self[part].kind {
            PartKind::Import(import) => import.renames(),
            _ => true,
        };
        candidates.filter(introduces_name).collect()
    }

    /// For each segment of an imported path except `*`, the parts that it may refer to. Empty for an
    /// import from another crate.
    pub fn resolve_path(&self, segments: &[Token<'_>], module: Option<usize>) -> Vec<Vec<usize>> {
        let mut steps = Vec::new();
        // A module of the toolbox may have the name of a crate, such as `num`.
        let is_crate = |root: &Token<'_>| {
            crates::is_on_some_site(root.text)
                && !self.resolve(None, root.text, module).iter().any(|&part| self.is_module(part))
        };
        if segments.first().is_some_and(is_crate) {
            return steps;
        }
        let mut qualifier = None;
        for segment in segments {
            if segment.text != "*" {
                steps.push(self.resolve(qualifier, segment.text, module));
            }
            qualifier = Some(segment.text);
        }
        steps
    }

    /// The parts that an imported path may end at. For `a::b::*`, those are the parts named `b`.
    pub fn import_targets(&self, segments: &[Token<'_>], module: Option<usize>) -> Vec<usize> {
        self.resolve_path(segments, module).pop().unwrap_or_default()
    }

    /// Computes [`Parts::glob_targets`].
    pub(super) fn find_glob_targets(&self) -> Vec<usize> {
        let globs = self.solution_imports.iter().filter(|path| is_glob(path));
        let direct_targets = globs.flat_map(|path| self.import_targets(path, None)).collect();
        // A target may itself be an import, or it may be a module that has globs of its own.
        reachable_from(direct_targets, |target| {
            let mut further = Vec::new();
            for (index, part) in self.iter().enumerate() {
                if let PartKind::Import(import) = &part.kind
                    && (index == target || (part.parent == target && is_glob(&import.segments)))
                {
                    further.extend(self.import_targets(&import.segments, Some(part.parent)));
                }
            }
            further
        })
    }
}

fn is_glob(segments: &[Token<'_>]) -> bool {
    segments.last().is_some_and(|last| last.text == "*")
}

/// The names that a token may use. A word is one name. A string may be a format string, in which
/// `"{MAX:>WIDTH$}"` uses `MAX` and `WIDTH`.
fn names_in<'a>(token: &Token<'a>) -> impl Iterator<Item = &'a str> {
    let word = (token.kind == TokenKind::Word).then_some(token.text);
    let string = if token.kind == TokenKind::Quoted { token.text } else { "" };
    let after_braces = string.split('{').skip(1);
    let placeholders = after_braces.filter_map(|text| text.find('}').map(|end| &text[..end]));
    let captured = placeholders.flat_map(|text| text.split([':', '$', '.', '<', '>', '^']));
    captured.chain(word)
}

/// `a`, if the tokens `before` a name end in `a::`.
pub fn qualifier<'a>(before: &[Token<'a>]) -> Option<&'a str> {
    let [.., segment, colon, second_colon] = before else { return None };
    trees::is_path_separator(colon, second_colon).then_some(segment.text)
}

/// A breadth-first search. Returns the parts in `start`, and then each new part that `neighbors`
/// leads to.
pub fn reachable_from(start: Vec<usize>, neighbors: impl Fn(usize) -> Vec<usize>) -> Vec<usize> {
    let mut found = start;
    let mut visited = 0;
    while let Some(&part) = found.get(visited) {
        for neighbor in neighbors(part) {
            if !found.contains(&neighbor) {
                found.push(neighbor);
            }
        }
        visited += 1;
    }
    found
}
