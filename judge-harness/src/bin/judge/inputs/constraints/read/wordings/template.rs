//! Matches a line against a template such as `no two <item> [{list}] (equal|same)`.
//!
//! | Part | Matches |
//! |---|---|
//! | `word`, `"["` | That text, in either case |
//! | `(a b\|c)` | One of the alternatives |
//! | `[a b\|c]` | One of the alternatives, or nothing |
//! | `<item>` | A template that `vocabulary.rs` names |
//! | `{list}` | A value, which `slots.rs` scans |
//!
//! Filler such as "the" may stand before any part. The template must cover the whole line.

use super::slots::{self, SlotValue};
use super::vocabulary::{FILLER, PHRASES};
use crate::inputs::constraints::read::NameTable;
use crate::inputs::constraints::read::lexicon::match_length;

/// A longer line matches no template.
const MAX_LINE_BYTES: usize = 400;
/// A template that has not matched after this many steps does not match.
const MAX_STEPS: usize = 50_000;

pub struct LineTemplate {
    parts: Vec<TemplatePart>,
}

enum TemplatePart {
    Text(&'static str),
    Slot(&'static str),
    Choice(Vec<Vec<TemplatePart>>),
}

impl LineTemplate {
    pub fn new(mut source: &'static str) -> Self {
        Self { parts: vec![TemplatePart::Choice(parse_alternatives(&mut source))] }
    }
}

/// Consumes `rest` up to and including the bracket that closes the current group.
fn parse_alternatives(rest: &mut &'static str) -> Vec<Vec<TemplatePart>> {
    let mut alternatives = Vec::new();
    let mut parts = Vec::new();
    while let Some(first) = rest.chars().next() {
        let whole = *rest;
        *rest = &whole[first.len_utf8()..];
        match first {
            ' ' => {}
            ')' | ']' => break,
            '|' => alternatives.push(std::mem::take(&mut parts)),
            '(' => parts.push(TemplatePart::Choice(parse_alternatives(rest))),
            '[' => {
                let mut optional = parse_alternatives(rest);
                optional.push(Vec::new());
                parts.push(TemplatePart::Choice(optional));
            }
            '"' => parts.push(TemplatePart::Text(take_until(rest, '"'))),
            '{' => parts.push(TemplatePart::Slot(take_until(rest, '}'))),
            '<' => {
                let name = take_until(rest, '>');
                let phrase = PHRASES.iter().find(|(known, _)| *known == name);
                let (_, mut source) = *phrase.expect("every phrase of a template is defined");
                parts.push(TemplatePart::Choice(parse_alternatives(&mut source)));
            }
            _ => {
                let end = whole.find([' ', '|', ')', ']']).unwrap_or(whole.len());
                parts.push(TemplatePart::Text(&whole[..end]));
                *rest = &whole[end..];
            }
        }
    }
    alternatives.push(parts);
    alternatives
}

fn take_until(rest: &mut &'static str, end: char) -> &'static str {
    let (inside, after) = rest.split_once(end).expect("every bracket of a template is closed");
    *rest = after;
    inside
}

/// A slot of a template, with what the line has there.
#[derive(Clone)]
pub struct FilledSlot {
    pub name: &'static str,
    pub value: SlotValue,
}

/// The parts that are still to match: these, and then those of the groups around them.
#[derive(Clone, Copy)]
struct PendingParts<'a> {
    parts: &'a [TemplatePart],
    outer: Option<&'a PendingParts<'a>>,
}

/// Matches one line against templates, by backtracking.
pub struct LineMatcher<'a> {
    line: &'a str,
    /// For each offset in the line, the length of the filler there. It is 0 if there is none.
    filler_lengths: Vec<usize>,
    slots: Vec<FilledSlot>,
    steps: usize,
}

impl<'a> LineMatcher<'a> {
    /// Returns `None` if the line is too long.
    pub fn new(line: &'a str) -> Option<Self> {
        if line.len() > MAX_LINE_BYTES {
            return None;
        }
        let mut filler_lengths = vec![0; line.len() + 1];
        for (offset, _) in line.char_indices() {
            let lengths = FILLER.iter().filter_map(|filler| text_length(filler, &line[offset..]));
            filler_lengths[offset] = lengths.max().unwrap_or(0);
        }
        Some(Self { line, filler_lengths, slots: Vec::new(), steps: 0 })
    }

    /// Returns the slots of the template, if the line matches it.
    pub fn fill(&mut self, names: &NameTable, template: &LineTemplate) -> Option<Vec<FilledSlot>> {
        self.steps = 0;
        let pending = PendingParts { parts: &template.parts, outer: None };
        self.matches(names, pending, 0).then(|| std::mem::take(&mut self.slots))
    }

    fn matches(&mut self, names: &NameTable, pending: PendingParts<'_>, offset: usize) -> bool {
        self.steps += 1;
        if self.steps > MAX_STEPS {
            return false;
        }
        let text = self.line[offset..].trim_start();
        let offset = self.line.len() - text.len();
        let is_match = match (pending.parts.split_first(), pending.outer) {
            (None, Some(outer)) => return self.matches(names, *outer, offset),
            (None, None) => text.is_empty(),
            (Some((part, parts)), outer) => {
                let later = PendingParts { parts, outer };
                match part {
                    TemplatePart::Choice(alternatives) => {
                        return alternatives.iter().any(|parts| {
                            self.matches(names, PendingParts { parts, outer: Some(&later) }, offset)
                        });
                    }
                    TemplatePart::Text(wanted) => text_length(wanted, text)
                        .is_some_and(|length| self.matches(names, later, offset + length)),
                    TemplatePart::Slot(name) => self.matches_slot(names, name, later, offset),
                }
            }
        };
        let filler_length = self.filler_lengths[offset];
        is_match || (filler_length > 0 && self.matches(names, pending, offset + filler_length))
    }

    fn matches_slot(
        &mut self,
        names: &NameTable,
        name: &'static str,
        later: PendingParts<'_>,
        offset: usize,
    ) -> bool {
        for scanned in slots::scan(names, name, &self.line[offset..]) {
            self.slots.push(FilledSlot { name, value: scanned.value });
            if self.matches(names, later, offset + scanned.length) {
                return true;
            }
            self.slots.pop();
        }
        false
    }
}

/// Returns how many bytes at the start of `text` spell `wanted`, which is a word or a mark.
pub fn text_length(wanted: &str, text: &str) -> Option<usize> {
    // Most attempts fail at the first byte.
    if !text.as_bytes().first()?.eq_ignore_ascii_case(wanted.as_bytes().first()?) {
        return None;
    }
    if wanted.ends_with(|last: char| last.is_ascii_punctuation()) {
        return text.starts_with(wanted).then_some(wanted.len());
    }
    match_length(wanted, text)
}
