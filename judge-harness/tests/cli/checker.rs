//! Tests of checkers, which judge problems that have more than one right answer.

use crate::support::Sandbox;
use crate::support::fixtures::shape;
use rstest::rstest;

const LAMPS: &str = "any-valid";
const FILE: &str = "problems/any-valid/src/checker.rs";
const IS_EVEN: &str = r#"let _ = (spare, expected);
    if lamps.contains(&got) && got % 2 == 0 { Ok(()) } else { Err(format!("{got} is no even lamp")) }"#;

/// Makes a problem whose checker has this `body`. Its solution gives a right answer that differs from
/// the example's.
fn with_checker(body: &str) -> Sandbox {
    let sandbox = Sandbox::with_shape(LAMPS);
    let checker = sandbox.read(FILE).replace("    todo!()", body);
    sandbox.change(LAMPS, ".find(", ".rfind(").write(FILE, checker);
    sandbox
}

#[test]
fn until_the_checker_is_written_a_mismatch_is_only_a_doubt() {
    Sandbox::new().judge_with_stdin("new a", &shape(LAMPS)).shows("any valid answer is right");
    let sandbox = with_checker("todo!()");
    sandbox.judge("test --json").exits(1).verdicts("WA").shows("may still be right").shows(FILE);
    sandbox
        .judge("flatten any")
        .exits(0)
        .shows("rfind")
        .notes("warning: any-valid, case example-1");

    sandbox.change(LAMPS, "unwrap_or(spare)", "map(|_| panic!()).unwrap_or(spare)");
    sandbox.judge("flatten any").exits(1).answers("");
}

#[test]
fn a_written_checker_replaces_the_comparison() {
    let sandbox = with_checker(IS_EVEN);
    sandbox
        .write("testdata/any-valid/no-answer.in", "[6] 0")
        .judge("test --json")
        .exits(0)
        .verdicts("AC RAN");
    sandbox.cargo("test --offline -p any-valid").exits(0).shows("passes_its_cases ... ok");

    sandbox.change(LAMPS, "== 0", "== 1");
    let output = sandbox.judge("test --json").exits(1).shows("the checker: 3 is no even lamp");
    assert!(!output.stdout.contains("may still"));
    sandbox.judge("flatten any").exits(1).answers("");
    sandbox.cargo("test --offline -p any-valid").exits(101).shows("3 is no even lamp");
}

#[rstest]
#[case(
    "assert_eq!(got, expected); Ok(())",
    1,
    "the checker: panicked at problems/any-valid/src/checker.rs"
)]
#[case("Err(\"never\".into())", 2, "refuses the expected answer itself")]
#[case("Err(format!(\"{:?}\", vec![1_u8; 1 << 60]))", 2, "checker.rs did not finish")]
#[case("7", 2, "checker.rs does not compile")]
fn a_checker_that_fails_is_named(#[case] body: &str, #[case] status: i32, #[case] message: &str) {
    let output = with_checker(body).judge("test").exits(status);
    assert!((output.stdout + &output.stderr).contains(message));
}

#[test]
fn the_checker_of_a_random_class_sees_its_calls() {
    let sandbox = Sandbox::new();
    let text = shape("class").replace("Keep the mean", "Keep a random mean");
    sandbox.judge_with_stdin("new dice", &text).shows("they are random");
    let file = "problems/dice/src/checker.rs";
    let body = r#"if got == expected { return Ok(()) }
        Err(format!("{} {} {}", calls[1], arguments[1][0], got[2]))"#;
    sandbox.write(file, sandbox.read(file).replace("    todo!()", body));
    sandbox
        .change("dice", "push(value)", "push(value + 3)")
        .judge("test")
        .shows("the checker: addReading 6 4.00000");
}

#[test]
fn cargo_test_asks_a_checker_with_no_out_file_and_skips_a_doubtful_case() {
    let sandbox = Sandbox::with_shape(LAMPS);
    let checker = r#"pub fn check((lamps, _): (Vec<i32>, i32), got: i32) -> Result<(), String> {
        if lamps.contains(&got) { Ok(()) } else { Err(format!("{got} is no lamp")) }
    }"#;
    sandbox.write(FILE, checker).write("testdata/any-valid/odd.in", "[1] 77");
    sandbox.cargo("test --offline -p any-valid").exits(101).shows("odd: the checker: 77 is no");
    sandbox.judge("flatten any").exits(1);
    sandbox.write("testdata/any-valid/odd.doubt", "");
    sandbox.cargo("test --offline -p any-valid").exits(0);
}
