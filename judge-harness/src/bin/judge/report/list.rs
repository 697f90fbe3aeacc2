//! Prints `judge list`.
//!
//! Scripts read this output. So stdout has one line for each problem and nothing else, and each line
//! starts with the kind, the number of cases and the name.

use super::{Format, json};
use crate::base::date::Date;
use crate::console::note;
use crate::console::shell::judge;
use crate::console::terminal::{Stream, Tone};
use crate::practice::{Standing, State};
use crate::problem::ProblemKind;
use judge_harness::labels::Difficulty;
use judge_harness::text::counted;

/// A longer name pushes the rest of its own line to the right.
const MAX_NAME_COLUMN: usize = 44;

pub struct Listing {
    /// The problems that the words admit.
    pub standings: Vec<Standing>,
    /// How many problems the workspace has.
    pub all_problems: usize,
    pub today: Date,
}

impl Listing {
    pub fn print(&self, format: Format) {
        print_rows(format, &self.standings.iter().collect::<Vec<_>>());
        if format == Format::Text && self.all_problems > 0 {
            note(&self.totals());
        }
    }

    /// Prints only the problems that are due, the most overdue first.
    pub fn print_due(&self, format: Format) {
        let mut solved: Vec<&Standing> = self.solved().collect();
        solved.sort_by_key(|standing| standing.due());
        let (due, later) = solved.split_at(self.count(|standing| standing.is_due(self.today)));
        print_rows(format, due);
        if format == Format::Json {
            return;
        }
        if !due.is_empty() {
            let count = counted(due.len(), "problem");
            note(&format!("{count} due; `{} redo PROBLEM` starts one again", judge()));
        } else if let Some(next) = later.first() {
            note(&format!("nothing is due; next is {}, on {}", next.name, or_dash(next.due())));
        } else {
            note("nothing is due; a problem is due some days after it is solved");
        }
    }

    /// For example "3 problems: 2 passing, 1 new; 2 solved (1/1 easy, 1/2 hard); 1 due".
    fn totals(&self) -> String {
        let mut total = counted(self.all_problems, "problem");
        if self.standings.is_empty() {
            return format!(
                "no match among {total}; words are names, tags, difficulties or states"
            );
        }
        if self.standings.len() < self.all_problems {
            total = format!("{} of {total}", self.standings.len());
        }
        let states = State::ALL.map(|state| (self.count(|row| row.state == state), state.name()));
        total += &format!(": {}; {} solved", super::tally(&states), self.solved().count());

        let mut levels = Vec::new();
        for level in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let has_level = |standing: &Standing| standing.labels.difficulty == Some(level);
            let solved = self.solved().filter(|standing| has_level(standing)).count();
            match self.count(has_level) {
                0 => {}
                all => levels.push(format!("{solved}/{all} {level}")),
            }
        }
        if !levels.is_empty() {
            total += &format!(" ({})", levels.join(", "));
        }
        match self.count(|standing| standing.is_due(self.today)) {
            0 => total,
            due => format!("{total}; {due} due"),
        }
    }

    fn solved(&self) -> impl Iterator<Item = &Standing> {
        self.standings.iter().filter(|standing| standing.solved().is_some())
    }

    fn count(&self, counts: impl Fn(&Standing) -> bool) -> usize {
        self.standings.iter().filter(|standing| counts(standing)).count()
    }
}

fn print_rows(format: Format, rows: &[&Standing]) {
    let widths = rows.iter().map(|row| width(&row.name));
    let name_column = widths.filter(|&width| width <= MAX_NAME_COLUMN).max().unwrap_or(0);
    for row in rows {
        match format {
            Format::Text => text_row(row, name_column),
            Format::Json => json_row(row),
        }
    }
}

fn text_row(row: &Standing, name_column: usize) {
    let Standing { name, labels, .. } = row;
    let padding = " ".repeat(name_column.saturating_sub(width(name)));
    let start = format!("{:<8} {:>9}  {name}{padding}  ", kind(row), counted(row.cases, "case"));
    let tone = match row.state {
        State::New => Tone::Plain,
        State::Failing => Tone::Bad,
        State::Passing => Tone::Good,
        State::Edited => Tone::Wary,
    };
    let tags = labels.tags.join(", ").replace('\n', " ");
    let end = format!("  {:<6}  {:<10}  {tags}", or_dash(labels.difficulty), or_dash(row.solved()));
    let state = format!("{:<7}", row.state.name());
    Stream::Results.line_around(&start, tone, &state, end.trim_end());
}

fn json_row(row: &Standing) {
    let difficulty = row.labels.difficulty.map(|difficulty| difficulty.to_string());
    let solved = row.solved().map(|day| day.to_string());
    let due = row.due().map(|day| day.to_string());
    json::line(
        &row.name,
        &[
            ("kind", &kind(row).to_owned()),
            ("cases", &row.cases),
            ("state", &row.state.name().to_owned()),
            ("difficulty", json::optional(&difficulty)),
            ("tags", &row.labels.tags),
            ("solved", json::optional(&solved)),
            ("due", json::optional(&due)),
        ],
    );
}

fn kind(row: &Standing) -> &'static str {
    match row.kind {
        Some(ProblemKind::Function) => "function",
        Some(ProblemKind::Class) => "class",
        Some(ProblemKind::Stdin) => "stdin",
        None => "unknown",
    }
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or_else(|| "-".to_owned(), |value| value.to_string())
}

/// The columns that a name takes in a terminal. Chinese, Japanese and Korean letters take two.
fn width(name: &str) -> usize {
    name.chars().map(|c| if c >= '\u{2e80}' { 2 } else { 1 }).sum()
}
