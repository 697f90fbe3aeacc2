//! The Rust code of an executable: which text is compiled, and with which driver.

use super::advice::SignatureAdvice;
use super::driver;
use super::toolbox::{ToolboxUse, module_code};
use crate::problem::{Binding, LoadedProblem, Problem};
use crate::rust::{Edited, Place, SourceFile};
use crate::site::Site;
use crate::site::crates::{self, SiteCrate};
use std::path::{Path, PathBuf};

/// The file name that messages show for a place in a driver.
pub const DRIVER: &str = "(the judge's driver)";

pub struct Program {
    /// See [`Source`](super::Source).
    pub(super) role: &'static str,
    pub(super) root: Root,
    pub(super) site: &'static Site,
    /// The site's edition, until `Executable::new` gives a part of the crate the crate's edition.
    pub(super) edition: &'static str,
    /// Whether its code is a file of the problem's crate, rather than text for the site.
    pub(super) is_part_of_crate: bool,
    pub(super) toolbox: ToolboxUse,
    /// The site's crates that it uses.
    pub(super) crates: Vec<SiteCrate>,
    pub(super) signature_advice: Option<SignatureAdvice>,
    pub(super) declares_static: bool,
    pub(super) has_debug_assert: bool,
}

/// Whether `word` stands in the code, outside comments and strings.
pub(super) fn has_word(source: &Edited, word: &str) -> bool {
    source.text.contains(word)
        && source.code().is_ok_and(|tokens| tokens.iter().any(|token| token.text == word))
}

fn has_debug_assert(source: &Edited) -> bool {
    ["debug_assert", "debug_assert_eq", "debug_assert_ne"].iter().any(|name| has_word(source, name))
}

/// The file that `rustc` starts from.
pub(super) enum Root {
    /// A binary of the crate, such as `src/main.rs`, as cargo would build it.
    InPlace(PathBuf),
    Staged(Staged),
}

/// A file in the cache that holds a solution and then a driver.
pub(super) struct Staged {
    pub solution: Edited,
    pub file: SourceFile,
}

impl Staged {
    /// The user's place for a place in the staged file. A place in the driver has none.
    pub fn place(&self, line: usize, column: usize) -> Option<Place<'_>> {
        let offset = self.file.offset(line, column)?;
        (offset < self.solution.text.len()).then(|| self.solution.place(offset))
    }

    /// The user's line for a line of the staged file. It skips the indentation, which the judge may
    /// have added.
    pub fn line(&self, line: usize) -> Option<usize> {
        let text = &self.file.source[self.file.offset(line, 1)?..];
        let indentation = text.len() - text.trim_start_matches(' ').len();
        Some(self.place(line, 1 + indentation)?.line)
    }
}

impl Program {
    /// The crate itself. `whole` is its text with its modules, and `binding` is `None` if that cannot be
    /// parsed.
    pub fn own(problem: &Problem, whole: &Edited, binding: Option<&Binding>) -> Self {
        let signature_advice = binding.and_then(|binding| {
            let call_place = format!("{}/src/main.rs:{}:", problem.name, binding.line);
            SignatureAdvice::new(call_place, whole, binding)
        });
        Self {
            role: "own",
            root: Root::InPlace(problem.main()),
            site: problem.site(),
            edition: problem.site().edition,
            is_part_of_crate: true,
            toolbox: ToolboxUse::of(problem, whole),
            crates: crates::used_by(problem.site(), &whole.text),
            signature_advice,
            declares_static: has_word(whole, "static"),
            has_debug_assert: has_debug_assert(whole),
        }
    }

    /// A kept solution, which is another binary of the crate. `whole` is its text with its modules.
    pub(super) fn kept(problem: &Problem, main: &Path, whole: &Edited) -> Self {
        Self { root: Root::InPlace(main.to_owned()), ..Self::own(problem, whole, None) }
    }

    /// The paste, with no more around it than the site has.
    pub fn paste(loaded: &LoadedProblem<'_>, paste: &Edited) -> Self {
        let driver = driver::for_solution(loaded);
        Self {
            toolbox: ToolboxUse::Forbidden,
            ..Self::called("paste", loaded, paste.clone(), &driver)
        }
    }

    /// A draft of the paste. It is only analysed, never run.
    pub fn draft(loaded: &LoadedProblem<'_>, text: &Edited) -> Self {
        Self::staged("draft", loaded.problem, text.clone(), &driver::for_solution(loaded))
    }

    /// The problem's `src/inputs.rs`. It has nothing of the solution, so an edit there does not rebuild it.
    pub fn inputs(loaded: &LoadedProblem<'_>, file: &Path) -> Self {
        let driver = driver::for_inputs(file, &loaded.binding);
        Self::of_module("inputs", loaded.problem, file, &driver)
    }

    /// The problem's `src/checker.rs`.
    pub fn checker(loaded: &LoadedProblem<'_>, file: &Path) -> Self {
        let driver = driver::for_checker(file, &loaded.binding);
        Self::of_module("checker", loaded.problem, file, &driver)
    }

    /// The problem's `src/interactor.rs`.
    pub fn interactor(loaded: &LoadedProblem<'_>, file: &Path) -> Self {
        let driver = driver::for_interactor(file);
        Self::of_module("interactor", loaded.problem, file, &driver)
    }

    /// A `driver` that declares `file` as a module.
    fn of_module(role: &'static str, problem: &Problem, file: &Path, driver: &str) -> Self {
        let toolbox = ToolboxUse::of(problem, &module_code(file));
        Self { toolbox, ..Self::staged(role, problem, Edited::default(), driver) }
            .part_of_crate(true)
    }

    /// Also links those of `more` that the site lacks.
    pub fn with_crates(mut self, more: &[SiteCrate]) -> Self {
        self.crates.extend(more.iter().filter(|other| self.site.offers(other.name).is_none()));
        self
    }

    pub(super) fn names_harness(&self) -> bool {
        match &self.root {
            Root::InPlace(_) => true,
            Root::Staged(staged) => staged.file.source.contains("judge_harness"),
        }
    }

    /// The floor of a stdin program in `bench`: it only reads its input.
    pub fn floor(loaded: &LoadedProblem<'_>) -> Self {
        let main =
            "fn main() { let _ = std::io::copy(&mut std::io::stdin(), &mut std::io::sink()); }\n";
        Self::staged("floor", loaded.problem, Edited::default(), main)
    }

    pub(super) fn part_of_crate(self, is_part_of_crate: bool) -> Self {
        Self { is_part_of_crate, ..self }
    }

    /// A solution, and a driver that calls it.
    pub(super) fn called(
        role: &'static str,
        loaded: &LoadedProblem<'_>,
        solution: Edited,
        driver: &str,
    ) -> Self {
        let signature_advice = SignatureAdvice::new(DRIVER.to_owned(), &solution, &loaded.binding);
        Self { signature_advice, ..Self::staged(role, loaded.problem, solution, driver) }
    }

    pub(super) fn staged(
        role: &'static str,
        problem: &Problem,
        solution: Edited,
        driver: &str,
    ) -> Self {
        let file = SourceFile::new(DRIVER, format!("{}{driver}", solution.text));
        Self {
            role,
            site: problem.site(),
            edition: problem.site().edition,
            is_part_of_crate: false,
            toolbox: ToolboxUse::of(problem, &solution),
            crates: crates::used_by(problem.site(), &solution.text),
            signature_advice: None,
            declares_static: has_word(&solution, "static"),
            has_debug_assert: has_debug_assert(&solution),
            root: Root::Staged(Staged { solution, file }),
        }
    }
}
