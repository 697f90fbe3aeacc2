//! The hidden API of problem 470. A case holds `n`, which says how many numbers to draw.
//!
//! The answer is random, so the judge cannot compare it with an expected answer. Instead, the judge
//! checks that the solution draws each number from 1 to 10 about equally often.

use super::reshaped::Reshaped;
use crate::notation::Data;
use crate::{Random, Solver, wrong_answer};
use std::cell::RefCell;

/// How many extra numbers are drawn to test the distribution.
const DRAWS: usize = 100_000;
/// A uniform solution exceeds this about once in a billion runs (nine degrees of freedom).
const MAX_CHI_SQUARED: f64 = 61.0;

thread_local!(static RANDOM: RefCell<Random> = RefCell::new(Random::new(7)));

/// Returns a number from 1 to 7. The sequence of numbers is the same in every run.
pub fn rand7() -> i32 {
    RANDOM.with_borrow_mut(|random| random.within(1..=7) as i32)
}

/// Tests the solution's distribution, and then draws `n` numbers as the answer.
#[inline]
pub fn drive(solution: fn() -> i32) -> Solver {
    let draw_all = move |n: u32| -> Vec<i32> {
        require_uniform(solution);
        (0..n).map(|_| draw(solution)).collect()
    };
    let solver = Solver::new(draw_all, &["n"]);
    Reshaped::new(solver, Vec::<i32>::kind(), |result| result.answer)
        .allowing(|_expected, _got| true)
        .into_solver()
}

fn draw(solution: fn() -> i32) -> i32 {
    let number = solution();
    if !(1..=10).contains(&number) {
        wrong_answer(format!("drew {number}, which is not from 1 to 10"));
    }
    number
}

/// Ends the case with `WA` if the solution fails a chi-squared test.
fn require_uniform(solution: fn() -> i32) {
    let mut counts = [0_u32; 10];
    for _ in 0..DRAWS {
        counts[draw(solution) as usize - 1] += 1;
    }
    let expected = DRAWS as f64 / 10.0;
    let chi_squared: f64 =
        counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum();
    if chi_squared > MAX_CHI_SQUARED {
        wrong_answer(format!("not uniform: in {DRAWS} draws, 1 to 10 came {counts:?} times"));
    }
}
