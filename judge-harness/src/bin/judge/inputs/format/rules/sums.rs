//! Reads the bounds on sums, such as `sum(n) <= 10^5` and "The sum of n over all test cases does not
//! exceed 10^5".

use super::text::{says, split_at_phrase};
use crate::inputs::format::InputFormat;
use crate::inputs::format::latex::split_group;

const AT_MOST: &str = "<=| does not exceed | doesn't exceed | do not exceed | will not exceed \
    | won't exceed | is at most | are at most | is not greater than | is no more than \
    | is less than or equal to ";
const OVER_TESTS: &str = " over | across | in all | for all | among | in a single | in each input\
    | in one | of all test";

pub struct SumBound {
    /// The bound for one test, such as `n <= 10^5`.
    pub text: String,
    /// Whether it also holds for the sum over all tests.
    pub is_total: bool,
}

impl InputFormat {
    /// Turns `_{i=1}^(N) A_i` into `A_i`. Returns `None` if the sum leaves out some elements.
    fn without_range<'a>(&self, summed: &'a str) -> Option<&'a str> {
        let Some(range) = summed.strip_prefix('_') else { return Some(summed) };
        let (start, rest) = split_group(range)?;
        let (letter, first) = start.split_once('=')?;
        let rest = rest.strip_prefix('^')?;
        let (last, term) = split_group(rest).or_else(|| rest.split_once(' '))?;
        let range = format!("{first} <= {letter} <= {last}");
        self.is_whole_range(term, &range).then_some(term.trim())
    }

    /// Returns `None` if the line is no upper bound on a sum.
    pub(super) fn sum_bounds(&self, line: &str) -> Option<Vec<SumBound>> {
        let (opening, rest) = split_at_phrase(line, "sum|total ")?;
        let (summed, limit) = split_at_phrase(rest, AT_MOST)?;
        // The engine reads `k <= sum(a)` itself.
        if !self.mentioned(&opening.replace(" a ", " ")).is_empty() {
            return None;
        }
        let summed = self.without_range(summed)?;
        let summed = split_at_phrase(summed, OVER_TESTS).map_or(summed, |(summed, _)| summed);
        let limit = split_at_phrase(limit, OVER_TESTS).map_or(limit, |(limit, _)| limit);
        let names_tests = says(line, "test|tests|testcases|cases") && !says(opening, "each");
        let bound = |part: &str| {
            let term = summand(part);
            let is_single = self.mentioned(&term).iter().all(|&id| self.fields[id].is_scalar());
            let text = format!("{}({term}) <= {limit}", if is_single { "" } else { "sum" });
            SumBound { text, is_total: self.test_count.is_some() && (is_single || names_tests) }
        };
        Some(summed.split(" and ").map(bound).collect())
    }
}

/// Turns "the sum of the lengths of s" into `|s|`, and `(n) + sum(m)` into `(n) + (m)`.
fn summand(text: &str) -> String {
    let is_filler =
        |word: &&str| matches!(*word, "the" | "sum" | "of" | "all" | "values" | "strings");
    let mut words: Vec<&str> = text.split(' ').filter(|word| !is_filler(word)).collect();
    let is_length = words.first().is_some_and(|word| word.starts_with("length"));
    words.drain(..usize::from(is_length));
    let term = words.join(" ").replace("sum(", "(");
    let term = match split_group(&term) {
        Some((inside, "")) => inside,
        _ => &term,
    };
    if is_length { format!("|{term}|") } else { term.to_owned() }
}
