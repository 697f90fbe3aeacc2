//! Reports what `judge stress` found, or what it tried.

use super::Format;
use super::bench::time;
use super::cases::{Sheet, field, headed};
use crate::console;
use crate::console::terminal::Stream;
use crate::inputs::constraints::Doubt;
use crate::judging::{Subject, Verdict};
use crate::problem::CONSTRAINTS_FILE;
use crate::stress::{Finding, Hunt, Largest, Origin, Source, Tally};
use judge_harness::text::{clip, counted};
use std::ffi::OsStr;
use std::time::Duration;

pub struct Report<'a> {
    pub format: Format,
    pub subject: &'a Subject<'a>,
    /// The file of `--solution`.
    pub solution: Option<&'a OsStr>,
    pub reference: Option<&'a str>,
    pub source: &'a Source<'a>,
    pub seed: u64,
}

impl Report<'_> {
    /// `is_new` tells of a case that is saved whether this run saved it.
    pub fn finding(
        &self,
        Finding { result, origin, first_length, .. }: Finding,
        is_new: Option<bool>,
    ) {
        let (problem, length) = (&self.subject.problem.name, result.input.len());
        let doubts = Vec::from_iter(
            self.source.doubts().iter().map(|doubt| described(&self.source.label, doubt)),
        );
        let has_answer = result.expected.is_some();
        let results = [result.shortened()];
        let (sheet, result) =
            (Sheet { problem, results: &results, solution: self.solution }, &results[0]);
        if self.format == Format::Json {
            return sheet.json(result, &[("seed", &self.seed), ("doubts", &doubts)]);
        }
        let origin = match origin {
            Origin::Small(index) => format!("small input {index}"),
            Origin::Pattern(name) => format!("the large pattern \"{name}\""),
        };
        let shrunk = if length < first_length {
            format!(", shrunk from {first_length} bytes to {length}")
        } else {
            String::new()
        };
        headed(
            Stream::Results,
            "",
            result.verdict,
            &format!("{problem}  (seed {}, {origin}{shrunk})", self.seed),
        );
        let file = format!("testdata/{problem}/{}.in", result.case);
        let saved = match is_new {
            Some(true) if has_answer => format!("{file}, with the reference's answer"),
            Some(true) => format!("{file}, with no .out"),
            Some(false) => format!("already, as {file}"),
            None => String::new(),
        };
        let heading = format!(
            "the input may be illegal; if so, delete the case, and put the rule in {CONSTRAINTS_FILE}, \
             or `assert!` it in a `--reference`"
        );
        let doubts = if doubts.is_empty() {
            String::new()
        } else {
            [vec![heading], doubts].concat().join("\n")
        };
        let warning = result.warning.as_deref().unwrap_or_default();
        let rows = [field("overflow", warning), field("saved", &saved), field("doubts", &doubts)];
        headed(Stream::Results, "  ", result.verdict, &(sheet.in_full(result) + &rows.concat()));
    }

    pub fn warnings(&self, hunt: &Hunt<'_>) {
        let Tally { doubtful, ruled_out, reference_failures, .. } = &hunt.tally;
        let brief = |input: &str| clip(&Vec::from_iter(input.lines()).join("  "), 200);
        if let Some((input, cause)) = &ruled_out.first {
            console::note(&format!(
                "the reference ruled out {} as illegal; the first was {}\n  {cause}",
                counted(ruled_out.count, "input"),
                brief(input)
            ));
        }
        if let Some((input, cause)) = &reference_failures.first {
            console::warning(&format!(
                "the reference failed on {}, where nothing was compared; the first was {}\n  {cause}",
                counted(reference_failures.count, "input"),
                brief(input)
            ));
        }
        if *doubtful > 0 {
            console::warning(&format!(
                "{} differed from the reference's, and may still be right; \
                 to have them judged, replace the `todo!()` in problems/{}/src/checker.rs",
                counted(*doubtful, "answer"),
                self.subject.problem.name
            ));
        }
        if let (count @ 1.., first) = &hunt.false_alarms {
            console::warning(&format!(
                "{} failed after other inputs in one process, and passed alone; the solution may keep \
                 state between calls, or be random. The first was {}",
                counted(*count, "input"),
                brief(first)
            ));
        }
    }

    /// It is a note where the results are JSON.
    pub fn summary(&self, hunt: &Hunt<'_>) {
        let (Tally { tried, compared, doubtful, .. }, settings) =
            (&hunt.tally, self.subject.settings);
        let Largest { patterns, slowest, cpu, memory_kb, growth } = &hunt.largest;
        let answers = match self.reference {
            Some(reference) => {
                let rest = match tried - compared {
                    0 => String::new(),
                    rest => format!("; it gave none for the other {rest}"),
                };
                format!("{} compared with those of {reference}{rest}", compared - doubtful)
            }
            None => "not checked; for that, give a brute force with `--reference FILE`".to_owned(),
        };
        let largest = match patterns {
            0 => "none could be made".to_owned(),
            _ => format!(
                "{}{}; at worst {:.1} ms of {} ms (\"{}\") and {:.1} MiB of {} MiB",
                counted(*patterns, "pattern"),
                if *patterns < self.source.patterns.len() {
                    ", as the rules allowed no more"
                } else {
                    ""
                },
                cpu.as_secs_f64() * 1e3,
                settings.time_limit.as_millis(),
                self.source.patterns[slowest.1],
                *memory_kb as f64 / 1024.0,
                settings.memory_limit_mb
            ),
        };
        let doubts =
            self.source.doubts().iter().map(|doubt| described(&self.source.label, doubt) + "\n");
        let rows = [
            field(
                "small",
                &format!("{} in {:.1} s", counted(*tried, "input"), hunt.time.as_secs_f64()),
            ),
            field("answers", &answers),
            field("largest", &largest),
            field("growth", &grown(growth)),
            field("doubts", &String::from_iter(doubts)),
        ];
        let verdict =
            if compared > doubtful && *doubtful == 0 { Verdict::Accepted } else { Verdict::Ran };
        let stream = if self.format == Format::Json { Stream::Notes } else { Stream::Results };
        let heading =
            format!("{}  (seed {}, no failure found)", self.subject.problem.name, self.seed);
        headed(stream, "", verdict, &(heading + &rows.concat()));
    }
}

