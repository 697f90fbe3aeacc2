//! The programs that are made of a problem's code: which text is compiled, under which driver.

use super::site_rust;
use crate::base::error::Error;
use crate::paste;
use crate::paste::Role;
use crate::problem::{Adapter, Binding, Problem, ProblemKind};
use crate::rust::{Edited, Place, SourceFile, items};
use crate::site::crates::SiteCrate;
use crate::site::driver::SiteDriver;
use std::path::{Path, PathBuf};

/// What messages call the lines that follow a staged solution.
pub const DRIVER: &str = "(the judge's driver)";

pub struct Program {
    /// Names its folder in the cache, so that programs do not evict each other.
    pub(super) role: &'static str,
    pub(super) root: Root,
    pub(super) toolbox: bool,
    /// The site's crates that the solution uses.
    pub(super) crates: Vec<SiteCrate>,
    misfit: Option<Misfit>,
}

/// What to say if the compiler points at the call of the solution, and not into it.
struct Misfit {
    call_place: String,
    message: String,
}

impl Misfit {
    fn new(call_place: String, solution: &Edited, binding: &Binding) -> Option<Self> {
        Some(Self { call_place, message: binding.misfit(solution)? })
    }
}

pub(super) enum Root {
    /// The crate itself, as cargo would build it.
    InPlace(PathBuf),
    Staged(Staged),
}

/// A file in the cache: a solution, and a driver after it.
pub(super) struct Staged {
    pub solution: Edited,
    pub file: SourceFile,
}

impl Staged {
    /// Where a place in the file came from. Nowhere, for one in the driver.
    pub fn place(&self, line: usize, column: usize) -> Option<Place<'_>> {
        let at = self.file.offset(line, column).filter(|&at| at < self.solution.text.len())?;
        Some(self.solution.place(at))
    }

    /// The line that a line of the file came from. Its indentation may have come from nowhere.
    pub fn line(&self, line: usize) -> Option<usize> {
        let text = &self.file.source[self.file.offset(line, 1)?..];
        Some(self.place(line, 1 + text.len() - text.trim_start_matches(' ').len())?.line)
    }
}

impl Program {
    /// The crate's own solution, of which `whole` is the text. Its binding is not known if it
    /// cannot be parsed.
    pub fn own(problem: &Problem, whole: &Edited, binding: Option<&Binding>) -> Self {
        let misfit = binding.and_then(|binding| {
            Misfit::new(format!("{}/src/main.rs:{}:", problem.name, binding.line), whole, binding)
        });
        let crates = crate::site::LEETCODE.crates_used_by(&whole.text);
        Self { role: "own", root: Root::InPlace(problem.main()), toolbox: true, crates, misfit }
    }

    /// A stripped solution in place of the crate's own.
    pub fn given(problem: &Problem, solution: &Edited, binding: &Binding) -> Self {
        let misfit = Misfit::new(DRIVER.to_owned(), solution, binding);
        Self { misfit, ..Self::staged("given", solution.clone(), &site_driver(problem, binding)) }
    }

    /// Keeps it apart in the cache from a solution that is given too.
    pub fn into_reference(self) -> Self {
        Self { role: "reference", ..self }
    }

    /// A file that is no Rust. The compiler says best what is wrong with it.
    pub fn unparsed(file: &SourceFile) -> Self {
        Self::staged("given", file.clone().into(), "")
    }

    /// The paste, with no more around it than the site has.
    pub fn paste(problem: &Problem, paste: &Edited, binding: &Binding) -> Self {
        Self { role: "paste", toolbox: false, ..Self::given(problem, paste, binding) }
    }

    /// A text on its way to being the paste, which is only analysed.
    pub fn probe(problem: &Problem, text: &Edited, binding: &Binding) -> Self {
        Self::staged("probe", text.clone(), &site_driver(problem, binding))
    }

    /// Holds case files against `inputs`.
    pub fn check(inputs: &Path, binding: &Binding) -> Self {
        Self::aside("inputs", inputs, binding, "check::main(&inputs::inputs().into()")
    }

    /// Puts answers before `checker`.
    pub fn rule(checker: &Path, binding: &Binding) -> Self {
        let new = if binding.kind == ProblemKind::Stdin { "of_texts" } else { "new" };
        let call = format!("rule::main(&judge_harness::checker::Checker::{new}(checker::check)");
        Self::aside("checker", checker, binding, &call)
    }

    /// A program of one module, which `call` gets with the arguments' names. It has nothing of the
    /// solution, and so outlasts its edits.
    fn aside(role: &'static str, file: &Path, binding: &Binding, call: &str) -> Self {
        let driver = format!(
            "{}judge_harness::site_types!();\n\
             fn main() -> std::process::ExitCode {{\n    judge_harness::child::{call}, &{:?})\n}}\n",
            module(role, file),
            binding.layout().names(),
        );
        Self::staged(role, Edited::default(), &driver)
    }

