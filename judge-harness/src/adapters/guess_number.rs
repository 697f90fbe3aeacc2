//! The hidden API of 374. A case is `n` and `pick`, the number to find.

use crate::Solver;
use std::cell::Cell;

thread_local!(static PICK: Cell<i32> = const { Cell::new(0) });

/// -1 if `num` is too high, 1 if it is too low, and 0 if it is right.
///
/// # Safety
///
/// Any call is sound.
#[allow(unsafe_code, reason = "the site's signature")]
pub unsafe fn guess(num: i32) -> i32 {
    PICK.get().cmp(&num) as i32
}

pub fn drive(solution: fn(i32) -> i32) -> Solver {
    let search = move |n: i32, pick: i32| {
        PICK.set(pick);
        solution(n)
    };
    Solver::new(search, &["n", "pick"])
}