fn grown(times: &[Duration]) -> String {
    let [first, _, ..] = times else {
        return "none to measure, as the inputs have one size".to_owned();
    };
    let shown = |it: &Duration| time(Some(it.as_nanos() as f64));
    let step = |pair: &[Duration]| {
        format!(
            ", {} (×{:.1})",
            shown(&pair[1]),
            pair[1].div_duration_f64(pair[0].max(Duration::from_nanos(1)))
        )
    };
    format!(
        "as the size doubled, the call took {}{}",
        shown(first),
        String::from_iter(times.windows(2).map(step))
    )
}

/// Says at once which lines the statement's own examples break.
pub fn distrust(file: &str, doubts: &[Doubt]) {
    for doubt in doubts.iter().filter(|doubt| matches!(doubt, Doubt::NotTrusted(..))) {
        console::warning(&described(file, doubt));
    }
}

pub(super) fn described(file: &str, doubt: &Doubt) -> String {
    match doubt {
        Doubt::NotUnderstood(line) => {
            format!("{file}:{}: not understood: {}", line.number, clip(&line.text, 300))
        }
        Doubt::NotTrusted(line, example) => {
            format!(
                "{file}:{}: not trusted, since {example} breaks it as it is read: {}",
                line.number,
                clip(&line.text, 300)
            )
        }
        Doubt::Unbounded(what) => {
            format!("{file}: no line bounds {what}, so its range is a guess")
        }
    }
}
