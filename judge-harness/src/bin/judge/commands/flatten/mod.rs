//! `judge flatten`

use crate::build::{Compiler, Program};
use crate::cli::{Call, Command, Flag, Operands};
use crate::error::{Error, Status};
use crate::judging::{CaseResult, Subject, Trial, Verdict};
use crate::problem::Problem;
use crate::report::cases::Sheet;
use crate::report::terminal::{self, Stream};
use crate::source::paste;
use crate::workspace::Workspace;
use crate::{parallel, report};
use judge_harness::text::counted;
use std::fs;
use std::path::Path;

const ALL: Flag = Flag {
    name: "--all",
    value: None,
    help: "In place of PROBLEM: write every paste to target/submit/",
};
const NO_VERIFY: Flag =
    Flag { name: "--no-verify", value: None, help: "Do not compile or judge the paste" };

pub const COMMAND: Command = Command {
    name: "flatten",
    operands: Operands::One,
    flags: &[ALL, NO_VERIFY],
    summary: "Print a solution as one file to paste into the site",
    details: "The paste is first compiled on its own, under a stand-in for the site's driver, and must\n\
              pass the problem's cases. If it does not, only the reason is printed.",
    example: "cargo judge flatten 773 > paste.rs",
    run,
};

struct Flattened {
    paste: String,
    /// The paste's results, if it was verified.
    results: Option<Vec<CaseResult>>,
}

fn run(call: &Call) -> Result<Status, Error> {
    let workspace = Workspace::find()?;
    let problems = match (call.has(&ALL), &call.problems[..]) {
        (true, []) => workspace.problems()?,
        (true, _) => return Err(Error::Invalid("give a PROBLEM or `--all`, not both".to_owned())),
        (false, named) => vec![workspace.select_one(named, "`flatten` without `--all`")?],
    };
    let compiler = (!call.has(&NO_VERIFY)).then(|| Compiler::new(&workspace)).transpose()?;

    let mut status = Status::Passed;
    let flatten = |_, problem| flatten(&workspace, compiler.as_ref(), problem);
    parallel::in_order(&problems, flatten, |problem, flattened| {
        let file = workspace.root.join(format!("target/submit/{}.rs", problem.name));
        let delivered = approve(&workspace, problem, flattened).and_then(|(paste, proof)| {
            if call.has(&ALL) {
                save(&file, &paste)?;
                report::note(&format!("{}  ({proof})", workspace.relative(&file).display()));
            } else {
                terminal::answer(&paste);
            }
            Ok(())
        });
        if let Err(error) = delivered {
            status = status.max(report::error(&error));
            if call.has(&ALL) {
                // An old paste must not be taken for this solution's.
                let _ = fs::remove_file(&file);
            }
        }
    });
    Ok(status)
}

fn flatten(
    workspace: &Workspace,
    verifier: Option<&Compiler<'_>>,
    problem: &Problem,
) -> Result<Flattened, Error> {
    let subject = super::subject(workspace, verifier, problem)?;
    let Subject { own, binding, .. } = &subject;
    let paste =
        paste::strip(&own.source, binding.driver()).map_err(|fault| own.refusal(&fault))?.paste;
    paste::require_standalone(&paste, binding.driver()).map_err(|fault| own.refusal(&fault))?;
    let results = verifier.map(|compiler| {
        let trial = Trial::new(compiler, &subject, Program::paste(problem, own, binding))?;
        trial.judge(&super::cases(workspace, problem)?)
    });
    Ok(Flattened { paste: paste.text, results: results.transpose()? })
}

/// The paste and a few words on what stands behind it, or else the reason to withhold it.
fn approve(
    workspace: &Workspace,
    problem: &Problem,
    flattened: Result<Flattened, Error>,
) -> Result<(String, String), Error> {
    let Flattened { paste, results } = flattened.map_err(|error| match error {
        Error::Compile(errors) => Error::Compile(format!(
            "{}: no paste, as it does not compile\n\n{errors}",
            problem.name
        )),
        error => error,
    })?;
    let Some(results) = results else { return Ok((paste, "not verified".to_owned())) };
    let sheet = Sheet { problem: &problem.name, results: &results, solution: None };
    sheet.warn();
    let (doubtful, sure): (Vec<_>, Vec<_>) = results.iter().cloned().partition(|r| r.doubtful);
    let status = CaseResult::status(&sure);
    if status != Status::Passed {
        sheet.text(Stream::Notes);
        let message = format!(
            "no paste for {}: mend the above, or skip the check with `--no-verify`",
            problem.name
        );
        return Err(if status == Status::Invalid {
            Error::Invalid(message)
        } else {
            Error::Failed(message)
        });
    }
    for CaseResult { case, message, .. } in &doubtful {
        report::warning(&format!("{}, case {case}: {message}", problem.name));
    }
    let accepted = results.iter().filter(|result| result.verdict == Verdict::Accepted).count();
    if results.is_empty() {
        report::warning(&format!(
            "the paste was only compiled: {}",
            super::no_cases(workspace, problem)
        ));
    } else if accepted == 0 && doubtful.is_empty() {
        report::warning(&format!(
            "the paste's answers were not checked: no case of {} has a .out file",
            problem.name
        ));
    }
    Ok((paste, format!("{} accepted", counted(accepted, "case"))))
}

/// Writes through a rename, so that the file is never seen half written.
fn save(file: &Path, paste: &str) -> Result<(), Error> {
    let partial = file.with_extension(format!("{}.partial", std::process::id()));
    (file.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(&partial, paste))
        .and_then(|()| fs::rename(&partial, file))
        .map_err(Error::io("write", file))
}
