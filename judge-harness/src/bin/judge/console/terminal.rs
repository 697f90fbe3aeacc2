//! The two streams. Text from cases, solutions and file names cannot steer a terminal through them.

use crate::os::takes_escapes;
use judge_harness::lock::locked;
use judge_harness::text::{clip, reverses_direction};
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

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
        let mut screen = locked(&SCREEN);
        screen.pass("");
        screen.last_write = Some(Instant::now());
        if self == Self::Notes {
            let _ = io::stderr().write_all(text.as_bytes());
            return;
        }
        let written = io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush());
        drop(screen);
        match written {
            // A reader that has seen enough, such as `head`, changes no verdict.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                let error = crate::base::error::Error::io("write to", "stdout".as_ref())(error);
                std::process::exit(super::error(&error) as i32);
            }
            _ => {}
        }
    }
}

struct Screen {
    has_passing_line: bool,
    last_write: Option<Instant>,
}

static SCREEN: Mutex<Screen> = Mutex::new(Screen { has_passing_line: false, last_write: None });

impl Screen {
    fn pass(&mut self, line: &str) {
        let erase = if self.has_passing_line { "\r\x1b[K" } else { "" };
        let _ = io::stderr().write_all(format!("{erase}{line}").as_bytes());
        self.has_passing_line = !line.is_empty();
    }
}

/// On a terminal, shows a short line until the next thing is written. Says whether this is one.
pub(super) fn pass(text: &str) -> bool {
    let is_terminal = Stream::Notes.is_terminal() && !is_dumb();
    if is_terminal {
        locked(&SCREEN).pass(&clip(&inert(text).replace('\n', " "), 60));
    }
    is_terminal
}

/// How long nothing has been written.
pub(super) fn silence() -> Duration {
    locked(&SCREEN).last_write.map_or(Duration::MAX, |time| time.elapsed())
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
    std::env::var_os("TERM").is_some_and(|term| term == "dumb") || !takes_escapes()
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
