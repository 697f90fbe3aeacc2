//! Finds the explanation that AtCoder puts right under a sample's output, with no label.

/// Words that sentences have, and that a program rarely prints.
const COMMON: &str = "the of is are be we you in for if when that this there here since can and to \
    with has as note it so";

/// The line where sentences start to follow an output that is none. Unless a blank line is above it,
/// that takes a page which `has_no_gaps`, and an end like a sentence's.
pub fn start(lines: &[&str], has_no_gaps: bool) -> Option<usize> {
    let (first, last) = (lines.first().filter(|first| !is_prose(first))?, lines.last()?);
    let first_word = |line: &str| line.split(' ').next().map(str::to_owned);
    let at = lines.iter().position(|it| is_prose(it) && first_word(it) != first_word(first))?;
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
