//! Draws a list of lists as a grid.

use super::{HEIGHT, LONGEST_DRAWN, WIDTH, elements, pair, width};
use judge_harness::compare::Comparison;
use judge_harness::notation::{Value, written};

type Grid = Vec<Vec<Value>>;

/// A rectangle of at least two rows and two columns.
pub fn draw(text: &str) -> Option<Vec<String>> {
    lines(&read(text).filter(is_rectangle)?, |_, _| false)
}

/// Each cell that the other answer does not have in the same place is in brackets.
pub fn difference(comparison: Comparison, answers: [&str; 2]) -> Option<String> {
    let [expected, got] = [read(answers[0]).filter(is_rectangle)?, read(answers[1])?];
    let differs = |row: usize, column: usize| {
        let cells = [&expected, &got].map(|grid| Some(written(grid.get(row)?.get(column)?)));
        !matches!(cells, [Some(expected), Some(got)] if comparison.values(&expected, &got).is_none())
    };
    Some(pair([lines(&expected, differs)?, lines(&got, differs)?]))
}

/// The first row that is not as long as row 0, and the lengths of both.
pub fn odd_row(text: &str) -> Option<(usize, [usize; 2])> {
    let grid = read(text)?;
    let row = grid.iter().position(|row| row.len() != grid[0].len())?;
    Some((row, [grid[0].len(), grid[row].len()]))
}

fn read(text: &str) -> Option<Grid> {
    let rows = elements(Some(text).filter(|text| text.len() <= LONGEST_DRAWN)?)?;
    rows.into_iter().map(|row| if let Value::List(row) = row { Some(row) } else { None }).collect()
}

fn is_rectangle(grid: &Grid) -> bool {
    grid.len() > 1 && grid.iter().all(|row| row.len() > 1 && row.len() == grid[0].len())
}

fn lines(grid: &Grid, marked: impl Fn(usize, usize) -> bool) -> Option<Vec<String>> {
    let label = |cell: &Value| match cell {
        Value::Text(text) if text.chars().count() == 1 && !text.trim().is_empty() => text.clone(),
        _ => cell.to_string(),
    };
    let widest = width(&Vec::from_iter(grid.iter().flatten().map(label)));
    let line = |(row, cells): (usize, &Vec<Value>)| {
        let cells = cells.iter().enumerate().map(|(column, cell)| match marked(row, column) {
            true => format!("{:>1$}", format!("[{}]", label(cell)), widest + 2),
            false => format!(" {:>widest$} ", label(cell)),
        });
        String::from_iter(cells).trim_end().to_owned()
    };
    let lines: Vec<String> = grid.iter().enumerate().map(line).collect();
    (lines.len() <= HEIGHT && width(&lines) <= WIDTH).then_some(lines)
}
