//! The `main` of the program that puts one answer before a crate's `src/checker.rs`.

use super::serve;
use crate::checker::{Checker, Ruling};
use std::fs;
use std::process::ExitCode;

/// The arguments are three files: the input, the expected answer and the given one.
pub fn main(checker: &Checker, names: &[&str]) -> ExitCode {
    serve(|files| {
        let texts: Vec<String> = files.iter().flat_map(fs::read_to_string).collect();
        let [input, expected, got] = &texts[..] else { return String::new() };
        match checker.rule(input, names, [expected, got]) {
            Ruling::Right => "right\n".to_owned(),
            Ruling::Wrong(cause) => format!("wrong\n{cause}"),
            Ruling::Unwritten => "unwritten\n".to_owned(),
            Ruling::Misfit(cause) => format!("misfit\n{cause}"),
        }
    })
}

pub fn decode(report: &str) -> Option<Ruling> {
    match report.split_once('\n')? {
        ("right", _) => Some(Ruling::Right),
        ("wrong", cause) => Some(Ruling::Wrong(cause.to_owned())),
        ("unwritten", _) => Some(Ruling::Unwritten),
        ("misfit", cause) => Some(Ruling::Misfit(cause.to_owned())),
        _ => None,
    }
}
