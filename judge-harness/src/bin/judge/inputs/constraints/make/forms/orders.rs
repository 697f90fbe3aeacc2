//! Puts values in the order that a form demands.

use super::{set_number, slot_at};
use crate::inputs::constraints::forms::rows_of;
use crate::inputs::constraints::make::builder::InputBuilder;
use crate::inputs::constraints::make::distribution::{Distribution, choose};
use crate::inputs::constraints::span::Span;
use judge_harness::notation::Value;

impl InputBuilder<'_> {
    pub(super) fn make_mountain(
        &mut self,
        variable: usize,
        distribution: Distribution,
    ) -> Option<()> {
        let bounds = self.leaf_hull(variable);
        let mut numbers = self.numbers(variable);
        // Each side has room for this many values below the peak.
        let room = usize::try_from(bounds.count() - 1).ok()?;
        numbers.truncate(room.saturating_mul(2).saturating_add(1));
        let sides = numbers.len().checked_sub(1).filter(|&sides| sides >= 2)?;
        let shortest = sides.saturating_sub(room).max(1);
        let longest = sides - shortest;
        let any = self.random.within(shortest..=longest);
        let rising_length = match distribution {
            Distribution::Rising => longest,
            Distribution::Falling => shortest,
            _ => choose(&mut self.random, &[shortest, longest, any, any, any, any]),
        };
        self.random.shuffle(&mut numbers);
        let (rising, rest) = numbers.split_at_mut(rising_length);
        let (peak, falling) = rest.split_first_mut()?;
        for side in [&mut *rising, &mut *falling] {
            spread(side, Span::new(bounds.least, bounds.most - 1), |_| 1);
            *peak = (*peak).max(side.last()? + 1);
        }
        falling.reverse();
        self.set_numbers(variable, &numbers);
        Some(())
    }

    /// Rows that are sorted stay sorted.
    pub(super) fn sort_columns(&mut self, variable: usize, descending: bool) {
        let mut rows = rows_of(&self.values[variable]);
        for column in 0..rows.iter().map(Vec::len).min().unwrap_or(0) {
            let mut cells: Vec<i128> = rows.iter().map(|row| row[column]).collect();
            cells.sort_unstable();
            if descending {
                cells.reverse();
            }
            for (row, cell) in rows.iter_mut().zip(cells) {
                row[column] = cell;
            }
        }
        self.set_numbers(variable, &rows.concat());
    }

    pub(super) fn sort_cells(&mut self, variable: usize) {
        let rows = rows_of(&self.values[variable]);
        let starts_row: Vec<bool> =
            rows.iter().flat_map(|row| (0..row.len()).map(|column| column == 0)).collect();
        let mut cells = rows.concat();
        spread(&mut cells, self.leaf_hull(variable), |index| starts_row[index].into());
        self.set_numbers(variable, &cells);
    }

    /// Pairs the ends of the intervals in ascending order, and then shuffles the intervals.
    pub(super) fn move_apart(&mut self, variable: usize, gap: i128) -> Option<()> {
        let least = self.level(slot_at(variable, &[0, 0])).spans.first()?.least;
        let most = self.level(slot_at(variable, &[0, 1])).spans.last()?.most;
        let mut ends = Vec::new();
        let mut gaps = Vec::new();
        let mut room = most - least + gap;
        for row in rows_of(&self.values[variable]) {
            let [start, end, ..] = row[..] else { return None };
            // Only an interval that was one point may be one again, since a rule may forbid that.
            let width = i128::from(start != end);
            room -= gap + width;
            if room < 0 {
                break;
            }
            ends.extend([start, end]);
            gaps.extend([gap, width]);
        }
        spread(&mut ends, Span::new(least, most), |index| gaps[index]);
        let Value::List(rows) = &mut self.values[variable] else { return None };
        rows.truncate(ends.len() / 2);
        for (row, interval) in rows.iter_mut().zip(ends.chunks(2)) {
            set_number(row, &[0], interval[0]);
            set_number(row, &[1], interval[1]);
        }
        self.random.shuffle(rows);
        Some(())
    }
}

/// Sorts the numbers, and moves them apart within `bounds` if there is room. The number at an
/// index then exceeds the one before it by at least `gap_before(index)`.
fn spread(numbers: &mut [i128], bounds: Span, gap_before: impl Fn(usize) -> i128) {
    numbers.sort_unstable();
    for index in 1..numbers.len() {
        numbers[index] = numbers[index].max(numbers[index - 1] + gap_before(index));
    }
    let mut ceiling = bounds.most;
    for (index, number) in numbers.iter_mut().enumerate().rev() {
        *number = (*number).min(ceiling);
        ceiling = *number - gap_before(index);
    }
}
