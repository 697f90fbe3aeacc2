//! `judge flatten`

mod approve;
mod make;

use super::cli::{Command, Flag, Invocation, Operands};
use crate::base::disk;
use crate::base::error::{Error, Status};
use crate::console;
use crate::console::progress;
use crate::console::shell::{judge, quoted};
use crate::console::{clipboard, terminal};
use crate::problem::{Problem, Workspace};
use crate::rust::SourceFile;
use approve::approve;
use make::{Maker, Options};
use std::fs;
use std::io::{self, IsTerminal};

const ALL: Flag = Flag {
    name: "--all",
    value: None,
    help: "In place of PROBLEM: write every paste to target/submit/",
};
const COPY: Flag = Flag { name: "--copy", value: None, help: "Put the paste on the clipboard" };
const REFERENCE: Flag = Flag {
    name: "--reference",
    value: None,
    help: "Paste src/reference.rs, the textbook solution",
};
const NO_PRUNE: Flag =
    Flag { name: "--no-prune", value: None, help: "Paste the whole toolbox, if any of it is used" };
const NO_VERIFY: Flag =
    Flag { name: "--no-verify", value: None, help: "Do not compile or judge the paste" };

pub const COMMAND: Command = Command {
    name: "flatten",
    operands: Operands::One,
    flags: &[ALL, COPY, REFERENCE, NO_PRUNE, NO_VERIFY],
    summary: "Print a solution as one file to paste into the site",
    details: "The paste has the crate's modules, and as much of the toolbox as the solution reaches.\n\
              It is first compiled on its own, under a stand-in for the site's driver, and must pass\n\
              the problem's cases. If it does not, only the reason is printed.",
    example: "cargo judge flatten 773 --copy",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let problems = match (call.has(&ALL), &call.operands[..]) {
        (true, _) if call.has(&COPY) => {
            return Err(Error::Invalid(
                "the clipboard holds one paste; give `--copy` a PROBLEM, not `--all`".to_owned(),
            ));
        }
        (true, []) => workspace.problems()?,
        (true, _) => return Err(Error::Invalid("give a PROBLEM or `--all`, not both".to_owned())),
        (false, named) => vec![workspace.select_one(named, "`flatten` without `--all`")?],
    };
    super::note_if_none(&problems);
    let (reference, prune, verify) =
        (call.has(&REFERENCE), !call.has(&NO_PRUNE), !call.has(&NO_VERIFY));
    let maker = Maker::new(&workspace, Options { reference, prune, verify })?;

    let mut status = Status::Passed;
    progress::counted(
        "pastes",
        &problems,
        |_, problem| maker.flatten(problem, None),
        |problem, flattened| {
            let file = workspace.root.join(format!("target/submit/{}.rs", problem.name));
            if call.has(&ALL) {
                // An old paste must not be taken for this solution's.
                let _ = fs::remove_file(&file);
                if reference && problem.reference().is_none() {
                    return console::note(&format!(
                        "{} is skipped: it has no reference",
                        problem.name
                    ));
                }
            }
            let delivered = approve(&workspace, problem, flattened).and_then(|(paste, proof)| {
                if call.has(&ALL) {
                    disk::replace(&file, &paste)?;
                    console::note(&format!("{}  ({proof})", workspace.label(&file)));
                } else if call.has(&COPY) {
                    let command = clipboard::write(&paste, "it was printed instead");
                    // It goes to stdout too, unless it is copied and would only scroll a terminal.
                    if command.is_err() || !io::stdout().is_terminal() {
                        terminal::answer(&paste);
                    }
                    console::note(&copied(command?, problem, &proof));
                } else {
                    terminal::answer(&paste);
                }
                Ok(())
            });
            status = status.max(delivered.map_or_else(|error| console::error(&error), |()| status));
        },
    );
    Ok(status)
}

/// Puts the verified paste on the clipboard, and gives a note that says so.
pub fn copy(
    workspace: &Workspace,
    problem: &Problem,
    given: Option<&SourceFile>,
) -> Result<String, Error> {
    let maker = Maker::new(workspace, Options { reference: false, prune: true, verify: true })?;
    let (paste, proof) = approve(workspace, problem, maker.flatten(problem, given))?;
    let otherwise = format!("`{} flatten {}` prints it", judge(), quoted(&problem.name));
    Ok(copied(clipboard::write(&paste, &otherwise)?, problem, &proof))
}

fn copied(command: &str, problem: &Problem, proof: &str) -> String {
    format!("copied to the clipboard with {command}: the paste of {}  ({proof})", problem.name)
}
