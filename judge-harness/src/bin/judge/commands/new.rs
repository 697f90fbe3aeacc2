//! `judge new` makes a problem from the site's starter and statement.

use super::cli::{Command, Flag, Invocation, Operands};
use crate::base::error::{Error, Status};
use crate::console;
use crate::import::new_problem::draft::ProblemDraft;
use crate::import::new_problem::name::ProblemName;
use crate::import::new_problem::origin::ProblemOrigin;
use crate::import::new_problem::title::ProblemTitle;
use crate::import::new_problem::{FreeFolder, NewProblem};
use crate::import::own_starters;
use crate::import::statement::page::CopiedPage;
use crate::import::texts::{ProblemTexts, TextFiles};
use crate::problem::Workspace;
use crate::report;
use crate::site::Site;
use std::io::{self, IsTerminal};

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
const SITE: Flag = Flag {
    name: "--site",
    value: Some("NAME"),
    help: "Whose rules hold, such as `atcoder`. The default comes from a URL",
};
pub(super) const OPEN: Flag =
    Flag { name: "--open", value: None, help: "Open the solution's file in $VISUAL or $EDITOR" };

pub const COMMAND: Command = Command {
    name: "new",
    operands: Operands::OptionalName,
    flags: &[STARTER, STATEMENT, ENTRY, STDIO, SITE, OPEN],
    summary: "Make a problem from the site's starter and statement",
    details: "NAME is `1-two-sum`, \"1. Two Sum\", a URL or any name. Leave it out if the copied page has\n\
              the title. Without `--starter`, both texts are read from stdin, in either order; a terminal\n\
              asks for each, and offers the clipboard.\n\
              With no statement, the problem has no cases. Nothing is ever overwritten.\n\
              `--stdio`, or a contest's site, asks for nothing. The starter is then a whole program: your\n\
              own in .judge/starters/SITE.rs or contest.rs there, or else a short one.\n\
              The lines of .judge/starters/leetcode.rs open each LeetCode solution.",
    example: "cargo judge new \"1. Two Sum\"",
    run,
};

fn run(call: &Invocation) -> Result<Status, Error> {
    let sites = format!("one of {}", Site::names().join(", "));
    let site = call.parsed(&SITE, &sites, Site::named)?;
    let flags = ProblemOrigin { site, is_program: call.has(&STDIO) };
    let workspace = Workspace::find()?;
    let typed = call.operands.join(" ");

    let files = TextFiles { starter: call.value(&STARTER), statement: call.value(&STATEMENT) };
    let origin_of =
        |texts: &ProblemTexts| flags.with_clues(&typed, &texts.starter.text, &texts.statement.text);
    let mut texts = ProblemTexts::read_files(&workspace, files)?;
    let may_be_piped = !flags.is_program && files.statement.is_none() && !io::stdin().is_terminal();
    if !call.operands.is_empty() && !may_be_piped {
        // A name that is taken must show before the user pastes anything.
        FreeFolder::for_title(&workspace, &ProblemTitle::typed(&typed), origin_of(&texts))?;
    }
    if files.starter.is_none() && (may_be_piped || origin_of(&texts).may_have_starter(flags)) {
        if !origin_of(&texts).is_program {
            // A fault in the user's opening lines must show before they paste anything.
            own_starters::opening(&workspace)?;
        }
        texts = texts.ask_for_the_rest(files)?;
    }
    let origin = origin_of(&texts);
    if origin.is_program && files.starter.is_none() {
        texts.take_page_as_statement();
    }
    let page = CopiedPage::read(&texts.statement.text);
    let title = title(call, &page)?;
    let folder = FreeFolder::for_title(&workspace, &title, origin)?;
    let mut draft = draft(call, &workspace, origin, &texts, &title.name.slug)?;
    draft.labels = page.labels;
    draft.warnings.extend(texts.stray_code_warning());
    finish(call, folder.write(draft, &texts.statement)?);
    Ok(Status::Passed)
}

/// Reports a problem that `new` or `fetch` has made, and opens it if the user asked for that.
pub(super) fn finish(call: &Invocation, problem: NewProblem) {
    for warning in &problem.draft.warnings {
        console::warning(warning);
    }
    report::import::made(&problem);
    if call.has(&OPEN)
        && let Err(cause) = console::editor::open(&problem.main)
    {
        console::warning(&format!("the file was not opened: {cause}"));
    }
}

/// The typed NAME wins over the page's title.
fn title(call: &Invocation, page: &CopiedPage) -> Result<ProblemTitle, Error> {
    if !call.operands.is_empty() {
        let mut title = ProblemTitle::typed(&call.operands.join(" "));
        title.aliases.extend(page.title.as_deref().map(ProblemName::read));
        return Ok(title);
    }
    page.title.as_deref().map(ProblemTitle::typed).ok_or_else(|| {
        let cause = "`new` needs a NAME, since the statement has no title such as `1. Two Sum`";
        Error::Invalid(format!("{cause}; give one, or copy the page from its title on"))
    })
}

fn draft(
    call: &Invocation,
    workspace: &Workspace,
    origin: ProblemOrigin,
    texts: &ProblemTexts,
    slug: &str,
) -> Result<ProblemDraft, Error> {
    if origin.is_program && call.has(&ENTRY) {
        return Err(Error::Invalid("a stdin program starts at `main`; leave out `--entry`".into()));
    }
    let ProblemTexts { starter, statement } = texts;
    let has_starter = call.has(&STARTER) || !starter.is_blank();
    let draft = if origin.is_program {
        ProblemDraft::of_program(has_starter.then_some(&starter.text), statement)
    } else {
        let entry = call.value(&ENTRY).map(|entry| entry.to_string_lossy());
        ProblemDraft::of_call(&starter.text, statement, slug, entry.as_deref())
    };
    let mut draft = draft.map_err(|fault| Error::Invalid(starter.locate(fault)))?;
    if let Some(site) = origin.site {
        draft.set_site(site);
    }
    if !(origin.is_program && has_starter) {
        draft.use_own_starter(workspace)?;
    }
    Ok(draft)
}
