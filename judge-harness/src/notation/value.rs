//! A value of any type, for code that does not know the solution's types.

use super::{Data, Reader, written};
use crate::Fault;
use std::cmp::Ordering;
use std::fmt::{self, Display};

/// A value in LeetCode's notation. The checker of a class receives its arguments and results as
/// `Value`s.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Integer(i128),
    Float(f64),
    Text(String),
    List(Vec<Value>),
}

impl Value {
    /// Compares any two values. The judge sorts with this when a list may come in any order.
    #[doc(hidden)]
    pub fn order(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Bool(left), Self::Bool(right)) => left.cmp(right),
            (Self::Integer(left), Self::Integer(right)) => left.cmp(right),
            (Self::Float(left), Self::Float(right)) => left.total_cmp(right),
            (Self::Text(left), Self::Text(right)) => left.cmp(right),
            (Self::List(left), Self::List(right)) => {
                for (left_item, right_item) in left.iter().zip(right) {
                    let order = left_item.order(right_item);
                    if order.is_ne() {
                        return order;
                    }
                }
                left.len().cmp(&right.len())
            }
            _ => self.rank().cmp(&other.rank()),
        }
    }

    /// Orders values of different types.
    fn rank(&self) -> u8 {
        match self {
            Self::Null => 0,
            Self::Bool(_) => 1,
            Self::Integer(_) => 2,
            Self::Float(_) => 3,
            Self::Text(_) => 4,
            Self::List(_) => 5,
        }
    }

    /// Writes the value, and uses `format_float` for each float in it.
    fn write_with(&self, out: &mut String, format_float: fn(f64) -> String) {
        match self {
            Self::Null => out.push_str("null"),
            Self::Bool(truth) => truth.write(out),
            Self::Integer(number) => out.push_str(&number.to_string()),
            Self::Float(number) => out.push_str(&format_float(*number)),
            Self::Text(text) => text.write(out),
            Self::List(items) => {
                out.push('[');
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        out.push(',');
                    }
                    item.write_with(out, format_float);
                }
                out.push(']');
            }
        }
    }

    /// Converts the output of [`Data::write`] to what the site shows: `[0.5]` becomes `[0.50000]`.
    #[doc(hidden)]
    pub fn shown(written: &str) -> String {
        // Only floats change, and most answers have none.
        if !written.contains(['.', 'e']) {
            return written.to_owned();
        }
        match Self::read(&mut Reader::new(written)) {
            Ok(value) => value.to_string(),
            Err(_) => written.to_owned(),
        }
    }
}

impl Data for Value {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        match reader.peek() {
            Some('[') => Vec::read(reader).map(Self::List),
            Some('"' | '\'') => reader.string().map(Self::Text),
            _ if reader.null() => Ok(Self::Null),
            _ => {
                let start = *reader;
                let word = reader.word();
                if let Ok(integer) = word.parse() {
                    Ok(Self::Integer(integer))
                } else if let Ok(float) = word.parse() {
                    Ok(Self::Float(float))
                } else if let Ok(truth) = word.to_ascii_lowercase().parse() {
                    Ok(Self::Bool(truth))
                } else {
                    Err(start.expected(r#"a value such as 12, "text" or [1,2]"#))
                }
            }
        }
    }

    fn write(&self, out: &mut String) {
        self.write_with(out, |number| written(&number));
    }
}

/// Shows the value as the site does, with five decimals for each float.
impl Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_with(&mut text, |number| format!("{number:.5}"));
        out.write_str(&text)
    }
}
