//! The hidden API of problem 1778.

use crate::Fault;
use crate::notation::{Data, Reader};
use std::cell::Cell;

const START: i8 = -1;
const BLOCKED: i8 = 0;
const TARGET: i8 = 2;

/// The robot of problem 1778, in a grid that the solution cannot see. The directions are `'U'`,
/// `'D'`, `'L'` and `'R'`; any other direction causes a panic. LeetCode has no Rust version of this
/// type, so this one is unofficial.
///
/// The methods are never inlined, so that a call costs as much as a call into the site's driver.
#[derive(Clone)]
pub struct GridMaster {
    /// The grid, row after row. A border of blocked cells keeps the robot inside.
    cells: Vec<i8>,
    /// The length of a row, including its two border cells.
    width: usize,
    /// The robot's index in `cells`.
    robot: Cell<usize>,
    calls: Cell<u64>,
}

impl GridMaster {
    /// Whether the next cell in `direction` is open.
    #[inline(never)]
    pub fn can_move(&self, direction: char) -> bool {
        self.open_neighbour(direction).is_some()
    }

    /// Steps in `direction`, or stays if that way is blocked.
    #[inline(never)]
    pub fn r#move(&self, direction: char) {
        if let Some(neighbour) = self.open_neighbour(direction) {
            self.robot.set(neighbour);
        }
    }

    /// Whether the robot stands on the target.
    #[inline(never)]
    pub fn is_target(&self) -> bool {
        self.calls.set(self.calls.get() + 1);
        self.cells[self.robot.get()] == TARGET
    }

    /// Counts one call, and returns the next cell in `direction` if that cell is open.
    #[inline(always)]
    fn open_neighbour(&self, direction: char) -> Option<usize> {
        self.calls.set(self.calls.get() + 1);
        let robot = self.robot.get();
        let neighbour = match direction {
            'U' => robot - self.width,
            'D' => robot + self.width,
            'L' => robot - 1,
            'R' => robot + 1,
            _ => unknown_direction(direction),
        };
        (self.cells[neighbour] != BLOCKED).then_some(neighbour)
    }
}

#[cold]
fn unknown_direction(direction: char) -> ! {
    panic!("{direction:?} is not a direction; use 'U', 'D', 'L' or 'R'")
}

impl Data for GridMaster {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let opening = *reader;
        let rows = Vec::<Vec<i8>>::read(reader)?;
        let width = rows.first().map_or(0, Vec::len) + 2;
        let mut cells = vec![BLOCKED; width];
        for row in &rows {
            cells.push(BLOCKED);
            cells.extend(row);
            cells.push(BLOCKED);
        }
        cells.resize(cells.len() + width, BLOCKED);
        let is_rectangle = rows.iter().all(|row| row.len() + 2 == width);
        match cells.iter().position(|&cell| cell == START) {
            Some(start) if is_rectangle => {
                Ok(Self { cells, width, robot: Cell::new(start), calls: Cell::new(0) })
            }
            _ => Err(opening.fault("the grid must be a rectangle with a start, which is -1")),
        }
    }

    /// Writes the grid without its border.
    fn write(&self, out: &mut String) {
        let inner_rows = self.cells[self.width..self.cells.len() - self.width].chunks(self.width);
        let rows: Vec<Vec<i8>> = inner_rows.map(|row| row[1..self.width - 1].to_vec()).collect();
        rows.write(out);
    }

    fn calls(&self) -> Option<u64> {
        Some(self.calls.get())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{Arguments, written};

    #[test]
    fn ignores_blocked_moves_and_counts_every_call() {
        let master = GridMaster::read_all("[[1,2],[-1,0]]", &[]).unwrap();
        assert_eq!(
            ['U', 'D', 'L', 'R'].map(|direction| master.can_move(direction)),
            [true, false, false, false]
        );
        for (direction, arrived) in [('R', false), ('L', false), ('U', false), ('R', true)] {
            master.r#move(direction);
            assert_eq!(master.is_target(), arrived);
        }
        assert_eq!(master.calls(), Some(12));
        assert_eq!(written(&master), "[[1,2],[-1,0]]");
    }

    #[test]
    fn needs_a_rectangle_with_a_start() {
        for grid in ["[]", "[[1,2]]", "[[-1,2],[1]]"] {
            assert!(GridMaster::read_all(grid, &[]).is_err(), "{grid}");
        }
    }
}
