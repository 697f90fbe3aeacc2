//! Tests of stdin programs, from `new --stdio` to the paste.

use crate::support::{Sandbox, package};
use std::fs;

const STATEMENT: &str = "Halves\nInput\nA count, and that many numbers.\nOutput\nHalf their sum. A \
    relative error of 10^{-6} is fine.\nExample\nInputCopy\n2\n1 2\nOutputCopy\n1.50000001\nNote\nAdd.";

/// Makes the problem `half`, whose `solve` reads `n` and then runs `body`.
fn half(body: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.judge("new half --stdio").exits(0).shows("cases     none");
    sandbox.change("half", "writeln!(output, \"{n}\")", body);
    sandbox
}

#[test]
fn a_statement_gives_cases_and_a_tolerance_and_the_paste_is_a_whole_program() {
    let sandbox = Sandbox::new();
    let made = sandbox.judge_with_stdin("new half --stdio --statement -", STATEMENT);
    made.exits(0).shows("tolerance = 1e-6").shows("1 example");
    sandbox.judge("test --json").exits(1).verdicts("WA");
    let sum = "\"{}\", input.vec::<f64>(n).iter().sum::<f64>() / 2.0";
    sandbox.change("half", "\"{n}\"", sum);
    sandbox.compiles_cleanly(&sandbox.judge("flatten half").exits(0).stdout, "2021");
    sandbox.judge("test half --solution paste.rs --json").exits(0).verdicts("AC");
    sandbox.settings("half", "").judge("test").exits(1).shows("`tolerance = 1e-6` under");
}

#[test]
fn samples_come_from_pages_and_from_other_tools_folders() {
    let sandbox = half("writeln!(output, \"{}\", n / 2)");
    let page = "Sample Input 1\n4\nSample Output 1\n2\n\nIt is half of 4.";
    sandbox.judge_with_stdin("add half", page).exits(0).notes("reads like an explanation");
    sandbox.judge_with_stdin("add half", "4 2").exits(2).notes("each on a line of its own");
    sandbox.case("half", "test/sample-1", "6\r\n", "3 \r\n");
    sandbox
        .write("testdata/half/data/secret/1.in", "8")
        .write("testdata/half/data/secret/1.ans", "4");
    std::os::unix::fs::symlink("..", sandbox.root.join("testdata/half/test/loop")).unwrap();
    let all = sandbox.judge("test --json").exits(0).verdicts("AC AC AC");
    assert_eq!(all.field("case"), ["case-1", "data/secret/1", "test/sample-1"]);
    assert_eq!(sandbox.judge("test --json --case sample-1").field("case"), ["test/sample-1"]);
}

#[test]
fn input_and_output_need_not_be_utf_8() {
    let sandbox = Sandbox::new();
    let echo = "use std::io::*;\nfn main() { let mut all = Vec::new(); stdin().read_to_end(&mut all).unwrap();\n\
        print!(\"{} \", all.len()); stdout().write_all(&all).unwrap(); }";
    sandbox.write("echo.rs", echo).judge("new echo --stdio --starter echo.rs").exits(0);
    sandbox
        .case("echo", "a", b"\xEF\xBB\xBF \xFF\t\r\n\r\n", b"5 \xFF")
        .case("echo", "b", b"\xFF", b"1 \xFE");
    let inputs = "use judge_harness::Inputs;\n\
        pub fn inputs() -> Inputs<String> { Inputs::generator(|_| String::new()) }";
    sandbox.write("problems/echo/src/inputs.rs", inputs);
    sandbox.judge("test --json").verdicts("AC WA").shows(r"expected \\xfe, got \\xff");
    sandbox.write("echo.rs", "fn solve() {}");
    sandbox.judge("new other --stdio --starter echo.rs").exits(2).notes("has no `fn main`");
}

#[test]
fn a_checker_replaces_the_comparison_of_outputs() {
    let sandbox = Sandbox::new();
    let statement = "Print any multiple.\nExample\nInput\n3\nOutput\n6";
    sandbox.judge_with_stdin("new any --stdio --statement -", statement).exits(0);
    sandbox.judge("test").exits(1).shows("may still be right");
    let body = "    let [n, _, got] = [input, expected, got].map(|text| text.trim().parse::<u8>().unwrap());\n\
        if got % n == 0 { Ok(()) } else { Err(format!(\"{got} is no multiple\")) }";
    let file = "problems/any/src/checker.rs";
    sandbox.write(file, sandbox.read(file).replace("    todo!()", body));
    sandbox.judge("test --json").exits(0).verdicts("AC");
    sandbox.change("any", "\"{n}\"", "\"{}\", n + 1");
    sandbox.judge("test").exits(1).shows("the checker: 4 is no multiple");
    sandbox.cargo("test --offline -p any").exits(101).shows("the checker: 4 is no multiple");
}

#[test]
fn stress_works_with_the_manuals_inputs() {
    let page = fs::read_to_string(package().join("docs/contests.md")).unwrap();
    let inputs = page.split("```").find(|block| block.contains("random.size(")).unwrap();
    let inputs = inputs.strip_prefix("rust\n").unwrap();
    assert!(inputs.lines().count() <= 10);

    let largest = "writeln!(output, \"{}\", input.vec::<i64>(n).into_iter().fold(0, i64::max))";
    let sandbox = half(largest);
    sandbox.change("half", "usize = 1;", "usize = input.read();");
    sandbox
        .write("brute.rs", sandbox.read("problems/half/src/main.rs").replace("(0,", "(i64::MIN,"));
    sandbox.judge("stress half").exits(2).notes("docs/formats.md");
    sandbox.write("problems/half/src/inputs.rs", inputs);
    sandbox
        .judge("stress half --reference brute.rs --seed 1 --count 200 --json")
        .exits(1)
        .verdicts("WA");
    // There is no validator to say which inputs are legal, so the input is not shrunk.
    let saved = sandbox.read("testdata/half/stress-1.in");
    let numbers: Vec<i64> = saved.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let [tests, length, list @ ..] = &numbers[..] else { panic!("too short: {saved}") };
    assert_eq!(*tests, 1);
    assert_eq!(*length, list.len() as i64);
}
