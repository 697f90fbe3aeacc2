//! Finds the workspace, and the problems in it that a call names.

use super::{Problem, package};
use crate::base::error::Error;
use crate::base::suggest;
use crate::rust::SourceFile;
use judge_harness::Fault;
use judge_harness::cases::natural_key;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{env, fs};

pub const EMPTY: &str = "there is no problem in problems/ yet; make one with `judge new NAME`";

pub struct Workspace {
    pub root: PathBuf,
    current: PathBuf,
}

impl Workspace {
    /// The nearest workspace at or above the current folder.
    pub fn find() -> Result<Self, Error> {
        Self::around(env::current_dir().map_err(Error::io("find", "the current folder".as_ref()))?)
    }

    pub fn around(current: PathBuf) -> Result<Self, Error> {
        let is_root = |folder: &&Path| {
            folder.join("problems").is_dir() && folder.join(package::FOLDER).is_dir()
        };
        let Some(root) = current.ancestors().find(is_root).map(Path::to_owned) else {
            return Err(Error::Invalid(format!(
                "{} is in no workspace; go to the folder that holds problems/ and judge-harness/, \
                 or make one with `judge init DIR`",
                current.display()
            )));
        };
        Ok(Self { root, current })
    }

    /// Where a workspace is to be.
    pub fn at(root: PathBuf) -> Self {
        Self { current: root.clone(), root }
    }

    pub fn relative<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.root).unwrap_or(path)
    }

    /// A path as messages and the compiler get it: from the root, and with `/` on every system.
    pub fn label(&self, path: &Path) -> String {
        match path.strip_prefix(&self.root) {
            Ok(inside) => inside.to_string_lossy().replace(MAIN_SEPARATOR, "/"),
            Err(_) => path.display().to_string(),
        }
    }

    pub fn locate(&self, fault: &Fault, file: &Path) -> String {
        fault.in_file(self.label(file))
    }

    /// Runs `reader` on a file whose faults are the caller's to mend.
    pub fn read<T>(&self, file: &Path, reader: fn(&Path) -> Result<T, Fault>) -> Result<T, Error> {
        reader(file).map_err(|fault| Error::Invalid(self.locate(&fault, file)))
    }

    pub fn source(&self, file: &Path) -> Result<SourceFile, Error> {
        SourceFile::read(file.to_owned(), self.label(file))
            .map_err(|fault| Error::Invalid(self.locate(&fault, file)))
    }

    /// The shared library, which has the files of a crate but is no problem.
    pub fn toolbox(&self) -> Problem {
        Problem::at(&self.root, "toolbox".to_owned())
    }

    /// The names in `problems/`, not all of which need be problems.
    fn names(&self) -> Result<Vec<String>, Error> {
        let folder = self.root.join("problems");
        let entries = fs::read_dir(&folder).map_err(Error::io("list", &folder))?;
        Ok(entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect())
    }

    /// Every problem, by number.
    pub fn problems(&self) -> Result<Vec<Problem>, Error> {
        self.problems_named(|_| true)
    }

    /// Looks into no other folder, since there may be thousands.
    pub fn problems_named(&self, fits: impl Fn(&str) -> bool) -> Result<Vec<Problem>, Error> {
        let names = self.names()?.into_iter().filter(|name| fits(name));
        let mut problems = Vec::from_iter(names.filter_map(|name| Problem::open(&self.root, name)));
        problems.sort_by_cached_key(|problem| natural_key(&problem.name));
        Ok(problems)
    }

    /// The folders of `testdata/` that no problem is named like.
    pub fn stray_testdata(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.root.join("testdata")).into_iter().flatten().flatten();
        let folders = entries.map(|entry| entry.path()).filter(|path| path.is_dir());
        folders.filter(|folder| self.problem_at(self.relative(folder)).is_none()).collect()
    }

    /// The problems that `queries` name. With none: the one that the user stands in, else all.
    pub fn select(&self, queries: &[String]) -> Result<Vec<Problem>, Error> {
        if queries.is_empty() {
            return self.here().map_or_else(|| self.problems(), |problem| Ok(vec![problem]));
        }
        let mut chosen: Vec<Problem> = Vec::new();
        for query in queries {
            let problem = self.matching(query)?;
            if chosen.iter().all(|earlier| earlier.name != problem.name) {
                chosen.push(problem);
            }
        }
        Ok(chosen)
    }

    /// As `select`, for `what`, which takes one problem.
    pub fn select_one(&self, queries: &[String], what: &str) -> Result<Problem, Error> {
        match &self.select(queries)?[..] {
            [problem] => Ok(problem.clone()),
            [] => Err(Error::Invalid(EMPTY.to_owned())),
            _ => Err(Error::Invalid(format!(
                "{what} is for one problem; name it (`judge list` shows them)"
            ))),
        }
    }

    /// The problem that the user stands in.
    pub fn here(&self) -> Option<Problem> {
        self.problem_at(self.relative(&self.current))
    }

    fn problem_at(&self, relative: &Path) -> Option<Problem> {
        let inside =
            relative.strip_prefix("problems").or(relative.strip_prefix("testdata")).ok()?;
        Problem::open(&self.root, inside.iter().next()?.to_str()?.to_owned())
    }

    fn matching(&self, query: &str) -> Result<Problem, Error> {
        // A shell completes the name as a path.
        let name = Path::new(query).file_name().unwrap_or_default().to_string_lossy();
        if let Some(problem) = self.problem_at(&Path::new("problems").join(&*name)) {
            return Ok(problem);
        }
        let (wanted, part) = (number(&name), name.to_lowercase());
        let fitting = self.problems_named(|other| match wanted {
            Some(_) => other.split('-').next().and_then(number) == wanted,
            None => !part.is_empty() && other.to_lowercase().contains(&part),
        })?;
        let cause = match &fitting[..] {
            [problem] => return Ok(problem.clone()),
            [] => {
                let problems = self.problems()?;
                // A number that is near is another problem's.
                let names = problems.iter().filter(|_| wanted.is_none()).map(|it| &*it.name);
                let otherwise = if problems.is_empty() { EMPTY } else { "`judge list` shows them" };
                format!("fits no problem; {}", suggest::remedy(&name, names, otherwise))
            }
            several => {
                let names: String =
                    several.iter().take(10).map(|p| format!("\n  {}", p.name)).collect();
                format!("fits {} problems; type more of the name:{names}", several.len())
            }
        };
        Err(Error::Invalid(format!("`{query}` {cause}")))
    }
}

/// The digits of a number, without leading zeros.
fn number(text: &str) -> Option<&str> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.trim_start_matches('0'))
}
