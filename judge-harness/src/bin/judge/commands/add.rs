//! `judge add` saves a pasted text as cases of a problem.

use super::cli::{Command, Flag, Invocation, Operands};
use crate::base::error::{Error, Status};
use crate::console;
use crate::console::prompt;
use crate::console::prompt::Prompt;
use crate::import::new_case::{self, CaseNaming, CaseSaver};
use crate::problem::Workspace;
use crate::problem::store::Store;
use crate::report;

const NAME: Flag = Flag {
    name: "--name",
    value: Some("NAME"),
    help: "The case's name (default: case-N); several cases get NAME-1, NAME-2…",
};

pub const COMMAND: Command = Command {
    name: "add",
    operands: Operands::One,
    flags: &[NAME],
    summary: "Save the `Input: … Output: …` text on stdin as cases",
    details: "It takes a statement's examples, the failing case as the site shows it (in English or\n\
              Chinese), and leetgo's testcases.txt. If a case has both `Output` and `Expected`, the\n\
              answer is `Expected`. `Last Executed Input` gives a case with no .out.\n\
              For a stdin program it takes the samples as Codeforces, AtCoder and the like show them.",
    example: "echo 'Input: [[1,2,3],[4,0,5]] Output: 1' | cargo judge add 773 --name one-move",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let problem = workspace.select_one(&call.operands, "`add`")?;
    let name = match call.value(&NAME) {
        Some(name) => Some(new_case::checked_name(&name.to_string_lossy())?),
        None => None,
    };
    let binding = workspace.load(&problem)?.binding;
    let text = match Prompt::open() {
        Some(prompt) => prompt.ask("the case")?,
        None => prompt::piped()?,
    };
    let found = new_case::find(&text, &binding)?;

    let naming = match &name {
        None => CaseNaming::Automatic,
        Some(name) if found.len() == 1 => CaseNaming::Exact(name),
        Some(name) => CaseNaming::Numbered(name),
    };
    let store = Store::open(&workspace)?;
    let old_cases = workspace.cases(&problem)?;
    let mut saver = CaseSaver::new(&store, &problem, &old_cases, naming);
    let mut status = Status::Passed;
    for (number, case) in (1..).zip(found) {
        match case {
            Ok(case) => report::import::added(&problem.name, &case, &saver.save(&case)?),
            Err(fault) => {
                let cause = format!("case {number} is not saved: {}", fault.in_file("stdin"));
                status = console::error(&Error::Invalid(cause));
            }
        }
    }
    Ok(status)
}
