//! The entry points of programs built from a problem's code, and what they report to `judge`.
//!
//! `judge` passes [`REPORT_FLAG`], a file for the report, and the entry point's own arguments. The
//! report has a file of its own so that nothing which a solution prints can be taken for it.

pub mod answer;
pub mod batch;
pub mod bench;
pub mod cargo_test;
pub mod check;
pub mod rule;

use crate::Fault;
use crate::notation::{Arguments, written};
use std::ffi::OsString;
use std::process::ExitCode;
use std::{env, fs};

pub const REPORT_FLAG: &str = "--report-to-judge";

/// Runs `task` on the arguments from `judge`, and writes the report that it returns.
fn serve(task: impl FnOnce(&[OsString]) -> String) -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let failure = match &arguments[..] {
        [flag, file, rest @ ..] if flag == REPORT_FLAG => match fs::write(file, task(rest)) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(error) => format!("cannot write {}: {error}", file.display()),
        },
        _ => "this program takes no arguments; give it one input on stdin".to_owned(),
    };
    eprintln!("error: {failure}");
    ExitCode::from(2)
}

/// A fault on one line of a report.
fn encode_fault(fault: &Fault) -> String {
    format!("{} {} {}", fault.line, fault.column, written(&fault.cause))
}

fn decode_fault(line: &str) -> Option<Fault> {
    let (line, column, cause) = Arguments::read_all(line, &[]).ok()?;
    Some(Fault { cause, line, column, element: None })
}
