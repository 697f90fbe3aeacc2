//! Tests of what `judge stress` finds, saves and reports. A seed and a count decide the inputs.

use crate::support::fixtures::{self, JUMPS, MAZE};
use crate::support::{Output, Sandbox};
use pretty_assertions::assert_eq;
use rstest::rstest;

/// Makes the problem `one` of [`Sandbox::function`], with an `n` from 1 to 1000.
pub fn one(body: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.function(body).write("problems/one/constraints.txt", "1 <= n <= 1000");
    sandbox
}

/// Returns a solution to the problem `one`, as it would be pasted into the site.
pub fn paste(body: &str) -> String {
    format!("impl Solution {{ pub fn f(n: i32) -> i32 {{ {body} }} }}")
}

pub fn stress(sandbox: &Sandbox, flags: &str) -> Output {
    sandbox.judge(&format!("stress one --seed 1 --count 300 {flags}"))
}

#[test]
fn shows_a_finding_as_test_does_and_saves_it_once() {
    let sandbox = one("n.min(41)");
    sandbox.write("same.rs", paste("n")).case("one", "stress-1", "1", "1");
    let found =
        stress(&sandbox, "--reference same.rs").exits(1).shows("WA  one  (seed 1, small input");
    found.shows(
        "      input       42
      expected    42
      got         41
      difference  expected 42, got 41
      rerun       cargo judge test one --case stress-2
      saved       testdata/one/stress-2.in, with the reference's answer\n",
    );
    stress(&sandbox, "--reference same.rs").exits(1).shows("already, as testdata/one/stress-2.in");
    assert_eq!(sandbox.files().iter().filter(|file| file.starts_with("testdata")).count(), 4);
}

#[test]
fn a_finding_with_no_answer_gets_one_later_and_names_its_origin() {
    let sandbox = one("[0; 7][n as usize]");
    stress(&sandbox, "").exits(1).shows("stress-1.in, with no .out");
    let origin =
        "`stress` made this input; if the statement rules it out, delete testdata/one/stress-1.*";
    sandbox.judge("test").exits(1).shows(origin);
    sandbox.judge("flatten one").exits(1).notes(origin);

    sandbox.function("n.min(6)").write("same.rs", paste("n"));
    sandbox.judge("test").exits(0).shows("put the right answer in testdata/one/stress-1.out");
    stress(&sandbox, "--reference same.rs").exits(1).shows("stress-1.in, with the reference's");
    sandbox.function("n").judge("test --json").verdicts("AC");
}

#[rstest]
#[case::panic("[0; 7][n as usize]", "RE", "7\n", "main.rs:4:9: index out of bounds")]
#[case::overflow_in_std("n.pow(4)", "RE", "216\n", "problems/one/src/main.rs:4:")]
#[case::exit("if n > 2 { std::process::exit(0) } n", "RE", "3\n", "exited with no answer")]
#[case::endless_recursion(
    "if n > 2 { std::hint::black_box(Self::f(n)) / 2 } else { n }",
    "RE",
    "3\n",
    "stack overflow"
)]
#[case::endless_loop(
    "while std::hint::black_box(n) == 2 {} n",
    "TLE",
    "2\n",
    "time limit of 300 ms"
)]
#[case::memory(
    "if n == 1000 { std::hint::black_box(vec![1_u8; 40 << 20]); } n",
    "MLE",
    "1000\n",
    "20 MiB"
)]
fn traces_a_failure_to_its_input_with_no_reference(
    #[case] body: &str,
    #[case] verdict: &str,
    #[case] input: &str,
    #[case] cause: &str,
) {
    let sandbox = one(body);
    sandbox.settings("one", "time-limit-ms = 300\nmemory-limit-mb = 20\nstack-mb = 1");
    stress(&sandbox, "--json").exits(1).verdicts(verdict).shows(cause);
    assert_eq!(sandbox.read("testdata/one/stress-1.in"), input);
    assert!(!sandbox.root.join("testdata/one/stress-1.out").exists());
}

#[test]
fn the_largest_inputs_run_with_no_time_given_and_report_their_cost() {
    let passed =
        one("n").judge("stress one --seconds 0").exits(0).shows("RAN one").shows("0 inputs");
    passed.shows("12 patterns; at worst").shows("of 2000 ms").shows("growth  ");
    one("1 / (1000 - n)").judge("stress one --seconds 0").exits(1).shows("the large pattern");
}

