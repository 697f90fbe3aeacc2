//! Reports the results of a problem's cases.

use super::{Format, dialogue, json};
use crate::console;
use crate::console::shell::{judge, quoted};
use crate::console::terminal::{Stream, Tone};
use crate::judging::CaseResult;
use judge_harness::cases::DOUBT_EXTENSION;
use judge_harness::notation::Data;
use judge_harness::text::counted;
use judge_harness::verdict::Verdict;
use std::ffi::OsStr;
use std::slice;

/// How many of a problem's cases are shown in full. Each further case gets one line.
const SHOWN_IN_FULL: usize = 5;

/// The results of one problem.
pub struct Sheet<'a> {
    pub problem: &'a str,
    pub results: &'a [CaseResult],
    /// The file of `--solution`, for the command that reruns a case.
    pub solution: Option<&'a OsStr>,
}

impl Sheet<'_> {
    /// Prints the results on stdout. Then prints the solution's own output and the warnings on stderr.
    pub fn print(&self, format: Format) {
        self.print_titled(format, self.problem, &[]);
    }

    /// Like [`Self::print`], but says which of the problem's solutions the results are for.
    pub fn print_named(&self, format: Format, solution: &str) {
        let title = format!("{} [{solution}]", self.problem);
        self.print_titled(format, &title, &[("solution", &solution.to_owned())]);
    }

    fn print_titled(&self, format: Format, title: &str, more_fields: &[(&str, &dyn Data)]) {
        match format {
            Format::Text => self.text_titled(Stream::Results, title),
            Format::Json => {
                for result in self.results {
                    self.json(result, more_fields);
                }
            }
        }
        self.note_prints(format);
        self.warn();
    }

    /// Prints one line for the problem, and below it the cases that were not accepted.
    pub fn text(&self, stream: Stream) {
        self.text_titled(stream, self.problem);
    }

    fn text_titled(&self, stream: Stream, title: &str) {
        let mut not_accepted: Vec<&CaseResult> =
            self.results.iter().filter(|result| result.verdict != Verdict::Accepted).collect();
        not_accepted.sort_by_key(|result| result.is_doubtful);
        if let [CaseResult { verdict: Verdict::CompileError, message, .. }, ..] = not_accepted[..] {
            let text = format!("{title}\n\n{message}\n");
            return headed(stream, "", Verdict::CompileError, &text);
        }
        let mut count = counted(self.results.len(), "case");
        if !not_accepted.is_empty() {
            count = format!("{} of {count} accepted", count_accepted(self.results));
        }
        let doubtful = not_accepted.iter().filter(|result| result.is_doubtful).count();
        if doubtful > 0 {
            count += &format!(", {doubtful} doubtful");
        }
        let heading = format!("{title}  ({count}, {})", cost(self.results));
        headed(stream, "", overall_verdict(self.results), &heading);

        let mut shown_in_full = 0;
        let mut first_with_hidden_prints = None;
        for result in not_accepted {
            let has_details = result.verdict != Verdict::Bad || result.transcript.is_some();
            let text = if result.is_unplayed {
                result.case.clone() + &field("note", &result.message)
            } else if has_details && shown_in_full < SHOWN_IN_FULL {
                shown_in_full += 1;
                self.in_full(result) + &field("note", &self.advice(result))
            } else {
                if !prints(result).is_empty() {
                    first_with_hidden_prints.get_or_insert(result);
                }
                let cause = result.message.lines().next().unwrap_or_default();
                let mark = if result.is_doubtful { " (doubtful)" } else { "" };
                format!("{}{mark}  {cause}", result.case)
            };
            headed(stream, "  ", result.verdict, text.trim_end_matches(' '));
        }
        if let Some(result) = first_with_hidden_prints {
            stream.line(Tone::Plain, "", &self.hidden_prints_note(result));
        }
    }

    /// Advice for a case whose files may need a change, rather than the solution.
    fn advice(&self, result: &CaseResult) -> String {
        let CaseResult { case, verdict, .. } = result;
        let files = format!("testdata/{}/{case}", self.problem);
        if *verdict == Verdict::Ran {
            format!("not checked; put the right answer in {files}.out")
        } else if result.is_doubtful {
            format!(
                "`stress` made this input, and it may be illegal, so the case blocks nothing\n{}",
                keep_or_drop(self.problem, case)
            )
        } else if case.starts_with("stress-") {
            format!("`stress` made this input; if the statement rules it out, delete {files}.*")
        } else {
            String::new()
        }
    }

    /// Shows what the solution printed in the cases whose results leave that out.
    fn note_prints(&self, format: Format) {
        let mut left_out = self.results.iter().filter(|result| {
            (format == Format::Json || result.verdict == Verdict::Accepted)
                && !prints(result).is_empty()
        });
        for result in left_out.by_ref().take(SHOWN_IN_FULL) {
            let rest = self.where_to_see_cut_prints(result);
            console::note(&format!("  {} printed:{}{rest}", result.case, prints(result)));
        }
        if let Some(result) = left_out.next() {
            console::note(&self.hidden_prints_note(result));
        }
    }

    fn where_to_see_cut_prints(&self, result: &CaseResult) -> String {
        if !result.has_cut_prints {
            return String::new();
        }
        field("all prints", &self.command("run", Some(&result.case)))
    }

    /// `first` is the first of the cases whose prints are not shown.
    fn hidden_prints_note(&self, first: &CaseResult) -> String {
        let command = self.command("run", Some(&first.case));
        format!("  the prints of further cases are left out; for one, use `{command}`")
    }

    /// Prints each warning once, with the first case that caused it.
    pub fn warn(&self) {
        let mut printed = Vec::new();
        for result in self.results {
            for warning in result.warnings() {
                if !printed.contains(&warning) {
                    console::warning_once(&format!("{warning} (case {})", result.case));
                    printed.push(warning);
                }
            }
        }
    }

    /// The name of a case, and below it a field for each thing that is known about its run.
    pub(super) fn in_full(&self, result: &CaseResult) -> String {
        let message_label =
            if result.verdict == Verdict::WrongAnswer { "difference" } else { "cause" };
        [
            format!("{}  ({})", result.case, cost(slice::from_ref(result))),
            field("input", &result.input),
            field("", &result.input_picture),
            field("dialogue", &dialogue::text(result.transcript.as_ref())),
            answer_field("expected", result.expected.as_deref()),
            answer_field("got", result.got.as_deref()),
            field(message_label, &result.message),
            field("", &result.difference_picture),
            field("backtrace", &result.backtrace),
            prints(result),
            field("interactor", &result.interactor_prints),
            self.where_to_see_cut_prints(result),
            field("rerun", &self.rerun_command(result)),
        ]
        .concat()
    }

    fn rerun_command(&self, result: &CaseResult) -> String {
        self.command("test", (!result.needs_other_cases).then_some(&result.case))
    }

    /// The command line of `name` for this problem and this solution.
    fn command(&self, name: &str, case: Option<&str>) -> String {
        let mut command = format!("{} {name} {}", judge(), quoted(self.problem));
        if let Some(case) = case {
            command += &format!(" --case {}", quoted(case));
        }
        if let Some(file) = self.solution {
            command += &format!(" --solution {}", quoted(&file.to_string_lossy()));
        }
        command
    }

    /// Prints a result as a line of JSON, which ends with `more_fields`.
    pub(super) fn json(&self, result: &CaseResult, more_fields: &[(&str, &dyn Data)]) {
        let mut message = result.message.clone();
        for warning in result.warnings() {
            message += &format!("\nwarning: {warning}");
        }
        let fields: [(&str, &dyn Data); 5] = [
            ("case", &result.case),
            ("verdict", &result.verdict.code().to_owned()),
            ("time_ms", &json::rounded(result.cpu.as_secs_f64() * 1e3)),
            ("memory_kb", &result.memory_kb),
            ("message", &message.trim().to_owned()),
        ];
        let mut fields = [&fields, more_fields].concat();
        if !result.backtrace.is_empty() {
            fields.push(("backtrace", &result.backtrace));
        }
        let dialogue = dialogue::text(result.transcript.as_ref());
        if !dialogue.is_empty() {
            fields.push(("dialogue", &dialogue));
        }
        if result.is_doubtful {
            fields.push(("doubtful", &true));
        }
        json::line(self.problem, &fields);
    }
}

