//! Checks the usual constraints on a grid, for a validator. Each message names the faulty cell.

use crate::Fault;
use crate::notation::{Data, written};
use crate::text::counted;
use std::ops::RangeInclusive;

/// Checks a grid that is an argument.
///
/// ```
/// # use judge_harness::{Fault, GridRules};
/// fn check(grid: &[Vec<char>]) -> Result<(), Fault> {
///     let grid = GridRules::sized("grid", grid, 1..=20, 1..=20)?;
///     grid.each(|cell| ".S".contains(*cell), "`.` or `S`")?;
///     grid.once(&'S')
/// }
/// let fault = check(&[vec!['S', 'S']]).unwrap_err();
/// assert_eq!(fault.to_string(), r#"grid[0][1] repeats the "S" of grid[0][0]; there must be just one"#);
/// ```
pub struct GridRules<'a, T> {
    name: &'a str,
    grid: &'a [Vec<T>],
}

impl<'a, T: Data + PartialEq> GridRules<'a, T> {
    /// Requires a rectangle with a size in these ranges. Messages call the grid `name`.
    pub fn sized(
        name: &'a str,
        grid: &'a [Vec<T>],
        rows: RangeInclusive<usize>,
        columns: RangeInclusive<usize>,
    ) -> Result<Self, Fault> {
        let rules = Self { name, grid };
        rules.require_length(&[], grid.len(), "row", &rows)?;
        let mut allowed = columns;
        for (index, row) in grid.iter().enumerate() {
            rules.require_length(&[index], row.len(), "cell", &allowed)?;
            // Every later row must be as long as this one.
            allowed = row.len()..=row.len();
        }
        Ok(rules)
    }

    /// Requires that `legal` is true for every cell. `description` completes the message "it must
    /// be …".
    pub fn each(&self, legal: impl Fn(&T) -> bool, description: &str) -> Result<(), Fault> {
        let Some([row, column]) = self.find(|cell| !legal(cell)).next() else {
            return Ok(());
        };
        let cell = written(&self.grid[row][column]);
        Err(self.fault(&[row, column], &format!("is {cell}; it must be {description}")))
    }

    /// Requires that exactly one cell holds `value`.
    pub fn once(&self, value: &T) -> Result<(), Fault> {
        if self.find(|cell| cell == value).next().is_none() {
            return Err(self.fault(&[], &format!("has no {}; it must have one", written(value))));
        }
        self.at_most_once(value)
    }

    /// Requires that no two cells are equal. O(cells²).
    pub fn distinct(&self) -> Result<(), Fault> {
        for value in self.grid.iter().flatten() {
            self.at_most_once(value)?;
        }
        Ok(())
    }

    fn at_most_once(&self, value: &T) -> Result<(), Fault> {
        let mut places = self.find(|cell| cell == value);
        let (Some(first), Some(second)) = (places.next(), places.next()) else { return Ok(()) };
        let value = written(value);
        let first = self.path(&first);
        Err(self.fault(&second, &format!("repeats the {value} of {first}; there must be just one")))
    }

    /// Checks the length of the list at `indices`. `noun` says what the list holds.
    fn require_length(
        &self,
        indices: &[usize],
        length: usize,
        noun: &str,
        allowed: &RangeInclusive<usize>,
    ) -> Result<(), Fault> {
        if allowed.contains(&length) {
            return Ok(());
        }
        let (min, max) = (allowed.start(), allowed.end());
        let allowed = if min == max { max.to_string() } else { format!("{min} to {max}") };
        Err(self.fault(indices, &format!("has {}; it must have {allowed}", counted(length, noun))))
    }

    /// The `[row, column]` of each cell for which `wanted` is true.
    fn find(&self, wanted: impl Fn(&T) -> bool) -> impl Iterator<Item = [usize; 2]> {
        let rows = self.grid.iter().enumerate();
        let places =
            rows.flat_map(|(row, cells)| (0..cells.len()).map(move |column| [row, column]));
        places.filter(move |&[row, column]| wanted(&self.grid[row][column]))
    }

    fn fault(&self, indices: &[usize], complaint: &str) -> Fault {
        Fault::new(format!("{} {complaint}", self.path(indices))).at_element(self.name, indices)
    }

    /// The name of an element in a message, such as `grid[2][3]`.
    fn path(&self, indices: &[usize]) -> String {
        let mut path = self.name.to_owned();
        for index in indices {
            path += &format!("[{index}]");
        }
        path
    }
}
