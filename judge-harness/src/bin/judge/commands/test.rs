//! `judge test`

use super::cli::{Command, Flag, Invocation, Operands};
use super::{JSON, SOLUTION, flatten};
use crate::base::error::{Error, Status};
use crate::base::suggest;
use crate::console;
use crate::console::progress;
use crate::console::progress::Progress;
use crate::judging::{CaseResult, Trial, Verdict};
use crate::problem::workspace::EMPTY;
use crate::problem::{Problem, Workspace};
use crate::report;
use crate::report::cases::Sheet;
use crate::rust::SourceFile;
use crate::watch::Watch;
use judge_harness::cases::Case;
use std::path::Path;

const CASE: Flag =
    Flag { name: "--case", value: Some("NAME"), help: "Judge only the case of this name" };
const WATCH: Flag = Flag {
    name: "--watch",
    value: None,
    help: "Judge again on each save of a solution, a case or the toolbox",
};
const COPY: Flag = Flag {
    name: "--copy",
    value: None,
    help: "After a pass, put the verified paste on the clipboard",
};

pub const COMMAND: Command = Command {
    name: "test",
    operands: Operands::Any,
    flags: &[CASE, WATCH, COPY, SOLUTION, JSON],
    summary: "Judge solutions on their cases in testdata/",
    details: "With no PROBLEM, judges the one whose folder you stand in, or else all;\n\
              `--watch` then follows whichever was saved last.",
    example: "cargo judge test 773 --case example-1",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let (problems, given) = super::selection(&workspace, call)?;
    if call.has(&WATCH) {
        return watch(call, &workspace, &problems);
    } else if call.has(&COPY) {
        workspace.select_one(&call.operands, "`--copy`")?;
    }
    if call.operands.is_empty() && workspace.here().is_none() {
        for folder in workspace.stray_testdata() {
            let folder = workspace.label(&folder);
            console::warning(&format!("{folder} belongs to no problem; name it as in problems/"));
        }
    }
    if problems.is_empty() {
        return Err(Error::Invalid(EMPTY.to_owned()));
    }
    let mut status = Status::Passed;
    let mut work = Vec::new();
    for problem in problems {
        match super::cases(&workspace, &problem) {
            Ok(cases) => work.push((problem, cases)),
            Err(error) => status = console::error(&error),
        }
    }
    if let Some(name) = call.value(&CASE) {
        keep_only(&mut work, &name.to_string_lossy())?;
    }
    let no_case_at_all = work.iter().all(|(_, cases)| cases.is_empty());

    let compiler = super::compiler(&workspace)?;
    let judge = |_, (problem, cases): &(Problem, Vec<Case>)| {
        let subject = super::subject(&workspace, Some(&compiler), problem)?;
        Trial::new(&compiler, &subject, super::program(&subject, given.as_ref())?)?.judge(cases)
    };
    progress::counted("problems", &work, judge, |(problem, cases), judged| {
        status = status.max(match call.has(&COPY) {
            true => copy_and_show(call, &workspace, problem, given.as_ref(), judged),
            false => show(call, problem, judged),
        });
        match super::no_cases(&workspace, problem) {
            message if no_case_at_all => status = console::error(&Error::Invalid(message)),
            message if cases.is_empty() => console::warning(&message),
            _ => {}
        }
    });
    Ok(status)
}

fn watch(call: &Invocation, workspace: &Workspace, selected: &[Problem]) -> Result<Status, Error> {
    let is_named = !call.operands.is_empty() || call.has(&SOLUTION);
    let watch = Watch {
        workspace,
        named: if is_named { selected } else { &[] },
        follows: !is_named || call.has(&COPY),
        first: workspace.here(),
        solution: call.value(&SOLUTION).map(Path::new),
        arguments: call.without(&WATCH),
    };
    let mut runs = 0;
    match watch.run(|problems, gone| {
        runs += usize::from(!problems.is_empty());
        report::watching(super::format(call), runs, problems, gone);
    })? {}
}

/// A pass is shown only once its paste is on the clipboard, since the user pastes on seeing it.
fn copy_and_show(
    call: &Invocation,
    workspace: &Workspace,
    problem: &Problem,
    given: Option<&SourceFile>,
    judged: Result<Vec<CaseResult>, Error>,
) -> Status {
    let passes = judged.as_ref().is_ok_and(|results| {
        let is_accepted = |result: &CaseResult| result.verdict == Verdict::Accepted;
        CaseResult::status(results) == Status::Passed && results.iter().any(is_accepted)
    });
    let copied = passes.then(|| {
        let _task = Progress::begin("making the paste");
        flatten::copy(workspace, problem, given)
    });
    let status = show(call, problem, judged);
    match copied {
        Some(Ok(note)) => console::note(&note),
        Some(Err(error)) => return console::error(&error),
        None => console::note("not copied: that takes an accepted case, and none that fails"),
    }
    status
}

fn show(call: &Invocation, problem: &Problem, judged: Result<Vec<CaseResult>, Error>) -> Status {
    let results = match judged {
        Ok(results) => results,
        Err(Error::Compile(errors)) => vec![CaseResult::new("", Verdict::CompileError, errors)],
        Err(error) => return console::error(&error),
    };
    if !results.is_empty() {
        let solution = call.value(&SOLUTION);
        Sheet { problem: &problem.name, results: &results, solution }.print(super::format(call));
    }
    CaseResult::status(&results)
}

/// Keeps the cases that have this name, or else a file of this name, and the problems that have one.
fn keep_only(work: &mut Vec<(Problem, Vec<Case>)>, name: &str) -> Result<(), Error> {
    let all = || work.iter().flat_map(|(_, cases)| cases);
    let is_exact = all().any(|case| case.name == name);
    let is_named = |case: &Case| {
        let file = [case.input.file_name(), case.input.file_stem()];
        if is_exact { case.name == name } else { file.contains(&Path::new(name).file_name()) }
    };
    if !all().any(is_named) {
        let remedy = suggest::remedy(
            name,
            all().map(|case| &*case.name),
            "the cases are the .in files in testdata/",
        );
        return Err(Error::Invalid(format!("no case is named `{name}`; {remedy}")));
    }
    work.retain_mut(|(_, cases)| {
        cases.retain(is_named);
        !cases.is_empty()
    });
    Ok(())
}
