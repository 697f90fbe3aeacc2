//! Tests of references in other languages, and of `judge add --reference`.

use crate::support::fixtures::{sections, shape};
use crate::support::{Output, Sandbox};
use pretty_assertions::assert_eq;
use rstest::rstest;

const SQUARE: &str = "class Solution:\n    def f(self, n: int) -> int:\n        return n * n\n";

/// A problem that squares a number, with this body as its solution.
fn squares(body: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.function(body).case("one", "example-1", "3", "9").case("one", "example-2", "2", "4");
    sandbox.write("problems/one/constraints.txt", "0 <= n <= 20");
    sandbox
}

/// A stdin program that doubles a number, and is wrong from 8 up.
fn doubles() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.unpack(
        r#"//- problems/one/src/main.rs
fn main() {
    let n: i64 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{}", 2 * n.min(7));
}
//- problems/one/src/inputs.rs
pub fn inputs() -> judge_harness::Inputs<String> {
    judge_harness::Inputs::stdin(|_: &str| Ok(()))
        .family("any", |random| random.within(0..=9).to_string())
}
"#,
    );
    sandbox.case("one", "example-1", "3", "6");
    sandbox
}

#[test]
fn a_rust_reference_is_saved_once_and_serves_stress() {
    let sandbox = squares("n * n");
    let code = "impl Solution {\n    pub fn f(n: i32) -> i32 { n.pow(2) }\n}\n";
    sandbox.judge_with_stdin("add one --reference", code).exits(0).shows("2 passed");
    sandbox.judge_with_stdin("add one --reference", SQUARE).exits(2).notes("never overwritten");
    assert_eq!(sandbox.read("problems/one/src/reference.rs"), code);
    sandbox.judge("stress one --count 20").exits(0).shows("compared with those of");
}

#[test]
fn a_missing_interpreter_or_compiler_gets_one_line() {
    let sandbox = doubles();
    for (variable, code, remedy) in
        [("PYTHON", "print(6)", "install python3"), ("CXX", "int main() {}", "install g++")]
    {
        let mut command = sandbox.command("", "add one --reference");
        let output = Output::of(command.env(variable, "no-such-tool"), code).exits(2).notes(remedy);
        assert_eq!(output.stderr.lines().count(), 1);
    }
}

#[test]
#[ignore = "needs Python"]
fn python_passes_the_examples_of_every_kind_of_signature() {
    let sandbox = Sandbox::new();
    for section in sections(include_str!("../fixtures/python.txt")) {
        let (case, code) = section.body.split_once("\n\n").unwrap();
        let [binding, input, expected] = case.lines().collect::<Vec<_>>()[..] else {
            panic!("{} needs three lines before its code", section.heading)
        };
        let name = section.heading;
        sandbox.problem(name, &format!("judge_harness::judge!({binding});"));
        sandbox.case(name, "example-1", input, expected);
        sandbox.judge_with_stdin(&format!("add {name} --reference"), code).shows("1 passed");
    }
}

#[test]
#[ignore = "needs Python"]
fn python_answers_are_read_as_the_statement_writes_them() {
    let sandbox = Sandbox::new();
    sandbox.judge_with_stdin("new left", &shape("node-by-value")).exits(0);
    let code = "class Solution:\n    def leftOf(self, root, p):\n        return p.left or root";
    sandbox.judge_with_stdin("add left --reference", code).exits(0).shows("2 passed");
}

#[rstest]
#[case("n * n", "n + n", "gets example-1 wrong")]
#[case("n * n", "n * n // (n - 2)", "reference.py:3: ZeroDivisionError")]
#[case("n * n", "n *", "reference.py:3: SyntaxError")]
#[case("n * n", "exit()", "it called `exit`")]
#[case("n * n", "2 ** 31", "2147483648, which does not fit `i32`")]
#[case("Solution", "Answer", "it has no `class Solution`")]
#[case("class", "import no_such_module\nclass", "-m pip install no_such_module`")]
#[ignore = "needs Python"]
fn python_that_fails_is_not_saved(#[case] old: &str, #[case] new: &str, #[case] cause: &str) {
    let sandbox = squares("n * n");
    let before = sandbox.files();
    sandbox
        .judge_with_stdin("add one --reference", &SQUARE.replace(old, new))
        .exits(2)
        .notes(cause);
    assert_eq!(sandbox.files(), before);
}

