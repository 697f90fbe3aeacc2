//! Groups tokens into items: functions, imports, impls and so on.

use super::lexer::{Kind, Token, lex};
use judge_harness::Fault;
use std::ops::Range;

/// The tokens of `source` without its blanks. Its brackets must match.
pub fn code(source: &str) -> Result<Vec<Token<'_>>, Fault> {
    let mut tokens = lex(source)?;
    tokens.retain(|token| token.kind != Kind::Blank);
    let unmatched = |token: &Token<'_>| {
        Err(Fault::new(format!("this `{}` has no partner", token.text))
            .after(&source[..token.start]))
    };
    let mut open = Vec::new();
    for token in &tokens {
        match (open.last().map(|opening: &&Token<'_>| opening.text), token.text) {
            (_, "(" | "[" | "{") => open.push(token),
            (Some("("), ")") | (Some("["), "]") | (Some("{"), "}") => drop(open.pop()),
            (_, ")" | "]" | "}") => return unmatched(token),
            _ => {}
        }
    }
    match open.pop() {
        Some(token) => unmatched(token),
        None => Ok(tokens),
    }
}

/// Whether `tokens` start with `pattern`: their texts, with a space between each two.
pub fn starts_with(tokens: &[Token<'_>], pattern: &str) -> bool {
    let mut tokens = tokens.iter();
    pattern.split(' ').all(|text| tokens.next().is_some_and(|token| token.text == text))
}

/// The bytes from the first of `tokens` to the last.
pub fn span(tokens: &[Token<'_>]) -> Range<usize> {
    tokens.first().zip(tokens.last()).map_or(0..0, |(first, last)| first.start..last.span().end)
}

/// An item; or an inner attribute or inner doc comment, which stands where an item would.
#[derive(Clone)]
pub struct Item<'a> {
    /// Each outer attribute or doc comment.
    pub attributes: Vec<&'a [Token<'a>]>,
    /// What follows those and the visibility.
    pub tokens: &'a [Token<'a>],
    pub is_public: bool,
    /// The whole item.
    pub span: Range<usize>,
}

impl<'a> Item<'a> {
    pub fn starts_with(&self, pattern: &str) -> bool {
        starts_with(self.tokens, pattern)
    }

    pub fn is_test(&self) -> bool {
        let marks = ["# [ test ]", "# [ cfg ( test ) ]"];
        self.attributes.iter().any(|tokens| marks.iter().any(|mark| starts_with(tokens, mark)))
    }

    /// What the item's first pair of brackets holds, among those that start with one of `opening`.
    pub fn inside(&self, opening: &[&str]) -> &'a [Token<'a>] {
        let mut rest = self.tokens;
        while let Some(first) = rest.first() {
            let tree = take_tree(&mut rest);
            if opening.contains(&first.text) {
                return &tree[1..tree.len() - 1];
            }
        }
        &[]
    }
}

/// Splits tokens from [`code`], or the inside of an `impl` or a `mod`, into items.
pub fn items<'a>(mut rest: &'a [Token<'a>]) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    while !rest.is_empty() {
        let whole = rest;
        let mut attributes = Vec::new();
        while starts_with(rest, "# [") || rest.first().is_some_and(|t| t.kind == Kind::OuterDoc) {
            let trees = if rest[0].kind == Kind::OuterDoc { 1 } else { 2 };
            attributes.push(take_trees(&mut rest, trees));
        }
        let visibility = ["pub", "pub ("].iter().filter(|start| starts_with(rest, start)).count();
        take_trees(&mut rest, visibility);
        let tokens = take_item(&mut rest);
        let span = span(&whole[..whole.len() - rest.len()]);
        items.push(Item { attributes, tokens, is_public: visibility > 0, span });
    }
    items
}

/// Splits a list at its own commas, which are those outside all brackets and `<…>`.
pub fn split_at_commas<'a>(tokens: &'a [Token<'a>]) -> Vec<&'a [Token<'a>]> {
    let (mut depth, mut previous) = (0, "");
    let parts = tokens.split(|token| {
        match token.text {
            "(" | "[" | "{" | "<" => depth += 1,
            ")" | "]" | "}" | ">" if previous != "-" => depth -= 1,
            _ => {}
        }
        previous = token.text;
        depth == 0 && token.text == ","
    });
    parts.filter(|part| !part.is_empty()).collect()
}

fn take_item<'a>(rest: &mut &'a [Token<'a>]) -> &'a [Token<'a>] {
    let whole = *rest;
    if starts_with(whole, "# ! [") {
        return take_trees(rest, 3);
    }
    // In these a `}` may close a value or a group of names, and only `;` ends the item.
    let needs_semicolon = ["use", "static", "type"].iter().any(|start| starts_with(whole, start))
        || (starts_with(whole, "const") && whole.get(2).is_some_and(|token| token.text == ":"));
    while let [first, ..] = take_tree(rest) {
        let goes_on = needs_semicolon || [";", ",", ">"].iter().any(|next| starts_with(rest, next));
        if first.text == ";" || first.kind == Kind::InnerDoc || (first.text == "{" && !goes_on) {
            break;
        }
    }
    &whole[..whole.len() - rest.len()]
}

fn take_trees<'a>(rest: &mut &'a [Token<'a>], count: usize) -> &'a [Token<'a>] {
    let whole = *rest;
    let length: usize = (0..count).map(|_| take_tree(rest).len()).sum();
    &whole[..length]
}

/// Takes one token, or a pair of brackets with all that they hold.
pub fn take_tree<'a>(rest: &mut &'a [Token<'a>]) -> &'a [Token<'a>] {
    let mut depth = 0;
    let last = rest.iter().position(|token| {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        depth <= 0
    });
    let tree;
    (tree, *rest) = rest.split_at(last.map_or(rest.len(), |last| last + 1));
    tree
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
        assert_eq!(code("fn a() { {}").unwrap_err().to_string(), "1:8: this `{` has no partner");
    }
}
