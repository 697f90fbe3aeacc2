//! The `judge` command. Data moves one way: workspace → problem → build → run → compare → report.

mod build;
mod cli;
mod clipboard;
mod commands;
mod constraints;
mod disk;
mod error;
mod explain;
mod intake;
mod json;
mod judging;
mod listen;
mod package;
mod parallel;
mod paste;
mod problem;
mod process;
mod report;
mod source;
mod stress;
mod suggest;
mod tree;
mod watch;
mod workspace;

use cli::Request;
use error::{Error, Status};
use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let status = dispatch(&arguments).unwrap_or_else(|error| report::error(&error));
    ExitCode::from(status as u8)
}

fn dispatch(mut arguments: &[OsString]) -> Result<Status, Error> {
    if arguments == [process::WARDEN_FLAG] {
        process::serve_as_warden();
    }
    if arguments.first().is_some_and(|first| first == watch::RUN_FLAG) {
        watch::end_with_the_watcher();
        arguments = &arguments[1..];
    }
    match cli::parse(commands::ALL, arguments)? {
        Request::Run(call) => (call.command.run)(&call),
        Request::Print(text) => {
            report::terminal::answer(&text);
            Ok(Status::Passed)
        }
    }
}
