//! The two streams. Text from cases, solutions and file names cannot steer a terminal through them.

use judge_harness::text::{clip, reverses_direction};
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Copy, PartialEq)]
pub enum Stream {
    Results,
    Notes,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Good,
    Wary,
    Bad,
}

impl Stream {
    /// Writes `head`, in colour where that is wanted, then `rest` and a line end.
    pub fn line(self, tone: Tone, head: &str, rest: &str) {
        let colour = match tone {
            _ if !self.is_terminal() || !colour_is_welcome() => None,
            Tone::Plain => None,
            Tone::Good => Some(32),
            Tone::Wary => Some(33),
            Tone::Bad => Some(31),
        };
        let (head, rest) = (inert(head), inert(rest));
        self.write(&match colour {
            Some(colour) => format!("\x1b[1;{colour}m{head}\x1b[0m{rest}\n"),
            None => format!("{head}{rest}\n"),
        });
    }

    fn is_terminal(self) -> bool {
        match self {
            Self::Results => io::stdout().is_terminal(),
            Self::Notes => io::stderr().is_terminal(),
        }
    }

    fn write(self, text: &str) {
        if SHOWS_PROGRESS.swap(false, Ordering::Relaxed) {
            let _ = io::stderr().write_all(b"\r\x1b[K");
        }
        if self == Self::Notes {
            let _ = io::stderr().write_all(text.as_bytes());
            return;
        }
        match io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush()) {
            // A reader that has seen enough, such as `head`, changes no verdict.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                let error = crate::error::Error::io("write to", "stdout".as_ref())(error);
                std::process::exit(super::error(&error) as i32);
            }
            _ => {}
        }
    }
}

static SHOWS_PROGRESS: AtomicBool = AtomicBool::new(false);

/// On a terminal, shows a short line until the next thing is written.
pub fn progress(text: &str) {
    if Stream::Notes.is_terminal() && !is_dumb() {
        Stream::Notes.write(&clip(&inert(text).replace('\n', " "), 60));
        SHOWS_PROGRESS.store(!text.is_empty(), Ordering::Relaxed);
    }
}

/// On a terminal, starts at the top of an empty screen.
pub fn clear() {
    if Stream::Results.is_terminal() && !is_dumb() {
        Stream::Results.write("\x1b[H\x1b[2J");
    }
}

/// Writes a text that is the whole result, such as a paste: byte for byte, except to a terminal.
pub fn answer(text: &str) {
    let results = Stream::Results;
    if results.is_terminal() { results.write(&inert(text)) } else { results.write(text) }
}

fn colour_is_welcome() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) && !is_dumb()
}

fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// Spells out control characters, and those that reverse the direction of text.
fn inert(text: &str) -> String {
    let mut inert = String::with_capacity(text.len());
    for c in text.chars() {
        if reverses_direction(c) || (c.is_control() && c != '\n' && c != '\t') {
            inert.extend(c.escape_default());
        } else {
            inert.push(c);
        }
    }
    inert
}
