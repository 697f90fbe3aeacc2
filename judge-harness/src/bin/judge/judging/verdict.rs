//! What judging a case comes to.

use crate::base::error::Status;
use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    /// The case is at fault.
    Bad,
    /// Ran cleanly, with nothing to compare with.
    #[default]
    Ran,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
            Self::Bad => "BAD",
            Self::Ran => "RAN",
        }
    }

    pub fn status(self) -> Status {
        match self {
            Self::Accepted | Self::Ran => Status::Passed,
            Self::Bad => Status::Invalid,
            _ => Status::Failed,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct CaseResult {
    pub case: String,
    pub verdict: Verdict,
    /// The cause of a failure; for a wrong answer, the first difference.
    pub message: String,
    /// A wrong answer that may be right: the problem allows several, and has no checker yet.
    pub doubtful: bool,
    /// The grids and trees of a failed case's input, drawn.
    pub input_picture: String,
    /// Where a wrong answer differs, drawn.
    pub difference_picture: String,
    /// Where arithmetic overflowed, if it did.
    pub warning: Option<String>,
    pub cpu: Duration,
    pub memory_kb: u64,
    pub input: String,
    pub expected: Option<String>,
    pub got: Option<String>,
    /// What the solution printed besides its answer.
    pub stdout: String,
    pub stderr: String,
}

impl CaseResult {
    /// The result of a case that did not run.
    pub fn new(case: &str, verdict: Verdict, message: String) -> Self {
        Self { case: case.to_owned(), verdict, message, ..Self::default() }
    }

    /// The exit status that these results call for.
    pub fn status(results: &[Self]) -> Status {
        results.iter().map(|result| result.verdict.status()).max().unwrap_or(Status::Passed)
    }

    /// Cuts each text down to what is worth showing, and so to what is worth keeping.
    pub fn shortened(mut self) -> Self {
        let always = [&mut self.message, &mut self.input, &mut self.stdout, &mut self.stderr];
        for text in always.into_iter().chain(&mut self.expected).chain(&mut self.got) {
            *text = shortened(text);
        }
        self
    }
}

/// Stands for the middle of a long text.
pub(super) const GAP: &str = "\n… (shortened) …\n";

/// Keeps the two ends of a long text.
fn shortened(text: &str) -> String {
    const LINES: [usize; 2] = [16, 6];
    const CHARACTERS: [usize; 2] = [700, 200];
    let text = text.trim_end();
    let head = [
        text.match_indices('\n').nth(LINES[0] - 1).map(|(at, _)| at),
        text.char_indices().nth(CHARACTERS[0]).map(|(at, _)| at),
    ];
    let tail = [
        text.rmatch_indices('\n').nth(LINES[1] - 1).map(|(at, _)| at + 1),
        text.char_indices().nth_back(CHARACTERS[1]).map(|(at, _)| at),
    ];
    match (head.into_iter().flatten().min(), tail.into_iter().flatten().max()) {
        (Some(head), Some(tail)) if tail > head + 40 => {
            [&text[..head], GAP, &text[tail..]].concat()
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
