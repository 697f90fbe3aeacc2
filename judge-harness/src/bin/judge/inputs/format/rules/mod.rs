//! Rewrites the constraints of a contest's statement in the notation of the constraint engine.
//!
//! | Stage | `1 \le A_1 < \dots < A_N \le 10^{9}` becomes |
//! |---|---|
//! | `latex` | `1 <= A_1 < ... < A_N <= 10^(9)` |
//! | `sums`, `idioms` and its helpers | `1 <= A_i <= 10^(9)` and `A_i < A_{i+1}` |
//! | `names` | `1 <= A[i] <= 10^(9)` and `A[i] < A[i + 1]` |
//!
//! A line that no stage knows goes to the engine as it is. If the engine cannot read it, it is a doubt.

mod chains;
mod graphs;
mod guards;
mod hints;
mod idioms;
mod names;
mod pairs;
mod prose;
mod strings;
mod sums;
mod text;

pub use hints::Hint;

use super::parse::MAX_LINE_BYTES;
use super::{Block, InputFormat, Kind, latex};
use crate::inputs::constraints::{Line, Restated};
use text::tidy;

/// A rule that the engine does not understand, so that its line becomes a doubt.
const UNREADABLE: &str = "?";

/// A line of `constraints.txt`.
pub struct SourceLine {
    line: Line,
    /// Its text with no LaTeX. Of a `matches` line, it is only the part before that word.
    plain: String,
    regex: Option<String>,
}

pub fn source_lines(text: &str) -> Vec<SourceLine> {
    let mut lines = Vec::new();
    for (number, text) in (1..).zip(text.lines().map(str::trim)) {
        let (start, regex) = match text.split_once(" matches ") {
            Some((subjects, regex)) => (subjects, Some(regex.to_owned())),
            None => (text, None),
        };
        let plain = if start.len() > MAX_LINE_BYTES {
            UNREADABLE.to_owned()
        } else {
            prose::simplify(&tidy(&latex::plain(start)))
        };
        if !text.starts_with('#') && !plain.is_empty() {
            lines.push(SourceLine { line: Line { number, text: text.to_owned() }, plain, regex });
        }
    }
    lines
}

impl InputFormat {
    /// The rules that the format implies, and those of the lines.
    pub(super) fn restate(&self, lines: &[SourceLine]) -> Vec<Restated> {
        let implied = |text: String| Restated {
            line: Line { number: 0, text: text.clone() },
            text,
            is_total: false,
        };
        let mut rules: Vec<Restated> = self.implied_rules().into_iter().map(implied).collect();
        for SourceLine { line, plain, regex } in lines {
            let mut add =
                |text, is_total| rules.push(Restated { line: line.clone(), text, is_total });
            if let Some(regex) = regex {
                for subjects in self.respell(plain) {
                    add(format!("{subjects} matches {regex}"), false);
                }
            } else if let Some(bounds) = self.sum_bounds(plain) {
                for bound in bounds {
                    self.respell(&bound.text)
                        .into_iter()
                        .for_each(|text| add(text, bound.is_total));
                }
            } else {
                self.rules_of(plain).into_iter().for_each(|text| add(text, false));
            }
        }
        rules
    }

    /// The lengths of the lists, and the forms that a query may have.
    fn implied_rules(&self) -> Vec<String> {
        let mut rules = Vec::new();
        let place = |id| self.place(id, "i");
        for variable in &self.variables {
            let (name, id) = (&variable.name, variable.fields[0]);
            let field = &self.fields[id];
            if let Some(rows) = &field.table {
                rules.push(format!("{name}.length == {}", rows.indices.count.spelled(&place)));
            }
            if variable.fields.len() > 1 {
                rules.push(format!("{name}[i].length == {}", variable.fields.len()));
            }
            let mut value = place(id);
            if let Some(run) = &field.run {
                let growth = ["- i", "", "+ i"][(run.growth + 1) as usize];
                rules.push(format!("{value}.length == {} {growth}", run.count.spelled(&place)));
                value += "[j]";
            }
            if matches!(field.kind, Kind::Word | Kind::Sentence) {
                rules.push(format!("{value}.length >= 1"));
            }
        }
        for block in &self.blocks {
            if let Block::Queries { forms, choice, .. } = block {
                rules.push(format!("1 <= {} <= {}", place(*choice), forms.len()));
            }
        }
        rules.extend(self.test_count.map(|count| format!("{} >= 1", place(count))));
        rules
    }

    /// Turns a place of the engine, such as `u_v[i][1]`, back into the format's name for it.
    pub(super) fn name_of_place(&self, place: &str) -> String {
        let field = (0..self.fields.len()).find(|&id| self.place(id, "i") == place);
        field.map_or(place.to_owned(), |id| self.fields[id].full_name())
    }
}
