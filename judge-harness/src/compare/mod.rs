//! Decides whether an answer equals the expected answer, and describes the first difference.
//!
//! A function's answer is compared as a value (`values.rs`). A stdin program's output is compared
//! token by token (`tokens.rs`). If a setting would accept a wrong output, `hints.rs` names it.

mod hints;
#[cfg(test)]
mod tests;
mod tokens;
mod values;

use crate::notation::Type;
use crate::text::clip;

/// How many characters of a differing value a message shows.
const SHOWN_CHARS: usize = 60;
/// Widens the tolerance very slightly, so that an error of exactly the tolerance passes. As floats,
/// `0.50001 - 0.5` and `1e-5` differ in their last bits.
const ROUNDING_MARGIN: f64 = 1.0 + 1e-9;

/// A problem's rules for comparing answers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    pub order: Order,
    /// The allowed error of a float, if the problem sets one.
    pub tolerance: Option<f64>,
    /// Whether `Yes` equals `YES`.
    pub ignores_case: bool,
}

/// Which lists of an answer may come in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Order {
    /// `[[1,2],[3]]` equals `[[3],[1,2]]`.
    pub free_outer: bool,
    /// `[[1,2],[3]]` equals `[[2,1],[3]]`.
    pub free_inner: bool,
}

impl Order {
    /// Each order with its name in the settings. Stricter orders come first.
    pub const NAMED: [(&str, Self); 4] = [
        ("exact", Self { free_outer: false, free_inner: false }),
        ("any-order", Self { free_outer: true, free_inner: false }),
        ("any-order-inner", Self { free_outer: false, free_inner: true }),
        ("any-order-nested", Self { free_outer: true, free_inner: true }),
    ];

    /// Limits this order to the real lists in an answer of this type. A tree, a linked list and the
    /// results of a class's calls are written as lists too, but their order always matters.
    pub fn within(self, answer: &Type) -> Self {
        let (has_outer, has_inner) = match answer {
            Type::Results(results) => (false, results.iter().any(|result| result.list_depth() > 0)),
            _ => (answer.list_depth() > 0, answer.list_depth() > 1),
        };
        Self { free_outer: self.free_outer && has_outer, free_inner: self.free_inner && has_inner }
    }

    fn is_exact(self) -> bool {
        !self.free_outer && !self.free_inner
    }
}

/// Whether the absolute error or the relative error is at most `tolerance`.
fn is_close(expected: f64, got: f64, tolerance: f64) -> bool {
    let allowed = tolerance * expected.abs().max(1.0) * ROUNDING_MARGIN;
    expected.is_finite() && (expected - got).abs() <= allowed
}

fn lower_case(text: &str) -> impl Iterator<Item = char> {
    text.chars().flat_map(char::to_lowercase)
}

fn mismatch(expected: &str, got: &str) -> String {
    format!("expected {}, got {}", clip(expected, SHOWN_CHARS), clip(got, SHOWN_CHARS))
}
