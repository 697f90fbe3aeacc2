//! The hidden API of 470. A case is `n`, how many numbers to draw. No expected answer can tell
//! right from wrong, so the solution is held to drawing each of 1 to 10 equally often.

use super::reshaped::Reshaped;
use crate::notation::Data;
use crate::{Random, Solver, wrong_answer};
use std::cell::RefCell;

/// Drawn besides the case's own numbers.
const DRAWS: usize = 100_000;
/// Chi-squared with nine degrees of freedom passes this about once in a billion fair trials.
const MOST_UNEVEN: f64 = 61.0;

thread_local!(static SOURCE: RefCell<Random> = RefCell::new(Random::new(7)));

/// A number from 1 to 7. The numbers are the same in every run.
pub fn rand7() -> i32 {
    SOURCE.with_borrow_mut(|source| source.within(1..=7) as i32)
}

pub fn drive(solution: fn() -> i32) -> Solver {
    let draw = move || match solution() {
        number @ 1..=10 => number,
        number => wrong_answer(format!("drew {number}, which is not from 1 to 10")),
    };
    let draw_all = move |n: u32| -> Vec<i32> {
        let mut counts = [0_u32; 10];
        (0..DRAWS).for_each(|_| counts[draw() as usize - 1] += 1);
        let fair = DRAWS as f64 / 10.0;
        let uneven: f64 =
            counts.iter().map(|&count| (f64::from(count) - fair).powi(2) / fair).sum();
        if uneven > MOST_UNEVEN {
            wrong_answer(format!("not uniform: in {DRAWS} draws, 1 to 10 came {counts:?} times"));
        }
        (0..n).map(|_| draw()).collect()
    };
    let (solver, answer) = (Solver::new(draw_all, &["n"]), Vec::<i32>::kind());
    Reshaped { solver, answer, reshape: |drawn| drawn.answer, allows: |_, _| true }.solver()
}
