//! The `judge` command. Each folder is one layer, and `docs/architecture.md` describes them.

mod base;
mod bench;
mod build;
mod commands;
mod console;
mod flatten;
mod import;
mod inputs;
mod judging;
#[cfg(test)]
mod layers;
#[allow(
    unsafe_code,
    reason = "std cannot limit, measure or kill a process group, or report that a file was saved"
)]
mod os;
mod paste;
mod practice;
mod problem;
mod report;
mod run;
mod rust;
mod site;
mod stress;
mod watch;

use base::error::{Error, Status};
use commands::cli::{self, CliAction};
use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let status = dispatch(&arguments).unwrap_or_else(|error| console::error(&error));
    run::end_wardens();
    ExitCode::from(status as u8)
}

fn dispatch(mut arguments: &[OsString]) -> Result<Status, Error> {
    if arguments == [run::WARDEN_FLAG] {
        run::serve_as_warden();
    }
    if arguments.first().is_some_and(|first| first == watch::RUN_FLAG) {
        watch::end_with_the_watcher();
        arguments = &arguments[1..];
    }
    match cli::parse(commands::ALL, arguments)? {
        CliAction::Run(call) => (call.command.run)(&call),
        CliAction::Print(text) => {
            console::terminal::answer(&text);
            Ok(Status::Passed)
        }
    }
}
