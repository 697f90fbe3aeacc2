//! Finds where a source names things, and in which scope.

use super::imports::Import;
use super::items::{Item, starts_with, take_tree};
use super::lexer::{Token, TokenKind};
use super::{Edit, imports, items};
use std::ops::Range;

/// The keywords after which a `::` starts a path.
const BEFORE_A_PATH: [&str; 14] = [
    "as", "break", "const", "dyn", "for", "if", "impl", "in", "let", "match", "mut", "return",
    "where", "while",
];

pub struct Path<'a> {
    /// Before the first segment if the path starts with `::` or is `$crate`.
    pub start: usize,
    pub segments: Vec<Token<'a>>,
    pub usage: Usage<'a>,
    pub scope: Scope,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Usage<'a> {
    /// Any other path that has a `::` in it.
    Plain,
    MacroCall,
    /// The name of a module or a type, after this keyword.
    Definition(&'a str),
    /// `item` indexes [`Names::imports`], and the rest is as in [`Import`].
    Import {
        item: usize,
        name: &'a str,
        anchor: usize,
    },
}

#[derive(Clone, Default)]
pub struct Scope {
    /// The innermost brackets.
    pub block: Range<usize>,
    /// How many brackets are open, and how many of them are modules.
    pub depth: usize,
    pub modules: usize,
    pub in_macro_call: bool,
    pub in_macro_rules: bool,
}

#[derive(Default)]
pub struct Names<'a> {
    pub paths: Vec<Path<'a>>,
    /// Each `use` and `extern crate`.
    pub imports: Vec<Item<'a>>,
    /// Each `macro_rules!` that is outside all macros.
    pub macros: Vec<Item<'a>>,
}

impl<'a> Path<'a> {
    pub fn root(&self) -> &Token<'a> {
        &self.segments[0]
    }

    pub fn starts_with(&self, pattern: &str) -> bool {
        starts_with(&self.segments, pattern)
    }

    /// The name that it brings into its scope.
    pub fn declares(&self) -> Option<&'a str> {
        match self.usage {
            Usage::Definition(_) => Some(self.root().text),
            Usage::Import { name, .. } => Some(name),
            Usage::Plain | Usage::MacroCall => None,
        }
    }

    /// The anchor of an import that has so many segments, and no other name.
    pub fn plain_import(&self, segments: usize) -> Option<usize> {
        let Usage::Import { name, anchor, .. } = self.usage else { return None };
        (self.segments.len() == segments && self.segments[segments - 1].text == name)
            .then_some(anchor)
    }
}

