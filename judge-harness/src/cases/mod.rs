//! Finds the cases in a problem's folder of `testdata/`.

mod listing;

use crate::{Fault, text};
use listing::SearchedFolder;
use std::path::{Path, PathBuf};

/// The extension of the file that marks a case as doubtful, as `a.doubt` does for `a.in`.
pub const DOUBT_EXTENSION: &str = "doubt";
/// The extension of the file that marks a sample of an interactive problem. It is a copy of the input.
pub const DIALOGUE_EXTENSION: &str = "dialogue";

/// An input file, and the file of its expected answer if it has one.
#[derive(Clone, Debug)]
pub struct Case {
    /// The input's path in the problem's folder, without its extension.
    pub name: String,
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
    /// Why the case cannot be used. No solution runs on such a case, and its verdict is `BAD`.
    pub defect: Option<Defect>,
    /// `stress` made the input while it had a doubt, so the input may be illegal. A failure of such a
    /// case is shown, but it blocks nothing.
    pub is_doubtful: bool,
}

/// A fault in one of a case's files.
#[derive(Clone, Debug)]
pub struct Defect {
    pub file: PathBuf,
    pub fault: Fault,
}

impl Case {
    /// Like [`Self::shows_a_dialogue`]. An older `listen` left the samples of its crates unmarked.
    pub fn is_sample_dialogue(&self, are_samples_unmarked: bool) -> bool {
        self.shows_a_dialogue() || (are_samples_unmarked && self.is_example())
    }

    /// Whether the input is still what the interactor says in a sample, rather than its hidden data.
    pub fn shows_a_dialogue(&self) -> bool {
        let mark = text::read(&self.input.with_extension(DIALOGUE_EXTENSION));
        mark.is_ok_and(|sample| text::holds(&self.input, &sample))
    }

    /// Whether the case comes from the statement. `judge` names those `example-1`; `oj` and Kattis
    /// use `sample-1` and `sample/1`, AtCoder `in/00_sample_01` and Library Checker `in/example_00`.
    pub fn is_example(&self) -> bool {
        self.name.starts_with("example-")
            || self.name.contains("in/example_")
            || self.name.split(['/', '-', '_']).any(|part| part == "sample")
    }
}

#[derive(Debug, Default)]
pub struct CaseFolder {
    /// Sorted by [`natural_key`].
    pub cases: Vec<Case>,
    /// Files and folders that seem to be meant for a case, but belong to none.
    pub strays: Vec<PathBuf>,
}

/// The cases in a folder and in its subfolders. A folder that does not exist has none.
pub fn find(folder: &Path) -> Result<CaseFolder, Fault> {
    let mut found = SearchedFolder::top(folder).cases(&mut Vec::new())?;
    found.cases.sort_by_cached_key(|case| natural_key(&case.name));
    Ok(found)
}

/// Orders in which to run cases in one process, to see whether one disturbs another. `lengths` are
/// those of their inputs. Each order ends with its first case again.
pub fn orders(lengths: &[usize]) -> Vec<Vec<usize>> {
    let forward: Vec<usize> = (0..lengths.len()).collect();
    let backward = forward.iter().rev().copied().collect();
    let mut shortest_first = forward.clone();
    shortest_first.sort_by_key(|&case| lengths[case]);

    let mut orders = Vec::new();
    for mut order in [forward, backward, shortest_first] {
        order.extend(order.first().copied());
        if !order.is_empty() && !orders.contains(&order) {
            orders.push(order);
        }
    }
    orders
}

/// A sort key that puts `case-2` before `case-10`. It pads each number with zeros to 20 digits.
pub fn natural_key(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.extend(std::iter::repeat_n(b'0', 20usize.saturating_sub(run.len())));
        }
        key.extend(run);
    }
    key
}
