//! Reads one line of `format.txt` into items, and declares its fields.

use super::drawing::{self, Drawn, DrawnLine, Piece, Stretch};
use crate::inputs::format::count::Count;
use crate::inputs::format::tokens::Term;
use crate::inputs::format::variables::Slot;
use crate::inputs::format::{
    Field, FieldId, FormatLine, Indices, InputFormat, Kind, LineItem, Rows,
};
use judge_harness::Fault;

const MAX_FIELDS: usize = 100;

impl InputFormat {
    /// In a table, the terms of `drawn` have lost the subscript of their row.
    pub(super) fn line(
        &mut self,
        drawn: &DrawnLine,
        table: Option<&Rows>,
    ) -> Result<FormatLine, Fault> {
        let pieces = if table.is_some() { with_dots(&drawn.pieces) } else { drawn.pieces.clone() };
        let stretches = drawing::stretches(&pieces).map_err(|_| {
            drawn.fault("`...` needs the same name on both sides, as in `a_1 ... a_n`")
        })?;
        if drawn.is_unspaced && !pieces.contains(&Piece::Dots) {
            return Err(drawn.fault(
                "values must be separated by spaces; give a word such as `12:30` one name, and a \
                 `matches` line in constraints.txt",
            ));
        }
        let mut items = Vec::new();
        for stretch in stretches {
            items.push(match stretch {
                Stretch::Single(Piece::Term(term)) => {
                    LineItem::One(self.declare(term, table, None, drawn)?)
                }
                Stretch::Single(Piece::Literal(word)) => LineItem::Literal(word.clone()),
                Stretch::Single(Piece::Dots) => continue,
                Stretch::Dotted(run) => self.run(run, table, drawn)?,
            });
        }
        Ok(FormatLine { number: drawn.number, text: drawn.text.clone(), items })
    }

    fn run(
        &mut self,
        pieces: &[Piece],
        table: Option<&Rows>,
        drawn: &DrawnLine,
    ) -> Result<LineItem, Fault> {
        let terms: Vec<&Term> = pieces.iter().filter_map(Piece::first_term).collect();
        let last = terms.iter().rfind(|term| term.name == terms[0].name).copied();
        let (position, indices) = self.indices(Some(terms[0]), last, table, drawn)?;
        let mut fields: Vec<FieldId> = Vec::new();
        for mut term in terms.into_iter().cloned() {
            if fields.iter().all(|&field| self.fields[field].name != term.name) {
                term.subscripts.remove(position.min(term.subscripts.len() - 1));
                fields.push(self.declare(&term, table, Some(&indices), drawn)?);
            }
        }
        if drawn.is_unspaced
            && let [field] = fields[..]
        {
            self.fields[field].kind = Kind::Joined;
        }
        Ok(LineItem::Run(fields, indices))
    }

    /// Reads a table whose rows grow or shrink by one, given its first row and its last.
    pub(super) fn triangle(
        &mut self,
        first: &DrawnLine,
        last: &DrawnLine,
        rows: &Rows,
    ) -> Result<Option<FormatLine>, Fault> {
        let Some(name) = first.first_term().map(|term| &term.name) else { return Ok(None) };
        let width = |line: &DrawnLine| {
            if !line.terms().all(|term| term.name == *name && term.subscripts.len() == 2) {
                return None;
            }
            let column = |term: &Term| self.count(&term.subscripts[1], None, line).ok();
            let (left, right) = (column(line.first_term()?)?, column(line.terms().next_back()?)?);
            Some(right.apply('-', left).plus(1))
        };
        let Some((top, bottom)) = width(first).zip(width(last)) else { return Ok(None) };
        let gain = bottom.apply('-', top.clone()).probe();
        let steps = rows.indices.count.clone().plus(-1).probe();
        let Some(growth) = [1, -1].into_iter().find(|sign| gain == steps.map(|steps| sign * steps))
        else {
            return Ok(None);
        };
        let indices = Indices { first: 1, count: top, growth };
        let term = Term { name: name.clone(), subscripts: Vec::new() };
        let field = self.declare(&term, Some(rows), Some(&indices), first)?;
        let items = vec![LineItem::Run(vec![field], indices)];
        Ok(Some(FormatLine { number: first.number, text: first.text.clone(), items }))
    }

