//! Splits a line of constraints into tokens.

use super::lexicon::{Word, word_at};
use crate::inputs::constraints::model::FLOAT_UNIT;
use crate::inputs::constraints::rule::Relation;
use judge_harness::notation::is_invisible;
use judge_harness::text::is_in_name;

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(i128),
    /// In units of the last decimal that the site shows.
    Decimal(i128),
    Quoted(String),
    Name(String),
    Word(Word),
    Mark(char),
}

const RELATIONS: [(&str, Relation); 7] = [
    ("<=", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("==", Relation::Equal),
    ("!=", Relation::Unequal),
    ("<", Relation::Less),
    (">", Relation::Greater),
    ("=", Relation::Equal),
];

/// The line in ASCII punctuation, without a remark in brackets that only says it again.
pub fn plain(line: &str) -> String {
    let mut plain = String::new();
    for c in line.chars().filter(|&c| !is_invisible(c) && c != '`') {
        match c {
            '≤' | '⩽' => plain += "<=",
            '≥' | '⩾' => plain += ">=",
            '≠' => plain += "!=",
            '…' => plain += "...",
            '–' | '−' => plain.push('-'),
            '×' | '·' => plain.push('*'),
            '、' => plain.push(','),
            '。' => plain.push('.'),
            '‘' | '’' => plain.push('\''),
            '“' | '”' => plain.push('"'),
            '！'..='～' => plain.extend(char::from_u32(c as u32 - 0xFEE0)),
            _ => plain.push(if c.is_whitespace() { ' ' } else { c }),
        }
    }
    let plain = plain.replace("< =", "<=");
    let remark = ["(i.e", "(即"].iter().find_map(|start| plain.find(start));
    plain[..remark.unwrap_or(plain.len())].trim().trim_end_matches(['.', ' ', ';']).to_owned()
}

/// `is_name` tells whether a word is a name, given whether it follows the verb: in "digits consists of
/// digits", only the first is.
pub fn tokens(line: &str, is_name: impl Fn(&str, bool) -> bool) -> Vec<Token> {
    let (mut tokens, mut rest, mut after_verb) = (Vec::new(), line.trim_start(), false);
    while let Some(first) = rest.chars().next() {
        let name = rest.split(|c| !is_in_name(c)).next().unwrap_or("");
        let after = &rest[name.len()..];
        let is_member = tokens.last() == Some(&Token::Mark('.'));
        let is_surely_name =
            is_member || after.starts_with(['[', '(']) || after.starts_with('.') && after.len() > 1;
        let prefers_name = !name.is_empty() && (is_surely_name || is_name(name, after_verb));
        let word = word_at(rest).filter(|&(_, length)| !prefers_name || length > name.len());
        let relation = RELATIONS.iter().find(|(mark, _)| rest.starts_with(mark));
        let (token, length) = match (word, relation) {
            (Some((Word::May, _)), _) => {
                (Token::Word(Word::May), rest.find(',').unwrap_or(rest.len()))
            }
            (Some((word, length)), _) => (Token::Word(word), length),
            (_, Some(&(mark, relation))) => (Token::Word(Word::Compares(relation)), mark.len()),
            _ if first.is_ascii_digit() => number(rest),
            _ if !name.is_empty() => (Token::Name(name.to_owned()), name.len()),
            _ => quoted(rest).unwrap_or((Token::Mark(first), first.len_utf8())),
        };
        rest = &rest[length..];
        // The plural of "0's" and "'0's".
        if matches!(token, Token::Number(_) | Token::Quoted(_)) {
            rest =
                ["'s ", "s "].iter().find_map(|plural| rest.strip_prefix(plural)).unwrap_or(rest);
            rest = if ["'s", "s"].contains(&rest) { "" } else { rest };
        }
        rest = rest.trim_start();
        after_verb = match token {
            Token::Word(Word::Is | Word::Consists) => true,
            Token::Word(Word::Among | Word::Compares(_) | Word::Distinct | Word::Range) => false,
            _ => after_verb,
        };
        tokens.push(token);
    }
    tokens
}

fn number(text: &str) -> (Token, usize) {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(text);
    while text[end..].starts_with(",000") {
        end += ",000".len();
    }
    let decimals = text[end..].strip_prefix('.').map_or(0, digits);
    if decimals == 0 {
        return (Token::Number(text[..end].replace(',', "").parse().unwrap_or(i128::MAX)), end);
    }
    end += 1 + decimals;
    let number: f64 = text[..end].replace(',', "").parse().unwrap_or_default();
    (Token::Decimal((number * FLOAT_UNIT as f64).round() as i128), end)
}

fn quoted(text: &str) -> Option<(Token, usize)> {
    let quote = text.chars().next().filter(|quote| ['\'', '"'].contains(quote))?;
    // The first character may be a quote itself.
    let (end, _) = text.char_indices().skip(2).find(|&(_, c)| c == quote)?;
    Some((Token::Quoted(text[1..end].to_owned()), end + 1))
}
