//! Writes the values of tests as the text of an input.
//!
//! Each function returns `None` if the values do not have the format's shape. The shrinker makes
//! such values.

use super::variables::{items, length};
use super::{Block, FieldId, FormatLine, InputFormat, Kind, LineItem, Rows};
use judge_harness::notation::Value;
use std::fmt::Write;

impl InputFormat {
    /// The header is that of the first test, but with the true number of tests.
    pub(super) fn write(&self, tests: &[&[Value]]) -> Option<String> {
        let mut text = String::new();
        if let Some(count) = self.test_count {
            let mut first = tests.first()?.to_vec();
            first[self.variable_of(count)] = Value::Integer(tests.len() as i128);
            self.write_blocks(&self.header, &first, &mut text)?;
        }
        for test in tests {
            self.write_blocks(&self.blocks, test, &mut text)?;
        }
        Some(text)
    }

    fn write_blocks(&self, blocks: &[Block], test: &[Value], text: &mut String) -> Option<()> {
        for block in blocks {
            match block {
                Block::Line(line) => self.write_line(line, test, 0, text)?,
                Block::Table(rows, lines) => {
                    for row in 0..self.row_count(rows, test)? {
                        for line in lines {
                            self.write_line(line, test, row, text)?;
                        }
                    }
                }
                Block::Queries { rows, forms, choice } => {
                    for row in 0..self.row_count(rows, test)? {
                        let form = usize::try_from(self.integer(test, *choice, row)? - 1).ok()?;
                        self.write_line(forms.get(form)?, test, row, text)?;
                    }
                }
            }
        }
        Some(())
    }

    fn row_count(&self, rows: &Rows, test: &[Value]) -> Option<usize> {
        let count = rows.indices.count.value(&|id| self.integer(test, id, 0))?;
        let mut columns =
            (0..self.fields.len()).filter(|&id| self.fields[id].table.as_ref() == Some(rows));
        let is_full = |id| test.get(self.variable_of(id)).and_then(length) == Some(count);
        if columns.all(is_full) { count.try_into().ok() } else { None }
    }

    fn write_line(
        &self,
        line: &FormatLine,
        test: &[Value],
        row: usize,
        text: &mut String,
    ) -> Option<()> {
        for item in &line.items {
            match item {
                LineItem::Literal(word) => write!(text, "{word} ").ok()?,
                &LineItem::One(id) => {
                    self.write_word(id, self.cell(test, id, row)?.as_ref(), text)?
                }
                LineItem::Run(fields, _) if self.fields[fields[0]].kind == Kind::Joined => {
                    self.write_word(fields[0], self.cell(test, fields[0], row)?.as_ref(), text)?;
                }
                LineItem::Run(fields, _) => {
                    let lists = fields.iter().map(|&id| self.cell(test, id, row));
                    let lists: Vec<_> = lists.collect::<Option<_>>()?;
                    for index in 0..items(&lists[0])?.len() {
                        for (&id, list) in fields.iter().zip(&lists) {
                            self.write_word(id, items(list)?.get(index)?, text)?;
                        }
                    }
                }
            }
        }
        if text.ends_with(' ') {
            text.pop();
        }
        text.push('\n');
        Some(())
    }

    /// Writes a value and a space.
    fn write_word(&self, id: FieldId, value: &Value, text: &mut String) -> Option<()> {
        match (value, self.fields[id].kind) {
            (Value::Integer(number), _) => write!(text, "{number} ").ok(),
            (Value::Float(number), Kind::Real(decimals)) => {
                write!(text, "{number:.decimals$} ").ok()
            }
            (Value::Text(word), _) => write!(text, "{word} ").ok(),
            _ => None,
        }
    }
}
