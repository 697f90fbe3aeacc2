//! `judge test` judges solutions on their cases.

use super::cli::{Command, Flag, Invocation, Operands};
use super::{JSON, SOLUTION, flatten};
use crate::base::error::{Error, Status};
use crate::build::{Compiler, Solution};
use crate::console;
use crate::console::progress::{self, Progress};
use crate::inputs;
use crate::judging::{CaseResult, Judge};
use crate::practice::{TrackedRun, is_unwritten};
use crate::problem::workspace::EMPTY;
use crate::problem::{Problem, Workspace, case_name};
use crate::report::cases::Sheet;
use crate::report::total::TestTotal;
use crate::report::{self, Format};
use crate::watch::Watch;
use judge_harness::cases::Case;
use judge_harness::verdict::Verdict;

const CASE: Flag =
    Flag { name: "--case", value: Some("NAME"), help: "Judge only the case of this name" };
const WATCH: Flag = Flag {
    name: "--watch",
    value: None,
    help: "Judge again on each save of a solution, a case, a checker or the toolbox",
};
const COPY: Flag = Flag {
    name: "--copy",
    value: None,
    help: "After a pass, put the verified paste on the clipboard",
};
const ALL_SOLUTIONS: Flag = Flag {
    name: "--all-solutions",
    value: None,
    help: "Also judge each solution that `redo` has kept",
};

pub const COMMAND: Command = Command {
    name: "test",
    operands: Operands::Any,
    flags: &[CASE, WATCH, COPY, SOLUTION, ALL_SOLUTIONS, JSON],
    summary: "Judge solutions on their cases in testdata/",
    details: "With no PROBLEM, judges the one whose folder you stand in, or else all;\n\
              `--watch` then follows whichever was saved last.",
    example: "cargo judge test 773 --case example-1",
    run,
};

/// A problem, and the cases to judge it on.
struct Suite {
    problem: Problem,
    cases: Vec<Case>,
}

fn run(call: &Invocation) -> Result<Status, Error> {
    if call.has(&SOLUTION) && call.has(&ALL_SOLUTIONS) {
        return Err(Error::Invalid("give `--solution` or `--all-solutions`, not both".to_owned()));
    }
    let workspace = Workspace::find()?;
    let problems = super::problems(&workspace, call)?;
    let solution = super::solution(&workspace, call)?;
    if call.has(&WATCH) {
        return watch(call, &workspace, &problems, &solution);
    }
    if call.has(&COPY) {
        workspace.select_one(&call.operands, "`--copy`")?;
    }
    if call.operands.is_empty() && workspace.here().is_none() {
        warn_of_stray_testdata(&workspace);
    }
    if problems.is_empty() {
        return Err(Error::Invalid(EMPTY.to_owned()));
    }

    let mut status = Status::Passed;
    let mut suites = Vec::new();
    for problem in problems {
        match workspace.cases(&problem) {
            Ok(cases) => suites.push(Suite { problem, cases }),
            Err(error) => status = console::error(&error),
        }
    }
    if let Some(name) = call.value(&CASE) {
        keep_named_case(&mut suites, &name.to_string_lossy())?;
    }
    Ok(status.max(judge_all(call, &workspace, &solution, &suites)?))
}

fn warn_of_stray_testdata(workspace: &Workspace) {
    for folder in workspace.stray_testdata() {
        let folder = workspace.label(&folder);
        console::warning(&format!("{folder} belongs to no problem; name it as in problems/"));
    }
}

/// Judges the problems in parallel, and shows their results in order.
fn judge_all(
    call: &Invocation,
    workspace: &Workspace,
    solution: &Solution,
    suites: &[Suite],
) -> Result<Status, Error> {
    let compiler = Compiler::new(workspace)?;
    let has_any_case = suites.iter().any(|suite| !suite.cases.is_empty());
    let mut status = Status::Passed;
    let has_total = suites.len() > 1 && super::format(call) == Format::Text;
    let is_brief = has_total || (call.has(&ALL_SOLUTIONS) && super::format(call) == Format::Text);
    let mut total = TestTotal::default();
    let scope = super::scope(call, suites.len());
    let is_tracked = matches!(solution, Solution::Own) && !call.has(&CASE);
    let work = |_, suite: &Suite| {
        let tracked = is_tracked.then(|| TrackedRun::begin(workspace, &suite.problem, scope));
        let judged = judge(&compiler, solution, suite);
        if let Some(tracked) = tracked {
            tracked.finish(judged.as_deref());
        }
        judged
    };
    progress::counted("problems", suites, work, |suite, judged| {
        let Suite { problem, cases } = suite;
        let mut problem_status = if call.has(&COPY) {
            copy_and_show(call, workspace, problem, solution, &judged)
        } else if is_brief && judged.as_deref().is_ok_and(is_unwritten) {
            report::total::unwritten(&problem.name);
            Status::Failed
        } else {
            show(call, problem, solution, &judged)
        };
        if call.has(&ALL_SOLUTIONS) {
            problem_status = problem_status.max(judge_kept(call, &compiler, suite));
        }
        total.add(&problem.name, &judged, problem_status);
        status = status.max(problem_status);
        if !has_any_case {
            status = console::error(&Error::Invalid(workspace.no_cases(problem)));
        } else if cases.is_empty() {
            console::warning(&workspace.no_cases(problem));
        }
    });
    if has_total {
        total.print(suites.len());
    }
    Ok(status)
}

