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
        require_length(name, grid.len(), "row", &rows)?;
        let mut allowed = columns;
        for (index, row) in grid.iter().enumerate() {
            if !allowed.contains(&row.len()) {
                require_length(&format!("{name}[{index}]"), row.len(), "cell", &allowed)?;
            }
            allowed = row.len()..=row.len();
        }
        Ok(Self { name, grid })
    }

    /// Requires that every cell is `legal`, which `description` puts in words.
    pub fn each(&self, legal: impl Fn(&T) -> bool, description: &str) -> Result<(), Fault> {
        match self.find(|cell| !legal(cell)).next() {
            None => Ok(()),
            Some((place, cell)) => {
                Err(Fault::new(format!("{place} is {}; it must be {description}", written(cell))))
            }
        }
    }

    /// Requires that exactly one cell holds `value`.
    pub fn once(&self, value: &T) -> Result<(), Fault> {
        if self.find(|cell| cell == value).next().is_none() {
            return Err(Fault::new(format!(
                "{} has no {}; it must have one",
                self.name,
                written(value)
            )));
        }
        self.unrepeated(value)
    }

    /// Requires that no two cells are equal. O(cells²).
    pub fn distinct(&self) -> Result<(), Fault> {
        self.grid.iter().flatten().try_for_each(|value| self.unrepeated(value))
    }

    fn unrepeated(&self, value: &T) -> Result<(), Fault> {
        let mut places = self.find(|cell| cell == value).map(|(place, _)| place);
        let (Some(first), Some(second)) = (places.next(), places.next()) else { return Ok(()) };
        let value = written(value);
        Err(Fault::new(format!("{second} repeats the {value} of {first}; there must be just one")))
    }

    /// The cells that are `wanted`, each after its place.
    fn find(&self, wanted: impl Fn(&T) -> bool) -> impl Iterator<Item = (String, &T)> {
        (self.grid.iter().enumerate())
            .flat_map(|(row, cells)| cells.iter().enumerate().map(move |cell| (row, cell)))
            .filter(move |(_, (_, cell))| wanted(cell))
            .map(|(row, (column, cell))| (format!("{}[{row}][{column}]", self.name), cell))
    }
}

fn require_length(
    name: &str,
    length: usize,
    noun: &str,
    allowed: &RangeInclusive<usize>,
) -> Result<(), Fault> {
    let allowed = match (allowed.start(), allowed.end()) {
        _ if allowed.contains(&length) => return Ok(()),
        (least, most) if least == most => most.to_string(),
        (least, most) => format!("{least} to {most}"),
    };
    Err(Fault::new(format!("{name} has {}; it must have {allowed}", counted(length, noun))))
}
