//! Rules about whole strings: their form, and how two of them relate.
//!
//! | Module | Job |
//! |---|---|
//! | `regex`, `numerals`, `syntax` | Parse a regular expression |
//! | `compile`, `automaton` | Turn it into an automaton, which checks a string in linear time |
//! | `language` | Writes strings of a wanted length |
//! | `forms` | Combines all that the rules say about one string |
//!
//! `read/text.rs` reads these rules, and `make/text.rs` follows them.

mod automaton;
mod brackets;
mod characters;
mod compile;
mod forms;
mod language;
mod numerals;
mod regex;
mod syntax;
#[cfg(test)]
mod tests;

pub use characters::CharacterSet;
pub use compile::compile;
pub use forms::{FormedText, TextForm, formed_texts, implied_bounds};

use super::evaluate::{Datum, Evaluator};
use super::model::InputPlace;
use judge_harness::notation::Value;

#[derive(Clone, Debug)]
pub enum TextRule {
    /// Every string at the place has the form.
    Form {
        place: InputPlace,
        form: TextForm,
    },
    /// Every string or list at `copy` has the elements of the one at `original`, in any order.
    Anagram {
        copy: InputPlace,
        original: InputPlace,
    },
    Ordered(TextOrder),
}

/// The string in the variable `lesser` does not come after the one in `greater`.
#[derive(Clone, Copy, Debug)]
pub struct TextOrder {
    pub lesser: usize,
    pub greater: usize,
    /// Whether a shorter string always comes first, as it does among numbers.
    pub is_numeric: bool,
    pub is_strict: bool,
}

impl TextRule {
    pub fn variables(&self) -> Vec<usize> {
        match self {
            Self::Form { place, .. } => vec![place.variable],
            Self::Anagram { copy, original } => vec![copy.variable, original.variable],
            Self::Ordered(order) => vec![order.lesser, order.greater],
        }
    }

    pub fn holds(&self, evaluator: &Evaluator<'_>) -> bool {
        let mut holds = true;
        match self {
            Self::Form { place, form } => evaluator.for_each(place, |_, datum| {
                holds &= matches!(datum, Datum::Value(Value::Text(text)) if form.fits(text));
            }),
            Self::Anagram { copy, original } => evaluator.for_each(original, |_, original| {
                let wanted = sorted_elements(original);
                evaluator.for_each(copy, |_, copy| holds &= sorted_elements(copy) == wanted);
            }),
            Self::Ordered(order) => holds = order.holds(evaluator.values),
        }
        holds
    }
}

impl TextOrder {
    pub fn holds(self, values: &[Value]) -> bool {
        let (Value::Text(lesser), Value::Text(greater)) =
            (&values[self.lesser], &values[self.greater])
        else {
            return true;
        };
        let rank = |text: &str| if self.is_numeric { text.len() } else { 0 };
        let ordering = rank(lesser).cmp(&rank(greater)).then_with(|| lesser.cmp(greater));
        if self.is_strict { ordering.is_lt() } else { ordering.is_le() }
    }
}

fn sorted_elements(list: Datum<'_>) -> Vec<Option<i128>> {
    let mut elements: Vec<_> = list.items().map(Datum::number).collect();
    elements.sort_unstable();
    elements
}
