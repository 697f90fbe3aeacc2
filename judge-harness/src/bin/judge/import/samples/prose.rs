//! Finds what a page has around its samples, and no label sets apart from them.

/// Words that sentences have, and that a program rarely prints.
const COMMON: &str = "the of is are be we you in for if when that this there here since can and to \
    with has as note it so";
/// How the description of an input starts.
const DESCRIPTIONS: [&str; 5] =
    ["The first line", "The only line", "The input", "Each test contains", "Input is given"];

pub fn describes_input(line: &str) -> bool {
    DESCRIPTIONS.iter().any(|start| line.starts_with(start))
}

/// The line where the footer of Codeforces, its next problem or AtCoder's form starts.
pub fn footer(lines: &[&str]) -> Option<usize> {
    (0..lines.len()).find(|&at| match lines[at..] {
        [line, ..] if line.starts_with("Codeforces (c)") => true,
        [_, next, ..] if next.starts_with("time limit per test") => true,
        ["Language" | "言語", ref rest @ ..] => {
            rest.iter().any(|line| ["Source Code", "ソースコード"].contains(&line.trim()))
        }
        _ => false,
    })
}

/// The line where sentences start to follow an output that is none. Unless a blank line is above it,
/// that takes a page which `has_no_gaps`, and an end like a sentence's.
pub fn explanation(lines: &[&str], has_no_gaps: bool) -> Option<usize> {
    let (first, last) = (lines.first().filter(|first| !is_prose(first))?, lines.last()?);
    let first_word = |line: &str| line.split(' ').next().map(str::to_owned);
    let is_formula = |line: &str| line.contains('=') && line.ends_with('.') && !first.contains('=');
    let explains = |line: &str| is_prose(line) || is_formula(line);
    let at = lines.iter().position(|it| explains(it) && first_word(it) != first_word(first))?;
    let ends_a_sentence = last.trim_end().ends_with(['.', '。', ':', '!']);
    (lines[at - 1].trim().is_empty() || (has_no_gaps && ends_a_sentence)).then_some(at)
}

/// A browser breaks a sentence at each formula, so one word may be all that a line has of it.
fn is_prose(line: &str) -> bool {
    let is_common = |word: &str| COMMON.split(' ').any(|it| it.eq_ignore_ascii_case(word));
    let is_english = line.contains(char::is_lowercase)
        && line.split([' ', ',']).any(is_common)
        && (line.starts_with(char::is_uppercase) || line.split(' ').count() > 3);
    is_english || line.contains(|c| matches!(c, '。' | '、' | '，' | 'ぁ'..='ん'))
}
