//! Prints results as JSON, with one object on each line.

use crate::console::terminal;
use judge_harness::notation::{Data, written};

/// Prints an object whose first key is `problem`. The values are written in LeetCode's notation, which
/// is valid JSON.
pub fn line(problem: &str, fields: &[(&str, &dyn Data)]) {
    let fields: String =
        fields.iter().map(|&(key, value)| format!(",\"{key}\":{}", written(value))).collect();
    terminal::answer(&format!("{{\"problem\":{}{fields}}}\n", written(&problem.to_owned())));
}

/// Turns `None` into `null`.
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
