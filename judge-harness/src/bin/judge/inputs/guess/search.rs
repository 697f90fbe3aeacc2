//! Finds the simplest layout that fits every sample.
//!
//! The search is best-first. It extends the cheapest layout by each part that fits the next lines of
//! each sample's first test, until a layout reads all samples to their ends.

use super::layout::{Formula, GuessedLayout, Length, Part, SampleLine, TestWords};
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

/// A layout with more parts or fields than these only spells out the samples.
const MAX_PARTS: usize = 8;
const MAX_FIELDS: usize = 14;
const MAX_COLUMNS: usize = 7;

/// The search gives up when it may have read this many words.
const MAX_WORK: usize = 5_000_000;
/// The least that one try counts for, in words.
const WORK_PER_TRY: usize = 100;

/// `has_answer_per_test` says that each answer has a line for every test, if the first number of
/// its input counts tests. That tells `t` tests of one line from one test of `n` lines.
pub fn simplest_layout<'a>(
    samples: &[Vec<SampleLine<'a>>],
    has_answer_per_test: bool,
) -> Option<(GuessedLayout, Vec<TestWords<'a>>)> {
    let words: usize = samples.iter().flatten().map(Vec::len).sum();
    let mut tries_left = MAX_WORK / words.max(WORK_PER_TRY);
    let start = |is_repeated| GuessedLayout { is_repeated, parts: Vec::new() };
    let repeat_cost = if has_answer_per_test { 3 } else { 9 };
    let mut queue =
        BinaryHeap::from([Reverse((0, start(false))), Reverse((repeat_cost, start(true)))]);
    while let Some(Reverse((cost, layout))) = queue.pop() {
        if let Some(tests) = layout.read_all(samples) {
            if is_convincing(&layout, &tests, samples.len()) {
                return Some((layout, tests));
            }
            continue;
        }
        let Some(openings) = openings(&layout, samples) else { continue };
        let candidates = candidates(&layout, &openings);
        tries_left = tries_left.checked_sub(1 + candidates.len())?;
        for part in candidates.into_iter().filter(|&part| fits(part, &openings)) {
            let mut longer = layout.clone();
            longer.parts.push(part);
            queue.push(Reverse((cost + cost_of(part, &layout), longer)));
        }
    }
    None
}

/// A count that is never above 1 fits by chance.
fn is_convincing(layout: &GuessedLayout, tests: &[TestWords<'_>], sample_count: usize) -> bool {
    let is_seen = |length: Length| tests.iter().any(|test| length.value(test) > Some(1));
    layout.lengths().all(is_seen) && (!layout.is_repeated || tests.len() > sample_count)
}

/// What a layout has read of a sample's first test.
struct Opening<'s, 'a> {
    test: TestWords<'a>,
    rest: &'s [SampleLine<'a>],
}

fn openings<'s, 'a>(
    layout: &GuessedLayout,
    samples: &'s [Vec<SampleLine<'a>>],
) -> Option<Vec<Opening<'s, 'a>>> {
    let open = |sample: &'s Vec<SampleLine<'a>>| {
        let mut rest = &sample[..];
        layout.read_test_count(&mut rest)?;
        let test = layout.read_test(&mut rest)?;
        Some(Opening { test, rest })
    };
    samples.iter().map(open).collect()
}

fn fits(part: Part, openings: &[Opening<'_, '_>]) -> bool {
    openings.iter().all(|opening| {
        let mut rest = opening.rest;
        part.read(&opening.test, &mut rest).is_some()
    })
}

/// The parts that are worth a try after those of `layout`.
fn candidates(layout: &GuessedLayout, openings: &[Opening<'_, '_>]) -> Vec<Part> {
    if layout.parts.len() == MAX_PARTS {
        return Vec::new();
    }
    let next_lines = openings.iter().filter_map(|opening| opening.rest.first());
    let counts: BTreeSet<usize> =
        next_lines.map(Vec::len).filter(|&count| count <= MAX_COLUMNS).collect();
    let lengths: Vec<Length> = (layout.scalars().into_iter())
        .flat_map(|field| Formula::ALL.map(|formula| Length { field, formula }))
        .collect();
    let widths: Vec<Length> =
        lengths.iter().copied().filter(|&width| fits(Part::Row { width }, openings)).collect();

    let mut parts: Vec<Part> = counts.iter().map(|&count| Part::Scalars { count }).collect();
    parts.extend(widths.iter().map(|&width| Part::Row { width }));
    for height in lengths {
        parts.extend(counts.iter().map(|&count| Part::Columns { height, count }));
        parts.extend(widths.iter().map(|&width| Part::Matrix { height, width }));
        parts.push(Part::CountedRows { height });
    }
    let room = MAX_FIELDS - layout.places().len();
    parts.retain(|part| part.field_count() <= room);
    parts
}

/// Each name costs 2, so a list is cheaper than its elements. A length costs more if it is a formula,
/// or if its scalar already gives another length.
fn cost_of(part: Part, before: &GuessedLayout) -> usize {
    let mut cost = match part {
        Part::Scalars { count } | Part::Columns { count, .. } => 2 + 2 * count,
        Part::Row { .. } => 4,
        Part::Matrix { .. } | Part::CountedRows { .. } => 7,
    };
    let mut used: BTreeSet<usize> = before.lengths().map(|length| length.field).collect();
    for length in part.lengths() {
        cost += match (length.formula, part) {
            (Formula::Same, _) => 0,
            (Formula::MinusOne, _) | (_, Part::Row { .. }) => 2,
            // `n+1` or `2n` lines are more often two parts that look alike.
            _ => 10,
        };
        if !used.insert(length.field) {
            cost += 1;
        }
    }
    cost
}
