//! One line of the history, such as `2026-12-29 3 passed 5f0c11aa-90be77c2 9 0001-two-sum`.

use crate::base::date::Date;
use judge_harness::cases::Case;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HistoryEntry {
    /// The day in the user's time zone.
    pub day: Date,
    /// One more than the highest number that the problem had. So the order of the entries depends
    /// neither on the order of the lines nor on a clock.
    pub number: u32,
    pub kind: EntryKind,
    pub fingerprint: Fingerprint,
    /// How many cases counted.
    pub cases: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EntryKind {
    /// `redo` put the starter back.
    Restarted,
    Failed,
    /// It passed in a run of the whole workspace.
    Checked,
    Passed,
}

/// Identifies a solution. It is the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fingerprint {
    /// Changes with any edit.
    pub text: u32,
    /// Ignores comments and layout.
    pub code: u32,
}

impl EntryKind {
    const ALL: [Self; 4] = [Self::Restarted, Self::Failed, Self::Checked, Self::Passed];

    fn name(self) -> &'static str {
        match self {
            Self::Restarted => "restarted",
            Self::Failed => "failed",
            Self::Checked => "checked",
            Self::Passed => "passed",
        }
    }

    pub fn is_pass(self) -> bool {
        matches!(self, Self::Checked | Self::Passed)
    }
}

impl HistoryEntry {
    /// Returns the entry and the name of its problem, or `None` for a damaged line.
    pub fn parse(line: &str) -> Option<(Self, &str)> {
        let mut fields = line.trim().splitn(6, ' ');
        let day = Date::parse(fields.next()?)?;
        let number = fields.next()?.parse().ok()?;
        let kind_name = fields.next()?;
        let kind = EntryKind::ALL.into_iter().find(|kind| kind.name() == kind_name)?;
        let (text, code) = fields.next()?.split_once('-')?;
        let fingerprint = Fingerprint {
            text: u32::from_str_radix(text, 16).ok()?,
            code: u32::from_str_radix(code, 16).ok()?,
        };
        let cases = fields.next()?.parse().ok()?;
        Some((Self { day, number, kind, fingerprint, cases }, fields.next()?))
    }
}

/// Writes the line up to the name of the problem.
impl fmt::Display for HistoryEntry {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { day, number, kind, fingerprint: Fingerprint { text, code }, cases } = self;
        write!(out, "{day} {number} {} {text:08x}-{code:08x} {cases}", kind.name())
    }
}

/// A doubtful case blocks nothing, so it does not count.
pub fn counted_cases(cases: &[Case]) -> usize {
    cases.iter().filter(|case| !case.is_doubtful).count()
}

/// The verdict that still holds for a solution with this text and this many cases: the latest one
/// since the last restart. Undoing an edit brings the earlier verdict back.
pub fn verdict_for(entries: &[HistoryEntry], text: u32, cases: usize) -> Option<EntryKind> {
    let is_relevant = |entry: &&HistoryEntry| {
        entry.kind == EntryKind::Restarted
            || (entry.fingerprint.text == text && entry.cases == cases)
    };
    latest(entries.iter().filter(is_relevant)).filter(|&kind| kind != EntryKind::Restarted)
}

/// Whether nothing was judged since the starter was put back.
pub fn is_restarted(entries: &[HistoryEntry]) -> bool {
    latest(entries.iter()) == Some(EntryKind::Restarted)
}

fn latest<'a>(entries: impl Iterator<Item = &'a HistoryEntry>) -> Option<EntryKind> {
    entries.max_by_key(|entry| (entry.number, *entry)).map(|entry| entry.kind)
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use judge_harness::Random;
    use rstest::rstest;

    /// Reads entries such as `9 passed a-1`: the day of January 2026, the kind and the fingerprint.
    pub fn entries(story: &str) -> Vec<HistoryEntry> {
        let mut entries = Vec::new();
        for (index, part) in story.split_terminator(", ").enumerate() {
            let (day, rest) = part.split_once(' ').unwrap();
            let line = format!("2026-01-{day:0>2} {index} {rest} 1 name");
            entries.push(HistoryEntry::parse(&line).unwrap().0);
        }
        entries
    }

    #[rstest]
    #[case("", None)]
    #[case("1 passed b-1", None)]
    #[case("1 passed a-1, 2 failed b-2", Some(EntryKind::Passed))]
    #[case::clock_went_back("9 passed a-1, 1 failed a-1", Some(EntryKind::Failed))]
    #[case("1 passed a-1, 1 restarted 0-0", None)]
    #[case("1 restarted 0-0, 1 checked a-1", Some(EntryKind::Checked))]
    fn the_latest_verdict_of_a_text_holds(#[case] story: &str, #[case] kind: Option<EntryKind>) {
        let mut entries = entries(story);
        assert_eq!(verdict_for(&entries, 0xa, 1), kind);
        entries.reverse();
        assert_eq!(verdict_for(&entries, 0xa, 1), kind);
        assert_eq!(verdict_for(&entries, 0xa, 2), None);
    }

    #[test]
    fn a_mutated_line_is_skipped_or_can_be_written_again() {
        let line = "2026-12-29 3 passed 5f0c11aa-90be77c2 9 两数 之和";
        let mut random = Random::new(1);
        let mut read = 0;
        for _ in 0..3000 {
            let mut characters: Vec<char> = line.chars().collect();
            let at = random.below(characters.len());
            characters[at] = characters[random.below(characters.len())];
            let mutated: String = characters.into_iter().collect();
            if let Some((entry, name)) = HistoryEntry::parse(&mutated) {
                assert_eq!(HistoryEntry::parse(&format!("{entry} {name}")), Some((entry, name)));
                read += 1;
            }
        }
        assert!((300..2700).contains(&read), "{read}");
    }
}
