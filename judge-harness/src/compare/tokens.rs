//! Compares the outputs of two stdin programs. A token is a piece of text between whitespace.

use super::{Comparison, is_close, lower_case, mismatch};
use std::cmp::Ordering;

const END_OF_OUTPUT: &str = "no more output";

#[derive(Clone, Copy)]
pub(super) struct OutputToken<'a> {
    pub text: &'a str,
    /// The number of the token's line, from 1.
    line: usize,
    starts_line: bool,
}

impl Comparison {
    /// Describes the first token that differs, or returns `None` if the outputs match.
    pub fn tokens(&self, expected: &str, got: &str) -> Option<String> {
        let difference = self.first_difference(expected, got)?;
        match self.hint(expected, got) {
            Some(hint) => Some(format!("{difference}\n{hint}")),
            None => Some(difference),
        }
    }

    /// Whether two outputs whose tokens match have them on different lines. Blank lines do not count.
    pub fn breaks_lines_differently(&self, expected: &str, got: &str) -> bool {
        let mut pairs = self.split(expected).zip(self.split(got));
        pairs.any(|(expected, got)| expected.starts_line != got.starts_line)
    }

    pub(super) fn first_difference(&self, expected: &str, got: &str) -> Option<String> {
        let mut expected_tokens = self.split(expected);
        let mut got_tokens = self.split(got);
        loop {
            let (line, difference) = match (expected_tokens.next(), got_tokens.next()) {
                (None, None) => return None,
                (Some(expected), Some(got)) => {
                    if self.tokens_match(expected.text, got.text) {
                        continue;
                    }
                    (got.line, mismatch(expected.text, got.text))
                }
                (Some(expected), None) => (expected.line, mismatch(expected.text, END_OF_OUTPUT)),
                (None, Some(got)) => (got.line, mismatch(END_OF_OUTPUT, got.text)),
            };
            return Some(format!("line {line}: {difference}"));
        }
    }

    pub(super) fn tokens_match(&self, expected: &str, got: &str) -> bool {
        expected == got
            || (self.ignores_case && lower_case(expected).eq(lower_case(got)))
            || self.tolerance.is_some_and(|tolerance| are_close_floats(expected, got, tolerance))
    }

    /// Splits an output into tokens, and sorts what may come in any order. The lines are the outer
    /// list, and the tokens of a line are an inner list.
    pub(super) fn split<'a>(
        &self,
        output: &'a str,
    ) -> Box<dyn Iterator<Item = OutputToken<'a>> + 'a> {
        let lines = output.lines().map(str::split_whitespace).zip(1..);
        if self.order.is_exact() {
            // There is nothing to sort, so a large output needs no extra memory.
            return Box::new(lines.flat_map(|(words, line)| tokens_of_line(words, line)));
        }
        let mut lines: Vec<(Vec<&str>, usize)> =
            lines.map(|(words, line)| (words.collect(), line)).collect();
        if self.order.free_inner {
            for (words, _) in &mut lines {
                words.sort_unstable_by(|left, right| self.order_of_words(left, right));
            }
        }
        if self.order.free_outer {
            lines.sort_by(|(left, _), (right, _)| self.order_of_lines(left, right));
        }
        Box::new(lines.into_iter().flat_map(|(words, line)| tokens_of_line(words, line)))
    }

    fn order_of_words(&self, left: &str, right: &str) -> Ordering {
        if self.ignores_case { lower_case(left).cmp(lower_case(right)) } else { left.cmp(right) }
    }

    fn order_of_lines(&self, left: &[&str], right: &[&str]) -> Ordering {
        let mut orders =
            left.iter().zip(right).map(|(left, right)| self.order_of_words(left, right));
        orders.find(|order| order.is_ne()).unwrap_or(left.len().cmp(&right.len()))
    }
}

fn tokens_of_line<'a>(
    words: impl IntoIterator<Item = &'a str>,
    line: usize,
) -> impl Iterator<Item = OutputToken<'a>> {
    let token = move |(index, text)| OutputToken { text, line, starts_line: index == 0 };
    words.into_iter().enumerate().map(token)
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
