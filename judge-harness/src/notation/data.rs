//! The [`Data`] trait for parameters and answers, and its impls for scalars and vectors.

use super::Type;
use super::reader::{Reader, clean_string_char};
use crate::Fault;
use std::any::Any;
use std::fmt::Write;
use std::num::IntErrorKind;

/// A type that is read from, and written in, LeetCode's notation.
pub trait Data: 'static {
    /// Consumes one value of this type.
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault>
    where
        Self: Sized;

    /// Writes the value on one line, so that `read` gives it back exactly.
    fn write(&self, out: &mut String);

    /// Describes this type at run time.
    fn kind() -> Type
    where
        Self: Sized,
    {
        Type::Any
    }

    /// Reads an argument that may refer to the first argument. For example, in
    /// `root = [3,5,1], p = 5`, the argument `p` is a node of `root`.
    fn read_beside(reader: &mut Reader<'_>, _first: &dyn Any) -> Result<Self, Fault>
    where
        Self: Sized,
    {
        Self::read(reader)
    }

    /// Frees the value's nodes in a loop. Dropping a long list or a deep tree in the usual way is
    /// recursive, and could overflow the stack.
    fn dismantle(&mut self) {}

    /// If this value is a hidden API, returns how many times the solution has called it.
    fn calls(&self) -> Option<u64> {
        None
    }
}

/// Returns the output of [`Data::write`] as a new string.
pub fn written(data: &dyn Data) -> String {
    let mut out = String::new();
    data.write(&mut out);
    out
}

/// Consumes a word and parses it. `what` describes a valid word, for the error message.
fn read_word<T>(
    reader: &mut Reader<'_>,
    what: &str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<T, Fault> {
    let start = *reader;
    parse(&reader.word()).ok_or_else(|| start.expected(what))
}

/// Defines [`Data::kind`] for a scalar type.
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
                // Problems about bits write a 32-bit number as 32 binary digits.
                if Self::BITS == 32 && word.len() == 32
                    && let Ok(bits) = u32::from_str_radix(&word, 2)
                {
                    return Ok(bits as Self);
                }
                word.parse::<Self>().map_err(|error| {
                    let name = stringify!($integer);
                    let wanted = match error.kind() {
                        IntErrorKind::Empty | IntErrorKind::InvalidDigit => {
                            format!("an integer (`{name}`)")
                        }
                        _ => format!("an `{name}`, from {} to {}", Self::MIN, Self::MAX),
                    };
                    start.expected(&wanted)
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

    /// The output is also a valid JSON string.
    fn write(&self, out: &mut String) {
        out.push('"');
        for c in self.chars() {
            match c {
                '"' | '\\' => out.extend(['\\', c]),
                '\n' => out.push_str(r"\n"),
                '\t' => out.push_str(r"\t"),
                // Also escape any character that the reader would change or drop.
                _ if c.is_control() || clean_string_char(c) != Some(c) => {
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
        if matches!(reader.peek(), Some('"' | '\''))
            && let Ok(character) = reader.string()?.parse()
        {
            return Ok(character);
        }
        Err(start.expected("one character in quotes"))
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
        reader.list(&mut |reader| {
            items.push(T::read(reader)?);
            Ok(())
        })?;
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
        for item in self {
            item.dismantle();
        }
    }
}

/// Removes the comma after a list's last element, and adds `]`: `[1,2,` becomes `[1,2]`.
pub(crate) fn close_list(out: &mut String) {
    if out.ends_with(',') {
        out.pop();
    }
    out.push(']');
}
