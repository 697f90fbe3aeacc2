//! Tests of code that the judge's compiler, or the site's, would refuse.

use crate::support::Sandbox;
use crate::support::fixtures::TILES;
use rstest::rstest;

#[test]
fn an_overflow_that_the_compiler_sees_is_refused_as_on_the_site() {
    let sandbox = Sandbox::new();
    sandbox.function("i32::MAX + 1").case("one", "a", "1", "-2147483648");
    sandbox.judge("test --json").exits(1).verdicts("CE").shows("problems/one/src/main.rs:4:");
}

#[rstest]
#[case::type_error("\"text\"", "--> problems/one/src/main.rs:4:9")]
#[case::syntax_error("if { n", "unclosed delimiter")]
fn a_compile_error_is_one_line_for_the_problem(#[case] body: &str, #[case] message: &str) {
    let sandbox = Sandbox::new();
    sandbox.function(body).case("one", "a", "1", "1").case("one", "b", "1", "1");
    sandbox.judge("test --json").exits(1).verdicts("CE").shows(message);
}

#[rstest]
#[case::compile_error("\"text\"", "--> mine.rs:6:5\n  |\n5 | pub fn f(n: i32) -> i32 {")]
#[case::panic("panic!(\"{n}\")", "panicked at mine.rs:6:5: 1")]
#[case::panic_inside_std("vec![n].drain(2..).count() as i32", "panicked at mine.rs:6:")]
fn an_error_in_a_solution_file_names_that_files_line(#[case] body: &str, #[case] place: &str) {
    let sandbox = Sandbox::new();
    let source = format!(
        "\u{FEFF}//! Mine.\r\nstruct Solution;\r\n\r\nimpl Solution {{\r\npub fn f(n: i32) -> i32 {{\r\n    {body}\r\n}}}}"
    );
    sandbox.function("n").case("one", "a", "1", "1").write("mine.rs", source);
    let output = sandbox.judge("test one --solution mine.rs").exits(1).shows(place);
    output.notes("mine.rs:2:1: the site has its own `struct Solution`");
}

#[test]
fn a_signature_that_the_site_would_reject_is_refused() {
    let sandbox = Sandbox::with(TILES);
    let rejected = ": the site's driver would reject this signature";
    sandbox.write(
        "mine.rs",
        "impl Solution {\n  pub fn misplaced(_: Vec<Vec<i32>>) -> usize { 1 }\n}",
    );
    sandbox.judge("test 7 --solution mine.rs").exits(1).shows(&format!("mine.rs:2:10{rejected}"));
    sandbox.write("mine.rs", "impl Solution { pub fn solve() {} }");
    sandbox.judge("test 7 --solution mine.rs").exits(1).shows("would find no `fn misplaced`");

    sandbox.change(TILES, "-> i32 {", "-> usize {");
    sandbox.judge("test 7 --json").exits(1).verdicts("CE").shows(rejected);
}

#[test]
fn other_errors_on_the_binding_line_are_not_blamed_on_the_signature() {
    let sandbox = Sandbox::new();
    let source = sandbox.function("n").case("one", "a", "1", "1").read("problems/one/src/main.rs");
    let output = sandbox.problem("one", &format!("fn main() {{}}\n{source}")).judge("test");
    assert!(!output.shows("`main` is defined multiple times").stdout.contains("would reject"));
}

#[test]
fn a_solution_file_that_the_site_could_not_compile_gets_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.function("n").case("one", "a", "1", "1");
    sandbox.write("mine.rs", "use toolbox::grid;\nimpl Solution { fn f(n: i32) -> i32 { n } }");
    sandbox
        .judge("test --solution mine.rs")
        .notes("warning: mine.rs:1:5: the site has no `toolbox`");
}

#[test]
fn a_lint_that_the_edition_denies_comes_with_its_remedy() {
    let sandbox = Sandbox::new();
    let body = "static mut SEEN: Vec<i32> = Vec::new(); unsafe { SEEN.push(n) }; n";
    sandbox.function(body).case("one", "a", "1", "1");
    sandbox.judge("test").exits(1).shows("put `#[allow(static_mut_refs)]` above the function");
    sandbox.change("one", "pub fn", "#[allow(static_mut_refs)] pub fn").judge("test").exits(0);
}
