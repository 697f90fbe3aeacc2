//! Turns the text of one line into rules.
//!
//! The line `s consists of digits and '*'` passes through these stages:
//!
//! | Module | Result |
//! |---|---|
//! | `normalize` | The same text with ASCII punctuation |
//! | `tokens`, `lexicon` | The name `s`, the words `Consists`, `Filler`, "digits" and `And`, and `'*'` |
//! | `phrases`, `expression` | The same without filler, and with each name resolved to a place |
//! | `line` | The kind of line: a comparison, a limit on calls, or (as here) a sentence |
//! | `comparisons`, `sentence` | The rules |
//!
//! `sentence` is helped by `subjects`, `allowed_values`, `distinct` and `properties`. `names` says
//! what each name means, and `learn` collects the names that the lines themselves introduce.
//! A sentence about a graph takes a shorter way, through `graph_words` and `graphs`.
//!
//! A line that these stages cannot read is matched against the templates in `wordings`.

mod allowed_values;
mod comparisons;
mod distinct;
mod expression;
mod graph_words;
mod graphs;
mod learn;
mod lexicon;
mod line;
mod names;
mod normalize;
mod phrases;
mod properties;
mod sentence;
mod subjects;
mod text;
mod tokens;
mod wordings;

pub use names::NameTable;
pub use normalize::normalize;
pub use text::regex_fault;
pub use wordings::{claims, promises_fit, template_claims};

use super::rule::Rule;

/// One thing that a line says.
///
/// A claim may have several readings. For example, "a is a permutation" may count from 0 or from 1.
/// The first reading that all examples satisfy is used.
pub struct Claim {
    /// The rules of each reading, with the strictest reading first.
    pub readings: Vec<Vec<Rule>>,
}

impl Claim {
    /// Returns a claim that has only one reading.
    fn certain(rules: Vec<Rule>) -> Self {
        Self { readings: vec![rules] }
    }

    /// Returns `None` if there is no reading.
    fn from_readings(readings: Vec<Vec<Rule>>) -> Option<Self> {
        if readings.is_empty() { None } else { Some(Self { readings }) }
    }
}
