//! The adapter for a class that encodes and decodes a value, as in problems 297, 449 and 535.

use crate::Solver;
use crate::function::Moved;
use crate::notation::Data;

/// Encodes the case's value and decodes it with the same object. The answer is the decoded value.
pub fn drive<C: 'static, T: Data>(
    new: fn(()) -> C,
    encode: fn(&mut C, T) -> String,
    decode: fn(&mut C, String) -> T,
) -> Solver {
    let both_ways = move |value: T| {
        let mut codec = new(());
        let code = encode(&mut codec, value);
        decode(&mut codec, code)
    };
    Solver::new::<fn(T, Moved) -> T, _>(both_ways, &[])
}
