//! Recognizes a value that the site shows only the start of, such as `[1,2,1...`.

use crate::import::statement::labels::{is_blank, line_starts};
use judge_harness::Fault;

/// What the site may write after the dots, besides a number.
const AFTER_DOTS: [&str; 5] = ["", "more chars", "more characters", "view all", "查看全部"];

/// Returns a fault if a line of `text`, from `start` on, is cut off. `part` is "input" or "answer".
pub fn fault(text: &str, start: usize, part: &str) -> Option<Fault> {
    let dots = line_starts(&text[start..]).find_map(|offset| {
        let line = text[start + offset..].lines().next()?;
        Some(start + offset + final_dots(line)?)
    })?;
    let cause = format!(
        "the site cut the {part} off here; open the whole of it on the site, and copy that"
    );
    Some(Fault::new(cause).after(&text[..dots]))
}

/// Returns the offset of the dots that end a line inside a list or a string.
fn final_dots(line: &str) -> Option<usize> {
    let before_dots = line[..line.rfind("...").max(line.rfind('…'))?].trim_end_matches('.');
    let is_filler = |c: char| is_blank(c) || c.is_ascii_digit() || ".…,()".contains(c);
    let after_dots = line[before_dots.len()..].trim_matches(is_filler).to_lowercase();
    let is_cut = before_dots.contains(['[', '"']) && AFTER_DOTS.contains(&after_dots.as_str());
    is_cut.then_some(before_dots.len())
}
