//! The `main` functions of the programs that the judge builds from a problem's code.
//!
//! The judge starts such a program with [`REPORT_FLAG`] and the path of a *report file*. The program
//! writes its results to that file in the [wire](crate::wire) format, so that nothing which a
//! solution prints can be taken for a result.

pub mod batch;
pub mod bench;
pub mod checker;
pub mod inputs;
pub mod interactor;
pub mod solution;

use crate::wire::{self, Wire};
use std::ffi::OsString;
use std::process::ExitCode;
use std::{env, fs};

pub const REPORT_FLAG: &str = "--report-to-judge";

/// Calls `task` with the arguments after the report file, and writes its result to that file.
fn report_once<T: Wire>(task: impl FnOnce(&[OsString]) -> T) -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let error = match &arguments[..] {
        [flag, file, rest @ ..] if flag == REPORT_FLAG => {
            match fs::write(file, wire::encode(&task(rest))) {
                Ok(()) => return ExitCode::SUCCESS,
                Err(error) => format!("cannot write {}: {error}", file.display()),
            }
        }
        _ => "this program takes no arguments; give it one input on stdin".to_owned(),
    };
    eprintln!("error: {error}");
    ExitCode::from(2)
}
