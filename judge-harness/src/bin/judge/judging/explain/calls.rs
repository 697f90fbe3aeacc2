//! Finds the first call of a class whose result differs.

use super::{Difference, elements};
use judge_harness::compare::{Comparison, Order};
use judge_harness::notation::{Call, Signature, Value, written};
use judge_harness::text::clip;

/// How many calls are shown before that one.
const CALLS_BEFORE: usize = 5;
const SHOWN: usize = 40;

pub fn difference(
    methods: &[Signature],
    calls: &[Call],
    comparison: Comparison,
    answers: [&str; 2],
) -> Option<Difference> {
    let [expected, got] = [elements(answers[0])?, elements(answers[1])?];
    let order = Order { free_outer: comparison.order.free_inner, free_inner: false };
    let (last, cause) = (0..calls.len().min(expected.len()).min(got.len())).find_map(|index| {
        let order = order.within(&methods[calls[index].method].answer);
        let [expected, got] = [&expected, &got].map(|results| written(&results[index]));
        Some((index, Comparison { order, ..comparison }.values(&expected, &got)?))
    })?;

    let spelled = |index: usize| calls[index].spelled(methods);
    let shown = |value: &Value| clip(&value.to_string(), SHOWN);
    let digits = (last + 1).to_string().len();
    let line = |index: usize| {
        let (mark, result) = match &got[index] {
            got if index == last => {
                ('>', format!(" -> {}, expected {}", shown(got), shown(&expected[index])))
            }
            Value::Null => (' ', String::new()),
            got => (' ', format!(" -> {}", shown(got))),
        };
        format!("{mark} {:>digits$}  {}{result}\n", index + 1, spelled(index))
    };
    Some(Difference {
        message: format!("call {}, {}: {cause}", last + 1, spelled(last)),
        picture: (last.saturating_sub(CALLS_BEFORE)..=last).map(line).collect(),
    })
}
