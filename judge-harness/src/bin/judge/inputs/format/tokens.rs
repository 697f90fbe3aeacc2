//! Splits a plain line of `format.txt` or `constraints.txt` into tokens.

use super::latex::split_group;
use std::fmt::{self, Display};

#[derive(Clone, Debug, PartialEq)]
pub enum FormatToken {
    Term(Term),
    Number(String),
    /// A text in quotes or backticks, without them.
    Quoted(String),
    Dots,
    Space,
    Sign(char),
}

/// A word with its subscripts. `a_{i,j}` and `a[i][j]` are the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub name: String,
    pub subscripts: Vec<String>,
}

pub fn tokenize(line: &str) -> Vec<FormatToken> {
    let mut tokens = Vec::new();
    let mut rest = line.trim();
    while let Some(first) = rest.chars().next() {
        let follows_word =
            matches!(tokens.last(), Some(FormatToken::Term(_) | FormatToken::Number(_)));
        tokens.push(if first.is_ascii_alphabetic() {
            FormatToken::Term(term(&mut rest))
        } else if first.is_ascii_digit() {
            FormatToken::Number(take_while(&mut rest, |next| next.is_ascii_digit()).to_owned())
        } else if first == ' ' {
            rest = rest.trim_start();
            FormatToken::Space
        } else if rest.starts_with("..") {
            take_while(&mut rest, |next| next == '.');
            FormatToken::Dots
        } else if !follows_word && let Some(text) = quoted(&mut rest) {
            FormatToken::Quoted(text.to_owned())
        } else {
            rest = &rest[first.len_utf8()..];
            FormatToken::Sign(first)
        });
    }
    tokens
}

/// The terms among the tokens of a line.
pub fn terms(line: &str) -> Vec<Term> {
    let as_term = |token| if let FormatToken::Term(term) = token { Some(term) } else { None };
    tokenize(line).into_iter().filter_map(as_term).collect()
}

fn take_while<'a>(rest: &mut &'a str, test: impl Fn(char) -> bool) -> &'a str {
    let (taken, after) = rest.split_at(rest.find(|next| !test(next)).unwrap_or(rest.len()));
    *rest = after;
    taken
}

fn quoted<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let quote = rest.chars().next().filter(|first| "'\"`".contains(*first))?;
    let (text, after) = rest[1..].split_once(quote).filter(|(text, _)| !text.is_empty())?;
    *rest = after;
    Some(text)
}

fn term(rest: &mut &str) -> Term {
    let name = take_while(rest, |next| next.is_ascii_alphanumeric()).to_owned();
    let mut subscripts = Vec::new();
    loop {
        let marked = rest.strip_prefix('_');
        let group = marked.or(rest.starts_with('[').then_some(*rest)).and_then(split_group);
        if let Some((inside, after)) = group {
            subscripts.extend(split_at_commas(inside).iter().map(|part| part.trim().to_owned()));
            *rest = after;
        } else if let Some(after) = marked {
            let mut length = after.bytes().take_while(u8::is_ascii_alphanumeric).count();
            if length == 0 {
                break;
            }
            // In `c_1c_2`, the second `c` starts the next term.
            if length > 1 && after[length..].starts_with('_') && after[..length].ends_with(&name) {
                length = (length - name.len()).max(1);
            }
            subscripts.push(after[..length].to_owned());
            *rest = &after[length..];
        } else {
            break;
        }
    }
    Term { name, subscripts }
}

/// Splits at the commas that are outside all brackets.
pub fn split_at_commas(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = |character| {
        depth += i32::from("({[".contains(character)) - i32::from(")}]".contains(character));
        character == ',' && depth == 0
    };
    text.split(is_separator).collect()
}

impl Term {
    /// Reads the one subscript of `c_{1W}`, `c_{(H-1)W}` or `c_{1 W}` as two.
    pub fn split_subscript(&mut self) {
        let [both] = &self.subscripts[..] else { return };
        let parts =
            split_group(both).or_else(|| both.split_once(' ')).or_else(|| both.split_at_checked(1));
        if let Some((row, column)) = parts.filter(|(_, column)| !column.is_empty()) {
            self.subscripts = vec![row.to_owned(), column.trim().to_owned()];
        }
    }
}

impl Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.subscripts[..] {
            [] => out.write_str(&self.name),
            subscripts => write!(out, "{}_{{{}}}", self.name, subscripts.join(",")),
        }
    }
}

impl Display for FormatToken {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Term(term) => term.fmt(out),
            Self::Number(digits) => out.write_str(digits),
            Self::Quoted(text) if text.contains('\'') => write!(out, "\"{text}\""),
            Self::Quoted(text) => write!(out, "'{text}'"),
            Self::Dots => out.write_str("..."),
            Self::Space => out.write_str(" "),
            Self::Sign(sign) => write!(out, "{sign}"),
        }
    }
}
