//! Reads a text from stdin. A pipe is read to its end, and a user at a terminal is asked.

use super::clipboard;
use super::shell::END_KEY;
use crate::base::error::Error;
use judge_harness::text;
use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// A terminal in line mode cuts a line at this many bytes, including the line break.
const LINE_LIMIT: usize = if cfg!(target_os = "macos") { 1024 } else { 4096 };
/// If more input follows an empty line within this time, the line was pasted and not typed.
const PASTE_PAUSE: Duration = Duration::from_millis(150);

/// Reads all of stdin.
pub fn piped() -> Result<String, Error> {
    decode(io::stdin(), "stdin")
}

/// Reads a stream as text. An error calls the stream `name`.
fn decode(stream: impl Read, name: &str) -> Result<String, Error> {
    let text = text::read_stream(stream).and_then(text::decode);
    text.map_err(|fault| Error::Invalid(fault.in_file(name)))
}

/// Asks the user at a terminal for texts.
pub struct Prompt {
    /// The lines that are typed, with their line breaks. Ctrl-D gives a line without one.
    lines: Receiver<Vec<u8>>,
}

impl Prompt {
    /// Returns `None` if stdin is not a terminal.
    pub fn open() -> Option<Self> {
        if !io::stdin().is_terminal() {
            return None;
        }
        let (sender, lines) = mpsc::sync_channel(0);
        thread::spawn(move || {
            loop {
                let mut line = Vec::new();
                let read = io::stdin().lock().read_until(b'\n', &mut line);
                if read.is_err() || sender.send(line).is_err() {
                    return;
                }
            }
        });
        Some(Self { lines })
    }

    /// Asks for `what` until it arrives complete. Ctrl-D alone gives an empty text.
    pub fn ask(&self, what: &str) -> Result<String, Error> {
        loop {
            super::note(&format!(
                "Copy {what}, and press Enter to take it from the clipboard.\n\
                 Or paste it here, and then press {END_KEY} on a line of its own."
            ));
            if let Some(lines) = self.read_pasted_lines() {
                let Some(cut) = lines.iter().position(|line| line.len() >= LINE_LIMIT) else {
                    return decode(lines.concat().as_slice(), "stdin");
                };
                super::warning(&format!(
                    "the terminal cut line {} at {LINE_LIMIT} bytes; use the clipboard, or a file",
                    cut + 1
                ));
            } else if let Some(bytes) = clipboard::read() {
                return decode(bytes.as_slice(), "the clipboard");
            } else {
                super::warning(&format!(
                    "the clipboard is empty or cannot be read; {}",
                    clipboard::REMEDY
                ));
            }
        }
    }

    /// Reads lines up to Ctrl-D. Returns `None` if the user only pressed Enter.
    fn read_pasted_lines(&self) -> Option<Vec<Vec<u8>>> {
        let mut lines = Vec::new();
        let mut line = self.lines.recv().unwrap_or_default();
        if line == b"\n" || line == b"\r\n" {
            lines.push(line);
            line = self.lines.recv_timeout(PASTE_PAUSE).ok()?;
        }
        while line.ends_with(b"\n") {
            lines.push(line);
            line = self.lines.recv().unwrap_or_default();
        }
        if !line.is_empty() {
            // Ctrl-D left the cursor in the middle of a line.
            super::note("");
        }
        lines.push(line);
        Some(lines)
    }
}
