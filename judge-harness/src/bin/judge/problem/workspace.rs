//! Finds the workspace, and the problems in it that a command line names.

use super::query::{self, last_part, number};
use super::{Problem, package};
use crate::base::error::Error;
use crate::base::suggest;
use crate::rust::SourceFile;
use judge_harness::Fault;
use judge_harness::cases::natural_key;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{env, fs};

/// The message for a workspace without problems.
pub const EMPTY: &str = "there is no problem in problems/ yet; make one with `judge new NAME`";

/// How many problems a message lists when a query matches several.
const MAX_LISTED: usize = 10;

/// A folder that holds `problems/` and `judge-harness/`.
pub struct Workspace {
    pub root: PathBuf,
    /// The folder that the judge was started in.
    current: PathBuf,
}

impl Workspace {
    /// Finds the nearest workspace at or above the current folder.
    pub fn find() -> Result<Self, Error> {
        let current =
            env::current_dir().map_err(Error::io("find", Path::new("the current folder")))?;
        Self::around(current)
    }

    /// Finds the nearest workspace at or above `current`.
    pub fn around(current: PathBuf) -> Result<Self, Error> {
        let is_root = |folder: &&Path| {
            folder.join("problems").is_dir() && folder.join(package::FOLDER).is_dir()
        };
        let Some(root) = current.ancestors().find(is_root).map(Path::to_owned) else {
            return Err(Error::Invalid(format!(
                "{} is not in a workspace; go to the folder that holds problems/ and judge-harness/, \
                 or make one with `judge init DIR`",
                current.display()
            )));
        };
        Ok(Self { root, current })
    }

    /// Returns a workspace at `root`, which need not exist yet.
    pub fn at(root: PathBuf) -> Self {
        Self { current: root.clone(), root }
    }