impl<'a> Names<'a> {
    /// Of tokens from [`items::code`].
    pub fn of(tokens: &'a [Token<'a>]) -> Self {
        let mut names = Self::default();
        names.walk(tokens, &Scope { block: 0..usize::MAX, ..Scope::default() });
        names
    }

    /// Removes the imports with these anchors.
    pub fn cut_imports(&self, anchors: &[usize]) -> Vec<Edit> {
        let is_gone = |anchor| anchors.contains(&anchor);
        let cut = |item: &Item<'_>| imports::cut(item, Edit::Cut(item.span.clone()), &is_gone);
        self.imports.iter().flat_map(cut).collect()
    }

    fn walk(&mut self, tokens: &'a [Token<'a>], scope: &Scope) {
        // The attributes and the visibility of what comes next start at `head`.
        let (mut rest, mut head) = (tokens, tokens);
        while let Some(token) = rest.first() {
            let before = &tokens[..tokens.len() - rest.len()];
            let back = |steps| before.len().checked_sub(steps).map_or("", |at| before[at].text);
            let is_head = token.kind == TokenKind::OuterDoc
                || matches!((back(1), token.text), (_, "#" | "pub") | ("#", "[") | ("pub", "("));
            match token.text {
                "use" | "extern" if is_import(rest) => {
                    let item = items::take(&mut head);
                    rest = &rest[item.tokens.len().clamp(1, rest.len())..];
                    self.import(item, scope);
                }
                "(" | "[" | "{" => {
                    let group = take_tree(&mut rest);
                    let is_rules = back(3) == "macro_rules" || back(4) == "macro_rules";
                    if is_rules && back(2) == "!" && !scope.in_macro_rules && !scope.in_macro_call {
                        self.macros.push(items::take(&mut head));
                    }
                    let inner = Scope {
                        block: items::span(group),
                        depth: scope.depth + 1,
                        modules: scope.modules + usize::from(back(2) == "mod"),
                        in_macro_call: scope.in_macro_call || items::calls_macro(before),
                        in_macro_rules: scope.in_macro_rules || is_rules,
                    };
                    self.walk(items::inside(group), &inner);
                }
                _ if token.kind == TokenKind::Word => self.path(before, &mut rest, scope),
                _ => rest = &rest[1..],
            }
            if !is_head && ![token.text, back(1), back(2)].contains(&"macro_rules") {
                head = rest;
            }
        }
    }

    fn import(&mut self, item: Item<'a>, scope: &Scope) {
        for Import { start, segments, name, anchor } in imports::of(&item) {
            let usage = Usage::Import { item: self.imports.len(), name, anchor };
            self.paths.push(Path { start, segments, usage, scope: scope.clone() });
        }
        self.imports.push(item);
    }

    /// Takes a word, and the segments that follow it.
    fn path(&mut self, before: &[Token<'a>], rest: &mut &'a [Token<'a>], scope: &Scope) {
        let (whole, first) = (*rest, rest[0]);
        *rest = &rest[1..];
        while let [colon, second, word, ..] = rest
            && is_separator(colon, second)
            && word.kind == TokenKind::Word
            && !(first.text.starts_with('\'') || BEFORE_A_PATH.contains(&first.text))
        {
            *rest = &rest[3..];
        }
        let taken = &whole[..whole.len() - rest.len()];
        let start = match before {
            [.., dollar] if dollar.text == "$" && first.text != "crate" => return,
            [.., dollar] if dollar.text == "$" => dollar.start,
            [.., colon, second] if is_separator(colon, second) => colon.start,
            _ => first.start,
        };
        let usage = match (before.last().map(|keyword| keyword.text), &**rest) {
            (Some(keyword @ ("mod" | "struct" | "enum" | "union" | "trait" | "type")), _) => {
                Usage::Definition(keyword)
            }
            (_, [bang, open, ..]) if bang.text == "!" && open.is_opening() => Usage::MacroCall,
            _ if taken.len() > 1 || starts_with(rest, ": : $") || starts_with(rest, ": : {") => {
                Usage::Plain
            }
            _ => return,
        };
        let segments = taken.iter().step_by(3).copied().collect();
        self.paths.push(Path { start, segments, usage, scope: scope.clone() });
    }
}

/// `use<…>` is a bound.
fn is_import(tokens: &[Token<'_>]) -> bool {
    starts_with(tokens, "extern crate")
        || (tokens[0].text == "use" && !starts_with(tokens, "use <"))
}

pub fn is_separator(first: &Token<'_>, second: &Token<'_>) -> bool {
    (first.text, second.text) == (":", ":") && first.start + 1 == second.start
}

#[cfg(test)]
mod tests {
    use super::{Names, Usage};
    use crate::rust::items::code;
    use rstest::rstest;

    /// Each path after a sign for its usage, with a `/` for each module around it.
    #[rstest]
    #[case("let a: ::b::C = d.e::<F>(g::H::<I>::j());", "::b::C g::H")]
    #[case("return ::a::b; c:d::E", "::a::b d::E")]
    #[case("mod a { #[x::y] pub(in crate::a) use b::{c, d}; }", "=a /x::y /crate::a /+b::c /+b::d")]
    #[case("macro_rules! m { ($a:tt) => { $a::b($crate::$a, n!()) } }", "$crate !n")]
    #[case("fn f() -> impl Sized + use<> { a::b!(c != (d)) }", "!a::b")]
    fn finds_where_each_path_starts(#[case] source: &str, #[case] expected: &str) {
        let tokens = code(source).unwrap();
        let found = Names::of(&tokens).paths.into_iter().map(|path| {
            let sign = match path.usage {
                Usage::Plain => "",
                Usage::MacroCall => "!",
                Usage::Definition(_) => "=",
                Usage::Import { .. } => "+",
            };
            let segments = Vec::from_iter(path.segments.iter().map(|segment| segment.text));
            let lead = &source[path.start..path.root().start];
            format!("{}{sign}{lead}{}", "/".repeat(path.scope.modules), segments.join("::"))
        });
        assert_eq!(Vec::from_iter(found).join(" "), expected);
    }
}
