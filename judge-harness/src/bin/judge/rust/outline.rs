//! Lists the functions that a file defines in its `impl` blocks.

use super::items::Item;
use super::lexer::{Token, TokenKind};
use super::signature::{FnSignature, TypeAlias};
use super::trees;

/// A function in an inherent `impl`, with or without `self`.
pub struct Method<'a> {
    /// The name of the type that the `impl` is for.
    pub owner: &'a str,
    pub function: FnSignature,
    pub is_public: bool,
    /// The byte offset of its name.
    pub start: usize,
    /// The body, with its braces.
    pub body: &'a [Token<'a>],
}

impl Method<'_> {
    /// Whether the body has only its two braces.
    pub fn is_empty(&self) -> bool {
        self.body.len() == 2
    }
}

/// The methods among a file's top-level `items`, without those that a `cfg` turns off.
pub fn methods<'a>(items: &[Item<'a>]) -> Vec<Method<'a>> {
    let aliases: Vec<_> = items.iter().filter_map(type_alias).collect();
    let mut methods = Vec::new();
    for block in items.iter().filter(|item| !item.is_off()) {
        let Some(owner) = owner(block) else { continue };
        for member in block.members().iter().filter(|member| !member.is_off()) {
            methods.extend(read_method(member, owner, &aliases));
        }
    }
    methods
}

fn type_alias<'a>(item: &Item<'a>) -> Option<TypeAlias<'a>> {
    let [keyword, name, equals, target @ .., _semicolon] = item.tokens else { return None };
    let is_alias = keyword.text == "type" && equals.text == "=";
    is_alias.then_some(TypeAlias { name: name.text, target })
}

/// `None` if `member` is not a function with a body.
fn read_method<'a>(
    member: &Item<'a>,
    owner: &'a str,
    aliases: &[TypeAlias<'_>],
) -> Option<Method<'a>> {
    let mut leading_words = member.tokens.iter().take_while(|token| token.kind == TokenKind::Word);
    let keyword_index = leading_words.position(|token| token.text == "fn")?;
    let (qualifiers, from_name) = member.tokens.split_at(keyword_index + 1);
    let function = FnSignature::read(from_name, trees::contains(qualifiers, "unsafe"), aliases)?;
    let body = &from_name[trees::position(from_name, "{")?..];
    let is_public = !member.visibility.is_empty();
    Some(Method { owner, function, is_public, start: from_name[0].start, body })
}

/// The name of the type of an inherent `impl`: `Heap` for `impl<T> a::Heap<T> { … }`. `None` for
/// any other item.
pub fn owner<'a>(item: &Item<'a>) -> Option<&'a str> {
    let (keyword, header) = trees::until(item.tokens, "{").split_first()?;
    if keyword.text != "impl" || trees::contains(header, "for") {
        return None;
    }
    let mut last_word = None;
    let mut angle_depth = 0;
    for token in trees::until(header, "where") {
        match token.text {
            "<" => angle_depth += 1,
            ">" => angle_depth -= 1,
            word if angle_depth == 0 && token.kind == TokenKind::Word => last_word = Some(word),
            _ => {}
        }
    }
    last_word
}
