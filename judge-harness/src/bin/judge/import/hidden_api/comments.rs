//! Reads the functions and the fields that a starter's comments declare.
//!
//! Those comments are prose mixed with something like Rust, so whatever is not a declaration is
//! skipped. Only the first [`MAX_BYTES`] of them are read.

use crate::import::code::keywords;
use crate::rust::lexer::{self, TokenKind};
use crate::rust::{FnSignature, trees};

const MAX_BYTES: usize = 20_000;

#[derive(Default)]
pub struct Comments {
    pub functions: Vec<DeclaredFunction>,
    pub fields: Vec<DeclaredField>,
}

#[derive(Clone)]
pub struct DeclaredFunction {
    /// The type in whose braces it stands.
    pub owner: Option<String>,
    pub signature: FnSignature,
    pub takes_mut_self: bool,
    /// Whether it has code in its body, as a helper that was commented out has.
    pub has_code: bool,
}

pub struct DeclaredField {
    pub owner: String,
    pub name: String,
    pub kind: String,
}

impl Comments {
    pub fn read(code: &str) -> Self {
        let text = comment_text(code);
        let mut comments = Self::default();
        // For each open brace, the type that it belongs to.
        let mut blocks: Vec<Option<&str>> = Vec::new();
        let mut last_piece = "";
        let mut rest = text.as_str();
        while !rest.is_empty() {
            let (piece, after) = rest.split_at(piece_length(rest));
            let piece = piece.trim();
            match blocks.last() {
                None => comments.functions.extend(function(piece, after, None)),
                Some(&Some(owner)) => {
                    comments.functions.extend(function(piece, after, Some(owner)));
                    comments.fields.extend(fields(piece, owner));
                }
                Some(None) => {}
            }
            if !piece.is_empty() {
                last_piece = piece;
            }
            if after.starts_with('{') {
                blocks.push(type_name(last_piece));
            } else if after.starts_with('}') {
                blocks.pop();
            }
            rest = after.get(1..).unwrap_or_default();
        }
        comments
    }
}

/// Joins the lines of all comments. A comment inside a comment is left out.
fn comment_text(code: &str) -> String {
    let mut text = String::new();
    let tokens = lexer::lex(code).unwrap_or_default();
    let may_be_comment =
        |kind| !matches!(kind, TokenKind::Word | TokenKind::Quoted | TokenKind::Mark);
    for token in tokens.iter().filter(|token| may_be_comment(token.kind)) {
        for line in token.text.trim().trim_end_matches("*/").lines() {
            let line = line.trim_start().trim_start_matches(['/', '*', '!']);
            let line = line.split("//").next().unwrap_or_default();
            if text.len() + line.len() > MAX_BYTES {
                return text;
            }
            text += line;
            text.push('\n');
        }
    }
    text
}

/// The length of the text before the next brace, `;` or line break. The parameters of a function may
/// go on over several lines.
fn piece_length(text: &str) -> usize {
    let mut in_parameters = false;
    for (index, c) in text.char_indices() {
        match c {
            '(' => in_parameters = text[..index].contains("fn "),
            ')' => in_parameters = false,
            '\n' if in_parameters => {}
            '{' | '}' | ';' | '\n' => return index,
            _ => {}
        }
    }
    text.len()
}

/// `Sea` for `pub struct Sea`, `impl Sea` or `trait Sea`.
fn type_name(header: &str) -> Option<&str> {
    match header.split_whitespace().collect::<Vec<_>>()[..] {
        [.., "struct" | "impl" | "trait" | "class" | "interface", name] => Some(name),
        _ => None,
    }
}

/// Reads `pub fn get(i: i32) -> i32`. The site leaves out the `fn` in some, as in
/// `knows(a: i32, b: i32)->bool;`. `after` is the text that follows the piece.
fn function(piece: &str, after: &str, owner: Option<&str>) -> Option<DeclaredFunction> {
    let (before, from_name) = match piece.split_once("fn ") {
        Some(parts) => parts,
        None if piece.contains("->") || (piece.contains(':') && after.starts_with(';')) => {
            ("", piece)
        }
        None => return None,
    };
    let source =
        keywords::escaped(&format!("fn {}", from_name.trim_end_matches(['.', '`']))).ok()?;
    let tokens = trees::code(&source).ok()?;
    let [_fn, _name, open, ..] = &tokens[..] else { return None };
    let signature = FnSignature::read(&tokens[1..], before.contains("unsafe"), &[])?;
    let names = signature.parameters.iter().map(|(name, _)| name).chain([&signature.name]);
    if open.text != "(" || !names.into_iter().all(|name| is_identifier(name)) {
        return None;
    }
    let body = after.strip_prefix('{').and_then(|body| body.split('}').next()).unwrap_or_default();
    Some(DeclaredFunction {
        owner: owner.map(str::to_owned),
        signature,
        takes_mut_self: piece.contains("&mut self"),
        has_code: body.contains(char::is_alphanumeric),
    })
}

/// Reads `pub start: i32, pub end: i32`.
fn fields(piece: &str, owner: &str) -> Vec<DeclaredField> {
    // Fields are written as parameters are.
    let source = keywords::escaped(&format!("fn fields({})", piece.replace("pub ", "")));
    let source = source.unwrap_or_default();
    let tokens = trees::code(&source).unwrap_or_default();
    let signature = tokens.get(1..).and_then(|tokens| FnSignature::read(tokens, false, &[]));
    let parameters = signature.filter(|_| !piece.contains('(')).map(|found| found.parameters);
    let field = |(name, kind)| DeclaredField { owner: owner.to_owned(), name, kind };
    parameters.into_iter().flatten().filter(|(name, _)| is_identifier(name)).map(field).collect()
}

pub fn is_identifier(name: &str) -> bool {
    let name = name.strip_prefix("r#").unwrap_or(name);
    name.trim_start_matches('_').starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}
