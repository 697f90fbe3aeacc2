//! The hidden API of problem 1095. A case holds the array and then the target.

use crate::{Solver, wrong_answer};
use std::cell::Cell;

/// How many times a solution may call `get`.
const MAX_GETS: u32 = 100;

/// An array that the solution can read only through `get` and `length`.
pub struct MountainArray {
    values: Vec<i32>,
    gets: Cell<u32>,
}

impl MountainArray {
    pub fn get(&self, index: i32) -> i32 {
        self.gets.set(self.gets.get() + 1);
        if self.gets.get() > MAX_GETS {
            wrong_answer(format!("more than {MAX_GETS} calls to `get`"));
        }
        if !(0..self.length()).contains(&index) {
            wrong_answer(format!("`get({index})` on an array of length {}", self.length()));
        }
        self.values[index as usize]
    }

    pub fn length(&self) -> i32 {
        self.values.len() as i32
    }
}

/// Hides the case's array in a [`MountainArray`], and calls the solution with it.
#[inline]
pub fn drive(solution: fn(i32, &MountainArray) -> i32) -> Solver {
    let search = move |values: Vec<i32>, target: i32| {
        solution(target, &MountainArray { values, gets: Cell::new(0) })
    };
    Solver::new(search, &["mountainArr", "target"])
}
