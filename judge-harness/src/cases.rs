//! Finds the cases in a problem's folder of `testdata/`.

use crate::{Fault, text};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The extension of the file that marks a case as doubtful, as `a.doubt` does for `a.in`.
pub const DOUBT_EXTENSION: &str = "doubt";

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
    /// Whether the case comes from the statement. `judge` names those `example-1`; `oj` and Kattis
    /// use `sample-1` and `sample/1`.
    pub fn is_example(&self) -> bool {
        self.name.starts_with("example-")
            || self.name.split(['/', '-']).any(|part| part == "sample")
    }
}

#[derive(Debug, Default)]
pub struct CaseFolder {
    /// Sorted by [`natural_key`].
    pub cases: Vec<Case>,
    /// Files and folders that seem to be meant for a case, but belong to none.
    pub strays: Vec<PathBuf>,
}

/// The files of a folder that share a name, such as `a.in`, `a.out` and `a.ans`.
#[derive(Default)]
struct SameName {
    inputs: Vec<PathBuf>,
    answers: Vec<PathBuf>,
}

/// The cases in a folder and in its subfolders. A folder that does not exist has none.
pub fn find(folder: &Path) -> Result<CaseFolder, Fault> {
    let mut found = find_below(folder, "", &mut Vec::new())?;
    found.cases.sort_by_cached_key(|case| natural_key(&case.name));
    Ok(found)
}

/// The names of the cases start with `prefix`. `visited` guards against a cycle of links.
fn find_below(
    folder: &Path,
    prefix: &str,
    visited: &mut Vec<PathBuf>,
) -> Result<CaseFolder, Fault> {
    let mut found = CaseFolder::default();
    if let Ok(real_path) = folder.canonicalize() {
        if visited.contains(&real_path) {
            return Ok(found);
        }
        visited.push(real_path);
    }
    let paths = sorted_listing(folder)
        .map_err(|error| Fault::new(format!("{prefix} cannot be listed: {error}").trim_start()))?;

    let mut by_name = BTreeMap::<OsString, SameName>::new();
    for path in paths {
        let file_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let stem = path.file_stem().unwrap_or_default().to_owned();
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match extension.as_str() {
            // Editors and macOS leave hidden files beside the files that they touch.
            _ if file_name.starts_with('.') => {}
            "in" => by_name.entry(stem).or_default().inputs.push(path),
            "out" | "ans" => by_name.entry(stem).or_default().answers.push(path),
            _ if path.is_dir() => {
                let below = find_below(&path, &format!("{prefix}{file_name}/"), visited)?;
                found.strays.extend(if below.cases.is_empty() { vec![path] } else { below.strays });
                found.cases.extend(below.cases);
            }
            "txt" => found.strays.push(path),
            _ => {}
        }
    }
    for (name, SameName { inputs, answers }) in by_name {
        let Some(input) = inputs.first() else {
            found.strays.extend(answers);
            continue;
        };
        found.cases.push(Case {
            name: format!("{prefix}{}", name.display()),
            input: input.clone(),
            expected: answers.first().cloned(),
            defect: conflict(&inputs).or_else(|| conflict(&answers)),
            is_doubtful: input.with_extension(DOUBT_EXTENSION).is_file(),
        });
    }
    Ok(found)
}

fn sorted_listing(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Finds a file that differs from the first of `files`, as `a.out` may differ from `a.ans`.
fn conflict(files: &[PathBuf]) -> Option<Defect> {
    let (first, others) = files.split_first()?;
    let content = |path: &Path| text::read_bytes(path).map(|bytes| bytes.trim_ascii_end().to_vec());
    let other = others.iter().find(|other| content(other) != content(first))?;
    let first_name = first.file_name().unwrap_or_default().display();
    let fault = Fault::new(format!("this differs from {first_name}; keep only one of them"));
    Some(Defect { file: other.clone(), fault })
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
