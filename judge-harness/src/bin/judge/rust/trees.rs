//! Matches brackets, and takes lists of tokens apart.
//!
//! A *token tree* is one token, or a pair of brackets with everything between them. Functions named
//! `take_…` remove tokens from the front of a slice and return them.

use super::lexer::{self, Token, TokenKind};
use judge_harness::Fault;
use std::ops::Range;

/// How deep brackets may be nested. This keeps recursive functions from overflowing the stack.
pub const NESTING_LIMIT: usize = 1000;

/// The tokens of `source` without whitespace and plain comments. Fails if the brackets do not match
/// or are nested deeper than [`NESTING_LIMIT`].
pub fn code(source: &str) -> Result<Vec<Token<'_>>, Fault> {
    let fault = |token: &Token<'_>, cause: &str| {
        Fault::new(format!("this `{}` {cause}", token.text)).after(&source[..token.start])
    };
    let unmatched = |bracket: &Token<'_>| fault(bracket, "has no partner");

    let mut tokens: Vec<Token<'_>> = Vec::new();
    // The indices of the opening brackets that are not closed yet.
    let mut open = Vec::new();
    for token in lexer::tokens(source, 0) {
        let token = token.map_err(|unclosed| unclosed.fault(source))?;
        if token.kind == TokenKind::Blank {
            continue;
        }
        if token.is_opening() {
            if open.len() == NESTING_LIMIT {
                return Err(fault(&token, "is nested past the limit of 1,000 deep"));
            }
            open.push(tokens.len());
        } else if matches!(token.text, ")" | "]" | "}") {
            let Some(opening) = open.pop() else { return Err(unmatched(&token)) };
            if !matches!((tokens[opening].text, token.text), ("(", ")") | ("[", "]") | ("{", "}")) {
                return Err(unmatched(&token));
            }
            tokens[opening].distance_to_close = (tokens.len() - opening) as u32;
        }
        tokens.push(token);
    }
    match open.pop() {
        Some(opening) => Err(unmatched(&tokens[opening])),
        None => Ok(tokens),
    }
}

/// Whether `tokens` start with `pattern`, which has a space between tokens. For example, the
/// pattern `"a : : b"` matches `a::b`.
pub fn starts_with(tokens: &[Token<'_>], pattern: &str) -> bool {
    let mut tokens = tokens.iter();
    pattern.split(' ').all(|text| tokens.next().is_some_and(|token| token.text == text))
}

/// Whether `tokens` start with one of `patterns`. See [`starts_with`].
pub fn starts_with_any(tokens: &[Token<'_>], patterns: &[&str]) -> bool {
    patterns.iter().any(|pattern| starts_with(tokens, pattern))
}

/// The index of the first token that has this text.
pub fn position(tokens: &[Token<'_>], text: &str) -> Option<usize> {
    tokens.iter().position(|token| token.text == text)
}

pub fn contains(tokens: &[Token<'_>], text: &str) -> bool {
    position(tokens, text).is_some()
}

/// The tokens before the first one that has this text, or all tokens if none has it.
pub fn until<'a>(tokens: &'a [Token<'a>], text: &str) -> &'a [Token<'a>] {
    &tokens[..position(tokens, text).unwrap_or(tokens.len())]
}

/// The bytes from the first of `tokens` to the last.
pub fn span(tokens: &[Token<'_>]) -> Range<usize> {
    match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => first.start..last.span().end,
        _ => 0..0,
    }
}

/// The tokens inside the first pair of brackets: `a, b` for `f(a, b)`.
pub fn inside<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let Some(opening) = tokens.iter().position(Token::is_opening) else { return &[] };
    match take_tree(&mut &tokens[opening..]) {
        [_open, inside @ .., _close] => inside,
        _ => &[],
    }
}

/// Whether `tokens` end in the name of a macro and its `!`.
pub fn ends_in_macro_name(tokens: &[Token<'_>]) -> bool {
    let [.., name, bang] = tokens else { return false };
    bang.text == "!" && name.kind == TokenKind::Word && name.span().end == bang.start
}

/// Whether the two tokens are the path separator `::`.
pub fn is_path_separator(first: &Token<'_>, second: &Token<'_>) -> bool {
    first.text == ":" && second.text == ":" && first.start + 1 == second.start
}

/// Splits a list at the commas that are outside all brackets and all `<…>`.
pub fn split_at_commas<'a>(tokens: &'a [Token<'a>]) -> Vec<&'a [Token<'a>]> {
    let mut elements = Vec::new();
    let mut element_start = 0;
    let mut depth = 0;
    let mut previous = "";
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" | "<" => depth += 1,
            // The `>` of `->` closes nothing.
            ")" | "]" | "}" | ">" if previous != "-" => depth -= 1,
            "," if depth == 0 => {
                elements.push(&tokens[element_start..at]);
                element_start = at + 1;
            }
            _ => {}
        }
        previous = token.text;
    }
    elements.push(&tokens[element_start..]);
    elements.retain(|element| !element.is_empty());
    elements
}

/// Takes one token tree. The result is empty only if `rest` is empty.
pub fn take_tree<'a>(rest: &mut &'a [Token<'a>]) -> &'a [Token<'a>] {
    let length = rest.first().map_or(0, |first| first.distance_to_close as usize + 1);
    let (tree, after) = rest.split_at(length.min(rest.len()));
    *rest = after;
    tree
}

pub fn take_trees<'a>(rest: &mut &'a [Token<'a>], count: usize) -> &'a [Token<'a>] {
    let whole = *rest;
    for _ in 0..count {
        take_tree(rest);
    }
    taken(whole, rest)
}

/// The tokens that were taken from the front of `whole`, now that `rest` is left.
pub fn taken<'a>(whole: &'a [Token<'a>], rest: &[Token<'_>]) -> &'a [Token<'a>] {
    &whole[..whole.len() - rest.len()]
}
