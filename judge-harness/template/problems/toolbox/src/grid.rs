//! A rectangle of cells, and points in it.

use std::ops::{Add, Index, IndexMut, Sub};

/// A cell's place, or a step between cells. Rows grow downwards. A point may lie outside any grid.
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

    /// The four points that share a side with this one.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Self::STEPS.into_iter().map(move |step| self + step)
    }

    /// The fewest steps to `other` when nothing is in the way.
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

/// A rectangle of cells. Indexing takes O(1), and panics outside it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Takes the rows of a grid as LeetCode passes them. O(cells). Panics if their lengths differ.
    pub fn new(rows: Vec<Vec<T>>) -> Self {
        let width = rows.first().map_or(0, Vec::len);
        assert!(rows.iter().all(|row| row.len() == width), "the rows differ in length");
        Self { width, cells: rows.into_iter().flatten().collect() }
    }

    /// The cell at `point`, or `None` outside the grid. O(1).
    pub fn get(&self, point: Point) -> Option<&T> {
        self.offset(point).map(|offset| &self.cells[offset])
    }

    /// The first cell, in reading order, that holds `value`. O(cells).
    pub fn find(&self, value: &T) -> Option<Point>
    where
        T: PartialEq,
    {
        let offset = self.cells.iter().position(|cell| cell == value)?;
        Some(Point::new((offset / self.width) as i32, (offset % self.width) as i32))
    }

    fn offset(&self, point: Point) -> Option<usize> {
        let (row, column) = (usize::try_from(point.row).ok()?, usize::try_from(point.column).ok()?);
        let offset = row * self.width + column;
        (column < self.width && offset < self.cells.len()).then_some(offset)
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
                assert_eq!(grid.find(cell.unwrap_or(&0)), cell.map(|_| point));
            }
        }
    }

    #[test]
    #[should_panic(expected = "the rows differ in length")]
    fn refuses_ragged_rows() {
        Grid::new(vec![vec![1, 2], vec![3]]);
    }
}
