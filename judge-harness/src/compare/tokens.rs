//! Compares the outputs of two stdin programs. A token is a piece of text between whitespace.

use super::{Comparison, Order, is_close, mismatch};

/// If two numbers differ by less than this, the message suggests setting a tolerance.
const HINT_TOLERANCE: f64 = 1e-4;
const END_OF_OUTPUT: &str = "no more output";

#[derive(Clone, Copy)]
struct OutputToken<'a> {
    text: &'a str,
    /// The number of the token's line, from 1.
    line: usize,
}

impl Comparison {
    /// Describes the first token that differs, or returns `None` if the outputs match.
    pub fn tokens(&self, expected: &str, got: &str) -> Option<String> {
        let mut expected_tokens = split_tokens(expected, self.order);
        let mut got_tokens = split_tokens(got, self.order);
        loop {
            let (line, difference) = match (expected_tokens.next(), got_tokens.next()) {
                (None, None) => return None,
                (Some(expected), Some(got)) => {
                    if self.tokens_match(expected.text, got.text) {
                        continue;
                    }
                    let hint = self.hint(expected.text, got.text);
                    (got.line, mismatch(expected.text, got.text) + hint)
                }
                (Some(expected), None) => (expected.line, mismatch(expected.text, END_OF_OUTPUT)),
                (None, Some(got)) => (got.line, mismatch(END_OF_OUTPUT, got.text)),
            };
            return Some(format!("line {line}: {difference}"));
        }
    }

    fn tokens_match(&self, expected: &str, got: &str) -> bool {
        expected == got
            || self.tolerance.is_some_and(|tolerance| are_close_floats(expected, got, tolerance))
    }

    /// Advice for two tokens that many problems would treat as equal. It is empty for other tokens.
    fn hint(&self, expected: &str, got: &str) -> &'static str {
        if expected.eq_ignore_ascii_case(got) {
            "\nonly upper and lower case differ; if the problem allows either, print it as the sample does"
        } else if self.tolerance.is_none() && are_close_floats(expected, got, HINT_TOLERANCE) {
            "\nif the problem allows an error, set it in Cargo.toml, like `tolerance = 1e-6`"
        } else {
            ""
        }
    }
}

/// Splits an output into tokens, and sorts what may come in any order. The lines are the outer list,
/// and the tokens of a line are an inner list.
fn split_tokens(output: &str, order: Order) -> Box<dyn Iterator<Item = OutputToken<'_>> + '_> {
    let lines = output.lines().zip(1..).map(|(line_text, line)| {
        line_text.split_whitespace().map(move |text| OutputToken { text, line })
    });
    if order.is_exact() {
        // There is nothing to sort, so a large output needs no extra memory.
        return Box::new(lines.flatten());
    }
    let mut lines: Vec<Vec<OutputToken<'_>>> = lines.map(|tokens| tokens.collect()).collect();
    if order.free_inner {
        for line in &mut lines {
            line.sort_unstable_by_key(|token| token.text);
        }
    }
    if order.free_outer {
        lines.sort_by(|left, right| texts(left).cmp(texts(right)));
    }
    Box::new(lines.into_iter().flatten())
}

fn texts<'a>(line: &[OutputToken<'a>]) -> impl Iterator<Item = &'a str> {
    line.iter().map(|token| token.text)
}

/// Two integers are never close: a count that is off by one in a billion is still wrong.
fn are_close_floats(expected: &str, got: &str, tolerance: f64) -> bool {
    let looks_like_float = |token: &str| token.contains(['.', 'e', 'E']);
    if !looks_like_float(expected) && !looks_like_float(got) {
        return false;
    }
    match (expected.parse(), got.parse()) {
        (Ok(expected), Ok(got)) => is_close(expected, got, tolerance),
        _ => false,
    }
}
