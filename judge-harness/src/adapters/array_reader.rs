//! The hidden API of problem 702. A case holds the sorted array `secret`, and then `target`.

use super::passing::TakesApi;
use crate::Solver;

/// An array whose length the solution cannot ask for. This type is unofficial.
pub struct ArrayReader {
    secret: Vec<i32>,
}

impl ArrayReader {
    /// The element at `index`, or `i32::MAX` outside the array.
    #[inline]
    pub fn get(&self, index: i32) -> i32 {
        let element = usize::try_from(index).ok().and_then(|index| self.secret.get(index));
        element.copied().unwrap_or(i32::MAX)
    }
}

/// Hides the case's array in an [`ArrayReader`], and calls the solution with it.
pub fn drive<P>(solution: impl TakesApi<ArrayReader, (i32,), i32, P>) -> Solver {
    let search =
        move |secret: Vec<i32>, target: i32| solution.call_with(ArrayReader { secret }, (target,));
    Solver::new(search, &["secret", "target"])
}
