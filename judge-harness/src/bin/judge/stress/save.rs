//! Saves a finding as a case.

use super::hunt::Finding;
use crate::base::error::Error;
use crate::problem::store::{self, Store};
use crate::problem::{CaseText, Problem, Workspace};
use judge_harness::cases::{self, Case};

/// The text of the file that marks a case as doubtful.
const DOUBT_NOTE: &str = "\
`judge stress` made this case while it had a doubt about the constraints, so the input may be illegal.
While this file exists, a failure of the case blocks neither `flatten`, `--copy` nor `cargo test`.
To keep the case, delete this file. To drop it, delete its other files too.
";

pub struct SavedCase {
    pub name: String,
    /// It is `false` if an earlier case already held all of it.
    pub is_new: bool,
    pub is_doubtful: bool,
}

/// Saves the inputs that the finding needs before it, and then its own. The finding's result gets the
/// names of those cases. `has_doubts` says whether the inputs may be illegal.
pub fn save(
    workspace: &Workspace,
    problem: &Problem,
    finding: &mut Finding,
    has_doubts: bool,
) -> Result<SavedCase, Error> {
    let mut earlier_names = Vec::new();
    for case in &finding.earlier {
        earlier_names.push(save_case(workspace, problem, case, has_doubts)?.name);
    }
    let result = &mut finding.result;
    let case = CaseText::ending_in_newline(&result.input, result.expected.clone());
    let saved = save_case(workspace, problem, &case, has_doubts)?;
    result.case = saved.name.clone();
    result.is_doubtful = saved.is_doubtful;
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
    has_doubts: bool,
) -> Result<SavedCase, Error> {
    let store = Store::open(workspace)?;
    let old_cases = workspace.read(&problem.testdata, cases::find)?.cases;
    // An ordinary case never becomes doubtful. A doubtful one is kept once it is found with no doubt.
    let reuse = |old: &Case, is_new| {
        if !has_doubts {
            store.keep(old)?;
        }
        Ok(SavedCase { name: old.name.clone(), is_new, is_doubtful: old.is_doubtful && has_doubts })
    };
    if let Some(twin) = old_cases.iter().find(|old| case.is_held_by(old)) {
        return reuse(twin, false);
    }
    if let Some(completed) = store.complete(&old_cases, case)? {
        return reuse(completed, true);
    }
    let name = store::free_names(problem, &old_cases, "stress").next().unwrap_or_default();
    if has_doubts {
        store.save_doubtful(problem, &name, case, DOUBT_NOTE)?;
    } else {
        store.save(problem, &name, case)?;
    }
    Ok(SavedCase { name, is_new: true, is_doubtful: has_doubts })
}