#[rstest]
#[case::panics("if n == 2 { panic!() } n", 0, "warning: the reference failed on")]
#[case::asserts("assert!(n != 2); n", 0, "inputs as illegal; the first was 2\n")]
#[case::overflows("n.pow(4) / n.pow(3)", 0, "attempt to multiply with overflow")]
#[case::is_slow("while std::hint::black_box(n) > 100 {} n", 0, "no failure found")]
#[case::always_fails("panic!()", 2, "answered none of")]
#[case::gets_an_example_wrong("n + 1", 2, "the reference brute.rs gets example-1 wrong")]
#[case::does_not_compile("m", 2, "the reference brute.rs does not compile")]
fn the_reference_is_blamed_for_its_own_failure(
    #[case] body: &str,
    #[case] status: i32,
    #[case] note: &str,
) {
    let sandbox = one("n");
    sandbox.write("brute.rs", paste(body)).case("one", "example-1", "1", "1");
    stress(&sandbox, "--reference brute.rs --json").exits(status).answers("").notes(note);
    assert!(!sandbox.root.join("testdata/one/stress-1.in").exists());
}

#[test]
fn the_checker_judges_answers_that_differ() {
    let sandbox = one("n + 2");
    let check = |body: &str| {
        let signature = "pub fn check(_: i32, expected: i32, got: i32) -> Result<(), String>";
        sandbox.write("problems/one/src/checker.rs", format!("{signature} {{ {body} }}"));
        stress(&sandbox, "--reference same.rs")
    };
    sandbox.write("same.rs", paste("n"));
    check("todo!()").exits(0).shows("RAN one").notes("answers differed from the reference's");
    check("if (got - expected) % 2 == 0 { Ok(()) } else { Err(String::new()) }")
        .exits(0)
        .shows("AC  one");
    check("if got == expected || got < 9 { Ok(()) } else { Err(format!(\"{got} is big\")) }")
        .exits(1)
        .shows("9 is big");
}

