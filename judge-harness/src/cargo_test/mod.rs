//! The tests that the `judge!` line gives its crate under `cargo test`. They fail by a panic.
//!
//! In each function, `problem` is the crate's folder.

mod cross_check;
mod dialogue;
mod isolation;

pub use cross_check::{CrossCheck, cross_check};
pub use dialogue::dialogue_cases;

use crate::cases::{self, Case};
use crate::checker::{CheckFunction, Ruling};
use crate::child::solution::{NoAnswer, attempt_case};
use crate::programs::Programs;
use crate::settings::Settings;
use crate::verdict::{self, AnswerForm, AskChecker, Decision, Question};
use crate::{Fault, Solver, text};
use std::convert::Infallible;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::Termination;
use std::{slice, thread};

/// The name of the test that runs a crate's cases.
const CASES_TEST: &str = "passes_its_cases";

/// Judges a function or a class on its cases. As on the site, they share a process. Several orders are
/// tried, since a static that one case leaves behind may disturb another.
pub fn function_cases(
    problem: &str,
    solver: fn() -> Solver,
    checker: fn() -> Option<CheckFunction>,
) {
    let cases = find_cases(problem, checker());
    let length = |case: &Case| case.input.metadata().map_or(0, |file| file.len() as usize);
    let orders = cases::orders(&cases.iter().map(length).collect::<Vec<_>>());
    isolation::in_fresh_processes(CASES_TEST, orders.len(), |number| {
        let cases: Vec<Case> = orders[number].iter().map(|&case| cases[case].clone()).collect();
        for_each_case(problem, &cases, |case, settings| {
            let solver = solver();
            let checker = required_checker(problem, checker());
            let input = text::read(&case.input);
            let answer = match attempt_case(&solver, input.clone(), case.expected.as_deref()) {
                Ok(answer) => answer,
                Err(NoAnswer::BadInput(fault)) => return Err(fault.in_file("the input")),
                Err(NoAnswer::BadExpected(fault)) => {
                    return Err(fault.in_file("the expected output"));
                }
                Err(NoAnswer::BrokeRule(cause)) => return Err(cause),
            };
            let input = input.unwrap_or_default();
            let question = match case.expected {
                Some(_) => answer.question(input),
                None => answer.question_given(input, None),
            };
            require_right(&question, settings, checker.as_ref(), solver.names)
        });
    });
}

/// Judges a stdin program on its cases.
pub fn program_cases<R: Termination>(
    problem: &str,
    main: fn() -> R,
    checker: fn() -> Option<CheckFunction>,
) {
    if isolation::is_child() {
        return with_settings(problem, |_| isolation::be_the_program(main));
    }
    if dialogue::is_interactive(problem) {
        return dialogue::leave_to_the_judge();
    }
    for_each_case(problem, &find_cases(problem, checker()), |case, settings| {
        let checker = required_checker(problem, checker());
        let input = read_or_panic(&case.input, text::read_bytes);
        let got = isolation::run_as_program(CASES_TEST, &input)?;
        let expected = case.expected.as_ref().map(|file| read_or_panic(file, text::read_bytes));
        let question = Question {
            input: text::spelt_out(input),
            expected: expected.map(text::spelt_out),
            got,
            form: AnswerForm::Tokens,
        };
        require_right(&question, settings, checker.as_ref(), &[])
    });
}

/// The file that the setting `checker` names.
fn checker_program(problem: &str) -> Option<PathBuf> {
    read_or_panic(&Path::new(problem).join("Cargo.toml"), Programs::read).checker
}

/// Only `judge` can build and run a checker program, so this accepts any answer if the crate has one.
fn leave_to_program(problem: &str) -> Option<CheckFunction> {
    checker_program(problem).map(|_| CheckFunction::of_texts(|_: &str, _: &str| Ok(())))
}

/// Panics if the crate has a checker that the `judge!` line does not name.
fn required_checker(problem: &str, checker: Option<CheckFunction>) -> Option<CheckFunction> {
    let checker = leave_to_program(problem).or(checker);
    assert!(
        checker.is_some() || !Path::new(problem).join("src/checker.rs").exists(),
        "end the binding in `, checker`, so that this test uses src/checker.rs as `judge` does"
    );
    checker
}

