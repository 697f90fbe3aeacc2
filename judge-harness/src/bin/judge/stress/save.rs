//! Saves a finding as a case.

use super::hunt::Finding;
use crate::base::error::Error;
use crate::problem::store::{self, Store};
use crate::problem::{CaseText, Problem, Workspace};
use judge_harness::cases;

pub struct SavedCase {
    pub name: String,
    /// It is `false` if an earlier case already held all of it.
    pub is_new: bool,
}

/// Saves the inputs that the finding needs before it, and then its own. The finding's result gets the
/// names of those cases.
pub fn save(
    workspace: &Workspace,
    problem: &Problem,
    finding: &mut Finding,
) -> Result<SavedCase, Error> {
    let mut earlier_names = Vec::new();
    for case in &finding.earlier {
        earlier_names.push(save_case(workspace, problem, case)?.name);
    }
    let result = &mut finding.result;
    let case = CaseText::ending_in_newline(&result.input, result.expected.clone());
    let saved = save_case(workspace, problem, &case)?;
    result.case = saved.name.clone();
    if !earlier_names.is_empty() {
        let names: Vec<&str> = earlier_names.iter().map(String::as_str).collect();
        *result = result.clone().after_cases(&names);
    }
    Ok(saved)
}

fn save_case(
    workspace: &Workspace,
    problem: &Problem,
    case: &CaseText,
) -> Result<SavedCase, Error> {
    let store = Store::open(workspace)?;
    let old_cases = workspace.read(&problem.testdata, cases::find)?.cases;
    if let Some(twin) = old_cases.iter().find(|old| case.is_held_by(old)) {
        return Ok(SavedCase { name: twin.name.clone(), is_new: false });
    }
    if let Some(name) = store.complete(&old_cases, case)? {
        return Ok(SavedCase { name: name.to_owned(), is_new: true });
    }
    let name = store::free_names(problem, &old_cases, "stress").next().unwrap_or_default();
    store.save(problem, &name, case)?;
    Ok(SavedCase { name, is_new: true })
}
