//! Tests of checkers that are whole programs.

use crate::support::Sandbox;
use crate::support::running::Running;

/// Prints its input, so that each case chooses the output.
const ECHO: &str = "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()) }\n\
                    judge_harness::judge!(main);\n";
/// In testlib's convention, it accepts any even number, and never reads the answer.
const EVEN: &str =
    r#"read got < "$2"; [ $((got % 2)) = 0 ] || { echo "$got is odd" >&2; exit 1; }"#;

/// Makes the problem `one`. Its checker is a shell script outside the crate.
fn with_script(protocol: &str, script: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let settings = format!("checker = '../../bin/check'\nprotocol = '{protocol}'");
    sandbox.problem("one", ECHO).settings("one", &settings).script("check", script);
    sandbox
}

#[test]
fn a_testlib_checker_judges_cases_with_and_without_an_answer() {
    let sandbox = with_script("testlib", EVEN);
    sandbox.write("problems/one/src/checker.rs", "the setting replaces this file");
    sandbox.case("one", "a", "2", "4").case("one", "b", "3", "4").case("one", "c", "3", "5");
    sandbox.write("testdata/one/in/d.txt", "6").write("testdata/one/in/e.txt", "7");
    let output = sandbox.judge("test --json").exits(2).verdicts("AC WA BAD AC WA");
    output.shows("the checker: 3 is odd").shows("bin/check refuses the expected answer itself");

    // These need an answer. The second takes it for a hint, which no output is.
    sandbox.script("check", r#"cmp -s "$2" "$3""#).write("testdata/one/out/d.txt", "6");
    sandbox.judge("test --json").verdicts("WA WA WA AC RAN");
    sandbox.script("check", r#"read hint < "$3"; echo "no hint in $hint" >&2; exit 1"#);
    sandbox.judge("test --case e").exits(0).shows("RAN").shows("it says: no hint in 7");

    sandbox
        .script("check", r#"read got < "$2"; echo oops >&2; [ $got = 2 ] && kill -9 $$; exit 3"#);
    let output = sandbox.judge("test --json").exits(2).verdicts("BAD BAD BAD BAD RAN");
    output.shows("itself failed: killed by").shows("itself failed: exited with status 3: oops");
    sandbox.script("check", "exit 42").judge("test").exits(2).shows("set `protocol = \"kattis\"`");

    sandbox.settings("one", "checker = 'lost.cpp'");
    sandbox
        .judge("test")
        .exits(2)
        .notes("`checker` names problems/one/lost.cpp, which does not exist");
}

#[test]
fn a_kattis_checker_gets_the_output_on_stdin_and_may_take_the_answer_as_a_hint() {
    let script = r#"read got; read least < "$2"; least=${least#least }; [ "$got" -ge "$least" ] && exit 42
        echo "$got is below $least" >> "$3judgemessage.txt"; exit 43"#;
    let sandbox = with_script("kattis", script);
    sandbox.case("one", "data/secret/a", "1", "least 5").case(
        "one",
        "data/secret/b",
        "6",
        "least 5",
    );
    sandbox.case("one", "data/invalid_input/c", "", "");
    let output = sandbox.judge("test --json").exits(1).verdicts("WA AC");
    assert!(output.shows("\"the checker: 1 is below 5\"").stderr.is_empty());

    let manifest = sandbox.read("problems/one/Cargo.toml");
    sandbox.settings("one", "checker = '../../bin/check'");
    sandbox
        .case("one", "c", "5", "5")
        .judge("test --case c")
        .exits(2)
        .notes("seems to need `protocol");
    sandbox.write("problems/one/Cargo.toml", manifest);

    let watch = Running::start(sandbox.command("", "test one --watch"));
    watch.until("WA  one");
    sandbox.script("check", "exit 42");
    watch.until("AC  one");
}

#[test]
fn a_rust_program_serves_flatten_stress_add_and_cargo() {
    let program = "mod rule;\nfn main() {\n\
        let read = |n| std::fs::read_to_string(std::env::args().nth(n).unwrap()).unwrap();\n\
        let [n, got] = [1, 2].map(|n| read(n).trim().parse().unwrap());\n\
        std::process::exit(if rule::is_right(n, got) { 0 } else { 1 })\n}";
    let sandbox = Sandbox::new();
    let manifest = "[package]\nname = 'one'\nedition = '2024'\n[dependencies]\n\
        judge-harness.workspace = true\n[package.metadata.judge]\nchecker = 'check/main.rs'";
    sandbox.function("if n == 7 { 0 } else { n + 2 }").write("problems/one/Cargo.toml", manifest);
    sandbox.write("problems/one/check/main.rs", program).case("one", "example-1", "1", "2");
    sandbox.write("problems/one/constraints.txt", "1 <= n <= 9");
    sandbox.judge("test").exits(2).notes("problems/one/check/main.rs does not compile");

    sandbox.write(
        "problems/one/check/rule.rs",
        "pub fn is_right(n: i32, got: i32) -> bool { got > n }",
    );
    sandbox.judge("flatten one").exits(0).shows("n + 2");
    sandbox.cargo("test --offline -p one").exits(0).notes("has check/main.rs judge the answers");
    sandbox.judge("stress one --json").exits(1).verdicts("WA");
    assert_eq!(sandbox.read("testdata/one/stress-1.in").trim(), "7");
    sandbox.judge("flatten one").exits(1);

    let reference = "impl Solution { pub fn f(n: i32) -> i32 { if n == 3 { 0 } else { 50 } } }";
    sandbox.judge_with_stdin("add one --reference", reference).exits(0);
    sandbox.change("one", "n == 7", "n == 3");
    sandbox.judge("stress one").exits(2).notes("the reference, the checker or the input is wrong");
}

#[test]
fn a_checker_with_no_execute_bit_gets_the_remedy() {
    let sandbox = Sandbox::new();
    sandbox.problem("one", ECHO).settings("one", "checker = 'check'").case("one", "a", "1", "1");
    sandbox.write("problems/one/check", "#!/bin/sh\n");
    sandbox.judge("test").exits(2).notes("`chmod +x problems/one/check`");
}

#[test]
#[ignore = "needs Python and C++"]
fn python_and_cpp_checkers_run_unchanged() {
    let sandbox = Sandbox::new();
    sandbox.problem("one", ECHO).settings("one", "checker = 'check.py'");
    for (name, input) in [("a", "2"), ("b", "3"), ("c", "text"), ("d", "0")] {
        sandbox.case("one", name, input, "4");
    }
    sandbox.write("problems/one/helper.py", "");
    let python = "import sys, helper\ngot = int(open(sys.argv[2]).read())\nassert 4 % got == 0\n";
    sandbox.write("problems/one/check.py", python);
    let output = sandbox.judge("test --json").exits(2).verdicts("AC WA WA BAD");
    output.shows("check.py:3: ZeroDivisionError");
    assert!(!sandbox.root.join("problems/one/__pycache__").exists());

    let cpp = "#include \"testlib.h\"\n\
        int main(int, char** argv) { int got = 1; std::ifstream(argv[2]) >> got; return got % 2; }";
    sandbox.settings("one", "checker = 'check.cpp'").write("problems/one/check.cpp", cpp);
    sandbox.judge("test").exits(2).notes("put testlib.h beside it");
    sandbox.write("problems/one/testlib.h", "#include <fstream>");
    sandbox.judge("test --case b --json").exits(1).verdicts("WA");
}
