//! The `main` of the program that puts answers before a crate's `src/checker.rs`.

use super::batch::{self, Reply};
use crate::checker::{Checker, Ruling};
use std::process::ExitCode;
use std::time::Duration;

/// Each task of its batch is three texts, packed: the input, the expected answer and the given one.
pub fn main(checker: &Checker, names: &[&str]) -> ExitCode {
    batch::serve_if_asked(&|task| {
        let [input, expected, got] = Vec::from_iter(batch::unpack(task))[..] else {
            return Reply::Unreadable(task.to_owned());
        };
        match checker.rule(input, names, [expected, got]) {
            Ruling::Right => Reply::Done(String::new(), Duration::ZERO),
            Ruling::Unwritten => Reply::Done(UNWRITTEN.to_owned(), Duration::ZERO),
            Ruling::Wrong(cause) => Reply::Refused(cause),
            Ruling::Misfit(cause) => Reply::Unreadable(cause),
        }
    });
    ExitCode::from(2)
}

const UNWRITTEN: &str = "unwritten";

pub fn decode(reply: &Reply) -> Option<Ruling> {
    Some(match reply {
        Reply::Done(text, _) if text == UNWRITTEN => Ruling::Unwritten,
        Reply::Done(..) => Ruling::Right,
        Reply::Refused(cause) => Ruling::Wrong(cause.clone()),
        Reply::Unreadable(cause) => Ruling::Misfit(cause.clone()),
        _ => return None,
    })
}
