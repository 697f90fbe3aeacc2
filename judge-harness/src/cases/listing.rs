//! Walks a problem's folder, and pairs each input with its answer.

use super::{Case, CaseFolder, DOUBT_EXTENSION, Defect};
use crate::{Fault, text};
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The inputs in one of these folders have their answers in one of [`ANSWER_FOLDERS`] beside it.
const INPUT_FOLDERS: [&str; 3] = ["in", "input", "inputs"];
const ANSWER_FOLDERS: [&str; 6] = ["out", "output", "outputs", "ans", "answer", "answers"];
/// In a Kattis package these test the validators. Older packages use the plural.
const SKIPPED_FOLDERS: [&str; 6] = [
    "invalid_input",
    "invalid_output",
    "valid_output",
    "invalid_inputs",
    "invalid_outputs",
    "valid_outputs",
];

/// The files that share a name, such as `a.in`, `a.out` and `a.ans`.
#[derive(Default)]
struct SameName {
    inputs: Vec<PathBuf>,
    answers: Vec<PathBuf>,
}

/// A folder to look in.
pub(super) struct SearchedFolder {
    folder: PathBuf,
    /// The names of its cases start with this.
    prefix: String,
    /// For `in/` and the folders below it: the folders that may hold their answers.
    answer_folders: Option<Vec<PathBuf>>,
}

impl SearchedFolder {
    pub(super) fn top(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), prefix: String::new(), answer_folders: None }
    }

    /// The cases here and below. `visited` guards against a cycle of links.
    pub(super) fn cases(&self, visited: &mut Vec<PathBuf>) -> Result<CaseFolder, Fault> {
        let mut found = CaseFolder::default();
        if let Ok(real_path) = self.folder.canonicalize() {
            if visited.contains(&real_path) {
                return Ok(found);
            }
            visited.push(real_path);
        }

        let mut by_name = BTreeMap::<OsString, SameName>::new();
        let mut subfolders = Vec::new();
        for path in self.list(&self.folder)? {
            match extension(&path).as_str() {
                "in" => by_name.entry(stem(&path)).or_default().inputs.push(path),
                "out" | "ans" => by_name.entry(stem(&path)).or_default().answers.push(path),
                _ if path.is_dir() => subfolders.push(path),
                "txt" | "" if self.answer_folders.is_some() => {
                    by_name.entry(stem(&path)).or_default().inputs.push(path);
                }
                "txt" => found.strays.push(path),
                _ => {}
            }
        }
        self.add_separate_answers(&mut by_name)?;

        for place in self.below(subfolders) {
            let below = place.cases(visited)?;
            let strays = if below.cases.is_empty() { vec![place.folder] } else { below.strays };
            found.strays.extend(strays);
            found.cases.extend(below.cases);
        }
        for (name, SameName { inputs, answers }) in by_name {
            let Some(input) = inputs.first() else {
                found.strays.extend(answers);
                continue;
            };
            found.cases.push(Case {
                name: format!("{}{}", self.prefix, name.display()),
                input: input.clone(),
                expected: answers.first().cloned(),
                defect: conflict(&inputs).or_else(|| conflict(&answers)),
                is_doubtful: input.with_extension(DOUBT_EXTENSION).is_file(),
            });
        }
        Ok(found)
    }

    /// In `out/`, an answer may have the whole name of its input, even `a.in`.
    fn add_separate_answers(
        &self,
        by_name: &mut BTreeMap<OsString, SameName>,
    ) -> Result<(), Fault> {
        for folder in self.answer_folders.iter().flatten() {
            for path in self.list(folder)? {
                let is_answer = matches!(&*extension(&path), "out" | "ans" | "txt" | "in" | "");
                if !is_answer || path.is_dir() {
                    continue;
                }
                // HackerRank pairs `input00.txt` with `output00.txt`.
                let name = stem(&path);
                let renamed = name.to_string_lossy().replacen("output", "input", 1).into();
                let is_renamed = !by_name.contains_key(&name) && by_name.contains_key(&renamed);
                by_name
                    .entry(if is_renamed { renamed } else { name })
                    .or_default()
                    .answers
                    .push(path);
            }
        }
        Ok(())
    }

    /// Those of `subfolders` that may hold inputs.
    fn below(&self, mut subfolders: Vec<PathBuf>) -> Vec<Self> {
        subfolders.retain(|folder| !is_named(folder, &SKIPPED_FOLDERS));
        let mut siblings = Vec::new();
        if subfolders.iter().any(|folder| is_named(folder, &INPUT_FOLDERS)) {
            siblings.extend(subfolders.extract_if(.., |folder| is_named(folder, &ANSWER_FOLDERS)));
        }

        let mut places = Vec::new();
        for folder in subfolders {
            let name = file_name(&folder);
            let answer_folders = match &self.answer_folders {
                _ if is_named(&folder, &INPUT_FOLDERS) => Some(siblings.clone()),
                Some(above) => {
                    let same_name = above.iter().map(|above| above.join(name));
                    Some(same_name.filter(|folder| folder.is_dir()).collect())
                }
                None => None,
            };
            let prefix = format!("{}{}/", self.prefix, name.display());
            places.push(Self { folder, prefix, answer_folders });
        }
        places
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, Fault> {
        sorted_listing(folder).map_err(|error| {
            let is_own = folder == self.folder;
            let what = if is_own { "" } else { "has a folder of answers that " };
            Fault::new(format!("{} {what}cannot be listed: {error}", self.prefix).trim_start())
        })
    }
}

