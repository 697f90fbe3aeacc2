//! Moves that remove a range from lists and strings, which are both called sequences here.

use super::{MAX_TRIED, Move, integer_at, is_tree_argument};
use crate::stress::values::{ValuePath, length, remove_range, value_at, value_at_mut, visit};
use judge_harness::notation::Value;
use std::iter;
use std::ops::Range;

/// A sequence or a group past this size is costly to edit, so it gets only a few cuts.
const HUGE: usize = 16 * MAX_TRIED;
/// How many places of a huge sequence are tried for each size of cut.
const MAX_STARTS_IF_HUGE: usize = 4;
/// How many integers are tried, each by itself, as the count of a sequence.
const MAX_SINGLE_COUNTS: usize = 8;
/// How many arguments of a class's constructor are considered as counts.
const MAX_CONSTRUCTOR_COUNTS: usize = 4;

/// Removes the same range from some sequences, and lowers their counts by the length of the range.
/// For example, `3, [7, 8, 9]` becomes `2, [7, 9]`.
pub struct RangeCut {
    sequences: Vec<ValuePath>,
    range: Range<usize>,
    pub counts: Vec<ValuePath>,
}

impl RangeCut {
    pub fn apply(&self, values: &mut [Value]) -> Option<()> {
        // Inner sequences are cut first, because a cut in an outer one changes their paths.
        for path in self.sequences.iter().rev() {
            remove_range(value_at_mut(values, path)?, self.range.clone())?;
        }
        for path in &self.counts {
            *integer_at(values, path)? -= self.range.len() as i128;
        }
        Some(())
    }
}

struct FoundSequence {
    path: ValuePath,
    length: usize,
}

/// Sequences of equal length that are cut together, such as the rows of a grid.
struct SequenceGroup {
    paths: Vec<ValuePath>,
    length: usize,
}

pub fn moves(values: &[Value], is_tree: &[bool]) -> Vec<Move> {
    let count_choices = count_choices(values);
    let mut moves = Vec::new();
    for group in groups(&sequences(values, is_tree)) {
        for range in group.ranges() {
            for counts in &count_choices {
                moves.push(Move::Cut(RangeCut {
                    sequences: group.paths.clone(),
                    range: range.clone(),
                    counts: counts.clone(),
                }));
            }
        }
    }
    moves
}

/// Returns every list and string of the input, except binary trees.
fn sequences(values: &[Value], is_tree: &[bool]) -> Vec<FoundSequence> {
    let mut sequences = Vec::new();
    visit(values, &mut |path, value| {
        if !is_tree_argument(is_tree, path[0])
            && let Some(length) = length(value)
        {
            sequences.push(FoundSequence { path: path.to_vec(), length });
        }
    });
    sequences
}

/// Groups each sequence in three ways: with all sequences of its length, with those of its length
/// and depth, and alone.
fn groups(sequences: &[FoundSequence]) -> Vec<SequenceGroup> {
    let mut groups: Vec<SequenceGroup> = Vec::new();
    for FoundSequence { path, length } in sequences.iter().take(MAX_TRIED) {
        for depth in [None, Some(path.len())] {
            let has_depth = |other: &ValuePath| depth.is_none_or(|depth| other.len() == depth);
            let is_grouped_already = groups.iter().any(|SequenceGroup { paths, .. }| {
                paths.len() > 1 && paths.contains(path) && paths.iter().all(has_depth)
            });
            if is_grouped_already {
                continue;
            }
            let paths: Vec<ValuePath> = sequences
                .iter()
                .filter(|other| other.length == *length && has_depth(&other.path))
                .map(|other| other.path.clone())
                .collect();
            if paths.len() > 1 {
                groups.push(SequenceGroup { paths, length: *length });
            }
        }
        groups.push(SequenceGroup { paths: vec![path.clone()], length: *length });
    }
    groups
}

impl SequenceGroup {
    /// Returns the ranges to remove: everything, then halves, quarters and so on down to single
    /// items, and then runs of two and three. Ranges near the end come first.
    fn ranges(&self) -> Vec<Range<usize>> {
        let length = self.length;
        let halves = iter::successors(Some(length), |&size| (size > 1).then(|| size.div_ceil(2)));
        let max_starts = if length > HUGE { MAX_STARTS_IF_HUGE } else { MAX_TRIED };
        let mut ranges = Vec::new();
        for size in halves.chain([2, 3]) {
            let gains_too_little = self.paths.len() >= HUGE && size <= length / 16;
            if size == 0 || size > length || gains_too_little {
                continue;
            }
            let tries_every_start = length <= MAX_TRIED && size <= 3;
            let step = if tries_every_start { 1 } else { size.max(length / MAX_TRIED) };
            let starts = (0..=length - size).rev().step_by(step).chain([0]).take(max_starts);
            ranges.extend(starts.map(|start| start..start + size));
        }
        ranges
    }
}

/// Returns the guesses at which integers count a sequence: none, each one alone, and all of them.
fn count_choices(values: &[Value]) -> Vec<Vec<ValuePath>> {
    let counts = possible_counts(values);
    let mut choices = vec![Vec::new()];
    for count in counts.iter().take(MAX_SINGLE_COUNTS) {
        choices.push(vec![count.clone()]);
    }
    if counts.len() > 1 {
        choices.push(counts);
    }
    choices
}

/// Returns the integer arguments. If there are none, returns those of a class's constructor.
fn possible_counts(values: &[Value]) -> Vec<ValuePath> {
    let is_integer = |path: &ValuePath| matches!(value_at(values, path), Some(Value::Integer(_)));
    let arguments: Vec<ValuePath> =
        (0..values.len()).map(|index| vec![index]).filter(is_integer).collect();
    if !arguments.is_empty() {
        return arguments;
    }
    // A class's input is the names of the calls and then their arguments. The constructor is first.
    (0..MAX_CONSTRUCTOR_COUNTS).map(|index| vec![1, 0, index]).filter(is_integer).collect()
}
