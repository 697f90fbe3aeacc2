//! The hidden API of problem 374. A case holds `n` and `pick`, which is the number to find.

use crate::Solver;
use std::cell::Cell;

thread_local!(static PICK: Cell<i32> = const { Cell::new(0) });

/// Returns -1 if `num` is too high, 1 if it is too low, and 0 if it is right.
///
/// # Safety
///
/// Every call is safe. The function is `unsafe` only because it is `unsafe` on the site.
#[allow(unsafe_code, reason = "the site's signature")]
pub unsafe fn guess(num: i32) -> i32 {
    PICK.get().cmp(&num) as i32
}

/// Sets the number to find, and then calls the solution with `n`.
#[inline]
pub fn drive(solution: fn(i32) -> i32) -> Solver {
    let search = move |n: i32, pick: i32| {
        PICK.set(pick);
        solution(n)
    };
    Solver::new(search, &["n", "pick"])
}
