//! `judge new`

use super::cli::{Command, Flag, Invocation, Operands};
use crate::base::disk;
use crate::base::error::{Error, Status};
use crate::console;
use crate::import;
use crate::import::draft::Draft;
use crate::import::entry::Clues;
use crate::import::name::Name;
use crate::import::sources::Source;
use crate::import::{name, program, scaffold, sources};
use crate::inputs::constraints;
use crate::inputs::constraints::Constraints;
use crate::problem::store::Change;
use crate::problem::{CaseText, Problem, Workspace};
use crate::report::import::NewProblem;
use judge_harness::Fault;
use judge_harness::text::clip;
use std::slice;

const STARTER: Flag = Flag {
    name: "--starter",
    value: Some("FILE"),
    help: "The site's Rust starter, or a finished solution",
};
const STATEMENT: Flag = Flag {
    name: "--statement",
    value: Some("FILE"),
    help: "The statement as the browser copies it, in English or Chinese",
};
const ENTRY: Flag = Flag {
    name: "--entry",
    value: Some("FN"),
    help: "The function or class that the site calls, where that is in doubt",
};
const STDIO: Flag = Flag {
    name: "--stdio",
    value: None,
    help: "Make a stdin program, as for Codeforces or AtCoder",
};

pub const COMMAND: Command = Command {
    name: "new",
    operands: Operands::Name,
    flags: &[STARTER, STATEMENT, ENTRY, STDIO],
    summary: "Make a problem from the site's starter and statement",
    details: "NAME is `1-two-sum`, \"1. Two Sum\" or any other name. Without `--starter`, both texts are\n\
              read from stdin, in either order; a terminal asks for each, and offers the clipboard.\n\
              With no statement, the problem has no cases. Nothing is ever overwritten.\n\
              `--stdio` asks for nothing. Its starter is a whole program, and the default is a short one.",
    example: "cargo judge new \"1. Two Sum\"",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let is_program = call.has(&STDIO);
    if is_program && call.has(&ENTRY) {
        return Err(Error::Invalid("a stdin program starts at `main`; leave out `--entry`".into()));
    }
    let workspace = Workspace::find()?;
    let title = call.operands.join(" ");
    let name = Name::read(&title);
    let problem = vacant(&workspace, &name, &title)?;
    let texts = [call.value(&STARTER), call.value(&STATEMENT)];
    let [code, statement] = match is_program {
        true => sources::named(&workspace, texts)?,
        false => sources::gather(&workspace, texts[0], texts[1])?,
    };
    let prose = if statement.text.trim().is_empty() { "" } else { &statement.text };
    let entry = call.value(&ENTRY).map(|entry| entry.to_string_lossy());
    let draft = match (is_program, call.has(&STARTER)) {
        (true, true) => Draft::program(&code.text, prose),
        (true, false) => Draft::program(&program::template(&Default::default()), prose),
        (false, _) => Draft::function(Clues {
            code: &code.text,
            statement: prose,
            slug: &name.slug,
            entry: entry.as_deref(),
        }),
    };
    let Draft { binding, answers, settings, main, checker, found, warnings } =
        draft.map_err(|fault| Error::Invalid(code.locate(fault)))?;
    warnings.iter().for_each(|warning| console::warning(warning));
    let is_solved = !main.contains("todo!()") && (call.has(&STARTER) || !is_program);
    let crates = crate::site::LEETCODE.crates_used_by(&main);
    let manifest = scaffold::manifest(&problem.name, &crates, "", &settings);
    let mut files = vec![("Cargo.toml", manifest), ("src/main.rs", main)];
    files.extend((!prose.is_empty()).then(|| ("README.md", scaffold::readme(&title, prose))));
    files.extend(answers.open.map(|_| ("src/checker.rs", checker)));

    let (layout, examples) = (binding.layout(), readable(&statement, found));
    let own = examples
        .iter()
        .filter_map(|(name, it)| constraints::Example::read(name, &it.input, &layout));
    let own = Vec::from_iter(own);
    let limits = import::constraints::file(prose, &layout, &own).filter(|_| !is_program);
    let doubts = limits.as_ref().map(|text| Constraints::read(text, &layout, &own).doubts);
    files.extend(limits.map(|text| (crate::problem::CONSTRAINTS_FILE, text)));

    let mut change = Change::new(&workspace);
    examples.iter().try_for_each(|(name, example)| change.case(&problem, name, example))?;
    if is_program {
        change.folder(&problem.testdata)?;
    }
    change.finish_with_crate(&problem, &files, &workspace.root)?;
    statement.stray_code().iter().for_each(|warning| console::warning(warning));

    let number = name.number.map(|number| number.trim_start_matches('0').to_owned());
    let query = number.filter(|number| workspace.select(slice::from_ref(number)).is_ok());
    let (folder, query) = (&problem.name, query.as_ref().unwrap_or(&problem.name));
    let (examples, doubts) = (examples.len(), doubts.as_deref());
    NewProblem {
        folder,
        query,
        binding: &binding,
        answers,
        settings: &settings,
        crates: &crates,
        examples,
        doubts,
        is_solved,
    }
    .print();
    Ok(Status::Passed)
}

/// The place for a problem of this name, if it is free.
fn vacant(workspace: &Workspace, name: &Name, title: &str) -> Result<Problem, Error> {
    let refusal = |cause: String| Error::Invalid(format!("{cause}; choose another NAME"));
    let folder = name.folder();
    let folder =
        folder.ok_or_else(|| refusal(format!("`{}` cannot name a problem", clip(title, 40))))?;
    let problem = Problem::at(&workspace.root, folder);
    if disk::exists(&problem.folder) {
        return Err(Error::Invalid(format!(
            "problems/{0} exists, and is never overwritten; choose another NAME, \
             or to start again move it and testdata/{0} away",
            problem.name
        )));
    }
    let package = name::package(&problem.name);
    match workspace.problems_named(|other| name::package(other) == package)?.first() {
        Some(other) => Err(refusal(format!("problems/{} has the package `{package}`", other.name))),
        None => Ok(problem),
    }
}

/// Each example that can be read, named by its own number.
fn readable(statement: &Source, found: Vec<Result<CaseText, Fault>>) -> Vec<(String, CaseText)> {
    if found.is_empty() && !statement.text.trim().is_empty() {
        console::warning("the statement has no example with an `Input` or `输入` label");
    }
    let mut read = Vec::new();
    for (number, example) in (1..).zip(found) {
        match example {
            Ok(example) => {
                if example.answer.is_none() {
                    console::warning(&format!(
                        "example {number} has no output, so it gets no .out"
                    ));
                }
                read.push((format!("example-{number}"), example));
            }
            Err(fault) => console::warning(&format!(
                "example {number} cannot be read, and is left out; `judge add` takes it once mended\n  {}",
                statement.locate(fault)
            )),
        }
    }
    read
}
