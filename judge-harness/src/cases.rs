//! Finds the cases in a folder of `testdata/`.

use crate::{Fault, text};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
    /// A second file for the input or the answer that says something else, and the fault in that.
    pub rival: Option<(PathBuf, Fault)>,
}

impl Case {
    /// Whether it is one of the statement's own, by the name that `judge new` gives those.
    pub fn is_example(&self) -> bool {
        self.name.starts_with("example-")
    }
}

#[derive(Debug, Default)]
pub struct Folder {
    /// By name, with the numbers in names in numeric order.
    pub cases: Vec<Case>,
    /// Files and folders that look meant for a case and belong to none.
    pub strays: Vec<PathBuf>,
}

/// A folder that does not exist has no cases.
pub fn find(folder: &Path) -> Result<Folder, Fault> {
    let listing = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>());
    let mut paths = match listing {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        listing => listing.map_err(|error| Fault::new(format!("cannot be listed: {error}")))?,
    };
    paths.sort();

    let mut found = Folder::default();
    let mut files = BTreeMap::<OsString, [Vec<PathBuf>; 2]>::new();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let role = match name.rsplit_once('.') {
            // Editors and macOS leave hidden companions of the files that they touch.
            _ if name.starts_with('.') => continue,
            Some((_, "in")) => 0,
            Some((_, "out" | "ans")) => 1,
            _ if name.ends_with(".txt") || path.is_dir() => {
                found.strays.push(path);
                continue;
            }
            _ => continue,
        };
        files.entry(path.file_stem().unwrap_or_default().to_owned()).or_default()[role].push(path);
    }
    for (name, [inputs, answers]) in files {
        let Some(input) = inputs.first().cloned() else {
            found.strays.extend(answers);
            continue;
        };
        let name = name.to_string_lossy().into_owned();
        let rival = rival(&inputs).or_else(|| rival(&answers));
        found.cases.push(Case { name, input, expected: answers.into_iter().next(), rival });
    }
    found.cases.sort_by_cached_key(|case| natural_key(&case.name));
    Ok(found)
}

fn rival(files: &[PathBuf]) -> Option<(PathBuf, Fault)> {
    let (first, others) = files.split_first()?;
    let content = |path: &Path| text::read_bytes(path).map(|bytes| bytes.trim_ascii_end().to_vec());
    let other = others.iter().find(|other| content(other) != content(first))?;
    let first = first.file_name().unwrap_or_default().display();
    Some((other.clone(), Fault::new(format!("this differs from {first}; keep only one of them"))))
}

/// Orders `case-2` before `case-10`, by padding each number with zeros.
pub fn natural_key(name: &str) -> Vec<u8> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.flat_map(|run| {
        let padding = if run[0].is_ascii_digit() { 20usize.saturating_sub(run.len()) } else { 0 };
        std::iter::repeat_n(b'0', padding).chain(run.iter().copied())
    })
    .collect()
}