fn judge_kept(call: &Invocation, compiler: &Compiler<'_>, suite: &Suite) -> Status {
    let mut status = Status::Passed;
    for kept in suite.problem.kept() {
        status = status.max(match Solution::kept(compiler.workspace, &kept) {
            Ok(kept) => show(call, &suite.problem, &kept, &judge(compiler, &kept, suite)),
            Err(error) => console::error(&error),
        });
    }
    status
}

fn judge(
    compiler: &Compiler<'_>,
    solution: &Solution,
    suite: &Suite,
) -> Result<Vec<CaseResult>, Error> {
    let loaded = compiler.load(&suite.problem)?;
    let judge = Judge::new(compiler, &loaded, solution.program(&loaded)?)?;
    let mut cases = suite.cases.clone();
    inputs::mark_illegal(compiler, &loaded, &mut cases)?;
    judge.judge_cases(&cases)
}

fn watch(
    call: &Invocation,
    workspace: &Workspace,
    selected: &[Problem],
    solution: &Solution,
) -> Result<Status, Error> {
    let is_named = !call.operands.is_empty() || call.has(&SOLUTION);
    let watch = Watch {
        workspace,
        named: if is_named { selected } else { &[] },
        follows: !is_named || call.has(&COPY),
        first: workspace.here(),
        solution: solution.path(),
        arguments: call.without(&WATCH),
    };
    let mut runs = 0;
    // Watching goes on until Ctrl-C, so it returns only with an error.
    let Err(error) = watch.run(|problems, gone| {
        if !problems.is_empty() {
            runs += 1;
        }
        report::watching(super::format(call), runs, problems, gone);
    });
    Err(error)
}

/// Copies the paste before it shows a pass, because the user pastes as soon as they see the pass.
fn copy_and_show(
    call: &Invocation,
    workspace: &Workspace,
    problem: &Problem,
    solution: &Solution,
    judged: &Result<Vec<CaseResult>, Error>,
) -> Status {
    if !judged.as_deref().is_ok_and(is_checked_pass) {
        let status = show(call, problem, solution, judged);
        report::flatten::not_copied(judged);
        return status;
    }
    let progress = Progress::begin("making the paste");
    let copied = flatten::copy(workspace, problem, solution);
    drop(progress);

    let status = show(call, problem, solution, judged);
    match copied {
        Ok(copied) => {
            report::flatten::copied(copied.program, problem, &copied.paste);
            status
        }
        Err(error) => console::error(&error),
    }
}

/// Whether no case keeps the paste from the user, and at least one answer is right or may be.
fn is_checked_pass(results: &[CaseResult]) -> bool {
    CaseResult::worst_status(CaseResult::that_block_a_paste(results)) == Status::Passed
        && results.iter().any(|result| result.verdict == Verdict::Accepted || result.may_be_right)
}

fn show(
    call: &Invocation,
    problem: &Problem,
    solution: &Solution,
    judged: &Result<Vec<CaseResult>, Error>,
) -> Status {
    let results: &[CaseResult] = match judged {
        Ok(results) => results,
        Err(Error::Compile(errors)) => {
            &[CaseResult::new("", Verdict::CompileError, errors.clone())]
        }
        Err(error) => return console::error(error),
    };
    if !results.is_empty() {
        let sheet = Sheet { problem: &problem.name, results, solution: solution.flag_value() };
        match solution.name().filter(|_| call.has(&ALL_SOLUTIONS)) {
            Some(name) => sheet.print_named(super::format(call), name),
            None => sheet.print(super::format(call)),
        }
    }
    // A doubtful case counts only for a user who asks about that very case.
    if call.has(&CASE) {
        CaseResult::worst_status(results)
    } else {
        CaseResult::worst_status(CaseResult::that_count(results))
    }
}

/// Keeps only the cases of this name, and the problems that have one.
fn keep_named_case(suites: &mut Vec<Suite>, name: &str) -> Result<(), Error> {
    let all_cases: Vec<&Case> = suites.iter().flat_map(|suite| &suite.cases).collect();
    let is_wanted = case_name::matcher(&all_cases, name)?;
    for suite in suites.iter_mut() {
        suite.cases.retain(&is_wanted);
    }
    suites.retain(|suite| !suite.cases.is_empty());
    Ok(())
}
