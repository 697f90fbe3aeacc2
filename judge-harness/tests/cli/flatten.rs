//! Tests of `judge flatten`, which prints a paste only if the paste works on its own.

use crate::support::{Output, Sandbox, real_rustc};
use rstest::rstest;
use std::process::Command;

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

#[rstest]
#[case("env!(\"PATH\").len() as i32", "4:9: `env!` reads what the site will not have")]
#[case("judge_harness::Random::new(1).below(1) as i32", "4:9: the site has no `judge_harness`")]
#[case("proconio::read()", "4:9: `proconio` is not a module in scope, and LeetCode and the judge")]
fn refuses_what_the_site_lacks_even_unverified(#[case] body: &str, #[case] message: &str) {
    let sandbox = Sandbox::new();
    let output = sandbox.function(body).judge("flatten one --no-verify").exits(1).answers("");
    output.notes(&format!("problems/one/src/main.rs:{message}"));
}

/// Calls a function that is stable since Rust 1.91, which is newer than the site's Rust.
const TOO_NEW: &str = "n.strict_add(0)";

/// The judge asks its own compiler if that has the site's version. Otherwise it asks the site's
/// toolchain if rustup has it, or else clippy. `only_clippy` hides rustup's toolchains.
#[rstest]
fn a_function_newer_than_the_site_is_caught(#[values(false, true)] only_clippy: bool) {
    let sandbox = Sandbox::new();
    sandbox.function(TOO_NEW).case("one", "a", "1", "1");
    let mut flatten = sandbox.command("", "flatten one");
    if only_clippy {
        flatten.env("RUSTC", real_rustc()).env("RUSTUP_HOME", &sandbox.root);
    }
    let output = Output::of(&mut flatten, "").exits(1).answers("");
    output.notes("--> problems/one/src/main.rs:4:11").notes("strict_add").notes("Rust 1.88");
}

#[test]
fn warns_when_no_tool_can_check_the_rust_version() {
    let sandbox = Sandbox::new();
    let rustc = real_rustc();
    sandbox.function("n").case("one", "a", "1", "1").script("clippy-driver", "exit 1");
    sandbox.script("rustc", &format!("exec '{}' \"$@\"", rustc.display()));
    let mut flatten = sandbox.with_scripts("", "flatten one");
    flatten.env_remove("RUSTC").env("RUSTUP_HOME", &sandbox.root);
    let notes = Output::of(&mut flatten, "").exits(0).answers(PASTE).stderr;
    let version = Output::of(Command::new(rustc).arg("-V"), "").stdout;
    let warning = "not checked against the site's Rust 1.88: run `rustup toolchain install 1.88`";
    assert_eq!(notes.contains(warning), !version.starts_with("rustc 1.88."), "{notes}");
}

#[test]
fn warns_past_64_kib() {
    let sandbox = Sandbox::new();
    let notes = |size: usize| {
        let padding = "x".repeat(size - PASTE.len() - " // ".len());
        sandbox
            .function(&format!("n // {padding}"))
            .judge("flatten one --no-verify")
            .exits(0)
            .stderr
    };
    assert_eq!(notes(65_536), "");
    assert!(notes(65_537).contains("the paste has 65537 bytes"));
}

#[test]
fn copies_with_the_first_command_that_works_or_says_what_to_install() {
    let sandbox = Sandbox::new();
    sandbox.function("n").script("wl-copy", "exit 1");
    let copy = || {
        let mut flatten = sandbox.command("", "flatten one --copy --no-verify");
        Output::of(flatten.env("PATH", sandbox.root.join("bin")), "").answers(PASTE)
    };
    copy().exits(2).notes("not on the clipboard; on Linux it needs wl-clipboard, xclip or xsel");
    copy().notes("it was printed instead");

    sandbox.script("xclip", "exec /bin/cat > \"$2\"");
    copy().exits(0).notes("copied to the clipboard with xclip: the paste of one  (not verified)");
    assert_eq!(sandbox.read("clipboard"), PASTE);
    sandbox.judge("flatten --all --copy").exits(2).notes("give `--copy` a PROBLEM");
}

#[test]
fn a_reference_finds_the_sites_types_and_its_own_modules() {
    let sandbox = Sandbox::new();
    sandbox.function("n").case("one", "a", "1", "1");
    sandbox.judge("flatten one --reference").exits(2).notes("write one in problems/one/src/ref");
    sandbox.judge("flatten --all --reference").exits(0).notes("one is skipped");

    sandbox.unpack(
        "//- problems/one/src/reference.rs
use crate::{ListNode, reference::part::g};
use super::*;
mod part;
pub struct Solution;
impl Solution { pub fn f(n: i32) -> i32 { g(super::TreeNode::new(n)).val } }
//- problems/one/src/reference/part.rs
pub fn g(node: super::super::TreeNode) -> super::ListNode { crate::ListNode::new(node.val) }",
    );
    sandbox.judge("flatten one --reference").exits(0).answers(
        "use crate::part::g;
mod part {
    pub fn g(node: crate::TreeNode) -> super::ListNode { crate::ListNode::new(node.val) }
}

impl Solution { pub fn f(n: i32) -> i32 { g(crate::TreeNode::new(n)).val } }
",
    );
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
