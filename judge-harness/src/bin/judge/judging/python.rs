//! Calls a LeetCode solution in Python.
//!
//! Its driver knows only JSON. So the judge reads each case by the problem's types, as the library
//! does for a solution in Rust, and sends the arguments in their standard spelling, which is JSON.

use super::batch::{Batch, Outcome, Turn};
use crate::base::error::Error;
use judge_harness::child::solution::{Answer, Attempt, NoAnswer, SolveRequest};
use judge_harness::notation::{Data, Layout, Reader, Type, Value, take_answer};
use judge_harness::verdict::AnswerForm;
use judge_harness::wire;
use std::time::Duration;

/// The reply of the driver's `batch.py`.
struct PythonAnswer {
    json: String,
    time: Duration,
}

wire!(struct PythonAnswer { json, time });

/// Runs the solution on the first of `requests`, and on as many more as fit in one turn.
pub(super) fn run_turn(
    batch: &Batch<'_>,
    layout: &Layout,
    requests: &[SolveRequest],
) -> Result<Turn<Attempt>, Error> {
    let inputs: Vec<_> = requests.iter().map(|request| layout.read(&request.input)).collect();
    // An input that cannot be read keeps its place as an empty text. Its outcome is replaced below.
    let json: Vec<String> = inputs
        .iter()
        .map(|input| match input {
            Ok(input) => format!("[{}]", input.arguments.join(",")),
            Err(_) => String::new(),
        })
        .collect();
    let turn: Turn<PythonAnswer> = batch.run_turn(&json)?;

    let mut outcomes = Vec::new();
    for ((outcome, input), request) in turn.outcomes.into_iter().zip(inputs).zip(requests) {
        outcomes.push(match input {
            Ok(input) => {
                outcome.map(|answer| attempt(answer, &input.answer, request.expected.as_deref()))
            }
            Err(fault) => Outcome::Done(Err(NoAnswer::BadInput(fault))),
        });
    }
    Ok(Turn { outcomes, usage: turn.usage })
}

fn attempt(answer: PythonAnswer, kind: &Type, expected: Option<&str>) -> Attempt {
    let PythonAnswer { json: got, time } = answer;
    let mut differing_expected = None;
    if let Some(text) = expected {
        let expected = take_answer(&mut Reader::new(text), kind).map_err(NoAnswer::BadExpected)?;
        let is_its_length = matches!(kind, Type::Prefix(_)) && is_length_of(&expected, &got);
        if expected != got && !is_its_length {
            differing_expected = Some(expected);
        }
    }
    Ok(Answer { got, differing_expected, form: AnswerForm::of(kind), time })
}

fn is_length_of(length: &str, list: &str) -> bool {
    Vec::<Value>::read(&mut Reader::new(list)).is_ok_and(|items| length.parse() == Ok(items.len()))
}
