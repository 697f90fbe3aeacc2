//! Reports what `judge stress` tried. What it found is in [`super::finding`].

use super::Format;
use super::bench::time;
use super::cases::{Sheet, field, headed};
use crate::console;
use crate::console::terminal::Stream;
use crate::inputs::constraints::Doubt;
use crate::inputs::{FilterShortage, InputScale, ProblemInputs};
use crate::judging::CaseResult;
use crate::problem::{LoadedProblem, ProblemKind};
use crate::stress::{Growth, HarmlessOverflow, Hunt, Incidents, LargeCosts, Tally};
use judge_harness::text::{clip, counted};
use judge_harness::verdict::Verdict;
use std::ffi::OsStr;
use std::time::Duration;

pub struct StressReport<'a> {
    pub format: Format,
    pub loaded: &'a LoadedProblem<'a>,
    /// The file of `--solution`.
    pub solution: Option<&'a OsStr>,
    /// The name of the reference's file.
    pub reference: Option<&'a str>,
    pub inputs: &'a ProblemInputs<'a>,
    /// The doubts about the inputs that the report is about.
    pub doubts: &'a [Doubt],
    pub seed: u64,
}

impl StressReport<'_> {
    /// Warns of the lines that the statement's own examples break, and of bad regular expressions.
    pub fn untrusted_lines(&self) {
        for doubt in self.doubts {
            if let Doubt::NotTrusted(..) | Doubt::BadRegex(..) = doubt {
                console::warning(&described(&self.inputs.label, doubt));
            }
        }
    }

    /// For a failure among the problem's own cases.
    pub fn known_case(&self, result: CaseResult) {
        let results = [result];
        let sheet = Sheet { problem: self.problem(), results: &results, solution: self.solution };
        match self.format {
            Format::Json => {
                sheet.json(&results[0], &[("seed", &self.seed), ("doubts", &self.doubts())]);
            }
            Format::Text => sheet.text(Stream::Results),
        }
    }

    /// Tells of inputs that gave no finding, and were not properly tested either.
    pub fn warnings(&self, hunt: &Hunt<'_>) {
        self.inputs.shortages().iter().for_each(warn_of_shortage);
        let Tally { may_be_right, ruled_out, reference_failures, .. } = &hunt.tally;
        if let Some(first) = first_incident(ruled_out) {
            let inputs = counted(ruled_out.count, "input");
            console::note(&format!(
                "the reference ruled out {inputs} as illegal; the first was {first}"
            ));
        }
        if let Some(first) = first_incident(reference_failures) {
            let inputs = counted(reference_failures.count, "input");
            console::warning(&format!(
                "the reference failed on {inputs}, where nothing was compared; the first was {first}"
            ));
        }
        if let Some(first) = first_incident(&hunt.tally.undecided) {
            console::warning(&format!(
                "the checker did not accept {}, but may need a reference's to tell; the first was {first}",
                counted(hunt.tally.undecided.count, "answer")
            ));
        }
        if *may_be_right > 0 {
            console::warning(&format!(
                "{} differed from the reference's, and may still be right; \
                 to have them judged, replace the `todo!()` in problems/{}/src/checker.rs",
                counted(*may_be_right, "answer"),
                self.problem()
            ));
        }
        if let Some(first) = first_incident(&hunt.false_alarms) {
            console::warning(&format!(
                "{} failed after other inputs in one process, and passed alone; the solution may \
                 be random, or depend on the order of a `HashMap`. The first was {first}",
                counted(hunt.false_alarms.count, "input"),
            ));
        }
    }

    pub fn harmless_overflows(&self, overflows: &[HarmlessOverflow]) {
        for HarmlessOverflow { panic, input } in overflows {
            console::warning(&format!(
                "{}: {}; the site wraps silently. That is no failure, since the wrapped answer \
                 was right for {}",
                panic.place,
                panic.message,
                on_one_line(input)
            ));
        }
    }

    /// For a search that found nothing. If the results are JSON, this goes to stderr.
    pub fn summary(&self, hunt: &Hunt<'_>, growth: &Growth) {
        let tally = &hunt.tally;
        let seconds = hunt.small_time.as_secs_f64();
        let rows = [
            format!("{}  (seed {}, no failure found)", self.problem(), self.seed),
            field("small", &format!("{} in {seconds:.1} s", counted(tally.tried, "input"))),
            field("answers", &self.answers(tally)),
            field(
                if self.loaded.has_interactor() { "interactor" } else { "checker" },
                &checked_alone(tally, self.loaded.programs.checker.is_some()),
            ),
            field("medium", &medium(&hunt.medium_tally)),
            field("largest", &self.largest(&hunt.large_costs)),
            field(
                "growth",
                &described_growth(growth, if self.is_program() { "program" } else { "call" }),
            ),
            field("doubts", &self.doubts().join("\n")),
        ];
        let all_agree = tally.compared + tally.checked > 0 && tally.may_be_right == 0;
        let verdict = if all_agree { Verdict::Accepted } else { Verdict::Ran };
        let stream = if self.format == Format::Json { Stream::Notes } else { Stream::Results };
        headed(stream, "", verdict, &rows.concat());
        if let Growth::Measured { is_alarming: true, .. } = growth {
            console::warning(
                "the time is quadratic or worse: twice the input takes about four times as long, \
                 or more. The site has many large cases, so it may give TLE",
            );
        }
    }

    fn answers(&self, tally: &Tally) -> String {
        if self.reference.is_none() && tally.checked > 0 {
            return String::new();
        }
        let Some(reference) = self.reference else {
            let source = if self.is_program() {
                "an accepted program in C++, Python or Rust"
            } else {
                "the editorial's Python"
            };
            return format!(
                "not checked; for that, copy {source}\n\
                 and run `{} add {} --reference`, or give a brute force with `--reference FILE`",
                console::shell::judge(),
                console::shell::quoted(self.problem())
            );
        };
        let mut text =
            format!("{} compared with those of {reference}", tally.compared - tally.may_be_right);
        if tally.compared < tally.tried {
            text += &format!("; it gave none for the other {}", tally.tried - tally.compared);
        }
        text
    }

    fn largest(&self, costs: &LargeCosts) -> String {
        let Some(slowest) = &costs.slowest_style else { return "none could be made".to_owned() };
        let names = &self.inputs.generator.patterns;
        let mut patterns = counted(costs.patterns, "pattern");
        if costs.patterns < names.len() {
            patterns += ", as the rules or the time allowed no more";
        }
        let settings = self.loaded.settings;
        format!(
            "{patterns}; at worst {:.1} ms of {} ms (\"{}\") and {:.1} MiB of {} MiB",
            costs.cpu.as_secs_f64() * 1e3,
            settings.time_limit.as_millis(),
            slowest.name,
            costs.memory_kb as f64 / 1024.0,
            settings.memory_limit_mb
        )
    }

    fn is_program(&self) -> bool {
        self.loaded.binding.kind == ProblemKind::Stdin
    }

    pub(super) fn problem(&self) -> &str {
        &self.loaded.problem.name
    }

    pub(super) fn doubts(&self) -> Vec<String> {
        self.doubts.iter().map(|doubt| described(&self.inputs.label, doubt)).collect()
    }
}

