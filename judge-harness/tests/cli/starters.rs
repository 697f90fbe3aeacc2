//! Tests of the user's own starters, and of the site that `new` and `listen` set.

use crate::support::Sandbox;
use crate::support::running::Listener;

fn payload(url: &str) -> String {
    format!(r#"{{"name": "A. Lamps", "url": "{url}", "tests": [{{"input": "", "output": ""}}]}}"#)
}

fn with_starters() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(".judge/starters/atcoder.rs", "\u{FEFF}use proconio::input;\r\nfn main() {}\r\n");
    sandbox.write(".judge/starters/contest.rs", "fn main(){/*any*/}\njudge_harness::judge!(main);");
    sandbox
}

#[track_caller]
fn assert_has(sandbox: &Sandbox, problem: &str, in_main: &str, in_manifest: &[&str]) {
    let main = sandbox.read(&format!("problems/{problem}/src/main.rs"));
    assert!(main.contains(in_main), "{main}");
    let manifest = sandbox.read(&format!("problems/{problem}/Cargo.toml"));
    assert!(in_manifest.iter().all(|text| manifest.contains(text)), "{manifest}");
}

#[test]
fn listen_starts_from_the_starter_of_each_site() {
    let sandbox = with_starters();
    sandbox.write(".judge/starters/cf.rs", "").write(".judge/starters/cses.rs", "fn main() {");
    let listener = Listener::start(&sandbox, "");
    listener.judge.until("atcoder.rs, contest.rs");
    listener.judge.until("cf.rs is not used");
    listener.judge.until(".judge/starters/cses.rs:1:11");

    listener.post("", &payload("https://atcoder.jp/contests/abc9/tasks/abc9_a"));
    let manifest = ["site = \"atcoder\"", "\nproconio = "];
    assert_has(&sandbox, "atcoder-abc9-a-lamps", "\nuse proconio::input;\nfn main", &manifest);
    listener.post("", &payload("https://lamp.io/7"));
    assert_has(&sandbox, "lamp-7-a-lamps", "/*any*/", &["site = \"other\""]);
    listener.post("", &payload("https://cses.fi/7"));
    listener.judge.until("did not get your starter");
    assert_has(&sandbox, "cses-7-a-lamps", "fn solve", &["site = \"cses\""]);
}

#[test]
fn new_takes_the_site_from_a_url_or_a_flag() {
    let sandbox = with_starters();
    sandbox.judge("new https://atcoder.jp/contests/abc9/tasks/abc9_b").exits(0).shows("atcoder.rs");
    assert_has(&sandbox, "atcoder-abc9-b", "proconio", &["site = \"atcoder\"", "\nproconio = "]);
    sandbox.judge("new https://lamp.io/task/7").exits(0);
    assert_has(&sandbox, "lamp-7", "fn main(){/*any*/}", &["site = \"other\""]);

    sandbox.judge_with_stdin("new a --site kattis", "Print any lamp.").exits(0);
    assert_has(&sandbox, "a", "/*any*/}\njudge_harness::judge!(main, checker);", &["kattis"]);
    sandbox.judge_with_stdin("new b --site atcoder --starter -", "fn main() {} // B").exits(0);
    assert_has(&sandbox, "b", "// B", &["site = \"atcoder\""]);
    sandbox.judge_with_stdin("new d --site cses", "struct D;\nimpl D {}\nfn main() {}\n").exits(0);
    assert_has(&sandbox, "d", "struct D;\nimpl D {}\nfn main() {}\n", &["site = \"cses\""]);
    sandbox.judge("new c --site cf").exits(2).notes("one of leetcode, codeforces");
}

#[test]
fn the_opening_lines_go_above_a_leetcode_solution() {
    let sandbox = Sandbox::new();
    sandbox.write(".judge/starters/leetcode.rs", "use std::collections::*;\nuse std::rc::Rc;\n");
    let starter = "use std::rc::Rc;\nimpl Solution {\n    pub fn f(n: i32) -> i32 {}\n}\n";
    sandbox.judge_with_stdin("new https://leetcode.com/problems/lamps", starter).exits(0);
    assert_has(&sandbox, "lamps", "use std::collections::*;\n", &["site = \"leetcode\""]);
    sandbox.change("lamps", "todo!()", "BTreeSet::from([Rc::new(n)]).len() as i32");
    sandbox.case("lamps", "a", "5", "1").judge("test --json").verdicts("AC");
}
