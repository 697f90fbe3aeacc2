//! The adapter for an iterator class, as in problem 341.

use crate::Solver;
use crate::function::Moved;
use crate::notation::Data;

/// Calls `next` while `has_next` is true. The answer is the list of values that `next` returned.
pub fn drive<C: 'static, T: Data, R: Data>(
    new: fn(T) -> C,
    next: fn(&mut C, ()) -> R,
    has_next: fn(&mut C, ()) -> bool,
) -> Solver {
    let drain = move |source: T| -> Vec<R> {
        let mut iterator = new(source);
        let mut values = Vec::new();
        while has_next(&mut iterator, ()) {
            values.push(next(&mut iterator, ()));
        }
        values
    };
    Solver::new::<fn(T, Moved) -> Vec<R>, _>(drain, &[])
}
