//! Finds the paths, imports and macro definitions in a source, and the scope that each path is in.

use super::imports::Import;
use super::items::Item;
use super::lexer::{Token, TokenKind};
use super::trees::{is_path_separator, starts_with, starts_with_any};
use super::{Edit, imports, items, trees};
use std::ops::Range;

/// After one of these keywords, `::` starts a new path, as in `return ::a::b`.
const KEYWORDS_BEFORE_A_PATH: [&str; 14] = [
    "as", "break", "const", "dyn", "for", "if", "impl", "in", "let", "match", "mut", "return",
    "where", "while",
];

/// A path such as `a::b::C`, or the name of a called macro, or of a new module or type.
pub struct CodePath<'a> {
    /// The byte where it starts. That is before the first segment in `::a` and in `$crate`.
    pub start: usize,
    /// There is always at least one.
    pub segments: Vec<Token<'a>>,
    pub kind: PathKind<'a>,
    pub scope: PathScope,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PathKind<'a> {
    /// A path with a `::` that is of none of the other kinds.
    Plain,
    MacroCall,
    /// The name of a new module or type. The field is the keyword before it.
    Definition(&'a str),
    /// `item` is an index into [`NameIndex::imports`]. [`Import`] explains the other fields.
    Import {
        item: usize,
        name: &'a str,
        anchor: usize,
    },
}

/// What surrounds a path.
#[derive(Clone, Default)]
pub struct PathScope {
    /// The bytes of the innermost pair of brackets.
    pub block: Range<usize>,
    /// The number of open brackets. It is 0 at the top level.
    pub bracket_depth: usize,
    /// The number of open `mod` blocks.
    pub module_depth: usize,
    pub in_macro_call: bool,
    pub in_macro_rules: bool,
}

/// All paths, imports and macro definitions of a source, in the source's order.
#[derive(Default)]
pub struct NameIndex<'a> {
    pub paths: Vec<CodePath<'a>>,
    /// Each `use` and each `extern crate`.
    pub imports: Vec<Item<'a>>,
    /// Each `macro_rules!` that is not inside another macro.
    pub macros: Vec<Item<'a>>,
}

impl<'a> CodePath<'a> {
    /// The first segment.
    pub fn root(&self) -> &Token<'a> {
        &self.segments[0]
    }

    /// The bytes of the first segment, with the `::` or `$` before it.
    pub fn root_span(&self) -> Range<usize> {
        self.start..self.root().span().end
    }

    /// Whether `::` or `$` comes before the first segment.
    pub fn has_prefix(&self) -> bool {
        self.start < self.root().start
    }

    /// `pattern` has a space between segments: `"a b"` matches `a::b::c`.
    pub fn starts_with(&self, pattern: &str) -> bool {
        starts_with(&self.segments, pattern)
    }

    pub fn is_definition(&self) -> bool {
        matches!(self.kind, PathKind::Definition(_))
    }

    /// The name that this path brings into its scope.
    pub fn declared_name(&self) -> Option<&'a str> {
        match self.kind {
            PathKind::Definition(_) => Some(self.root().text),
            PathKind::Import { name, .. } => Some(name),
            PathKind::Plain | PathKind::MacroCall => None,
        }
    }

    /// The anchor, if this is an import with exactly `length` segments that `as` does not rename.
    pub fn plain_import_anchor(&self, length: usize) -> Option<usize> {
        let PathKind::Import { name, anchor, .. } = self.kind else { return None };
        let is_plain = self.segments.len() == length && self.segments[length - 1].text == name;
        is_plain.then_some(anchor)
    }
}

