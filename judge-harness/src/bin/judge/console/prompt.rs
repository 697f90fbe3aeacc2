//! Takes a text from stdin: as it comes from a pipe, and at a terminal by asking for it.

use super::clipboard;
use super::shell::END_KEY;
use crate::base::error::Error;
use judge_harness::text;
use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// A terminal in line mode cuts a line at this many bytes, its end included.
const LINE_LIMIT: usize = if cfg!(target_os = "macos") { 1024 } else { 4096 };
/// An empty line that more follows this soon is the start of a paste, and not the Enter key.
const PASTE_PAUSE: Duration = Duration::from_millis(150);

/// All of stdin.
pub fn piped() -> Result<String, Error> {
    decoded(io::stdin(), "stdin")
}

fn decoded(stream: impl Read, source: &str) -> Result<String, Error> {
    let text = text::read_stream(stream).and_then(text::decode);
    text.map_err(|fault| Error::Invalid(fault.in_file(source)))
}

pub struct Prompt {
    /// Each line that is typed, and an empty one for Ctrl-D.
    lines: Receiver<Vec<u8>>,
}

impl Prompt {
    /// Nothing unless stdin is a terminal.
    pub fn open() -> Option<Self> {
        let (sender, lines) = io::stdin().is_terminal().then(|| mpsc::sync_channel(0))?;
        thread::spawn(move || {
            let mut line = Vec::new();
            while io::stdin().lock().read_until(b'\n', &mut line).is_ok()
                && sender.send(std::mem::take(&mut line)).is_ok()
            {}
        });
        Some(Self { lines })
    }

    /// Asks until it has `what`, whole. Ctrl-D alone gives an empty text.
    pub fn ask(&self, what: &str) -> Result<String, Error> {
        loop {
            super::note(&format!(
                "Copy {what}, and press Enter to take it from the clipboard.\n\
                 Or paste it here, and then press {END_KEY} on a line of its own."
            ));
            let mut lines = vec![self.lines.recv().unwrap_or_default()];
            if matches!(&lines[0][..], b"\n" | b"\r\n") {
                match self.lines.recv_timeout(PASTE_PAUSE) {
                    Ok(line) => lines.push(line),
                    Err(_) => match clipboard::read() {
                        Some(bytes) => return decoded(&bytes[..], "the clipboard"),
                        None => {
                            super::warning(&format!(
                                "the clipboard is empty or cannot be read; {}",
                                clipboard::REMEDY
                            ));
                            continue;
                        }
                    },
                }
            }
            // A line with no end of its own was ended by Ctrl-D.
            while lines.last().is_some_and(|line| line.ends_with(b"\n")) {
                lines.push(self.lines.recv().unwrap_or_default());
            }
            if lines.last().is_some_and(|line| !line.is_empty()) {
                super::note("");
            }
            match lines.iter().position(|line| line.len() >= LINE_LIMIT) {
                None => return decoded(&lines.concat()[..], "stdin"),
                Some(at) => super::warning(&format!(
                    "the terminal cut line {} at {LINE_LIMIT} bytes; use the clipboard, or a file",
                    at + 1
                )),
            }
        }
    }
}
