//! Groups tokens into items: functions, imports, impls and so on.

use super::lexer::{Token, TokenKind};
use super::{cfg, lexer};
use judge_harness::Fault;
use std::ops::Range;

/// Bounds every recursion into brackets.
pub const NESTING_LIMIT: usize = 1000;

/// The tokens of `source` without its blanks. Its brackets must match.
pub fn code(source: &str) -> Result<Vec<Token<'_>>, Fault> {
    let fault = |token: &Token<'_>, cause: &str| {
        Err(Fault::new(format!("this `{}` {cause}", token.text)).after(&source[..token.start]))
    };
    let (mut tokens, mut open) = (Vec::<Token<'_>>::new(), Vec::new());
    for token in lexer::tokens(source, 0) {
        let token = token.map_err(lexer::left_open(source))?;
        match token.text {
            _ if token.kind == TokenKind::Blank => continue,
            _ if token.is_opening() && open.len() == NESTING_LIMIT => {
                return fault(&token, "is nested past the limit of 1,000 deep");
            }
            _ if token.is_opening() => open.push(tokens.len()),
            ")" | "]" | "}" => match open.pop().map(|at| (tokens[at].text, token.text, at)) {
                Some(("(", ")", at) | ("[", "]", at) | ("{", "}", at)) => {
                    tokens[at].reach = (tokens.len() - at) as u32;
                }
                _ => return fault(&token, "has no partner"),
            },
            _ => {}
        }
        tokens.push(token);
    }
    match open.pop() {
        Some(at) => fault(&tokens[at], "has no partner"),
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

/// What the first pair of brackets among `tokens` holds.
pub fn inside<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let mut rest = &tokens[tokens.iter().position(Token::is_opening).unwrap_or(tokens.len())..];
    match take_tree(&mut rest) {
        [_, inside @ .., _] => inside,
        _ => &[],
    }
}

/// Whether `tokens` end in the name of a macro and its `!`.
pub fn calls_macro(tokens: &[Token<'_>]) -> bool {
    matches!(tokens, [.., name, bang]
        if bang.text == "!" && name.kind == TokenKind::Word && name.span().end == bang.start)
}

/// An item; or an inner attribute or inner doc comment, which stands where an item would.
#[derive(Clone)]
pub struct Item<'a> {
    /// Each outer attribute or doc comment.
    pub attributes: Vec<&'a [Token<'a>]>,
    pub visibility: &'a [Token<'a>],
    /// What follows those.
    pub tokens: &'a [Token<'a>],
    /// The whole item.
    pub span: Range<usize>,
}

impl<'a> Item<'a> {
    pub fn starts_with(&self, pattern: &str) -> bool {
        starts_with(self.tokens, pattern)
    }

    /// Whether the site leaves it out, as it does a test.
    pub fn is_off(&self) -> bool {
        cfg::is_on(&self.attributes) == Some(false)
    }

    pub fn is_inner(&self) -> bool {
        self.starts_with("# !")
            || self.tokens.first().is_some_and(|t| t.kind == TokenKind::InnerDoc)
    }

    /// The keyword of an item that defines a name, and the name.
    pub fn definition(&self) -> Option<(&'a str, &'a Token<'a>)> {
        let mut rest = self.tokens;
        loop {
            let [keyword, name, ..] = rest else { return None };
            let third = || Some((keyword.text, rest.get(2)?));
            match (keyword.text, name.text) {
                ("macro_rules", "!") | ("static", "mut") => return third(),
                ("const", "fn" | "unsafe" | "async" | "extern") => {}
                ("unsafe" | "async" | "extern", _) => {}
                _ if keyword.kind == TokenKind::Quoted => {}
                (word, _) => return DEFINING.contains(&word).then_some((word, name)),
            }
            rest = &rest[1..];
        }
    }

