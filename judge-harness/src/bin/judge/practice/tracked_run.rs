//! Turns a run of the crate's own solution into an entry of the history.

use super::entry::{self, EntryKind, Fingerprint, HistoryEntry};
use super::history;
use super::solution_text::SolutionText;
use crate::base::error::{Error, Status};
use crate::judging::CaseResult;
use crate::problem::{Problem, Workspace};
use crate::{console, os};
use judge_harness::cases;
use judge_harness::verdict::Verdict;
use std::env;

/// If this environment variable is set and not empty, nothing is recorded.
const OFF_SWITCH: &str = "JUDGE_NO_HISTORY";
/// What Rust says when it reaches a `todo!()`.
const TODO_MESSAGE: &str = "not yet implemented";

/// How the user chose the problems of a run.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Named,
    /// Such a run checks old solutions, for example after a change to the toolbox.
    WholeWorkspace,
}

/// A run of the crate's own solution on all its cases. Begin it before the solution is built.
pub struct TrackedRun<'a> {
    workspace: &'a Workspace,
    problem: &'a Problem,
    scope: Scope,
    /// `None` if the solution cannot be read.
    solution: Option<SolutionText>,
}

impl<'a> TrackedRun<'a> {
    pub fn begin(workspace: &'a Workspace, problem: &'a Problem, scope: Scope) -> Self {
        Self { workspace, problem, scope, solution: solution_text(workspace, problem) }
    }

    /// Records the run, if it shows whether the solution is right.
    pub fn finish(self, judged: Result<&[CaseResult], &Error>) {
        match judged {
            Ok(results) if is_unwritten(results) && self.has_todo() => {}
            Ok(results) => {
                if let Some(kind) = kind_of(results, self.scope) {
                    self.record(kind, CaseResult::that_count(results).count());
                }
            }
            Err(Error::Compile(_) | Error::Failed(_)) => {
                if let Ok(folder) = cases::find(&self.problem.testdata) {
                    self.record(EntryKind::Failed, entry::counted_cases(&folder.cases));
                }
            }
            Err(Error::Invalid(_)) => {}
        }
    }

    fn has_todo(&self) -> bool {
        self.solution.as_ref().is_some_and(SolutionText::has_todo)
    }

    fn record(self, kind: EntryKind, cases: usize) {
        let Some(fingerprint) = self.solution.map(|before| before.fingerprint()) else { return };
        // After a save during the run, nobody knows which text was judged.
        let now = solution_text(self.workspace, self.problem);
        if now.is_none_or(|now| now.text_hash() != fingerprint.text) {
            return;
        }
        extend_or_warn(self.workspace, self.problem, |earlier| {
            let known = entry::verdict_for(earlier, fingerprint.text, cases);
            let is_news = known.is_none_or(|known| known.is_pass() != kind.is_pass());
            is_news.then(|| next_entry(earlier, kind, fingerprint, cases))
        });
    }
}

/// Records that the starter was put back, so that the next pass is a success.
pub fn record_restart(workspace: &Workspace, problem: &Problem) {
    extend_or_warn(workspace, problem, |earlier| {
        let is_news = !earlier.is_empty() && !entry::is_restarted(earlier);
        is_news.then(|| next_entry(earlier, EntryKind::Restarted, Fingerprint::default(), 0))
    });
}

/// Whether every case ran into a `todo!()`, and printed nothing on its way there.
pub fn is_unwritten(results: &[CaseResult]) -> bool {
    let only_reaches_todo = |result: &CaseResult| {
        result.verdict == Verdict::RuntimeError
            && result.message.contains(TODO_MESSAGE)
            && result.stdout.trim().is_empty()
            && result.stderr.trim().is_empty()
    };
    !results.is_empty() && results.iter().all(only_reaches_todo)
}

fn solution_text(workspace: &Workspace, problem: &Problem) -> Option<SolutionText> {
    Some(SolutionText::of(workspace.source(&problem.main()).ok()?))
}

/// Returns `None` if no case failed, but one is `BAD` or none was checked.
fn kind_of(results: &[CaseResult], scope: Scope) -> Option<EntryKind> {
    let counted = || CaseResult::that_count(results);
    if counted().any(|result| result.status() == Status::Failed) {
        return Some(EntryKind::Failed);
    }
    let is_pass = CaseResult::worst_status(counted()) == Status::Passed
        && counted().any(|result| result.verdict == Verdict::Accepted);
    is_pass.then_some(match scope {
        Scope::Named => EntryKind::Passed,
        Scope::WholeWorkspace => EntryKind::Checked,
    })
}

fn next_entry(
    earlier: &[HistoryEntry],
    kind: EntryKind,
    fingerprint: Fingerprint,
    cases: usize,
) -> HistoryEntry {
    let highest = earlier.iter().map(|entry| entry.number).max().unwrap_or(0);
    HistoryEntry { day: os::today(), number: highest.saturating_add(1), kind, fingerprint, cases }
}

/// A history that cannot be written changes no verdict and no exit status.
fn extend_or_warn(
    workspace: &Workspace,
    problem: &Problem,
    next: impl Fn(&[HistoryEntry]) -> Option<HistoryEntry>,
) {
    let is_off = env::var_os(OFF_SWITCH).is_some_and(|value| !value.is_empty());
    let fits_on_a_line =
        !problem.name.contains(['\n', '\r']) && problem.name.trim() == problem.name;
    if is_off || !fits_on_a_line {
        return;
    }
    if let Err(error) = history::extend(workspace, problem, next) {
        let cause = error.message();
        console::warning_once(&format!("{cause}; `list` will not know of this run"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Verdict::{Accepted, Bad, Ran, WrongAnswer};
    use rstest::rstest;

    #[rstest]
    #[case(&[], None)]
    #[case(&[Ran], None)]
    #[case(&[Accepted, Bad], None)]
    #[case(&[Accepted, Ran], Some(EntryKind::Passed))]
    #[case(&[Accepted, Bad, WrongAnswer], Some(EntryKind::Failed))]
    fn a_pass_needs_a_checked_answer(
        #[case] verdicts: &[Verdict],
        #[case] kind: Option<EntryKind>,
    ) {
        let result = |&verdict: &Verdict| CaseResult::new("a", verdict, String::new());
        let mut results: Vec<CaseResult> = verdicts.iter().map(result).collect();
        results.push(CaseResult { is_doubtful: true, ..result(&WrongAnswer) });
        assert_eq!(kind_of(&results, Scope::Named), kind);
    }
}
