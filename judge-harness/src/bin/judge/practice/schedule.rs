//! Decides which passes are successes, and when a problem should be solved again.

use super::entry::{EntryKind, HistoryEntry};
use crate::base::date::Date;

/// The days from the first success until the problem is due, from the second, and so on.
const INTERVALS: [i64; 9] = [1, 3, 7, 14, 30, 60, 120, 240, 365];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Schedule {
    /// The day on which the problem was last solved.
    pub solved: Date,
    /// At least one.
    pub successes: usize,
}

impl Schedule {
    /// Returns `None` if the problem never passed. The entries may be in any order.
    pub fn of(entries: &[HistoryEntry]) -> Option<Self> {
        let mut entries = entries.to_vec();
        entries.sort();
        let mut schedule: Option<Self> = None;
        let mut is_restarted = false;
        let mut passed_code = Vec::new();
        for HistoryEntry { day, kind, fingerprint, .. } in entries {
            is_restarted |= kind == EntryKind::Restarted;
            if !kind.is_pass() {
                continue;
            }
            let is_new_code = kind == EntryKind::Passed && !passed_code.contains(&fingerprint.code);
            let successes = match schedule {
                None => Some(1),
                Some(old) if is_restarted => Some(old.successes + 1),
                Some(old) if is_new_code && day >= old.due() => Some(old.successes + 1),
                // To polish a solution that is still fresh in the mind proves nothing.
                Some(old) if is_new_code => Some(old.successes),
                Some(_) => None,
            };
            if let Some(successes) = successes {
                schedule = Some(Self { solved: day, successes });
            }
            passed_code.push(fingerprint.code);
            is_restarted = false;
        }
        schedule
    }

    pub fn due(self) -> Date {
        self.solved.plus_days(INTERVALS[self.successes.min(INTERVALS.len()) - 1])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::practice::entry::tests::entries;
    use rstest::rstest;

    #[rstest]
    #[case::never("1 failed a-1, 2 restarted 0-0", "")]
    #[case::first("1 failed a-1, 2 checked b-2", "solved 02, due 03")]
    #[case::edit_on_the_same_day("1 passed a-1, 1 passed b-2", "solved 01, due 02")]
    #[case::new_comment("1 passed a-1, 9 passed b-1", "solved 01, due 02")]
    #[case::broken_and_undone("1 passed a-1, 9 failed b-2, 9 passed a-1", "solved 01, due 02")]
    #[case::whole_workspace("1 passed a-1, 9 checked b-2, 9 passed c-2", "solved 01, due 02")]
    #[case::rewritten_when_due("1 passed a-1, 2 passed b-2, 5 passed c-3", "solved 05, due 12")]
    #[case::rewritten_early("1 passed a-1, 2 passed b-2, 4 passed c-3", "solved 04, due 07")]
    #[case::redo_unfinished("1 passed a-1, 5 restarted 0-0, 5 failed b-2", "solved 01, due 02")]
    #[case::redo_typed_alike("1 passed a-1, 1 restarted 0-0, 1 checked a-1", "solved 01, due 04")]
    #[case::one_redo(
        "1 passed a-1, 5 restarted 0-0, 5 passed b-2, 5 passed c-3",
        "solved 05, due 08"
    )]
    fn only_solving_again_lengthens_the_interval(#[case] story: &str, #[case] expected: &str) {
        let mut entries = entries(story);
        let schedule = Schedule::of(&entries);
        let told = schedule.map(|found| format!("solved {}, due {}", found.solved, found.due()));
        assert_eq!(told.unwrap_or_default().replace("2026-01-", ""), expected);

        // A merge may repeat lines, and put them in any order.
        entries.extend(entries.clone());
        entries.reverse();
        assert_eq!(Schedule::of(&entries), schedule);
    }
}
