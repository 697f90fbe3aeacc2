//! Compares two values in LeetCode's notation.

use super::{Comparison, Order, SHOWN_CHARS, is_close, lower_case, mismatch};
use crate::notation::{Data, Reader, Value, written};
use crate::text::counted;

/// The allowed error of a float, if the problem sets none.
const DEFAULT_TOLERANCE: f64 = 1e-5;

/// Where two values first differ, and how.
struct ValueMismatch {
    /// The indices that lead there, such as `[1][0]`. It is empty for the values as a whole.
    path: String,
    description: String,
}

impl ValueMismatch {
    fn at_top(description: String) -> Self {
        Self { path: String::new(), description }
    }
}

impl Comparison {
    /// Describes the first difference between two values, or returns `None` if they match. Both
    /// texts are the output of [`Data::write`].
    pub fn values(&self, expected: &str, got: &str) -> Option<String> {
        if expected == got {
            return None;
        }
        let parse = |text| Value::read(&mut Reader::new(text));
        let (Ok(mut expected), Ok(mut got)) = (parse(expected), parse(got)) else {
            return Some(mismatch(expected, got));
        };
        if self.ignores_case {
            make_lower_case(&mut expected);
            make_lower_case(&mut got);
        }
        sort_free_lists(&mut expected, self.order);
        sort_free_lists(&mut got, self.order);

        let tolerance = self.tolerance.unwrap_or(DEFAULT_TOLERANCE);
        let ValueMismatch { path, description } = first_mismatch(&expected, &got, tolerance)?;
        let sorted = if self.order.is_exact() { "" } else { "once sorted, " };
        if path.is_empty() {
            Some(format!("{sorted}{description}"))
        } else {
            Some(format!("{sorted}at {path}: {description}"))
        }
    }
}

fn make_lower_case(value: &mut Value) {
    match value {
        Value::Text(text) => *text = lower_case(text).collect(),
        Value::List(items) => items.iter_mut().for_each(make_lower_case),
        _ => {}
    }
}

/// Sorts the lists that may come in any order.
fn sort_free_lists(value: &mut Value, order: Order) {
    let Value::List(outer) = value else { return };
    if order.free_inner {
        for item in outer.iter_mut() {
            if let Value::List(inner) = item {
                inner.sort_by(Value::order);
            }
        }
    }
    if order.free_outer {
        outer.sort_by(Value::order);
    }
}

fn first_mismatch(expected: &Value, got: &Value, tolerance: f64) -> Option<ValueMismatch> {
    match (expected, got) {
        (Value::List(expected), Value::List(got)) => list_mismatch(expected, got, tolerance),
        (&Value::Float(expected), &Value::Float(got)) if is_close(expected, got, tolerance) => None,
        _ if expected == got => None,
        (Value::Text(expected), Value::Text(got))
            if expected.len().max(got.len()) > SHOWN_CHARS =>
        {
            Some(long_string_mismatch(expected, got))
        }
        _ => Some(ValueMismatch::at_top(mismatch(&written(expected), &written(got)))),
    }
}

fn list_mismatch(expected: &[Value], got: &[Value], tolerance: f64) -> Option<ValueMismatch> {
    for (index, (expected, got)) in expected.iter().zip(got).enumerate() {
        if let Some(inner) = first_mismatch(expected, got, tolerance) {
            return Some(ValueMismatch { path: format!("[{index}]{}", inner.path), ..inner });
        }
    }
    if expected.len() == got.len() {
        return None;
    }
    let description = mismatch(&counted(expected.len(), "element"), &got.len().to_string());
    Some(ValueMismatch::at_top(description))
}

/// Shows both strings from the first character at which they differ.
fn long_string_mismatch(expected: &str, got: &str) -> ValueMismatch {
    let pairs = expected.chars().zip(got.chars());
    let common = pairs.take_while(|(expected, got)| expected == got).count();
    let excerpt = |text: &str| {
        let characters: String = text.chars().skip(common).take(SHOWN_CHARS).collect();
        written(&characters)
    };
    ValueMismatch {
        path: format!("[{common}..]"),
        description: mismatch(&excerpt(expected), &excerpt(got)),
    }
}
