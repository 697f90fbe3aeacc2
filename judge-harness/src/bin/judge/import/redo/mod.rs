//! The engine of `judge redo`. It keeps a crate's solution under a name, and puts a starter back.

mod files;
mod links;

use super::code::program::{self, IoFiles, ProgramIo};
use super::code::{emptied, opening, rustfmt};
use super::own_starters;
use crate::base::error::Error;
use crate::os;
use crate::problem::kept::{self, KeptSolution};
use crate::problem::store::Store;
use crate::problem::{Adapter, LoadedProblem, Problem, ProblemKind, Workspace};
use crate::rust::items::{self, starts_with};
use crate::rust::lexer::TokenKind;
use judge_harness::{Fault, text};

pub struct Redone {
    pub kept: KeptSolution,
    pub warnings: Vec<String>,
}

/// Without a `name`, the solution is kept under today's date.
pub fn redo(workspace: &Workspace, problem: &Problem, name: Option<&str>) -> Result<Redone, Error> {
    // The solution is read under the lock, so that two judges never both keep it.
    let store = Store::open(workspace)?;
    let kept = place(workspace, problem, name)?;
    let loaded = workspace.load(problem).map_err(Error::if_compile(|message| {
        Error::Invalid(format!("{message}\nmend that first: the starter is made from this file"))
    }))?;
    let starter = rustfmt::formatted(&starter(workspace, &loaded)?, &workspace.root);
    if words(&starter) == words(&loaded.main.source) || emptied::is_blank(&loaded.main.source) {
        let label = &loaded.main.label;
        return Err(Error::Invalid(format!(
            "{label} is still the starter, so there is nothing to keep"
        )));
    }
    let files = files::of_solution(workspace, problem, &starter)?;
    store.restart(problem, &kept, &files, &starter)?;

    let mut warnings = Vec::new();
    if let Some(line) = problem.missing_default_run()
        && let Err(error) = problem.add_to_manifest("package", &line)
    {
        let manifest = workspace.label(&problem.manifest());
        warnings.push(format!(
            "cannot write {manifest}: {error}; `cargo run` needs `{line}` under [package]"
        ));
    }
    Ok(Redone { kept, warnings })
}

fn place(
    workspace: &Workspace,
    problem: &Problem,
    name: Option<&str>,
) -> Result<KeptSolution, Error> {
    let Some(name) = name else {
        let today = os::today().to_string();
        let mut name = today.clone();
        let mut number = 1;
        loop {
            if let Some(kept) = problem.place_to_keep(&name) {
                return Ok(kept);
            }
            number += 1;
            name = format!("{today}-{number}");
        }
    };
    kept::check_name(name)?;
    problem.place_to_keep(name).ok_or_else(|| {
        let folder = workspace.label(&problem.folder);
        Error::Invalid(format!(
            "{folder} has a solution named `{name}` already; choose another `--name`"
        ))
    })
}

/// What `new` would write today, with the crate's present `judge!` line.
fn starter(workspace: &Workspace, loaded: &LoadedProblem<'_>) -> Result<String, Error> {
    let LoadedProblem { problem, main, binding, .. } = loaded;
    let in_main = |fault: Fault| Error::Invalid(fault.in_file(&main.label));
    if binding.kind == ProblemKind::Stdin {
        let code = match own_starters::program(workspace, problem.site_setting())? {
            Some(own) => own.code,
            None => program::template(&program_io(loaded)),
        };
        return emptied::program(&main.source, binding, &code).map_err(in_main);
    }
    let adapter = match binding.adapter {
        Some(Adapter::Own) => text::read(&problem.adapter()).unwrap_or_default(),
        _ => String::new(),
    };
    let code = emptied::call(&main.source, binding, &adapter).map_err(in_main)?;
    match own_starters::opening(workspace)? {
        Some(own) => {
            // The solution may have its `#![allow(…)]` from these very lines.
            let is_repeated =
                |line: &str| line.starts_with("#![") && own.code.contains(line.trim());
            let code: String =
                code.split_inclusive('\n').filter(|line| !is_repeated(line)).collect();
            opening::prepend(&own.code, &code).map_err(in_main)
        }
        None => Ok(code),
    }
}

/// Reads back what `new` or `listen` once put into the template.
fn program_io(loaded: &LoadedProblem<'_>) -> ProgramIo {
    let tokens = items::code(&loaded.main.source).unwrap_or_default();
    let after = |pattern: &str| {
        let start = (0..tokens.len()).find(|&at| starts_with(&tokens[at..], pattern))?;
        tokens.get(start + pattern.split(' ').count())
    };
    let file = |call: &str| {
        let literal = after(call).filter(|token| token.kind == TokenKind::Quoted)?;
        Some(literal.text.strip_prefix('"')?.strip_suffix('"')?.to_owned())
    };
    ProgramIo {
        counts_tests: after("let tests : usize =").is_some_and(|value| value.text == "input"),
        is_interactive: loaded.has_interactor() || loaded.problem.has_old_interactive_note(),
        files: IoFiles {
            input: file("File : : open ("),
            output: file("File : : create (").or_else(|| file("fs : : write (")),
        },
    }
}

/// The code's tokens, without those that differ between two starters of one problem.
fn words(code: &str) -> Vec<&str> {
    let mut tokens = items::code(code).unwrap_or_default();
    tokens.retain(|token| !matches!(token.kind, TokenKind::OuterDoc | TokenKind::InnerDoc));
    tokens.iter().map(|token| token.text).filter(|word| !matches!(*word, "," | "pub")).collect()
}
