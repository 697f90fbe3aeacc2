//! `judge listen`

use super::cli::{Command, Flag, Invocation, Operands};
use crate::base::error::{Error, Status};
use crate::console;
use crate::import::contest::Payload;
use crate::import::listen::{Refusal, Server, USUAL_PORTS};
use crate::import::sources::Source;
use crate::import::{contest, program};
use crate::problem::Workspace;
use crate::report;

const PORT: Flag = Flag { name: "--port", value: Some("N"), help: "The default is 10045" };
const STARTER: Flag = Flag {
    name: "--starter",
    value: Some("FILE"),
    help: "Start each problem from this whole program",
};

pub const COMMAND: Command = Command {
    name: "listen",
    operands: Operands::None,
    flags: &[PORT, STARTER],
    summary: "Make problems from what the Competitive Companion extension sends",
    details: "A click on the extension's button, on a problem's page or a contest's, makes a stdin\n\
              program with the samples and the limits. A problem that is sent again is left as it is.\n\
              Only this machine is heard, and no web page. Ctrl-C ends it.",
    example: "cargo judge listen --port 27121",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let port = call.parsed(&PORT, "a port from 0 to 65535", |text| text.parse().ok())?;
    let workspace = Workspace::find()?;
    let starter = call.value(&STARTER).map(|file| {
        let code = Source::open(&workspace, file)?;
        program::main_rs(&code.text, false).map_err(|fault| Error::Invalid(code.locate(fault)))
    });
    let starter = starter.transpose()?;
    let server = Server::bind(port.unwrap_or(USUAL_PORTS[0]))?;
    console::note(&format!(
        "listening on port {}; click Competitive Companion's button on a problem or a contest",
        server.port
    ));
    server.serve(&|body| {
        let import = |body| {
            let payload = Payload::read(body).map_err(Refusal::malformed)?;
            let arrival = contest::import(&workspace, &payload, starter.as_deref())
                .map_err(|error| Refusal::failed(error.message()))?;
            report::import::arrived(&arrival, &payload);
            Ok(arrival.problem.name)
        };
        body.and_then(import).inspect_err(|refusal| {
            console::warning(&format!("a request made no problem: {}", refusal.cause));
        })
    });
    Ok(Status::Passed)
}
