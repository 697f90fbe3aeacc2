//! Groups tokens into items: functions, imports, impls and so on.

use super::lexer::{Token, TokenKind};
use super::trees::{starts_with_any, take_tree, take_trees, taken};
use super::{cfg, lexer};
use std::ops::Range;

// What code outside this folder needs in order to read an item's tokens.
pub use super::trees::{code, inside, span, split_at_commas, starts_with};

/// The keywords that are followed by the name that they define.
pub const DEFINING_KEYWORDS: [&str; 9] =
    ["fn", "const", "static", "mod", "struct", "enum", "union", "trait", "type"];

/// An item. An inner attribute (`#![…]`) or an inner doc comment (`//!`) counts as an item too.
#[derive(Clone)]
pub struct Item<'a> {
    /// Each outer attribute and each outer doc comment.
    pub attributes: Vec<&'a [Token<'a>]>,
    /// For example `pub(crate)`. Empty for a private item.
    pub visibility: &'a [Token<'a>],
    /// The tokens after the attributes and the visibility.
    pub tokens: &'a [Token<'a>],
    /// The bytes of the whole item, with its attributes.
    pub span: Range<usize>,
}

/// The keyword and the name of an item, such as `struct` and `Grid`.
#[derive(Clone, Copy)]
pub struct Definition<'a> {
    pub keyword: &'a str,
    pub name: &'a Token<'a>,
}

impl<'a> Item<'a> {
    /// Whether the tokens after the visibility start with `pattern`. See [`starts_with`].
    pub fn starts_with(&self, pattern: &str) -> bool {
        starts_with(self.tokens, pattern)
    }

    /// Whether a `cfg` or a `#[test]` keeps every site from compiling this item.
    pub fn is_off(&self) -> bool {
        cfg::is_on(&self.attributes) == Some(false)
    }

    /// Whether this is an inner attribute or an inner doc comment.
    pub fn is_inner(&self) -> bool {
        self.starts_with("# !")
            || self.tokens.first().is_some_and(|first| first.kind == TokenKind::InnerDoc)
    }

    /// `None` for an item that has no name, such as an `impl` or a `use`.
    pub fn definition(&self) -> Option<Definition<'a>> {
        let mut rest = self.tokens;
        loop {
            let [first, second, ..] = rest else { return None };
            let keyword = first.text;
            match (keyword, second.text) {
                ("macro_rules", "!") | ("static", "mut") => {
                    return Some(Definition { keyword, name: rest.get(2)? });
                }
                // Skip the qualifiers, as in `const unsafe extern "C" fn`.
                ("const", "fn" | "unsafe" | "async" | "extern") => {}
                ("unsafe" | "async" | "extern", _) => {}
                _ if first.kind == TokenKind::Quoted => {}
                _ if DEFINING_KEYWORDS.contains(&keyword) => {
                    return Some(Definition { keyword, name: second });
                }
                _ => return None,
            }
            rest = &rest[1..];
        }
    }

    /// The name that the item defines.
    pub fn name(&self) -> Option<&'a str> {
        self.definition().map(|definition| definition.name.text)
    }

    /// The byte after the attributes, where one more attribute can be inserted.
    pub fn start_after_attributes(&self) -> Option<usize> {
        self.visibility.first().or(self.tokens.first()).map(|token| token.start)
    }

    /// The tokens before the final `{ … }`, or all tokens if the item does not end in braces.
    pub fn header(&self) -> &'a [Token<'a>] {
        let mut rest = self.tokens;
        while let tree @ [first, ..] = take_tree(&mut rest) {
            if rest.is_empty() && first.text == "{" {
                return taken(self.tokens, tree);
            }
        }
        self.tokens
    }

    /// The items inside an `impl`, a `trait` or a `mod`.
    pub fn members(&self) -> Vec<Self> {
        let braces = &self.tokens[self.header().len()..];
        items(inside(braces))
    }

    /// The item's span, widened to the comments directly above it and to a `//` comment at the end
    /// of its last line. `tokens` are all the tokens of `source`.
    pub fn span_with_comments(&self, source: &str, tokens: &[Token<'_>]) -> Range<usize> {
        let start = self.start_of_comments_above(source, tokens).unwrap_or(self.span.start);
        let end = self.end_of_trailing_comment(source).unwrap_or(self.span.end);
        start..end
    }

    fn start_of_comments_above(&self, source: &str, tokens: &[Token<'_>]) -> Option<usize> {
        let before = &tokens[..tokens.partition_point(|token| token.start < self.span.start)];
        let gap_start = before.last().map_or(0, |token| token.span().end);
        let gap = lexer::tokens(source, gap_start).flatten();

        let mut start = None;
        // A comment on the line of the previous token belongs to that token.
        let mut is_on_new_line = before.is_empty();
        for token in gap.take_while(|token| token.start < self.span.start) {
            let is_whitespace = token.text.trim().is_empty();
            if is_whitespace {
                let newlines = token.text.matches('\n').count();
                is_on_new_line |= newlines > 0;
                // A blank line separates the comments above it from the item.
                if newlines > 1 {
                    start = None;
                }
            } else if is_on_new_line && start.is_none() {
                start = Some(token.start);
            }
        }
        start
    }

    fn end_of_trailing_comment(&self, source: &str) -> Option<usize> {
        let after = source[self.span.end..].trim_start_matches([' ', '\t']);
        let next = lexer::tokens(source, source.len() - after.len()).next()?.ok()?;
        let is_line_comment = next.kind == TokenKind::Blank && next.text.starts_with("//");
        is_line_comment.then_some(next.span().end)
    }
}

/// Splits tokens from [`code`], or the inside of an `impl` or a `mod`, into items.
pub fn items<'a>(mut rest: &'a [Token<'a>]) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    while !rest.is_empty() {
        items.push(take(&mut rest));
    }
    items
}

