//! Writes to stdout and stderr. Control characters are escaped, so that text from cases, solutions
//! and file names cannot send commands to a terminal.

use crate::base::error::Error;
use crate::os::supports_ansi_codes;
use judge_harness::lock::locked;
use judge_harness::text::{clip, reverses_direction};
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, process};

const ERASE_LINE: &str = "\r\x1b[K";
const ERASE_SCREEN: &str = "\x1b[H\x1b[2J";
const RESET_STYLE: &str = "\x1b[0m";
/// A progress line is clipped to this width, because a line that wraps cannot be erased.
const PROGRESS_WIDTH: usize = 60;

#[derive(Clone, Copy, PartialEq)]
pub enum Stream {
    /// Stdout.
    Results,
    /// Stderr.
    Notes,
}

/// The colour of the first words of a line.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    /// Green.
    Good,
    /// Yellow.
    Wary,
    /// Red.
    Bad,
}

impl Tone {
    /// Returns the ANSI code that turns on bold text in this colour.
    fn style(self) -> Option<&'static str> {
        match self {
            Self::Plain => None,
            Self::Good => Some("\x1b[1;32m"),
            Self::Wary => Some("\x1b[1;33m"),
            Self::Bad => Some("\x1b[1;31m"),
        }
    }
}

impl Stream {
    /// Writes `head`, `rest` and a line break. `head` is coloured if the stream shows colours.
    pub fn line(self, tone: Tone, head: &str, rest: &str) {
        self.line_around("", tone, head, rest);
    }

    /// Works like [`Self::line`], with plain text before the coloured `head`.
    pub fn line_around(self, before: &str, tone: Tone, head: &str, rest: &str) {
        let before = escape_controls(before);
        let head = escape_controls(head);
        let rest = escape_controls(rest);
        if self.shows_colours()
            && let Some(style) = tone.style()
        {
            self.write(&format!("{before}{style}{head}{RESET_STYLE}{rest}\n"));
        } else {
            self.write(&format!("{before}{head}{rest}\n"));
        }
    }

    fn is_terminal(self) -> bool {
        match self {
            Self::Results => io::stdout().is_terminal(),
            Self::Notes => io::stderr().is_terminal(),
        }
    }

    fn is_ansi_terminal(self) -> bool {
        self.is_terminal()
            && env::var_os("TERM").is_none_or(|term| term != "dumb")
            && supports_ansi_codes()
    }

    fn shows_colours(self) -> bool {
        env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) && self.is_ansi_terminal()
    }

    /// Erases the progress line and writes `text`. Exits if stdout cannot be written.
    fn write(self, text: &str) {
        let mut screen = locked(&SCREEN);
        screen.replace_progress_line("");
        screen.last_write = Some(Instant::now());
        if self == Self::Notes {
            let _ = io::stderr().write_all(text.as_bytes());
            return;
        }
        let written = io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush());
        drop(screen);
        // A reader that closes the pipe early, such as `head`, must not change the exit status.
        if let Err(error) = written
            && error.kind() != io::ErrorKind::BrokenPipe
        {
            let status = super::error(&Error::io("write to", Path::new("stdout"))(error));
            process::exit(status as i32);
        }
    }
}

/// The state that both streams share, since they usually go to the same terminal.
struct Screen {
    shows_progress: bool,
    last_write: Option<Instant>,
}

static SCREEN: Mutex<Screen> = Mutex::new(Screen { shows_progress: false, last_write: None });

impl Screen {
    fn replace_progress_line(&mut self, line: &str) {
        let erase = if self.shows_progress { ERASE_LINE } else { "" };
        let _ = io::stderr().write_all(format!("{erase}{line}").as_bytes());
        self.shows_progress = !line.is_empty();
    }
}

/// Returns whether stderr is a terminal on which a line can be erased again.
pub(super) fn has_progress_line() -> bool {
    Stream::Notes.is_ansi_terminal()
}

/// Shows a short line until the next output. Does nothing unless [`has_progress_line`].
pub(super) fn set_progress_line(text: &str) {
    if has_progress_line() {
        let line = escape_controls(text).replace('\n', " ");
        locked(&SCREEN).replace_progress_line(&clip(&line, PROGRESS_WIDTH));
    }
}

/// Returns the time since either stream was written to. The progress line does not count.
pub(super) fn time_since_output() -> Duration {
    locked(&SCREEN).last_write.map_or(Duration::MAX, |time| time.elapsed())
}

/// Clears the screen, if stdout is a terminal.
pub fn clear() {
    if Stream::Results.is_ansi_terminal() {
        Stream::Results.write(ERASE_SCREEN);
    }
}

/// Writes a text that is a command's whole result, such as a paste. A file or a pipe gets it byte
/// for byte, and only a terminal gets its control characters escaped.
pub fn answer(text: &str) {
    if Stream::Results.is_terminal() {
        Stream::Results.write(&escape_controls(text));
    } else {
        Stream::Results.write(text);
    }
}

/// Escapes the characters that reverse the direction of text, and all control characters except
/// line breaks and tabs.
fn escape_controls(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        let is_control = character.is_control() && character != '\n' && character != '\t';
        if is_control || reverses_direction(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}
