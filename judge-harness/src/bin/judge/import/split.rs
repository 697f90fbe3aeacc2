//! Tells the Rust from the prose in a text that has both.

use super::labels::line_starts;
use crate::rust::lexer;
use crate::rust::lexer::{Token, TokenKind};
use std::ops::Range;

/// Where the code is: the first run of Rust items that has an `impl` in it, with the comments
/// around them.
pub fn code(text: &str) -> Option<Range<usize>> {
    let mut tried = 0;
    line_starts(text).find_map(|start| {
        let (end, has_impl) = if start < tried { return None } else { run(text, start) };
        tried = end;
        has_impl.then_some(start..end)
    })
}

/// Where the items and comments from `start` end, and whether one of them is an `impl`.
fn run(text: &str, start: usize) -> (usize, bool) {
    let (mut end, mut has_impl) = (start, false);
    loop {
        let mut tokens = lexer::tokens(text, end).map_while(Result::ok).peekable();
        let is_comment = |token: &Token<'_>| {
            !matches!(token.kind, TokenKind::Word | TokenKind::Mark | TokenKind::Quoted)
        };
        while let Some(token) = tokens.next_if(is_comment) {
            if !token.text.trim().is_empty() {
                end = token.span().end;
            }
        }
        let tokens = tokens.filter(|token| !is_comment(token));
        let head: Vec<&str> = tokens.clone().take(8).map(|token| token.text).collect();
        match ending(&head).and_then(|ending| item_end(tokens, ending)) {
            Some(item_end) => (end, has_impl) = (item_end, has_impl || head[0] == "impl"),
            None => return (end, has_impl),
        }
    }
}

/// The marks that may end an item which starts with `head`, if it is one. A sentence may start
/// with `type` or `use`, but does not go on like these.
fn ending(head: &[&str]) -> Option<&'static [&'static str]> {
    const SEMICOLON: &[&str] = &[";"];
    const BLOCK: &[&str] = &[";", "}"];
    match head {
        ["#", "[", ..] | ["#", "!", "[", ..] => Some(&["]"]),
        ["pub", "(", _, ")", rest @ ..] | ["pub" | "unsafe", rest @ ..] => ending(rest),
        ["use", "{" | ":", ..] | ["use", _, ":" | ";" | "as", ..] => Some(SEMICOLON),
        ["const" | "static", _, ":", ..] | ["static", "mut", ..] => Some(SEMICOLON),
        ["type", name, "=" | "<", ..] if name.starts_with(char::is_alphabetic) => Some(SEMICOLON),
        ["extern", "crate", ..] => Some(SEMICOLON),
        ["struct" | "enum" | "trait" | "mod" | "fn", _, "{" | "(" | "<" | ";" | ":", ..]
        | ["const", "fn", ..]
        | ["impl", "<", ..]
        | ["impl", _, "{" | "<" | ":" | "for", ..]
        | ["macro_rules", "!", ..]
        | [_, "!", "{" | "(", ..]
        | [_, ":", ":", _, "!", ..] => Some(BLOCK),
        _ => None,
    }
}

fn item_end<'a>(tokens: impl Iterator<Item = Token<'a>>, ending: &[&str]) -> Option<usize> {
    let mut depth = 0_usize;
    for token in tokens {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.checked_sub(1)?,
            _ => {}
        }
        if depth == 0 && ending.contains(&token.text) {
            return Some(token.span().end);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use rstest::rstest;

    const CODE: &str = "// It's a comment.\n#![allow(unused)]\nuse std::{rc::Rc};\n\
        const A: [u8; 1] = { [b'}'] };\npub(crate) struct B(u8);\nthread_local!(static C: u8 = 0);\n\
        /** Doc. */\nimpl Solution {\n    fn f() { \"}\"; }\n}\ntype D = u8;\nfn g<'a>() {}\n/**\n * The end.\n */";

    #[rstest]
    #[case("")]
    #[case("Ann's \"cart holds {1, 2.\n\nExample 1:\nInput: s = \"impl A {}\"\n")]
    #[case("In C:\nstruct Node {\n  int val;\n}\nis how C has it.\ntype is 1 or 2\n")]
    #[case("use no more than one.\ntype == 1\n")]
    #[case("impl 是关键字，‘别用’。\n提示：\n1 <= n\n")]
    fn the_code_is_found_before_and_after_any_prose(#[case] prose: &str) {
        for text in [format!("{prose}{CODE}\n"), format!("{CODE}\n{prose}")] {
            assert_eq!(super::code(&text).map(|code| text[code].trim()), Some(CODE));
        }
        assert_eq!(super::code(prose), None);
    }
}
