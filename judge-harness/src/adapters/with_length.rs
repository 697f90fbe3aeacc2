//! In place, with a length (26, 27, 80, 443). The answer is as many elements of the first `&mut`
//! argument as the function returns.

use super::reshaped::Reshaped;
use crate::function::Function;
use crate::notation::{Arguments, Type, written};
use crate::solver::Outcome;
use crate::text::counted;
use crate::{Solver, Value, wrong_answer};

pub fn drive<S: 'static, F: Function<S, Output = i32>>(solution: F) -> Solver {
    let element = match F::EDITED.map(|kind| kind()) {
        Some(Type::List(element)) => element,
        _ => Box::new(Type::Any),
    };
    // A case may give the length alone.
    let allows = |expected: &str, got: &str| expected.parse() == Ok(elements(got).len());
    let solver = Solver::new(solution, &[]);
    Reshaped { solver, answer: Type::Prefix(element), reshape: prefix, allows }.solver()
}

fn elements(list: &str) -> Vec<Value> {
    Vec::read_all(list, &[]).unwrap_or_default()
}

fn prefix(Outcome { answer: length, edited, .. }: Outcome) -> String {
    let mut elements = elements(&edited.unwrap_or_default());
    match length.parse().ok().filter(|&length| length <= elements.len()) {
        Some(length) => elements.truncate(length),
        None => wrong_answer(format!(
            "returned the length {length} for a vector of {}",
            counted(elements.len(), "element")
        )),
    }
    written(&elements)
}
