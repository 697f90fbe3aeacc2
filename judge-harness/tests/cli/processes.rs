//! Tests that no process which a solution starts outlives its case, or the judge.

use crate::support::Sandbox;
use crate::support::running::{Running, eventually};
use rstest::rstest;
use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

/// Makes a solution that starts a child, writes both process ids to the file `ids`, and then runs the
/// code `last`.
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

fn assert_all_end(sandbox: &Sandbox) {
    for id in sandbox.read("ids").split_whitespace() {
        eventually(&format!("process {id} ends"), || {
            let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
            // A process that has ended is either not listed, or a zombie.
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

/// What a signal is sent to.
enum Receiver {
    /// The judge's whole process group. A terminal sends Ctrl-C in this way.
    ProcessGroup,
    Judge,
}

#[rstest]
#[case::ctrl_c("test", "INT", Receiver::ProcessGroup)]
#[case::killed("test", "KILL", Receiver::ProcessGroup)]
#[case::watcher_alone("test --watch", "KILL", Receiver::Judge)]
fn every_process_ends_with_the_judge(
    #[case] line: &str,
    #[case] signal: &str,
    #[case] receiver: Receiver,
) {
    let sandbox = parent_of_a_sleeper("loop { std::thread::park() }");
    sandbox.settings("one", "time-limit-ms = 60000");
    let mut command = sandbox.command("", line);
    let mut judge =
        command.process_group(0).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let started =
        || fs::read_to_string(sandbox.root.join("ids")).is_ok_and(|ids| ids.ends_with('\n'));
    eventually("the solution runs", started);

    let kill = match receiver {
        Receiver::ProcessGroup => format!("kill -s {signal} -- -{}", judge.id()),
        Receiver::Judge => format!("kill -s {signal} -- {}", judge.id()),
    };
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert!(!judge.wait().unwrap().success());
    assert_all_end(&sandbox);
}

#[test]
fn both_sides_of_a_dialogue_end_with_the_judge() {
    let sandbox = Sandbox::new();
    let ids = sandbox.root.join("ids");
    let solution =
        r#"fn main() { println!("{}", std::process::id()); loop { std::thread::yield_now() } }"#;
    sandbox
        .problem("one", solution)
        .settings("one", "interactor = '../../bin/talk'\ntime-limit-ms = 60000")
        .case("one", "a", "", "")
        .script(
            "talk",
            &format!("read id; sleep 120 & echo $id $$ $! > '{}'; wait", ids.display()),
        );
    let judge = Running::start(sandbox.command("", "test"));
    eventually("both run", || fs::read_to_string(&ids).is_ok_and(|ids| ids.ends_with('\n')));
    drop(judge);
    assert_all_end(&sandbox);
}
