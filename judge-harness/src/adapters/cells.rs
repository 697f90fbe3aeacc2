//! Looks up the cells of a case's grid, for the adapters that hide one.

/// A row and a column.
pub type CellIndex = (i32, i32);

/// The value at `place`, or `None` outside the grid.
#[inline]
pub fn at(grid: &[Vec<i32>], (row, column): CellIndex) -> Option<i32> {
    grid.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
}
