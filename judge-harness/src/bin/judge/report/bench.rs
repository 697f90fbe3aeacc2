//! Reports the figures of `judge bench`.

use super::cases::headed;
use super::{Format, json};
use crate::bench::{BenchEvent, BenchFailure, BenchStage};
use crate::console;
use crate::console::terminal::{Stream, Tone};
use crate::judging::Failure;
use judge_harness::child::bench::Measurement;
use judge_harness::verdict::Verdict;

/// `solution` is the name of the solution, unless it is a file.
pub fn event(format: Format, problem: &str, solution: Option<&str>, event: BenchEvent<'_>) {
    match event {
        BenchEvent::Measured { family, measurement, is_first } => {
            let row = BenchRow::new(family, measurement);
            if format == Format::Json {
                return row.print_json(problem, solution);
            }
            if is_first {
                print_heading(problem, measurement);
            }
            row.print_text();
        }
        BenchEvent::Shortage(shortage) => super::stress::warn_of_shortage(&shortage),
        BenchEvent::ReferenceDropped { family, cause } => console::warning(&format!(
            "the reference is left out of \"{family}\" and of all later families: {cause}"
        )),
    }
}

/// In text, the figures of a kept solution wait for the table of all solutions.
pub fn kept_event(format: Format, problem: &str, solution: &str, event: &BenchEvent<'_>) {
    if let (Format::Json, BenchEvent::Measured { family, measurement, .. }) = (format, event) {
        BenchRow::new(family, measurement).print_json(problem, Some(solution));
    }
}

pub fn kept_failure(solution: &str, failed: &BenchFailure) {
    console::warning(&format!("`{solution}` is timed no further: {}", failure_message(failed)));
}

/// The figures of one family. A figure is `None` if there is no reference or no hidden API.
struct BenchRow<'a> {
    family: &'a str,
    floor_nanos: f64,
    solution_nanos: f64,
    reference_nanos: Option<f64>,
    solution_over_floor: Option<f64>,
    reference_over_solution: Option<f64>,
    solution_calls: Option<u64>,
    reference_calls: Option<u64>,
}

impl<'a> BenchRow<'a> {
    fn new(family: &'a str, measurement: &Measurement) -> Self {
        let Measurement { floor_nanos, solution, reference, .. } = *measurement;
        Self {
            family,
            floor_nanos,
            solution_nanos: solution.nanos,
            reference_nanos: reference.map(|cost| cost.nanos),
            solution_over_floor: ratio(solution.nanos, floor_nanos),
            reference_over_solution: reference.and_then(|cost| ratio(cost.nanos, solution.nanos)),
            solution_calls: solution.api_calls,
            reference_calls: reference.and_then(|cost| cost.api_calls),
        }
    }

    fn print_json(&self, problem: &str, solution: Option<&str>) {
        let reference_nanos = self.reference_nanos.map(json::rounded);
        let solution_over_floor = self.solution_over_floor.map(json::rounded);
        let reference_over_solution = self.reference_over_solution.map(json::rounded);
        json::line(
            problem,
            &[
                ("family", &self.family.to_owned()),
                ("floor_ns", &json::rounded(self.floor_nanos)),
                ("solution_ns", &json::rounded(self.solution_nanos)),
                ("reference_ns", json::optional(&reference_nanos)),
                ("solution_over_floor", json::optional(&solution_over_floor)),
                ("reference_over_solution", json::optional(&reference_over_solution)),
                ("solution_calls", json::optional(&self.solution_calls)),
                ("reference_calls", json::optional(&self.reference_calls)),
                ("solution", json::optional(&solution.map(str::to_owned))),
            ],
        );
    }

    fn print_text(&self) {
        let mut calls = self.solution_calls.map(|calls| calls.to_string()).unwrap_or_default();
        if let Some(reference_calls) = self.reference_calls {
            calls += &format!(" ({reference_calls})");
        }
        let cells: [&str; 5] = [
            &time(Some(self.floor_nanos)),
            &time(Some(self.solution_nanos)),
            &factor(self.solution_over_floor),
            &time(self.reference_nanos),
            &factor(self.reference_over_solution),
        ];
        print_columns(self.family, cells, &calls);
    }
}

fn print_heading(problem: &str, measurement: &Measurement) {
    let floor_name = measurement.floor_name.as_deref().unwrap_or("dropping the arguments");
    Stream::Results.line(Tone::Plain, problem, &format!("  (floor: {floor_name})"));
    let calls = if measurement.solution.api_calls.is_some() { "calls (reference's)" } else { "" };
    print_columns("family", ["floor", "solution", "× floor", "reference", "× solution"], calls);
}

fn print_columns(family: &str, cells: [&str; 5], calls: &str) {
    let cells = cells.map(|cell| format!("{cell:>12}")).concat();
    super::line(format!("  {family:<22}{cells}  {calls}").trim_end());
}

/// Reports a solution that failed, so that its time does not count.
pub fn failure(format: Format, problem: &str, failed: &BenchFailure) {
    print_verdict(format, problem, failed.failure.verdict, &failure_message(failed));
}

fn failure_message(failed: &BenchFailure) -> String {
    let BenchFailure { family, stage, failure: Failure { verdict, cause } } = failed;
    match stage {
        // The cause names the limit of the first call, which is longer than the problem's.
        BenchStage::FirstCall if *verdict == Verdict::TimeLimit => {
            format!("on \"{family}\": past the time limit")
        }
        BenchStage::FirstCall => format!("on \"{family}\": {cause}"),
        BenchStage::Timing => format!("while it was being timed: {cause}"),
        BenchStage::Comparison => format!("differs from the reference on \"{family}\": {cause}"),
    }
}

pub fn compile_error(format: Format, problem: &str, errors: &str) {
    print_verdict(format, problem, Verdict::CompileError, errors);
}

fn print_verdict(format: Format, problem: &str, verdict: Verdict, message: &str) {
    match format {
        Format::Text => headed(Stream::Results, "", verdict, &format!("{problem}: {message}")),
        Format::Json => json::line(
            problem,
            &[("verdict", &verdict.code().to_owned()), ("message", &message.to_owned())],
        ),
    }
}

fn ratio(numerator: f64, denominator: f64) -> Option<f64> {
    (denominator > 0.0).then(|| numerator / denominator)
}

fn factor(ratio: Option<f64>) -> String {
    match ratio {
        Some(ratio) => format!("{ratio:.2}×"),
        None => "-".to_owned(),
    }
}

/// Writes a time in the unit that suits it, or `-` if there is none.
pub(super) fn time(nanoseconds: Option<f64>) -> String {
    match nanoseconds {
        None => "-".to_owned(),
        Some(time @ ..1e3) => format!("{time:.1} ns"),
        Some(time @ ..1e6) => format!("{:.2} µs", time / 1e3),
        Some(time) => format!("{:.2} ms", time / 1e6),
    }
}