fn file_name(path: &Path) -> &OsStr {
    path.file_name().unwrap_or_default()
}

fn stem(path: &Path) -> OsString {
    path.file_stem().unwrap_or_default().to_owned()
}

/// In lower case. It is empty if there is none.
fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_named(path: &Path, names: &[&str]) -> bool {
    names.iter().any(|name| file_name(path).eq_ignore_ascii_case(name))
}

fn sorted_listing(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    // Editors and macOS leave hidden files beside the files that they touch.
    paths.retain(|path| !file_name(path).as_encoded_bytes().starts_with(b"."));
    paths.sort();
    Ok(paths)
}

/// Finds a file that differs from the first of `files`, as `a.out` may differ from `a.ans`.
fn conflict(files: &[PathBuf]) -> Option<Defect> {
    let (first, others) = files.split_first()?;
    let content = |path: &Path| text::read_bytes(path).map(|bytes| bytes.trim_ascii_end().to_vec());
    let other = others.iter().find(|other| content(other) != content(first))?;
    let mut first_name = PathBuf::new();
    if first.parent() != other.parent() {
        first_name.extend(first.parent().map(file_name));
    }
    first_name.push(file_name(first));
    let cause = format!("this differs from {}; keep only one of them", first_name.display());
    Some(Defect { file: other.clone(), fault: Fault::new(cause) })
}

#[cfg(test)]
mod tests {
    use crate::cases::find;
    use pretty_assertions::assert_eq;
    use rstest::rstest;
    use std::path::Path;
    use std::{env, fs, process};

    /// `found` has `NAME=ANSWER` for a case, with `!` if it has a defect, and `?PATH` for a stray.
    #[rstest]
    #[case::atcoder("in/10.txt in/2.txt out/10.txt out/2.txt", "in/2=out/2.txt in/10=out/10.txt")]
    #[case::same_names("A/in/a A/in/b.in A/out/a A/out/b.in", "A/in/a=A/out/a A/in/b=A/out/b.in")]
    #[case::library_checker("in/x.in out/x.out in/notes.md out/.x.out", "in/x=out/x.out")]
    #[case::hackerrank("Input/input0.txt Output/output0.txt", "Input/input0=Output/output0.txt")]
    #[case::groups("in/g/1.txt in/h/1.txt out/g/1.txt out/h", "in/g/1=out/g/1.txt in/h/1= ?out/h")]
    #[case::unpaired("in/a.txt in/b.txt in/b.out out/c.txt", "in/a= in/b=in/b.out ?out/c.txt")]
    #[case::two_answers("in/a.in in/a.out out/a.out", "in/a=in/a.out!")]
    #[case::no_in_folder("out/a.in out/a.out b.txt c", "out/a=out/a.out ?b.txt")]
    #[case::kattis(
        "data/secret/1.in data/secret/1.ans data/invalid_input/1.in data/invalid_output/1.in \
         data/valid_output/1.in invalid_inputs/1.in",
        "data/secret/1=data/secret/1.ans"
    )]
    fn pairs_inputs_with_answers(#[case] files: &str, #[case] found: &str) {
        let name: String = files.chars().filter(char::is_ascii_alphanumeric).collect();
        let root = env::temp_dir().join(format!("judge-cases-{}-{name}", process::id()));
        for file in files.split(' ') {
            fs::create_dir_all(root.join(file).parent().unwrap()).unwrap();
            fs::write(root.join(file), file).unwrap();
        }
        let folder = find(&root).unwrap();
        fs::remove_dir_all(&root).unwrap();

        let short =
            |path: &Path| path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        let mut words = Vec::new();
        for case in folder.cases {
            let answer = case.expected.as_deref().map(short).unwrap_or_default();
            words.push(format!(
                "{}={answer}{}",
                case.name,
                if case.defect.is_some() { "!" } else { "" }
            ));
        }
        words.extend(folder.strays.iter().map(|stray| format!("?{}", short(stray))));
        assert_eq!(words.join(" "), found);
    }
}
