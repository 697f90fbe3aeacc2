//! `judge list` shows where each problem stands.

use super::JSON;
use super::cli::{Command, Flag, Invocation, Operands};
use crate::base::error::{Error, Status};
use crate::base::parallel;
use crate::practice::{Filter, History, Standing};
use crate::problem::Workspace;
use crate::report::list::Listing;
use crate::{console, os};

const DUE: Flag = Flag {
    name: "--due",
    value: None,
    help: "Only what it is time to solve again, the most overdue first",
};

pub const COMMAND: Command = Command {
    name: "list",
    operands: Operands::Words,
    flags: &[DUE, JSON],
    summary: "Show where each problem stands, and what to solve again",
    details: "Each line has the kind, the number of cases, the name, the state, the difficulty, the day\n\
              last solved and the tags. The state is `new`, `failing`, `passing`, or `edited` since it\n\
              was judged. A WORD keeps the problems with that name, tag, difficulty or state.",
    example: "cargo judge list tree medium",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let problems = workspace.problems()?;
    super::note_if_none(&problems);
    let mut status = Status::Passed;
    let history = History::read(&workspace).unwrap_or_else(|error| {
        console::warning(error.message());
        History::default()
    });
    if let Some(damage) = history.damage() {
        console::warning(&damage);
    }

    let filter = Filter::new(&call.operands);
    let mut standings = Vec::new();
    let look_at = |_, problem| Standing::of(&workspace, &history, problem);
    parallel::in_order(&problems, look_at, |_, standing| match standing {
        Ok(standing) => {
            if let Some(error) = &standing.labels_error {
                console::warning(error.message());
            }
            if filter.admits(&standing) {
                standings.push(standing);
            }
        }
        Err(error) => status = console::error(&error),
    });

    let listing = Listing { standings, all_problems: problems.len(), today: os::today() };
    if call.has(&DUE) {
        listing.print_due(super::format(call));
    } else {
        listing.print(super::format(call));
    }
    Ok(status)
}
