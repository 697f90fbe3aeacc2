//! Names the fields of a layout, and writes its `format.txt` and `constraints.txt`.

use super::layout::{FieldPlace, Formula, GuessedLayout, Length, Part};
use super::values::{TextLength, Values};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// The names for a field whose usual ones are taken. `i` and `j` are indices.
const SPARE_NAMES: &str = "abcdefgxyzpqrklmnuvwhs";
/// No upper bound is guessed below this, since samples are far smaller than real tests.
const LEAST_BOUND: i64 = 100;

pub struct Writer<'a> {
    layout: &'a GuessedLayout,
    values: &'a [Values],
    places: Vec<FieldPlace>,
    names: Vec<char>,
}

impl<'a> Writer<'a> {
    pub fn new(layout: &'a GuessedLayout, values: &'a [Values]) -> Self {
        let places = layout.places();
        let mut names = Vec::new();
        for (value, place) in values.iter().zip(&places) {
            let usual = match (value, place.part) {
                (Values::Size(_), _) => "nmq",
                (Values::Text { .. }, _) => "st",
                (Values::Position { .. } | Values::TreeEnd { .. }, _) => "uv",
                (Values::Permutation { .. }, _) => "pq",
                (_, Part::Scalars { .. }) => "xyzw",
                _ => "",
            };
            let is_free =
                |name: &char| !(names.contains(name) || layout.is_repeated && *name == 't');
            let name = usual.chars().chain(SPARE_NAMES.chars()).find(is_free);
            names.push(name.expect("a layout has fewer fields than there are spare names"));
        }
        Self { layout, values, places, names }
    }

    pub fn format(&self) -> String {
        let mut lines = Vec::new();
        let mut names = &self.names[..];
        for &part in &self.layout.parts {
            let (own, later) = names.split_at(part.field_count());
            lines.extend(self.part_lines(part, own));
            names = later;
        }
        let (head, indent) =
            if self.layout.is_repeated { ("t\nrepeat t\n", "  ") } else { ("", "") };
        let body: String = lines.iter().map(|line| format!("{indent}{line}\n")).collect();
        format!("{head}{body}")
    }

    fn part_lines(&self, part: Part, names: &[char]) -> Vec<String> {
        let stacked = |height, line: &dyn Fn(&str) -> String| {
            vec![line("1"), "...".to_owned(), line(&self.length(height))]
        };
        let matrix_row = |name, row: &str, width: &str| {
            format!("{name}_{{{row},1}} ... {name}_{{{row},{width}}}")
        };
        match part {
            Part::Scalars { .. } => vec![spaced(names.iter().map(char::to_string))],
            Part::Row { width } => {
                vec![format!("{}_1 ... {}", names[0], element(names[0], &self.length(width)))]
            }
            Part::Columns { height, .. } => {
                stacked(height, &|row| spaced(names.iter().map(|&name| element(name, row))))
            }
            Part::Matrix { height, width } => {
                stacked(height, &|row| matrix_row(names[0], row, &self.length(width)))
            }
            Part::CountedRows { height } => stacked(height, &|row| {
                let width = element(names[0], row);
                format!("{width} {}", matrix_row(names[1], row, &width))
            }),
        }
    }

    fn length(&self, length: Length) -> String {
        let name = self.names[length.field];
        match length.formula {
            Formula::Same => name.to_string(),
            Formula::MinusOne => format!("{name}-1"),
            Formula::PlusOne => format!("{name}+1"),
            Formula::Twice => format!("2{name}"),
        }
    }

    /// `most_tests` is the greatest number of tests in a sample.
    pub fn constraints(&self, most_tests: usize) -> String {
        let mut lines = Vec::new();
        if self.layout.is_repeated {
            lines.push(bounded("t", &(1..=most_tests as i64)));
        }
        lines.extend((0..self.values.len()).flat_map(|field| self.rules(field)));
        if self.layout.is_repeated
            && let Some(length) = self.layout.lengths().next()
        {
            lines.push(format!("sum({}) <= 2 * 10^5", self.names[length.field]));
        }
        lines.into_iter().map(|line| line + "\n").collect()
    }

    fn rules(&self, field: usize) -> Vec<String> {
        let name = self.names[field];
        let each = self.each(field);
        let up_to = |size: usize| format!("1 <= {each} <= {}", self.names[size]);
        match &self.values[field] {
            Values::Size(range) | Values::Integer(range) | Values::Decimal(range) => {
                vec![bounded(&each, range)]
            }
            &Values::Position { size } => vec![up_to(size)],
            &Values::Permutation { size } => vec![up_to(size), format!("{name} is a permutation")],
            &Values::TreeEnd { size } => {
                vec![up_to(size), format!("({}, {name}) is a tree", self.names[field - 1])]
            }
            Values::Text { alphabet, length } => {
                let length = match *length {
                    TextLength::Fixed(length) => format!("{each}.length == {length}"),
                    TextLength::Given(length) => {
                        format!("{each}.length == {}", self.length(length))
                    }
                    TextLength::AtMost(most) => {
                        bounded(&format!("{each}.length"), &(1..=most as i64))
                    }
                };
                vec![length, format!("{each} matches [{}]+", character_class(alphabet))]
            }
        }
    }

    /// How a rule names every value of a field: `n`, `a_i` or `a_{i,j}`.
    fn each(&self, field: usize) -> String {
        let name = self.names[field];
        match self.places[field] {
            FieldPlace { part: Part::Scalars { .. }, .. } => name.to_string(),
            FieldPlace { part: Part::Matrix { .. }, .. }
            | FieldPlace { part: Part::CountedRows { .. }, column: 1 } => element(name, "i,j"),
            _ => element(name, "i"),
        }
    }
}

fn spaced(words: impl Iterator<Item = String>) -> String {
    words.collect::<Vec<_>>().join(" ")
}

fn element(name: char, index: &str) -> String {
    if index.len() == 1 { format!("{name}_{index}") } else { format!("{name}_{{{index}}}") }
}

/// Widens the range of the samples to bounds that a statement might give.
fn bounded(subject: &str, seen: &RangeInclusive<i64>) -> String {
    let magnitude = seen.start().saturating_abs().max(*seen.end()).max(LEAST_BOUND);
    let most = match (magnitude - 1).ilog10() + 1 {
        exponent @ ..=3 => 10_i64.pow(exponent).to_string(),
        exponent @ ..=18 => format!("10^{exponent}"),
        _ => i64::MAX.to_string(),
    };
    match seen.start() {
        ..0 => format!("-{most} <= {subject} <= {most}"),
        0 => format!("0 <= {subject} <= {most}"),
        _ => format!("1 <= {subject} <= {most}"),
    }
}

/// The inside of a regular expression's `[…]`. Capitals and digits are often a small set, such as
/// `LR` or `01`, so it takes more of them to suggest their whole range.
fn character_class(alphabet: &BTreeSet<char>) -> String {
    let mut class = String::new();
    let mut others = alphabet.clone();
    for (range, convincing_count) in [('a'..='z', 3), ('A'..='Z', 5), ('0'..='9', 4)] {
        if alphabet.range(range.clone()).count() >= convincing_count {
            others.retain(|character| !range.contains(character));
            class.extend([*range.start(), '-', *range.end()]);
        }
    }
    for character in others {
        if r"\[]^-".contains(character) {
            class.push('\\');
        }
        class.push(character);
    }
    class
}
