//! Tests of every verdict, and of what is shown with it.

use crate::support::Sandbox;
use crate::support::fixtures::{MAZE, TILES};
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
#[case::spin("loop {}", "TLE", "time limit of 300 ms")]
#[case::spin_on_a_thread(
    "std::thread::spawn(|| loop {}).join().unwrap()",
    "TLE",
    "time limit of 300 ms"
)]
#[case::sleep("loop { std::thread::park() }", "TLE", "wall clock")]
#[case::print_then_spin("println!(\"{}\", \"x\".repeat(1 << 20)); loop {}", "TLE", "time limit")]
#[case::short_lines("loop { println!(\"x\") }", "OLE", "still printing")]
fn what_never_ends_is_stopped(#[case] fault: &str, #[case] verdict: &str, #[case] message: &str) {
    let sandbox = Sandbox::new();
    sandbox
        .function(&format!("if n == 0 {{ {fault} }} else {{ n }}"))
        .settings("one", "time-limit-ms = 300");
    sandbox
        .case("one", "a", "0", "0")
        .case("one", "b", "0", "0")
        .case("one", "c", "0", "0")
        .case("one", "d", "1", "1");
    let verdicts = format!("{verdict} {verdict} {verdict} AC");
    sandbox.judge("test --json").exits(1).verdicts(&verdicts).shows(message);
}

#[test]
fn sleep_is_not_cpu_time() {
    let sandbox = Sandbox::new();
    sandbox.function("std::thread::sleep(std::time::Duration::from_millis(400)); n");
    sandbox.settings("one", "time-limit-ms = 300").case("one", "a", "1", "1");
    sandbox.judge("test --json").exits(0).verdicts("AC");
}

#[test]
fn the_stack_is_as_large_as_it_is_set() {
    let sandbox = Sandbox::new();
    let frames = "fn down(n: i32) -> i32 { let frame = std::hint::black_box(&mut [0u8; 1 << 20]).as_ptr(); \
                  if n == 0 { 0 } else { std::hint::black_box((down(n - 1), frame)).0 } } down(n)";
    sandbox.function(frames).case("one", "a", "40", "0");
    sandbox.judge("test --json").verdicts("AC");
    sandbox
        .settings("one", "stack-mb = 16")
        .judge("test --json")
        .verdicts("RE")
        .shows("more than 16 MiB");
}

#[test]
fn peak_memory_is_the_solutions_own() {
    let sandbox = Sandbox::new();
    sandbox.function("std::hint::black_box(vec![1u8; (n as usize) << 20]); n");
    // The judge holds the first of these files while it starts the other cases.
    sandbox
        .case("one", "a", " ".repeat(40 << 20) + "0", "0")
        .case("one", "b", "50", "50")
        .case("one", "c", "0", "0");
    let output = sandbox.judge("test --json").verdicts("AC AC AC");
    let mib: Vec<u64> =
        output.field("memory_kb").iter().map(|kb| kb.parse::<u64>().unwrap() >> 10).collect();
    assert!((50..60).contains(&mib[1]) && mib[2] < 10, "{mib:?}");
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
fn an_overflow_that_the_compiler_sees_is_refused_as_on_the_site() {
    let sandbox = Sandbox::new();
    sandbox.function("i32::MAX + 1").case("one", "a", "1", "-2147483648");
    sandbox.judge("test --json").exits(1).verdicts("CE").shows("problems/one/src/main.rs:4:");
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
fn a_pass_is_one_line_and_prints_stand_apart() {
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
fn places_in_a_given_file_are_its_own(#[case] body: &str, #[case] place: &str) {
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
fn a_given_file_that_the_site_could_not_compile_gets_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.function("n").case("one", "a", "1", "1");
    sandbox.write("mine.rs", "use toolbox::grid;\nimpl Solution { fn f(n: i32) -> i32 { n } }");
    sandbox
        .judge("test --solution mine.rs")
        .notes("warning: mine.rs:1:5: the site has no `toolbox`");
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
    let call = function["fn ".len()..function.find(" {").unwrap()]
        .replace("_:", "n:")
        .replace("&[i64]", "&Vec<i64>");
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

#[test]
fn a_lint_that_the_edition_denies_comes_with_its_remedy() {
    let sandbox = Sandbox::new();
    let body = "static mut SEEN: Vec<i32> = Vec::new(); unsafe { SEEN.push(n) }; n";
    sandbox.function(body).case("one", "a", "1", "1");
    sandbox.judge("test").exits(1).shows("put `#[allow(static_mut_refs)]` above the function");
    sandbox.change("one", "pub fn", "#[allow(static_mut_refs)] pub fn").judge("test").exits(0);
}
