//! Cleans up a line that was pasted from a web page.

use super::text::RegexLine;
use judge_harness::notation::is_invisible;

/// The distance from an ASCII character to its full-width form, such as `（` for `(`.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// These start a remark that only repeats the line in other words.
const REMARK_STARTS: [&str; 2] = ["(i.e", "(即"];

/// Returns the line with ASCII punctuation, and without a final period or an "(i.e., ...)".
pub fn normalize(line: &str) -> String {
    // Every character of a regular expression counts.
    if RegexLine::read(line).is_some() {
        return line.to_owned();
    }
    let mut text = String::new();
    for character in line.chars() {
        match character {
            _ if is_invisible(character) => {}
            '`' => {}
            '≤' | '⩽' => text += "<=",
            '≥' | '⩾' => text += ">=",
            '≠' => text += "!=",
            '∈' => text += " is in ",
            '…' => text += "...",
            '–' | '−' => text.push('-'),
            '×' | '·' => text.push('*'),
            '、' => text.push(','),
            '。' => text.push('.'),
            '‘' | '’' => text.push('\''),
            '“' | '”' => text.push('"'),
            '！'..='～' => text.extend(char::from_u32(character as u32 - FULL_WIDTH_OFFSET)),
            _ if character.is_whitespace() => text.push(' '),
            _ => text.push(character),
        }
    }
    let mut text = text.replace("< =", "<=").replace(" && ", " and ");
    // A slip of the pen that some statements have.
    text = text.replace(".length[i]", "[i].length");
    if let Some(remark) = REMARK_STARTS.iter().find_map(|start| text.find(start)) {
        text.truncate(remark);
    }
    text.trim().trim_end_matches(['.', ' ', ';']).to_owned()
}
