//! Suggests a `compare` setting where only the order of an answer is wrong.

use super::elements;
use judge_harness::compare::{Comparison, Order};
use judge_harness::notation::{Layout, Value, written};
use judge_harness::verdict::Question;

/// An answer with more elements than this is not searched for two that differ only in order.
const MAX_ELEMENTS: usize = 200;

/// A line to add to the message of a wrong answer. There is none if the order seems to be the point
/// of the problem, since the setting would then let wrong solutions pass.
pub fn order_hint(layout: &Layout, comparison: Comparison, question: &Question) -> Option<String> {
    let with_order = |order| Comparison { order, ..comparison };
    let accepts = |order: Order| question.difference(with_order(order)).is_none();
    let (name, order) = Order::NAMED.into_iter().find(|&(_, order)| accepts(order))?;
    let is_the_point = reorders_an_argument(layout, question)
        || (order.free_inner && has_lists_that_differ_in_order(question.expected_or_got()));
    (!is_the_point).then(|| {
        format!(
            "\nonly the order differs; if the problem leaves it free, set `compare = \"{name}\"`\n\
             under [package.metadata.judge] in its Cargo.toml"
        )
    })
}

/// For example, the problem is to sort or to shuffle a list.
fn reorders_an_argument(layout: &Layout, question: &Question) -> bool {
    let Ok(input) = layout.read(&question.input) else { return false };
    match layout {
        Layout::Class(_) => {
            let calls =
                input.arguments.last().and_then(|calls| elements(calls)).unwrap_or_default();
            let arguments = inner_lists(calls).concat();
            let results = elements(question.expected_or_got()).unwrap_or_default();
            let results = inner_lists(results).into_iter().map(Value::List);
            results.take(MAX_ELEMENTS).any(|result| {
                arguments
                    .iter()
                    .any(|argument| is_reordering(&written(argument), &written(&result)))
            })
        }
        _ => input
            .arguments
            .iter()
            .any(|argument| is_reordering(argument, question.expected_or_got())),
    }
}

/// For example, the answer lists permutations.
fn has_lists_that_differ_in_order(answer: &str) -> bool {
    let lists = inner_lists(elements(answer).unwrap_or_default());
    let texts: Vec<String> =
        lists.into_iter().take(MAX_ELEMENTS).map(|list| written(&Value::List(list))).collect();
    texts.iter().any(|first| texts.iter().any(|second| is_reordering(first, second)))
}

/// Whether two different lists have the same elements.
fn is_reordering(first: &str, second: &str) -> bool {
    let order = Order { free_outer: true, free_inner: true };
    first != second
        && first.len() == second.len()
        && Comparison { order, ..Comparison::default() }.values(first, second).is_none()
}

fn inner_lists(values: Vec<Value>) -> Vec<Vec<Value>> {
    let list = |value| if let Value::List(list) = value { Some(list) } else { None };
    values.into_iter().filter_map(list).collect()
}