#[test]
#[ignore = "needs Python"]
fn only_a_file_that_uses_a_missing_module_needs_it() {
    let sandbox = squares("n * n");
    sandbox.script("bare-python", "exec python3 -I -S \"$@\"");
    let add = |code: &str| {
        let mut command = sandbox.command("", "add one --reference");
        Output::of(command.env("PYTHON", "bin/bare-python"), code)
    };
    let sorted = SQUARE.replace("n * n", "SortedList([n * n])[0]");
    let refused = add(&sorted).exits(2).notes("pip install sortedcontainers");
    assert_eq!(refused.stderr.lines().count(), 1);
    add(&format!("SortedList = sorted\n{sorted}")).exits(0);
}

#[test]
#[ignore = "needs Python"]
fn stress_compares_with_python_and_skips_what_it_rules_out() {
    let sandbox = squares("if n > 9 { 0 } else { n * n }");
    let stress = |body: &str| {
        let code = SQUARE.replace("return n * n", body).replace('\n', "\r\n");
        let utf16 = format!("\u{FEFF}{code}");
        sandbox.write("a.py", utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        sandbox.judge("stress one --reference a.py --count 100 --seed 1")
    };
    stress("assert n < 10, '太大'; return n * n").exits(0).notes("assertion failed: 太大");
    stress("return n * n if n < 10 else inf").exits(0).notes("inf, which does not fit `i32`");
    // No input sees what an earlier one left in the class.
    let leaves_state = "Solution.seen = getattr(self, 'seen', 0) + 1; assert n < 10; \
                        return n * n * Solution.seen";
    assert!(!stress(leaves_state).exits(0).stderr.contains("warning"));
    stress("print(n); return n * n").exits(1).shows("WA");
    assert_eq!(sandbox.read("testdata/one/stress-1.out").trim(), "100");
}

#[test]
#[ignore = "needs Python"]
fn bench_times_python_and_compares_its_answers() {
    let sandbox = squares("n * n");
    sandbox.write("problems/one/src/reference.py", SQUARE);
    sandbox.write("wrong.py", SQUARE.replace("n * n", "-1"));
    sandbox.judge("bench one --json --reference wrong.py").exits(1).verdicts("WA");
    sandbox.judge("flatten one --reference").exits(2).notes("no reference in Rust");
}

#[rstest]
#[case("a.py", "n = int(input())\nassert n < LIMIT\nprint(2 * n)\nexit()")]
#[case(
    "a.cpp",
    "#include <cassert>\n#include <iostream>\n\
     int main() { int n; std::cin >> n; assert(n < LIMIT); std::cout << 2 * n; }"
)]
#[ignore = "needs Python and C++"]
fn a_stdin_program_takes_a_whole_program(#[case] file: &str, #[case] code: &str) {
    let sandbox = doubles();
    let stress = format!("stress one --reference {file} --count 32 --seed 1");
    sandbox.write(file, code.replace("LIMIT", "8"));
    sandbox.judge(&stress).exits(0).notes("ruled out").notes("n < 8");
    sandbox.write(file, code.replace("LIMIT", "99"));
    sandbox.judge(&stress).exits(1).shows("WA");
}

#[test]
#[ignore = "needs C++"]
fn cpp_is_compiled_again_only_when_it_or_a_header_changes() {
    let sandbox = doubles();
    sandbox.script("counting", "case $* in *-O2*) echo >> compiles;; esac\nexec g++ \"$@\"");
    sandbox.write(
        "a b/a.cpp",
        "#include <cstdio>\n#include \"factor.h\"\n\
         int main() { int n; scanf(\"%d\", &n); printf(\"%d\", FACTOR * n); }",
    );
    let stress = |factor: i32| {
        sandbox.write("a b/factor.h", format!("#define FACTOR {factor}\n"));
        let mut command = sandbox.command("a b", "stress one --reference a.cpp --count 1");
        Output::of(command.env("CXX", sandbox.root.join("bin/counting")), "")
    };
    stress(3).exits(2).notes("gets example-1 wrong");
    stress(3).exits(2);
    assert_eq!(sandbox.read("compiles"), "\n");
    assert!(!stress(2).stderr.contains("example-1"));
    assert_eq!(sandbox.read("compiles"), "\n\n");
}
