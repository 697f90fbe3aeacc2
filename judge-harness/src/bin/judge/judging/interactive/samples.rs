//! Keeps the samples that only show a dialogue from being judged.

use crate::base::error::Error;
use crate::console;
use crate::judging::{CaseResult, Judge};
use judge_harness::cases::{Case, DIALOGUE_EXTENSION};

impl Judge<'_> {
    /// Whether the case's input is what an interactor once said, rather than its hidden data.
    pub(in crate::judging) fn is_sample_dialogue(&self, case: &Case) -> bool {
        let interactor = self.interactor.as_ref();
        interactor
            .is_some_and(|interactor| case.is_sample_dialogue(interactor.has_unmarked_samples))
    }

    /// Judges the other cases. The sample dialogues get results only if there are no others.
    pub(in crate::judging) fn judge_all_but_dialogues(
        &self,
        cases: &[Case],
    ) -> Result<Vec<CaseResult>, Error> {
        let (samples, others): (Vec<Case>, Vec<Case>) =
            cases.iter().cloned().partition(|case| self.is_sample_dialogue(case));
        if others.is_empty() {
            return Ok(samples.iter().map(|case| self.unplayed_sample(case)).collect());
        }
        // Several problems may be judged at once, so the note gives whole paths.
        let files: Vec<_> = samples.iter().map(|case| self.workspace.label(&case.input)).collect();
        if !files.is_empty() {
            console::note(&format!("skipped as a sample dialogue: {}", files.join(", ")));
        }
        self.judge_cases(&others)
    }

    pub(in crate::judging) fn unplayed_sample(&self, case: &Case) -> CaseResult {
        let input = self.workspace.label(&case.input);
        let interactor = self.interactor.as_ref().map_or("", |interactor| interactor.label());
        let mark = if case.shows_a_dialogue() {
            format!("{}.{DIALOGUE_EXTENSION}", case.name)
        } else {
            "the `unjudged` line of Cargo.toml".to_owned()
        };
        let cause = format!(
            "this sample shows a dialogue, so it is not judged\n\
             a case is the hidden data that {interactor} reads; put that in a new .in file\n\
             if {input} is such data, delete {mark}"
        );
        CaseResult::unplayed(&case.name, cause)
    }
}
