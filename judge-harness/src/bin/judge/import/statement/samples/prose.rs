//! Recognizes the text around a page's samples that no label separates from them.

/// Words that are common in sentences, and that a program rarely prints.
const COMMON: &str = "the of is are be we you in for if when that this there here since can and to \
    with has as note it so";
/// The ways in which the description of an input starts.
const DESCRIPTIONS: [&str; 5] =
    ["The first line", "The only line", "The input", "Each test contains", "Input is given"];

pub fn describes_input(line: &str) -> bool {
    DESCRIPTIONS.iter().any(|start| line.starts_with(start))
}

/// Returns the index of the line that starts Codeforces' footer, its next problem, or AtCoder's
/// submission form.
pub fn footer_start(lines: &[&str]) -> Option<usize> {
    (0..lines.len()).find(|&index| match lines[index..] {
        [line, ..] if line.starts_with("Codeforces (c)") => true,
        [_title, next, ..] if next.starts_with("time limit per test") => true,
        ["Language" | "言語", ref rest @ ..] => {
            rest.iter().any(|line| ["Source Code", "ソースコード"].contains(&line.trim()))
        }
        _ => false,
    })
}

/// Returns the index of the line where an explanation starts, in the lines of an output.
///
/// An explanation needs a blank line above it. If the page `may_lack_blank_line`, it is enough that
/// the last line ends like a sentence. An output that starts with a sentence has no explanation.
pub fn explanation_start(lines: &[&str], may_lack_blank_line: bool) -> Option<usize> {
    let first = lines.first()?;
    let last = lines.last()?;
    if is_prose(first) {
        return None;
    }
    let start = lines.iter().position(|line| {
        let is_formula = line.contains('=') && line.ends_with('.') && !first.contains('=');
        // After `Case 1: 4`, the line `Case 2: there is none.` is output too.
        let starts_like_output = line.split(' ').next() == first.split(' ').next();
        (is_prose(line) || is_formula) && !starts_like_output
    })?;
    let follows_blank_line = lines[start - 1].trim().is_empty();
    let ends_like_sentence = last.trim_end().ends_with(['.', '。', ':', '!']);
    (follows_blank_line || (may_lack_blank_line && ends_like_sentence)).then_some(start)
}

/// Returns whether the line is part of a sentence. A browser breaks a sentence at each formula, so
/// the line may have just one word of it.
fn is_prose(line: &str) -> bool {
    let is_common = |word: &str| COMMON.split(' ').any(|common| common.eq_ignore_ascii_case(word));
    let is_english = line.contains(char::is_lowercase)
        && line.split([' ', ',']).any(is_common)
        && (line.starts_with(char::is_uppercase) || line.split(' ').count() > 3);
    let is_chinese_or_japanese = line.contains(|c| matches!(c, '。' | '、' | '，' | 'ぁ'..='ん'));
    is_english || is_chinese_or_japanese
}
