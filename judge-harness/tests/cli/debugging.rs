//! Tests of the code that people write only to debug: prints to stderr, and `debug_assert!`.

use crate::support::Sandbox;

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
