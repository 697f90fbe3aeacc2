//! Saves a finding as a case.

use crate::base::error::Error;
use crate::judging::CaseResult;
use crate::problem::{CaseText, Problem, Workspace, store};
use judge_harness::cases;

pub struct SavedCase {
    pub name: String,
    /// It is `false` if an earlier case already held all of it.
    pub is_new: bool,
}

pub fn save(
    workspace: &Workspace,
    problem: &Problem,
    result: &CaseResult,
) -> Result<SavedCase, Error> {
    let answer =
        result.expected.as_ref().map(|answer| format!("{}\n", answer.trim_end_matches('\n')));
    let case = CaseText { input: result.input.clone(), answer };
    let old_cases = workspace.read(&problem.testdata, cases::find)?.cases;
    if let Some(twin) = old_cases.iter().find(|old| case.is_held_by(old)) {
        return Ok(SavedCase { name: twin.name.clone(), is_new: false });
    }
    if let Some(name) = store::complete(workspace, &old_cases, &case)? {
        return Ok(SavedCase { name: name.to_owned(), is_new: true });
    }
    let name = store::free_names(problem, &old_cases, "stress").next().unwrap_or_default();
    store::save(workspace, problem, &name, &case)?;
    Ok(SavedCase { name, is_new: true })
}
