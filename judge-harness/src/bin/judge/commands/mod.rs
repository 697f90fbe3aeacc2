//! A file for each command, which only joins the stages; and here, the joints that they share.

mod add;
mod bench;
mod flatten;
mod list;
mod new;
mod run;
mod test;

use crate::build::{Builds, Compiler, Mode, Program, Solution};
use crate::cli::{Call, Command, Flag};
use crate::error::Error;
use crate::judging::Subject;
use crate::problem::Problem;
use crate::report::{self, Format};
use crate::source::{Binding, Kind, crates, items, paste, site};
use crate::workspace::Workspace;
use judge_harness::cases::{self, Case};
use judge_harness::settings::Settings;
use judge_harness::{Fault, text};
use std::path::Path;

pub const ALL: &[Command] = &[
    new::COMMAND,
    add::COMMAND,
    test::COMMAND,
    run::COMMAND,
    flatten::COMMAND,
    bench::COMMAND,
    list::COMMAND,
];

const SOLUTION: Flag = Flag {
    name: "--solution",
    value: Some("FILE"),
    help: "Use this paste-style file in place of the crate's own solution",
};
const JSON: Flag = Flag { name: "--json", value: None, help: "Print one JSON object a line" };

fn format(call: &Call) -> Format {
    if call.has(&JSON) { Format::Json } else { Format::Text }
}

/// The problems of a call, and the file of its `--solution`.
fn selection(
    workspace: &Workspace,
    call: &Call,
) -> Result<(Vec<Problem>, Option<Solution>), Error> {
    let problems = match call.has(&SOLUTION) {
        true => vec![workspace.select_one(&call.problems, "`--solution`")?],
        false => workspace.select(&call.problems)?,
    };
    Ok((problems, given(workspace, call)?))
}

fn given(workspace: &Workspace, call: &Call) -> Result<Option<Solution>, Error> {
    call.value(&SOLUTION).map(|file| solution(workspace, file.as_ref())).transpose()
}

fn solution(workspace: &Workspace, file: &Path) -> Result<Solution, Error> {
    let label = workspace.relative(file).display().to_string();
    Ok(Solution { label, source: workspace.read(file, text::read)? })
}

/// Reads a problem's settings and solution. A `compiler` says best what is wrong with its syntax.
fn subject<'a>(
    workspace: &Workspace,
    compiler: Option<&Compiler<'_>>,
    problem: &'a Problem,
) -> Result<Subject<'a>, Error> {
    let settings = workspace.read(&problem.manifest(), Settings::read)?;
    let own = solution(workspace, &problem.main())?;
    match Binding::read(&own.source) {
        Ok(Some(binding)) => Ok(Subject { problem, settings, own, binding }),
        Ok(None) => Err(Error::Invalid(Binding::missing().in_file(&own.label))),
        Err(fault) => {
            if let Some(compiler) = compiler {
                let program = Program::own(problem, &own, None);
                Builds::new(compiler, problem, program)?.executable(Mode::Checked)?;
            }
            Err(Error::Compile(fault.in_file(&own.label)))
        }
    }
}

/// The program of the file that was `given`, or else of the crate's own solution.
fn program(subject: &Subject<'_>, given: Option<&Solution>) -> Program {
    let Some(given) = given else {
        warn_of_own(subject);
        return Program::own(subject.problem, &subject.own, Some(&subject.binding));
    };
    if let Ok(stripped) = paste::strip(&given.source, subject.binding.driver()) {
        let unpastable = paste::require_standalone(&stripped.paste, subject.binding.driver()).err();
        for fault in stripped.clashes.iter().chain(&unpastable) {
            report::warning(&fault.in_file(&given.label));
        }
    }
    Program::given(subject.problem, given, &subject.binding)
}

/// Warns of what in a crate's own solution the judge gets past, and the site or cargo would not.
fn warn_of_own(Subject { problem, own, binding, .. }: &Subject<'_>) {
    let tokens = items::code(&own.source).unwrap_or_default();
    let redefinition = site::redefinition(&items::items(&tokens));
    if let Some((at, cause)) = redefinition.filter(|_| binding.kind != Kind::Stdin) {
        report::warning(&Fault::new(cause).after(&own.source[..at]).in_file(&own.label));
    }
    for used in crates::used_by(&own.source).iter().filter(|used| !problem.crates().contains(used))
    {
        report::warning(&format!(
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
        let stray = workspace.relative(stray).display();
        report::warning(&format!(
            "{stray} is part of no case; a case is NAME.in, with NAME.out beside it"
        ));
    }
    Ok(folder.cases)
}

fn no_cases(workspace: &Workspace, problem: &Problem) -> String {
    let folder = workspace.relative(&problem.testdata).display();
    format!(
        "{} has no cases; use `judge add`, or add NAME.in and NAME.out to {folder}/",
        problem.name
    )
}
