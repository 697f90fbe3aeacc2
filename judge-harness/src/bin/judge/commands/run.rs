//! `judge run`

use super::SOLUTION;
use super::cli::{Command, Invocation, Operands};
use crate::base::error::{Error, Status};
use crate::console;
use crate::console::shell::END_KEY;
use crate::judging::Trial;
use crate::problem::Workspace;
use crate::report;
use judge_harness::text;
use std::io::{self, IsTerminal};

pub const COMMAND: Command = Command {
    name: "run",
    operands: Operands::One,
    flags: &[SOLUTION],
    summary: "Answer one input from stdin",
    details: "The input is what a .in file would hold, and the limits are those of `test`.\n\
              The answer alone goes to stdout, and the solution's own prints to stderr.",
    example: "echo '[[4,1,2],[5,0,3]]' | cargo judge run 773",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let problem = workspace.select_one(&call.operands, "`run`")?;
    let given = super::given(&workspace, call)?;
    let compiler = super::compiler(&workspace)?;
    let subject = super::subject(&workspace, Some(&compiler), &problem)?;
    let trial = Trial::new(&compiler, &subject, super::program(&subject, given.as_ref())?)?;

    if io::stdin().is_terminal() {
        console::note(&format!("Type or paste the input, then {END_KEY} on a line of its own."));
    }
    let input =
        text::read_stream(io::stdin()).map_err(|fault| Error::Invalid(fault.in_file("stdin")))?;
    let result = trial.judge_input("stdin", &input, None)?;
    report::cases::lone(&result);
    Ok(result.verdict.status())
}