    /// Returns which subscript runs from the term `first` to the term `last`, and its values.
    pub(super) fn indices(
        &mut self,
        first: Option<&Term>,
        last: Option<&Term>,
        table: Option<&Rows>,
        drawn: &DrawnLine,
    ) -> Result<(usize, Indices), Fault> {
        let ends = first.zip(last).filter(|(a, b)| a.subscripts.len() == b.subscripts.len());
        let differing = ends.and_then(|(first, last)| {
            let pairs = first.subscripts.iter().zip(&last.subscripts);
            pairs.enumerate().find(|(_, (from, to))| from != to)
        });
        let Some((position, (from, to))) = differing else {
            return Err(drawn.fault(
                "the names around the dots must differ in one subscript, as `a_1` and `a_n` do",
            ));
        };
        let to = self.count(to, table, drawn)?;
        let (first, count) = match self.count(from, table, drawn)? {
            Count::Number(first) => (first, to.plus(1 - first)),
            from => (1, to.apply('-', from).plus(1)),
        };
        Ok((position, Indices { first, count, growth: 0 }))
    }

    /// Reads a count, which may use the single values before it, and those of its own row.
    pub(super) fn count(
        &self,
        text: &str,
        table: Option<&Rows>,
        drawn: &DrawnLine,
    ) -> Result<Count, Fault> {
        let find = |term: &Term| {
            let is_meant = |field: &Field, name: &str| {
                let is_visible = match &field.table {
                    None => field.label == term.subscripts,
                    Some(rows) => Some(rows) == table,
                };
                field.name == name && field.run.is_none() && is_visible
            };
            let names = [term.name.clone(), term.name.to_uppercase(), term.name.to_lowercase()];
            names.iter().find_map(|name| self.fields.iter().position(|field| is_meant(field, name)))
        };
        Count::parse(text, &find).ok_or_else(|| {
            drawn.fault(format!(
                "`{text}` is no count; write numbers, and names that the input gives before it, \
                 as in `n`, `n-1` or `2n`"
            ))
        })
    }

    fn declare(
        &mut self,
        term: &Term,
        table: Option<&Rows>,
        run: Option<&Indices>,
        drawn: &DrawnLine,
    ) -> Result<FieldId, Fault> {
        let mut label = term.subscripts.clone();
        label.iter_mut().for_each(|part| part.retain(|sign| sign.is_ascii_alphanumeric()));
        let is_same = |field: &Field| field.name == term.name && field.label == label;
        if let Some(known) = self.fields.iter().position(is_same) {
            // The forms of a query may share a name.
            let field = &self.fields[known];
            let is_query = matches!(drawn.pieces.first(), Some(Piece::Literal(_)));
            let is_alike = field.table.as_ref() == table && field.run.as_ref() == run;
            if is_query && table.is_some() && is_alike {
                return Ok(known);
            }
            let name = field.full_name();
            return Err(
                drawn.fault(format!("`{name}` is drawn twice; give each value its own name"))
            );
        }
        if self.fields.len() >= MAX_FIELDS {
            let cause = format!("a format has at most {MAX_FIELDS} names; use `...` for a row");
            return Err(drawn.fault(cause));
        }
        self.fields.push(Field {
            name: term.name.clone(),
            label,
            table: table.cloned(),
            run: run.cloned(),
            kind: Kind::Word,
            slot: Slot::Whole(0),
        });
        Ok(self.fields.len() - 1)
    }

    /// Declares the field that says which form each query has. It has no name.
    pub(super) fn add_choice(&mut self, rows: &Rows) -> FieldId {
        self.fields.push(Field {
            name: String::new(),
            label: Vec::new(),
            table: Some(rows.clone()),
            run: None,
            kind: Kind::Integer,
            slot: Slot::Whole(0),
        });
        self.fields.len() - 1
    }
}

/// Reads the row `a_1 a_2 a_3` as `a_1 ... a_3`.
fn with_dots(pieces: &[Piece]) -> Vec<Piece> {
    let mut pieces = pieces.to_vec();
    let is_numbered =
        |term: &Term| matches!(&term.subscripts[..], [only] if only.parse::<u8>().is_ok());
    if let [Piece::Term(first), others @ ..] = &pieces[..]
        && !others.is_empty()
        && pieces.iter().all(|piece| {
            piece.first_term().is_some_and(|term| term.name == first.name && is_numbered(term))
        })
    {
        pieces.insert(1, Piece::Dots);
    }
    pieces
}
