//! Guesses what each field of a layout holds, from its words in the samples.

use super::layout::{FieldPlace, Formula, GuessedLayout, Length, Part, TestWords, count, integer};
use crate::base::union_find::UnionFind;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// Fewer elements than this form a permutation or a tree, or match a length, by chance.
const CONVINCING_SIZE: usize = 3;

pub enum Values {
    /// A scalar that gives a length, or the number of nodes.
    Size(RangeInclusive<i64>),
    Integer(RangeInclusive<i64>),
    /// From 1 to the size in this field.
    Position {
        size: usize,
    },
    /// Each number from 1 to the size in this field, once.
    Permutation {
        size: usize,
    },
    /// With the field before it, the edges of a tree. The field `size` counts its nodes.
    TreeEnd {
        size: usize,
    },
    Decimal(RangeInclusive<i64>),
    Text {
        alphabet: BTreeSet<char>,
        length: TextLength,
    },
}

pub enum TextLength {
    Fixed(usize),
    Given(Length),
    AtMost(usize),
}

/// Returns the values of each field.
pub fn classify(layout: &GuessedLayout, tests: &[TestWords<'_>]) -> Vec<Values> {
    let fields: Vec<Seen<'_>> = (layout.places().into_iter().enumerate())
        .map(|(field, place)| Seen { layout, tests, field, place })
        .collect();
    let mut values: Vec<Values> =
        fields.iter().map(|seen| seen.text().unwrap_or_else(|| seen.numbers())).collect();
    let mut sizes: Vec<usize> = layout.lengths().map(|length| length.field).collect();
    sizes.extend(values.iter().filter_map(|value| match *value {
        Values::Text { length: TextLength::Given(length), .. } => Some(length.field),
        Values::Position { size } => Some(size),
        _ => None,
    }));
    for size in sizes {
        values[size] = Values::Size(fields[size].range());
    }
    values
}

/// One field in all tests.
struct Seen<'a> {
    layout: &'a GuessedLayout,
    tests: &'a [TestWords<'a>],
    field: usize,
    place: FieldPlace,
}

impl Seen<'_> {
    fn words(&self) -> impl Iterator<Item = &str> {
        self.tests.iter().flat_map(|test| test[self.field].iter().copied())
    }

    /// The range of the whole parts of its numbers.
    fn range(&self) -> RangeInclusive<i64> {
        let numbers = || self.words().filter_map(|word| whole_part(word).or_else(|| integer(word)));
        numbers().min().unwrap_or(1)..=numbers().max().unwrap_or(1)
    }

    /// Returns `None` for numbers. Digits are a string if a scalar gives their length.
    fn text(&self) -> Option<Values> {
        let lengths: BTreeSet<usize> = self.words().map(|word| word.chars().count()).collect();
        let longest = *lengths.last()?;
        let given = self.text_length().filter(|_| longest > 1);
        let is_number = |word| integer(word).is_some() || whole_part(word).is_some();
        if self.words().all(is_number) && (given.is_none() || longest < CONVINCING_SIZE) {
            return None;
        }
        let length = match given {
            Some(length) => TextLength::Given(length),
            None if lengths.len() == 1 && self.words().count() > 1 => TextLength::Fixed(longest),
            None => TextLength::AtMost(longest),
        };
        Some(Values::Text { alphabet: self.words().flat_map(str::chars).collect(), length })
    }

    /// The scalar that gives the length of every word. One that gives no other length is preferred.
    fn text_length(&self) -> Option<Length> {
        let is_length = |length: &Length| {
            self.tests.iter().all(|test| {
                test[self.field].iter().all(|word| length.value(test) == Some(word.chars().count()))
            })
        };
        (self.layout.scalars().into_iter())
            .filter(|&field| field < self.field)
            .map(|field| Length { field, formula: Formula::Same })
            .filter(is_length)
            .min_by_key(|length| self.layout.lengths().any(|used| used.field == length.field))
    }

    fn numbers(&self) -> Values {
        let field = self.field;
        if self.words().any(|word| integer(word).is_none()) {
            return Values::Decimal(self.range());
        }
        match self.place.part {
            Part::Row { width: Length { field: size, formula: Formula::Same } }
                if self.holds_in_all(size, |test, length| is_permutation(&test[field], length)) =>
            {
                Values::Permutation { size }
            }
            Part::Columns {
                height: Length { field: size, formula: Formula::MinusOne }, ..
            } if self.place.column == 1
                && self.holds_in_all(size, |test, nodes| is_tree(&test[field - 1..], nodes)) =>
            {
                Values::TreeEnd { size }
            }
            // The ends of edges and of ranges count from 1 to the first number of the input.
            Part::Columns { count: 2.., .. }
                if self.holds_in_all(0, |test, most| positions(&test[field], most).is_some()) =>
            {
                Values::Position { size: 0 }
            }
            _ => Values::Integer(self.range()),
        }
    }

    /// Whether `holds` is true of each test and its scalar `size`, and one test is large enough to tell.
    fn holds_in_all(&self, size: usize, holds: impl Fn(&TestWords<'_>, usize) -> bool) -> bool {
        let size_in = |test: &TestWords<'_>| count(test[size][0]);
        self.tests.iter().any(|test| size_in(test) >= Some(CONVINCING_SIZE))
            && self.tests.iter().all(|test| size_in(test).is_some_and(|size| holds(test, size)))
    }
}

/// Of a number with a decimal point.
fn whole_part(word: &str) -> Option<i64> {
    let (whole, decimals) = word.split_once('.')?;
    let is_decimal = !decimals.is_empty() && decimals.bytes().all(|byte| byte.is_ascii_digit());
    let whole = if whole == "-0" { -1 } else { integer(whole)? };
    is_decimal.then_some(whole)
}

/// Turns numbers from 1 to `most` into indices.
fn positions(words: &[&str], most: usize) -> Option<Vec<usize>> {
    words.iter().map(|word| count(word)?.checked_sub(1).filter(|&index| index < most)).collect()
}

fn is_permutation(words: &[&str], length: usize) -> bool {
    positions(words, length).is_some_and(|indices| BTreeSet::from_iter(indices).len() == length)
}

/// Whether the first two fields hold the ends of the edges of a tree.
fn is_tree(ends: &[Vec<&str>], nodes: usize) -> bool {
    let (Some(from), Some(to)) = (positions(&ends[0], nodes), positions(&ends[1], nodes)) else {
        return false;
    };
    let mut components = UnionFind::new(nodes);
    from.len() + 1 == nodes && from.into_iter().zip(to).all(|(from, to)| components.join(from, to))
}
