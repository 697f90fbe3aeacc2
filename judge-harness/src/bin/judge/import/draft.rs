//! What a starter and a statement give, before any of it is written.

use super::answers::Answers;
use super::entry::Clues;
use super::{answers, entry, examples, fit, program, samples, scaffold, starter};
use crate::problem::{Binding, CaseText};
use judge_harness::Fault;

pub struct Draft {
    pub binding: Binding,
    pub answers: Answers,
    pub settings: Vec<String>,
    pub main: String,
    /// For a problem whose answers are open.
    pub checker: String,
    pub found: Vec<Result<CaseText, Fault>>,
    pub warnings: Vec<String>,
}

impl Draft {
    pub fn function(clues: Clues<'_>) -> Result<Self, Fault> {
        let code = &starter::clean(clues.code)?;
        let binding = entry::bind(Clues { code, ..clues })?;
        let warnings = Vec::from_iter(fit::foreign_part(&binding).map(|part| {
            format!(
                "no signature on LeetCode has {part}, so its driver may reject this one; \
                 the site's starter has the right one"
            )
        }));
        let layout = binding.layout();
        let answers = answers::infer(clues.statement, &layout);
        let main = starter::main_rs(code, &binding, answers.open.is_some())?;
        let (settings, checker) = (scaffold::settings(answers), scaffold::checker(&layout));
        let found = examples::find(clues.statement, &layout);
        Ok(Self { binding, answers, settings, main, checker, found, warnings })
    }

    pub fn program(code: &str, statement: &str) -> Result<Self, Fault> {
        let answers = answers::of_program(statement);
        let main = program::main_rs(code, answers.open.is_some())?;
        let samples::Samples { found, doubts: warnings } = samples::find(statement);
        let settings = [scaffold::settings(answers), program::limits(statement)].concat();
        let (binding, checker) = (Binding::default(), program::CHECKER.to_owned());
        Ok(Self { binding, answers, settings, main, checker, found, warnings })
    }
}
