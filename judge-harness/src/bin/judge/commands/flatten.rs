//! `judge flatten` makes one file of a solution, to paste into the site.

use super::SOLUTION;
use super::cli::{Command, Flag, Invocation, Operands};
use crate::base::error::{Error, Status};
use crate::build::{Language, Solution};
use crate::console::shell::{judge, quoted};
use crate::console::{self, clipboard, progress, terminal};
use crate::flatten::{FlattenOptions, Flattened, Flattener, PasteFolder};
use crate::practice::{TrackedRun, is_unwritten};
use crate::problem::{Problem, Workspace};
use crate::report;
use std::io::{self, IsTerminal};

const ALL: Flag = Flag {
    name: "--all",
    value: None,
    help: "In place of PROBLEM: write every paste to target/submit/",
};
const COPY: Flag = Flag { name: "--copy", value: None, help: "Put the paste on the clipboard" };
const REFERENCE: Flag = Flag {
    name: "--reference",
    value: None,
    help: "Paste src/reference.rs, the textbook solution",
};
const NO_PRUNE: Flag =
    Flag { name: "--no-prune", value: None, help: "Paste the whole toolbox, if any of it is used" };
const NO_VERIFY: Flag =
    Flag { name: "--no-verify", value: None, help: "Do not compile or judge the paste" };

pub const COMMAND: Command = Command {
    name: "flatten",
    operands: Operands::One,
    flags: &[ALL, COPY, SOLUTION, REFERENCE, NO_PRUNE, NO_VERIFY],
    summary: "Print a solution as one file to paste into the site",
    details: "The paste has the crate's modules, and as much of the toolbox as the solution reaches.\n\
              It is first compiled on its own, under a stand-in for the site's driver, and must pass\n\
              the problem's cases. If it does not, only the reason is printed.",
    example: "cargo judge flatten 773 --copy",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let problems = problems(&workspace, call)?;
    super::note_if_none(&problems);
    if call.has(&ALL) {
        for file in PasteFolder::of(&workspace).remove_orphans(&problems) {
            report::flatten::removed(&workspace.label(&file));
        }
    }
    let options = FlattenOptions { prune: !call.has(&NO_PRUNE), verify: !call.has(&NO_VERIFY) };
    let flattener = Flattener::new(&workspace, options)?;

    let make = |_, problem| {
        let loaded = flattener.load(problem)?;
        let solution = solution(&workspace, call, problem)?;
        let tracked = TrackedRun::begin(&workspace, problem, super::scope(call, problems.len()));
        let paste = flattener.flatten(&loaded, &solution)?;
        if let (Solution::Own, Some(results)) = (solution, paste.results()) {
            tracked.finish(Ok(results));
        }
        Ok(paste)
    };
    let mut status = Status::Passed;
    progress::counted("pastes", &problems, make, |problem, made| {
        let delivered = if call.has(&ALL) {
            write_file(&workspace, call, problem, made)
        } else {
            approve(&workspace, problem, made)
                .and_then(|paste| print_or_copy(call, problem, &paste))
        };
        if let Err(error) = delivered {
            status = status.max(console::error(&error));
        }
    });
    Ok(status)
}

fn problems(workspace: &Workspace, call: &Invocation) -> Result<Vec<Problem>, Error> {
    if let Some(other) = [ALL, REFERENCE].iter().find(|flag| call.has(flag) && call.has(&SOLUTION))
    {
        return Err(Error::Invalid(format!("give `--solution` or `{}`, not both", other.name)));
    }
    if !call.has(&ALL) {
        return Ok(vec![workspace.select_one(&call.operands, "`flatten` without `--all`")?]);
    }
    if call.has(&COPY) {
        let cause = "the clipboard holds one paste; give `--copy` a PROBLEM, not `--all`";
        return Err(Error::Invalid(cause.to_owned()));
    }
    if !call.operands.is_empty() {
        return Err(Error::Invalid("give a PROBLEM or `--all`, not both".to_owned()));
    }
    workspace.problems()
}

fn solution(
    workspace: &Workspace,
    call: &Invocation,
    problem: &Problem,
) -> Result<Solution, Error> {
    if !call.has(&REFERENCE) {
        return super::solution(workspace, call);
    }
    let Some(file) = problem.reference() else {
        let name = &problem.name;
        let language = if problem.any_reference().is_some() { " in Rust" } else { "" };
        return Err(Error::Invalid(format!(
            "{name} has no reference{language}; write one in problems/{name}/src/reference.rs"
        )));
    };
    Ok(Solution::reference(workspace.source(&file)?, Language::Rust, true))
}

/// Reviews a paste and prints the warnings. Fails if the user must not get the paste.
fn approve(
    workspace: &Workspace,
    problem: &Problem,
    made: Result<Flattened, Error>,
) -> Result<Flattened, Error> {
    let paste = made.map_err(|error| report::flatten::no_paste(problem, error))?;
    let review = paste.review(problem.site());
    report::flatten::review(workspace, problem, &paste, &review);
    match &review.refusal {
        Some(refusal) => Err(report::flatten::refusal_error(problem, refusal)),
        None => Ok(paste),
    }
}

/// Writes one paste of `--all`.
fn write_file(
    workspace: &Workspace,
    call: &Invocation,
    problem: &Problem,
    made: Result<Flattened, Error>,
) -> Result<(), Error> {
    let folder = PasteFolder::of(workspace);
    // If there is no new paste, the user must not find an old one.
    folder.remove(&problem.name);
    if call.has(&REFERENCE) && problem.reference().is_none() {
        console::note(&format!("{} is skipped: it has no reference", problem.name));
        return Ok(());
    }
    if made.as_ref().is_ok_and(|paste| paste.results().is_some_and(is_unwritten)) {
        return Err(Error::Failed(format!("no paste for {}: it is still todo!()", problem.name)));
    }
    let paste = approve(workspace, problem, made)?;
    let file = folder.write(&problem.name, &paste.text)?;
    report::flatten::written(&workspace.label(&file), &paste);
    Ok(())
}

fn print_or_copy(call: &Invocation, problem: &Problem, paste: &Flattened) -> Result<(), Error> {
    if !call.has(&COPY) {
        terminal::answer(&paste.text);
        return Ok(());
    }
    let program = clipboard::write(&paste.text, "it was printed instead");
    // A copied paste is printed too, except on a terminal, where it would only fill the screen.
    if program.is_err() || !io::stdout().is_terminal() {
        terminal::answer(&paste.text);
    }
    report::flatten::copied(program?, problem, paste);
    Ok(())
}

/// A paste that is on the clipboard.
pub(super) struct CopiedPaste {
    pub paste: Flattened,
    /// The program that wrote to the clipboard.
    pub program: &'static str,
}

/// For `judge test --copy`. Makes a verified paste, and puts it on the clipboard.
pub(super) fn copy(
    workspace: &Workspace,
    problem: &Problem,
    solution: &Solution,
) -> Result<CopiedPaste, Error> {
    let flattener = Flattener::new(workspace, FlattenOptions { prune: true, verify: true })?;
    let made = flattener.load(problem).and_then(|loaded| flattener.flatten(&loaded, solution));
    let paste = approve(workspace, problem, made)?;
    let mut command = format!("{} flatten {}", judge(), quoted(&problem.name));
    if let Some(value) = solution.flag_value() {
        command += &format!(" --solution {}", quoted(&value.to_string_lossy()));
    }
    let otherwise = format!("`{command}` prints it");
    let program = clipboard::write(&paste.text, &otherwise)?;
    Ok(CopiedPaste { paste, program })
}
