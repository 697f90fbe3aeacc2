//! The usual constraints on a grid, with messages that name the cell.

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
    /// Requires a rectangle of this many rows and columns. Messages call it `name`.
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
            allowed = row.len()..=row.len();
        }
        Ok(rules)
    }

    /// Requires that every cell is `legal`, which `description` puts in words.
    pub fn each(&self, legal: impl Fn(&T) -> bool, description: &str) -> Result<(), Fault> {
        let Some(place @ [row, column]) = self.find(|cell| !legal(cell)).next() else {
            return Ok(());
        };
        let cell = written(&self.grid[row][column]);
        Err(self.fault(&place, &format!("is {cell}; it must be {description}")))
    }

    /// Requires that exactly one cell holds `value`.
    pub fn once(&self, value: &T) -> Result<(), Fault> {
        if self.find(|cell| cell == value).next().is_none() {
            return Err(self.fault(&[], &format!("has no {}; it must have one", written(value))));
        }
        self.unrepeated(value)
    }

    /// Requires that no two cells are equal. O(cells²).
    pub fn distinct(&self) -> Result<(), Fault> {
        self.grid.iter().flatten().try_for_each(|value| self.unrepeated(value))
    }

    fn unrepeated(&self, value: &T) -> Result<(), Fault> {
        let mut places = self.find(|cell| cell == value);
        let (Some(first), Some(second)) = (places.next(), places.next()) else { return Ok(()) };
        let (value, first) = (written(value), self.path(&first));
        Err(self.fault(&second, &format!("repeats the {value} of {first}; there must be just one")))
    }

    fn require_length(
        &self,
        place: &[usize],
        length: usize,
        noun: &str,
        allowed: &RangeInclusive<usize>,
    ) -> Result<(), Fault> {
        let allowed = match (allowed.start(), allowed.end()) {
            _ if allowed.contains(&length) => return Ok(()),
            (least, most) if least == most => most.to_string(),
            (least, most) => format!("{least} to {most}"),
        };
        Err(self.fault(place, &format!("has {}; it must have {allowed}", counted(length, noun))))
    }

    /// The places of the cells that are `wanted`.
    fn find(&self, wanted: impl Fn(&T) -> bool) -> impl Iterator<Item = [usize; 2]> {
        (self.grid.iter().enumerate())
            .flat_map(|(row, cells)| (0..cells.len()).map(move |column| [row, column]))
            .filter(move |&[row, column]| wanted(&self.grid[row][column]))
    }

    fn fault(&self, place: &[usize], complaint: &str) -> Fault {
        Fault::new(format!("{} {complaint}", self.path(place))).at_element(self.name, place)
    }

    fn path(&self, place: &[usize]) -> String {
        place.iter().fold(self.name.to_owned(), |path, index| format!("{path}[{index}]"))
    }
}