impl<'a> NameIndex<'a> {
    /// `tokens` must come from [`trees::code`].
    pub fn of(tokens: &'a [Token<'a>]) -> Self {
        let mut names = Self::default();
        names.scan(tokens, &PathScope { block: 0..usize::MAX, ..PathScope::default() });
        names
    }

    /// The `use` or `extern crate` that `path` is part of.
    pub fn import_item(&self, path: &CodePath<'_>) -> Option<&Item<'a>> {
        match path.kind {
            PathKind::Import { item, .. } => Some(&self.imports[item]),
            _ => None,
        }
    }

    pub fn is_extern_crate(&self, path: &CodePath<'_>) -> bool {
        self.import_item(path).is_some_and(|item| item.starts_with("extern"))
    }

    /// The edits that remove the imports with these anchors.
    pub fn cut_imports(&self, anchors: &[usize]) -> Vec<Edit> {
        let should_cut = |anchor| anchors.contains(&anchor);
        let mut edits = Vec::new();
        for item in &self.imports {
            edits.extend(imports::cut(item, Edit::Cut(item.span.clone()), &should_cut));
        }
        edits
    }

    /// Scans the top level, or the inside of one pair of brackets.
    fn scan(&mut self, tokens: &'a [Token<'a>], scope: &PathScope) {
        let mut rest = tokens;
        // Like `rest`, but it still has the attributes and the visibility of the current item.
        let mut item_start = tokens;
        while let Some(token) = rest.first() {
            let before = trees::taken(tokens, rest);
            match token.text {
                "use" | "extern" if is_import(rest) => {
                    let item = items::take(&mut item_start);
                    rest = &rest[item.tokens.len().clamp(1, rest.len())..];
                    self.add_import(item, scope);
                }
                "(" | "[" | "{" => {
                    let group = trees::take_tree(&mut rest);
                    let is_macro_body = opens_macro_rules(before) && text_back(before, 2) == "!";
                    if is_macro_body && !scope.in_macro_rules && !scope.in_macro_call {
                        self.macros.push(items::take(&mut item_start));
                    }
                    self.scan(trees::inside(group), &scope.enter(group, before));
                }
                _ if token.kind == TokenKind::Word => {
                    let path_tokens = take_path(&mut rest);
                    self.paths.extend(read_path(before, path_tokens, rest, scope));
                }
                _ => rest = &rest[1..],
            }
            if !is_item_prefix(token, before) {
                item_start = rest;
            }
        }
    }

    fn add_import(&mut self, item: Item<'a>, scope: &PathScope) {
        for Import { start, segments, name, anchor } in imports::of(&item) {
            let kind = PathKind::Import { item: self.imports.len(), name, anchor };
            self.paths.push(CodePath { start, segments, kind, scope: scope.clone() });
        }
        self.imports.push(item);
    }
}

impl PathScope {
    /// The scope inside the brackets `group`, which follow the tokens `before`.
    fn enter(&self, group: &[Token<'_>], before: &[Token<'_>]) -> Self {
        let is_module = text_back(before, 2) == "mod";
        Self {
            block: trees::span(group),
            bracket_depth: self.bracket_depth + 1,
            module_depth: self.module_depth + usize::from(is_module),
            in_macro_call: self.in_macro_call || trees::ends_in_macro_name(before),
            in_macro_rules: self.in_macro_rules || opens_macro_rules(before),
        }
    }
}

/// The text of a token counted from the end, where 1 is the last. Empty if there is no such token.
fn text_back<'a>(tokens: &[Token<'a>], steps: usize) -> &'a str {
    tokens.len().checked_sub(steps).map_or("", |at| tokens[at].text)
}

/// Whether `before` ends in `macro_rules! name` or in `macro_rules! $name`.
fn opens_macro_rules(before: &[Token<'_>]) -> bool {
    text_back(before, 3) == "macro_rules" || text_back(before, 4) == "macro_rules"
}

/// Whether `token` belongs to a doc comment, an attribute, a visibility or `macro_rules! name`.
fn is_item_prefix(token: &Token<'_>, before: &[Token<'_>]) -> bool {
    let previous = text_back(before, 1);
    token.kind == TokenKind::OuterDoc
        || matches!((previous, token.text), (_, "#" | "pub") | ("#", "[") | ("pub", "("))
        || [token.text, previous, text_back(before, 2)].contains(&"macro_rules")
}

