//! Splits the toolbox module of a paste into *parts*: the pieces that can be cut one by one.
//!
//! All of pruning refers to a part by its index in [`Parts`].

use super::impls;
use super::macros::Expansion;
use crate::rust::imports::Import;
use crate::rust::items::Item;
use crate::rust::lexer::Token;
use crate::rust::paths::{NameIndex, PathKind};
use crate::rust::{imports, items, trees};
use std::collections::HashMap;
use std::ops::{Deref, Range};

/// The index of the toolbox module itself.
pub const ROOT: usize = 0;

pub enum PartKind<'a> {
    Module,
    /// A struct, an enum, a union or a trait.
    Type,
    /// A `type` alias.
    Alias,
    /// A function, a constant, a static or a macro. It is in a module or in an inherent `impl`.
    Value,
    /// An `impl Type`. Each of its members is a part too.
    InherentImpl,
    /// An `impl Trait for Type`. It is kept or cut as a whole.
    TraitImpl,
    /// One name of a `use`.
    Import(Import<'a>),
    /// An item whose tokens do not show what it defines. Usually it is a macro call.
    Opaque,
}

pub struct ToolboxPart<'a> {
    pub kind: PartKind<'a>,
    pub item: Item<'a>,
    /// The module or `impl` that contains it. The root is its own parent.
    pub parent: usize,
    /// The tokens in which it may name other parts. Those of its child parts are not included.
    pub own_tokens: &'a [Token<'a>],
}

/// The place where the compiler points when it reports a part as unused. Usually that is the name.
struct PartAnchor {
    offset: usize,
    part: usize,
}

type PartsByName<'a> = HashMap<&'a str, Vec<usize>>;

/// All parts, in the order of the source. So a parent comes before its children.
#[derive(Default)]
pub struct Parts<'a> {
    /// The tokens of the whole paste.
    pub tokens: &'a [Token<'a>],
    /// The tokens before the toolbox module.
    pub solution: &'a [Token<'a>],
    /// The segments of each path that the solution imports.
    pub solution_imports: Vec<Vec<Token<'a>>>,
    /// The modules whose items the solution imports with a `*`, directly or through re-exports.
    pub glob_targets: Vec<usize>,
    /// Whether the paste has a `macro_rules`.
    defines_macro: bool,
    parts: Vec<ToolboxPart<'a>>,
    /// Sorted by offset.
    anchors: Vec<PartAnchor>,
    /// The items of modules.
    module_items: PartsByName<'a>,
    /// The members of inherent `impl`s. Each trait is here too, under the names of its members.
    members: PartsByName<'a>,
    /// The opaque parts, under every name that they might define. This guess is too wide to follow
    /// from the start, so it mainly serves to find a name that the compiler misses.
    maybe_generated: PartsByName<'a>,
}

impl<'a> Deref for Parts<'a> {
    type Target = [ToolboxPart<'a>];

    fn deref(&self) -> &Self::Target {
        &self.parts
    }
}

impl<'a> Parts<'a> {
    /// Splits a paste whose toolbox module starts at the byte `start`. `None` if no token starts there.
    pub fn of(tokens: &'a [Token<'a>], start: usize) -> Option<Self> {
        let first_of_toolbox = tokens.binary_search_by_key(&start, |token| token.start).ok()?;
        let (solution, mut toolbox) = tokens.split_at(first_of_toolbox);
        let defines_macro = trees::contains(tokens, "macro_rules");
        let mut parts = Self { tokens, solution, defines_macro, ..Self::default() };
        parts.add_item(&items::take(&mut toolbox), ROOT);
        parts.add_generated_names();
        for path in NameIndex::of(solution).paths {
            if let PathKind::Import { .. } = path.kind {
                parts.solution_imports.push(path.segments);
            }
        }
        parts.glob_targets = parts.find_glob_targets();
        Some(parts)
    }

