//! Splits Rust source into tokens. Joining the tokens gives the same bytes again.
//!
//! The lexer reads text of any size. Its only error is a string, a character or a comment that is
//! never closed.

use judge_harness::Fault;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    /// Whitespace, a shebang, or a comment that is not a doc comment.
    Blank,
    /// `///` or `/** */`.
    OuterDoc,
    /// `//!` or `/*! */`.
    InnerDoc,
    /// An identifier, a keyword, a lifetime, or the digits of a number.
    Word,
    /// A string literal or a character literal.
    Quoted,
    /// One character of punctuation. So `::` and `->` are two tokens each.
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// The byte offset in the source.
    pub start: usize,
    /// For an opening bracket, the number of tokens from it to its closing bracket: 2 in `(a)`.
    /// Only `items::code` sets it. It is 0 for all other tokens.
    pub distance_to_close: u32,
}

impl Token<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Whether this is an opening bracket.
    pub fn is_opening(&self) -> bool {
        matches!(self.text, "(" | "[" | "{")
    }
}

/// A string, a character or a comment that is never closed.
#[derive(Clone, Copy, Debug)]
pub struct Unclosed {
    start: usize,
    /// What a message calls it, such as `string`.
    noun: &'static str,
}

impl Unclosed {
    pub fn fault(self, source: &str) -> Fault {
        Fault::new(format!("this {} is never closed", self.noun)).after(&source[..self.start])
    }
}

/// All tokens of `source`, with the blank ones.
pub fn lex(source: &str) -> Result<Vec<Token<'_>>, Fault> {
    let all: Result<Vec<_>, Unclosed> = tokens(source, 0).collect();
    all.map_err(|unclosed| unclosed.fault(source))
}

/// The length of the `#!/usr/bin/env …` line that `source` starts with, or 0 if there is none.
pub fn shebang_length(source: &str) -> usize {
    if !source.starts_with("#!") {
        return 0;
    }
    let next = tokens(source, "#!".len()).flatten().find(|token| token.kind != TokenKind::Blank);
    let is_inner_attribute = next.is_some_and(|token| token.text == "[");
    if is_inner_attribute { 0 } else { line_length(source) }
}

/// The tokens from the byte `start` on. An error is always the last element.
pub fn tokens(
    source: &str,
    mut start: usize,
) -> impl Iterator<Item = Result<Token<'_>, Unclosed>> + Clone {
    std::iter::from_fn(move || {
        let first = source[start..].chars().next()?;
        let token = token_at(source, start, first);
        start = token.map_or(source.len(), |token| token.span().end);
        Some(token)
    })
}

/// Reads the token at the byte `start`, where the character `first` is.
fn token_at(source: &str, start: usize, first: char) -> Result<Token<'_>, Unclosed> {
    let rest = &source[start..];
    let token = |kind, length: usize| {
        Ok(Token { kind, text: &rest[..length], start, distance_to_close: 0 })
    };
    let literal = |noun, length: Option<usize>| match length {
        Some(length) => token(TokenKind::Quoted, length),
        None => Err(Unclosed { start, noun }),
    };
    let comment = |length: usize| token(comment_kind(&rest[..length]), length);

    match first {
        _ if first.is_whitespace() => token(TokenKind::Blank, rest.len() - rest.trim_start().len()),
        '#' if start == 0 && shebang_length(source) > 0 => {
            token(TokenKind::Blank, shebang_length(source))
        }
        '/' if rest.starts_with("//") => comment(line_length(rest)),
        '/' if rest.starts_with("/*") => match block_comment_length(rest) {
            Some(length) => comment(length),
            None => Err(Unclosed { start, noun: "comment" }),
        },
        '"' => literal("string", literal_length(rest, 0)),
        '\'' => {
            let length = 1 + word_length(&rest[1..]);
            let is_lifetime = length > 1 && !rest[length..].starts_with('\'');
            if is_lifetime {
                token(TokenKind::Word, length)
            } else {
                literal("character", literal_length(rest, 0))
            }
        }
        // A word may be the prefix of a literal, as in `b"…"` and `r#"…"#`.
        _ => match rest.split_at(word_length(rest)) {
            ("", _) => token(TokenKind::Mark, first.len_utf8()),
            ("b" | "c", after) if after.starts_with('"') => {
                literal("string", literal_length(rest, 1))
            }
            ("b", after) if after.starts_with('\'') => {
                literal("character", literal_length(rest, 1))
            }
            (prefix @ ("r" | "br" | "cr"), after)
                if after.trim_start_matches('#').starts_with('"') =>
            {
                literal("string", raw_string_length(after).map(|length| prefix.len() + length))
            }
            ("r", after) if after.starts_with('#') => {
                token(TokenKind::Word, "r#".len() + word_length(&after[1..]))
            }
            (word, _) => token(TokenKind::Word, word.len()),
        },
    }
}

/// The length of the first line, without its newline.
fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// The length of the word that `text` starts with. Outside comments and literals, valid Rust has
/// non-ASCII characters only as whitespace or in identifiers.
fn word_length(text: &str) -> usize {
    let is_in_word =
        |c: char| c.is_ascii_alphanumeric() || c == '_' || !(c.is_ascii() || c.is_whitespace());
    text.find(|c| !is_in_word(c)).unwrap_or(text.len())
}

