//! The programs that are made of a problem's code: which text is compiled, under which driver.

use crate::error::Error;
use crate::problem::Problem;
use crate::source::crates::{self, SiteCrate};
use crate::source::site::Driver;
use crate::source::{Adapter, Binding, Edited, Kind, paste};
use std::path::{Path, PathBuf};

/// What messages call the lines that follow a staged solution.
pub const DRIVER: &str = "(the judge's driver)";

/// A solution as one text.
pub struct Solution {
    /// The name of its file in messages.
    pub label: String,
    pub source: String,
}

impl Solution {
    pub fn refusal(&self, fault: &judge_harness::Fault) -> Error {
        Error::Failed(fault.in_file(&self.label))
    }
}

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
    fn new(call_place: String, solution: &Solution, binding: &Binding) -> Option<Self> {
        let fault = binding.misfit(&solution.source)?;
        Some(Self { call_place, message: fault.in_file(&solution.label) })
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
    pub label: String,
    pub driver: String,
}

impl Program {
    /// The crate's own solution. Its binding is not known if it cannot be parsed.
    pub fn own(problem: &Problem, solution: &Solution, binding: Option<&Binding>) -> Self {
        let misfit = binding.and_then(|binding| {
            Misfit::new(format!("{}:{}:", solution.label, binding.line), solution, binding)
        });
        let crates = crates::used_by(&solution.source);
        Self { role: "own", root: Root::InPlace(problem.main()), toolbox: true, crates, misfit }
    }

    /// A paste-style file in place of the crate's own solution.
    pub fn given(problem: &Problem, solution: &Solution, binding: &Binding) -> Self {
        Self::staged("given", solution, binding.driver(), binding, site_driver(problem, binding))
    }

    /// The paste, with no more around it than the site has.
    pub fn paste(problem: &Problem, solution: &Solution, binding: &Binding) -> Self {
        Self { role: "paste", toolbox: false, ..Self::given(problem, solution, binding) }
    }

    /// Holds case files against `inputs`.
    pub fn check(inputs: &Path, binding: &Binding) -> Self {
        Self::aside("inputs", inputs, binding, "check::main(&inputs::inputs().into()")
    }

    /// Puts answers before `checker`.
    pub fn rule(checker: &Path, binding: &Binding) -> Self {
        let call = "rule::main(&judge_harness::checker::Checker::new(checker::check)";
        Self::aside("checker", checker, binding, call)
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
        let staged = Staged { solution: Edited::default(), label: DRIVER.to_owned(), driver };
        Self { role, root: Root::Staged(staged), toolbox: true, crates: Vec::new(), misfit: None }
    }

    /// Times the solution's function. The `main` of a stdin program makes way for the driver's.
    pub fn bench(problem: &Problem, solution: &Solution, binding: &Binding) -> Result<Self, Error> {
        let is_plain = binding.kind != Kind::Class && binding.adapter.is_none();
        let (Some(inputs), Some(function), true) = (problem.inputs(), &binding.target, is_plain)
        else {
            return Err(Error::Invalid(format!(
                "{} has nothing to time; that takes a src/inputs.rs and a bound function with no adapter",
                problem.name
            )));
        };
        let (reference, flag) = problem
            .reference()
            .map(|file| (module("reference", &file), ", reference"))
            .unwrap_or_default();
        let driver = format!(
            "{}{}{reference}judge_harness::bind!(bench: {function}{flag});\n",
            supplied(binding, Driver::Whole),
            module("inputs", &inputs),
        );
        if let Ok(stripped) = paste::strip(&solution.source, Driver::Whole) {
            paste::require_one_file(&stripped.paste).map_err(|fault| solution.refusal(&fault))?;
        }
        Ok(Self::staged("bench", solution, Driver::Whole, binding, driver))
    }

    fn staged(
        role: &'static str,
        solution: &Solution,
        site: Driver,
        binding: &Binding,
        driver: String,
    ) -> Self {
        let (text, driver) = match paste::strip(&solution.source, site) {
            Ok(stripped) => (stripped.paste, driver),
            // The compiler says best what is wrong with the syntax.
            Err(_) => (Edited::new(&solution.source, &[]), String::new()),
        };
        let root = Root::Staged(Staged { solution: text, label: solution.label.clone(), driver });
        Self {
            role,
            root,
            toolbox: true,
            crates: crates::used_by(&solution.source),
            misfit: Misfit::new(DRIVER.to_owned(), solution, binding),
        }
    }

    /// The compiler's errors, with a word on the signature if they point at the call, and on a lint
    /// that older solutions meet.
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
        Error::Compile(remedy.map(|remedy| format!("{remedy}\n\n{errors}")).unwrap_or(errors))
    }
}

/// A stand-in for the site's driver. A stdin program has none.
fn site_driver(problem: &Problem, binding: &Binding) -> String {
    let Some(target) = binding.target.as_ref().filter(|_| binding.kind != Kind::Stdin) else {
        return String::new();
    };
    let own_adapter = binding.adapter == Some(Adapter::Own);
    format!(
        "{}{}judge_harness::bind!(main: {target}{});\n",
        supplied(binding, binding.driver()),
        if own_adapter { module("adapter", &problem.adapter()) } else { String::new() },
        binding.adapter_option(),
    )
}

fn supplied(binding: &Binding, driver: Driver) -> String {
    let solution = if driver == Driver::Whole { "struct Solution;" } else { "" };
    format!("{solution}\n{}\n", binding.site_imports)
}

fn module(name: &str, file: &Path) -> String {
    format!("#[path = {:?}]\nmod {name};\n", file.to_string_lossy())
}
