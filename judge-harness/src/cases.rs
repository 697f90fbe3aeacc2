//! Finds the cases in a folder of `testdata/`.

use crate::{Fault, text};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

#[derive(Clone, Debug)]
pub struct Case {
    /// The input's path in the problem's folder, without its extension.
    pub name: String,
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
    /// A second file for the input or the answer that says something else, and the fault in that.
    pub rival: Option<(PathBuf, Fault)>,
}

impl Case {
    /// Whether it is one of the statement's own, by the names that `judge`, `oj` and Kattis give
    /// those.
    pub fn is_example(&self) -> bool {
        self.name.starts_with("example-") || self.name.split(['/', '-']).any(|it| it == "sample")
    }
}

#[derive(Debug, Default)]
pub struct Folder {
    /// By name, with the numbers in names in numeric order.
    pub cases: Vec<Case>,
    /// Files and folders that look meant for a case and belong to none.
    pub strays: Vec<PathBuf>,
}

/// The cases in a folder and in those below it. A folder that does not exist has none.
pub fn find(folder: &Path) -> Result<Folder, Fault> {
    let mut found = find_below(folder, "", &mut Vec::new())?;
    found.cases.sort_by_cached_key(|case| natural_key(&case.name));
    Ok(found)
}

/// Names start with `prefix`. A link may lead back to a folder that was `visited`.
fn find_below(folder: &Path, prefix: &str, visited: &mut Vec<PathBuf>) -> Result<Folder, Fault> {
    match folder.canonicalize() {
        Ok(real) if visited.contains(&real) => return Ok(Folder::default()),
        real => visited.extend(real),
    }
    let listing = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>());
    let mut paths = match listing {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        listing => listing.map_err(|error| {
            Fault::new(format!("{prefix} cannot be listed: {error}").trim_start())
        })?,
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
            _ if path.is_dir() => {
                let name = path.file_name().unwrap_or_default().display();
                let below = find_below(&path, &format!("{prefix}{name}/"), visited)?;
                found.strays.extend(if below.cases.is_empty() { vec![path] } else { below.strays });
                found.cases.extend(below.cases);
                continue;
            }
            _ if name.ends_with(".txt") => {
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
        let name = format!("{prefix}{}", name.display());
        let rival = rival(&inputs).or_else(|| rival(&answers));
        found.cases.push(Case { name, input, expected: answers.into_iter().next(), rival });
    }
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
