//! Tests of solutions whose statics live on from one case to the next, as they do on LeetCode.

use crate::support::Sandbox;
use rstest::rstest;

/// Says whether it has seen `n` before, which is never right for a first call.
const STALE: &str = "thread_local!(static SEEN: std::cell::RefCell<Vec<i32>> = Default::default());
    SEEN.with_borrow_mut(|seen| { seen.push(n); i32::from(seen.contains(&(n - 1))) })";

fn with_two_cases(body: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.function(body).case("one", "a", "20", "0").case("one", "b", "21", "0");
    sandbox.write("problems/one/constraints.txt", "1 <= n <= 30");
    sandbox
}

#[test]
fn every_command_reports_a_stale_static() {
    let sandbox = with_two_cases(STALE);
    let message = "this case passes alone, but fails after a: expected 0, got 1";
    let tested = sandbox.judge("test").exits(1).shows("WA  b").shows(message);
    tested.shows("statics live on").shows("judge test one\n");
    sandbox.judge("flatten one").exits(1).answers("").notes(message);
    sandbox.judge("stress one --count 100 --json").exits(1).verdicts("WA").shows(message);
}

#[test]
fn the_cases_are_tried_in_other_orders() {
    let table = "static TABLE: std::sync::OnceLock<Vec<i32>> = std::sync::OnceLock::new();
        TABLE.get_or_init(|| vec![0; n as usize + 1])[n as usize]";
    let sandbox = with_two_cases(table);
    sandbox.case("one", "a", "20", "0").case("one", "b", "3", "0").case("one", "c", "20", "0");
    let tested = sandbox.judge("test --json").exits(1).verdicts("WA AC AC");
    tested.shows("fails after b: panicked at problems/one/src/main.rs:5");
}

#[test]
fn a_class_is_run_twice_on_its_only_case() {
    let sandbox = Sandbox::new();
    let class = "static mut COUNT: i32 = 0;
        struct Clicker;
        impl Clicker {
            fn new() -> Self { Self }
            fn click(&self) -> i32 { unsafe { COUNT += 1; COUNT } }
        }
        judge_harness::judge!(Clicker { new(), click() -> i32 });";
    sandbox.problem("one", class).case("one", "a", "['Clicker','click'] [[],[]]", "[null,1]");
    sandbox.judge("test --json").verdicts("WA").shows("fails after a first run of the same case");
}

#[test]
fn a_valid_cache_passes() {
    let cache = "static ZEROS: std::sync::OnceLock<Vec<i32>> = std::sync::OnceLock::new();
        ZEROS.get_or_init(|| vec![0; 31])[n as usize]";
    let sandbox = with_two_cases(cache);
    sandbox.judge("test --json").exits(0).verdicts("AC AC");
    sandbox.judge("stress one --count 100").exits(0);
}

#[rstest]
#[case::with_a_reference("--reference zero.rs")]
#[case::against_its_own_answers("")]
fn stress_saves_the_inputs_that_a_failure_needs(#[case] flag: &str) {
    let sandbox = Sandbox::new();
    sandbox.function(STALE).case("one", "a", "100", "0");
    sandbox.write("problems/one/constraints.txt", "1 <= n <= 30");
    sandbox.write("zero.rs", "impl Solution { pub fn f(n: i32) -> i32 { 0 } }");
    let found = sandbox.judge(&format!("stress one --seed 1 --count 300 --json {flag}")).exits(1);
    found.verdicts("WA").shows("\"stress-2\"").shows("fails after stress-1:");
    sandbox.judge("test").exits(1).shows("fails after stress-1:");
}
