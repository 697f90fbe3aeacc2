//! `judge test`

use super::{JSON, SOLUTION};
use crate::build::Compiler;
use crate::cli::{Call, Command, Flag, Operands};
use crate::error::{Error, Status};
use crate::judging::{CaseResult, Trial, Verdict};
use crate::problem::Problem;
use crate::report::{self, cases::Sheet};
use crate::workspace::Workspace;
use crate::{parallel, suggest};
use judge_harness::cases::Case;
use std::path::Path;

const CASE: Flag =
    Flag { name: "--case", value: Some("NAME"), help: "Judge only the case of this name" };

pub const COMMAND: Command = Command {
    name: "test",
    operands: Operands::Any,
    flags: &[CASE, SOLUTION, JSON],
    summary: "Judge solutions on their cases in testdata/",
    details: "With no PROBLEM, judges the one whose folder you stand in, or else all.",
    example: "cargo judge test 773 --case example-1",
    run,
};

fn run(call: &Call) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let (problems, given) = super::selection(&workspace, call)?;
    if call.problems.is_empty() {
        for folder in workspace.stray_testdata() {
            let folder = workspace.relative(&folder).display();
            report::warning(&format!("{folder} belongs to no problem; name it as in problems/"));
        }
    }
    let mut status = Status::Passed;
    let mut work = Vec::new();
    for problem in problems {
        match super::cases(&workspace, &problem) {
            Ok(cases) => work.push((problem, cases)),
            Err(error) => status = report::error(&error),
        }
    }
    match call.value(&CASE) {
        Some(name) => keep_only(&mut work, &name.to_string_lossy())?,
        None if work.is_empty() => {
            return Err(Error::Invalid("there is no problem to judge in problems/".to_owned()));
        }
        None => {}
    }
    let no_case_at_all = work.iter().all(|(_, cases)| cases.is_empty());

    let compiler = Compiler::new(&workspace)?;
    let judge = |_, (problem, cases): &(Problem, Vec<Case>)| {
        let subject = super::subject(&workspace, Some(&compiler), problem)?;
        Trial::new(&compiler, &subject, super::program(&subject, given.as_ref())?)?.judge(cases)
    };
    parallel::in_order(&work, judge, |(problem, cases), judged| {
        status = status.max(show(call, problem, judged));
        match super::no_cases(&workspace, problem) {
            message if no_case_at_all => status = report::error(&Error::Invalid(message)),
            message if cases.is_empty() => report::warning(&message),
            _ => {}
        }
    });
    Ok(status)
}

fn show(call: &Call, problem: &Problem, judged: Result<Vec<CaseResult>, Error>) -> Status {
    let results = match judged {
        Ok(results) => results,
        Err(Error::Compile(errors)) => vec![CaseResult::new("", Verdict::CompileError, errors)],
        Err(error) => return report::error(&error),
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
