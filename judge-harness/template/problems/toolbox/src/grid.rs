//! A rectangle of cells, and points in it. Use it to walk a maze or a board: a step over the border
//! gives `None`, so the walk needs no checks of its own.
//!
//! ```
//! use toolbox::grid::Grid;
//!
//! // How many open cells are next to the start?
//! let maze = Grid::new(vec![vec!['S', '.'], vec!['#', '.']]);
//! let start = maze.find(&'S').unwrap();
//! assert_eq!(start.neighbours().filter(|&next| maze.get(next) == Some(&'.')).count(), 1);
//! ```

use std::ops::{Add, Index, IndexMut, Sub};

/// The position of a cell, or a step from one cell to another. Row numbers increase downwards. A
/// point may be outside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    pub row: i32,
    pub column: i32,
}

impl Point {
    pub const UP: Self = Self::new(-1, 0);
    pub const DOWN: Self = Self::new(1, 0);
    pub const LEFT: Self = Self::new(0, -1);
    pub const RIGHT: Self = Self::new(0, 1);
    pub const STEPS: [Self; 4] = [Self::UP, Self::DOWN, Self::LEFT, Self::RIGHT];

    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// Returns the four points that share a side with this one.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Self::STEPS.into_iter().map(move |step| self + step)
    }

    /// Returns the Manhattan distance: the fewest steps to `other` if nothing is in the way.
    pub fn manhattan(self, other: Self) -> usize {
        (self.row.abs_diff(other.row) + self.column.abs_diff(other.column)) as usize
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, step: Self) -> Self {
        Self::new(self.row + step.row, self.column + step.column)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, step: Self) -> Self {
        Self::new(self.row - step.row, self.column - step.column)
    }
}

/// A rectangle of cells. Indexing by a `Point` takes O(1), and panics if the point is outside.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: usize,
    /// The cells, row by row.
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Makes a grid from its rows, as LeetCode passes them. Takes O(cells). Panics if the rows
    /// differ in length.
    pub fn new(rows: Vec<Vec<T>>) -> Self {
        let width = rows.first().map_or(0, Vec::len);
        assert!(rows.iter().all(|row| row.len() == width), "the rows differ in length");
        Self { width, cells: rows.into_iter().flatten().collect() }
    }

    /// Returns the cell at `point`, or `None` if the point is outside the grid. Takes O(1).
    pub fn get(&self, point: Point) -> Option<&T> {
        self.offset(point).map(|offset| &self.cells[offset])
    }

    /// Returns the position of the first cell that holds `value`, row by row. Takes O(cells).
    pub fn find(&self, value: &T) -> Option<Point>
    where
        T: PartialEq,
    {
        let offset = self.cells.iter().position(|cell| cell == value)?;
        Some(Point::new((offset / self.width) as i32, (offset % self.width) as i32))
    }

    /// Returns the index of `point` in `cells`, or `None` if the point is outside the grid.
    fn offset(&self, point: Point) -> Option<usize> {
        let row = usize::try_from(point.row).ok()?;
        let column = usize::try_from(point.column).ok()?;
        let offset = row * self.width + column;
        let is_inside = column < self.width && offset < self.cells.len();
        if is_inside { Some(offset) } else { None }
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, point: Point) -> &T {
        self.get(point).expect("a point inside the grid")
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let offset = self.offset(point).expect("a point inside the grid");
        &mut self.cells[offset]
    }
}

#[cfg(test)]
mod tests {
    use super::{Grid, Point};

    #[test]
    fn agrees_with_nested_vectors_inside_and_outside() {
        let rows = vec![vec![1, 2, 3], vec![4, 5, 6]];
        let grid = Grid::new(rows.clone());
        for row in -2..4 {
            for column in -2..5 {
                let point = Point::new(row, column);
                let cell = rows.get(row as usize).and_then(|cells| cells.get(column as usize));
                assert_eq!(grid.get(point), cell);
                if let Some(value) = cell {
                    assert_eq!(grid.find(value), Some(point));
                }
            }
        }
        assert_eq!(grid.find(&0), None);
    }

    #[test]
    #[should_panic(expected = "the rows differ in length")]
    fn refuses_ragged_rows() {
        Grid::new(vec![vec![1, 2], vec![3]]);
    }
}
