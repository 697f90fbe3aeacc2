//! Reports the figures of `judge bench`.

use super::cases::headed;
use super::{Format, json};
use crate::console::terminal::{Stream, Tone};
use crate::judging::Verdict;
use judge_harness::child::bench::Measurement;

/// Reports one family. The `first` of a problem brings the head of its table.
pub fn family(format: Format, problem: &str, family: &str, measured: &Measurement, first: bool) {
    let [floor, solution, reference] = [0, 1, 2].map(|index| measured.times.get(index).copied());
    let [solution_calls, reference_calls] = [0, 1].map(|index| measured.calls.get(index).copied());
    let ratio =
        |above: Option<f64>, below: Option<f64>| Some(above? / below.filter(|&time| time > 0.0)?);
    let (over_floor, over_solution) = (ratio(solution, floor), ratio(reference, solution));

    if format == Format::Json {
        let figures = [floor, solution, reference, over_floor, over_solution]
            .map(|figure| figure.map(json::rounded));
        let keys = [
            "floor_ns",
            "solution_ns",
            "reference_ns",
            "solution_over_floor",
            "reference_over_solution",
        ];
        let family = family.to_owned();
        let mut fields = vec![("family", &family as _)];
        fields.extend(keys.into_iter().zip(figures.iter().map(json::optional)));
        fields.push(("solution_calls", json::optional(&solution_calls)));
        fields.push(("reference_calls", json::optional(&reference_calls)));
        return json::line(problem, &fields);
    }

    let row = |family: &str, cells: [&str; 5], calls: &str| {
        let cells = cells.map(|cell| format!("{cell:>12}")).concat();
        super::line(format!("  {family:<22}{cells}  {calls}").trim_end());
    };
    if first {
        let floor_name = if measured.floor_name.is_empty() {
            "dropping the arguments"
        } else {
            &measured.floor_name
        };
        Stream::Results.line(Tone::Plain, problem, &format!("  (floor: {floor_name})"));
        let calls = solution_calls.map_or("", |_| "calls (reference's)");
        row("family", ["floor", "solution", "× floor", "reference", "× solution"], calls);
    }
    let times = |ratio: Option<f64>| ratio.map_or("-".to_owned(), |ratio| format!("{ratio:.2}×"));
    let cells =
        [time(floor), time(solution), times(over_floor), time(reference), times(over_solution)];
    let calls = [
        solution_calls.map(|calls| calls.to_string()),
        reference_calls.map(|calls| format!(" ({calls})")),
    ];
    row(
        family,
        cells.each_ref().map(String::as_str),
        &calls.map(Option::unwrap_or_default).concat(),
    );
}

/// Reports a solution that cannot be timed, or whose time does not count.
pub fn failure(format: Format, problem: &str, verdict: Verdict, message: &str) {
    match format {
        Format::Text => headed(Stream::Results, "", verdict, &format!("{problem}: {message}")),
        Format::Json => json::line(
            problem,
            &[("verdict", &verdict.code().to_owned()), ("message", &message.to_owned())],
        ),
    }
}

pub(super) fn time(nanoseconds: Option<f64>) -> String {
    match nanoseconds {
        None => "-".to_owned(),
        Some(time @ ..1e3) => format!("{time:.1} ns"),
        Some(time @ ..1e6) => format!("{:.2} µs", time / 1e3),
        Some(time) => format!("{:.2} ms", time / 1e6),
    }
}
