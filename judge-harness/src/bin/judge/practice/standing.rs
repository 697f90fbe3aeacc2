//! Works out what is known about a problem, without building it.

use super::History;
use super::entry::{self, HistoryEntry};
use super::schedule::Schedule;
use super::solution_text::SolutionText;
use crate::base::date::Date;
use crate::base::error::Error;
use crate::problem::{Binding, Problem, ProblemKind, Workspace};
use crate::rust::SourceFile;
use judge_harness::labels::Labels;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    /// It was never judged, or it is a starter again.
    New,
    Failing,
    Passing,
    /// The solution or the number of cases has changed since it was judged.
    Edited,
}

impl State {
    pub const ALL: [Self; 4] = [Self::Passing, Self::Failing, Self::Edited, Self::New];

    pub fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Failing => "failing",
            Self::Passing => "passing",
            Self::Edited => "edited",
        }
    }

    fn of(main: Option<SourceFile>, entries: &[HistoryEntry], cases: usize) -> Self {
        if entries.is_empty() {
            return Self::New;
        }
        let Some(solution) = main.map(SolutionText::of) else { return Self::Edited };
        match entry::verdict_for(entries, solution.text_hash(), cases) {
            Some(kind) if kind.is_pass() => Self::Passing,
            Some(_) => Self::Failing,
            None if entry::is_restarted(entries) || solution.has_todo() => Self::New,
            None => Self::Edited,
        }
    }
}

/// One line of `judge list`.
pub struct Standing {
    pub name: String,
    /// `None` if the source has no binding line that can be read.
    pub kind: Option<ProblemKind>,
    pub cases: usize,
    pub state: State,
    pub labels: Labels,
    /// Why `labels` is empty, if the manifest cannot be read.
    pub labels_error: Option<Error>,
    /// `None` if it was never solved.
    pub schedule: Option<Schedule>,
}

impl Standing {
    pub fn of(workspace: &Workspace, history: &History, problem: &Problem) -> Result<Self, Error> {
        let cases = workspace.cases(problem)?;
        let main = workspace.source(&problem.main()).ok();
        let binding = main.as_ref().and_then(|main| Binding::read(&main.source).ok()?);
        let labels = workspace.read(&problem.manifest(), Labels::read);
        let entries = history.of(problem);
        Ok(Self {
            name: problem.name.clone(),
            kind: binding.map(|binding| binding.kind),
            cases: cases.len(),
            state: State::of(main, entries, entry::counted_cases(&cases)),
            labels_error: labels.as_ref().err().cloned(),
            labels: labels.unwrap_or_default(),
            schedule: Schedule::of(entries),
        })
    }

    pub fn solved(&self) -> Option<Date> {
        Some(self.schedule?.solved)
    }

    /// The day from which it should be solved again.
    pub fn due(&self) -> Option<Date> {
        Some(self.schedule?.due())
    }

    pub fn is_due(&self, today: Date) -> bool {
        self.due().is_some_and(|due| due <= today)
    }
}