/// The `use<…>` in `impl Trait + use<…>` is not an import.
fn is_import(tokens: &[Token<'_>]) -> bool {
    starts_with_any(tokens, &["extern crate", "use"]) && !starts_with(tokens, "use <")
}

/// The number of tokens in `::word`.
const TOKENS_PER_SEGMENT: usize = 3;

/// Takes a word and each `::word` that follows it.
fn take_path<'a>(rest: &mut &'a [Token<'a>]) -> &'a [Token<'a>] {
    let whole = *rest;
    let first = whole[0].text;
    *rest = &rest[1..];
    while let [colon, second_colon, word, ..] = rest
        && is_path_separator(colon, second_colon)
        && word.kind == TokenKind::Word
        && !first.starts_with('\'')
        && !KEYWORDS_BEFORE_A_PATH.contains(&first)
    {
        *rest = &rest[TOKENS_PER_SEGMENT..];
    }
    trees::taken(whole, rest)
}

/// Makes a path of `tokens`, which are between `before` and `after`. `None` for a single word such
/// as a variable, and for a path that starts with a macro's `$parameter`.
fn read_path<'a>(
    before: &[Token<'a>],
    tokens: &[Token<'a>],
    after: &[Token<'a>],
    scope: &PathScope,
) -> Option<CodePath<'a>> {
    let start = match before {
        [.., dollar] if dollar.text == "$" && tokens[0].text != "crate" => return None,
        [.., dollar] if dollar.text == "$" => dollar.start,
        [.., colon, second_colon] if is_path_separator(colon, second_colon) => colon.start,
        _ => tokens[0].start,
    };
    let previous = text_back(before, 1);
    let kind = if matches!(previous, "mod" | "struct" | "enum" | "union" | "trait" | "type") {
        PathKind::Definition(previous)
    } else if matches!(after, [bang, open, ..] if bang.text == "!" && open.is_opening()) {
        PathKind::MacroCall
    } else if tokens.len() > 1 || starts_with_any(after, &[": : $", ": : {"]) {
        PathKind::Plain
    } else {
        return None;
    };
    let segments = tokens.iter().step_by(TOKENS_PER_SEGMENT).copied().collect();
    Some(CodePath { start, segments, kind, scope: scope.clone() })
}

#[cfg(test)]
mod tests {
    use super::{NameIndex, PathKind};
    use crate::rust::items::code;
    use rstest::rstest;

    /// Each expected path has a `/` for each module around it, then a sign for its kind.
    #[rstest]
    #[case("let a: ::b::C = d.e::<F>(g::H::<I>::j());", "::b::C g::H")]
    #[case("return ::a::b; c:d::E", "::a::b d::E")]
    #[case("mod a { #[x::y] pub(in crate::a) use b::{c, d}; }", "=a /x::y /crate::a /+b::c /+b::d")]
    #[case("macro_rules! m { ($a:tt) => { $a::b($crate::$a, n!()) } }", "$crate !n")]
    #[case("fn f() -> impl Sized + use<> { a::b!(c != (d)) }", "!a::b")]
    fn finds_where_each_path_starts(#[case] source: &str, #[case] expected: &str) {
        let tokens = code(source).unwrap();
        let found = NameIndex::of(&tokens).paths.into_iter().map(|path| {
            let sign = match path.kind {
                PathKind::Plain => "",
                PathKind::MacroCall => "!",
                PathKind::Definition(_) => "=",
                PathKind::Import { .. } => "+",
            };
            let segments: Vec<_> = path.segments.iter().map(|segment| segment.text).collect();
            let lead = &source[path.start..path.root().start];
            format!("{}{sign}{lead}{}", "/".repeat(path.scope.module_depth), segments.join("::"))
        });
        assert_eq!(found.collect::<Vec<_>>().join(" "), expected);
    }
}
