//! Many tasks for one process, for `judge stress`. Each reply is written before the next task starts,
//! so a process that dies has died of the first task that has none.

use super::REPORT_FLAG;
use crate::lock::locked;
use std::fs::File;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{env, process, thread};

/// Is followed by the milliseconds that one task may take. The tasks are on stdin.
pub const FLAG: &str = "--batch";
/// After this long no further task is begun, so that the judge keeps to its own time.
pub const TURN: Duration = Duration::from_millis(150);

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Done(String, Duration),
    /// For this cause, an answer is wrong or an input is illegal.
    Refused(String),
    Unreadable(String),
    Panicked {
        place: String,
        message: String,
    },
    /// The task took too long, and no more were begun.
    Slow,
    /// The turn is over, and the task was not begun.
    Paused,
}

/// Joins texts that may hold anything.
pub fn pack<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    texts
        .into_iter()
        .fold(String::new(), |packed, text| packed + &text.len().to_string() + " " + text)
}

/// Ends at a text that is cut short.
pub fn unpack(mut packed: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (length, rest) = packed.split_once(' ')?;
        let text;
        (text, packed) = rest.split_at_checked(length.parse().ok()?)?;
        Some(text)
    })
}

impl Reply {
    fn encode(&self) -> String {
        match self {
            Self::Done(text, time) => pack(["D", text, &time.as_nanos().to_string()]),
            Self::Refused(cause) => pack(["R", cause, ""]),
            Self::Unreadable(cause) => pack(["U", cause, ""]),
            Self::Panicked { place, message } => pack(["P", place, message]),
            Self::Slow => pack(["S", "", ""]),
            Self::Paused => pack(["E", "", ""]),
        }
    }

    pub fn decode(report: &str) -> impl Iterator<Item = Self> {
        let mut fields = unpack(report);
        std::iter::from_fn(move || {
            let (tag, first, second) = (fields.next()?, fields.next()?.to_owned(), fields.next()?);
            Some(match tag {
                "D" => Self::Done(first, Duration::from_nanos(second.parse().ok()?)),
                "R" => Self::Refused(first),
                "U" => Self::Unreadable(first),
                "P" => Self::Panicked { place: first, message: second.to_owned() },
                "S" => Self::Slow,
                _ => Self::Paused,
            })
        })
    }
}

/// The report, and since when the task under way has run.
static REPORT: Mutex<Option<(File, Instant)>> = Mutex::new(None);
/// The first panic of the task under way.
static PANIC: Mutex<Option<Reply>> = Mutex::new(None);

/// Does the tasks and exits, if the program was called for a batch.
pub(super) fn serve_if_asked(task: &dyn Fn(&str) -> Reply) {
    let arguments = Vec::from_iter(env::args_os().skip(1));
    let [report_flag, file, flag, millis] = &arguments[..] else { return };
    let millis = millis.to_str().and_then(|millis| millis.parse().ok());
    let Some(millis) = millis.filter(|_| report_flag == REPORT_FLAG && flag == FLAG) else {
        return;
    };
    let (Ok(tasks), Ok(file)) = (io::read_to_string(io::stdin()), File::create(file)) else {
        process::exit(2)
    };
    let start = Instant::now();
    *locked(&REPORT) = Some((file, start));
    thread::spawn(move || watch(Duration::from_millis(millis)));
    panic::set_hook(Box::new(|panic| {
        let (payload, place) = (panic.payload(), panic.location().map(ToString::to_string));
        let message =
            payload.downcast_ref().cloned().or(payload.downcast_ref::<&str>().map(|&it| it.into()));
        let (place, message) = (place.unwrap_or_default(), message.unwrap_or_default());
        locked(&PANIC).get_or_insert(Reply::Panicked { place, message });
    }));
    for text in unpack(&tasks) {
        let reply = panic::catch_unwind(AssertUnwindSafe(|| task(text)));
        let panic = locked(&PANIC).take();
        let reply = reply.ok().or(panic).unwrap_or_else(|| process::exit(101));
        if send(&mut locked(&REPORT), &reply) > start + TURN {
            break;
        }
    }
    finish(locked(&REPORT), &Reply::Paused)
}

fn watch(patience: Duration) {
    loop {
        thread::sleep(patience / 8);
        let report = locked(&REPORT);
        if report.as_ref().is_some_and(|(_, since)| since.elapsed() > patience) {
            finish(report, &Reply::Slow);
        }
    }
}

/// Gives the time at which it was done.
fn send(report: &mut Option<(File, Instant)>, reply: &Reply) -> Instant {
    let Some((file, since)) = report else { process::exit(2) };
    file.write_all(reply.encode().as_bytes()).unwrap_or_else(|_| process::exit(2));
    *since = Instant::now();
    *since
}

/// Keeps the lock, so that no reply follows.
fn finish(mut report: MutexGuard<'_, Option<(File, Instant)>>, last: &Reply) -> ! {
    send(&mut report, last);
    process::exit(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_that_is_cut_short_gives_the_replies_that_are_whole() {
        let replies = [
            Reply::Done("1 2\n字".into(), Duration::from_nanos(7)),
            Reply::Panicked { place: "a b.rs:1:2".into(), message: String::new() },
            Reply::Refused("3 no".into()),
        ];
        let report = String::from_iter(replies.iter().map(Reply::encode));
        assert_eq!(Vec::from_iter(Reply::decode(&report)), replies);
        assert_eq!(Vec::from_iter(Reply::decode(&report[..report.len() - 1])), replies[..2]);
    }
}
