//! Reports an input on which `judge stress` saw the solution fail, and how far to trust that.

use super::Format;
use super::cases::{Sheet, field, headed, keep_or_drop};
use super::json;
use super::stress::StressReport;
use crate::console::terminal::Stream;
use crate::judging::CaseResult;
use crate::problem::ProblemKind;
use crate::stress::{Finding, Origin, SavedCase};
use judge_harness::verdict::Verdict;

/// An input is shown whole for the site's test box if it has no more bytes and lines than these.
const MAX_BOX_BYTES: usize = 2000;
const MAX_BOX_LINES: usize = 40;

impl StressReport<'_> {
    pub fn finding(&self, finding: Finding, saved: Option<&SavedCase>) {
        let heading = self.heading(&finding);
        let whole_input = short_enough(&finding.result.input).map(str::to_owned);
        let case = saved.map_or("input", |saved| &saved.name).to_owned();
        let results = [CaseResult { case, ..finding.result }.shortened()];
        let [result] = &results;
        let sheet = Sheet { problem: self.problem(), results: &results, solution: self.solution };
        let caution = self.caution(result);
        if self.format == Format::Json {
            return sheet.json(
                result,
                &[
                    ("seed", &self.seed),
                    ("doubts", &self.doubts()),
                    ("note", &caution),
                    ("input", json::optional(&whole_input)),
                ],
            );
        }
        let mut rows = vec![
            sheet.in_full(result),
            field("overflow", &result.overflow_warning().unwrap_or_default()),
        ];
        if let Some(saved) = saved {
            rows.push(field("saved", &self.where_saved(saved, result)));
        }
        rows.push(field("note", &caution));
        if self.is_for_the_site(result) {
            rows.push(self.test_box(whole_input.as_deref(), saved));
        }
        headed(Stream::Results, "", result.verdict, &heading);
        headed(Stream::Results, "  ", result.verdict, &rows.concat());
    }

    /// The first line, and below it the doubts.
    fn heading(&self, finding: &Finding) -> String {
        let mut origin = match &finding.origin {
            Origin::Small(index) => format!("small input {index}"),
            Origin::Pattern(name) => format!("the large pattern \"{name}\""),
        };
        let length = finding.result.input.len();
        if length < finding.first_length {
            origin += &format!(", shrunk from {} bytes to {length}", finding.first_length);
        }
        let heading = format!("{}  (seed {}, {origin})", self.problem(), self.seed);
        if self.doubts.is_empty() {
            return heading;
        }
        let doubts = format!(
            "{}\nif the input breaks one of these, rewrite that rule, or `assert!` it in a reference",
            self.doubts().join("\n")
        );
        format!(
            "{heading}  the input may be illegal, so check it first{}",
            field("doubts", &doubts)
        )
    }

    fn where_saved(&self, saved: &SavedCase, result: &CaseResult) -> String {
        let file = self.input_file(saved);
        let mut text = match result.expected {
            _ if !saved.is_new => format!("already, as {file}"),
            Some(_) => format!("{file}, with the reference's answer"),
            None => format!("{file}, with no .out"),
        };
        if saved.is_doubtful {
            text += "\nthe case is doubtful: `test` shows it, but it blocks nothing\n";
            text += &keep_or_drop(self.problem(), &saved.name);
        }
        text
    }

    /// Says why the solution may be right after all, apart from any doubt about the input.
    fn caution(&self, result: &CaseResult) -> String {
        let Some(reference) = self.reference else { return String::new() };
        if differs_from_reference(result) {
            format!(
                "the solution and the reference {reference} differ, and either may be the wrong one"
            )
        } else if result.overflow.as_ref().is_some_and(|overflow| overflow.is_the_failure()) {
            format!("the wrapped answer may still be right: {reference} could not confirm it")
        } else {
            String::new()
        }
    }

    /// Whether the site's test box can settle something. It gives the right answer, and refuses an
    /// illegal input. Sites for stdin programs do neither.
    fn is_for_the_site(&self, result: &CaseResult) -> bool {
        let is_unsure = !self.doubts.is_empty() || !self.caution(result).is_empty();
        is_unsure && self.loaded.binding.kind != ProblemKind::Stdin
    }

    /// The input is not indented, so that its lines can be copied as they are.
    fn test_box(&self, whole_input: Option<&str>, saved: Option<&SavedCase>) -> String {
        let advice = |what: &str| {
            field("site", &format!("to let the site decide, run it with {what} in its test box"))
        };
        match (whole_input, saved) {
            (Some(input), _) => format!("{}:\n{input}", advice("this input")),
            (None, Some(saved)) => advice(&format!("the text of {}", self.input_file(saved))),
            (None, None) => String::new(),
        }
    }

    fn input_file(&self, saved: &SavedCase) -> String {
        format!("testdata/{}/{}.in", self.problem(), saved.name)
    }
}

fn differs_from_reference(result: &CaseResult) -> bool {
    let has_both = result.expected.is_some() && result.got.is_some();
    result.verdict == Verdict::WrongAnswer && has_both && !result.needs_other_cases
}

/// The input without its last line break, if it is short enough to be shown whole.
fn short_enough(input: &str) -> Option<&str> {
    let is_short = input.len() <= MAX_BOX_BYTES && input.lines().count() <= MAX_BOX_LINES;
    is_short.then(|| input.trim_end_matches('\n'))
}
