//! Recognizes the words around the values: labels such as `Input:`, and names such as `nums =`.

use super::{Data, Reader, Value};
use crate::text::same_name;

const INPUT_LABELS: &[&str] = &["input", "输入", "輸入"];
const OUTPUT_LABELS: &[&str] = &["output", "expected", "输出", "輸出", "预期结果"];

pub fn skip_input_labels(reader: &mut Reader<'_>) {
    while skip_label(reader, INPUT_LABELS) {}
}

pub fn skip_output_labels(reader: &mut Reader<'_>) {
    while skip_label(reader, OUTPUT_LABELS) {}
}

/// Whether the text ends here, or continues with a label such as `Output:`.
pub fn at_end_of_input(mut reader: Reader<'_>) -> bool {
    reader.peek().is_none() || skip_label(&mut reader, OUTPUT_LABELS)
}

/// Consumes one of `labels` and its optional colon, and returns whether it did. In `input = 5`, the
/// word is an argument's name and not a label.
fn skip_label(reader: &mut Reader<'_>, labels: &[&str]) -> bool {
    let mut ahead = *reader;
    let word = ahead.word();
    if !labels.iter().any(|label| label.eq_ignore_ascii_case(&word)) || ahead.eat('=') {
        return false;
    }
    ahead.eat(':');
    *reader = ahead;
    true
}

/// Consumes `name =` or `name:`, and returns the name. A short note may follow the name on the same
/// line, as in `poured(cups) =` or `nums[] =`.
pub fn take_name(reader: &mut Reader<'_>) -> Option<String> {
    if !reader.peek().is_some_and(|first| first.is_alphabetic() || first == '_') {
        return None;
    }
    let mut ahead = *reader;
    let name = ahead.word();
    let mut has_note = false;
    loop {
        let before_blanks = ahead.rest();
        let next = ahead.peek()?;
        if next == '=' || next == ':' {
            break;
        }
        let blanks = &before_blanks[..before_blanks.len() - ahead.rest().len()];
        if blanks.contains('\n') {
            return None;
        }
        if next.is_alphanumeric() || "()_".contains(next) {
            ahead.advance();
        } else if !(ahead.eat('[') && ahead.eat(']')) {
            return None;
        }
        has_note = true;
    }
    // In `true k = 5`, the word `true` is a value, and not a name with the note `k`.
    let mut start = *reader;
    if has_note && Value::read(&mut start).is_ok() {
        return None;
    }
    ahead.advance();
    *reader = ahead;
    Some(name.into_owned())
}

/// Consumes one of the parameters' `names` that has no `=` after it, as in `nums [1,2]`.
pub fn take_known_name(reader: &mut Reader<'_>, names: &[&str]) -> Option<String> {
    let mut ahead = *reader;
    let word = ahead.word();
    if word.is_empty() || !names.iter().any(|name| same_name(name, &word)) {
        return None;
    }
    *reader = ahead;
    Some(word.into_owned())
}
