//! Tests of how arguments name commands, problems and cases, and of `run` and exit statuses.

use crate::support::fixtures::{MAZE, TILES};
use crate::support::{Output, Sandbox};
use pretty_assertions::assert_eq;
use rstest::rstest;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

const NAMES: [&str; 4] = ["0001-two-sum", "0015-3sum", "0167-two-sum-ii", "1001-grid"];

/// Makes four stdin programs, each of which prints its own name.
fn four_problems() -> Sandbox {
    let sandbox = Sandbox::new();
    for name in NAMES {
        sandbox.problem(name, &format!("fn main() {{ println!({name:?}) }}\n"));
        sandbox.case(name, "example-1", "", name);
    }
    sandbox
}

#[rstest]
#[case::number("", "1", &[0])]
#[case::padded_number("", "0015", &[1])]
#[case::name_that_is_part_of_another("", "0001-two-sum", &[0])]
#[case::parts("", "3SUM sum-ii 15", &[1, 2])]
#[case::title_without_quotes("", "two sum", &[0])]
#[case::url("", "https://leetcode.com/problems/3sum/description/", &[1])]
#[case::completed_path("", "problems/1001-grid/", &[3])]
#[case::all("", "", &[0, 1, 2, 3])]
#[case::all_from_the_toolbox("problems/toolbox/src", "", &[0, 1, 2, 3])]
#[case::standing_in_a_crate("problems/0015-3sum/src", "", &[1])]
#[case::standing_in_its_cases("testdata/1001-grid", "", &[3])]
fn finds_the_problems_meant(#[case] folder: &str, #[case] words: &str, #[case] meant: &[usize]) {
    let sandbox = four_problems();
    let output = Output::of(&mut sandbox.command(folder, &format!("test --json {words}")), "");
    let expected: Vec<&str> = meant.iter().map(|&index| NAMES[index]).collect();
    assert_eq!(output.exits(0).field("problem"), expected);
}

#[rstest]
#[case("", "name a command")]
#[case("tset", "`tset` is not a command; did you mean `test`?")]
#[case("test --jsno", "did you mean `--json`?")]
#[case("run 1 --json", "`--json` is not an option of `run`; `--help` lists them")]
#[case("test --case", "`--case` needs a NAME")]
#[case("test --json=yes", "`--json` takes no value")]
#[case("test --case a --case b", "`--case` is given twice")]
#[case("test 100", "`100` matches no problem; `judge list` shows them")]
#[case("test gird", "did you mean `1001-grid`?")]
#[case("test two", "matches 2 problems; type more of the name:\n  0001-two-sum\n  0167-two-sum-ii")]
#[case("test 1 --case=exmaple-1", "did you mean `example-1`?")]
#[case("test --solution a.rs", "`--solution` is for one problem")]
#[case("test 1 --solution a.rs", "a.rs: cannot be read")]
#[case("run", "`run` is for one problem")]
#[case("run 1 15", "`run` takes one PROBLEM")]
#[case("listen 1", "`listen` takes no PROBLEM")]
#[case("flatten", "without `--all` is for one problem")]
#[case("flatten 1 --all", "not both")]
#[case("bench 1", "cannot tell what the inputs of 0001-two-sum look like")]
#[case("stress 1", "write problems/0001-two-sum/src/inputs.rs")]
#[case("stress 1 --seed -1", "`--seed` needs a whole number from 0 up, not `-1`")]
#[case("stress 1 --seconds nan", "`--seconds` needs a number from 0 up, not `nan`")]
fn a_wrong_call_says_what_would_be_right(#[case] line: &str, #[case] message: &str) {
    four_problems().judge(line).exits(2).answers("").notes(message);
}

#[test]
fn help_and_version_need_no_workspace() {
    let sandbox = Sandbox::new();
    let outside = |line: &str| Output::of(sandbox.command("", line).current_dir("/"), "");
    outside("--version").exits(0).answers(concat!("judge ", env!("CARGO_PKG_VERSION"), "\n"));
    for command in ["test", "run", "flatten", "bench", "listen", "list", "init"] {
        outside("--help").exits(0).shows(&format!("\n  {command} "));
        let help = outside(&format!("{command} --help"))
            .exits(0)
            .shows("Example:")
            .shows(&format!("cargo judge {command}"));
        outside(&format!("help {command}")).answers(&help.stdout);
    }
    outside("test").exits(2).notes("is not in a workspace");
}

