//! A class that is asked for `next` while it `has_next` (341). The answer is all that it gave.

use crate::Solver;
use crate::function::Moved;
use crate::notation::Data;

pub fn drive<C: 'static, T: Data, R: Data>(
    new: fn(T) -> C,
    next: fn(&mut C, ()) -> R,
    has_next: fn(&mut C, ()) -> bool,
) -> Solver {
    let drain = move |source: T| -> Vec<R> {
        let iterator = &mut new(source);
        std::iter::from_fn(|| has_next(iterator, ()).then(|| next(iterator, ()))).collect()
    };
    Solver::new::<fn(T, Moved) -> Vec<R>, _>(drain, &[])
}
