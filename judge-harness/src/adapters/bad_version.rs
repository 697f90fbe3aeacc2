//! The hidden API of problem 278. A case holds `n` and `bad`, which is the first bad version.

use crate::Solver;
use std::cell::Cell;

thread_local!(static BAD: Cell<i32> = const { Cell::new(0) });

/// Gives `Solution` the method that it has on the site.
pub trait Versions {
    #[allow(non_snake_case, reason = "the site's name")]
    fn isBadVersion(&self, version: i32) -> bool {
        version >= BAD.get()
    }
}

impl<T> Versions for T {}

/// Sets the first bad version, and then calls the solution with `n`.
#[inline]
pub fn drive(solution: fn(i32) -> i32) -> Solver {
    let search = move |n: i32, bad: i32| {
        BAD.set(bad);
        solution(n)
    };
    Solver::new(search, &["n", "bad"])
}
