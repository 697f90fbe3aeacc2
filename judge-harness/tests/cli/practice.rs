//! Tests of `list`, of the history behind it, and of the total of `test`.

use crate::support::{Output, Sandbox};
use pretty_assertions::assert_eq;
use std::process::Command;

const HISTORY: &str = ".judge/history";

fn states(sandbox: &Sandbox) -> String {
    sandbox.judge("list --json").exits(0).field("state").join(" ")
}

#[test]
fn lists_what_is_known_and_builds_nothing() {
    let sandbox = Sandbox::new();
    sandbox.function("n").case("one", "a", "1", "1");
    sandbox.settings("one", "difficulty = 'Medium'\ntags = ['tree', 'depth-first-search']");
    sandbox.problem("10-\"b\"", "fn main() {}").problem("9-a", "fn (").settings("9-a", "tags = 1");
    sandbox
        .write(HISTORY, "2020-01-05 1 passed 1-1 1 one\n=======\n2020-01-01 1 passed 1-1 0 9-a\n");
    let list = |words: &str| {
        let mut command = sandbox.command("", &format!("list {words}"));
        Output::of(command.env("PATH", "").env("RUSTC", "none"), "").exits(0)
    };

    let lines = [
        r#"{"problem":"9-a","kind":"unknown","cases":0,"state":"edited","difficulty":null,"tags":[],"solved":"2020-01-01","due":"2020-01-02"}"#,
        r#"{"problem":"10-\"b\"","kind":"stdin","cases":0,"state":"new","difficulty":null,"tags":[],"solved":null,"due":null}"#,
        r#"{"problem":"one","kind":"function","cases":1,"state":"edited","difficulty":"medium","tags":["tree","depth-first-search"],"solved":"2020-01-05","due":"2020-01-06"}"#,
    ];
    list("--json")
        .answers(&(lines.join("\n") + "\n"))
        .notes(".judge/history:2: this is no entry")
        .notes("problems/9-a/Cargo.toml:2: `tags` is 1");
    list("").notes("3 problems: 2 edited, 1 new; 2 solved (1/1 medium); 2 due");
    list("tree medium")
        .answers("function    1 case  one  edited   medium  2020-01-05  tree, depth-first-search\n")
        .notes("1 of 3 problems");
    list("tree hard").answers("").notes("no match among 3 problems");
    assert_eq!(list("--due --json").field("problem"), ["9-a", "one"]);

    sandbox.write("problems/one/README.md", "# One\n\nhttps://leetcode.cn/problems/aB3xYz/\n");
    let url = "https://leetcode.cn/problems/aB3xYz/description/";
    sandbox.judge(&format!("flatten {url} --no-verify")).exits(0).shows("pub fn f(");
}

#[test]
fn the_state_follows_whole_runs_of_the_crates_own_solution() {
    let sandbox = Sandbox::new();
    sandbox.function("todo!()").case("one", "a", "1", "1").case("one", "b", "2", "2");
    sandbox.problem("two", "fn main() { println!(\"2\") }").case("two", "a", "", "2");
    sandbox
        .judge("test")
        .exits(1)
        .shows("RE  one  (still todo!())\nAC  two")
        .shows("\n2 problems: 1 passed, 1 still todo!()\n");
    sandbox.judge("test one --all-solutions").exits(1).answers("RE  one  (still todo!())\n");
    sandbox.write("problems/one/constraints.txt", "1 <= n <= 2\n");
    sandbox.judge("stress one").exits(1).answers("").notes("main.rs is still todo!()");
    let pastes = sandbox.judge("flatten --all").exits(1).notes("one: it is still todo!()");
    assert!(!pastes.stderr.contains("panicked"), "{}", pastes.stderr);
    assert_eq!(states(&sandbox), "new passing");

    sandbox.function("1").judge("test one --case a").exits(0);
    sandbox.write("try.rs", "impl Solution { pub fn f(n: i32) -> i32 { n } }");
    sandbox.judge("test one --solution try.rs").exits(0);
    assert_eq!(states(&sandbox), "new passing");
    sandbox.judge("test").exits(1).shows("2 problems: 1 passed, 1 failed; see one\n");
    assert_eq!(states(&sandbox), "failing passing");

    sandbox.function("n").judge("flatten one --no-verify").exits(0);
    assert_eq!(states(&sandbox), "edited passing");
    sandbox.judge("flatten one").exits(0);
    assert_eq!(states(&sandbox), "passing passing");
    sandbox.judge("list --due").answers("").notes("nothing is due; next is one");

    // Neither a second run nor a checkout on Windows is news.
    let history = sandbox.read(HISTORY);
    assert_eq!(history.lines().count(), 3);
    sandbox.change("one", "\n", "\r\n").judge("test").exits(0);
    assert_eq!(sandbox.read(HISTORY), history);

    sandbox.case("two", "b", "", "3").function("n +");
    assert_eq!(states(&sandbox), "edited edited");
    Output::of(sandbox.command("", "test two").env("JUDGE_NO_HISTORY", "1"), "").exits(1);
    sandbox.judge("test one").exits(1);
    assert_eq!(states(&sandbox), "failing edited");
    assert_eq!(states(sandbox.function("n")), "passing edited");
}

#[test]
fn git_merges_two_histories() {
    let sandbox = Sandbox::new();
    let git = |line: &str| {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=a", "-c", "user.email=a@example.com"]).args(line.split(' '));
        git.env("GIT_CONFIG_GLOBAL", "/dev/null").current_dir(&sandbox.root);
        Output::of(&mut git, "").exits(0);
    };
    git("init");
    git("commit --allow-empty -m start");
    git("tag start");
    for name in ["a", "b"] {
        git(&format!("checkout -b {name} start"));
        sandbox.problem(name, "fn main() {}").case(name, "a", "", "");
        sandbox.judge(&format!("test {name}")).exits(0);
        git("add .judge");
        git("commit -m solved");
    }
    git("merge --no-edit a");
    assert_eq!(states(&sandbox), "passing passing");
}

#[test]
fn a_history_that_cannot_be_written_changes_no_verdict() {
    let sandbox = Sandbox::new();
    sandbox.function("n").case("one", "a", "1", "1").write(".judge", "not a folder");
    sandbox.judge("test").exits(0).shows("AC").notes("warning: cannot write .judge/history");
}
