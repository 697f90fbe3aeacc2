//! The types that can be a parameter or an answer.

use super::Type;
use super::reader::{Reader, in_string};
use crate::Fault;
use std::any::Any;
use std::fmt::Write;
use std::num::IntErrorKind;

/// A type that is read from, and written in, LeetCode's notation.
pub trait Data: 'static {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault>
    where
        Self: Sized;

    /// Writes the value on one line, so that `read` gives it back exactly.
    fn write(&self, out: &mut String);

    fn kind() -> Type
    where
        Self: Sized,
    {
        Type::Any
    }

    /// Reads a later argument, which may name a part of the `first`.
    fn read_beside(reader: &mut Reader<'_>, _first: &dyn Any) -> Result<Self, Fault>
    where
        Self: Sized,
    {
        Self::read(reader)
    }

    /// Takes apart a value whose drop would recurse as deep as it is long.
    fn dismantle(&mut self) {}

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

macro_rules! scalar {
    ($name:ty) => {
        fn kind() -> Type {
            Type::Scalar(stringify!($name))
        }
    };
}

macro_rules! integers {
    ($($integer:ident)*) => {$(
        impl Data for $integer {
            scalar!($integer);

            fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
                let start = *reader;
                let word = reader.word();
                // Problems about bits show a 32-bit number as its 32 bits.
                if Self::BITS == 32 && word.len() == 32
                    && let Ok(bits) = u32::from_str_radix(&word, 2)
                {
                    return Ok(bits as Self);
                }
                word.parse::<Self>().map_err(|error| {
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
    scalar!(f64);

    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        read_word(reader, "a number", |word| word.parse().ok())
    }

    fn write(&self, out: &mut String) {
        let _ = write!(out, "{self:?}");
    }
}

impl Data for bool {
    scalar!(bool);

    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        read_word(reader, "`true` or `false`", |word| word.to_ascii_lowercase().parse().ok())
    }

    fn write(&self, out: &mut String) {
        let _ = write!(out, "{self}");
    }
}

impl Data for () {
    scalar!(());

    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        if reader.null() { Ok(()) } else { Err(reader.expected("`null`")) }
    }

    fn write(&self, out: &mut String) {
        out.push_str("null");
    }
}

impl Data for String {
    scalar!(String);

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
    scalar!(char);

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
    fn kind() -> Type {
        Type::List(Box::new(T::kind()))
    }

    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let mut items = Self::new();
        reader.list(&mut |reader| T::read(reader).map(|item| items.push(item)))?;
        Ok(items)
    }

    fn write(&self, out: &mut String) {
        out.push('[');
        for item in self {
            item.write(out);
            out.push(',');
        }
        close_list(out);
    }

    fn dismantle(&mut self) {
        self.iter_mut().for_each(T::dismantle);
    }
}

/// Ends a list whose every element was written with a comma after it.
pub(crate) fn close_list(out: &mut String) {
    if out.ends_with(',') {
        out.pop();
    }
    out.push(']');
}
