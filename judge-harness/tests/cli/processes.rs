//! Nothing that a solution starts outlives its case, or the judge.

use crate::support::Sandbox;
use rstest::rstest;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

/// A solution that starts a child, writes down both process ids, and then does `last`.
fn parent_of_a_sleeper(last: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.case("one", "a", "1", "1").function(&format!(
        "let child = std::process::Command::new(\"sleep\").arg(\"120\").spawn().unwrap();
         std::fs::write({:?}, format!(\"{{}} {{}}\\n\", std::process::id(), child.id())).unwrap();
         {last}",
        sandbox.root.join("ids"),
    ));
    sandbox
}

/// Waits for `condition` as long as a slow machine could need, and far less than the sleeper
/// sleeps.
fn eventually(what: &str, condition: impl Fn() -> bool) {
    let holds = |_| condition() || (thread::sleep(Duration::from_millis(20)), false).1;
    assert!((0..3000).any(holds), "gave up waiting until {what}");
}

fn assert_all_end(sandbox: &Sandbox) {
    for id in sandbox.read("ids").split_whitespace() {
        eventually(&format!("process {id} ends"), || {
            let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
            matches!(state.trim_ascii(), [] | [b'Z', ..])
        });
    }
}

#[rstest]
#[case("loop {}", "TLE")]
#[case("n", "AC")]
fn a_child_ends_with_its_case(#[case] last: &str, #[case] verdict: &str) {
    let sandbox = parent_of_a_sleeper(last);
    sandbox.settings("one", "time-limit-ms = 300").judge("test --json").verdicts(verdict);
    assert_all_end(&sandbox);
}

#[rstest]
#[case::ctrl_c("INT")]
#[case::killed("KILL")]
fn all_ends_with_the_judge(#[case] signal: &str) {
    let sandbox = parent_of_a_sleeper("loop { std::thread::park() }");
    sandbox.settings("one", "time-limit-ms = 60000");
    let mut judge =
        sandbox.command("", "test").process_group(0).stdout(Stdio::null()).spawn().unwrap();
    let started =
        || fs::read_to_string(sandbox.root.join("ids")).is_ok_and(|ids| ids.ends_with('\n'));
    eventually("the solution runs", started);

    // To the whole group, as a terminal sends it.
    let kill = format!("kill -s {signal} -- -{}", judge.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert!(!judge.wait().unwrap().success());
    assert_all_end(&sandbox);
}
