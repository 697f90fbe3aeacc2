//! Stores the fields of a format in the variables of the constraint engine.
//!
//! Most fields are a variable each. The integer columns of a table share one list of rows, since
//! that is how the engine knows a graph, and since the shrinker then removes whole rows.

use super::count::Count;
use super::{Field, FieldId, InputFormat, Kind, Test};
use judge_harness::notation::{Layout, Signature, Type, Value};
use std::borrow::Cow;
use std::mem;

pub struct PackedVariable {
    pub name: String,
    /// Several fields are the columns of its rows.
    pub fields: Vec<FieldId>,
}

/// Where the value of a field is.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Whole(usize),
    Column {
        variable: usize,
        column: usize,
    },
    /// The `k` of a row `k a_1 ... a_k` is not stored: it is the length of a row of this variable.
    LengthOf(usize),
}

impl InputFormat {
    /// The fields in `edge_ends` become the first columns of their table.
    pub(super) fn assign_variables(&mut self, edge_ends: &[FieldId]) {
        let counted_run = |id: FieldId| {
            let counts =
                |run: &Field| run.run.as_ref().is_some_and(|run| run.count == Count::Field(id));
            self.fields[id].table.as_ref().and(self.fields.iter().position(counts))
        };
        let runs: Vec<Option<FieldId>> = (0..self.fields.len()).map(counted_run).collect();
        let is_column = |field: &Field| {
            field.table.is_some() && field.run.is_none() && field.kind == Kind::Integer
        };
        let mut groups: Vec<Vec<FieldId>> = Vec::new();
        for (id, field) in self.fields.iter().enumerate().filter(|&(id, _)| runs[id].is_none()) {
            let shares_rows = |group: &&mut Vec<FieldId>| {
                let other = &self.fields[group[0]];
                is_column(field) && is_column(other) && other.table == field.table
            };
            match groups.iter_mut().find(shares_rows) {
                Some(group) => group.push(id),
                None => groups.push(vec![id]),
            }
        }
        for (variable, mut fields) in groups.into_iter().enumerate() {
            fields
                .sort_by_key(|id| edge_ends.iter().position(|end| end == id).unwrap_or(usize::MAX));
            for (column, &id) in fields.iter().enumerate() {
                self.fields[id].slot = match fields.len() {
                    1 => Slot::Whole(variable),
                    _ => Slot::Column { variable, column },
                };
            }
            let mut names: Vec<_> = fields.iter().map(|&id| self.fields[id].full_name()).collect();
            // The field that chooses the form of a query has no name.
            names.retain(|name| !name.is_empty());
            let name = match &names[..] {
                [] => format!("queries{variable}"),
                [only] if fields.len() > 1 => format!("{only}_queries"),
                _ => names.join("_"),
            };
            self.variables.push(PackedVariable { name, fields });
        }
        for (id, run) in runs.into_iter().enumerate() {
            if let Some(run) = run {
                self.fields[id].slot = Slot::LengthOf(self.variable_of(run));
            }
        }
    }

    pub(super) fn variable_of(&self, field: FieldId) -> usize {
        let (Slot::Whole(variable) | Slot::Column { variable, .. } | Slot::LengthOf(variable)) =
            self.fields[field].slot;
        variable
    }

    pub(super) fn test_variable(&self) -> Option<usize> {
        self.test_count.map(|field| self.variable_of(field))
    }

    /// The signature of a function that takes one test.
    pub(super) fn layout(&self) -> Layout {
        let parameter = |variable: &PackedVariable| {
            let field = &self.fields[variable.fields[0]];
            let scalar = Type::Scalar(match field.kind {
                Kind::Integer => "i64",
                Kind::Unsigned => "u64",
                Kind::Real(_) => "f64",
                Kind::Character => "char",
                Kind::Word | Kind::Sentence | Kind::Joined => "String",
            });
            let is_list = field.run.is_some() && field.kind != Kind::Joined;
            let levels = [field.table.is_some(), is_list || variable.fields.len() > 1];
            let lists = levels.into_iter().filter(|&is_list| is_list);
            (variable.name.clone(), lists.fold(scalar, |kind, _| Type::List(Box::new(kind))))
        };
        let parameters = self.variables.iter().map(parameter).collect();
        Layout::Function(Signature { name: "test".to_owned(), parameters, answer: Type::Any })
    }

