//! Makes a problem's `constraints.txt` from a statement.

use super::statement::constraints::{self, Powers};
use crate::base::error::Error;
use crate::inputs::constraints::{Constraints, Doubt, Example};
use crate::problem::store::{Change, Store};
use crate::problem::{Binding, CONSTRAINTS_FILE, Problem, ProblemKind};
use judge_harness::text::holds;

/// A `constraints.txt` that is not written yet.
pub struct ConstraintsDraft {
    pub text: String,
    pub doubts: Vec<Doubt>,
}

/// What `judge add` did with a statement's constraints.
pub enum AddedConstraints {
    Saved(Vec<Doubt>),
    AlreadySaved,
    /// The problem has another `constraints.txt`, which stays as it is.
    NotSaved,
}

impl ConstraintsDraft {
    /// `examples` has the name and the input of each example. Returns `None` for a stdin program, and for
    /// a statement that lists no constraints.
    pub fn read<'a>(
        statement: &str,
        powers: Powers,
        binding: &Binding,
        examples: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Option<Self> {
        if binding.kind == ProblemKind::Stdin {
            return None;
        }
        let layout = binding.layout();
        let examples: Vec<Example> = examples
            .into_iter()
            .filter_map(|(name, input)| Example::read(name, input, &layout))
            .collect();
        let text = constraints::file(statement, powers, &layout, &examples)?;
        let doubts = Constraints::read(&text, &layout, &examples).doubts;
        Some(Self { text, doubts })
    }

    /// Gives the file to a problem that has none.
    pub fn save(self, store: &Store<'_>, problem: &Problem) -> Result<AddedConstraints, Error> {
        match problem.constraints() {
            Some(file) if holds(&file, &self.text) => Ok(AddedConstraints::AlreadySaved),
            Some(_) => Ok(AddedConstraints::NotSaved),
            None => {
                let mut change = Change::new(store);
                change.file(&problem.folder.join(CONSTRAINTS_FILE), &self.text)?;
                change.commit()?;
                Ok(AddedConstraints::Saved(self.doubts))
            }
        }
    }
}
