//! Reads `format.txt`. This file finds its tests, tables and queries, and `line` reads each line.

mod drawing;
mod line;
mod subscripts;

pub use drawing::MAX_LINE_BYTES;

use super::count::Count;
use super::tokens::Term;
use super::{Block, FormatLine, Indices, InputFormat, Rows};
use drawing::{Drawn, DrawnLine, Piece, Stretch};
use judge_harness::Fault;

/// In `query_1 : query_Q`, such a name stands for the lines that are drawn after it.
const QUERY_NAMES: [&str; 5] = ["query", "event", "operation", "op", "command"];
const TEST_NAMES: [&str; 3] = ["case", "test", "testcase"];
/// A `repeat` with such a count repeats tests, and not the rows of a table.
const TEST_COUNT_NAMES: [&str; 6] = ["t", "tc", "tt", "tests", "cases", "testcases"];

/// Lines that come `count` times.
struct Repeat<'a> {
    start: &'a DrawnLine,
    count: String,
    body: Vec<DrawnLine>,
    names_tests: bool,
}

impl InputFormat {
    pub(super) fn parse(text: &str) -> Result<Self, Fault> {
        let mut format = Self::default();
        let mut lines = drawing::lines(text)?;
        subscripts::restore(&mut lines);
        format.add_blocks(&lines)?;
        if format.fields.is_empty() {
            return Err(Fault::new(
                "it names no value; draw the input, as in `n` and `a_1 ... a_n`",
            ));
        }
        Ok(format)
    }

    fn add_blocks(&mut self, lines: &[DrawnLine]) -> Result<(), Fault> {
        let repeat_at = lines.iter().position(|line| line.repeat.is_some());
        let (plain, repeated) = lines.split_at(repeat_at.unwrap_or(lines.len()));
        let stretches = drawing::stretches(plain).map_err(|dots| {
            plain[dots].fault(
                "these dots need the first row above them and the last row below them, as in \
                 `u_1 v_1`, `...`, `u_m v_m`",
            )
        })?;
        let mut done = 0;
        for stretch in stretches {
            let block = match stretch {
                Stretch::Single(line) => {
                    done += 1;
                    Block::Line(self.line(line, None)?)
                }
                Stretch::Dotted(table) => {
                    done += table.len();
                    if let Some(repeat) = placeholder(table, &lines[done..]) {
                        return self.add_repeat(repeat, true);
                    }
                    self.table(table)?
                }
            };
            self.blocks.push(block);
        }
        let Some((start, rest)) = repeated.split_first() else { return Ok(()) };
        let length = rest.iter().take_while(|line| line.indent > start.indent).count();
        if length == 0 {
            return Err(start.fault("nothing is repeated; indent the lines below it"));
        }
        let (body, after) = rest.split_at(length);
        let count = start.repeat.clone().unwrap_or_default();
        let repeat = Repeat { start, count, body: body.to_vec(), names_tests: false };
        self.add_repeat(repeat, after.is_empty())?;
        self.add_blocks(after)
    }

    fn add_repeat(&mut self, mut repeat: Repeat<'_>, is_last: bool) -> Result<(), Fault> {
        let count = self.count(&repeat.count, None, repeat.start)?;
        for piece in repeat.body.iter_mut().flat_map(|line| &mut line.pieces) {
            if let Piece::Term(term) = piece
                && term.subscripts.first().is_some_and(|first| first == "i")
            {
                term.subscripts.remove(0);
            }
        }
        let body = &repeat.body;
        let has_type = |line: &DrawnLine| matches!(line.pieces.first(), Some(Piece::Literal(_)));
        let are_queries = body.len() > 1 && body.iter().all(has_type);
        if let Count::Field(field) = count
            && is_last
            && !are_queries
            && self.repeats_tests(&repeat, field)
        {
            self.header = std::mem::take(&mut self.blocks);
            self.test_count = Some(field);
            return self.add_blocks(&repeat.body);
        }
        if let Some(inner) = body.iter().find(|line| repeats_lines(line)) {
            return Err(inner.fault(
                "lines cannot repeat inside the rows of a table; only the tests can hold tables, \
                 under a last `repeat` that follows nothing but single values",
            ));
        }
        let indices = Indices { first: 1, count, growth: 0 };
        let rows = Rows { line: repeat.start.number, indices, has_subscript: false };
        let lines = self.rows(body, &rows)?;
        let block = if are_queries {
            let choice = self.add_choice(&rows);
            Block::Queries { rows, forms: lines, choice }
        } else {
            Block::Table(rows, lines)
        };
        self.blocks.push(block);
        Ok(())
    }

