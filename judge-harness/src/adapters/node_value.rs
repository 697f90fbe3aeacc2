//! A returned node that the site shows by its value alone (235, 236).

use super::reshaped::Reshaped;
use crate::Solver;
use crate::function::Function;
use crate::notation::Type;
use crate::solver::Outcome;

pub fn drive<S: 'static, F: Function<S>>(solution: F) -> Solver {
    let solver = Solver::new(solution, &[]);
    Reshaped { solver, answer: Type::Node, reshape: root, allows: |_, _| false }.solver()
}

fn root(tree: Outcome) -> String {
    tree.answer.split(['[', ',', ']']).find(|val| !val.is_empty()).unwrap_or("null").to_owned()
}
