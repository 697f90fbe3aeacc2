//! The result of judging one case.

use super::assertions;
use super::overflow::Overflow;
use crate::base::error::Status;
use crate::run::Transcript;
use judge_harness::child::batch::Panic;
use judge_harness::verdict::Verdict;
use std::time::Duration;

/// Replaces the middle of a long text.
pub(super) const GAP: &str = "\n… (shortened) …\n";

const OTHER_LINE_BREAKS: &str = "the tokens are right, but the lines are broken differently from \
    the expected output; a strict site may refuse that";

#[derive(Clone, Debug, Default)]
pub struct CaseResult {
    pub case: String,
    pub verdict: Verdict,
    /// The cause of a failure. For a wrong answer, that is the first difference.
    pub message: String,
    /// The verdict is `WA`, but the problem allows several answers and has no checker yet.
    pub may_be_right: bool,
    /// The case's input may be illegal, so its failure blocks nothing.
    pub is_doubtful: bool,
    /// The case fails only after other cases.
    pub needs_other_cases: bool,
    /// A drawing of the grids and trees in a failed case's input.
    pub input_picture: String,
    /// A drawing of where a wrong answer differs.
    pub difference_picture: String,
    /// The calls that led to a panic, if the user has set `RUST_BACKTRACE`.
    pub backtrace: String,
    pub overflow: Option<Overflow>,
    /// A panic that the case causes only while `debug_assert!` is checked.
    pub failed_assertion: Option<Panic>,
    /// The tokens of the output are right, but they are not on the expected lines.
    pub has_other_line_breaks: bool,
    pub cpu: Duration,
    pub memory_kb: u64,
    pub input: String,
    pub expected: Option<String>,
    pub got: Option<String>,
    /// What the solution printed besides its answer.
    pub stdout: String,
    pub stderr: String,
    /// [`Self::shortened`] has cut something that the solution or the interactor printed.
    pub has_cut_prints: bool,
    /// The case is a sample dialogue, or the interactor or the adapter is still a `todo!()`.
    pub is_unplayed: bool,
    /// The end of the dialogue that failed.
    pub transcript: Option<Transcript>,
    /// What `src/interactor.rs` wrote to stderr in that dialogue.
    pub interactor_prints: String,
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Accepted | Verdict::Ran => Self::Passed,
            Verdict::Bad => Self::Invalid,
            _ => Self::Failed,
        }
    }
}

impl CaseResult {
    /// A result that has nothing from a run yet.
    pub fn new(case: &str, verdict: Verdict, message: String) -> Self {
        Self { case: case.to_owned(), verdict, message, ..Self::default() }
    }

    pub fn status(&self) -> Status {
        self.verdict.into()
    }

    /// The exit status for all of these results.
    pub fn worst_status<'a>(results: impl IntoIterator<Item = &'a Self>) -> Status {
        results.into_iter().map(Self::status).max().unwrap_or(Status::Passed)
    }

    /// The results that count, which are those of the cases that are not doubtful.
    pub fn that_count(results: &[Self]) -> impl Iterator<Item = &Self> {
        results.iter().filter(|result| !result.is_doubtful)
    }

    /// The results that can keep a paste from the user. A mismatch that may still be right cannot.
    pub fn that_block_a_paste(results: &[Self]) -> impl Iterator<Item = &Self> {
        Self::that_count(results).filter(|result| !result.may_be_right)
    }

    /// The warning for an overflow. There is none if the message already reports the overflow.
    pub fn overflow_warning(&self) -> Option<String> {
        self.overflow.as_ref().and_then(Overflow::warning)
    }

    /// What the user should know besides the verdict.
    pub fn warnings(&self) -> Vec<String> {
        let line_breaks = self.has_other_line_breaks.then(|| OTHER_LINE_BREAKS.to_owned());
        let assertion = self.failed_assertion.as_ref().map(assertions::warning);
        [self.overflow_warning(), assertion, line_breaks].into_iter().flatten().collect()
    }

    /// Cuts each text to the length that a report shows.
    pub fn shortened(mut self) -> Self {
        let texts = [&mut self.message, &mut self.input];
        for text in texts.into_iter().chain(&mut self.expected) {
            *text = shortened(text);
        }
        let prints =
            [&mut self.stdout, &mut self.stderr, &mut self.interactor_prints, &mut self.backtrace];
        for text in prints.into_iter().chain(&mut self.got) {
            let short = shortened(text);
            self.has_cut_prints |= short != text.trim_end();
            *text = short;
        }
        self
    }
}

/// Keeps the start and the end of a long text.
fn shortened(text: &str) -> String {
    const HEAD_LINES: usize = 16;
    const HEAD_CHARACTERS: usize = 700;
    const TAIL_LINES: usize = 6;
    const TAIL_CHARACTERS: usize = 200;
    /// A gap that hides fewer bytes is not worth making.
    const MIN_HIDDEN: usize = 40;

    let text = text.trim_end();
    let head_by_lines = text.match_indices('\n').nth(HEAD_LINES - 1).map(|(offset, _)| offset);
    let head_by_length = text.char_indices().nth(HEAD_CHARACTERS).map(|(offset, _)| offset);
    let head_end = head_by_lines.into_iter().chain(head_by_length).min();

    let tail_by_lines = text.rmatch_indices('\n').nth(TAIL_LINES - 1).map(|(offset, _)| offset + 1);
    let tail_by_length = text.char_indices().nth_back(TAIL_CHARACTERS).map(|(offset, _)| offset);
    let tail_start = tail_by_lines.max(tail_by_length);

    match (head_end, tail_start) {
        (Some(head_end), Some(tail_start)) if tail_start > head_end + MIN_HIDDEN => {
            [&text[..head_end], GAP, &text[tail_start..]].concat()
        }
        _ => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::shortened;

    #[test]
    fn keeps_a_short_text_and_the_ends_of_a_long_one() {
        assert_eq!(shortened("a\nb\n"), "a\nb");
        let tall: String = (1..=1000).map(|line| format!("{line}\n")).collect();
        assert!(shortened(&tall).contains("15\n16\n… (shortened) …\n995\n"));
        let wide = format!("[{}]", "字".repeat(100_000));
        let short = shortened(&wide);
        assert!(short.starts_with("[字") && short.ends_with("字]") && short.chars().count() < 1000);
    }
}
