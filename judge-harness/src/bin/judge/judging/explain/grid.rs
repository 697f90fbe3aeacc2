//! Draws a list of lists as a grid.

use super::{HEIGHT, LONGEST_DRAWN, WIDTH, elements, pair, records, width};
use judge_harness::compare::Comparison;
use judge_harness::notation::{Layout, Value, written};

type Grid = Vec<Vec<Value>>;

/// Draws the argument `name` if it is a small grid with at least two rows and two columns.
pub fn draw(name: &str, text: &str) -> Option<Vec<String>> {
    let grid =
        read(text).filter(is_rectangle).filter(|rows| records::is_grid_argument(name, rows))?;
    draw_lines(&grid, |_row, _column| false)
}

/// Draws both answers. A cell is in brackets if it differs from that cell of the other answer.
pub fn difference(
    layout: &Layout,
    comparison: Comparison,
    [expected, got]: [&str; 2],
) -> Option<String> {
    let expected =
        read(expected).filter(is_rectangle).filter(|rows| records::is_grid_answer(layout, rows))?;
    let got = read(got)?;
    let differs = |row, column| match (cell(&expected, row, column), cell(&got, row, column)) {
        (Some(expected), Some(got)) => {
            comparison.values(&written(expected), &written(got)).is_some()
        }
        _ => true,
    };
    Some(pair([draw_lines(&expected, differs)?, draw_lines(&got, differs)?]))
}

/// Finds the first row whose length differs from that of row 0. Returns its index, and the lengths
/// of row 0 and of that row.
pub fn odd_row(text: &str) -> Option<(usize, [usize; 2])> {
    let grid = read(text)?;
    let index = grid.iter().position(|row| row.len() != grid[0].len())?;
    Some((index, [grid[0].len(), grid[index].len()]))
}

/// Reads a list of lists, unless the text is too long to draw.
fn read(text: &str) -> Option<Grid> {
    if text.len() > LONGEST_DRAWN {
        return None;
    }
    let mut grid = Grid::new();
    for row in elements(text)? {
        let Value::List(cells) = row else { return None };
        grid.push(cells);
    }
    Some(grid)
}

fn cell(grid: &Grid, row: usize, column: usize) -> Option<&Value> {
    grid.get(row)?.get(column)
}

fn is_rectangle(grid: &Grid) -> bool {
    grid.len() > 1 && grid.iter().all(|row| row.len() > 1 && row.len() == grid[0].len())
}

/// Draws one line for each row, with brackets around each marked cell. Returns `None` if the drawing
/// is too large.
fn draw_lines(grid: &Grid, is_marked: impl Fn(usize, usize) -> bool) -> Option<Vec<String>> {
    let labels: Vec<String> = grid.iter().flatten().map(label).collect();
    let cell_width = width(&labels) + "[]".len();
    let mut lines = Vec::new();
    for (row, cells) in grid.iter().enumerate() {
        let mut line = String::new();
        for (column, cell) in cells.iter().enumerate() {
            let label = label(cell);
            let framed =
                if is_marked(row, column) { format!("[{label}]") } else { format!(" {label} ") };
            line += &format!("{framed:>cell_width$}");
        }
        lines.push(line.trim_end().to_owned());
    }
    let fits = lines.len() <= HEIGHT && width(&lines) <= WIDTH;
    fits.then_some(lines)
}

/// The text of a cell. A single visible character is shown without its quotes.
fn label(cell: &Value) -> String {
    match cell {
        Value::Text(text) if text.chars().count() == 1 && !text.trim().is_empty() => text.clone(),
        _ => cell.to_string(),
    }
}