    /// A field in the engine's notation, such as `u_v[i][0]`. `row` is the subscript of its table.
    pub(super) fn place(&self, id: FieldId, row: &str) -> String {
        let name = &self.variables[self.variable_of(id)].name;
        match self.fields[id].slot {
            Slot::Whole(_) if self.fields[id].table.is_none() => name.clone(),
            Slot::Whole(_) => format!("{name}[{row}]"),
            Slot::Column { column, .. } => format!("{name}[{row}][{column}]"),
            Slot::LengthOf(_) => format!("{name}[{row}].length"),
        }
    }

    /// Turns the value of each field into the value of each variable.
    pub(super) fn pack(&self, mut fields: Vec<Value>) -> Test {
        let mut take = |id: FieldId| mem::replace(&mut fields[id], Value::Null);
        let value = |variable: &PackedVariable| {
            if let [only] = variable.fields[..] {
                return take(only);
            }
            let mut rows: Vec<Vec<Value>> = Vec::new();
            for &id in &variable.fields {
                let Value::List(cells) = take(id) else { continue };
                rows.resize(cells.len(), Vec::new());
                rows.iter_mut().zip(cells).for_each(|(row, cell)| row.push(cell));
            }
            Value::List(rows.into_iter().map(Value::List).collect())
        };
        self.variables.iter().map(value).collect()
    }

    /// The value of a field. `row` counts only in a table.
    pub(super) fn cell<'a>(
        &self,
        test: &'a [Value],
        id: FieldId,
        row: usize,
    ) -> Option<Cow<'a, Value>> {
        let mut value = test.get(self.variable_of(id))?;
        if self.fields[id].table.is_some() {
            value = items(value)?.get(row)?;
        }
        Some(match self.fields[id].slot {
            Slot::Whole(_) => Cow::Borrowed(value),
            Slot::Column { column, .. } => Cow::Borrowed(items(value)?.get(column)?),
            Slot::LengthOf(_) => Cow::Owned(Value::Integer(length(value)?)),
        })
    }

    pub(super) fn integer(&self, test: &[Value], id: FieldId, row: usize) -> Option<i128> {
        if let Value::Integer(number) = *self.cell(test, id, row)? { Some(number) } else { None }
    }

    /// After a list or a table has lost some elements, changes the number that counts them.
    /// Returns the variables that it changed.
    pub(super) fn restore_counts(&self, test: &mut [Value]) -> Vec<usize> {
        let mut counted = Vec::new();
        for (id, field) in self.fields.iter().enumerate() {
            if let Some(rows) = &field.table {
                counted
                    .push((&rows.indices.count, test.get(self.variable_of(id)).and_then(length)));
            }
            if let Some(run) = &field.run {
                counted.push((&run.count, self.cell(test, id, 0).and_then(|run| length(&run))));
            }
        }
        let mut changed = Vec::new();
        for (count, wanted) in counted {
            if let Some(wanted) = wanted
                && count.value(&|id| self.integer(test, id, 0)) != Some(wanted)
                && let Some((id, number)) = self.solve(count, wanted, test)
            {
                test[self.variable_of(id)] = Value::Integer(number);
                changed.push(self.variable_of(id));
            }
        }
        changed
    }

    /// Finds a field of the count, and a value for it, that make the count `wanted`.
    fn solve(&self, count: &Count, wanted: i128, test: &[Value]) -> Option<(FieldId, i128)> {
        let scalars = count.fields().into_iter().filter(|&id| self.fields[id].is_scalar());
        scalars.into_iter().find_map(|unknown| {
            let with = |guess| {
                count.value(&|id| {
                    if id == unknown { Some(guess) } else { self.integer(test, id, 0) }
                })
            };
            // A count grows with its fields, so this is a binary search.
            let (mut low, mut high) = (0, i128::from(u32::MAX));
            while low < high {
                let middle = low.midpoint(high);
                if with(middle).is_some_and(|value| value < wanted) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            (with(low) == Some(wanted)).then_some((unknown, low))
        })
    }
}

pub fn items(value: &Value) -> Option<&[Value]> {
    if let Value::List(items) = value { Some(items) } else { None }
}

pub fn length(value: &Value) -> Option<i128> {
    match value {
        Value::List(items) => Some(items.len() as i128),
        Value::Text(text) => Some(text.len() as i128),
        _ => None,
    }
}
