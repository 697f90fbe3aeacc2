//! A class that encodes a value and decodes it again (297, 449, 535). One object does both.

use crate::Solver;
use crate::function::Moved;
use crate::notation::Data;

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
