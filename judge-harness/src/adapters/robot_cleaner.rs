//! The hidden API of problem 489. A case holds `room`, and the robot's `row` and `col`. A cell is 0
//! for a wall, and 1 for floor.

use super::cells::{self, CellIndex};
use super::passing::TakesApi;
use super::reshaped::Reshaped;
use crate::notation::Type;
use crate::{Solver, wrong_answer};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// The site's answer to every case.
const SUCCESS: &str = "Robot cleaned all rooms.";

const WALL: i32 = 0;
const DIRTY: i32 = 1;
const CLEAN: i32 = 2;

/// A robot in a room that the solution cannot see. It starts facing up. This type is unofficial.
pub struct Robot {
    /// Shared with `drive`, which inspects it after the solution has dropped the robot.
    room: Rc<RefCell<Vec<Vec<i32>>>>,
    place: Cell<CellIndex>,
    /// What a step adds to the row and to the column.
    heading: Cell<(i32, i32)>,
}

impl Robot {
    /// Steps forward and returns `true`, or stays in front of a wall and returns `false`.
    #[inline]
    pub fn r#move(&self) -> bool {
        let (row, column) = self.place.get();
        let (down, right) = self.heading.get();
        let ahead = (row + down, column + right);
        let is_open = cells::at(&self.room.borrow(), ahead).is_some_and(|cell| cell != WALL);
        if is_open {
            self.place.set(ahead);
        }
        is_open
    }

    #[inline]
    pub fn turn_left(&self) {
        let (down, right) = self.heading.get();
        self.heading.set((-right, down));
    }

    #[inline]
    pub fn turn_right(&self) {
        let (down, right) = self.heading.get();
        self.heading.set((right, -down));
    }

    /// Cleans the cell that the robot stands on.
    #[inline]
    pub fn clean(&self) {
        let (row, column) = self.place.get();
        self.room.borrow_mut()[row as usize][column as usize] = CLEAN;
    }
}

/// Calls the solution, and requires that it has cleaned every cell of the floor.
pub fn drive<P>(solution: impl TakesApi<Robot, (), (), P>) -> Solver {
    let clean = move |room: Vec<Vec<i32>>, row: i32, col: i32| {
        let room = Rc::new(RefCell::new(room));
        let robot =
            Robot { room: room.clone(), place: Cell::new((row, col)), heading: Cell::new((-1, 0)) };
        solution.call_with(robot, ());
        for (row, cells) in room.borrow().iter().enumerate() {
            if let Some(column) = cells.iter().position(|&cell| cell == DIRTY) {
                wrong_answer(format!("room[{row}][{column}] was never cleaned"));
            }
        }
        SUCCESS.to_owned()
    };
    let solver = Solver::new(clean, &["room", "row", "col"]);
    Reshaped::new(solver, Type::Sentence, |result| result.answer).into_solver()
}
