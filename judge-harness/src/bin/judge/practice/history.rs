//! Reads and extends `.judge/history`.
//!
//! Lines are only ever added, and their order means nothing. So git can merge two histories by
//! keeping the lines of both. The file may be as large as any other text file, and a line that is
//! no entry is skipped.

use super::entry::HistoryEntry;
use crate::base::disk;
use crate::base::error::Error;
use crate::os::Lock;
use crate::problem::{Problem, Workspace};
use judge_harness::text;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

const FILE: &str = ".judge/history";
const LOCK_FILE: &str = "target/history.lock";
/// The text of `.judge/.gitattributes`. In that folder it needs no change to a file of the user's.
const GIT_ATTRIBUTES: &str = "/history merge=union text eol=lf\n";

#[derive(Default)]
pub struct History {
    by_problem: HashMap<String, Vec<HistoryEntry>>,
    /// The numbers of the lines that were skipped.
    damaged_lines: Vec<usize>,
}

impl History {
    pub fn read(workspace: &Workspace) -> Result<Self, Error> {
        Ok(Self::parse(&read_text(workspace)?))
    }

    fn parse(text: &str) -> Self {
        let mut history = Self::default();
        for (index, line) in text.lines().enumerate() {
            if let Some((entry, name)) = HistoryEntry::parse(line) {
                history.by_problem.entry(name.to_owned()).or_default().push(entry);
            } else if !line.trim().is_empty() && !line.starts_with('#') {
                history.damaged_lines.push(index + 1);
            }
        }
        history
    }

    pub(super) fn of(&self, problem: &Problem) -> &[HistoryEntry] {
        self.by_problem.get(&problem.name).map_or(&[], Vec::as_slice)
    }

    /// A warning, if any line was skipped.
    pub fn damage(&self) -> Option<String> {
        let first = self.damaged_lines.first()?;
        let count = text::counted(self.damaged_lines.len(), "line");
        Some(format!("{FILE}:{first}: this is no entry; mend or delete it ({count} skipped)"))
    }
}

/// Adds the entry that `next` makes from the problem's earlier entries, if it makes one.
pub fn extend(
    workspace: &Workspace,
    problem: &Problem,
    next: impl Fn(&[HistoryEntry]) -> Option<HistoryEntry>,
) -> Result<(), Error> {
    // Most runs change nothing. They need no lock, and no right to write.
    if next(&entries_of(problem, &read_text(workspace)?)).is_none() {
        return Ok(());
    }
    let lock_file = workspace.root.join(LOCK_FILE);
    let _lock = Lock::wait_for(&lock_file).map_err(Error::io("write", Path::new(LOCK_FILE)))?;
    let old = read_text(workspace)?;
    let Some(entry) = next(&entries_of(problem, &old)) else { return Ok(()) };
    let line = format!("{entry} {}\n", problem.name);
    append(&workspace.root.join(FILE), &old, &line).map_err(Error::io("write", Path::new(FILE)))
}

fn read_text(workspace: &Workspace) -> Result<String, Error> {
    let file = workspace.root.join(FILE);
    if !disk::exists(&file) {
        return Ok(String::new());
    }
    Ok(String::from_utf8_lossy(&workspace.read(&file, text::read_bytes)?).into_owned())
}

/// Parses only the lines of one problem, since every run of the judge waits for this.
fn entries_of(problem: &Problem, text: &str) -> Vec<HistoryEntry> {
    let lines = text.lines().filter(|line| line.trim_end().ends_with(&problem.name));
    let own = lines.filter_map(HistoryEntry::parse).filter(|(_, name)| *name == problem.name);
    own.map(|(entry, _)| entry).collect()
}

/// Adds `line` to the file, whose text is `old`.
fn append(file: &Path, old: &str, line: &str) -> io::Result<()> {
    let attributes = file.with_file_name(".gitattributes");
    if !disk::exists(&attributes) {
        fs::create_dir_all(file.with_file_name(""))?;
        fs::write(attributes, GIT_ATTRIBUTES)?;
    }
    // PowerShell saves a filtered file as UTF-16, to which no UTF-8 can be added.
    if fs::read(file).is_ok_and(|bytes| matches!(bytes[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..])) {
        fs::write(file, old)?;
    }
    let line_break = if old.is_empty() || old.ends_with('\n') { "" } else { "\n" };
    let mut file = File::options().create(true).append(true).open(file)?;
    file.write_all(format!("{line_break}{line}").as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::scratch::Scratch;
    use crate::practice::entry::tests::entries;
    use rstest::rstest;
    use std::thread;

    const LINE: &str = "2026-01-01 1 passed a-1 1 name";

    fn add_one(workspace: &Workspace, problem: &Problem) {
        let next = |earlier: &[HistoryEntry]| {
            Some(HistoryEntry { number: earlier.len() as u32, ..entries("1 failed b-2")[0] })
        };
        extend(workspace, problem, next).unwrap();
    }

    #[rstest]
    #[case::no_last_line_break(LINE.into(), &[])]
    #[case::windows(format!("\u{feff}{LINE} \r\n\r\n# note\r\n").into(), &[])]
    #[case::utf16([0xfeff].into_iter().chain(LINE.encode_utf16()).flat_map(u16::to_le_bytes).collect(), &[])]
    #[case::damaged([b"<<<<<<< HEAD\n", LINE.as_bytes(), b"\n\xff\n2026-01-0"].concat(), &[1, 3, 4])]
    fn any_saved_form_is_read_and_extended(#[case] bytes: Vec<u8>, #[case] damaged: &[usize]) {
        let scratch = Scratch::new();
        let workspace = Workspace::at(scratch.root.clone());
        let problem = Problem::at(&workspace.root, "name".to_owned());
        fs::create_dir(workspace.root.join(".judge")).unwrap();
        fs::write(workspace.root.join(FILE), bytes).unwrap();
        add_one(&workspace, &problem);
        let history = History::read(&workspace).unwrap();
        assert_eq!(history.of(&problem).len(), 2);
        assert_eq!(history.damaged_lines, damaged);
    }

    #[test]
    fn writers_take_turns() {
        let scratch = Scratch::new();
        let workspace = Workspace::at(scratch.root.clone());
        let problem = Problem::at(&workspace.root, "name".to_owned());
        thread::scope(|scope| {
            for _ in 0..40 {
                scope.spawn(|| add_one(&workspace, &problem));
            }
        });
        let history = History::read(&workspace).unwrap();
        assert!(history.of(&problem).iter().map(|entry| entry.number).eq(0..40));
    }
}
