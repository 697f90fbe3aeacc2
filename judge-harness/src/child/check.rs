//! The `main` of the program that holds case files against a crate's `src/inputs.rs`.

use super::{decode_fault, encode_fault, serve};
use crate::inputs::InputSet;
use crate::{Fault, text};
use std::path::Path;
use std::process::ExitCode;

/// The arguments are the `.in` files, and the report has a line for each: its fault, or nothing.
pub fn main(inputs: &InputSet, names: &[&str]) -> ExitCode {
    let line = |file: &Path| {
        let checked = text::read(file).and_then(|text| (inputs.check)(&text, names));
        checked.err().as_ref().map(encode_fault).unwrap_or_default() + "\n"
    };
    serve(|files| files.iter().map(|file| line(file.as_ref())).collect())
}

pub fn decode(report: &str) -> Vec<Option<Fault>> {
    report.lines().map(decode_fault).collect()
}
