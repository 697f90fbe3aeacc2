//! Splits Rust source into tokens that join to the same bytes again.

use judge_harness::Fault;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    /// Spaces, a shebang, or a comment that is no documentation.
    Blank,
    /// `///` or `/** */`.
    OuterDoc,
    /// `//!` or `/*! */`.
    InnerDoc,
    /// An identifier, a keyword, a lifetime, or the digits of a number.
    Word,
    /// A string or a character.
    Quoted,
    /// One character of punctuation.
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub start: usize,
    /// For an opening bracket from `items::code`, how many tokens on its partner is. Else 0.
    pub reach: u32,
}

impl Token<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn is_opening(&self) -> bool {
        matches!(self.text, "(" | "[" | "{")
    }
}

pub fn lex(source: &str) -> Result<Vec<Token<'_>>, Fault> {
    tokens(source, 0).map(|token| token.map_err(left_open(source))).collect()
}

/// For `map_err` on what [`tokens`] gives.
pub fn left_open(source: &str) -> impl Fn((usize, &str)) -> Fault {
    |(start, what)| Fault::new(format!("this {what} is never closed")).after(&source[..start])
}

/// The length of the `#!/usr/bin/env …` that `source` starts with, or 0.
pub fn shebang(source: &str) -> usize {
    let is_shebang = source.strip_prefix("#!").is_some_and(|rest| {
        let first = tokens(source, source.len() - rest.len())
            .flatten()
            .find(|token| token.kind != TokenKind::Blank);
        first.is_none_or(|token| token.text != "[")
    });
    if is_shebang { source.find('\n').unwrap_or(source.len()) } else { 0 }
}

/// The tokens from `start` on. They end with the place and the name of what is left open, if
/// anything is.
pub fn tokens(
    source: &str,
    mut start: usize,
) -> impl Iterator<Item = Result<Token<'_>, (usize, &'static str)>> + Clone {
    std::iter::from_fn(move || {
        let (at, rest) = (start, &source[start..]);
        let next = match if at == 0 { shebang(source) } else { 0 } {
            0 => next_token(rest.chars().next()?, rest),
            length => Ok((TokenKind::Blank, length)),
        };
        start += next.map_or(rest.len(), |(_, length)| length);
        let token =
            next.map(|(kind, length)| Token { kind, text: &rest[..length], start: at, reach: 0 });
        Some(token.map_err(|what| (at, what)))
    })
}

/// The kind and length of the token that `rest` starts with, or the name of what is left open.
fn next_token(first: char, rest: &str) -> Result<(TokenKind, usize), &'static str> {
    let quoted =
        |length: Option<usize>, what| length.map(|length| (TokenKind::Quoted, length)).ok_or(what);
    match first {
        _ if first.is_whitespace() => Ok((TokenKind::Blank, rest.len() - rest.trim_start().len())),
        '/' if rest.starts_with("//") => {
            Ok(comment(&rest[..rest.find('\n').unwrap_or(rest.len())]))
        }
        '/' if rest.starts_with("/*") => {
            Ok(comment(&rest[..block_comment(rest).ok_or("comment")?]))
        }
        '"' => quoted(escaped(rest, 0), "string"),
        '\'' => match word(&rest[1..]) {
            name if name > 0 && !rest[1 + name..].starts_with('\'') => {
                Ok((TokenKind::Word, 1 + name))
            }
            _ => quoted(escaped(rest, 0), "character"),
        },
        _ => match rest.split_at(word(rest)) {
            ("", _) => Ok((TokenKind::Mark, first.len_utf8())),
            ("b" | "c", after) if after.starts_with('"') => quoted(escaped(rest, 1), "string"),
            ("b", after) if after.starts_with('\'') => quoted(escaped(rest, 1), "character"),
            (prefix @ ("r" | "br" | "cr"), after)
                if after.trim_start_matches('#').starts_with('"') =>
            {
                quoted(raw_string(after).map(|length| prefix.len() + length), "string")
            }
            ("r", after) if after.starts_with('#') => Ok((TokenKind::Word, 2 + word(&after[1..]))),
            (word, _) => Ok((TokenKind::Word, word.len())),
        },
    }
}

/// Outside comments and quotes, all that is not ASCII is a space or part of an identifier.
fn word(text: &str) -> usize {
    let in_word =
        |c: char| c.is_ascii_alphanumeric() || c == '_' || !(c.is_ascii() || c.is_whitespace());
    text.find(|c| !in_word(c)).unwrap_or(text.len())
}

fn comment(text: &str) -> (TokenKind, usize) {
    let kind = match text.as_bytes() {
        [_, _, b'!', ..] => TokenKind::InnerDoc,
        [_, b'/', b'/', b'/', ..] | [_, b'*', b'*', b'*' | b'/', ..] => TokenKind::Blank,
        [_, b'/', b'/', ..] | [_, b'*', b'*', ..] => TokenKind::OuterDoc,
        _ => TokenKind::Blank,
    };
    (kind, text.len())
}

fn block_comment(text: &str) -> Option<usize> {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => (at, depth) = (at + 2, depth + 1),
            b"*/" => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    Some(at)
}

/// The end of a literal whose opening quote is at `opening`.
fn escaped(text: &str, opening: usize) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut at = opening + 1;
    loop {
        match *bytes.get(at)? {
            quote if quote == bytes[opening] => return Some(at + 1),
            b'\n' if bytes[opening] == b'\'' => return None,
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

/// The length of `#"…"#`, with any number of `#`.
fn raw_string(text: &str) -> Option<usize> {
    let (hashes, inside) = text.split_once('"')?;
    Some(inside.find(&format!("\"{hashes}"))? + 2 * (hashes.len() + 1))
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
                // A quote or a comment that was misread would upset the brackets.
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
        assert_eq!((super::shebang(source), lex(source).is_ok()), (length, true));
    }

    #[rstest]
    #[case("a\n  \"b\\\"", "2:3: this string is never closed")]
    #[case("r##\"a\"#", "1:1: this string is never closed")]
    #[case("/* /* */", "1:1: this comment is never closed")]
    #[case("'\\", "1:1: this character is never closed")]
    fn what_is_left_open_is_a_fault(#[case] source: &str, #[case] message: &str) {
        assert_eq!(lex(source).unwrap_err().to_string(), message);
    }
}
