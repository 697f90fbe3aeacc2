//! The adapter for a function that edits a vector in place and returns a length, as in problems 26,
//! 27, 80 and 443.

use super::reshaped::Reshaped;
use crate::function::Function;
use crate::notation::{Arguments, Type, written};
use crate::solver::CallResult;
use crate::text::counted;
use crate::{Solver, Value, wrong_answer};

/// If the function returns `k`, the answer is the first `k` elements of its first `&mut` argument.
pub fn drive<S: 'static, F: Function<S, Output = i32>>(solution: F) -> Solver {
    let element = match F::EDITED.map(|edited_type| edited_type()) {
        Some(Type::List(element)) => element,
        _ => Box::new(Type::Any),
    };
    Reshaped::new(Solver::new(solution, &[]), Type::Prefix(element), prefix)
        .allowing(has_expected_length)
        .into_solver()
}

/// A case may expect only the length: the expected answer `2` accepts `[1,5]`.
fn has_expected_length(expected: &str, got: &str) -> bool {
    expected.parse() == Ok(elements(got).len())
}

fn elements(list: &str) -> Vec<Value> {
    Vec::read_all(list, &[]).unwrap_or_default()
}

/// Cuts the edited vector to the length that the function returned.
fn prefix(result: CallResult) -> String {
    let returned = result.answer;
    let mut elements = elements(&result.edited.unwrap_or_default());
    match returned.parse::<usize>() {
        Ok(length) if length <= elements.len() => elements.truncate(length),
        _ => wrong_answer(format!(
            "returned the length {returned} for a vector of {}",
            counted(elements.len(), "element")
        )),
    }
    written(&elements)
}
