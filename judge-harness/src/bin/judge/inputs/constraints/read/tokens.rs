//! Splits a line of constraints into tokens.

use super::lexicon::{Word, word_at};
use crate::inputs::constraints::model::FLOAT_UNIT;
use crate::inputs::constraints::rule::Relation;
use judge_harness::text::is_in_name;

#[derive(Clone, Debug, PartialEq)]
pub enum LineToken {
    Number(i128),
    /// A number with decimals, multiplied by [`FLOAT_UNIT`].
    Decimal(i128),
    /// A text in quotes, without the quotes.
    Quoted(String),
    Name(String),
    /// A word of the lexicon, or a sign such as `<=`.
    Word(Word),
    /// Any other character.
    Mark(char),
}

/// A token, with the number of bytes that it takes in the line.
struct ScannedToken {
    token: LineToken,
    length: usize,
}

/// `<=` comes before `<`, because the first match is used.
const RELATION_SIGNS: [(&str, Relation); 7] = [
    ("<=", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("==", Relation::Equal),
    ("!=", Relation::Unequal),
    ("<", Relation::Less),
    (">", Relation::Greater),
    ("=", Relation::Equal),
];

/// Splits a line into tokens.
///
/// Some text can be a name or a word of the lexicon: in "digits consists of digits", only the first
/// "digits" is a name. `is_name` decides. It gets the text, and whether the text follows the verb.
pub fn tokenize(line: &str, is_name: impl Fn(&str, bool) -> bool) -> Vec<LineToken> {
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    let mut follows_verb = false;
    while let Some(first) = rest.chars().next() {
        let (name, after_name) = rest.split_at(rest.find(|c| !is_in_name(c)).unwrap_or(rest.len()));
        let is_field = tokens.last() == Some(&LineToken::Mark('.'));
        let has_field = after_name.starts_with('.') && after_name.len() > 1;
        let looks_like_code = is_field || has_field || after_name.starts_with(['[', '(']);
        let prefers_name = !name.is_empty() && (looks_like_code || is_name(name, follows_verb));

        let ScannedToken { token, length } = scan_word(rest)
            .filter(|word| !prefers_name || word.length > name.len())
            .map(|word| extend_remark(word, rest))
            .or_else(|| scan_relation(rest))
            .or_else(|| scan_number(rest))
            .or_else(|| scan_name(name))
            .or_else(|| scan_quoted(rest))
            .unwrap_or(ScannedToken { token: LineToken::Mark(first), length: first.len_utf8() });
        rest = &rest[length..];
        match token {
            LineToken::Number(_) | LineToken::Quoted(_) => rest = strip_plural(rest),
            LineToken::Word(Word::Is | Word::Consists) => follows_verb = true,
            LineToken::Word(Word::Among | Word::Compares(_) | Word::Distinct | Word::Range) => {
                follows_verb = false;
            }
            _ => {}
        }
        rest = rest.trim_start();
        tokens.push(token);
    }
    tokens
}

/// Splits a line into tokens, and takes as a name all text that can be one.
pub fn tokenize_as_names(line: &str) -> Vec<LineToken> {
    tokenize(line, |_, _| true)
}

fn scan_word(text: &str) -> Option<ScannedToken> {
    let (word, length) = word_at(text)?;
    Some(ScannedToken { token: LineToken::Word(word), length })
}

/// Makes a [`Word::Remark`] reach to the next comma of `text`. Other words stay as they are.
fn extend_remark(mut word: ScannedToken, text: &str) -> ScannedToken {
    if word.token == LineToken::Word(Word::Remark) {
        word.length = text.find(',').unwrap_or(text.len());
    }
    word
}

fn scan_relation(text: &str) -> Option<ScannedToken> {
    let &(sign, relation) = RELATION_SIGNS.iter().find(|(sign, _)| text.starts_with(sign))?;
    Some(ScannedToken { token: LineToken::Word(Word::Compares(relation)), length: sign.len() })
}

/// Scans a number such as `7`, `10,000` or `0.25`.
fn scan_number(text: &str) -> Option<ScannedToken> {
    let count_digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut length = count_digits(text);
    if length == 0 {
        return None;
    }
    while text[length..].starts_with(",000") {
        length += ",000".len();
    }
    let decimals = text[length..].strip_prefix('.').map_or(0, count_digits);
    if decimals > 0 {
        length += ".".len() + decimals;
    }
    let digits = text[..length].replace(',', "");
    let token = if decimals > 0 {
        let number: f64 = digits.parse().unwrap_or_default();
        LineToken::Decimal((number * FLOAT_UNIT as f64).round() as i128)
    } else {
        LineToken::Number(digits.parse().unwrap_or(i128::MAX))
    };
    Some(ScannedToken { token, length })
}

fn scan_name(name: &str) -> Option<ScannedToken> {
    if name.is_empty() {
        return None;
    }
    Some(ScannedToken { token: LineToken::Name(name.to_owned()), length: name.len() })
}

fn scan_quoted(text: &str) -> Option<ScannedToken> {
    let quote = text.chars().next().filter(|quote| ['\'', '"'].contains(quote))?;
    // The search skips the first quoted character, because that may be a quote itself: `'''`.
    let (end, _) = text.char_indices().skip(2).find(|&(_, character)| character == quote)?;
    let quoted = match &text[1..end] {
        escaped @ (r"\\" | r#"\""#) => &escaped[1..],
        quoted => quoted,
    };
    Some(ScannedToken { token: LineToken::Quoted(quoted.to_owned()), length: end + 1 })
}

/// Removes the plural ending from the text that follows the `0` of "0's" or the `'0'` of "'0's".
fn strip_plural(text: &str) -> &str {
    let rest = text.strip_prefix("'s ").or(text.strip_prefix("s ")).unwrap_or(text);
    if matches!(rest, "'s" | "s") { "" } else { rest }
}
