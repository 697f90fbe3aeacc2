//! Tests of every verdict, and of what is shown with it.

use crate::support::Sandbox;
use crate::support::fixtures::MAZE;
use pretty_assertions::assert_eq;
use rstest::rstest;

/// The solution fails on the first case. The second case shows that the judge goes on.
#[rstest]
#[case::wrong("7", "WA", "expected 0, got 7")]
#[case::panic("Vec::<i32>::new()[n as usize]", "RE", "panicked at problems/one/src/main.rs:4:")]
#[case::panic_inside_std(
    "vec![0; 1].drain(2..).count() as i32",
    "RE",
    "panicked at problems/one/src/main.rs:4:"
)]
#[case::division_overflows_on_the_site_too(
    "(i32::MIN + n) / (n - 1)",
    "RE",
    "attempt to divide with overflow"
)]
#[case::recursion(
    "fn down(n: u64) -> u64 { std::hint::black_box(down(n + 1)) + 1 } down(0) as i32",
    "RE",
    "stack overflow"
)]
#[case::abort("std::process::abort()", "RE", "SIGABRT")]
#[case::exit("std::process::exit(3)", "RE", "exited with status 3")]
#[case::answer_printed_not_returned(
    "println!(\"0\"); std::process::exit(0)",
    "RE",
    "exited with no answer"
)]
#[case::memory("std::hint::black_box(vec![1u8; 150 << 20]); 0", "MLE", "memory limit of 100 MiB")]
#[case::memory_held(
    "let _held = std::hint::black_box(vec![1u8; 150 << 20]); loop {}",
    "MLE",
    "memory limit of 100 MiB"
)]
#[case::memory_refused("std::hint::black_box(vec![1u8; 1 << 60]); 0", "MLE", "at once")]
#[case::long_lines(
    "let line = \"x\".repeat(1 << 20); loop { println!(\"{line}\") }",
    "OLE",
    "output limit of 64 MiB"
)]
#[case::long_errors(
    "let line = \"x\".repeat(1 << 20); loop { eprintln!(\"{line}\") }",
    "OLE",
    "output limit of 64 MiB"
)]
fn a_fault_fails_its_own_case(#[case] fault: &str, #[case] verdict: &str, #[case] message: &str) {
    let sandbox = Sandbox::new();
    sandbox.function(&format!("if n == 0 {{ {fault} }} else {{ n }}"));
    sandbox.settings("one", "memory-limit-mb = 100\ntime-limit-ms = 20000");
    sandbox.case("one", "a", "0", "0").case("one", "b", "1", "1");
    sandbox.judge("test --json").exits(1).verdicts(&format!("{verdict} AC")).shows(message);
}

#[rstest]
#[case::add("i32::MAX + n", "-2147483648", "AC")]
#[case::add_and_wrong("i32::MAX + n", "0", "WA")]
#[case::then_a_real_panic("[0][(n as usize - 2).min(5)]", "0", "RE")]
#[case::sum("[i32::MAX, n].iter().sum()", "-2147483648", "AC")]
#[case::pow("(n + 1).pow(40)", "0", "AC")]
#[case::abs("(-i32::MAX - n).abs()", "-2147483648", "AC")]
#[case::on_a_thread("std::thread::spawn(move || n << (n + 32)).join().unwrap()", "2", "AC")]
#[case::in_a_constant(
    "const fn cube(x: i32) -> i32 { x * x * x } const { cube(1 << 11) }",
    "0",
    "AC"
)]
fn overflow_wraps_as_on_the_site_with_a_warning(
    #[case] body: &str,
    #[case] expected: &str,
    #[case] verdict: &str,
) {
    let sandbox = Sandbox::new();
    sandbox.function(body).case("one", "a", "1", expected);
    let warning = "warning: problems/one/src/main.rs:4:";
    sandbox.judge("test --json").verdicts(verdict).shows(warning).notes(warning).notes("overflow");
}

