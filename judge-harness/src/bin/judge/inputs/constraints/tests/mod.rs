//! What the tests of constraints share.

mod doubts;
mod making;
mod wordings;

use super::{Constraints, Example, Maker, PATTERNS};
use crate::problem::Binding;
use judge_harness::notation::{Layout, Value, written};
use judge_harness::{Random, Size};
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

const LIST: &str = "1 <= a.length <= 9 | -9 <= a[i] <= 9";

/// `target` is a class, or the parameters of a function. The type `T` is short for a tree, and `L`
/// for a linked list.
pub fn layout(target: &str) -> Layout {
    let target = if target.contains('{') { target.to_owned() } else { format!("S::f({target})") };
    let target = target.replace(": T", ": Option<Rc<RefCell<TreeNode>>>");
    let source = format!("judge!({});", target.replace(": L", ": Option<Box<ListNode>>"));
    Binding::read(&source).unwrap().unwrap().layout()
}

pub fn example(layout: &Layout, input: &str) -> Example {
    Example::read("example-1", input, layout).unwrap_or_else(|| panic!("{input} does not fit"))
}

/// Reads `lines`, which are separated by ` | `. `input` is the only example.
pub fn read(target: &str, lines: &str, input: &str) -> Constraints {
    let layout = layout(target);
    Constraints::read(&lines.replace(" | ", "\n"), &layout, &[example(&layout, input)])
}

pub fn text(arguments: &[Value]) -> String {
    let texts: Vec<String> = arguments.iter().map(|argument| written(argument)).collect();
    texts.join(" ")
}

/// Returns the different small inputs that the first `seeds` seeds give.
pub fn small_inputs(constraints: &Constraints, seeds: u64) -> BTreeSet<String> {
    let maker = Maker::new(constraints);
    let make = |seed| maker.make(&mut Random::new(seed), Size::Within(3), None).unwrap();
    (0..seeds).map(|seed| text(&make(seed))).collect()
}

/// Asserts that the lines raise no doubt, refuse the illegal inputs, and give inputs of all sizes.
pub fn assert_understood(target: &str, lines: &str, legal: &str, illegal: &str) {
    let layout = layout(target);
    let constraints = read(target, lines, legal);
    assert_eq!(constraints.doubts, []);
    for input in illegal.split(" | ") {
        assert!(!constraints.allow(&example(&layout, input).arguments), "{input} is allowed");
    }
    // The inputs are not all the same, and each can be read as a case.
    let made = small_inputs(&constraints, 40);
    assert!(made.len() > 1 && made.iter().all(|input| layout.read(input).is_ok()), "{made:?}");
    for pattern in PATTERNS {
        let largest =
            Maker::new(&constraints).make(&mut Random::new(1), Size::Halved(0), Some(pattern));
        assert!(largest.is_some(), "{}", pattern.name);
    }
}
