//! The functions that a file defines in its `impl` blocks.

use super::FnSignature;
use super::items::Item;
use super::lexer::{Token, TokenKind};

pub struct Method<'a> {
    /// The type whose inherent `impl` holds it.
    pub owner: &'a str,
    pub function: FnSignature,
    pub is_public: bool,
    /// Where its name stands.
    pub start: usize,
    /// With its braces.
    pub body: &'a [Token<'a>],
}

impl Method<'_> {
    pub fn is_empty(&self) -> bool {
        self.body.len() == 2
    }
}

/// The methods among a file's top-level `items`, but for tests.
pub fn methods<'a>(items: &[Item<'a>]) -> Vec<Method<'a>> {
    let aliases: Vec<_> = (items.iter())
        .filter_map(|item| match item.tokens {
            [keyword, name, is, meaning @ .., _] if (keyword.text, is.text) == ("type", "=") => {
                Some((name.text, meaning))
            }
            _ => None,
        })
        .collect();
    let mut methods = Vec::new();
    for block in items.iter().filter(|item| !item.is_off()) {
        let Some(owner) = owner(block) else { continue };
        for item in block.members().iter().filter(|item| !item.is_off()) {
            let mut qualifiers =
                item.tokens.iter().take_while(|token| token.kind == TokenKind::Word);
            let Some(keyword) = qualifiers.position(|token| token.text == "fn") else { continue };
            let (qualifiers, named) = item.tokens.split_at(keyword + 1);
            let is_unsafe = qualifiers.iter().any(|token| token.text == "unsafe");
            let body = named.iter().position(|token| token.text == "{").map(|at| &named[at..]);
            if let Some((function, body)) = FnSignature::read(named, is_unsafe, &aliases).zip(body)
            {
                let (is_public, start) = (!item.visibility.is_empty(), named[0].start);
                methods.push(Method { owner, function, is_public, start, body });
            }
        }
    }
    methods
}

/// The type of an inherent `impl`, without its path.
pub fn owner<'a>(item: &Item<'a>) -> Option<&'a str> {
    let head = item.tokens.split(|token| token.text == "{").next()?;
    let (keyword, rest) = head.split_first()?;
    if keyword.text != "impl" || rest.iter().any(|token| token.text == "for") {
        return None;
    }
    let mut depth = 0;
    let words = rest.iter().take_while(|token| token.text != "where").filter(|token| {
        depth += i32::from(token.text == "<") - i32::from(token.text == ">");
        depth == 0 && token.kind == TokenKind::Word
    });
    Some(words.last()?.text)
}
