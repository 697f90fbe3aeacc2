//! Tests that `judge stress` claims no more than it knows, and uses all that it has.

use crate::stress::{one, paste, stress};
use crate::support::Sandbox;
use rstest::rstest;

const CHECKER: &str = "problems/one/src/checker.rs";
const MARK: &str = "testdata/one/stress-1.doubt";

/// A solution that divides by zero for 5, which the line that is not understood may rule out.
fn under_a_doubt() -> Sandbox {
    let sandbox = one("100 / (n - 5)");
    sandbox.write("problems/one/constraints.txt", "1 <= n <= 9\nn is lucky.");
    sandbox.case("one", "example-1", "6", "100");
    sandbox
}

#[test]
fn a_doubtful_case_is_shown_and_blocks_nothing_until_it_is_kept() {
    let sandbox = under_a_doubt();
    let found = stress(&sandbox, "").exits(1).shows(MARK).shows("in its test box:\n5\n");
    let first_lines: Vec<&str> = found.stdout.lines().take(2).collect();
    assert!(first_lines[0].contains("the input may be illegal"));
    assert!(first_lines[1].contains("constraints.txt:2: not understood"));

    sandbox.judge("test").exits(0).shows("AC  one").shows("RE  stress-1").shows(MARK);
    sandbox.judge("test --json").verdicts("AC RE").shows(r#""doubtful":true"#);
    sandbox.judge("test --case stress-1").exits(1);
    sandbox.judge("flatten one").exits(0).shows("100 / (n - 5)").notes(MARK);

    sandbox.judge_with_stdin("add one", "5").exits(0).shows("no longer doubtful");
    sandbox.judge("test").exits(1);
    sandbox.judge("flatten one").exits(1).answers("");
    let again = stress(&sandbox, "").exits(1).shows("already, as testdata/one/stress-1.in");
    assert!(!again.stdout.contains(MARK) && !sandbox.root.join(MARK).exists());
}

#[test]
fn a_doubtful_case_is_kept_when_it_is_found_with_no_doubt() {
    let sandbox = under_a_doubt();
    stress(&sandbox, "").exits(1);
    assert!(sandbox.root.join(MARK).exists());
    stress(sandbox.write("problems/one/constraints.txt", "1 <= n <= 9"), "").exits(1);
    assert!(!sandbox.root.join(MARK).exists());
}

#[test]
fn a_mark_that_was_left_behind_marks_no_new_case() {
    let sandbox = one("100 / (n - 5)");
    stress(sandbox.write(MARK, ""), "").exits(1).shows("stress-2.in");
}

/// The product overflows from 216 up, and the sum undoes that.
const HARMLESS: &str = "n.pow(4).wrapping_sub(n.wrapping_pow(4)) + n";

#[rstest]
#[case::quick_reference("n")]
#[case::reference_that_needs_more_time(
    "if n > 215 { std::thread::sleep(std::time::Duration::from_millis(150)) } n"
)]
#[case::reference_that_answers_only_a_shrunk_input("while std::hint::black_box(n) > 216 {} n")]
fn an_overflow_is_a_warning_if_the_reference_agrees(#[case] reference: &str) {
    let sandbox = one(HARMLESS);
    sandbox.write("brute.rs", paste(reference));
    let passed = stress(&sandbox, "--reference brute.rs").exits(0).shows("no failure found");
    passed.notes("warning: problems/one/src/main.rs:4:").notes("attempt to multiply with overflow");
}

#[test]
fn the_hunt_goes_on_after_a_harmless_overflow() {
    let sandbox = one(&format!("{HARMLESS} + n / 1000"));
    sandbox.write("brute.rs", paste("n"));
    stress(&sandbox, "--reference brute.rs").exits(1).shows("expected 1000, got 1001");
}

#[test]
fn an_overflow_is_a_failure_if_the_reference_overflows_too() {
    let sandbox = one(HARMLESS);
    sandbox.write("brute.rs", paste(HARMLESS));
    stress(&sandbox, "--reference brute.rs").exits(1).shows("RE  one").shows("could not confirm");
}

#[test]
fn a_difference_blames_neither_solution() {
    let sandbox = one("n.min(41)");
    sandbox.write("brute.rs", paste("n"));
    let found = stress(&sandbox, "--reference brute.rs").exits(1);
    found.shows("either may be the wrong one").shows("in its test box:\n42\n");
    stress(&sandbox, "--reference brute.rs --json").shows(r#""input":"42""#);
}

/// A checker that wants an answer below 8. `parameters` come before `got`.
fn small_answers(parameters: &str) -> String {
    format!(
        "pub fn check({parameters}, got: i32) -> Result<(), String> {{
            if got < 8 {{ Ok(()) }} else {{ Err(format!(\"{{got}} is big\")) }}
        }}"
    )
}

#[rstest]
#[case::needs_no_expected_answer("_: i32", "AC", "accepted 300 answers")]
#[case::needs_one("_: i32, _: i32", "RAN", "found no fault in 300 answers")]
fn a_checker_is_asked_with_no_reference(
    #[case] parameters: &str,
    #[case] verdict: &str,
    #[case] summary: &str,
) {
    let sandbox = one("n");
    sandbox.write(CHECKER, small_answers(parameters));
    stress(&sandbox, "").exits(1).shows("8 is big").shows("with no .out");
    sandbox.judge("test --json").exits(1).verdicts("WA");
    sandbox.judge_with_stdin("run one", "8").exits(0).answers("8\n");

    sandbox.function("n % 8").judge("test --json").exits(0).verdicts(verdict);
    stress(&sandbox, "").exits(0).shows(&format!("{verdict:<3} one")).shows(summary);
}

#[test]
fn a_refusal_of_equal_answers_does_not_blame_the_solution() {
    let sandbox = one("n");
    sandbox.write(CHECKER, small_answers("_: i32, _: i32")).write("brute.rs", paste("n"));
    let refused = stress(&sandbox, "--reference brute.rs").exits(2).answers("");
    refused.notes("the reference, the checker or the input is wrong").notes("the input is\n8\n");
    assert!(!sandbox.root.join("testdata/one/stress-1.in").exists());
}

#[rstest]
#[case::unwritten("todo!()")]
#[case::too_slow_for_large_inputs("while std::hint::black_box(n) > 500 {} Ok(())")]
fn a_checker_that_cannot_tell_does_not_stop_the_hunt(#[case] body: &str) {
    let sandbox = one("n");
    let signature = "pub fn check(n: i32, _: i32, _: i32) -> Result<(), String>";
    sandbox.write(CHECKER, format!("{signature} {{ {body} }}"));
    stress(&sandbox, "").exits(0).shows("RAN one").shows("300 inputs");
}
