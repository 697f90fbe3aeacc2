//! Reports the one run of `judge run`.

use super::cases::{field, headed};
use super::dialogue;
use crate::console;
use crate::console::terminal::{self, Stream};
use crate::judging::CaseResult;
use judge_harness::verdict::Verdict;

/// Prints only the answer on stdout, and everything else on stderr. Nothing is shortened.
pub fn answer_only(result: &CaseResult) {
    for printed in [result.stdout.trim_end(), result.stderr.trim_end()] {
        if !printed.is_empty() {
            console::note(printed);
        }
    }
    for warning in result.warnings() {
        console::warning(&warning);
    }
    let got = result.got.as_deref().unwrap_or_default();
    // A dialogue has a verdict in place of an answer.
    if result.verdict != Verdict::Ran || result.is_unplayed {
        verdict(result);
    } else if got.is_empty() || got.ends_with('\n') {
        terminal::answer(got);
    } else {
        terminal::answer(&format!("{got}\n"));
    }
}

/// Prints the verdict and its cause on stderr.
pub fn verdict(result: &CaseResult) {
    let heading = if result.message.is_empty() { &result.case } else { &result.message };
    let rows = [
        heading.clone(),
        field("backtrace", &result.backtrace),
        field("output", result.got.as_deref().unwrap_or_default()),
        field("dialogue", &dialogue::text(result.transcript.as_ref())),
        field("interactor", &result.interactor_prints),
    ];
    headed(Stream::Notes, "", result.verdict, &rows.concat());
}
