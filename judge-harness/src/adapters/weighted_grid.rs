//! The hidden API of problem 1810. A case holds `grid`, the start `r1` and `c1`, and the target `r2`
//! and `c2`. A cell is 0 if it is blocked, and otherwise the cost of entering it.

use super::cells::{self, CellIndex};
use super::passing::TakesApi;
use crate::{Solver, wrong_answer};
use std::cell::Cell;

/// The site uses the name of problem 1778's type, although `move` returns a cost here.
pub use WeightedGridMaster as GridMaster;

/// A robot in a grid that the solution cannot see. The directions are `'U'`, `'D'`, `'L'` and `'R'`.
/// This type is unofficial.
pub struct WeightedGridMaster {
    grid: Vec<Vec<i32>>,
    robot: Cell<CellIndex>,
    target: CellIndex,
}

impl WeightedGridMaster {
    /// Whether the next cell in `direction` is open.
    #[inline]
    pub fn can_move(&self, direction: char) -> bool {
        self.cost(self.neighbour(direction)).is_some()
    }

    /// Steps in `direction`, and returns the cost of the new cell. If that way is blocked, the robot
    /// stays, and the result is -1.
    #[inline]
    pub fn r#move(&self, direction: char) -> i32 {
        let neighbour = self.neighbour(direction);
        let Some(cost) = self.cost(neighbour) else { return -1 };
        self.robot.set(neighbour);
        cost
    }

    /// Whether the robot stands on the target.
    #[inline]
    pub fn is_target(&self) -> bool {
        self.robot.get() == self.target
    }

    #[inline]
    fn neighbour(&self, direction: char) -> CellIndex {
        let (row, column) = self.robot.get();
        match direction {
            'U' => (row - 1, column),
            'D' => (row + 1, column),
            'L' => (row, column - 1),
            'R' => (row, column + 1),
            _ => {
                wrong_answer(format!("{direction:?} is not a direction; use 'U', 'D', 'L' or 'R'"))
            }
        }
    }

    /// `None` if the cell is blocked, or outside the grid.
    #[inline]
    fn cost(&self, place: CellIndex) -> Option<i32> {
        cells::at(&self.grid, place).filter(|&cost| cost != 0)
    }
}

/// Puts the robot on the start, and calls the solution with it.
pub fn drive<P>(solution: impl TakesApi<WeightedGridMaster, (), i32, P>) -> Solver {
    let search = move |grid: Vec<Vec<i32>>, r1: i32, c1: i32, r2: i32, c2: i32| {
        solution.call_with(
            WeightedGridMaster { grid, robot: Cell::new((r1, c1)), target: (r2, c2) },
            (),
        )
    };
    Solver::new(search, &["grid", "r1", "c1", "r2", "c2"])
}
