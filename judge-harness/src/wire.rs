//! The one format in which the judge and its child processes send values to each other.
//!
//! A number is 8 bytes, little-endian. A text or a list is its length and then its content. A struct
//! is its fields in order, and an enum is the number of its variant and then that variant's fields.
//! Both sides are always built from the same source, so the format has no version.

use crate::Fault;
use std::io::Read;
use std::time::Duration;

/// The reader refuses a text of more bytes than this, and a list of more items.
const MAX_LENGTH: usize = 1 << 30;

/// A value that can be sent to another process.
pub trait Wire: Sized {
    fn put(&self, output: &mut Vec<u8>);

    /// Reads one value. Returns `None` if the input ends early or holds something else.
    fn take(input: &mut dyn Read) -> Option<Self>;
}

pub fn encode<T: Wire>(value: &T) -> Vec<u8> {
    let mut output = Vec::new();
    value.put(&mut output);
    output
}

pub fn decode<T: Wire>(mut bytes: &[u8]) -> Option<T> {
    T::take(&mut bytes)
}

/// Reads values that were encoded one after another. It stops at a value that is cut short.
pub fn decode_each<T: Wire>(mut bytes: &[u8]) -> impl Iterator<Item = T> {
    std::iter::from_fn(move || T::take(&mut bytes))
}

pub fn put_bytes(bytes: &[u8], output: &mut Vec<u8>) {
    bytes.len().put(output);
    output.extend_from_slice(bytes);
}

pub fn take_bytes(input: &mut dyn Read) -> Option<Vec<u8>> {
    let length = take_length(input)?;
    let mut bytes = Vec::with_capacity(length.min(1 << 16));
    input.take(length as u64).read_to_end(&mut bytes).ok()?;
    (bytes.len() == length).then_some(bytes)
}

fn take_length(input: &mut dyn Read) -> Option<usize> {
    usize::take(input).filter(|&length| length <= MAX_LENGTH)
}

/// Implements [`Wire`] for a struct, or for an enum whose variants are given a number each.
///
/// ```text
/// wire!(struct Point { x, y });
/// wire!(enum Shape { 0 => Empty, 1 => Dot(point), 2 => Line { from, to } });
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! wire {
    (struct $name:ident { $($field:ident),* $(,)? }) => {
        impl $crate::wire::Wire for $name {
            fn put(&self, output: &mut Vec<u8>) {
                $($crate::wire::Wire::put(&self.$field, output);)*
            }

            fn take(input: &mut dyn ::std::io::Read) -> Option<Self> {
                $(let $field = $crate::wire::Wire::take(input)?;)*
                Some(Self { $($field),* })
            }
        }
    };
    (enum $name:ident $(<$($generic:ident),*>)? {
        $($tag:literal => $variant:ident $(($($item:ident),*))? $({ $($field:ident),* })?),* $(,)?
    }) => {
        impl$(<$($generic: $crate::wire::Wire),*>)? $crate::wire::Wire for $name$(<$($generic),*>)? {
            fn put(&self, output: &mut Vec<u8>) {
                match self {
                    $(Self::$variant $(($($item),*))? $({ $($field),* })? => {
                        <u64 as $crate::wire::Wire>::put(&$tag, output);
                        $($($crate::wire::Wire::put($item, output);)*)?
                        $($($crate::wire::Wire::put($field, output);)*)?
                    })*
                }
            }

            fn take(input: &mut dyn ::std::io::Read) -> Option<Self> {
                match <u64 as $crate::wire::Wire>::take(input)? {
                    $($tag => {
                        $($(let $item = $crate::wire::Wire::take(input)?;)*)?
                        $($(let $field = $crate::wire::Wire::take(input)?;)*)?
                        Some(Self::$variant $(($($item),*))? $({ $($field),* })?)
                    })*
                    _ => None,
                }
            }
        }
    };
}

