//! Results as JSON, an object a line.

use crate::console::terminal;
use judge_harness::notation::{Data, written};

/// Writes a line that starts with the problem's name. LeetCode's notation for a value is JSON's.
pub fn line(problem: &str, fields: &[(&str, &dyn Data)]) {
    let fields: String =
        fields.iter().map(|&(key, value)| format!(",\"{key}\":{}", written(value))).collect();
    terminal::answer(&format!("{{\"problem\":{}{fields}}}\n", written(&problem.to_owned())));
}

/// A value that may be `null`.
pub fn optional<T: Data>(value: &Option<T>) -> &dyn Data {
    match value {
        Some(value) => value,
        None => &(),
    }
}

/// Rounds to two decimals.
pub fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
