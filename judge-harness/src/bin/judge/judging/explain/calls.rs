//! Finds the first call of a class that has a wrong result, and lists the calls that led to it.

use super::{Difference, elements};
use judge_harness::compare::{Comparison, Order};
use judge_harness::notation::{Call, Signature, Value, written};
use judge_harness::text::clip;

/// How many calls are listed before the wrong one.
const CALLS_BEFORE: usize = 5;
/// How many characters of a result are shown.
const SHOWN_CHARS: usize = 40;

/// Each of the two answers is a list with one result for each of `calls`.
pub fn difference(
    methods: &[Signature],
    calls: &[Call],
    comparison: Comparison,
    [expected, got]: [&str; 2],
) -> Option<Difference> {
    let expected = elements(expected)?;
    let got = elements(got)?;
    // One call's result is an inner list of the whole answer, but here it is compared on its own.
    let result_order = Order { free_outer: comparison.order.free_inner, free_inner: false };

    for (index, call) in calls.iter().enumerate() {
        let order = result_order.within(&methods[call.method].answer);
        let comparison = Comparison { order, ..comparison };
        let expected_result = expected.get(index)?;
        if let Some(cause) = comparison.values(&written(expected_result), &written(got.get(index)?))
        {
            return Some(Difference {
                message: format!("call {}, {}: {cause}", index + 1, call.spelled(methods)),
                picture: list_last_calls(methods, &calls[..=index], &got, expected_result),
            });
        }
    }
    None
}

/// Lists the last few of `calls` with their results. The very last call is the wrong one, and should
/// have returned `expected`.
fn list_last_calls(
    methods: &[Signature],
    calls: &[Call],
    results: &[Value],
    expected: &Value,
) -> String {
    let shown = |value: &Value| clip(&value.to_string(), SHOWN_CHARS);
    let wrong = calls.len() - 1;
    let digits = calls.len().to_string().len();
    let mut lines = String::new();
    for index in wrong.saturating_sub(CALLS_BEFORE)..=wrong {
        let marker = if index == wrong { '>' } else { ' ' };
        lines += &format!("{marker} {:>digits$}  {}", index + 1, calls[index].spelled(methods));
        if index == wrong {
            lines += &format!(" -> {}, expected {}", shown(&results[index]), shown(expected));
        } else if results[index] != Value::Null {
            lines += &format!(" -> {}", shown(&results[index]));
        }
        lines.push('\n');
    }
    lines
}