    /// Times the solution's function. The `main` of a stdin program makes way for the driver's.
    pub fn bench(
        problem: &Problem,
        solution: &SourceFile,
        binding: &Binding,
    ) -> Result<Self, Error> {
        let Some(target) = &binding.target else {
            return Err(Error::Invalid(format!(
                "{} has nothing to time; bind a function of it, like `judge!(main, Solution::f(a: i32) -> i32);`",
                problem.name
            )));
        };
        // The clone of a tree would share its nodes with the next call's.
        let is_cloned = |kind: &str| !kind.contains("TreeNode") && !kind.contains("NestedInteger");
        let is_bare =
            binding.kind != ProblemKind::Class && binding.adapter.is_none() && is_cloned(target);
        let (inputs, own_inputs) = match problem.inputs() {
            Some(file) => (module("inputs", &file), "Some(inputs::inputs().into())"),
            None => (String::new(), "None"),
        };
        let (reference, flag) = problem
            .reference()
            .map(|file| (module("reference", &file), ", reference"))
            .unwrap_or_default();
        let supplier =
            if binding.kind == ProblemKind::Stdin { SiteDriver::Whole } else { binding.driver() };
        let driver = format!(
            "{}{inputs}{reference}use judge_harness::{}_contender as contender;\n\
             fn own_inputs() -> Option<judge_harness::child::bench::InputSet> {{ {own_inputs} }}\n\
             judge_harness::bind!(bench: {target}{}{flag});\n",
            supplied(problem, binding, supplier),
            if is_bare { "bare" } else { "driven" },
            binding.adapter_option(),
        );
        if items::code(&solution.source).is_err() {
            return Ok(Self::unparsed(solution));
        }
        let solution = paste::strip(solution, Role::Root, supplier)?.paste;
        let misfit = Misfit::new(DRIVER.to_owned(), &solution, binding);
        Ok(Self { misfit, ..Self::staged("bench", solution, &driver) })
    }

    fn staged(role: &'static str, solution: Edited, driver: &str) -> Self {
        let file = SourceFile::new(DRIVER, format!("{}{driver}", solution.text));
        let crates = crate::site::LEETCODE.crates_used_by(&solution.text);
        let root = Root::Staged(Staged { solution, file });
        Self { role, root, toolbox: true, crates, misfit: None }
    }

    /// The compiler's errors, with a word on the signature if they point at the call, on a lint
    /// that older solutions meet, or on a crate or a feature that is not there.
    pub(super) fn explain(&self, errors: String) -> Error {
        // Wrong types, a wrong number of arguments, no such function, and an `unsafe` one.
        let is_misfit = |heading: &str| {
            ["E0308", "E0061", "E0599", "E0133"].iter().any(|code| heading.contains(code))
        };
        let points_at = |place: &str| {
            let mut pairs = errors.lines().zip(errors.lines().skip(1));
            pairs.any(|(heading, arrow)| is_misfit(heading) && arrow.contains(place))
        };
        let misfit = self.misfit.as_ref().filter(|misfit| points_at(&misfit.call_place));
        let lint = errors.split_once("note: `#[deny(").and_then(|(_, rest)| rest.split_once(')'));
        let remedy = misfit.map(|misfit| misfit.message.clone()).or(lint.map(|(lint, _)| {
            format!(
                "the site's Rust, edition 2024, refuses this too; \
                 mend it, or put `#[allow({lint})]` above the function"
            )
        }));
        let remedy = remedy.or_else(|| {
            let is_missing =
                ["unlinked crate", "can't find crate"].iter().any(|e| errors.contains(e));
            is_missing.then(|| crate::site::LEETCODE.remedy_for_missing_crate(&errors))
        });
        let remedy = remedy.or_else(|| {
            let site = site_rust::VERSION;
            (errors.contains("error[E0658]")).then(|| {
                format!("this is too new for the site's Rust {site}; write it another way")
            })
        });
        Error::Compile(remedy.map(|remedy| format!("{remedy}\n\n{errors}")).unwrap_or(errors))
    }
}

/// A stand-in for the site's driver. A stdin program has none.
fn site_driver(problem: &Problem, binding: &Binding) -> String {
    let Some(target) = binding.target.as_ref().filter(|_| binding.kind != ProblemKind::Stdin)
    else {
        return String::new();
    };
    let supplied = supplied(problem, binding, binding.driver());
    format!("{supplied}judge_harness::bind!(main: {target}{});\n", binding.adapter_option())
}

fn supplied(problem: &Problem, binding: &Binding, driver: SiteDriver) -> String {
    let solution = if driver == SiteDriver::Whole { "struct Solution;" } else { "" };
    let is_own = binding.adapter == Some(Adapter::Own);
    let adapter = if is_own { module("adapter", &problem.adapter()) } else { String::new() };
    format!("{solution}\n#[allow(unused_imports)]\nuse judge_harness::site::*;\n{adapter}")
}

fn module(name: &str, file: &Path) -> String {
    format!("#[path = {:?}]\nmod {name};\n", file.to_string_lossy())
}
