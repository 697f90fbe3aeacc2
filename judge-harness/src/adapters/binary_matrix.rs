//! The hidden API of problem 1428. A case holds the matrix `mat`.

use super::cells;
use crate::{Solver, wrong_answer};
use std::cell::Cell;

/// How many times a solution may call `get`.
const MAX_GETS: u32 = 1000;

/// A matrix that the solution can read only through `get` and `dimensions`.
pub struct BinaryMatrix {
    rows: Vec<Vec<i32>>,
    gets: Cell<u32>,
}

impl BinaryMatrix {
    #[inline]
    pub fn get(&self, row: i32, col: i32) -> i32 {
        self.gets.set(self.gets.get() + 1);
        if self.gets.get() > MAX_GETS {
            wrong_answer(format!("more than {MAX_GETS} calls to `get`"));
        }
        cells::at(&self.rows, (row, col)).unwrap_or_else(|| {
            let size = self.dimensions();
            wrong_answer(format!("`get({row}, {col})` on a {}×{} matrix", size[0], size[1]))
        })
    }

    /// The number of rows, and the number of columns.
    #[inline]
    pub fn dimensions(&self) -> Vec<i32> {
        vec![self.rows.len() as i32, self.rows.first().map_or(0, Vec::len) as i32]
    }
}

/// Hides the case's matrix in a [`BinaryMatrix`], and calls the solution with it.
#[inline]
pub fn drive(solution: fn(&BinaryMatrix) -> i32) -> Solver {
    let search = move |rows: Vec<Vec<i32>>| solution(&BinaryMatrix { rows, gets: Cell::new(0) });
    Solver::new(search, &["mat"])
}
