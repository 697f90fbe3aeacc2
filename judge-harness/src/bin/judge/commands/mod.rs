//! A file for each command, which only joins the stages; and here, the joints that they share.

mod add;
mod bench;
pub mod cli;
mod flatten;
mod init;
mod list;
mod listen;
mod new;
mod run;
mod stress;
mod test;

use crate::base::error::Error;
use crate::build::{Builds, Compiler, Mode, Program};
use crate::commands::cli::{Command, Flag, Invocation};
use crate::console;
use crate::judging::Subject;
use crate::paste;
use crate::paste::Role;
use crate::problem::workspace::EMPTY;
use crate::problem::{Binding, Problem, Workspace};
use crate::report::Format;
use crate::rust::{Edited, SourceFile, items};
use judge_harness::cases::{self, Case};
use judge_harness::settings::Settings;

pub const ALL: &[Command] = &[
    new::COMMAND,
    add::COMMAND,
    test::COMMAND,
    run::COMMAND,
    flatten::COMMAND,
    stress::COMMAND,
    bench::COMMAND,
    listen::COMMAND,
    list::COMMAND,
    init::COMMAND,
];

const SOLUTION: Flag = Flag {
    name: "--solution",
    value: Some("FILE"),
    help: "Use this paste-style file in place of the crate's own solution",
};
const JSON: Flag = Flag { name: "--json", value: None, help: "Print one JSON object a line" };

fn format(call: &Invocation) -> Format {
    if call.has(&JSON) { Format::Json } else { Format::Text }
}

/// The compiler for solutions, with a warning if cargo would build them against another library.
fn compiler(workspace: &Workspace) -> Result<Compiler<'_>, Error> {
    crate::problem::package::mismatch(workspace).iter().for_each(|it| console::warning_once(it));
    Compiler::new(workspace)
}

/// The problems of a call, and the file of its `--solution`.
fn selection(
    workspace: &Workspace,
    call: &Invocation,
) -> Result<(Vec<Problem>, Option<SourceFile>), Error> {
    let problems = match call.has(&SOLUTION) {
        true => vec![workspace.select_one(&call.operands, "`--solution`")?],
        false => workspace.select(&call.operands)?,
    };
    Ok((problems, given(workspace, call)?))
}

/// For a command that would otherwise say nothing.
fn note_if_none(problems: &[Problem]) {
    if problems.is_empty() {
        console::note(EMPTY);
    }
}

fn given(workspace: &Workspace, call: &Invocation) -> Result<Option<SourceFile>, Error> {
    call.value(&SOLUTION).map(|file| workspace.source(file.as_ref())).transpose()
}

/// Reads a problem's settings and solution. A `compiler` says best what is wrong with its syntax.
fn subject<'a>(
    workspace: &Workspace,
    compiler: Option<&Compiler<'_>>,
    problem: &'a Problem,
) -> Result<Subject<'a>, Error> {
    let settings = workspace.read(&problem.manifest(), Settings::read)?;
    if let Some(note) = compiler.and_then(|_| problem.contest_field("unjudged")) {
        console::warning_once(&format!("{}: {note}", problem.name));
    }
    let own = workspace.source(&problem.main())?;
    match Binding::read(&own.source) {
        Ok(Some(binding)) => Ok(Subject { problem, settings, own, binding }),
        Ok(None) => Err(Error::Invalid(Binding::missing().in_file(&own.label))),
        Err(fault) => {
            if let Some(compiler) = compiler {
                let program = Program::own(problem, &own.clone().into(), None);
                Builds::new(compiler, problem, program)?.executable(Mode::Checked)?;
            }
            Err(Error::Compile(fault.in_file(&own.label)))
        }
    }
}

/// The program of the file that was `given`, or else of the crate's own solution.
fn program(subject: &Subject<'_>, given: Option<&SourceFile>) -> Result<Program, Error> {
    let Subject { problem, own, binding, .. } = subject;
    let Some(given) = given else {
        // The compiler says best what is wrong with the modules.
        let whole = paste::gather(own, Role::Root).unwrap_or_else(|_| own.clone().into());
        warn_of_own(subject, &whole);
        return Ok(Program::own(problem, &whole, Some(binding)));
    };
    if items::code(&given.source).is_err() {
        return Ok(Program::unparsed(given));
    }
    let stripped = paste::strip(given, Role::Root, binding.driver())?;
    let objection = paste::objection(&stripped.paste, binding)?;
    stripped.clashes.iter().chain(&objection).for_each(|message| console::warning(message));
    Ok(Program::given(problem, &stripped.paste, binding))
}

/// Warns of what in a crate's own solution the judge gets past, and the site or cargo would not.
fn warn_of_own(Subject { problem, binding, .. }: &Subject<'_>, whole: &Edited) {
    let tokens = whole.code().unwrap_or_default();
    if let Some((at, cause)) = binding.redefinition(&items::items(&tokens)) {
        console::warning(&whole.locate(at, &cause));
    }
    for used in crate::site::LEETCODE
        .crates_used_by(&whole.text)
        .iter()
        .filter(|used| !problem.crates().contains(used))
    {
        console::warning(&format!(
            "cargo and your editor need `{}` under [dependencies] in problems/{}/Cargo.toml",
            used.dependency(),
            problem.name
        ));
    }
}

/// A problem's cases. Warns of files that look meant for one and are not read.
fn cases(workspace: &Workspace, problem: &Problem) -> Result<Vec<Case>, Error> {
    let folder = workspace.read(&problem.testdata, cases::find)?;
    for stray in &folder.strays {
        let stray = workspace.label(stray);
        console::warning_once(&format!(
            "{stray} is part of no case; a case is NAME.in, with NAME.out beside it"
        ));
    }
    Ok(folder.cases)
}

fn no_cases(workspace: &Workspace, problem: &Problem) -> String {
    let folder = workspace.label(&problem.testdata);
    format!(
        "{} has no cases; use `judge add`, or add NAME.in and NAME.out to {folder}/",
        problem.name
    )
}
