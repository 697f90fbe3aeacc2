//! Tests of the ways to debug: prints, `debug_assert!`, `run --case` and backtraces.

use crate::support::{Output, Sandbox};

#[test]
fn a_paste_that_prints_to_stderr_gets_a_warning_with_the_place() {
    let sandbox = Sandbox::new();
    sandbox.function("#[cfg(debug_assertions)] eprintln!();\n        dbg!(n)");
    let flattened = sandbox.judge("flatten one --no-verify").exits(0).shows("dbg!(n)");
    assert!(!flattened.notes("problems/one/src/main.rs:5:9: `dbg!`").stderr.contains("eprintln"));
}

#[test]
fn a_debug_assertion_is_checked_and_the_verdict_is_still_the_sites() {
    let sandbox = Sandbox::new();
    // The site skips the side effect too.
    sandbox.function("let mut m = n; debug_assert!({ m += 1; n < 7 }, \"too large\"); m");
    sandbox.case("one", "a", "1", "1").case("one", "b", "9", "9");
    let judged = sandbox.judge("test --json").exits(0).verdicts("AC AC");
    judged.notes("problems/one/src/main.rs:4:24: too large").notes("(case b)");

    sandbox.write("problems/one/constraints.txt", "0 <= n <= 100");
    let found = sandbox.judge("stress one --seed 1 --count 200").exits(1);
    found.shows("RE").shows("input       7\n").shows("too large");
}

#[test]
fn cut_prints_name_the_command_that_shows_them_all() {
    let sandbox = Sandbox::new();
    sandbox.function("for i in 0..n { eprintln!(\"{}\", format!(\"{i:>999}\")) } n");
    sandbox.case("one", "long", "3000", "0").case("one", "passes", "30", "30");
    let command = "all prints  cargo judge run one --case";
    sandbox.judge("test").shows(&format!("{command} long")).notes(&format!("{command} passes"));

    let ran = sandbox.judge("run one --case long").exits(0).answers("3000\n");
    assert_eq!(ran.stderr.len(), 3000 * 1000);
    sandbox.judge("run one --case lomg").exits(2).notes("no case is named `lomg`");

    for name in ["a", "b", "c", "d", "e"] {
        sandbox.case("one", name, "1", "0").case("one", &format!("ok-{name}"), "1", "1");
    }
    let note = "are left out; for one, use `cargo judge run one --case";
    sandbox.judge("test").shows(&format!("{note} long`")).notes(&format!("{note} passes`"));
}

#[test]
fn a_backtrace_has_the_users_calls_and_changes_no_verdict() {
    let sandbox = Sandbox::new();
    let walk = "fn walk(n: i32) -> i32 {\nif n == 0 { None.unwrap() } else {\nwalk(n - 1) / 2 } }";
    sandbox.function(&format!("{walk}\nwalk(n)")).case("one", "a", "3", "0");
    // To print a backtrace takes more memory than this.
    sandbox.settings("one", "memory-limit-mb = 12");
    let judge =
        |line, style| Output::of(sandbox.command("", line).env("RUST_BACKTRACE", style), "");

    let judged = judge("test", "1").exits(1).shows("RE  a");
    let judged = judged.shows("backtrace   problems/one/src/main.rs:5:").shows("walk  (3 times)");
    let listed = judged.shows("problems/one/src/main.rs:7:1  ").stdout;
    assert_eq!(listed.lines().filter(|line| line.contains(".rs:")).count(), 4, "{listed}");
    judge("test --json", "full").verdicts("RE").shows("\"backtrace\":").shows("core::");
    judge("run one --case a", "1").exits(1).answers("").notes("walk  (3 times)");
    sandbox.case("one", "deep", "500", "0");
    judge("run one --case deep", "1").notes("outer ones may be missing");
    assert!(!judge("test", "0").stdout.contains("backtrace"));
}
