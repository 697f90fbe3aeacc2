//! The messages of `judge flatten` and of `judge test --copy`.

use super::cases::{Sheet, count_accepted, keep_or_drop};
use crate::base::error::{Error, Status};
use crate::console;
use crate::console::terminal::Stream;
use crate::flatten::{Flattened, PasteRefusal, PasteReview, PasteWarning};
use crate::judging::CaseResult;
use crate::paste::DebugPrint;
use crate::problem::{Problem, Workspace};
use judge_harness::text::counted;

/// Adds to an error that it is the reason why the problem has no paste.
pub fn no_paste(problem: &Problem, error: Error) -> Error {
    let name = &problem.name;
    match error {
        Error::Compile(errors) => {
            Error::Compile(format!("{name}: no paste, as it does not compile\n\n{errors}"))
        }
        Error::Failed(cause) => Error::Failed(format!("no paste for {name}: {cause}")),
        Error::Invalid(_) => error,
    }
}

/// Prints the warnings, and the failed cases if they are why the paste is refused.
pub fn review(
    workspace: &Workspace,
    problem: &Problem,
    paste: &Flattened,
    review: &PasteReview<'_>,
) {
    let results = paste.results().unwrap_or_default();
    let sheet = Sheet { problem: &problem.name, results, solution: paste.solution.as_deref() };
    sheet.warn();
    if let Some(PasteRefusal::CasesFailed(_)) = review.refusal {
        sheet.text(Stream::Notes);
    }
    for warning in &review.warnings {
        console::warning(&warning_text(workspace, problem, warning));
    }
}

fn warning_text(workspace: &Workspace, problem: &Problem, warning: &PasteWarning<'_>) -> String {
    let name = &problem.name;
    match warning {
        PasteWarning::MayBeRight(CaseResult { case, message, .. }) => {
            format!("{name}, case {case}: {message}")
        }
        PasteWarning::DoubtfulCase(CaseResult { case, verdict, .. }) => format!(
            "{name}, case {case}: {}, but its input may be illegal\n{}",
            verdict.code(),
            keep_or_drop(name, case)
        ),
        PasteWarning::NoCases => {
            format!("the paste was only compiled: {}", workspace.no_cases(problem))
        }
        PasteWarning::Unplayed(CaseResult { case, message, .. }) => {
            format!("the paste of {name} was only compiled; case {case}: {message}")
        }
        PasteWarning::NoExpectedAnswers => {
            format!("the paste's answers were not checked: no case of {name} has a .out file")
        }
        PasteWarning::RustVersionUnchecked(error) => format!(
            "{name}: the paste was not checked against the site's Rust {}: {}",
            problem.site().rust_version,
            error.message()
        ),
        PasteWarning::PruningFailed(failure) => {
            let pasted = if failure.has_whole_toolbox {
                "the whole toolbox is"
            } else {
                "whole toolbox modules are"
            };
            format!("{name}: {pasted} pasted, as pruning failed: {}", failure.cause)
        }
        PasteWarning::DebugPrints(prints) => debug_prints(name, prints),
        PasteWarning::TooLong { bytes, limit } => format!(
            "{name}: the paste has {bytes} bytes, and {} may refuse more than {} KiB; shorten it",
            problem.site_setting().map_or("a site", |site| site.title),
            limit >> 10
        ),
    }
}

fn debug_prints(problem: &str, prints: &[DebugPrint]) -> String {
    const MAX_LISTED: usize = 5;
    let mut text = format!(
        "{problem}: the paste prints to stderr, which can cost the time limit; remove each print, \
         or put it under `#[cfg(debug_assertions)]`"
    );
    for DebugPrint { place, name } in prints.iter().take(MAX_LISTED) {
        text += &format!("\n  {place}: `{name}!`");
    }
    if prints.len() > MAX_LISTED {
        text += &format!("\n  and {} more", prints.len() - MAX_LISTED);
    }
    text
}

pub fn refusal_error(problem: &Problem, refusal: &PasteRefusal<'_>) -> Error {
    let name = &problem.name;
    match refusal {
        PasteRefusal::CasesFailed(status) => {
            let message = format!(
                "no paste for {name}: fix the failures above, or skip the check with `flatten --no-verify`"
            );
            if *status == Status::Invalid {
                Error::Invalid(message)
            } else {
                Error::Failed(message)
            }
        }
        PasteRefusal::TooNew(messages) => Error::Failed(format!(
            "no paste for {name}: it uses something that is newer than the site's Rust {}; \
             write that another way\n\n{}",
            problem.site().rust_version,
            messages.concat()
        )),
    }
}

/// `file` is the label of the file that has the paste.
pub fn written(file: &str, paste: &Flattened) {
    console::note(&format!("{file}  ({})", evidence(paste)));
}

/// `file` is the label of a paste whose problem no longer exists.
pub fn removed(file: &str) {
    console::note(&format!("{file} is removed, as its problem is gone"));
}

/// `program` is the one that wrote to the clipboard.
pub fn copied(program: &str, problem: &Problem, paste: &Flattened) {
    console::note(&format!(
        "copied to the clipboard with {program}: the paste of {}  ({})",
        problem.name,
        evidence(paste)
    ));
}

/// How well the paste was tested.
fn evidence(paste: &Flattened) -> String {
    match paste.results() {
        Some(results) => format!("{} accepted", counted(count_accepted(results), "case")),
        None => "not verified".to_owned(),
    }
}

/// Says why `judge test --copy` made no paste.
pub fn not_copied(judged: &Result<Vec<CaseResult>, Error>) {
    let reason = match judged {
        Ok(results) => why_no_pass(results),
        Err(Error::Compile(_)) => "the solution does not compile".to_owned(),
        Err(_) => "the solution could not be judged".to_owned(),
    };
    console::note(&format!("not copied: {reason}"));
}

fn why_no_pass(results: &[CaseResult]) -> String {
    let count = |status| {
        CaseResult::that_block_a_paste(results).filter(|result| result.status() == status).count()
    };
    let failed = count(Status::Failed);
    let bad = count(Status::Invalid);
    if failed > 0 {
        format!("{} failed", counted(failed, "case"))
    } else if bad > 0 {
        format!("{} could not be judged", counted(bad, "case"))
    } else if results.is_empty() {
        "there are no cases".to_owned()
    } else if results.iter().all(|result| result.is_unplayed) {
        "no case was judged; `flatten --copy` copies the paste anyway".to_owned()
    } else if results.iter().any(|result| result.status() != Status::Passed) {
        "no case was accepted".to_owned()
    } else {
        "no case has a .out file, so no answer was checked".to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge_harness::verdict::Verdict;
    use rstest::rstest;

    #[rstest]
    #[case(&[Verdict::Accepted, Verdict::WrongAnswer], "1 case failed")]
    #[case(&[Verdict::TimeLimit, Verdict::Bad, Verdict::RuntimeError], "2 cases failed")]
    #[case(&[Verdict::Accepted, Verdict::Bad], "1 case could not be judged")]
    #[case(&[Verdict::Ran], "no case has a .out file, so no answer was checked")]
    #[case(&[], "there are no cases")]
    fn says_why_nothing_was_copied(#[case] verdicts: &[Verdict], #[case] reason: &str) {
        let result = |&verdict| CaseResult::new("case", verdict, String::new());
        let results: Vec<CaseResult> = verdicts.iter().map(result).collect();
        assert_eq!(why_no_pass(&results), reason);
    }
}
