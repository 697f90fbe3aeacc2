//! Small operations on the plain text of a constraint.

use crate::inputs::format::latex::split_group;
use crate::inputs::format::tokens::{FormatToken, tokenize};
use judge_harness::text::is_in_name;

/// Starts of a line that say nothing.
const OPENINGS: [&str; 5] = ["* ", "• ", "・", "it is guaranteed that ", "it's guaranteed that "];

/// Removes bullets, outer parentheses and the final period, and joins the digits of `200 000`.
pub fn tidy(line: &str) -> String {
    let mut line = line.trim();
    if !line.starts_with("- 10^") {
        line = line.trim_start_matches("- ");
    }
    for opening in OPENINGS {
        if find_ignoring_case(line, opening) == Some(0) {
            line = line[opening.len()..].trim_start();
        }
    }
    // In `c is # or .`, the period is a value.
    if !line.ends_with(" .") {
        line = line.strip_suffix(['.', ',', ';', '。']).unwrap_or(line);
    }
    if let Some((inside, "")) = split_group(line) {
        line = inside;
    }
    let mut text = String::new();
    let mut rest = &tokenize(&line.replace("(inclusive)", "").replace(", inclusive", ""))[..];
    while let Some(token) = rest.split_off_first() {
        text += &token.to_string();
        while let FormatToken::Number(_) = token {
            match rest {
                [FormatToken::Space, FormatToken::Number(group), after @ ..]
                    if group.len() == 3 =>
                {
                    text += group;
                    rest = after;
                }
                [FormatToken::Term(term), after @ ..] if is_exponent(&term.name) => {
                    text += &format!("*10^{}", &term.name[1..]);
                    rest = after;
                }
                _ => break,
            }
        }
    }
    text
}

/// Whether this is the `e5` of `2e5`.
fn is_exponent(word: &str) -> bool {
    word.strip_prefix('e').is_some_and(|digits| digits.parse::<u8>().is_ok())
}

pub fn find_ignoring_case(line: &str, phrase: &str) -> Option<usize> {
    line.to_ascii_lowercase().find(phrase)
}

/// Splits around the phrase that comes first in the line. Phrases are separated by `|`.
pub fn split_at_phrase<'a>(line: &'a str, phrases: &str) -> Option<(&'a str, &'a str)> {
    let place = |phrase: &str| Some((find_ignoring_case(line, phrase)?, phrase.len()));
    let (start, length) = phrases.split('|').filter_map(place).min_by_key(|&(start, _)| start)?;
    Some((line[..start].trim(), line[start + length..].trim()))
}

/// Whether the line has one of the words, which are separated by `|`.
pub fn says(line: &str, words: &str) -> bool {
    let mut own = line.split(|sign| !is_in_name(sign));
    own.any(|word| is_one_of(word, words))
}

pub fn is_one_of(word: &str, words: &str) -> bool {
    words.split('|').any(|known| known.eq_ignore_ascii_case(word))
}

pub fn compares(line: &str) -> bool {
    line.contains(['<', '>', '='])
}

/// Splits `a < b <= c` into `a`, `b` and `c`, and the signs between them.
pub fn split_chain(line: &str) -> (Vec<&str>, Vec<&str>) {
    let is_sign = |sign| "<>=!".contains(sign);
    let sides = line.split(is_sign).filter(|side| !side.is_empty()).map(str::trim);
    let signs = line.split(|sign| !is_sign(sign)).filter(|signs| !signs.is_empty());
    (sides.collect(), signs.collect())
}

/// Splits a sentence before its verb.
pub fn subject(line: &str) -> Option<(&str, &str)> {
    let verbs = " is | are | consist| contain| has | have | form";
    let (subject, _) = split_at_phrase(line, verbs)?;
    Some((subject, line.trim_start()[subject.len()..].trim()))
}

/// Reads `1 <= N < 10^100`, whose bound is too large for 64 bits. Returns its three sides, with only
/// the exponent of the last.
pub fn huge_bound(line: &str) -> Option<(&str, &str, u32)> {
    let (sides, signs) = split_chain(line);
    let [least, names, most] = sides[..] else { return None };
    let exponent: u32 = most.strip_prefix("10^")?.trim_matches(['(', ')']).parse().ok()?;
    let rises = signs.iter().all(|sign| sign.starts_with('<'));
    (exponent > 18 && rises && matches!(least, "0" | "1")).then_some((least, names, exponent))
}
