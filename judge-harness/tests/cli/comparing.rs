//! Tests of how a stdin program's output is compared, and of the settings that are guessed for it.

use crate::support::Sandbox;
use crate::support::running::Listener;

const ECHO: &str =
    "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()); }
judge_harness::judge!(main);";

#[test]
fn a_near_miss_names_the_setting_that_then_accepts_it() {
    let sandbox = Sandbox::new();
    sandbox.problem("echo", ECHO).case("echo", "capitals", "Yes\n", "YES\n");
    sandbox.case("echo", "lines", "1 2\n", "1\n2\n").case("echo", "real", "0.3333333", "0.333333");
    let judged = sandbox.judge("test --json").exits(1).verdicts("WA AC WA");
    judged.shows("`ignore-case = true`").shows("`tolerance = 1e-6`").notes("(case lines)");

    sandbox.settings("echo", "ignore-case = true\ntolerance = 1e-6");
    sandbox.judge("test --json").exits(0).verdicts("AC AC AC").notes("broken differently");
}

#[test]
fn the_samples_and_the_statement_give_settings() {
    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox, "");
    let lamps = r#"{"name": "A. Lamps", "url": "https://codeforces.com/contest/9001/problem/A",
        "tests": [{"input": "3\n1\n2\n3\n", "output": "YES\nNo\n0.500000\n"}]}"#;
    listener.post("", lamps);
    let notes = listener.judge.until("set `tolerance = 1e-6`");
    assert!(notes.contains("set `ignore-case = true`") && notes.contains("number of tests"));
    let manifest = sandbox.read("problems/cf-9001-a-lamps/Cargo.toml");
    assert!(manifest.ends_with("site = \"codeforces\"\ntolerance = 1e-6\nignore-case = true\n"));
    assert!(sandbox.read("problems/cf-9001-a-lamps/src/main.rs").contains("usize = input.read();"));

    let page = "https://cses.fi/problemset/task/1\nYou may print the answer in any case.\n\
        Sample Input 1\n1\nSample Output 1\nYES\n";
    sandbox.judge_with_stdin("new b", page).exits(0).shows("1 example");
    let manifest = sandbox.read("problems/b/Cargo.toml");
    assert!(manifest.ends_with("site = \"cses\"\ncompare = \"exact\"\nignore-case = true\n"));
}