/// The first of the worst verdicts. Doubtful cases decide it only if there are no others.
fn overall_verdict(results: &[CaseResult]) -> Verdict {
    let mut deciding: Vec<&CaseResult> = CaseResult::that_count(results).collect();
    if deciding.is_empty() {
        deciding.extend(results);
    }
    deciding.retain(|result| result.verdict != Verdict::Accepted);
    // `max_by_key` returns the last of equal items, so `rev` makes that the first case.
    let worst = deciding.iter().rev().max_by_key(|result| result.status());
    worst.map_or(Verdict::Accepted, |result| result.verdict)
}

/// Says what the user can do with a doubtful case.
pub(super) fn keep_or_drop(problem: &str, case: &str) -> String {
    let files = format!("testdata/{problem}/{case}");
    format!(
        "if the input is legal, keep the case: delete {files}.{DOUBT_EXTENSION}\n\
         if it is not, drop the case: delete {files}.*"
    )
}

/// Prints the verdict's code in its colour, and then `rest`.
pub(super) fn headed(stream: Stream, indent: &str, verdict: Verdict, rest: &str) {
    let tone = match verdict {
        Verdict::Accepted => Tone::Good,
        Verdict::Ran | Verdict::Bad => Tone::Wary,
        _ => Tone::Bad,
    };
    stream.line(tone, &format!("{indent}{:<3}", verdict.code()), &format!(" {rest}"));
}

pub(super) fn count_accepted(results: &[CaseResult]) -> usize {
    results.iter().filter(|result| result.verdict == Verdict::Accepted).count()
}

/// The most time and the most memory that any of the cases took.
fn cost(results: &[CaseResult]) -> String {
    let cpu = results.iter().map(|result| result.cpu).max().unwrap_or_default();
    let memory_kb = results.iter().map(|result| result.memory_kb).max().unwrap_or_default();
    format!("{:.1} ms, {:.1} MiB", cpu.as_secs_f64() * 1e3, memory_kb as f64 / 1024.0)
}

/// The fields for what the solution printed besides its answer.
fn prints(result: &CaseResult) -> String {
    field("stdout", &result.stdout) + &field("stderr", &result.stderr)
}

/// Unlike other fields, an answer is shown even if it is empty.
fn answer_field(label: &str, answer: Option<&str>) -> String {
    match answer {
        None => String::new(),
        Some("") => field(label, "(nothing)"),
        Some(answer) => field(label, answer),
    }
}

/// Indents `text`, with `label` before its first line. Each line starts with a line break, so an
/// empty text gives an empty string.
pub(super) fn field(label: &str, text: &str) -> String {
    let mut field = String::new();
    for (index, line) in text.lines().enumerate() {
        let label = if index == 0 { label } else { "" };
        field += &format!("\n      {label:<12}{line}");
    }
    field
}
