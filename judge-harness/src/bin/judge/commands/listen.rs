//! `judge listen` makes problems from what the Competitive Companion extension sends.

use super::cli::{Command, Flag, Invocation, Operands};
use crate::base::error::{Error, Status};
use crate::console;
use crate::import::code::program;
use crate::import::contest::{self, Payload};
use crate::import::listen::{DEFAULT_PORT, HttpError, Server};
use crate::import::own_starters;
use crate::import::texts::GivenText;
use crate::problem::Workspace;
use crate::report;
use std::ffi::OsStr;

const PORT: Flag = Flag { name: "--port", value: Some("N"), help: "The default is 10045" };
const STARTER: Flag = Flag {
    name: "--starter",
    value: Some("FILE"),
    help: "Start each problem from this whole program, whatever its site",
};

pub const COMMAND: Command = Command {
    name: "listen",
    operands: Operands::None,
    flags: &[PORT, STARTER],
    summary: "Make problems from what the Competitive Companion extension sends",
    details: "A click on the extension's button, on a problem's page or a contest's, makes a stdin\n\
              program with the samples and the limits. A problem that is sent again is left as it is.\n\
              It starts from your own program in .judge/starters/SITE.rs, such as atcoder.rs, or else\n\
              from contest.rs there, or else from a short one.\n\
              Requests from web pages and from other machines are refused. Ctrl-C ends it.",
    example: "cargo judge listen --port 27121",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let port = call.parsed(&PORT, "a port from 0 to 65535", |text| text.parse().ok())?;
    let workspace = Workspace::find()?;
    let starter = match call.value(&STARTER) {
        Some(file) => Some(read_starter(&workspace, file)?),
        None => None,
    };
    let server = Server::bind(port.unwrap_or(DEFAULT_PORT))?;
    console::note(&format!(
        "listening on port {}; click Competitive Companion's button on a problem or a contest",
        server.port
    ));
    if starter.is_none() {
        report::import::starters(&own_starters::survey(&workspace));
    }
    server.serve(&|body| {
        let response = body.and_then(|body| make_problem(&workspace, body, starter.as_deref()));
        if let Err(error) = &response {
            console::warning(&format!("a request made no problem: {}", error.cause));
        }
        response
    });
    Ok(Status::Passed)
}

/// Returns the `src/main.rs` that each problem starts from.
fn read_starter(workspace: &Workspace, file: &OsStr) -> Result<String, Error> {
    let code = GivenText::read(workspace, file)?;
    program::main_rs(&code.text, false).map_err(|fault| Error::Invalid(code.locate(fault)))
}

/// Makes a problem from the body of a request, and returns the problem's name.
fn make_problem(
    workspace: &Workspace,
    body: Vec<u8>,
    starter: Option<&str>,
) -> Result<String, HttpError> {
    let payload = Payload::read(body).map_err(HttpError::bad_request)?;
    let received = contest::import(workspace, &payload, starter)
        .map_err(|error| HttpError::internal(error.message()))?;
    report::import::received(&received, &payload);
    Ok(received.problem.name)
}
