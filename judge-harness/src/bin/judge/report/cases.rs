//! Reports the results of a problem's cases.

use super::{Format, json};
use crate::base::error::Status;
use crate::console;
use crate::console::shell::{judge, quoted};
use crate::console::terminal;
use crate::console::terminal::{Stream, Tone};
use crate::judging::{CaseResult, Verdict};
use judge_harness::notation::Data;
use judge_harness::text::counted;
use std::ffi::OsStr;

/// How many of a problem's cases are shown at length. Each further one gets a line.
const SHOWN_IN_FULL: usize = 5;

/// The results of one problem.
pub struct Sheet<'a> {
    pub problem: &'a str,
    pub results: &'a [CaseResult],
    /// The file of `--solution`, for the command that reruns a case.
    pub solution: Option<&'a OsStr>,
}

impl Sheet<'_> {
    pub fn print(&self, format: Format) {
        match format {
            Format::Text => self.text(Stream::Results),
            Format::Json => self.results.iter().for_each(|result| self.json(result, &[])),
        }
        let unshown =
            |result: &&CaseResult| format == Format::Json || result.verdict == Verdict::Accepted;
        let printers =
            self.results.iter().filter(unshown).filter(|result| !prints(result).is_empty());
        for result in printers.take(SHOWN_IN_FULL) {
            console::note(&format!("  {} printed:{}", result.case, prints(result)));
        }
        self.warn();
    }

    /// A pass is one line. Below any other stand the cases that were not accepted.
    pub fn text(&self, stream: Stream) {
        let rest: Vec<&CaseResult> =
            self.results.iter().filter(|result| result.verdict != Verdict::Accepted).collect();
        let worst = rest.iter().rev().max_by_key(|result| result.verdict.status());
        let verdict = worst.map_or(Verdict::Accepted, |result| result.verdict);
        if let Some(CaseResult { verdict: Verdict::CompileError, message, .. }) = worst {
            return headed(stream, "", verdict, &format!("{}\n\n{message}\n", self.problem));
        }
        let cases = counted(self.results.len(), "case");
        let count = if rest.is_empty() {
            cases
        } else {
            format!("{} of {cases} accepted", self.results.len() - rest.len())
        };
        headed(
            stream,
            "",
            verdict,
            &format!("{}  ({count}, {})", self.problem, cost(self.results)),
        );

        let mut shown = 0;
        for result in rest {
            let in_full = result.verdict != Verdict::Bad && shown < SHOWN_IN_FULL;
            shown += usize::from(in_full);
            let text = if in_full {
                self.in_full(result) + &field("note", &self.advice(result))
            } else {
                format!("{}  {}", result.case, result.message.lines().next().unwrap_or_default())
            };
            headed(stream, "  ", result.verdict, text.trim_end_matches(' '));
        }
    }

    /// What to do about a case where it may not be the solution that needs mending.
    fn advice(&self, CaseResult { case, verdict, .. }: &CaseResult) -> String {
        let files = format!("testdata/{}/{case}", self.problem);
        match verdict {
            Verdict::Ran => format!("not checked; put the right answer in {files}.out"),
            _ if case.starts_with("stress-") => {
                format!("`stress` made this input; if the statement rules it out, delete {files}.*")
            }
            _ => String::new(),
        }
    }

    /// Gives each warning once, with the first case that raised it.
    pub fn warn(&self) {
        let mut given = Vec::new();
        for result in self.results {
            if let Some(warning) =
                result.warning.as_ref().filter(|warning| !given.contains(warning))
            {
                console::warning_once(&format!("{warning} (case {})", result.case));
                given.push(warning);
            }
        }
    }

    pub(super) fn in_full(&self, result: &CaseResult) -> String {
        let cause = if result.verdict == Verdict::WrongAnswer { "difference" } else { "cause" };
        let nothing_if_empty = |text: &Option<String>| match text.as_deref() {
            Some("") => "(nothing)".to_owned(),
            text => text.unwrap_or_default().to_owned(),
        };
        let solution =
            self.solution.map(|file| format!(" --solution {}", quoted(&file.to_string_lossy())));
        let rerun = format!(
            "{} test {} --case {}{}",
            judge(),
            quoted(self.problem),
            quoted(&result.case),
            solution.unwrap_or_default()
        );
        [
            format!("{}  ({})", result.case, cost(std::slice::from_ref(result))),
            field("input", &result.input),
            field("", &result.input_picture),
            field("expected", &nothing_if_empty(&result.expected)),
            field("got", &nothing_if_empty(&result.got)),
            field(cause, &result.message),
            field("", &result.difference_picture),
            prints(result),
            field("rerun", &rerun),
        ]
        .concat()
    }

    pub(super) fn json(&self, result: &CaseResult, more: &[(&str, &dyn Data)]) {
        let warning = result.warning.as_ref().map(|warning| format!("warning: {warning}"));
        let message = format!("{}\n{}", result.message, warning.unwrap_or_default());
        let fields: [(&str, &dyn Data); 5] = [
            ("case", &result.case),
            ("verdict", &result.verdict.code().to_owned()),
            ("time_ms", &json::rounded(result.cpu.as_secs_f64() * 1e3)),
            ("memory_kb", &result.memory_kb),
            ("message", &message.trim().to_owned()),
        ];
        json::line(self.problem, &[&fields, more].concat());
    }
}

/// For `judge run`: the answer alone on stdout, and all else on stderr.
pub fn lone(result: &CaseResult) {
    for printed in [&result.stdout, &result.stderr].map(|text| text.trim_end()) {
        if !printed.is_empty() {
            console::note(printed);
        }
    }
    result.warning.iter().for_each(|warning| console::warning(warning));
    let got = result.got.as_deref().unwrap_or_default();
    if result.verdict.status() != Status::Passed {
        let output = field("output", &result.clone().shortened().got.unwrap_or_default());
        headed(Stream::Notes, "", result.verdict, &format!("{}{output}", result.message));
    } else if got.is_empty() || got.ends_with('\n') {
        terminal::answer(got);
    } else {
        terminal::answer(&format!("{got}\n"));
    }
}

pub(super) fn headed(stream: Stream, indent: &str, verdict: Verdict, rest: &str) {
    let tone = match verdict {
        Verdict::Accepted => Tone::Good,
        Verdict::Ran | Verdict::Bad => Tone::Wary,
        _ => Tone::Bad,
    };
    stream.line(tone, &format!("{indent}{:<3}", verdict.code()), &format!(" {rest}"));
}

/// The most time and the most memory that any of the cases took.
fn cost(results: &[CaseResult]) -> String {
    let cpu = results.iter().map(|result| result.cpu).max().unwrap_or_default();
    let memory_kb = results.iter().map(|result| result.memory_kb).max().unwrap_or_default();
    format!("{:.1} ms, {:.1} MiB", cpu.as_secs_f64() * 1e3, memory_kb as f64 / 1024.0)
}

fn prints(result: &CaseResult) -> String {
    field("stdout", &result.stdout) + &field("stderr", &result.stderr)
}

/// A labelled text on lines of its own, or nothing for an empty text.
pub(super) fn field(label: &str, text: &str) -> String {
    let labels = [label].into_iter().chain(std::iter::repeat(""));
    labels.zip(text.lines()).map(|(label, line)| format!("\n      {label:<12}{line}")).collect()
}
