//! Decides which side is at fault when a dialogue fails.

use super::interactor::Interactor;
use crate::judging::convention::{EXCEPTIONS_OF_BAD_OUTPUT, Judgement};
use crate::judging::crash::Crash;
use crate::judging::failure::Failure;
use crate::judging::run::Run;
use crate::run::{DialogueEnd, Interruption, Transcript};
use judge_harness::interactor::{ENDED_EARLY, SURPLUS_OUTPUT, UNWRITTEN};
use judge_harness::verdict::Verdict;
use std::mem::discriminant;

const DEADLOCK: &str = "the solution and the interactor both waited for input; is a flush missing?\n\
    end each line with a line break, and call `flush()` after it if the output is a `BufWriter`\n\
    with `proconio`, remove `#[fastout]`";

/// What is known of a dialogue, besides the solution's own run.
pub struct DialogueReport {
    pub(super) end: DialogueEnd,
    pub(super) judgement: Judgement,
    /// The interactor's.
    pub(super) crash: Option<Crash>,
    /// The file that a testlib interactor writes.
    pub(super) output: String,
    /// What `src/interactor.rs` wrote to stderr.
    pub(super) prints: String,
}

/// Each text but `output` is the message for the user.
pub enum Blame {
    Nobody {
        output: String,
    },
    /// The interactor refused what the solution said.
    Answer(String),
    /// The solution crashed, broke a limit or was stuck.
    Solution(Failure),
    Interactor(String),
    /// `src/interactor.rs` reached a `todo!()`.
    Unwritten(String),
}

impl DialogueReport {
    pub(super) fn transcript(&self) -> Option<&Transcript> {
        self.end.transcript.as_ref()
    }
}

impl Run {
    /// Whether the warden ended its dialogue.
    pub(super) fn was_interrupted(&self) -> bool {
        self.dialogue.as_ref().is_some_and(|report| report.end.interruption.is_some())
    }
}

impl Blame {
    pub fn is_failure(&self) -> bool {
        !matches!(self, Self::Nobody { .. } | Self::Unwritten(_))
    }

    /// Whether the two give the same verdict.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Solution(one), Self::Solution(other)) => one.verdict == other.verdict,
            _ => discriminant(self) == discriminant(other),
        }
    }
}

impl Interactor<'_> {
    /// `run` is the result of [`Self::talk`].
    pub(super) fn blame(&self, run: &Run) -> Blame {
        let Some(report) = &run.dialogue else { return Blame::Solution(Failure::no_answer()) };
        let DialogueReport { end, judgement, crash, output, .. } = report;
        let label = self.label();
        let stuck = |cause: &str| {
            Blame::Solution(Failure { verdict: Verdict::TimeLimit, cause: cause.to_owned() })
        };
        let panic = match crash {
            Some(Crash::Panic { message, .. }) => Some(message.as_str()),
            _ => None,
        };
        let is_todo =
            self.is_function && panic.is_some_and(|message| message.starts_with(UNWRITTEN));
        // An interactor in Python seldom checks for the end of its input.
        let read_past_the_end = end.was_left_waiting
            && !self.is_function
            && panic.is_some_and(|message| {
                EXCEPTIONS_OF_BAD_OUTPUT.iter().any(|name| message.starts_with(name))
            });
        let broken =
            |cause| Blame::Interactor(format!("{label} failed, so mend it or the case: {cause}"));

        match (end.interruption, run.failure(usize::MAX), judgement) {
            _ if is_todo => Blame::Unwritten(format!(
                "the interactor is not written yet; replace the `todo!()` in {label}"
            )),
            (Some(Interruption::Deadlock), ..) => stuck(DEADLOCK),
            (Some(Interruption::SolutionHung), ..) => {
                stuck("the solution did not end after the dialogue was over")
            }
            // Whatever the interactor says then, it says of output that was cut short.
            (_, Some(failure), _) if end.was_left_waiting => Blame::Solution(failure),
            (Some(Interruption::InteractorHung), ..) => {
                Blame::Interactor(format!("{label} slept for too long, so mend it"))
            }
            _ if read_past_the_end => Blame::Answer(ENDED_EARLY.to_owned()),
            (_, _, Judgement::Failed(cause)) => broken(cause),
            (_, _, Judgement::Wrong(cause)) if crash.is_some() => broken(cause),
            (_, _, Judgement::Wrong(cause)) => Blame::Answer(format!("the interactor: {cause}")),
            (_, Some(failure), Judgement::Right) => Blame::Solution(failure),
            // A whole program decides for itself how much it reads.
            (_, None, Judgement::Right) if end.has_surplus && self.is_function => {
                Blame::Answer(format!("the interactor: {SURPLUS_OUTPUT}"))
            }
            (_, None, Judgement::Right) => Blame::Nobody { output: output.clone() },
        }
    }
}