#[test]
fn a_failure_shows_its_input_its_output_and_how_to_rerun_it() {
    let sandbox = Sandbox::new();
    let source = "impl Solution { pub fn f(mut nums: Vec<i32>) -> Vec<i32> {\n\
                  println!(\"seen {nums:?}\"); eprintln!(\"\\x1b[2J\"); nums[1] = 0; nums } }";
    sandbox.problem(
        "one",
        &format!("struct Solution;\n{source}\njudge_harness::judge!(Solution::f);"),
    );
    sandbox.write("mine.rs", source).case("one", "it's odd", "nums = [1,2,3]", "[1, 2, 3]\n");
    let output = sandbox.judge("test one --solution mine.rs").exits(1);
    let lines: Vec<&str> =
        output.stdout.lines().map(|line| line.split("  (").next().unwrap()).collect();
    let expected = [
        "WA  one",
        "  WA  it's odd",
        "      input       nums = [1,2,3]",
        "      expected    [1, 2, 3]",
        "      got         [1,0,3]",
        "      difference  at [1]: expected 2, got 0",
        "      stdout      seen [1, 2, 3]",
        r"      stderr      \u{1b}[2J",
        r"      rerun       cargo judge test one --case 'it'\''s odd' --solution mine.rs",
    ];
    assert_eq!(lines, expected);

    sandbox.case("one", "huge", format!("{:?}", vec![1; 300_000]), "[]");
    let output = sandbox.judge("test --case huge").shows("(shortened)");
    assert!(output.stdout.len() < 5000);
}

#[test]
fn a_pass_is_one_line_and_what_the_solution_prints_goes_to_stderr() {
    let sandbox = Sandbox::new();
    sandbox
        .function("let unused = 0; print!(\"out\"); eprint!(\"err\"); n")
        .case("one", "a", "1", "1");
    let output = sandbox.judge("test").exits(0).notes("stdout      out").notes("stderr      err");
    assert!(output.stdout.starts_with("AC  one  (1 case, ") && output.stdout.ends_with(" MiB)\n"));
    assert!(output.stdout.lines().count() == 1 && !output.stderr.contains("unused"));
}

#[test]
fn a_case_with_no_answer_neither_fails_nor_passes() {
    let sandbox = Sandbox::new();
    sandbox.function("n + 1").write("testdata/one/a.in", "1");
    sandbox.judge("test").exits(0).shows("RAN one  (0 of 1 case accepted").shows("got         2");
}

#[rstest]
#[case::float("fn f(n: i32) -> f64 { f64::from(n) }", "", "1", "1.00000", "AC")]
#[case::not_a_number("fn f(_: i32) -> f64 { f64::NAN }", "", "1", "0.50000", "WA")]
#[case::set_tolerance("fn f(x: f64) -> f64 { x }", "tolerance = 1e-9", "0.5000001", "0.5", "WA")]
#[case::any_order(
    "fn f(v: &[i64]) -> Vec<i64> { v.to_vec() }",
    "compare = 'any-order'",
    "[2,1,2]",
    "[1,2,2]",
    "AC"
)]
#[case::other_counts(
    "fn f(v: &[i64]) -> Vec<i64> { v.to_vec() }",
    "compare = 'any-order'",
    "[1,1,2]",
    "[1,2,2]",
    "WA"
)]
#[case::in_place(
    "fn f(word: String, cs: &mut Vec<char>) { cs.extend(word.chars()) }",
    "",
    "cs = ['a'], word = \"字\"",
    "[\"a\",\"字\"]",
    "AC"
)]
fn any_signature_is_judged_by_its_types(
    #[case] function: &str,
    #[case] settings: &str,
    #[case] input: &str,
    #[case] expected: &str,
    #[case] verdict: &str,
) {
    let sandbox = Sandbox::new();
    let (signature, _body) = function.strip_prefix("fn ").unwrap().split_once(" {").unwrap();
    // A binding names each parameter, and has the types that the site would pass.
    let call = signature.replace("_:", "n:").replace("&[i64]", "&Vec<i64>");
    let binding = format!("judge_harness::judge!(Solution::{call});");
    sandbox.problem("one", &format!("struct Solution; impl Solution {{ {function} }} {binding}"));
    sandbox.settings("one", settings).case("one", "a", input, expected);
    sandbox.judge("test --json").verdicts(verdict);
}

#[rstest]
#[case::other_blanks("print!(\"16 \\r\\n\")", "AC")]
#[case::notes_on_stderr("println!(\"16\"); eprintln!(\"7\")", "AC")]
#[case::silent("", "WA")]
#[case::surplus("println!(\"16 16\")", "WA")]
#[case::right_but_fails("println!(\"16\"); std::process::exit(1)", "RE")]
fn a_program_is_judged_by_its_tokens(#[case] body: &str, #[case] verdict: &str) {
    let sandbox = Sandbox::with(MAZE);
    sandbox.write("mine.rs", format!("fn main() {{ {body} }}"));
    sandbox.judge("test maze --case example-1 --solution mine.rs --json").verdicts(verdict);
}
