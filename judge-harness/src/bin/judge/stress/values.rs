//! Reads and edits an input for the shrinker, which sees only lists, numbers and characters.

use judge_harness::notation::Value;
use std::collections::BTreeSet;
use std::ops::Range;

/// The indices that lead to a value. For example, `[1, 0]` is the first item of the second argument.
pub type ValuePath = Vec<usize>;

/// Common characters, simplest first. The dot comes early because it is an empty cell in many grids.
const CHARACTERS: &str = "abcdefghijklmnopqrstuvwxyz.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// The characters that are always tried in place of another character.
const SIMPLE_CHARACTERS: &str = "abc.01A";
/// How many of the input's own characters are tried in place of another character.
const MAX_OWN_CHARACTERS: usize = 8;
/// A float is shrunk as a whole number of quarters.
const STEPS_PER_UNIT: f64 = 4.0;

/// The smallest part of an input: one number, or one character of a string.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Atom {
    Number(i128),
    Character(char),
}

impl Atom {
    /// Returns a rank that is lower for simpler atoms. Numbers rank as 0, 1, -1, 2, -2 and so on.
    fn weight(self) -> u128 {
        match self {
            Self::Number(number) => 2 * number.unsigned_abs() - u128::from(number > 0),
            Self::Character(character) => {
                let after_common_ones = CHARACTERS.len() + character as usize;
                CHARACTERS.find(character).unwrap_or(after_common_ones) as u128
            }
        }
    }

    /// Returns the simpler atoms to try in place of this one. `present` holds the input's atoms.
    pub fn simpler(self, present: &BTreeSet<Self>) -> Vec<Self> {
        let mut candidates = match self {
            Self::Number(number) => replacement_numbers(number),
            Self::Character(_) => replacement_characters(present),
        };
        candidates.retain(|candidate| candidate.weight() < self.weight());
        candidates
    }
}

/// Returns a few tiny numbers, and then numbers that come closer and closer to `number`.
/// For example, 100 gives 50, 75, 88 and so on, which makes shrinking a binary search.
fn replacement_numbers(number: i128) -> Vec<Atom> {
    let gaps = (1..i128::BITS).map(|shift| number.abs() >> shift).take_while(|&gap| gap > 0);
    let closer = gaps.chain([2, 1]).map(|gap| number - number.signum() * gap);
    [0, 1, -1, 2, number.abs()].into_iter().chain(closer).map(Atom::Number).collect()
}

fn replacement_characters(present: &BTreeSet<Atom>) -> Vec<Atom> {
    let own = present.iter().copied().filter(|atom| matches!(atom, Atom::Character(_)));
    SIMPLE_CHARACTERS.chars().map(Atom::Character).chain(own.take(MAX_OWN_CHARACTERS)).collect()
}

/// The measure of an input. The shrinker keeps a move only if it lowers the weight, so shrinking ends.
/// The fields are compared in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    /// The number of values, where each byte of a string counts too.
    pub count: usize,
    /// The total weight of the atoms.
    total: u128,
    /// The sum of the running totals, which is lowest when the heavy atoms come last.
    running_totals: u128,
}

impl Weight {
    pub fn of(values: &[Value]) -> Self {
        let mut weight = Self::default();
        visit(values, &mut |_, value| {
            weight.count += match value {
                Value::Null => 0,
                Value::Text(text) => 1 + text.len(),
                _ => 1,
            };
            for atom in atoms(value) {
                weight.total = weight.total.saturating_add(atom.weight());
                weight.running_totals = weight.running_totals.saturating_add(weight.total);
            }
        });
        weight
    }
}

/// Calls `visitor` with the path of every value and the value. A list comes before its items.
pub fn visit(values: &[Value], visitor: &mut dyn FnMut(&[usize], &Value)) {
    visit_below(values, &mut Vec::new(), visitor);
}

fn visit_below(values: &[Value], path: &mut ValuePath, visitor: &mut dyn FnMut(&[usize], &Value)) {
    for (index, value) in values.iter().enumerate() {
        path.push(index);
        visitor(path, value);
        if let Value::List(items) = value {
            visit_below(items, path, visitor);
        }
        path.pop();
    }
}

/// Returns the value at `path`. The empty path gives `None`.
pub fn value_at<'a>(values: &'a [Value], path: &[usize]) -> Option<&'a Value> {
    let (&argument, indices) = path.split_first()?;
    let mut value = values.get(argument)?;
    for &index in indices {
        let Value::List(items) = value else { return None };
        value = items.get(index)?;
    }
    Some(value)
}

/// Returns the value at `path`, for editing. The empty path gives `None`.
pub fn value_at_mut<'a>(values: &'a mut [Value], path: &[usize]) -> Option<&'a mut Value> {
    let (&argument, indices) = path.split_first()?;
    let mut value = values.get_mut(argument)?;
    for &index in indices {
        let Value::List(items) = value else { return None };
        value = items.get_mut(index)?;
    }
    Some(value)
}

/// Returns the number of items in a list, or of characters in a string.
pub fn length(value: &Value) -> Option<usize> {
    match value {
        Value::List(items) => Some(items.len()),
        Value::Text(text) => Some(text.chars().count()),
        _ => None,
    }
}

/// Removes a range from a list or a string. Returns `None` if the value has no such range.
pub fn remove_range(value: &mut Value, range: Range<usize>) -> Option<()> {
    if length(value)? < range.end {
        return None;
    }
    match value {
        Value::List(items) => {
            items.drain(range);
        }
        Value::Text(text) => {
            *text = text.chars().take(range.start).chain(text.chars().skip(range.end)).collect();
        }
        _ => {}
    }
    Some(())
}

/// Returns the atoms of a number, a boolean or a string. A list has no atoms of its own.
pub fn atoms(value: &Value) -> impl Iterator<Item = Atom> {
    let text = if let Value::Text(text) = value { text.as_str() } else { "" };
    as_number(value).map(Atom::Number).into_iter().chain(text.chars().map(Atom::Character))
}

fn as_number(value: &Value) -> Option<i128> {
    match *value {
        Value::Integer(number) => Some(number),
        Value::Float(number) => Some(i128::from((number * STEPS_PER_UNIT).ceil() as i64)),
        Value::Bool(truth) => Some(truth.into()),
        _ => None,
    }
}

/// Applies `replace` to every atom in `value`, at any depth. A number is never replaced by a
/// character, or a character by a number.
pub fn replace_atoms(value: &mut Value, replace: &dyn Fn(Atom) -> Atom) {
    match value {
        Value::List(items) => {
            for item in items {
                replace_atoms(item, replace);
            }
        }
        Value::Text(text) => {
            let replace_character = |old| match replace(Atom::Character(old)) {
                Atom::Character(new) => new,
                Atom::Number(_) => old,
            };
            *text = text.chars().map(replace_character).collect();
        }
        _ => {
            // A float that is not replaced must not be rounded to quarters.
            if let Some(old) = as_number(value)
                && let Atom::Number(new) = replace(Atom::Number(old))
                && new != old
            {
                set_number(value, new);
            }
        }
    }
}

/// Stores `new` in a value and keeps the value's type. This is the inverse of [`as_number`].
fn set_number(value: &mut Value, new: i128) {
    match value {
        Value::Integer(number) => *number = new,
        Value::Float(number) => *number = new as f64 / STEPS_PER_UNIT,
        Value::Bool(truth) => *truth = new != 0,
        _ => {}
    }
}