#[test]
fn a_finding_lists_the_doubtful_constraints_and_they_make_no_case_bad() {
    let sandbox = one("100 / (n - 5)");
    let lines = "\u{FEFF}1 <= n <= 9\r\nn is lucky.\r\nn is even\r\n";
    sandbox.write("problems/one/constraints.txt", lines).case("one", "example-1", "15\n", "10");
    sandbox.case("one", "example-2", "3", "-50");
    let found = stress(&sandbox, "")
        .exits(1)
        .notes("constraints.txt:1: not trusted, since example-1 breaks it");
    found
        .shows("may be illegal")
        .shows("constraints.txt:2: not understood: n is lucky.")
        .shows("no line bounds n");
    stress(&sandbox, "--json").shows(r#""seed":1,"doubts":["problems/one/constraints.txt:1: not"#);
    sandbox.judge("test one --json").verdicts("AC AC RE");
}

#[test]
fn the_reference_rules_inputs_out_by_an_assertion_or_under_a_doubt() {
    let sandbox = one("1000 / (n % 7)");
    sandbox.write("brute.rs", paste("1000 / (n % 7)"));
    sandbox.write("problems/one/constraints.txt", "1 <= n <= 1001\nNo week is whole.");
    stress(&sandbox, "--reference brute.rs").exits(0);
    sandbox.write("problems/one/constraints.txt", "1 <= n <= 1001");
    stress(&sandbox, "--reference brute.rs").exits(1).shows("divide by zero");
    sandbox.write("brute.rs", paste("assert!(n % 7 > 0); 1000 / (n % 7)"));
    stress(&sandbox, "--reference brute.rs").exits(0);
}

/// The reference is too slow only for the largest inputs. By then, the small inputs have shown the judge
/// where the solution panics on an illegal input.
#[rstest]
#[case::where_illegal_inputs_panic("", 0)]
#[case::elsewhere("assert!(a.len() < 9000);", 1)]
fn a_panic_that_the_reference_cannot_judge_counts_unless_illegal_inputs_cause_it(
    #[case] first_line: &str,
    #[case] status: i32,
) {
    let function = |first_line: &str| {
        let body = format!("{first_line}\nassert!(a[0] > 0); 0");
        format!("impl Solution {{ pub fn f(a: Vec<i32>) -> i32 {{ {body} }} }}")
    };
    let binding = "struct Solution; judge_harness::judge!(Solution::f(a: Vec<i32>) -> i32);";
    let sandbox = Sandbox::new();
    sandbox
        .problem("one", &(function(first_line) + binding))
        .write("problems/one/constraints.txt", "1 <= a.length <= 9000\n0 <= a[i] <= 1")
        .write("brute.rs", function("while std::hint::black_box(a.len()) == 9000 {}"));
    stress(&sandbox, "--reference brute.rs").exits(status);
}

#[test]
fn an_input_depends_only_on_the_seed_and_its_index() {
    let sandbox = one("assert!(n < 900 || n % 2 == 0); n");
    let heading = |flags: &str| {
        let output = sandbox.judge(&format!("stress one {flags}")).exits(1);
        output.stdout.lines().next().unwrap().to_owned()
    };
    assert_eq!(heading("--seed 5 --count 2000"), heading("--seed 5 --count 900"));
    assert_ne!(
        heading("--seed 5 --count 900").replace("seed 5", "seed 6"),
        heading("--seed 6 --count 900")
    );
}

#[rstest]
#[case(JUMPS, "chunks(6)", "chunks(5)", "[[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,-1,-1,-1]]\n".len())]
#[case(MAZE, "if maze[0][1] == '#'", "if false", 110)]
fn uses_the_crates_own_inputs_and_reference(
    #[case] problem: &str,
    #[case] old: &str,
    #[case] new: &str,
    #[case] longest: usize,
) {
    let sandbox = Sandbox::with_crate(problem);
    let reference = fixtures::file(problem, "src/reference.rs");
    assert!(reference.contains(old));
    let files = sandbox.write("mine.rs", reference.replace(old, new)).files();
    let line = format!("stress {problem} --seed 1 --count 100");
    sandbox.judge(&line).exits(0).shows("compared with those of problems/");
    sandbox.judge(&format!("{line} --solution mine.rs --json")).exits(1).verdicts("WA");
    assert!(sandbox.read(&format!("testdata/{problem}/stress-1.in")).len() <= longest);
    assert_eq!(sandbox.files().len(), files.len() + 2);
    sandbox.judge("test --json").verdicts("AC");
}

#[rstest]
#[case("1 <= n <= 5\nn > 7", "", "no input could be made")]
#[case(
    "",
    ".family(\"all\", |_| 0)",
    "makes an input that its own check refuses, so mend it first: zero"
)]
#[case(
    "",
    ".family(\"all\", |_| todo!())",
    "cannot make an input, so mend it first: panicked at problems/one/src/inputs.rs:"
)]
#[case("n == 0", " ", "refused every input that was made from problems/one/constraints.txt")]
fn it_is_an_error_if_no_input_can_be_made(
    #[case] lines: &str,
    #[case] families: &str,
    #[case] message: &str,
) {
    let sandbox = one("n");
    sandbox.write("problems/one/constraints.txt", lines);
    if !families.is_empty() {
        let check =
            "|n: &i32| if *n == 0 { Err(judge_harness::Fault::new(\"zero\")) } else { Ok(()) }";
        let inputs = format!(
            "pub fn inputs() -> judge_harness::Inputs<i32> {{ judge_harness::Inputs::new({check}){families} }}"
        );
        sandbox.write("problems/one/src/inputs.rs", inputs);
    }
    stress(&sandbox, "").exits(2).answers("").notes(message);
}

#[test]
fn a_check_alone_filters_the_inputs_of_the_constraints() {
    let inputs = "use judge_harness::{Fault, Inputs};
        pub fn inputs() -> Inputs<i32> {
            Inputs::new(|n: &i32| if n % 500 == 0 { Ok(()) } else { Err(Fault::new(\"no\")) })
        }";
    let sandbox = one("assert!(n % 500 == 0); n");
    sandbox.write("problems/one/src/inputs.rs", inputs).write("wrong.rs", paste("[0][n as usize]"));
    stress(&sandbox, "").exits(0);
    stress(&sandbox, "--solution wrong.rs").exits(1).shows("00\n");
    sandbox.write("problems/one/constraints.txt", "500 <= n <= 999");
    sandbox.judge("bench").exits(0).shows("least values");
    stress(&sandbox, "").exits(0);
    sandbox.write("problems/one/constraints.txt", "1 <= n <= 500");
    let check = inputs.replace("n % 500 == 0", "*n == 250 || *n == 251");
    sandbox.write("problems/one/src/inputs.rs", check).write("same.rs", paste("n"));
    stress(&sandbox, "--solution same.rs")
        .exits(0)
        .notes("small inputs; to get more, add a `family`");
}

#[test]
fn bench_leaves_out_a_reference_that_is_too_slow() {
    let sandbox = one("n");
    let slow = paste("while std::hint::black_box(n) > 100 {} n");
    sandbox
        .settings("one", "time-limit-ms = 100")
        .write("problems/one/src/reference.rs", format!("pub struct Solution; {slow}"));
    let timed = sandbox.judge("bench --json").exits(0).notes("the reference is left out");
    assert_eq!(timed.field("reference_ns"), ["null"; 12]);
}
