//! Tests of `judge new` at a terminal. The program `script` from util-linux provides the terminal.

use crate::support::Sandbox;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

const CTRL_C: &str = "\u{3}";
/// Ends with Ctrl-D, which ends a text at a terminal.
const STARTER: &str = "\nimpl Solution {\n    pub fn f(s: String) -> i32 {}\n}\n\u{4}";

/// Runs `judge new` with `clipboard` on the clipboard, and types one reply at each prompt. Returns what
/// the terminal showed.
fn converse(sandbox: &Sandbox, clipboard: &str, replies: &[&str]) -> String {
    sandbox.write("bin/clipboard", clipboard).script("pbpaste", "exec cat bin/clipboard");
    let mut script = Command::new("script")
        .args(["--quiet", "--command", "PATH=bin:$PATH \"$JUDGE\" new one", "/dev/null"])
        .env("JUDGE", env!("CARGO_BIN_EXE_judge"))
        .env("SHELL", "/bin/sh")
        .current_dir(&sandbox.root)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut replies = replies.iter();
    let mut shown = String::new();
    for line in BufReader::new(script.stdout.take().unwrap()).lines().map(Result::unwrap) {
        if line.contains("Or paste it here") {
            let reply = replies.next().unwrap_or(&CTRL_C);
            script.stdin.as_mut().unwrap().write_all(reply.as_bytes()).unwrap();
        }
        shown += &line;
    }
    script.wait().unwrap();
    shown
}

#[test]
fn asks_for_each_text_and_offers_the_clipboard_for_a_long_line() {
    let long = "a".repeat(5000);
    let statement = format!("Input: s = \"{long}\"\nOutput: 1\n");
    let sandbox = Sandbox::new();
    let shown = converse(&sandbox, &statement, &[STARTER, &format!("{statement}\u{4}"), "\n"]);
    assert!(shown.contains("the terminal cut line 1 at 4096 bytes"), "{shown}");
    assert!(sandbox.read("testdata/one/example-1.in") == format!("\"{long}\"\n"));
}

#[test]
fn the_statement_may_come_first_or_not_at_all() {
    let sandbox = Sandbox::new();
    converse(&sandbox, "Input: \"a\"\nOutput: 1", &["\n", STARTER]);
    assert_eq!(sandbox.read("testdata/one/example-1.out"), "1\n");

    let sandbox = Sandbox::new();
    assert!(converse(&sandbox, "unused", &[STARTER, "\u{4}"]).contains("none; save some"));
}
