//! A paste is handed over only if it works on its own.

use crate::support::{Output, Sandbox};
use rstest::rstest;

const PASTE: &str = "impl Solution {\n    pub fn f(n: i32) -> i32 {\n        n\n    }\n}\n";

#[test]
fn prints_the_paste_alone_from_any_folder() {
    let sandbox = Sandbox::new();
    sandbox.function("n").case("one", "a", "1", "1");
    assert_eq!(sandbox.judge("flatten one").exits(0).answers(PASTE).stderr, "");
    Output::of(&mut sandbox.command("problems/one/src", "flatten"), "").answers(PASTE);

    let saved_on_windows =
        format!("\u{FEFF}{}", sandbox.read("problems/one/src/main.rs").replace('\n', "\r\n"));
    sandbox.problem("one", &saved_on_windows).judge("flatten one").answers(PASTE);
}

#[rstest]
#[case::wrong("n + 1", "1", 1, "expected 1, got 2")]
#[case::panics("todo!()", "1", 1, "panicked at problems/one/src/main.rs:4:9")]
#[case::does_not_compile("m", "1", 1, "--> problems/one/src/main.rs:4:9")]
#[case::bad_case("n", "one", 2, "testdata/one/a.out:1:1")]
fn withholds_a_paste_that_fails(
    #[case] body: &str,
    #[case] expected: &str,
    #[case] status: i32,
    #[case] reason: &str,
) {
    let sandbox = Sandbox::new();
    sandbox.function(body).case("one", "a", "1", expected);
    sandbox.judge("flatten one").exits(status).answers("").notes(reason).notes("no paste");
    sandbox.judge("flatten one --no-verify").exits(0).shows(body);
}

#[test]
fn what_passes_only_with_local_help_is_not_pasted() {
    let sandbox = Sandbox::new();
    sandbox.function("toolbox::grid::Point::new(n, 0).row").case("one", "a", "1", "1");
    sandbox.judge("test").exits(0);
    for line in ["flatten one", "flatten one --no-verify"] {
        sandbox
            .judge(line)
            .exits(1)
            .answers("")
            .notes("problems/one/src/main.rs:4: a paste cannot use the toolbox");
    }
    sandbox
        .function("use ::toolbox as tools; tools::grid::Point::new(n, 0).row")
        .judge("flatten one")
        .exits(1)
        .answers("");
}

#[test]
fn warns_where_there_was_nothing_to_check() {
    let sandbox = Sandbox::new();
    sandbox
        .function("n")
        .judge("flatten one")
        .exits(0)
        .answers(PASTE)
        .notes("warning: the paste was only compiled");
    sandbox
        .write("testdata/one/a.in", "1")
        .judge("flatten one")
        .answers(PASTE)
        .notes("answers were not checked");
}

#[test]
fn all_goes_on_past_a_failure_and_leaves_no_stale_paste() {
    let sandbox = Sandbox::new();
    sandbox
        .function("n")
        .case("one", "a", "1", "1")
        .problem("two", "fn main() {}\njudge_harness::judge!(main);");
    sandbox
        .judge("flatten --all")
        .exits(0)
        .answers("")
        .notes("target/submit/one.rs  (1 case accepted)");
    assert_eq!(sandbox.read("target/submit/one.rs"), PASTE);

    sandbox
        .function("n + 1")
        .problem("two", "fn main() { /* new */ }")
        .judge("flatten --all")
        .exits(1);
    assert!(!sandbox.root.join("target/submit/one.rs").exists());
    assert_eq!(sandbox.read("target/submit/two.rs"), "fn main() { /* new */ }\n");
}
