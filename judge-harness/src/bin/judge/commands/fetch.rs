//! `judge fetch` makes a problem from what LeetCode says about it.

use super::cli::{Command, Flag, Invocation, Operands};
use super::new::{OPEN, finish};
use crate::base::error::{Error, Status};
use crate::console::progress::Progress;
use crate::import::fetch::{self, FetchFailure, FetchedProblem, Host};
use crate::import::new_problem::FreeFolder;
use crate::import::new_problem::draft::ProblemDraft;
use crate::import::new_problem::origin::ProblemOrigin;
use crate::problem::Workspace;
use crate::site::LEETCODE;

const CN: Flag =
    Flag { name: "--cn", value: None, help: "Ask leetcode.cn, for the Chinese statement" };

pub const COMMAND: Command = Command {
    name: "fetch",
    operands: Operands::Name,
    flags: &[CN, OPEN],
    summary: "Make a problem from LeetCode, by its number, slug or URL, or `daily`",
    details: "NAME is `1`, `two-sum`, the URL of any page of the problem, or `daily`. A leetcode.cn URL\n\
              or a number such as \"LCR 001\" implies `--cn`. It needs `curl`, and never logs in, so use\n\
              `new` for a locked problem. No other command talks to the site.\n\
              JUDGE_LEETCODE_URL replaces https://leetcode.com or https://leetcode.cn.",
    example: "cargo judge fetch two-sum",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let host = if call.has(&CN) { Host::Cn } else { Host::Com };
    let progress = Progress::begin("asking LeetCode");
    let FetchedProblem { title, texts, labels } = fetch::question(&call.operands.join(" "), host)?;
    drop(progress);

    let origin = ProblemOrigin { site: Some(&LEETCODE), is_program: false };
    let folder = FreeFolder::for_title(&workspace, &title, origin)?;
    let mut draft =
        ProblemDraft::of_call(&texts.starter.text, &texts.statement, &title.name.slug, None)
            .map_err(|fault| FetchFailure(texts.starter.locate(fault)))?;
    draft.set_site(&LEETCODE);
    draft.labels = labels;
    draft.use_own_starter(&workspace)?;
    finish(call, folder.write(draft, &texts.statement)?);
    Ok(Status::Passed)
}