    /// Tests are independent of each other. The rows of a table belong to one test.
    fn repeats_tests(&self, repeat: &Repeat<'_>, count: usize) -> bool {
        if self.test_count.is_some() || !self.fields.iter().all(|field| field.is_scalar()) {
            return false;
        }
        let name = self.fields[count].name.to_lowercase();
        let is_alone = self.fields.len() == 1 && name != "n" && name != "m";
        repeat.names_tests
            || repeat.body.iter().any(repeats_lines)
            || (count == 0 && TEST_COUNT_NAMES.contains(&name.as_str()))
            || (is_alone && repeat.body.len() > 1)
    }

    /// Reads the first rows of a table, its dots and its last row.
    fn table(&mut self, lines: &[DrawnLine]) -> Result<Block, Fault> {
        let start = &lines[0];
        let name = |line: &DrawnLine| line.first_term().map(|term| term.name.clone());
        let starts_row = |line: &&DrawnLine| name(line) == name(start);
        let height = 1 + lines[1..].iter().take_while(|l| !l.is_dots() && !starts_row(l)).count();
        let last = lines.iter().rfind(starts_row).unwrap_or(start);
        let (position, indices) =
            self.indices(start.first_term(), last.first_term(), None, start)?;
        let rows = Rows { line: start.number, indices, has_subscript: true };
        if let Some(line) = self.triangle(start, last, &rows)? {
            return Ok(Block::Table(rows, vec![line]));
        }
        let mut row = lines[..height].to_vec();
        for piece in row.iter_mut().flat_map(|line| &mut line.pieces) {
            if let Piece::Term(Term { subscripts, .. }) = piece
                && !subscripts.is_empty()
            {
                subscripts.remove(position.min(subscripts.len() - 1));
            }
        }
        let lines = self.rows(&row, &rows)?;
        Ok(Block::Table(rows, lines))
    }

    fn rows(&mut self, lines: &[DrawnLine], rows: &Rows) -> Result<Vec<FormatLine>, Fault> {
        lines.iter().map(|line| self.line(line, Some(rows))).collect()
    }
}

fn repeats_lines(line: &DrawnLine) -> bool {
    line.is_dots() || line.repeat.is_some()
}

/// Reads `case_1 : case_T` or `query_1 : query_Q`, where the lines `after` it draw one of them.
fn placeholder<'a>(table: &'a [DrawnLine], after: &[DrawnLine]) -> Option<Repeat<'a>> {
    let [Piece::Term(last)] = &table.last()?.pieces[..] else { return None };
    let name = last.name.to_lowercase();
    let names_tests = TEST_NAMES.contains(&name.as_str());
    if after.is_empty() || !(names_tests || QUERY_NAMES.contains(&name.as_str())) {
        return None;
    }
    let mut body = after.to_vec();
    // A heading such as `query:` may come first.
    body.retain(|line| line.first_term().is_none_or(|term| term.name != last.name));
    let has_keyword = |line: &DrawnLine| line.first_term().is_some_and(|term| term.name.len() > 2);
    if !names_tests && body.len() > 1 && body.iter().all(has_keyword) {
        body.iter_mut().for_each(DrawnLine::start_with_literal);
    }
    let mut count = last.subscripts.first()?.clone();
    if table[0].first_term()?.subscripts == ["0"] {
        count = count.strip_suffix("-1").map_or(format!("{count}+1"), str::to_owned);
    }
    Some(Repeat { start: &table[0], count, body, names_tests })
}
