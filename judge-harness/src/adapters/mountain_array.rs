//! The hidden API of 1095. A case is the array and then the target.

use crate::{Solver, wrong_answer};
use std::cell::Cell;

const MOST_GETS: u32 = 100;

pub struct MountainArray {
    values: Vec<i32>,
    gets: Cell<u32>,
}

impl MountainArray {
    pub fn get(&self, index: i32) -> i32 {
        self.gets.set(self.gets.get() + 1);
        if self.gets.get() > MOST_GETS {
            wrong_answer(format!("more than {MOST_GETS} calls to `get`"));
        }
        let value = usize::try_from(index).ok().and_then(|index| self.values.get(index));
        *value.unwrap_or_else(|| {
            wrong_answer(format!("`get({index})` on an array of length {}", self.length()))
        })
    }

    pub fn length(&self) -> i32 {
        self.values.len() as i32
    }
}

pub fn drive(solution: fn(i32, &MountainArray) -> i32) -> Solver {
    let search = move |values: Vec<i32>, target: i32| {
        solution(target, &MountainArray { values, gets: Cell::new(0) })
    };
    Solver::new(search, &["mountainArr", "target"])
}
