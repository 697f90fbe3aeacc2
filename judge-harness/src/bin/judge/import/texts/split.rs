//! Finds the Rust code in a text that has prose too.

use crate::import::statement::line_starts;
use crate::rust::lexer;
use crate::rust::lexer::{Token, TokenKind};
use std::ops::Range;

/// How many tokens are enough to recognize the start of an item.
const HEAD_LENGTH: usize = 8;

/// Rust items and comments that follow each other with no prose between them.
struct CodeStretch {
    end: usize,
    has_impl: bool,
}

/// Returns the first stretch of Rust items that has an `impl`, with the comments around the items.
pub fn find_code(text: &str) -> Option<Range<usize>> {
    let mut searched_to = 0;
    for start in line_starts(text) {
        if start < searched_to {
            continue;
        }
        let stretch = stretch_from(text, start);
        if stretch.has_impl {
            return Some(start..stretch.end);
        }
        searched_to = stretch.end;
    }
    None
}

fn stretch_from(text: &str, start: usize) -> CodeStretch {
    let mut stretch = CodeStretch { end: start, has_impl: false };
    loop {
        let mut tokens = lexer::tokens(text, stretch.end).map_while(Result::ok).peekable();
        while let Some(token) = tokens.next_if(|token| !is_code(token)) {
            let is_comment = !token.text.trim().is_empty();
            if is_comment {
                stretch.end = token.span().end;
            }
        }
        let tokens = tokens.filter(is_code);
        let head: Vec<&str> = tokens.clone().take(HEAD_LENGTH).map(|token| token.text).collect();
        let Some(end) = closing_marks(&head).and_then(|marks| item_end(tokens, marks)) else {
            return stretch;
        };
        stretch.end = end;
        stretch.has_impl |= head[0] == "impl";
    }
}

/// Returns false for whitespace and comments.
fn is_code(token: &Token<'_>) -> bool {
    matches!(token.kind, TokenKind::Word | TokenKind::Mark | TokenKind::Quoted)
}

/// Returns the marks that can end an item which starts with `head`, or `None` if no item starts
/// that way. One token is not enough to decide, because a sentence may start with `type` or `use`.
fn closing_marks(head: &[&str]) -> Option<&'static [&'static str]> {
    const SEMICOLON: &[&str] = &[";"];
    const SEMICOLON_OR_BRACE: &[&str] = &[";", "}"];
    match head {
        ["#", "[", ..] | ["#", "!", "[", ..] => Some(&["]"]),
        ["pub", "(", _, ")", rest @ ..] | ["pub" | "unsafe", rest @ ..] => closing_marks(rest),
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
        | [_, ":", ":", _, "!", ..] => Some(SEMICOLON_OR_BRACE),
        _ => None,
    }
}

/// Returns the offset after the first closing mark that is outside all brackets.
fn item_end<'a>(tokens: impl Iterator<Item = Token<'a>>, closing_marks: &[&str]) -> Option<usize> {
    let mut depth = 0_usize;
    for token in tokens {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.checked_sub(1)?,
            _ => {}
        }
        if depth == 0 && closing_marks.contains(&token.text) {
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
            assert_eq!(super::find_code(&text).map(|code| text[code].trim()), Some(CODE));
        }
        assert_eq!(super::find_code(prose), None);
    }
}
