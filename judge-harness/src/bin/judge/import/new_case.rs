//! Finds the cases in a pasted text and saves them, for `judge add`.

use super::new_problem::name::is_windows_device;
use super::statement::{examples, samples};
use crate::base::error::Error;
use crate::console;
use crate::problem::store::{self, Change, Store};
use crate::problem::{Binding, CaseText, Problem, ProblemKind};
use judge_harness::Fault;
use judge_harness::cases::Case;
use judge_harness::text::{clip, holds};

/// Windows allows none of these in a file name.
const FORBIDDEN_CHARACTERS: &str = r#"/\:*?"<>|"#;

/// How new cases are named.
#[derive(Clone, Copy)]
pub enum CaseNaming<'a> {
    /// `case-1`, `case-2` and so on.
    Automatic,
    /// Exactly the name that the user gave.
    Exact(&'a str),
    /// The name that the user gave, with `-1`, `-2` and so on after it.
    Numbered(&'a str),
}

/// What happened to a case. Each variant has the name of the case in `testdata/`.
pub enum AddedCase {
    Saved(String),
    /// It was saved as a sample that shows a dialogue.
    Dialogue(String),
    AlreadySaved(String),
    /// It was saved as a doubtful case, and is now an ordinary one.
    Kept(String),
}

/// Saves new cases beside a problem's old ones.
pub struct CaseSaver<'a> {
    store: &'a Store<'a>,
    problem: &'a Problem,
    old_cases: &'a [Case],
    naming: CaseNaming<'a>,
    /// The names for the next cases.
    names: Box<dyn Iterator<Item = String> + 'a>,
}

/// Returns the name without any `.in`. Fails unless it is a valid file name on every system.
pub fn checked_name(name: &str) -> Result<String, Error> {
    let name = name.strip_suffix(".in").unwrap_or(name);
    let has_bad_character =
        name.contains(|c: char| c.is_control() || FORBIDDEN_CHARACTERS.contains(c));
    if has_bad_character || name.is_empty() || name.starts_with('.') || is_windows_device(name) {
        return Err(Error::Invalid(format!(
            "`{}` cannot name a case's files; use letters, digits and hyphens",
            clip(name, 40)
        )));
    }
    Ok(name.to_owned())
}

/// Returns each case in the text, or why that case cannot be read.
pub fn find(text: &str, binding: &Binding) -> Vec<Result<CaseText, Fault>> {
    match binding.kind {
        ProblemKind::Function | ProblemKind::Class => examples::find(text, &binding.layout()),
        ProblemKind::Stdin => {
            let samples = samples::find(text);
            for warning in &samples.warnings {
                console::warning(warning);
            }
            samples.found
        }
    }
}

/// The error for a text that has nothing to save.
pub fn none_found(binding: &Binding) -> Error {
    let example = match binding.kind {
        ProblemKind::Function | ProblemKind::Class => "`Input: n = 2 Output: 4`",
        ProblemKind::Stdin => "`Input` and `Output`, each on a line of its own",
    };
    Error::Invalid(format!("stdin has no case; give it with its labels, like {example}"))
}

impl<'a> CaseSaver<'a> {
    /// `old_cases` must have been listed after `store` was opened.
    pub fn new(
        store: &'a Store<'a>,
        problem: &'a Problem,
        old_cases: &'a [Case],
        naming: CaseNaming<'a>,
    ) -> Self {
        let names: Box<dyn Iterator<Item = String>> = match naming {
            CaseNaming::Automatic => Box::new(store::free_names(problem, old_cases, "case")),
            CaseNaming::Exact(name) => Box::new(std::iter::once(name.to_owned())),
            CaseNaming::Numbered(stem) => Box::new(store::free_names(problem, old_cases, stem)),
        };
        Self { store, problem, old_cases, naming, names }
    }

    /// Saves a case. If the user gave no name, an old case with the same input is reused: it gets
    /// the answer if it has none, and is no longer doubtful.
    pub fn save(&mut self, case: &CaseText, is_dialogue: bool) -> Result<AddedCase, Error> {
        let may_reuse = matches!(self.naming, CaseNaming::Automatic);
        for old in self.old_cases.iter().filter(|old| holds(&old.input, &case.input)) {
            let is_same = case.is_held_by(old);
            if is_same && may_reuse && old.is_doubtful {
                self.store.keep(old)?;
                return Ok(AddedCase::Kept(old.name.clone()));
            }
            if is_same && may_reuse {
                return Ok(AddedCase::AlreadySaved(old.name.clone()));
            }
            if !is_same && old.expected.is_some() {
                console::warning(&format!(
                    "{} has the same input and another answer; if that is wrong, delete it",
                    old.name
                ));
            }
        }
        if may_reuse && let Some(old) = self.store.complete(self.old_cases, case)? {
            self.store.keep(old)?;
            return Ok(AddedCase::Saved(old.name.clone()));
        }
        let name = self.names.next().unwrap_or_default();
        if !store::is_free(self.problem, self.old_cases, &name) {
            return Err(Error::Invalid(format!(
                "{} has a case `{name}`, and it is never overwritten; choose another `--name`",
                self.problem.name
            )));
        }
        if is_dialogue {
            let mut change = Change::new(self.store);
            change.mark_dialogue(self.problem, &name, case)?;
            change.case(self.problem, &name, case)?;
            change.commit()?;
            return Ok(AddedCase::Dialogue(name));
        }
        self.store.save(self.problem, &name, case)?;
        Ok(AddedCase::Saved(name))
    }
}