fn medium(tally: &Tally) -> String {
    let inputs = counted(tally.tried, "input");
    if tally.compared == 0 { inputs } else { format!("{inputs}; {} compared", tally.compared) }
}

/// The first input on one line, and its cause on the next.
fn first_incident(incidents: &Incidents) -> Option<String> {
    let first = incidents.first.as_ref()?;
    Some(format!("{}\n  {}", on_one_line(&first.input), first.cause).trim_end().to_owned())
}

fn on_one_line(input: &str) -> String {
    clip(&input.lines().collect::<Vec<_>>().join("  "), 200)
}

/// What the checker made of the answers that had no expected one.
fn checked_alone(tally: &Tally, is_program: bool) -> String {
    if tally.checked > 0 {
        format!("accepted {} with no reference", counted(tally.checked, "answer"))
    } else if tally.plausible > 0 && is_program {
        "it needs an expected answer, so it judges only the answers that a reference has".to_owned()
    } else if tally.plausible > 0 {
        format!(
            "found no fault in {} with no reference; if that proves them right, remove its \
             parameter `expected`",
            counted(tally.plausible, "answer")
        )
    } else {
        String::new()
    }
}

/// `timed` is "call" or "program".
fn described_growth(growth: &Growth, timed: &str) -> String {
    let times = match growth {
        Growth::OneSize => return "none to measure, as the inputs have one size".to_owned(),
        Growth::TooQuick => return format!("none to measure, as the {timed} is too quick"),
        Growth::Unsteady => {
            return "could not be measured: the machine is busy, or the time depends on more \
                    than the size"
                .to_owned();
        }
        Growth::Measured { times, .. } => times,
    };
    let shown = |duration: Duration| time(Some(duration.as_nanos() as f64));
    let mut text = format!("as the size doubled, the {timed} took {}", shown(times[0]));
    for pair in times.windows(2) {
        let factor = pair[1].div_duration_f64(pair[0].max(Duration::from_nanos(1)));
        text += &format!(", {} (×{factor:.1})", shown(pair[1]));
    }
    text
}

pub(super) fn warn_of_shortage(shortage: &FilterShortage<'_>) {
    let FilterShortage { label, scale, count } = shortage;
    let inputs = if *scale == InputScale::Small { "small input" } else { "large input" };
    console::warning(&format!(
        "the check in {label} kept only {} of {}; to get more, add a `family` that makes legal ones",
        count.kept,
        counted(count.made, inputs)
    ));
}

/// `file` is the name of the constraints' file.
pub(super) fn described(file: &str, doubt: &Doubt) -> String {
    const MAX_QUOTED: usize = 300;
    match doubt {
        Doubt::NotUnderstood(line) => {
            format!("{file}:{}: not understood: {}", line.number, clip(&line.text, MAX_QUOTED))
        }
        Doubt::BadRegex(line, fault) => format!(
            "{file}:{}: bad regular expression: {fault}: {}",
            line.number,
            clip(&line.text, MAX_QUOTED)
        ),
        Doubt::AnswerFits(line) => format!(
            "{file}:{}: a promise about the answer, which an input may break: {}",
            line.number,
            clip(&line.text, MAX_QUOTED)
        ),
        Doubt::NotTrusted(line, example) => format!(
            "{file}:{}: not trusted, since {example} breaks it as it is read: {}",
            line.number,
            clip(&line.text, MAX_QUOTED)
        ),
        Doubt::Unbounded(what) => format!("{file}: no line bounds {what}, so its range is a guess"),
    }
}
