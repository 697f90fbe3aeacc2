//! Says what `judge new` and `judge add` made.

use super::line;
use crate::console;
use crate::console::shell::{judge, quoted};
use crate::console::terminal::{Stream, Tone};
use crate::import::answers::{Answers, Open};
use crate::import::contest::{Arrival, Payload};
use crate::import::starter;
use crate::inputs::constraints::Doubt;
use crate::problem::CONSTRAINTS_FILE;
use crate::problem::{Binding, CaseText, ProblemKind};
use crate::site::crates::SiteCrate;
use judge_harness::text::{clip, counted};

pub struct NewProblem<'a> {
    pub folder: &'a str,
    /// The shortest name that fits it alone.
    pub query: &'a str,
    pub binding: &'a Binding,
    pub answers: Answers,
    pub settings: &'a [String],
    pub crates: &'a [SiteCrate],
    pub examples: usize,
    /// Of its constraints, if it has any.
    pub doubts: Option<&'a [Doubt]>,
    pub is_solved: bool,
}

impl NewProblem<'_> {
    pub fn print(&self) {
        let Self { folder, binding, .. } = self;
        Stream::Results.line(Tone::Good, "made", &format!(" problems/{folder}"));
        match binding.kind {
            ProblemKind::Class => {
                let methods = Vec::from_iter(binding.functions.iter().map(|method| &*method.name));
                row("class", &format!("{}, with {}", binding.owner, methods.join(", ")));
            }
            ProblemKind::Function => row("function", &starter::target(binding)),
            ProblemKind::Stdin => {
                row("program", "reads stdin; its output is compared token by token")
            }
        }
        if let Some(known) = binding.known_adapter() {
            row("adapter", &format!("{}: {}", known.name, known.summary));
        }
        row("settings", &self.settings.join(", "));
        if let Some(open) = self.answers.open {
            let why = match open {
                Open::AnyValid => "any valid answer is right",
                Open::Random => "they are random",
            };
            row("answers", &format!("{why}, so one that differs may still be right;"));
            row("", "to have them judged, fill in the checker in src/checker.rs");
        }
        for used in self.crates {
            let dependency = used.dependency();
            row("crate", &format!("{dependency}, as on the site; cargo downloads it once"));
        }
        let query = quoted(self.query);
        match self.examples {
            0 => row("cases", &format!("none; save some with `{} add {query}`", judge())),
            count => row("cases", &format!("{} in testdata/{folder}", counted(count, "example"))),
        }
        if let Some(doubts) = self.doubts {
            let all = if doubts.is_empty() { ", all understood" } else { "" };
            row("stress", &format!("takes its inputs from {CONSTRAINTS_FILE}{all}"));
            doubts
                .iter()
                .for_each(|doubt| row("", &super::stress::described(CONSTRAINTS_FILE, doubt)));
        }
        let write = format!("write the solution in problems/{folder}/src/main.rs, then ");
        line(&format!("\nNext, {}run:", if self.is_solved { "" } else { &write }));
        line(&format!("  {} test {query}", judge()));
    }
}

/// One line for a problem that the browser sent, and a warning for what it lacks.
pub fn arrived(Arrival { problem, is_new }: &Arrival, payload: &Payload) {
    let folder = &problem.name;
    if !is_new {
        return line(&format!("kept problems/{folder}/src/main.rs  (sent before)"));
    }
    let facts = [
        Some(counted(payload.samples.len(), "sample")),
        payload.time_limit_ms.map(|limit| format!("{limit} ms")),
        payload.memory_limit_mb.map(|limit| format!("{limit} MiB")),
    ];
    let facts = Vec::from_iter(facts.into_iter().flatten()).join(", ");
    Stream::Results.line(Tone::Good, "made", &format!(" problems/{folder}/src/main.rs  ({facts})"));
    payload.unjudged.iter().for_each(|note| console::warning(&format!("{folder}: {note}")));
    if payload.samples.is_empty() {
        console::warning(&format!("no sample came; save some with `{} add {folder}`", judge()));
    }
}

/// Shows what was read, so that a misreading is seen at once.
pub fn saved(problem: &str, name: &str, case: &CaseText) {
    Stream::Results.line(Tone::Good, "saved", &format!(" testdata/{problem}/{name}.in"));
    let brief = |text: &str| {
        let lines = Vec::from_iter(text.lines());
        match (lines.join("  "), lines.last()) {
            (all, Some(last)) if all.chars().count() > 80 && lines.len() > 1 => {
                format!("{}  {}  ({} lines)", clip(&all, 40), clip(last, 30), lines.len())
            }
            (all, _) => clip(&all, 80),
        }
    };
    row("input", &brief(&case.input));
    row(
        "expected",
        &case.answer.as_deref().map_or("none was given, so there is no .out".to_owned(), brief),
    );
}

pub fn known(problem: &str, name: &str) {
    line(&format!("already saved as testdata/{problem}/{name}.in"));
}

fn row(label: &str, text: &str) {
    line(&format!("  {label:<10}{text}"));
}
