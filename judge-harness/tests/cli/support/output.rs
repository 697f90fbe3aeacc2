//! What a command printed, and assertions about it.

use std::io::Write;
use std::process::{Command, Stdio};

pub struct Output {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    /// Runs `command` to its end.
    pub fn of(command: &mut Command, stdin: &str) -> Self {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(stdin.as_bytes());
        let output = child.wait_with_output().unwrap();
        let stdout = String::from_utf8(output.stdout).unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        Self { status: output.status.code(), stdout, stderr }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        self.require(
            self.status == Some(status),
            &format!("exit status {status}, not {:?}", self.status),
        );
        self
    }

    /// Requires `text` on stdout.
    #[track_caller]
    pub fn shows(self, text: &str) -> Self {
        self.require(self.stdout.contains(text), &format!("{text:?} on stdout"));
        self
    }

    /// Requires `text` on stderr.
    #[track_caller]
    pub fn notes(self, text: &str) -> Self {
        self.require(self.stderr.contains(text), &format!("{text:?} on stderr"));
        self
    }

    /// Requires `text`, and nothing else, on stdout.
    #[track_caller]
    pub fn answers(self, text: &str) -> Self {
        self.require(self.stdout == text, &format!("just {text:?} on stdout"));
        self
    }

    /// Requires these verdicts, with spaces between them, in the lines of `--json`.
    #[track_caller]
    pub fn verdicts(self, verdicts: &str) -> Self {
        self.require(self.field("verdict").join(" ") == verdicts, verdicts);
        self
    }

    /// Returns the value of `key` in each line of `--json`. The value must have no comma.
    pub fn field(&self, key: &str) -> Vec<&str> {
        let key = format!("\"{key}\":");
        let mut values = Vec::new();
        for line in self.stdout.lines() {
            if let Some((_, rest)) = line.split_once(&key) {
                let value = rest.split([',', '}']).next().unwrap();
                values.push(value.trim_matches('"'));
            }
        }
        values
    }

    #[track_caller]
    fn require(&self, holds: bool, wanted: &str) {
        assert!(holds, "wanted {wanted}\n--- stdout\n{}\n--- stderr\n{}", self.stdout, self.stderr);
    }
}
