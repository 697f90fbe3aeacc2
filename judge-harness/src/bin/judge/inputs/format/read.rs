//! Reads the text of an input by its format. Blank lines and extra spaces do not count.

use super::count::Count;
use super::{Block, FieldId, FormatLine, Indices, InputFormat, Kind, LineItem, Rows};
use judge_harness::notation::Value;
use judge_harness::text::{clip, counted};

/// A count may be this much greater than the bytes of its input, since a row may be empty.
const MAX_EMPTY_ROWS: usize = 1000;
const MAX_QUOTED: usize = 60;

/// The first place where an input does not fit its format.
#[derive(Debug)]
pub struct Mismatch {
    pub input_line: usize,
    pub format_line: usize,
    pub cause: String,
}

struct InputReader<'a> {
    format: &'a InputFormat,
    /// The lines that are not blank and not read yet, with their numbers, from last to first.
    lines: Vec<(usize, &'a str)>,
    /// The number of the current line, and what is left of it. That is `None` between lines.
    number: usize,
    rest: Option<&'a str>,
    /// The line of the format that is being read.
    drawn: Option<&'a FormatLine>,
    /// The value of each field. In a table, it is that of the current row.
    values: Vec<Value>,
    /// How many more rows and tests there may be.
    rows_left: usize,
}

impl InputFormat {
    /// Returns the value of each field, for each test. A query has `Null` for the fields that its
    /// form lacks.
    pub(super) fn read(&self, text: &str) -> Result<Vec<Vec<Value>>, Mismatch> {
        let mut lines: Vec<_> = (1..).zip(text.lines().map(str::trim)).collect();
        lines.retain(|(_, line)| !line.is_empty());
        lines.reverse();
        let mut reader = InputReader {
            format: self,
            lines,
            number: 0,
            rest: None,
            drawn: None,
            values: vec![Value::Null; self.fields.len()],
            rows_left: text.len() + MAX_EMPTY_ROWS,
        };
        reader.blocks(&self.header)?;
        let header = reader.values.clone();
        let count = self.test_count.map_or(Count::Number(1), Count::Field);
        let mut tests = Vec::new();
        for _ in 0..reader.count(&Indices { first: 1, count, growth: 0 }, 0)? {
            reader.start_row()?;
            reader.blocks(&self.blocks)?;
            tests.push(std::mem::replace(&mut reader.values, header.clone()));
        }
        if let Some((number, line)) = reader.lines.pop() {
            reader.number = number;
            let line = clip(line, MAX_QUOTED);
            return Err(reader.mismatch(format!("the input goes on with `{line}`"), "ends with"));
        }
        Ok(tests)
    }
}

impl<'a> InputReader<'a> {
    fn mismatch(&self, found: String, verb: &str) -> Mismatch {
        let (format_line, drawn) = self.drawn.map_or((1, ""), |line| (line.number, &line.text));
        let cause = format!("{found}, but the format {verb} `{}`", clip(drawn, MAX_QUOTED));
        Mismatch { input_line: self.number.max(1), format_line, cause }
    }

    fn blocks(&mut self, blocks: &'a [Block]) -> Result<(), Mismatch> {
        for block in blocks {
            match block {
                Block::Line(line) => self.line(line, 0)?,
                Block::Table(rows, lines) => self.table(rows, |reader, row| {
                    lines.iter().try_for_each(|line| reader.line(line, row))
                })?,
                Block::Queries { rows, forms, choice } => {
                    self.table(rows, |reader, row| reader.query(forms, *choice, row))?;
                }
            }
        }
        Ok(())
    }

    fn table(
        &mut self,
        rows: &Rows,
        read_row: impl Fn(&mut Self, usize) -> Result<(), Mismatch>,
    ) -> Result<(), Mismatch> {
        let fields = &self.format.fields;
        let own = (0..fields.len()).filter(|&id| fields[id].table.as_ref() == Some(rows));
        let mut columns: Vec<(FieldId, Vec<Value>)> = own.map(|id| (id, Vec::new())).collect();
        for row in 0..self.count(&rows.indices, 0)? {
            self.start_row()?;
            read_row(self, row)?;
            for (id, cells) in &mut columns {
                cells.push(std::mem::replace(&mut self.values[*id], Value::Null));
            }
        }
        for (id, cells) in columns {
            self.values[id] = Value::List(cells);
        }
        Ok(())
    }

    fn start_row(&mut self) -> Result<(), Mismatch> {
        let too_many = || self.mismatch("a count is far too large".to_owned(), "repeats");
        self.rows_left = self.rows_left.checked_sub(1).ok_or_else(too_many)?;
        Ok(())
    }