wire!(enum Option<T> { 0 => None, 1 => Some(value) });
wire!(enum Result<T, E> { 0 => Ok(value), 1 => Err(error) });

impl Wire for u64 {
    fn put(&self, output: &mut Vec<u8>) {
        output.extend_from_slice(&self.to_le_bytes());
    }

    fn take(input: &mut dyn Read) -> Option<Self> {
        let mut bytes = [0; 8];
        input.read_exact(&mut bytes).ok()?;
        Some(Self::from_le_bytes(bytes))
    }
}

/// Implements [`Wire`] for a type that fits in a `u64`, given the conversions to and from it.
macro_rules! wire_as_number {
    ($type:ty, $to_number:expr, $from_number:expr) => {
        impl Wire for $type {
            fn put(&self, output: &mut Vec<u8>) {
                u64::put(&$to_number(*self), output);
            }

            fn take(input: &mut dyn Read) -> Option<Self> {
                u64::take(input).map($from_number)
            }
        }
    };
}

wire_as_number!(bool, u64::from, |number| number != 0);
wire_as_number!(u32, u64::from, |number| number as u32);
wire_as_number!(i32, |value| value as u64, |number| number as i32);
wire_as_number!(usize, |value| value as u64, |number| number as usize);
wire_as_number!(f64, f64::to_bits, f64::from_bits);
wire_as_number!(Duration, |time: Duration| time.as_nanos() as u64, Duration::from_nanos);

impl Wire for String {
    fn put(&self, output: &mut Vec<u8>) {
        put_bytes(self.as_bytes(), output);
    }

    fn take(input: &mut dyn Read) -> Option<Self> {
        Self::from_utf8(take_bytes(input)?).ok()
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, output: &mut Vec<u8>) {
        self.len().put(output);
        for item in self {
            item.put(output);
        }
    }

    fn take(input: &mut dyn Read) -> Option<Self> {
        (0..take_length(input)?).map(|_| T::take(input)).collect()
    }
}

/// A fault is sent once its element has been turned into a line and a column.
impl Wire for Fault {
    fn put(&self, output: &mut Vec<u8>) {
        self.cause.put(output);
        self.line.put(output);
        self.column.put(output);
    }

    fn take(input: &mut dyn Read) -> Option<Self> {
        let cause = String::take(input)?;
        let line = usize::take(input)?;
        let column = usize::take(input)?;
        Some(Self { cause, line, column, element: None })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Random, Size};

    type Sample = Vec<Result<Option<String>, Fault>>;

    fn sample() -> Sample {
        vec![Ok(Some("1 2\n字".to_owned())), Ok(None), Err(Fault::new("bad").after("[\n1"))]
    }

    #[test]
    fn a_stream_that_is_cut_short_gives_the_values_that_are_whole() {
        let bytes: Vec<u8> = sample().iter().flat_map(encode).collect();
        assert_eq!(decode_each(&bytes).collect::<Sample>(), sample());
        assert_eq!(decode_each(&bytes[..bytes.len() - 1]).collect::<Sample>(), sample()[..2]);
    }

    #[test]
    fn a_length_past_the_limit_is_refused_before_anything_more_is_read() {
        let length = encode(&(MAX_LENGTH + 1));
        let mut endless = length.chain(std::io::repeat(0));
        assert_eq!(Vec::<u64>::take(&mut endless), None);
    }

    #[test]
    fn mutated_bytes_give_a_value_or_nothing() {
        let mut refused = 0;
        for index in 0..5000 {
            let mut random = Random::for_input(1, index, Size::Usual);
            let mut bytes = encode(&sample());
            let position = random.below(bytes.len());
            bytes[position] = random.below(256) as u8;
            match decode::<Sample>(&bytes) {
                Some(value) => assert_eq!(decode(&encode(&value)), Some(value)),
                None => refused += 1,
            }
        }
        assert!((1..5000).contains(&refused));
    }
}
