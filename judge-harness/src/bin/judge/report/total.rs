//! Sums up a `judge test` of many problems.

use super::cases::headed;
use crate::base::error::{Error, Status};
use crate::console::terminal::Stream;
use crate::judging::CaseResult;
use crate::practice::is_unwritten;
use judge_harness::text::counted;
use judge_harness::verdict::Verdict;

/// How many of the failed problems the total names.
const MAX_NAMED: usize = 5;

#[derive(Default)]
pub struct TestTotal {
    passed: usize,
    failed: Vec<String>,
    unwritten: usize,
}

impl TestTotal {
    /// Counts a problem whose exit status is `status`.
    pub fn add(&mut self, problem: &str, judged: &Result<Vec<CaseResult>, Error>, status: Status) {
        let results = judged.as_deref().unwrap_or_default();
        let is_accepted = |result: &CaseResult| result.verdict == Verdict::Accepted;
        match status {
            Status::Failed if is_unwritten(results) => self.unwritten += 1,
            Status::Failed => self.failed.push(problem.to_owned()),
            Status::Passed if results.iter().any(is_accepted) => self.passed += 1,
            Status::Passed | Status::Invalid => {}
        }
    }

    /// Those of the `problems` that have no result, or a `BAD` case, count as not checked.
    pub fn print(&self, problems: usize) {
        let Self { passed, failed, unwritten } = self;
        let counts = [
            (*passed, "passed"),
            (failed.len(), "failed"),
            (*unwritten, "still todo!()"),
            (problems - passed - failed.len() - unwritten, "not checked"),
        ];
        let mut line = format!("{}: {}", counted(problems, "problem"), super::tally(&counts));
        if (1..=MAX_NAMED).contains(&failed.len()) {
            line += &format!("; see {}", failed.join(", "));
        }
        super::line(&line);
    }
}

/// The one line of a problem that is still a starter.
pub fn unwritten(problem: &str) {
    headed(Stream::Results, "", Verdict::RuntimeError, &format!("{problem}  (still todo!())"));
}
