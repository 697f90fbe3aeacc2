//! What the binary knows of the library's adapters: when `judge new` takes each, and what its cases
//! hold.

use crate::rust::{FnSignature, items};
use judge_harness::notation::{Signature, Type};

pub struct KnownAdapter {
    pub name: &'static str,
    /// The function or type that the site adds to its top level.
    pub api: Option<&'static str>,
    /// What `judge new` says of it.
    pub summary: &'static str,
    /// Whether it may drive these functions, of a starter with this text.
    pub fits: fn(&[FnSignature], &str) -> bool,
    /// The arguments and the answer of a case, given those of the bound functions.
    pub case: fn(Vec<Signature>) -> Option<Signature>,
}

const TREE: &str = "Option<Rc<RefCell<TreeNode>>>";

pub const ALL: &[KnownAdapter] = &[
    KnownAdapter {
        name: "bad_version",
        api: None,
        summary: "the hidden API `isBadVersion`",
        fits: |bound, text| is(bound, &["i32"], "i32") && text.contains("isBadVersion"),
        case: |_| of("(n: i32, bad: i32) -> i32"),
    },
    KnownAdapter {
        name: "guess_number",
        api: Some("guess"),
        summary: "the hidden API `guess`",
        fits: |bound, text| {
            let declared = bound[0].is_unsafe || text.contains("unsafe");
            is(bound, &["i32"], "i32") && declared && text.contains("guess(")
        },
        case: |_| of("(n: i32, pick: i32) -> i32"),
    },
    KnownAdapter {
        name: "rand7",
        api: Some("rand7"),
        summary: "the hidden API `rand7`; answers are random, so the judge checks that they are uniform",
        fits: |bound, text| is(bound, &[], "i32") && text.contains("rand7"),
        case: |_| of("(n: u32) -> Vec<i32>"),
    },
    KnownAdapter {
        name: "secret_word",
        api: Some("Master"),
        summary: "the hidden API `Master`, with its limit on guesses",
        fits: |bound, _| is(bound, &["Vec<String>", "&Master"], "()"),
        case: |_| {
            let case = of("(secret: String, words: Vec<String>, allowedGuesses: u32)")?;
            Some(Signature { answer: Type::Sentence, ..case })
        },
    },
    KnownAdapter {
        name: "mountain_array",
        api: Some("MountainArray"),
        summary: "the hidden API `MountainArray`, with its limit on calls",
        fits: |bound, _| is(bound, &["i32", "&MountainArray"], "i32"),
        case: |_| of("(mountainArr: Vec<i32>, target: i32) -> i32"),
    },
    KnownAdapter {
        name: "custom_function",
        api: Some("CustomFunction"),
        summary: "the hidden API `CustomFunction`, with the two formulas that the site makes known",
        fits: |bound, _| is(bound, &["&CustomFunction", "i32"], "Vec<Vec<i32>>"),
        case: |_| of("(function_id: i32, z: i32) -> Vec<Vec<i32>>"),
    },
    KnownAdapter {
        name: "with_length",
        api: None,
        summary: "in place; the answer is as many elements as the function returns",
        fits: |bound, _| {
            matches!(bound, [f] if f.answer == "i32"
                && f.types().next().is_some_and(|first| first.starts_with("&mut Vec<")))
        },
        case: |mut bound| {
            let function = bound.pop()?;
            let Type::List(element) = function.parameters.first()?.1.clone() else { return None };
            Some(Signature { answer: Type::Prefix(element), ..function })
        },
    },
    KnownAdapter {
        name: "node_value",
        api: None,
        summary: "nodes are given, and the answer is shown, by value",
        fits: |bound, _| {
            matches!(bound, [f] if f.answer == TREE && f.types().filter(|&kind| kind == TREE).count() > 1
                && f.parameters[0].0 == "root")
        },
        case: |mut bound| Some(Signature { answer: Type::Node, ..bound.pop()? }),
    },
    KnownAdapter {
        name: "round_trip",
        api: None,
        summary: "a round trip; the answer is what comes back",
        fits: |bound, _| {
            matches!(bound, [new, there, back] if new.parameters.is_empty()
                && there.answer == "String" && back.types().eq(["String"])
                && there.types().eq([&back.answer]))
        },
        case: |bound| {
            let [_, there, back] = bound.try_into().ok()?;
            Some(Signature { answer: back.answer, ..there })
        },
    },
    KnownAdapter {
        name: "iterator",
        api: None,
        summary: "an iterator; the answer is all that it gives",
        fits: |bound, _| {
            matches!(bound, [new, next, has_next] if new.types().eq(["Vec<NestedInteger>"])
                && (&*next.name, &*has_next.name) == ("next", "has_next"))
        },
        case: |bound| {
            let [new, next, _] = bound.try_into().ok()?;
            Some(Signature { answer: Type::List(Box::new(next.answer)), ..new })
        },
    },
];

pub fn named(name: &str) -> Option<&'static KnownAdapter> {
    ALL.iter().find(|known| known.name == name)
}

fn is(bound: &[FnSignature], parameters: &[&str], answer: &str) -> bool {
    matches!(bound, [f] if f.types().eq(parameters.iter().copied()) && f.answer == answer)
}

fn of(signature: &str) -> Option<Signature> {
    let source = format!("case{signature}");
    Some(FnSignature::read(&items::code(&source).ok()?, false, &[])?.signature())
}