/// Takes one item from the front of `rest`.
pub fn take<'a>(rest: &mut &'a [Token<'a>]) -> Item<'a> {
    let whole = *rest;
    let attributes = take_attributes(rest);
    let visibility = take_visibility(rest);
    let tokens = take_until_item_ends(rest);
    Item { attributes, visibility, tokens, span: span(taken(whole, rest)) }
}

/// Takes outer attributes and outer doc comments.
pub fn take_attributes<'a>(rest: &mut &'a [Token<'a>]) -> Vec<&'a [Token<'a>]> {
    let mut attributes = Vec::new();
    while let Some(first) = rest.first() {
        if first.kind == TokenKind::OuterDoc {
            attributes.push(take_tree(rest));
        } else if starts_with(rest, "# [") {
            attributes.push(take_trees(rest, 2));
        } else {
            break;
        }
    }
    attributes
}

/// Takes `pub` or `pub(…)`, if it is there.
pub fn take_visibility<'a>(rest: &mut &'a [Token<'a>]) -> &'a [Token<'a>] {
    if !starts_with(rest, "pub") {
        return &[];
    }
    let trees = if starts_with(rest, "pub (") { 2 } else { 1 };
    take_trees(rest, trees)
}

fn take_until_item_ends<'a>(rest: &mut &'a [Token<'a>]) -> &'a [Token<'a>] {
    let whole = *rest;
    if starts_with(whole, "# ! [") {
        return take_trees(rest, 3);
    }
    // In `use a::{b};` or `const A: B = B { c };`, the `}` does not end the item.
    let is_constant =
        starts_with(whole, "const") && whole.get(2).is_some_and(|third| third.text == ":");
    let needs_semicolon = is_constant || starts_with_any(whole, &["use", "static", "type", "let"]);
    while let [first, ..] = take_tree(rest) {
        let is_end = match first.text {
            ";" => true,
            // The item goes on after the braces in `m! { a };` and in `impl A<{ 1 }, { 2 }> {}`.
            "{" => !needs_semicolon && !starts_with_any(rest, &[";", ",", ">"]),
            _ => first.kind == TokenKind::InnerDoc,
        };
        if is_end {
            break;
        }
    }
    taken(whole, rest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn finds_where_each_item_ends() {
        let expected = [
            "//! Inner.",
            "#![allow(unused)]",
            "use std::{a, b::{c}};",
            "/// Doc.\n#[derive(Clone)] pub(crate) struct A([u8; 2]);",
            "const B: u8 = if true { 1 } else { 2 };",
            "const fn c() -> [u8; 1] { [b'}'] }",
            "impl D<{ 1 }, { 2 }> { fn e() {} }",
            "macro_rules! f { () => {}; }",
            "g! { h };",
            "i!(j);",
        ];
        let source = expected.join("\n// Between.\n");
        let tokens = code(&source).unwrap();
        let found: Vec<&str> = items(&tokens).into_iter().map(|item| &source[item.span]).collect();
        assert_eq!(found, expected);
    }

    #[test]
    fn names_the_bracket_that_has_no_partner() {
        assert_eq!(code("fn a() {\n  (]").unwrap_err().to_string(), "2:4: this `]` has no partner");
        let deep = code(&"(".repeat(100_000)).unwrap_err().to_string();
        assert_eq!(deep, "1:1001: this `(` is nested past the limit of 1,000 deep");
        assert_eq!(code("fn a() { {}").unwrap_err().to_string(), "1:8: this `{` has no partner");
    }
}
