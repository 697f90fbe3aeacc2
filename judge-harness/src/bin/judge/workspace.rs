//! Finds the workspace, and the problems in it that a call names.

use crate::error::Error;
use crate::problem::Problem;
use crate::source::SourceFile;
use crate::suggest;
use judge_harness::Fault;
use judge_harness::cases::natural_key;
use std::path::{Path, PathBuf};
use std::{env, fs};

pub struct Workspace {
    pub root: PathBuf,
    current: PathBuf,
}

impl Workspace {
    /// The nearest workspace at or above the current folder.
    pub fn find() -> Result<Self, Error> {
        let current =
            env::current_dir().map_err(Error::io("find", "the current folder".as_ref()))?;
        let is_root = |folder: &&Path| {
            folder.join("problems").is_dir() && folder.join("judge-harness").is_dir()
        };
        let Some(root) = current.ancestors().find(is_root).map(Path::to_owned) else {
            return Err(Error::Invalid(format!(
                "{} is in no workspace; go to the folder that holds problems/ and judge-harness/",
                current.display()
            )));
        };
        Ok(Self { root, current })
    }

    /// A path as messages give it: from the root, as cargo does.
    pub fn relative<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.root).unwrap_or(path)
    }

    pub fn locate(&self, fault: &Fault, file: &Path) -> String {
        fault.in_file(self.relative(file).display())
    }

    /// Runs `reader` on a file whose faults are the caller's to mend.
    pub fn read<T>(&self, file: &Path, reader: fn(&Path) -> Result<T, Fault>) -> Result<T, Error> {
        reader(file).map_err(|fault| Error::Invalid(self.locate(&fault, file)))
    }

    pub fn source(&self, file: &Path) -> Result<SourceFile, Error> {
        let label = self.relative(file).display().to_string();
        SourceFile::read(file.to_owned(), label)
            .map_err(|fault| Error::Invalid(self.locate(&fault, file)))
    }

    /// The shared library, which has the files of a crate but is no problem.
    pub fn toolbox(&self) -> Problem {
        Problem::at(&self.root, "toolbox".to_owned())
    }

    /// Every problem, by number.
    pub fn problems(&self) -> Result<Vec<Problem>, Error> {
        let folder = self.root.join("problems");
        let entries = fs::read_dir(&folder).map_err(Error::io("list", &folder))?;
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        let mut problems: Vec<Problem> =
            names.filter_map(|name| Problem::open(&self.root, name)).collect();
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
        if let ([], Some(problem)) = (queries, self.here()) {
            return Ok(vec![problem]);
        }
        let problems = self.problems()?;
        if queries.is_empty() {
            return Ok(problems);
        }
        let mut chosen: Vec<Problem> = Vec::new();
        for query in queries {
            let problem = matching(&problems, query)?;
            if chosen.iter().all(|earlier| earlier.name != problem.name) {
                chosen.push(problem.clone());
            }
        }
        Ok(chosen)
    }

    /// As `select`, for `what`, which takes one problem.
    pub fn select_one(&self, queries: &[String], what: &str) -> Result<Problem, Error> {
        let [problem] = self.select(queries)?.try_into().map_err(|_| {
            Error::Invalid(format!("{what} is for one problem; name it (`judge list` shows them)"))
        })?;
        Ok(problem)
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
}

fn matching<'a>(problems: &'a [Problem], query: &str) -> Result<&'a Problem, Error> {
    // A shell completes the name as a path.
    let name = Path::new(query).file_name().map_or(query.into(), |name| name.to_string_lossy());
    if let Some(problem) = problems.iter().find(|problem| problem.name == name) {
        return Ok(problem);
    }
    let fits = |problem: &&Problem| match number(&name) {
        Some(wanted) => problem.name.split('-').next().and_then(number) == Some(wanted),
        None => !name.is_empty() && problem.name.to_lowercase().contains(&name.to_lowercase()),
    };
    let cause = match &problems.iter().filter(fits).collect::<Vec<_>>()[..] {
        [problem] => return Ok(problem),
        [] => {
            let names = problems.iter().map(|problem| &*problem.name);
            format!("fits no problem; {}", suggest::remedy(&name, names, "`judge list` shows them"))
        }
        several => {
            let names: String =
                several.iter().take(10).map(|p| format!("\n  {}", p.name)).collect();
            format!("fits {} problems; type more of the name:{names}", several.len())
        }
    };
    Err(Error::Invalid(format!("`{query}` {cause}")))
}

/// The digits of a number, without leading zeros.
fn number(text: &str) -> Option<&str> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.trim_start_matches('0'))
}