    /// Returns a path relative to the root. A path outside the workspace is returned unchanged.
    pub fn relative<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.root).unwrap_or(path)
    }

    /// Spells a path for messages and the compiler: relative to the root, and with `/` everywhere.
    pub fn label(&self, path: &Path) -> String {
        match path.strip_prefix(&self.root) {
            Ok(inside) => inside.to_string_lossy().replace(MAIN_SEPARATOR, "/"),
            Err(_) => path.display().to_string(),
        }
    }

    /// Returns the message of a fault, with the file and the position in front.
    pub fn locate(&self, fault: &Fault, file: &Path) -> String {
        fault.in_file(self.label(file))
    }

    /// Reads one of the user's files with `reader`. A fault becomes an error that names the file.
    pub fn read<T>(&self, file: &Path, reader: fn(&Path) -> Result<T, Fault>) -> Result<T, Error> {
        reader(file).map_err(|fault| Error::Invalid(self.locate(&fault, file)))
    }

    /// Reads a file of Rust source.
    pub fn source(&self, file: &Path) -> Result<SourceFile, Error> {
        SourceFile::read(file.to_owned(), self.label(file))
            .map_err(|fault| Error::Invalid(self.locate(&fault, file)))
    }

    /// Returns the shared library. It is laid out like a problem, but it is not one.
    pub fn toolbox(&self) -> Problem {
        Problem::at(&self.root, "toolbox".to_owned())
    }

    /// Returns the toolbox's `src/`.
    pub fn toolbox_source(&self) -> PathBuf {
        self.toolbox().folder.join("src")
    }

    /// Reads the toolbox's `lib.rs`.
    pub fn toolbox_root(&self) -> Result<SourceFile, Error> {
        self.source(&self.toolbox_source().join(super::shipped_toolbox::ROOT_FILE))
    }

    /// Returns the names of all entries of `problems/`, including those that are not problems.
    fn names(&self) -> Result<Vec<String>, Error> {
        let folder = self.root.join("problems");
        let entries = fs::read_dir(&folder).map_err(Error::io("list", &folder))?;
        Ok(entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect())
    }

    /// Returns every problem, sorted by number.
    pub fn problems(&self) -> Result<Vec<Problem>, Error> {
        self.problems_named(|_| true)
    }

    /// Returns the problems whose names pass `filter`, sorted by number. The other folders are not
    /// opened, since there may be thousands.
    pub fn problems_named(&self, filter: impl Fn(&str) -> bool) -> Result<Vec<Problem>, Error> {
        Ok(self.open_sorted(self.names()?.into_iter().filter(|name| filter(name))))
    }

    fn open_sorted(&self, names: impl Iterator<Item = String>) -> Vec<Problem> {
        let mut problems: Vec<Problem> =
            names.filter_map(|name| Problem::open(&self.root, name)).collect();
        problems.sort_by_cached_key(|problem| natural_key(&problem.name));
        problems
    }

    /// Returns the folders of `testdata/` that have no problem of the same name.
    pub fn stray_testdata(&self) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(self.root.join("testdata")) else { return Vec::new() };
        let folders = entries.flatten().map(|entry| entry.path()).filter(|path| path.is_dir());
        folders.filter(|folder| self.problem_at(self.relative(folder)).is_none()).collect()
    }

    /// Returns the problems that `queries` name. Without queries, returns the problem of the
    /// current folder or, if there is none, all problems.
    pub fn select(&self, queries: &[String]) -> Result<Vec<Problem>, Error> {
        if queries.is_empty() {
            return match self.here() {
                Some(problem) => Ok(vec![problem]),
                None => self.problems(),
            };
        }
        // `judge test two sum` means one problem, unless each word is a problem of its own.
        self.matching_each(queries).or_else(|error| match self.candidates(&queries.join(" "))? {
            found if found.len() == 1 && !queries.iter().any(|word| word.contains('/')) => {
                Ok(found)
            }
            _ => Err(error),
        })
    }

    fn matching_each(&self, queries: &[String]) -> Result<Vec<Problem>, Error> {
        let mut chosen: Vec<Problem> = Vec::new();
        for query in queries {
            let problem = self.matching(query)?;
            if chosen.iter().all(|earlier| earlier.name != problem.name) {
                chosen.push(problem);
            }
        }
        Ok(chosen)
    }

    /// Works like [`Self::select`], but demands exactly one problem. `what` names the command or
    /// flag that needs this, for the error.
    pub fn select_one(&self, queries: &[String], what: &str) -> Result<Problem, Error> {
        match self.select(queries)?.as_slice() {
            [problem] => Ok(problem.clone()),
            [] => Err(Error::Invalid(EMPTY.to_owned())),
            _ => Err(Error::Invalid(format!(
                "{what} is for one problem; name it (`judge list` shows them)"
            ))),
        }
    }

    /// Returns the problem that the current folder belongs to.
    pub fn here(&self) -> Option<Problem> {
        self.problem_at(self.relative(&self.current))
    }

    /// Returns the problem for a path such as `problems/NAME/src` or `testdata/NAME`.
    fn problem_at(&self, relative: &Path) -> Option<Problem> {
        let inside =
            relative.strip_prefix("problems").or(relative.strip_prefix("testdata")).ok()?;
        let name = inside.iter().next()?.to_str()?;
        Problem::open(&self.root, name.to_owned())
    }

    /// Returns the problems that `query` may mean.
    fn candidates(&self, query: &str) -> Result<Vec<Problem>, Error> {
        if query::bare_url(query).is_some() {
            let is_meant = |saved: &String| query::is_same_page(query, saved);
            let mut problems = self.problems()?;
            problems.retain(|problem| problem.saved_urls().iter().any(is_meant));
            if !problems.is_empty() {
                return Ok(problems);
            }
        } else if let Some(problem) = self.problem_at(&Path::new("problems").join(last_part(query)))
        {
            return Ok(vec![problem]);
        }
        let names = self.names()?;
        let best = query::best_matches(query, &names);
        Ok(self.open_sorted(best.into_iter().cloned()))
    }

    /// Returns the one problem that `query` means.
    fn matching(&self, query: &str) -> Result<Problem, Error> {
        let matches = self.candidates(query)?;
        let cause = match matches.as_slice() {
            [problem] => return Ok(problem.clone()),
            [] => format!("matches no problem; {}", self.remedy_for_unknown(last_part(query))?),
            several => {
                let listed = several.iter().take(MAX_LISTED);
                let names: String = listed.map(|problem| format!("\n  {}", problem.name)).collect();
                format!("matches {} problems; type more of the name:{names}", several.len())
            }
        };
        Err(Error::Invalid(format!("`{query}` {cause}")))
    }

    fn remedy_for_unknown(&self, name: &str) -> Result<String, Error> {
        let problems = self.problems()?;
        let otherwise = if problems.is_empty() { EMPTY } else { "`judge list` shows them" };
        // A similar number belongs to an unrelated problem, so it is not worth suggesting.
        if number(name).is_some() {
            return Ok(otherwise.to_owned());
        }
        let names = problems.iter().map(|problem| problem.name.as_str());
        Ok(suggest::remedy(name, names, otherwise))
    }
}