    fn query(
        &mut self,
        forms: &'a [FormatLine],
        choice: FieldId,
        row: usize,
    ) -> Result<(), Mismatch> {
        let words = self.lines.last().map_or("", |&(_, line)| line).split_whitespace();
        let fits = |form: &FormatLine| {
            form.items.iter().zip(words.clone()).all(|(item, word)| match item {
                LineItem::Literal(literal) => literal == word,
                _ => true,
            })
        };
        let index = forms.iter().position(fits).unwrap_or(0);
        self.values[choice] = Value::Integer(index as i128 + 1);
        self.line(&forms[index], row)
    }

    fn line(&mut self, line: &'a FormatLine, row: usize) -> Result<(), Mismatch> {
        self.drawn = Some(line);
        for item in &line.items {
            match item {
                LineItem::Literal(literal) => {
                    let word = self.word(|| format!("`{literal}`"))?;
                    if word != literal {
                        return Err(self.unexpected(word, &format!("`{literal}`")));
                    }
                }
                &LineItem::One(id) => self.values[id] = self.value(id, None)?,
                LineItem::Run(fields, indices) => self.run(fields, indices, row)?,
            }
        }
        match self.rest.take().filter(|rest| !rest.is_empty()) {
            Some(rest) => {
                let extra = counted(rest.split_whitespace().count(), "more value");
                Err(self.mismatch(format!("the line has {extra}"), "has only"))
            }
            None => Ok(()),
        }
    }

    fn run(&mut self, fields: &[FieldId], indices: &Indices, row: usize) -> Result<(), Mismatch> {
        let count = self.count(indices, row)?;
        if self.format.fields[fields[0]].kind == Kind::Joined {
            let wanted = counted(count, "character");
            let word = if count == 0 { "" } else { self.word(|| wanted.clone())? };
            if word.len() != count {
                return Err(self.unexpected(word, &wanted));
            }
            self.values[fields[0]] = Value::Text(word.to_owned());
            return Ok(());
        }
        let mut lists = vec![Vec::new(); fields.len()];
        for index in 0..count {
            for (&id, list) in fields.iter().zip(&mut lists) {
                list.push(self.value(id, Some(indices.first + index as i128))?);
            }
        }
        for (&id, list) in fields.iter().zip(lists) {
            self.values[id] = Value::List(list);
        }
        Ok(())
    }

    fn count(&self, indices: &Indices, row: usize) -> Result<usize, Mismatch> {
        let of_field = |id| if let Value::Integer(n) = self.values[id] { Some(n) } else { None };
        let count = indices.count.value(&of_field);
        let count = count.and_then(|count| count.checked_add(indices.growth * row as i128));
        count.and_then(|count| usize::try_from(count).ok()).ok_or_else(|| {
            let name = indices.count.spelled(&|id| self.format.fields[id].full_name());
            self.mismatch(format!("{name} is negative or too large"), "counts with it at")
        })
    }

    fn value(&mut self, id: FieldId, index: Option<i128>) -> Result<Value, Mismatch> {
        let field = &self.format.fields[id];
        let name = || index.map_or(field.full_name(), |index| format!("{}_{index}", field.name));
        let word = self.word(name)?;
        let (value, wanted) = match field.kind {
            Kind::Integer => {
                (word.parse::<i64>().ok().map(|n| Value::Integer(n.into())), "an integer")
            }
            Kind::Unsigned => {
                (word.parse::<u64>().ok().map(|n| Value::Integer(n.into())), "an integer")
            }
            Kind::Real(_) => {
                (word.parse().ok().filter(|n: &f64| n.is_finite()).map(Value::Float), "a number")
            }
            Kind::Sentence => {
                let line = format!("{word}{}", self.rest.replace("").unwrap_or_default());
                return Ok(Value::Text(line));
            }
            Kind::Character | Kind::Word | Kind::Joined => return Ok(Value::Text(word.to_owned())),
        };
        value.ok_or_else(|| self.unexpected(word, &format!("{wanted} for {}", name())))
    }

    fn unexpected(&self, word: &str, wanted: &str) -> Mismatch {
        let found = format!("the line has `{}`", clip(word, MAX_QUOTED));
        self.mismatch(found, &format!("needs {wanted} in"))
    }

    fn word(&mut self, wanted: impl Fn() -> String) -> Result<&'a str, Mismatch> {
        let rest = match self.rest {
            Some(rest) => rest.trim_start(),
            None => {
                let Some((number, line)) = self.lines.pop() else {
                    return Err(self.missing("the input ends after this line", &wanted()));
                };
                self.number = number;
                line
            }
        };
        if rest.is_empty() {
            return Err(self.missing("the line ends", &wanted()));
        }
        let (word, rest) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
        self.rest = Some(rest);
        Ok(word)
    }

    fn missing(&self, found: &str, wanted: &str) -> Mismatch {
        self.mismatch(found.to_owned(), &format!("still needs {wanted} in"))
    }
}
