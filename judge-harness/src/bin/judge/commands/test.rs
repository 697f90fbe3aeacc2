//! `judge test`

use super::{JSON, SOLUTION};
use crate::build::{Compiler, Solution};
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
    if work.iter().all(|(_, cases)| cases.is_empty()) {
        status = Status::Invalid;
    }

    let compiler = Compiler::new(&workspace)?;
    let judge = |_, (problem, cases): &(Problem, Vec<Case>)| match judge(
        &compiler,
        problem,
        given.as_ref(),
        cases,
    ) {
        Err(Error::Compile(errors)) => Ok(vec![CaseResult::new("", Verdict::CompileError, errors)]),
        judged => judged,
    };
    let nothing_to_judge = status == Status::Invalid;
    parallel::in_order(&work, judge, |(problem, cases), judged| {
        match judged {
            Ok(results) if results.is_empty() => {}
            Ok(results) => {
                Sheet {
                    problem: &problem.name,
                    results: &results,
                    solution: call.value(&SOLUTION),
                }
                .print(super::format(call));
                status = status.max(CaseResult::status(&results));
            }
            Err(error) => status = status.max(report::error(&error)),
        }
        if cases.is_empty() {
            match super::no_cases(&workspace, problem) {
                message if nothing_to_judge => drop(report::error(&Error::Invalid(message))),
                message => report::warning(&message),
            }
        }
    });
    Ok(status)
}

fn judge(
    compiler: &Compiler<'_>,
    problem: &Problem,
    given: Option<&Solution>,
    cases: &[Case],
) -> Result<Vec<CaseResult>, Error> {
    let subject = super::subject(compiler, problem)?;
    Trial::new(compiler, &subject, super::program(&subject, given))?.judge(cases)
}

/// Keeps the cases that have this name, or a file of this name, and the problems that have one.
fn keep_only(work: &mut Vec<(Problem, Vec<Case>)>, name: &str) -> Result<(), Error> {
    let is_named =
        |case: &Case| case.name == name || case.input.file_name() == Path::new(name).file_name();
    let all = || work.iter().flat_map(|(_, cases)| cases);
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
