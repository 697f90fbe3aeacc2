//! The toolbox in a paste, as the parts that can be cut, and which of them a word may mean.

use super::macros::Expansion;
use crate::rust::imports::Import;
use crate::rust::items::{Item, starts_with};
use crate::rust::lexer::{Token, TokenKind};
use crate::rust::paths::{Names, Usage, is_separator};
use crate::rust::{imports, items};
use std::collections::HashMap;
use std::ops::{Deref, Range};

pub enum Role<'a> {
    Module,
    /// A struct, an enum, a union or a trait.
    Type,
    Alias,
    /// A function, a constant, a static or a macro; in a module, or in a `Block`.
    Value,
    /// An inherent `impl`.
    Block,
    TraitImpl,
    Import(Import<'a>),
    /// An item that shows no name, such as a call of a macro.
    Opaque,
}

pub struct Part<'a> {
    pub role: Role<'a>,
    pub item: Item<'a>,
    /// The module or block that holds it. The root holds itself.
    pub parent: usize,
    /// The tokens that name what it needs.
    pub words: &'a [Token<'a>],
}

/// The root is first, and a parent comes before what it holds.
#[derive(Default)]
pub struct Parts<'a> {
    pub tokens: &'a [Token<'a>],
    pub solution: &'a [Token<'a>],
    parts: Vec<Part<'a>>,
    /// The paths of the solution's imports, and the modules that its globs lead to.
    pub imported: Vec<Vec<Token<'a>>>,
    pub globbed: Vec<usize>,
    /// Where the compiler points at each part that it can find unused, in order.
    anchors: Vec<(usize, usize)>,
    /// By name: what a module holds, and what is reached through a type or a value.
    items: HashMap<&'a str, Vec<usize>>,
    members: HashMap<&'a str, Vec<usize>>,
    /// The opaque parts, by all that they may define. It is too wide a guess to go by at first.
    generated: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Deref for Parts<'a> {
    type Target = [Part<'a>];

    fn deref(&self) -> &Self::Target {
        &self.parts
    }
}