/// Fails with the reason why the question's answer is not right.
fn require_right(
    question: &Question,
    settings: &Settings,
    checker: Option<&CheckFunction>,
    names: &[&str],
) -> Result<(), String> {
    let ask = checker.map(|checker| {
        move |questions: &[Question]| {
            Ok(questions.iter().map(|question| rule(checker, question, names)).collect())
        }
    });
    let ask = ask.as_ref().map(|ask| ask as AskChecker<'_, Infallible>);
    let Ok(decisions) = verdict::decide(slice::from_ref(question), settings.comparison, ask);
    match &decisions[0] {
        Decision::Right | Decision::Unchecked => Ok(()),
        decision => Err(decision.message("src/checker.rs")),
    }
}

/// As under `judge`, a checker that panics has refused the answer.
fn rule(checker: &CheckFunction, question: &Question, names: &[&str]) -> Ruling {
    let ruling = panic::catch_unwind(AssertUnwindSafe(|| checker.rule(question, names)));
    ruling.unwrap_or_else(|_| Ruling::Wrong("it panicked, as shown above".to_owned()))
}

/// Panics unless the answer to at least one case can be checked.
fn find_cases(problem: &str, checker: Option<CheckFunction>) -> Vec<Case> {
    let name = Path::new(problem).file_name().unwrap_or_default();
    let cases = saved_cases(problem);
    if let Some(program) = checker_program(problem).filter(|_| !isolation::is_child()) {
        // Unlike `eprintln!`, this is shown even if the test passes.
        let _ = writeln!(
            io::stderr(),
            "note: this test only looks for crashes; `cargo judge test {}` has {} judge the answers",
            name.display(),
            program.display()
        );
    }
    let checker = leave_to_program(problem).or(checker);
    let needs_expected = checker.is_none_or(|checker| checker.needs_expected);
    let can_fail = cases.iter().any(|case| case.expected.is_some() || !needs_expected);
    assert!(can_fail, "add NAME.in and NAME.out to testdata/{}", name.display());
    cases
}

/// Leaves out the doubtful cases.
fn saved_cases(problem: &str) -> Vec<Case> {
    let name = Path::new(problem).file_name().unwrap_or_default();
    let folder = Path::new(problem).join("../../testdata").join(name);
    let mut cases = read_or_panic(&folder, cases::find).cases;
    cases.retain(|case| !case.is_doubtful);
    cases
}

/// Calls `judge` on every case, and then panics if it has failed on any.
fn for_each_case(
    problem: &str,
    cases: &[Case],
    judge: impl Fn(&Case, &Settings) -> Result<(), String> + Sync,
) {
    let name = Path::new(problem).file_name().unwrap_or_default().display();
    let mut failures = String::new();
    with_settings(problem, |settings| {
        for case in cases {
            println!("case {}", case.name);
            let result = match &case.defect {
                Some(defect) => Err(defect.fault.in_file(defect.file.display())),
                None => judge(case, settings),
            };
            if let Err(cause) = result {
                let failure = format!("{}: {cause}\n", case.name);
                if !failures.contains(&failure) {
                    failures += &failure;
                }
            }
        }
    });
    assert!(failures.is_empty(), "\n{failures}`cargo judge test {name}` shows more");
}

/// Calls `test` with the problem's settings, on a stack of the size that they give.
fn with_settings(problem: &str, test: impl FnOnce(&Settings) + Send) {
    let settings = read_or_panic(&Path::new(problem).join("Cargo.toml"), Settings::read);
    let builder = thread::Builder::new().stack_size((settings.stack_mb << 20) as usize);
    thread::scope(|scope| {
        let thread =
            builder.spawn_scoped(scope, || test(&settings)).expect("a thread for the test");
        if let Err(panic) = thread.join() {
            panic::resume_unwind(panic);
        }
    });
}

fn read_or_panic<T>(path: &Path, read: fn(&Path) -> Result<T, Fault>) -> T {
    read(path).unwrap_or_else(|fault| panic!("{}", fault.in_file(path.display())))
}
