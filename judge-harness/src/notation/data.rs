//! The types that can be a parameter or an answer.

use super::reader::{Reader, in_string};
use crate::Fault;
use std::fmt::Write;
use std::num::IntErrorKind;

/// A type that is read from, and written in, LeetCode's notation.
pub trait Data: 'static {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault>
    where
        Self: Sized;

    /// Writes the value on one line, so that `read` gives it back exactly.
    fn write(&self, out: &mut String);

    /// For a hidden API, how many calls it has served.
    fn calls(&self) -> Option<u64> {
        None
    }
}

/// What [`Data::write`] writes.
pub fn written(data: &dyn Data) -> String {
    let mut out = String::new();
    data.write(&mut out);
    out
}

/// Takes a word that `parse` accepts.
fn read_word<T>(
    reader: &mut Reader<'_>,
    what: &str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<T, Fault> {
    let start = *reader;
    parse(&reader.word()).ok_or_else(|| start.expected(what))
}

macro_rules! integers {
    ($($integer:ident)*) => {$(
        impl Data for $integer {
            fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
                let start = *reader;
                reader.word().parse::<Self>().map_err(|error| {
                    let name = stringify!($integer);
                    start.expected(&match error.kind() {
                        IntErrorKind::Empty | IntErrorKind::InvalidDigit => {
                            format!("an integer (`{name}`)")
                        }
                        _ => format!("an `{name}`, from {} to {}", Self::MIN, Self::MAX),
                    })
                })
            }

            fn write(&self, out: &mut String) {
                let _ = write!(out, "{self}");
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

impl Data for f64 {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        read_word(reader, "a number", |word| word.parse().ok())
    }

    fn write(&self, out: &mut String) {
        let _ = write!(out, "{self:?}");
    }
}

impl Data for bool {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        read_word(reader, "`true` or `false`", |word| word.to_ascii_lowercase().parse().ok())
    }

    fn write(&self, out: &mut String) {
        let _ = write!(out, "{self}");
    }
}

impl Data for () {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        read_word(reader, "`null`", |word| word.eq_ignore_ascii_case("null").then_some(()))
    }

    fn write(&self, out: &mut String) {
        out.push_str("null");
    }
}

impl Data for String {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        reader.string()
    }

    /// What this writes is a JSON string too.
    fn write(&self, out: &mut String) {
        out.push('"');
        for c in self.chars() {
            match c {
                '"' | '\\' => out.extend(['\\', c]),
                '\n' => out.push_str(r"\n"),
                '\t' => out.push_str(r"\t"),
                _ if c.is_control() || in_string(c) != Some(c) => {
                    let _ = write!(out, r"\u{:04x}", c as u32);
                }
                _ => out.push(c),
            }
        }
        out.push('"');
    }
}

impl Data for char {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let start = *reader;
        let quoted = matches!(reader.peek(), Some('"' | '\''));
        let character = if quoted { reader.string()?.parse().ok() } else { None };
        character.ok_or_else(|| start.expected("one character in quotes"))
    }

    fn write(&self, out: &mut String) {
        self.to_string().write(out);
    }
}

impl<T: Data> Data for Vec<T> {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let mut items = Self::new();
        reader.list(&mut |reader| T::read(reader).map(|item| items.push(item)))?;
        Ok(items)
    }

    fn write(&self, out: &mut String) {
        out.push('[');
        for (index, item) in self.iter().enumerate() {
            if index > 0 {
                out.push(',');
            }
            item.write(out);
        }
        out.push(']');
    }
}