fn comment_kind(comment: &str) -> TokenKind {
    let starts_with_any = |prefixes: &[&str]| prefixes.iter().any(|text| comment.starts_with(text));
    if starts_with_any(&["//!", "/*!"]) {
        TokenKind::InnerDoc
    } else if starts_with_any(&["///", "/**"]) && !starts_with_any(&["////", "/***", "/**/"]) {
        TokenKind::OuterDoc
    } else {
        TokenKind::Blank
    }
}

/// The length of the `/* … */` that `text` starts with. Block comments can be nested.
fn block_comment_length(text: &str) -> Option<usize> {
    let mut at = "/*".len();
    let mut depth = 1;
    while depth > 0 {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => {
                depth += 1;
                at += 2;
            }
            b"*/" => {
                depth -= 1;
                at += 2;
            }
            _ => at += 1,
        }
    }
    Some(at)
}

/// The length of the string or character literal that `text` starts with. `prefix_length` is the
/// number of bytes before the opening quote: 1 in `b"…"`.
fn literal_length(text: &str, prefix_length: usize) -> Option<usize> {
    let bytes = text.as_bytes();
    let quote = bytes[prefix_length];
    let mut at = prefix_length + 1;
    loop {
        match *bytes.get(at)? {
            byte if byte == quote => return Some(at + 1),
            b'\n' if quote == b'\'' => return None,
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

/// The length of `#"…"#`, with any number of `#`.
fn raw_string_length(text: &str) -> Option<usize> {
    let (hashes, rest) = text.split_once('"')?;
    let closing = format!("\"{hashes}");
    let content_length = rest.find(&closing)?;
    // The opening is as long as the closing.
    Some(content_length + 2 * closing.len())
}

#[cfg(test)]
mod tests {
    use super::{TokenKind, lex};
    use crate::rust::items::code;
    use rstest::rstest;
    use std::{fs, path::Path};

    #[rstest]
    #[case(r##"r#"a" // mod x;"#"##, TokenKind::Quoted)]
    #[case(r#"br"\""#, TokenKind::Quoted)]
    #[case("\"a\\\"\n}\\\\\"", TokenKind::Quoted)]
    #[case("c\"字\"", TokenKind::Quoted)]
    #[case("'\"'", TokenKind::Quoted)]
    #[case("'}'", TokenKind::Quoted)]
    #[case("'字'", TokenKind::Quoted)]
    #[case(r"'\''", TokenKind::Quoted)]
    #[case(r"b'\\'", TokenKind::Quoted)]
    #[case("'a", TokenKind::Word)]
    #[case("r#move", TokenKind::Word)]
    #[case("变量", TokenKind::Word)]
    #[case("/* a /* \" */ b */", TokenKind::Blank)]
    #[case("/**/", TokenKind::Blank)]
    #[case("//// rule", TokenKind::Blank)]
    #[case("/// doc", TokenKind::OuterDoc)]
    #[case("/** doc */", TokenKind::OuterDoc)]
    #[case("//! doc", TokenKind::InnerDoc)]
    fn is_one_token(#[case] text: &str, #[case] kind: TokenKind) {
        let source = format!("({text}\n");
        let tokens: Vec<_> =
            lex(&source).unwrap().iter().map(|token| (token.kind, token.text)).collect();
        assert_eq!(tokens, [(TokenKind::Mark, "("), (kind, text), (TokenKind::Blank, "\n")]);
    }

    #[test]
    fn every_source_of_the_package_joins_to_its_own_bytes() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let (mut paths, mut files) = (vec![root.to_owned()], 0);
        while let Some(path) = paths.pop() {
            if let Ok(entries) = fs::read_dir(&path) {
                paths.extend(entries.map(|entry| entry.unwrap().path()));
            } else if path.extension() == Some("rs".as_ref()) {
                let source = fs::read_to_string(&path).unwrap();
                let joined: String = lex(&source).unwrap().iter().map(|token| token.text).collect();
                // If a literal or a comment were misread, the brackets would not match.
                assert!(joined == source && code(&source).is_ok(), "{}", path.display());
                files += 1;
            }
        }
        assert!(files > 100, "{files}");
    }

    #[rstest]
    #[case("#!/bin/run \"\nfn", 12)]
    #[case("#![allow(unused)]", 0)]
    #[case("#! /* */ [allow(unused)]", 0)]
    fn a_shebang_is_no_attribute(#[case] source: &str, #[case] length: usize) {
        assert_eq!((super::shebang_length(source), lex(source).is_ok()), (length, true));
    }

    #[rstest]
    #[case("a\n  \"b\\\"", "2:3: this string is never closed")]
    #[case("r##\"a\"#", "1:1: this string is never closed")]
    #[case("/* /* */", "1:1: this comment is never closed")]
    #[case("'\\", "1:1: this character is never closed")]
    fn an_unclosed_token_is_a_fault(#[case] source: &str, #[case] message: &str) {
        assert_eq!(lex(source).unwrap_err().to_string(), message);
    }
}
