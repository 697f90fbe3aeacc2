//! The `main` of the program of a crate's `src/inputs.rs`, which checks inputs and makes them.

use super::batch::{self, Reply};
use super::{decode_fault, encode_fault, serve};
use crate::inputs::InputSet;
use crate::notation::Arguments;
use crate::{Fault, Size};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

/// What a batch may ask.
pub enum Task<'a> {
    /// For the families' names, packed.
    Families,
    /// Whether this input is known to be legal.
    Check(&'a str),
    /// For a legal input.
    Make { family: usize, seed: u64, index: usize, size: Size },
}

impl<'a> Task<'a> {
    pub fn encode(&self) -> String {
        match *self {
            Self::Families => "F".to_owned(),
            Self::Check(input) => format!("C{input}"),
            Self::Make { family, seed, index, size } => {
                let (kind, amount) = match size {
                    Size::Usual => (0, 0),
                    Size::Within(reach) => (1, reach),
                    Size::Halved(times) => (2, times as usize),
                };
                format!("M{family} {seed} {index} {kind} {amount}")
            }
        }
    }

    fn decode(task: &'a str) -> Option<Self> {
        Some(match task.split_at_checked(1)? {
            ("F", _) => Self::Families,
            ("C", input) => Self::Check(input),
            (_, numbers) => {
                let (family, seed, index, kind, amount): (_, _, _, usize, _) =
                    Arguments::read_all(numbers, &[]).ok()?;
                let size = [Size::Usual, Size::Within(amount), Size::Halved(amount as u32)][kind];
                Self::Make { family, seed, index, size }
            }
        })
    }
}

/// The arguments are the `.in` files, and the report has a line for each: its fault, or nothing.
pub fn main(inputs: &InputSet, names: &[&str]) -> ExitCode {
    batch::serve_if_asked(&|task| {
        let checked = |input: String| inputs.check(&input, names).map(|()| input);
        let text = match Task::decode(task) {
            Some(Task::Families) => Ok(batch::pack(inputs.families.iter().map(|it| it.name))),
            Some(Task::Check(input)) => inputs.vouch_for(input, names).map(|()| String::new()),
            Some(Task::Make { family, seed, index, size }) => {
                checked(inputs.families[family].input(seed, index, size))
            }
            None => return Reply::Unreadable(task.to_owned()),
        };
        text.map_or_else(
            |fault| Reply::Refused(fault.cause),
            |text| Reply::Done(text, Duration::ZERO),
        )
    });
    let line = |file: &Path| {
        let checked = inputs.check_file(file, names);
        checked.err().as_ref().map(encode_fault).unwrap_or_default() + "\n"
    };
    serve(|files| files.iter().map(|file| line(file.as_ref())).collect())
}

pub fn decode(report: &str) -> Vec<Option<Fault>> {
    report.lines().map(decode_fault).collect()
}
