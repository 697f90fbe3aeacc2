//! `judge new` makes a problem from the site's starter and statement.

use super::cli::{Command, Flag, Invocation, Operands};
use crate::base::error::{Error, Status};
use crate::console;
use crate::import::new_problem::FreeFolder;
use crate::import::new_problem::draft::ProblemDraft;
use crate::import::texts::{ProblemTexts, TextFiles};
use crate::problem::Workspace;
use crate::report;

const STARTER: Flag = Flag {
    name: "--starter",
    value: Some("FILE"),
    help: "The site's Rust starter, or a finished solution",
};
const STATEMENT: Flag = Flag {
    name: "--statement",
    value: Some("FILE"),
    help: "The statement as the browser copies it, in English or Chinese",
};
const ENTRY: Flag = Flag {
    name: "--entry",
    value: Some("FN"),
    help: "The function or class that the site calls, if the code has several",
};
const STDIO: Flag = Flag {
    name: "--stdio",
    value: None,
    help: "Make a stdin program, as for Codeforces or AtCoder",
};

pub const COMMAND: Command = Command {
    name: "new",
    operands: Operands::Name,
    flags: &[STARTER, STATEMENT, ENTRY, STDIO],
    summary: "Make a problem from the site's starter and statement",
    details: "NAME is `1-two-sum`, \"1. Two Sum\" or any other name. Without `--starter`, both texts are\n\
              read from stdin, in either order; a terminal asks for each, and offers the clipboard.\n\
              With no statement, the problem has no cases. Nothing is ever overwritten.\n\
              `--stdio` asks for nothing. Its starter is a whole program, and the default is a short one.",
    example: "cargo judge new \"1. Two Sum\"",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let is_program = call.has(&STDIO);
    if is_program && call.has(&ENTRY) {
        return Err(Error::Invalid("a stdin program starts at `main`; leave out `--entry`".into()));
    }
    let workspace = Workspace::find()?;
    let title = call.operands.join(" ");
    let folder = FreeFolder::for_title(&workspace, &title)?;

    let files = TextFiles { starter: call.value(&STARTER), statement: call.value(&STATEMENT) };
    let texts = if is_program {
        ProblemTexts::read_files(&workspace, files)?
    } else {
        ProblemTexts::read_or_ask(&workspace, files)?
    };

    let code = texts.starter.text.as_str();
    let draft = if is_program {
        ProblemDraft::of_program(call.has(&STARTER).then_some(code), &texts.statement)
    } else {
        let entry = call.value(&ENTRY).map(|entry| entry.to_string_lossy());
        ProblemDraft::of_call(code, &texts.statement, &folder.name.slug, entry.as_deref())
    };
    let draft = draft.map_err(|fault| Error::Invalid(texts.starter.locate(fault)))?;
    for warning in &draft.warnings {
        console::warning(warning);
    }

    let problem = folder.write(draft, &texts.statement)?;
    if let Some(warning) = texts.stray_code_warning() {
        console::warning(&warning);
    }
    report::import::made(&problem);
    Ok(Status::Passed)
}
