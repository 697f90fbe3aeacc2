//! Decides whether a paste is handed over, and with which warnings.

use super::make::{Flattened, Verification};
use crate::base::error::{Error, Status};
use crate::build::site_rust;
use crate::commands;
use crate::console;
use crate::console::terminal::Stream;
use crate::judging::{CaseResult, Verdict};
use crate::problem::{Problem, Workspace};
use crate::report::cases::Sheet;
use judge_harness::text::counted;

/// What the strictest site takes.
const SIZE_LIMIT: usize = crate::site::LEETCODE.source_limit;

/// The paste and a few words on what stands behind it, or else the reason to withhold it.
pub fn approve(
    workspace: &Workspace,
    problem: &Problem,
    flattened: Result<Flattened, Error>,
) -> Result<(String, String), Error> {
    let name = &problem.name;
    let Flattened { paste, unpruned, verification } = flattened.map_err(|error| match error {
        Error::Compile(errors) => {
            Error::Compile(format!("{name}: no paste, as it does not compile\n\n{errors}"))
        }
        Error::Failed(cause) => Error::Failed(format!("no paste for {name}: {cause}")),
        error => error,
    })?;
    let proof = match verification {
        Some(Verification { results, novelties }) => {
            let proof = passed(workspace, problem, &results)?;
            old_enough(name, novelties).map(|()| proof)?
        }
        None => "not verified".to_owned(),
    };
    if let Some(cause) = unpruned {
        console::warning(&format!(
            "{name}: the whole toolbox is pasted, as pruning failed: {cause}"
        ));
    }
    if paste.len() > SIZE_LIMIT {
        console::warning(&format!(
            "{name}: the paste has {} bytes, and a site may refuse more than {} KiB; shorten it",
            paste.len(),
            SIZE_LIMIT >> 10
        ));
    }
    Ok((paste, proof))
}

fn passed(
    workspace: &Workspace,
    problem: &Problem,
    results: &[CaseResult],
) -> Result<String, Error> {
    let sheet = Sheet { problem: &problem.name, results, solution: None };
    sheet.warn();
    let (doubtful, sure): (Vec<_>, Vec<_>) = results.iter().cloned().partition(|r| r.doubtful);
    let status = CaseResult::status(&sure);
    if status != Status::Passed {
        sheet.text(Stream::Notes);
        let message = format!(
            "no paste for {}: mend the above, or skip the check with `flatten --no-verify`",
            problem.name
        );
        return Err(if status == Status::Invalid {
            Error::Invalid(message)
        } else {
            Error::Failed(message)
        });
    }
    for CaseResult { case, message, .. } in &doubtful {
        console::warning(&format!("{}, case {case}: {message}", problem.name));
    }
    let accepted = results.iter().filter(|result| result.verdict == Verdict::Accepted).count();
    if results.is_empty() {
        console::warning(&format!(
            "the paste was only compiled: {}",
            commands::no_cases(workspace, problem)
        ));
    } else if accepted == 0 && doubtful.is_empty() {
        console::warning(&format!(
            "the paste's answers were not checked: no case of {} has a .out file",
            problem.name
        ));
    }
    Ok(format!("{} accepted", counted(accepted, "case")))
}

fn old_enough(name: &str, novelties: Result<Vec<String>, Error>) -> Result<(), Error> {
    let site = format!("the site's Rust {}", site_rust::VERSION);
    match novelties {
        Ok(novelties) if novelties.is_empty() => {}
        Ok(novelties) => {
            return Err(Error::Failed(format!(
                "no paste for {name}: it uses what is newer than {site}; write that another way\n\n{}",
                novelties.concat()
            )));
        }
        Err(error) => console::warning(&format!(
            "{name}: the paste was not checked against {site}: {}",
            error.message()
        )),
    }
    Ok(())
}
