//! Reads the site's test-case box, which has inputs one after another, with no labels and no answers.

use super::cut;
use crate::import::statement::labels::is_blank;
use crate::problem::CaseText;
use judge_harness::Fault;
use judge_harness::notation::{Layout, Reader};

/// A longer text is refused.
const MAX_CASES: usize = 1000;

/// Returns each input, or why it cannot be read. A text that is no such box has none.
pub fn read(text: &str, layout: &Layout) -> Vec<Result<CaseText, Fault>> {
    match layout.read(text) {
        Ok(input) if input.arguments.is_empty() => return Vec::new(),
        Ok(input) => return vec![Ok(CaseText::new(&input, None))],
        // Without the number of arguments, nothing shows where an input ends.
        Err(_) if layout.names().is_empty() => return only_cut(text),
        Err(_) => {}
    }
    let mut cases = Vec::new();
    let mut reader = Reader::new(text);
    while let Some(first) = reader.peek() {
        if cases.len() == MAX_CASES {
            let cause = format!("the text has more than {MAX_CASES} inputs; give them in parts");
            return vec![Err(reader.fault(cause))];
        }
        let case = take(text, &mut reader, layout);
        let is_prose = case.is_err() && first.is_alphabetic();
        cases.push(case);
        if is_prose {
            break;
        }
    }
    let is_box = cases.first().is_some_and(Result::is_ok)
        || (starts_with_value(text) && cases.iter().any(Result::is_ok));
    if is_box { cases } else { only_cut(text) }
}

/// Consumes one input and the rest of its last line. After a fault, it skips a line for each argument.
fn take(text: &str, reader: &mut Reader<'_>, layout: &Layout) -> Result<CaseText, Fault> {
    let start = *reader;
    let fault = match layout.take(reader) {
        Ok(input) => {
            let end = *reader;
            if reader.line().chars().all(is_blank) {
                return Ok(CaseText::new(&input, None));
            }
            layout.surplus(end).unwrap_or_else(|| end.expected("the line to end here"))
        }
        Err(fault) => fault,
    };
    *reader = start;
    for _ in layout.names() {
        reader.peek(); // Skips blanks.
        reader.line();
    }
    Err(cut::fault(&text[..reader.offset()], start.offset(), "input").unwrap_or(fault))
}

/// For a text with no input that can be read. It may be one that the site has cut off.
fn only_cut(text: &str) -> Vec<Result<CaseText, Fault>> {
    let fault = cut::fault(text, 0, "input").filter(|_| starts_with_value(text));
    fault.map(Err).into_iter().collect()
}

fn starts_with_value(text: &str) -> bool {
    text.trim_start().starts_with(['[', '"'])
}
