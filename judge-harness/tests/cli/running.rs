//! A judge that goes on until it is ended, and the lines that it prints meanwhile.

use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// Waits for `condition` as long as a slow machine could need.
pub fn eventually(what: &str, condition: impl Fn() -> bool) {
    let holds = |_| condition() || (thread::sleep(Duration::from_millis(20)), false).1;
    assert!((0..3000).any(holds), "gave up waiting until {what}");
}

/// Ended when dropped.
pub struct Running {
    process: Child,
    /// Those of both streams, in the order in which they were written.
    lines: Receiver<String>,
}

impl Running {
    pub fn start(mut command: Command) -> Self {
        let ((reader, writer), (sender, lines)) = (io::pipe().unwrap(), mpsc::channel());
        command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
        thread::spawn(move || {
            BufReader::new(reader).lines().try_for_each(|it| sender.send(it.unwrap()))
        });
        Self { process: command.spawn().unwrap(), lines }
    }

    /// Waits for the next line that has `text`, as long as a slow machine could need. Gives the
    /// lines up to it.
    #[track_caller]
    pub fn until(&self, text: &str) -> String {
        let mut seen = String::new();
        while let Ok(line) = self.lines.recv_timeout(Duration::from_secs(120)) {
            seen += &format!("{line}\n");
            if line.contains(text) {
                return seen;
            }
        }
        panic!("wanted {text:?} after:\n{seen}");
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
