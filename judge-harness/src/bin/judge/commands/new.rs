//! `judge new`

use crate::cli::{Call, Command, Flag, Operands};
use crate::constraints::{self, Constraints};
use crate::error::{Error, Status};
use crate::intake::answers::{self, Answers};
use crate::intake::entry::{self, Clues};
use crate::intake::examples::{self, Example};
use crate::intake::name::{self, Name};
use crate::intake::sources::{self, Source};
use crate::intake::store::Change;
use crate::intake::{self, fit, scaffold, starter};
use crate::problem::Problem;
use crate::report::{self, intake::NewProblem};
use crate::source::crates;
use crate::workspace::Workspace;
use judge_harness::notation::Layout;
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

pub const COMMAND: Command = Command {
    name: "new",
    operands: Operands::Name,
    flags: &[STARTER, STATEMENT, ENTRY],
    summary: "Make a problem from the site's starter and statement",
    details: "NAME is `1-two-sum`, \"1. Two Sum\" or any other name. Without `--starter`, both texts are\n\
              read from stdin, in either order; a terminal asks for each, and offers the clipboard.\n\
              With no statement, the problem has no cases. Nothing is ever overwritten.",
    example: "cargo judge new \"1. Two Sum\"",
    run,
};

fn run(call: &Call) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let title = call.problems.join(" ");
    let name = Name::read(&title);
    let problem = vacant(&workspace, &name, &title)?;
    let [code, statement] =
        sources::gather(&workspace, call.value(&STARTER), call.value(&STATEMENT))?;

    let at_fault = |fault| Error::Invalid(code.locate(fault));
    let clean = starter::clean(&code.text).map_err(at_fault)?;
    let entry = call.value(&ENTRY).map(|entry| entry.to_string_lossy());
    let prose = if statement.text.trim().is_empty() { "" } else { &statement.text };
    let clues = Clues { code: &clean, statement: prose, slug: &name.slug, entry: entry.as_deref() };
    let binding = entry::bind(clues).map_err(at_fault)?;
    if let Some(part) = fit::foreign_part(&binding) {
        report::warning(&format!(
            "no signature on LeetCode has {part}, so its driver may reject this one; \
             the site's starter has the right one"
        ));
    }
    let answers = answers::infer(prose, &binding.layout());
    let crates = crates::used_by(&clean);

    let main = starter::main_rs(&clean, &binding, answers.open.is_some()).map_err(at_fault)?;
    let is_solved = !main.contains("todo!()");
    let mut files = vec![
        ("Cargo.toml", scaffold::manifest(&problem.name, &crates, answers)),
        ("src/main.rs", main),
    ];
    if !prose.is_empty() {
        files.push(("README.md", scaffold::readme(&title, prose)));
    }
    if let Answers { open: Some(_), .. } = answers {
        files.push(("src/checker.rs", scaffold::checker(&binding.layout())));
    }
    let layout = binding.layout();
    let examples = examples_of(&statement, &layout);
    let own = examples
        .iter()
        .filter_map(|(name, it)| constraints::Example::read(name, &it.input, &layout));
    let own = Vec::from_iter(own);
    let limits = intake::constraints::file(prose, &layout, &own);
    let doubts = limits.as_ref().map(|text| Constraints::read(text, &layout, &own).doubts);
    files.extend(limits.map(|text| (constraints::FILE, text)));

    let mut change = Change::new(&workspace);
    examples.iter().try_for_each(|(name, example)| change.case(&problem, name, example))?;
    change.finish_with_crate(&problem, &files)?;
    statement.stray_code().iter().for_each(|warning| report::warning(warning));

    let number = name.number.map(|number| number.trim_start_matches('0').to_owned());
    let query = number.filter(|number| workspace.select(slice::from_ref(number)).is_ok());
    let (folder, query) = (&problem.name, query.as_ref().unwrap_or(&problem.name));
    let (examples, doubts) = (examples.len(), doubts.as_deref());
    NewProblem {
        folder,
        query,
        binding: &binding,
        answers,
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
    if problem.folder.symlink_metadata().is_ok() {
        return Err(refusal(format!("problems/{} exists, and is never overwritten", problem.name)));
    }
    let package = name::package(&problem.name);
    match workspace.problems()?.iter().find(|other| name::package(&other.name) == package) {
        Some(other) => Err(refusal(format!("problems/{} has the package `{package}`", other.name))),
        None => Ok(problem),
    }
}

/// Each example that can be read, named by its own number.
fn examples_of(statement: &Source, layout: &Layout) -> Vec<(String, Example)> {
    let found = examples::find(&statement.text, layout);
    if found.is_empty() && !statement.text.trim().is_empty() {
        report::warning("the statement has no example with an `Input` or `输入` label");
    }
    let mut read = Vec::new();
    for (number, example) in (1..).zip(found) {
        match example {
            Ok(example) => {
                if example.answer.is_none() {
                    report::warning(&format!("example {number} has no output, so it gets no .out"));
                }
                read.push((format!("example-{number}"), example));
            }
            Err(fault) => report::warning(&format!(
                "example {number} cannot be read, and is left out; `judge add` takes it once mended\n  {}",
                statement.locate(fault)
            )),
        }
    }
    read
}
