//! A value of any type, for the stages that do not know the solution's types.

use super::{Data, Reader, written};
use crate::Fault;
use std::cmp::Ordering;
use std::fmt::{self, Display};

/// A value in LeetCode's notation. A checker sees a class's arguments and results as these.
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
    /// A total order, for lists whose own order is free.
    #[doc(hidden)]
    pub fn order(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Bool(left), Self::Bool(right)) => left.cmp(right),
            (Self::Integer(left), Self::Integer(right)) => left.cmp(right),
            (Self::Float(left), Self::Float(right)) => left.total_cmp(right),
            (Self::Text(left), Self::Text(right)) => left.cmp(right),
            (Self::List(left), Self::List(right)) => (left.iter().zip(right))
                .map(|(left, right)| left.order(right))
                .find(|order| order.is_ne())
                .unwrap_or(left.len().cmp(&right.len())),
            _ => self.rank().cmp(&other.rank()),
        }
    }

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

    /// Writes the value with `float` for each float in it.
    fn write_with(&self, out: &mut String, float: fn(f64) -> String) {
        match self {
            Self::Null => ().write(out),
            Self::Bool(truth) => truth.write(out),
            Self::Integer(number) => out.push_str(&number.to_string()),
            Self::Float(number) => out.push_str(&float(*number)),
            Self::Text(text) => text.write(out),
            Self::List(items) => {
                out.push('[');
                for (index, item) in items.iter().enumerate() {
                    out.push_str(if index > 0 { "," } else { "" });
                    item.write_with(out, float);
                }
                out.push(']');
            }
        }
    }

    /// Rewrites what [`Data::write`] wrote as the site shows it.
    #[doc(hidden)]
    pub fn shown(written: &str) -> String {
        // Only floats are shown otherwise, and most answers hold none.
        if !written.contains(['.', 'e']) {
            return written.to_owned();
        }
        Self::read(&mut Reader::new(written)).map_or_else(|_| written.to_owned(), |v| v.to_string())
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
                (word.parse().map(Self::Integer))
                    .or_else(|_| word.parse().map(Self::Float))
                    .or_else(|_| word.to_ascii_lowercase().parse().map(Self::Bool))
                    .map_err(|_| start.expected(r#"a value such as 12, "text" or [1,2]"#))
            }
        }
    }

    fn write(&self, out: &mut String) {
        self.write_with(out, |number| written(&number));
    }
}

/// As the site shows a value: floats have five decimals.
impl Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_with(&mut text, |number| format!("{number:.5}"));
        out.write_str(&text)
    }
}