#[test]
fn a_json_line_has_these_keys_in_this_order() {
    let output = four_problems().judge("test 1 --json");
    let time = output.field("time_ms")[0];
    let memory = output.field("memory_kb")[0];
    assert!(time.parse::<f64>().is_ok() && memory.parse::<u64>().unwrap() > 0);
    let line = format!(
        r#"{{"problem":"0001-two-sum","case":"example-1","verdict":"AC","time_ms":{time},"memory_kb":{memory},"message":""}}"#
    );
    output.answers(&(line + "\n"));
}

#[test]
fn a_problem_with_no_cases_does_not_pass() {
    let sandbox = four_problems();
    sandbox.function("n").judge("test one").exits(2).answers("").notes("one has no cases");
    sandbox.judge("test one 1 --json").exits(0).verdicts("AC").notes("warning: one has no cases");
}

#[rstest]
#[case("test", 2)]
#[case("test 1", 2)]
#[case("stress", 2)]
#[case("list", 0)]
#[case("bench", 0)]
#[case("flatten --all", 0)]
fn an_empty_workspace_gives_the_next_step(#[case] line: &str, #[case] status: i32) {
    Sandbox::new().judge(line).exits(status).answers("").notes("make one with `judge new NAME`");
}

#[test]
fn a_fault_in_one_crate_stops_only_that_problem() {
    let sandbox = four_problems();
    sandbox.settings(NAMES[0], "time-limit = 1").problem(NAMES[1], "struct Solution;");
    sandbox
        .judge("test --json")
        .exits(2)
        .verdicts("AC AC")
        .notes("problems/0001-two-sum/Cargo.toml:2: `time-limit` is not a setting")
        .notes("problems/0015-3sum/src/main.rs: nothing binds this crate");
}

#[test]
fn a_long_run_reports_its_progress() {
    let sandbox = Sandbox::new();
    let gate = sandbox.root.join("gate");
    sandbox.case("one", "a", "1", "1").case("one", "b", "2", "2").function(&format!(
        "while n == 2 && !std::fs::exists({gate:?}).unwrap() {{
             std::thread::sleep(std::time::Duration::from_millis(50));
         }} n"
    ));
    let mut command = sandbox.settings("one", "time-limit-ms = 30000").command("", "test");
    let mut judge = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut notes = BufReader::new(judge.stderr.take().unwrap()).lines();
    assert!(notes.any(|note| note.unwrap().starts_with("1 of 2 cases done")));
    sandbox.write("gate", "");
    assert!(judge.wait().unwrap().success());
}

#[test]
fn a_missing_compiler_is_named() {
    let sandbox = four_problems();
    let output = Output::of(sandbox.command("", "test").env("RUSTC", "no-such-rustc"), "");
    output.exits(2).notes("cannot run `no-such-rustc -vV`");
}

#[test]
fn run_prints_the_answer_alone() {
    let sandbox = Sandbox::with_crate(TILES);
    sandbox.add_crate(MAZE);
    sandbox.judge_with_stdin("run 7", "board = [[4,1,2],[5,0,3]]").exits(0).answers("5\n");
    sandbox.judge_with_stdin("run maze", &"..........\r\n".repeat(20)).exits(0).answers("16\n16\n");
    sandbox
        .judge_with_stdin("run 7", "[[1,1,1],[1,1,1]]")
        .exits(2)
        .answers("")
        .notes("BAD stdin:1:5: board[0][1]");

    let source = "struct Solution; impl Solution { fn f(n: usize) -> Vec<f64> { println!(\"noise\"); vec![0.5; 9000 / n] } }";
    sandbox.problem("one", &format!("{source} judge_harness::judge!(Solution::f);"));
    let long = format!("[{}]\n", ["0.50000"; 9000].join(","));
    sandbox.judge_with_stdin("run one", "1").exits(0).answers(&long).notes("noise");
    sandbox
        .judge_with_stdin("run one", "0")
        .exits(1)
        .answers("")
        .notes("RE  panicked at problems/one/src/main.rs:1:");
    sandbox.write("mine.rs", "impl Solution { fn f(n: usize) -> usize { n } }");
    sandbox.judge_with_stdin("run one --solution mine.rs", "3").answers("3\n");
}