impl<'a> Parts<'a> {
    /// Of a paste in which the toolbox begins at the byte `start`.
    pub fn of(tokens: &'a [Token<'a>], start: usize) -> Option<Self> {
        let (solution, mut toolbox) =
            tokens.split_at(tokens.binary_search_by_key(&start, |t| t.start).ok()?);
        let mut parts = Self { tokens, solution, ..Self::default() };
        parts.add(items::take(&mut toolbox), 0);
        for index in 0..parts.len() {
            if let Role::Opaque = parts[index].role {
                let expansion = Expansion::of(&parts, index);
                for (table, members) in [(&mut parts.items, false), (&mut parts.generated, true)] {
                    for name in expansion.names(members) {
                        table.entry(name).or_default().push(index);
                    }
                }
            }
        }
        let imports = Names::of(solution).paths.into_iter();
        let imports = imports.filter(|path| matches!(path.usage, Usage::Import { .. }));
        parts.imported = imports.map(|path| path.segments).collect();
        parts.globbed = parts.globbed();
        Some(parts)
    }

    fn globbed(&self) -> Vec<usize> {
        let is_glob = |path: &[Token<'_>]| path.last().is_some_and(|last| last.text == "*");
        let globs = self.imported.iter().filter(|path| is_glob(path));
        let targets = globs.flat_map(|path| self.route(path, None).pop().unwrap_or_default());
        closure(targets.collect(), |found| {
            let further = self.iter().enumerate().filter_map(|(index, part)| match &part.role {
                Role::Import(it)
                    if index == found || (part.parent == found && is_glob(&it.segments)) =>
                {
                    self.route(&it.segments, Some(part.parent)).pop()
                }
                _ => None,
            });
            further.flatten().collect()
        })
    }

    fn add(&mut self, item: Item<'a>, parent: usize) {
        let imports = imports::of(&item);
        if !imports.is_empty() {
            for import in imports {
                // For a trait with another name, the compiler points at the path alone.
                let path_end = import.segments.last().map_or(0, |last| last.start);
                if import.renames() && self.anchors.last().is_some_and(|last| last.0 < path_end) {
                    self.anchors.push((path_end, self.parts.len()));
                }
                let name = Some((import.name, import.anchor));
                self.push(Role::Import(import), &item, parent, name);
            }
            return;
        }
        let definition = item.definition().filter(|(_, name)| name.text != "_");
        let role = match (definition, subjects(&item)) {
            (Some(("mod", _)), _) => Role::Module,
            (Some(("struct" | "enum" | "union" | "trait", _)), _) => Role::Type,
            (Some(("type", _)), _) => Role::Alias,
            (Some(_), _) => Role::Value,
            (_, Some(head)) if head.iter().any(|token| token.text == "for") => Role::TraitImpl,
            (_, Some(_)) => Role::Block,
            _ if item.is_inner() || item.tokens.is_empty() => return,
            _ => Role::Opaque,
        };
        let index = self.len();
        self.push(role, &item, parent, definition.map(|(_, name)| (name.text, name.start)));
        if let Role::Module | Role::Block = self[index].role {
            item.members().into_iter().for_each(|member| self.add(member, index));
        } else if let Some(("trait", _)) = definition {
            for (_, name) in item.members().iter().filter_map(Item::definition) {
                self.members.entry(plain(name.text)).or_default().push(index);
            }
        }
    }

    fn push(
        &mut self,
        role: Role<'a>,
        item: &Item<'a>,
        parent: usize,
        name: Option<(&'a str, usize)>,
    ) {
        let index = self.len();
        let words = match role {
            Role::Module | Role::Import(_) => &[],
            Role::Block => item.head_and_body().0,
            _ => item.tokens,
        };
        self.parts.push(Part { role, item: item.clone(), parent, words });
        if let Some((name, anchor)) = name {
            let is_member = matches!(self[parent].role, Role::Block);
            let table = if is_member { &mut self.members } else { &mut self.items };
            table.entry(plain(name)).or_default().push(index);
            self.anchors.push((anchor, index));
        }
    }

    /// The parts whose names are in `span`.
    pub fn at(&self, span: Range<usize>) -> impl Iterator<Item = usize> {
        let first = self.anchors.partition_point(|&(anchor, _)| anchor < span.start);
        self.anchors[first..].iter().take_while(move |&&(at, _)| at < span.end).map(|found| found.1)
    }

    pub fn named(&self, name: &str) -> impl Iterator<Item = usize> {
        [&self.items, &self.members, &self.generated]
            .into_iter()
            .filter_map(move |t| t.get(name))
            .flatten()
            .copied()
    }

    /// A part, and those that hold it from the inside out.
    pub fn lineage(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&at| (at > 0).then(|| self[at].parent))
    }

    /// The innermost module that is a part, or holds it.
    pub fn module(&self, index: usize) -> usize {
        self.lineage(index).find(|&at| matches!(self[at].role, Role::Module)).unwrap_or(0)
    }

    /// The methods and constants that the words among `tokens` may mean, or else their traits.
    pub fn members(&self, tokens: &[Token<'_>]) -> impl Iterator<Item = usize> {
        tokens.iter().filter_map(|token| self.members.get(plain(token.text))).flatten().copied()
    }

    /// The items that the words among `tokens` may mean in a module, or with none in the solution.
    pub fn meant_by(&self, tokens: &[Token<'_>], module: Option<usize>) -> Vec<usize> {
        let mut meant = Vec::new();
        for (at, word) in words(tokens) {
            // `grid` is more often a variable.
            let may_be_module =
                [": :", "as"].iter().any(|next| starts_with(&tokens[at + 1..], next));
            let qualifier = qualifier(&tokens[..at]);
            // What the solution imports by name is pinned, and the rest is not in its scope.
            let may_be_in_scope = |part: &Part<'_>| {
                module.is_some() || qualifier.is_some() || self.globbed.contains(&part.parent)
            };
            let items = self.resolve(qualifier, word, module).into_iter();
            meant.extend(items.filter(|&index| match self[index].role {
                Role::Module => may_be_module,
                _ => may_be_in_scope(&self[index]),
            }));
        }
        meant
    }

    /// The items that `qualifier::name` may mean: those in the module that it names, or else any.
    pub fn resolve(
        &self,
        qualifier: Option<&str>,
        name: &str,
        module: Option<usize>,
    ) -> Vec<usize> {
        let all = || self.items.get(plain(name)).into_iter().flatten().copied();
        let is_home = |holder: usize| match qualifier {
            None | Some("self") => Some(holder) == module,
            Some("super") => Some(holder) == module.map(|module| self[module].parent),
            Some(qualifier) => {
                self[holder].item.definition().is_some_and(|d| d.1.text == qualifier)
            }
        };
        let near = Vec::from_iter(all().filter(|&i| i > 0 && is_home(self[i].parent)));
        let is_origin = |&i: &usize| !matches!(&self[i].role, Role::Import(it) if !it.renames());
        if near.is_empty() { all().filter(is_origin).collect() } else { near }
    }

    /// What each segment of an import may mean. Nothing, for one from another crate.
    pub fn route(&self, segments: &[Token<'_>], module: Option<usize>) -> Vec<Vec<usize>> {
        if segments.first().is_some_and(|root| crate::site::LEETCODE.has_crate(root.text)) {
            return Vec::new();
        }
        let named = segments.iter().enumerate().filter(|(_, segment)| segment.text != "*");
        let step = |(at, segment): (usize, &Token<'_>)| {
            self.resolve(segments[..at].last().map(|before| before.text), segment.text, module)
        };
        named.map(step).collect()
    }
}

/// The trait and the type of an `impl`, without its own generic parameters.
pub fn subjects<'a>(item: &Item<'a>) -> Option<Vec<Token<'a>>> {
    let head = item.head_and_body().0;
    let (keyword, head) = head[usize::from(item.starts_with("unsafe"))..].split_first()?;
    let (mut depth, mut previous, mut parameters) = (0, "", Vec::new());
    let generics = head.iter().take_while(|token| {
        let inside = depth > 0 || (token.text == "<" && previous.is_empty());
        if depth == 1 && ["<", ",", "const"].contains(&previous) {
            parameters.push(token.text);
        }
        depth += i32::from(token.text == "<") - i32::from(token.text == ">" && previous != "-");
        previous = token.text;
        inside
    });
    let rest = head[generics.count()..].iter().take_while(|token| token.text != "where");
    let rest = rest.filter(|token| !parameters.contains(&token.text));
    (keyword.text == "impl").then(|| rest.copied().collect())
}

/// Each word with its token's index, and each that a string would capture if it were a format.
fn words<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = (usize, &'a str)> {
    tokens.iter().enumerate().flat_map(|(at, token)| {
        let string = if token.kind == TokenKind::Quoted { token.text } else { "" };
        let holes = string.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
        let captured = holes.flat_map(|hole| hole.split([':', '$', '.', '<', '>', '^']));
        captured
            .chain((token.kind == TokenKind::Word).then_some(token.text))
            .map(move |word| (at, word))
    })
}

/// The segment before the `::` that `before` ends in.
pub fn qualifier<'a>(before: &[Token<'a>]) -> Option<&'a str> {
    let [.., segment, colon, second] = before else { return None };
    is_separator(colon, second).then_some(segment.text)
}

/// `found`, and all that `next` leads to from there, each once.
pub fn closure(mut found: Vec<usize>, next: impl Fn(usize) -> Vec<usize>) -> Vec<usize> {
    let mut done = 0;
    while let Some(&part) = found.get(done) {
        for further in next(part) {
            found.extend(Some(further).filter(|further| !found.contains(further)));
        }
        done += 1;
    }
    found
}

pub fn plain(name: &str) -> &str {
    name.strip_prefix("r#").unwrap_or(name)
}
