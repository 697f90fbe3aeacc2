//! Tests of `judge add`. The unit tests of `import/` cover the many formats that it reads.

use crate::support::Sandbox;
use crate::support::fixtures::{self, MAZE};
use pretty_assertions::assert_eq;
use rstest::rstest;

/// The text of the panel in which LeetCode shows a failed case.
const PANEL: &str = "Input\nn =\n2\nStdout\nhello\nOutput\n5\nExpected\n4\n";

#[test]
fn saves_what_the_site_shows_once() {
    let sandbox = Sandbox::new();
    sandbox.function("n * n").write("testdata/one/case-1.out", "a stray answer");
    sandbox
        .judge_with_stdin("add one", PANEL)
        .exits(0)
        .answers("saved testdata/one/case-2.in\n  input     2\n  expected  4\n");
    sandbox
        .judge_with_stdin("add one", PANEL)
        .exits(0)
        .shows("already saved as testdata/one/case-2.in");
    sandbox
        .judge_with_stdin("add one --name 超时", "最后执行的输入\nn =\n3")
        .shows("there is no .out");
    sandbox
        .judge_with_stdin("add one --name go", "input:\n5\noutput:\n25\n\ninput:\n6\noutput:\n35")
        .exits(0);
    let judged = sandbox.judge("test --json").verdicts("AC AC WA RAN");
    assert_eq!(judged.field("case"), ["case-2", "go-1", "go-2", "超时"]);
}

#[rstest]
#[case("add one --name a", PANEL, "has a case `a`, and it is never overwritten")]
#[case("add one --name ../b", PANEL, "cannot name a case's files")]
#[case("add one", "Runtime Error", "stdin has no case")]
#[case(
    "add one",
    "Input: n = 2147483648\nOutput: 1",
    "case 1 is not saved: stdin:1:12: argument `n`"
)]
fn a_refusal_changes_nothing(#[case] line: &str, #[case] stdin: &str, #[case] cause: &str) {
    let sandbox = Sandbox::new();
    let before = sandbox.function("n").case("one", "a", "1", "1").files();
    sandbox.judge_with_stdin(line, stdin).exits(2).notes(cause);
    assert_eq!(sandbox.files(), before);
    assert_eq!(sandbox.read("testdata/one/a.in"), "1");
}

#[test]
fn saves_each_input_of_the_test_box() {
    let sandbox = Sandbox::new();
    sandbox.function("n").judge_with_stdin("add one", "7\n8\n").exits(0);
    let inputs = [1, 2].map(|number| sandbox.read(&format!("testdata/one/case-{number}.in")));
    assert_eq!(inputs, ["7\n", "8\n"]);
}

#[test]
fn constraints_are_saved_and_never_overwritten() {
    const FILE: &str = "problems/one/constraints.txt";
    let sandbox = Sandbox::new();
    let statement = "Example 1:\nInput: n = 2\nOutput: 4\n\nConstraints:\n1 <= n <= 105\n";
    let add = |text| sandbox.judge_with_stdin("add one", text).exits(0);
    sandbox.function("n * n");
    add(statement).shows("saved testdata/one/case-1.in").shows(&format!("saved {FILE}"));
    let saved = sandbox.read(FILE);
    assert!(saved.contains("1 <= n <= 10^5"), "{saved}");
    add(statement).shows(&format!("already saved as {FILE}"));
    add("Constraints:\n1 <= n <= 9\n").notes("is never overwritten");
    assert_eq!(sandbox.read(FILE), saved);
}

#[test]
fn a_second_answer_to_one_input_gets_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.function("n").case("one", "a", "2\n", "5\n");
    sandbox
        .judge_with_stdin("add one", PANEL)
        .exits(0)
        .notes("a has the same input and another answer");
}

#[test]
fn a_saved_input_with_no_answer_is_given_this_one() {
    let sandbox = Sandbox::new();
    sandbox.function("n * n").write("testdata/one/old/a.b.in", "2\r\n");
    let two_answers = "Input: 2 Output: 4\nInput: 2 Output: 5";
    sandbox
        .judge_with_stdin("add one", two_answers)
        .exits(0)
        .shows("saved testdata/one/old/a.b.in\n");
    assert_eq!(sandbox.read("testdata/one/old/a.b.out"), "4\n");
    sandbox.judge("test --json").verdicts("WA AC");
}

#[test]
fn a_bad_case_is_skipped_and_the_others_are_saved() {
    let sandbox = Sandbox::new();
    let text = format!("Input: [1]\nOutput: 1\n{PANEL}");
    sandbox.function("n").judge_with_stdin("add one", &text).exits(2).shows("case-1.in");
    assert_eq!(sandbox.read("testdata/one/case-1.out"), "4\n");
}

#[test]
fn a_programs_case_is_saved_line_for_line() {
    let input = fixtures::file(MAZE, "example-1.in");
    let output = fixtures::file(MAZE, "example-1.out");
    let sandbox = Sandbox::with_crate(MAZE);
    sandbox.judge_with_stdin("add maze", &format!("Input\n{input}Output\n{output}")).exits(0);
    sandbox.judge("test --json").verdicts("AC");
    assert_eq!(sandbox.read(&format!("testdata/{MAZE}/case-1.in")), input);
}

#[test]
fn cases_that_are_added_at_the_same_time_are_all_kept() {
    let sandbox = &Sandbox::new();
    sandbox.function("n");
    std::thread::scope(|scope| {
        for n in 0..16 {
            let case = format!("Input: n = {n}\nOutput: {n}");
            scope.spawn(move || sandbox.judge_with_stdin("add one", &case).exits(0));
        }
    });
    for number in 1..=16 {
        let read = |extension| sandbox.read(&format!("testdata/one/case-{number}.{extension}"));
        assert_eq!(read("in"), read("out"));
    }
}