    /// What comes before the braces that it ends in, and what they hold.
    pub fn head_and_body(&self) -> (&'a [Token<'a>], &'a [Token<'a>]) {
        let mut rest = self.tokens;
        while let tree @ [first, ..] = take_tree(&mut rest) {
            if rest.is_empty() && first.text == "{" {
                return (&self.tokens[..self.tokens.len() - tree.len()], inside(tree));
            }
        }
        (self.tokens, &[])
    }

    /// Its span with the comments that stand right above it, and with one that ends its last line.
    /// `tokens` are all those of `source`.
    pub fn span_with_comments(&self, source: &str, tokens: &[Token<'_>]) -> Range<usize> {
        let before = &tokens[..tokens.partition_point(|token| token.start < self.span.start)];
        let gap = lexer::tokens(source, before.last().map_or(0, |token| token.span().end));
        let (mut start, mut on_own_line) = (None, before.is_empty());
        for token in gap.flatten().take_while(|token| token.start < self.span.start) {
            match token.text.trim().is_empty().then(|| token.text.matches('\n').count()) {
                None => start = start.or(Some(token.start).filter(|_| on_own_line)),
                Some(0) => {}
                Some(line_ends) => (start, on_own_line) = (start.filter(|_| line_ends == 1), true),
            }
        }
        let after = source[self.span.end..].trim_start_matches([' ', '\t']);
        let remark = lexer::tokens(source, source.len() - after.len()).flatten().next();
        let remark =
            remark.filter(|next| next.kind == TokenKind::Blank && next.text.starts_with("//"));
        start.unwrap_or(self.span.start)..remark.map_or(self.span.end, |remark| remark.span().end)
    }

    pub fn members(&self) -> Vec<Self> {
        items(self.head_and_body().1)
    }
}

/// The keywords that a new name follows.
pub const DEFINING: [&str; 9] =
    ["fn", "const", "static", "mod", "struct", "enum", "union", "trait", "type"];

/// Splits tokens from [`code`], or the inside of an `impl` or a `mod`, into items.
pub fn items<'a>(mut rest: &'a [Token<'a>]) -> Vec<Item<'a>> {
    std::iter::from_fn(|| (!rest.is_empty()).then(|| take(&mut rest))).collect()
}

pub fn take<'a>(rest: &mut &'a [Token<'a>]) -> Item<'a> {
    let whole = *rest;
    let (attributes, visibility) = take_head(rest);
    let tokens = take_item(rest);
    Item { attributes, visibility, tokens, span: span(&whole[..whole.len() - rest.len()]) }
}

/// Takes outer attributes and a visibility.
pub fn take_head<'a>(rest: &mut &'a [Token<'a>]) -> (Vec<&'a [Token<'a>]>, &'a [Token<'a>]) {
    let mut attributes = Vec::new();
    while starts_with(rest, "# [") || rest.first().is_some_and(|t| t.kind == TokenKind::OuterDoc) {
        let trees = if rest[0].kind == TokenKind::OuterDoc { 1 } else { 2 };
        attributes.push(take_trees(rest, trees));
    }
    let trees = ["pub", "pub ("].iter().filter(|start| starts_with(rest, start)).count();
    (attributes, take_trees(rest, trees))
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
    let needs_semicolon =
        ["use", "static", "type", "let"].iter().any(|start| starts_with(whole, start))
            || (starts_with(whole, "const") && whole.get(2).is_some_and(|token| token.text == ":"));
    while let [first, ..] = take_tree(rest) {
        let goes_on = needs_semicolon || [";", ",", ">"].iter().any(|next| starts_with(rest, next));
        if first.text == ";" || first.kind == TokenKind::InnerDoc || (first.text == "{" && !goes_on)
        {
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
    let length = rest.first().map_or(0, |first| first.reach as usize + 1);
    let tree;
    (tree, *rest) = rest.split_at(length.min(rest.len()));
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
        let deep = code(&"(".repeat(100_000)).unwrap_err().to_string();
        assert_eq!(deep, "1:1001: this `(` is nested past the limit of 1,000 deep");
        assert_eq!(code("fn a() { {}").unwrap_err().to_string(), "1:8: this `{` has no partner");
    }
}
