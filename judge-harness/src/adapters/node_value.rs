//! The adapter for a function that returns one node of a tree, as in problems 235 and 236.

use super::reshaped::Reshaped;
use crate::Solver;
use crate::function::Function;
use crate::notation::Type;
use crate::solver::CallResult;

/// The answer is the value of the returned node, without its subtree.
pub fn drive<S: 'static, F: Function<S>>(solution: F) -> Solver {
    Reshaped::new(Solver::new(solution, &[]), Type::Node, root_value).into_solver()
}

/// Turns the answer `[5,6,2]` into `5`, and `[]` into `null`.
fn root_value(result: CallResult) -> String {
    let first = result.answer.split(['[', ',', ']']).find(|value| !value.is_empty());
    first.unwrap_or("null").to_owned()
}
