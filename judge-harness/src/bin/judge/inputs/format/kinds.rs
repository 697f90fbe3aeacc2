//! Decides what each field holds. The constraints have the first word, and then the samples.

use super::count::Count;
use super::read::Mismatch;
use super::rules::Hint;
use super::{Block, FieldId, InputFormat, Kind, LineItem};
use judge_harness::notation::Value;

/// The engine makes numbers with no more decimals than this.
const MAX_DECIMALS: usize = 5;

impl InputFormat {
    /// `hints` has what the constraints say of each field. The error has the index of a sample.
    pub(super) fn settle_kinds(
        &mut self,
        hints: &[Hint],
        samples: &[&str],
    ) -> Result<(), (usize, Mismatch)> {
        for id in self.counts().iter().flat_map(Count::fields).chain(self.test_count) {
            self.fields[id].kind = Kind::Integer;
        }
        for (field, hint) in self.fields.iter_mut().zip(hints) {
            if hint.has_spaces && field.kind == Kind::Word && field.run.is_none() {
                field.kind = Kind::Sentence;
            }
        }
        self.settle_spacing(samples);
        let tests = self.read_all(samples)?;
        for (id, field) in self.fields.iter_mut().enumerate() {
            if field.kind == Kind::Word {
                let mut words = Vec::new();
                tests.iter().for_each(|test| collect_words(&test[id], &mut words));
                // "b consists of 0 and 1" does not make strings of the elements of a row.
                let is_string = hints[id].is_string && field.run.is_none();
                field.kind = kind_of(&Hint { is_string, ..hints[id].clone() }, &words);
            }
        }
        Ok(())
    }

    pub(super) fn read_all(&self, samples: &[&str]) -> Result<Vec<Vec<Value>>, (usize, Mismatch)> {
        let mut tests = Vec::new();
        for (index, sample) in samples.iter().enumerate() {
            tests.extend(self.read(sample).map_err(|mismatch| (index, mismatch))?);
        }
        Ok(tests)
    }

    fn counts(&self) -> Vec<Count> {
        let tables = self.fields.iter().filter_map(|field| Some(&field.table.as_ref()?.indices));
        let runs = self.fields.iter().filter_map(|field| field.run.as_ref());
        tables.chain(runs).map(|indices| indices.count.clone()).collect()
    }

    /// Statements draw a row of characters with or without spaces, whatever the input has. So a run
    /// is read the other way if that gets further in the samples.
    fn settle_spacing(&mut self, samples: &[&str]) {
        let reach = |format: &Self| match format.read_all(samples) {
            Ok(_) => (usize::MAX, 0),
            Err((sample, mismatch)) => (sample, mismatch.input_line),
        };
        for id in self.plain_runs() {
            let before = reach(self);
            let drawn = self.fields[id].kind;
            self.fields[id].kind = if drawn == Kind::Joined { Kind::Word } else { Kind::Joined };
            if reach(self) <= before {
                self.fields[id].kind = drawn;
            }
        }
    }

    /// The fields that have a run to themselves.
    fn plain_runs(&self) -> Vec<FieldId> {
        let lines = self.blocks.iter().flat_map(Block::lines);
        let only_field = |item: &LineItem| match item {
            LineItem::Run(fields, _) if fields.len() == 1 => Some(fields[0]),
            _ => None,
        };
        lines.flat_map(|line| &line.items).filter_map(only_field).collect()
    }
}

fn collect_words<'a>(value: &'a Value, words: &mut Vec<&'a str>) {
    match value {
        Value::Text(word) => words.push(word),
        Value::List(items) => items.iter().for_each(|item| collect_words(item, words)),
        _ => {}
    }
}

fn kind_of(hint: &Hint, words: &[&str]) -> Kind {
    let is_integer = |word: &&str| word.parse::<i64>().is_ok_and(|n| n.to_string() == *word);
    let decimals = |word: &&str| {
        let (whole, decimals) = word.split_once('.')?;
        (word.parse::<f64>().is_ok() && !whole.is_empty()).then_some(decimals.len())
    };
    let most_decimals = words.iter().filter_map(decimals).max();
    let are_numbers = words.iter().all(|word| is_integer(word) || decimals(word).is_some());
    if hint.has_length {
        Kind::Word
    } else if hint.is_text || !(are_numbers || hint.is_number) {
        let are_single = !words.is_empty() && words.iter().all(|word| word.len() == 1);
        if are_single && !hint.is_string { Kind::Character } else { Kind::Word }
    } else if hint.is_real || most_decimals.is_some() {
        Kind::Real(hint.decimals.or(most_decimals).unwrap_or(MAX_DECIMALS))
    } else if hint.is_unsigned {
        Kind::Unsigned
    } else {
        Kind::Integer
    }
}
