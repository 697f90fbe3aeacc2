//! Tests that `cargo test` and `judge test` fail the same cases.

use crate::support::fixtures::{SHAPES, shape};
use crate::support::{Output, Sandbox};
use judge_harness::compare::Order;
use judge_harness::notation::{Data, Reader, Value, written};
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;
use std::process::Command;

/// An answer with its outer list reversed, with its inner lists reversed, and with both.
fn reorderings(answer: &str) -> Vec<String> {
    let Ok(Value::List(outer)) = Value::read(&mut Reader::new(answer)) else { return Vec::new() };
    let mut inner_reversed = outer.clone();
    for item in &mut inner_reversed {
        if let Value::List(inner) = item {
            inner.reverse();
        }
    }
    let reversed = |list: &[Value]| list.iter().rev().cloned().collect();
    let lists = [reversed(&outer), reversed(&inner_reversed), inner_reversed];
    lists.into_iter().map(|list| written(&Value::List(list))).collect()
}

/// Adds a copy of each case for each reordering of its answer.
fn add_reordered_cases(sandbox: &Sandbox) {
    for file in sandbox.files() {
        let Some(case) = file.strip_suffix(".out") else { continue };
        for (number, answer) in reorderings(&sandbox.read(&file)).iter().enumerate() {
            sandbox.write(&format!("{case}-{number}.in"), sandbox.read(&format!("{case}.in")));
            sandbox.write(&format!("{case}-{number}.out"), answer);
        }
    }
}

fn failed_under_the_judge(sandbox: &Sandbox, problem: &str) -> BTreeSet<String> {
    let judged = sandbox.judge(&format!("test {problem} --json"));
    let results = judged.field("case").into_iter().zip(judged.field("verdict"));
    results.filter(|(_, verdict)| *verdict != "AC").map(|(case, _)| case.to_owned()).collect()
}

fn failed_under_cargo(test_program: &str) -> BTreeSet<String> {
    let tested = Output::of(Command::new(test_program).arg("--nocapture"), "");
    let failures = tested.stderr.lines().filter(|line| line.starts_with("example-"));
    let cases: BTreeSet<String> =
        failures.filter_map(|line| Some(line.split_once(": ")?.0.to_owned())).collect();
    assert_eq!(tested.status == Some(0), cases.is_empty(), "{}", tested.stderr);
    cases
}

#[test]
#[ignore = "builds every shape twice"]
fn on_every_shape_and_comparison() {
    let sandbox = Sandbox::new();
    for name in SHAPES {
        sandbox.judge_with_stdin(&format!("new {name}"), &shape(name)).exits(0);
    }
    add_reordered_cases(&sandbox);
    let built = sandbox
        .cargo("test --offline --no-run --workspace --exclude judge-harness --exclude toolbox")
        .exits(0);

    let mut failures_by_comparison = Vec::new();
    for (comparison, _) in Order::NAMED {
        let mut failures = 0;
        for name in SHAPES {
            let manifest = format!("problems/{name}/Cargo.toml");
            let old = sandbox.read(&manifest);
            let package = old.split("[package.metadata.judge]").next().unwrap();
            let new = format!("{package}[package.metadata.judge]\ncompare = \"{comparison}\"\n");
            sandbox.write(&manifest, new);

            let file_name = format!("/{}-", name.replace('-', "_"));
            let line = built
                .stderr
                .lines()
                .rfind(|line| line.contains(&file_name) && line.contains("Executable"));
            let test_program = line.unwrap().rsplit('(').next().unwrap().trim_end_matches(')');
            let failed = failed_under_the_judge(&sandbox, name);
            assert_eq!(failed_under_cargo(test_program), failed, "{name} with {comparison}");
            failures += failed.len();
        }
        failures_by_comparison.push(failures);
    }
    // A free order excuses some reorderings, but never those of a list, a tree or a class's results.
    let [exact, .., nested] = failures_by_comparison[..] else { unreachable!() };
    assert!(0 < nested && nested < exact, "{failures_by_comparison:?}");
}

#[test]
fn on_a_solution_that_exits_or_keeps_state() {
    let sandbox = Sandbox::new();
    let stale = "static LAST: std::sync::Mutex<i32> = std::sync::Mutex::new(0);
        let mut last = LAST.lock().unwrap(); *last = n.max(*last); *last";
    for (name, body) in [("exits", "if n == 1 { std::process::exit(0) } 0"), ("keeps", stale)] {
        let starter = format!("impl Solution {{ pub fn f(n: i32) -> i32 {{ {body} }} }}");
        sandbox.judge_with_stdin(&format!("new {name}"), &starter).exits(0);
        sandbox.case(name, "a", "1", "1").case(name, "b", "2", "2");
    }
    sandbox.judge("test --json").exits(1).verdicts("RE WA WA AC");
    let tested = sandbox.cargo("test --offline --no-fail-fast -p exits -p keeps").exits(101);
    tested
        .notes("2 targets failed")
        .shows("the solution ended the process")
        .shows("a: expected 1, got 2");
}