    pub fn toolbox_tokens(&self) -> &'a [Token<'a>] {
        &self.tokens[self.solution.len()..]
    }

    /// The parts that the compiler means when it points at `span`.
    pub fn anchored_in(&self, span: Range<usize>) -> impl Iterator<Item = usize> {
        let first = self.anchors.partition_point(|anchor| anchor.offset < span.start);
        let inside =
            self.anchors[first..].iter().take_while(move |anchor| anchor.offset < span.end);
        inside.map(|anchor| anchor.part)
    }

    /// Every part that has this name or may define it.
    pub fn named(&self, name: &str) -> impl Iterator<Item = usize> {
        let tables = [&self.module_items, &self.members, &self.maybe_generated];
        tables.into_iter().filter_map(move |table| table.get(name)).flatten().copied()
    }

    /// The items that have this name, in any module.
    pub fn module_items_named(&self, name: &str) -> &[usize] {
        self.module_items.get(without_raw_prefix(name)).map_or(&[], Vec::as_slice)
    }

    /// The methods and constants that the words among `tokens` may refer to. For a member of a
    /// trait, the result has the trait.
    ///
    /// A word with no `.` or `::` before it is something else, such as a variable. Only a macro can
    /// make a member of it.
    pub fn members_named_in(&self, tokens: &[Token<'_>]) -> impl Iterator<Item = usize> {
        let may_be_member = move |&at: &usize| {
            self.defines_macro || (at > 0 && matches!(tokens[at - 1].text, "." | ":"))
        };
        let names =
            (0..tokens.len()).filter(may_be_member).map(|at| without_raw_prefix(tokens[at].text));
        names.filter_map(|name| self.members.get(name)).flatten().copied()
    }

    /// A part, then its parent, and so on up to the root.
    pub fn ancestors(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&part| (part != ROOT).then(|| self[part].parent))
    }

    pub fn is_module(&self, index: usize) -> bool {
        matches!(self[index].kind, PartKind::Module)
    }

    /// The innermost module that contains a part. For a module, that is the module itself.
    pub fn module_of(&self, index: usize) -> usize {
        self.ancestors(index).find(|&part| self.is_module(part)).unwrap_or(ROOT)
    }

    /// Adds the parts of `item`, and those of the items inside it.
    fn add_item(&mut self, item: &Item<'a>, parent: usize) {
        let imports = imports::of(item);
        if !imports.is_empty() {
            for import in imports {
                self.add_import(import, item, parent);
            }
            return;
        }
        if item.is_inner() || item.tokens.is_empty() {
            return;
        }

        // `const _: … = …;` defines no name.
        let definition = item.definition().filter(|definition| definition.name.text != "_");
        let keyword = definition.map(|definition| definition.keyword);
        let index = self.push(kind_of_item(item, keyword), item, parent);
        if let Some(definition) = definition {
            self.add_name(index, definition.name.text, definition.name.start);
        }
        if let PartKind::Module | PartKind::InherentImpl = self[index].kind {
            for member in item.members() {
                self.add_item(&member, index);
            }
        } else if keyword == Some("trait") {
            for name in item.members().iter().filter_map(Item::name) {
                self.members.entry(without_raw_prefix(name)).or_default().push(index);
            }
        }
    }

    fn add_import(&mut self, import: Import<'a>, item: &Item<'a>, parent: usize) {
        // For an unused `use a::Trait as Other`, the compiler points only at `a::Trait`.
        let last_segment = import.segments.last().map_or(0, |last| last.start);
        let keeps_anchors_sorted =
            self.anchors.last().is_some_and(|last| last.offset < last_segment);
        if import.renames() && keeps_anchors_sorted {
            self.anchors.push(PartAnchor { offset: last_segment, part: self.len() });
        }
        let Import { name, anchor, .. } = import;
        let index = self.push(PartKind::Import(import), item, parent);
        self.add_name(index, name, anchor);
    }

    /// Adds one part and returns its index.
    fn push(&mut self, kind: PartKind<'a>, item: &Item<'a>, parent: usize) -> usize {
        let own_tokens = match kind {
            PartKind::Module | PartKind::Import(_) => &[],
            PartKind::InherentImpl => item.header(),
            _ => item.tokens,
        };
        self.parts.push(ToolboxPart { kind, item: item.clone(), parent, own_tokens });
        self.len() - 1
    }

    fn add_name(&mut self, part: usize, name: &'a str, offset: usize) {
        let is_member = matches!(self[self[part].parent].kind, PartKind::InherentImpl);
        let table = if is_member { &mut self.members } else { &mut self.module_items };
        table.entry(without_raw_prefix(name)).or_default().push(part);
        self.anchors.push(PartAnchor { offset, part });
    }

    /// Lists each macro call under the names that it may define.
    fn add_generated_names(&mut self) {
        for index in 0..self.len() {
            if let PartKind::Opaque = self[index].kind {
                let expansion = Expansion::of(self, index);
                for name in expansion.module_item_names() {
                    self.module_items.entry(name).or_default().push(index);
                }
                for name in expansion.all_names() {
                    self.maybe_generated.entry(name).or_default().push(index);
                }
            }
        }
    }
}

/// `keyword` is that of the item's definition, if it has one.
fn kind_of_item<'a>(item: &Item<'a>, keyword: Option<&str>) -> PartKind<'a> {
    match keyword {
        Some("mod") => PartKind::Module,
        Some("struct" | "enum" | "union" | "trait") => PartKind::Type,
        Some("type") => PartKind::Alias,
        Some(_) => PartKind::Value,
        None => match impls::trait_and_type(item) {
            Some(tokens) if trees::contains(&tokens, "for") => PartKind::TraitImpl,
            Some(_) => PartKind::InherentImpl,
            None => PartKind::Opaque,
        },
    }
}

/// `r#name` and `name` are the same identifier.
pub fn without_raw_prefix(name: &str) -> &str {
    name.strip_prefix("r#").unwrap_or(name)
}
