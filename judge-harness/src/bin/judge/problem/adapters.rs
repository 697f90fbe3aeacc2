//! A table of the library's adapters. It says when `judge new` chooses each adapter, and what the
//! cases of such a problem hold.

use crate::rust::{FnSignature, items};
use judge_harness::notation::{Signature, Type};

pub struct KnownAdapter {
    /// The name of the module in `judge_harness::adapters`.
    pub name: &'static str,
    /// The function or type that the site's driver defines for the solution to use.
    pub api: Option<&'static str>,
    /// The description that `judge new` prints.
    pub summary: &'static str,
    /// Whether the adapter can drive these functions.
    pub fits: fn(&[FnSignature], &AdapterClues<'_>) -> bool,
    /// Turns the signatures of the bound functions into the arguments and the answer of a case.
    pub case: fn(Vec<Signature>) -> Option<Signature>,
}

/// What the user gave to `judge new`. The statement and the slug may be empty.
pub struct AdapterClues<'a> {
    pub starter: &'a str,
    pub statement: &'a str,
    pub slug: &'a str,
}

const TREE: &str = "Option<Rc<RefCell<TreeNode>>>";

pub const ALL: &[KnownAdapter] = &[
    KnownAdapter {
        name: "bad_version",
        api: None,
        summary: "the hidden API `isBadVersion`",
        fits: |bound, texts| {
            has_types(bound, &["i32"], "i32") && texts.starter.contains("isBadVersion")
        },
        case: |_| parse_signature("(n: i32, bad: i32) -> i32"),
    },
    KnownAdapter {
        name: "guess_number",
        api: Some("guess"),
        summary: "the hidden API `guess`",
        fits: |bound, texts| {
            let mentions_unsafe = bound[0].is_unsafe || texts.starter.contains("unsafe");
            has_types(bound, &["i32"], "i32") && mentions_unsafe && texts.starter.contains("guess(")
        },
        case: |_| parse_signature("(n: i32, pick: i32) -> i32"),
    },
    KnownAdapter {
        name: "rand7",
        api: Some("rand7"),
        summary: "the hidden API `rand7`; answers are random, so the judge checks that they are uniform",
        fits: |bound, texts| has_types(bound, &[], "i32") && texts.starter.contains("rand7"),
        case: |_| parse_signature("(n: u32) -> Vec<i32>"),
    },
    KnownAdapter {
        name: "secret_word",
        api: Some("Master"),
        summary: "the hidden API `Master`, with its limit on guesses",
        fits: |bound, _| has_types(bound, &["Vec<String>", "&Master"], "()"),
        case: |_| {
            let case =
                parse_signature("(secret: String, words: Vec<String>, allowedGuesses: u32)")?;
            Some(Signature { answer: Type::Sentence, ..case })
        },
    },
    KnownAdapter {
        name: "mountain_array",
        api: Some("MountainArray"),
        summary: "the hidden API `MountainArray`, with its limit on calls",
        fits: |bound, _| has_types(bound, &["i32", "&MountainArray"], "i32"),
        case: |_| parse_signature("(mountainArr: Vec<i32>, target: i32) -> i32"),
    },
    KnownAdapter {
        name: "custom_function",
        api: Some("CustomFunction"),
        summary: "the hidden API `CustomFunction`, with the two formulas that the site publishes",
        fits: |bound, _| has_types(bound, &["&CustomFunction", "i32"], "Vec<Vec<i32>>"),
        case: |_| parse_signature("(function_id: i32, z: i32) -> Vec<Vec<i32>>"),
    },
    KnownAdapter {
        name: "celebrity",
        api: None,
        summary: "the hidden API `knows`",
        fits: |bound, texts| {
            let is_named = texts.starter.contains("knows(") || bound[0].name == "find_celebrity";
            has_types(bound, &["i32"], "i32") && bound[0].takes_self && is_named
        },
        case: |_| parse_signature("(graph: Vec<Vec<i32>>) -> i32"),
    },
    KnownAdapter {
        name: "robot_cleaner",
        api: Some("Robot"),
        summary: "the hidden API `Robot` (unofficial), with `r#move`, `turn_left`, `turn_right` and `clean`",
        fits: |bound, texts| {
            takes_api(bound, "Robot", &[], "()") && texts.starter.contains("clean")
        },
        case: |_| {
            let case = parse_signature("(room: Vec<Vec<i32>>, row: i32, col: i32)")?;
            Some(Signature { answer: Type::Sentence, ..case })
        },
    },
    KnownAdapter {
        name: "array_reader",
        api: Some("ArrayReader"),
        summary: "the hidden API `ArrayReader` (unofficial), with `get`",
        fits: |bound, _| takes_api(bound, "ArrayReader", &["i32"], "i32"),
        case: |_| parse_signature("(secret: Vec<i32>, target: i32) -> i32"),
    },
    KnownAdapter {
        name: "binary_matrix",
        api: Some("BinaryMatrix"),
        summary: "the hidden API `BinaryMatrix`, with its limit on calls",
        fits: |bound, _| has_types(bound, &["&BinaryMatrix"], "i32"),
        case: |_| parse_signature("(mat: Vec<Vec<i32>>) -> i32"),
    },
    KnownAdapter {
        name: "weighted_grid",
        api: Some("GridMaster"),
        summary: "the hidden API `GridMaster` (unofficial), with `can_move`, `is_target`, \
                  and an `r#move` that returns the cost",
        fits: |bound, texts| takes_api(bound, "GridMaster", &[], "i32") && moves_have_costs(texts),
        case: |_| {
            parse_signature("(grid: Vec<Vec<i32>>, r1: i32, c1: i32, r2: i32, c2: i32) -> i32")
        },
    },
    KnownAdapter {
        name: "with_length",
        api: None,
        summary: "in place; if the function returns k, the answer is the first k elements",
        fits: |bound, _| edits_vector_and_returns_length(bound),
        case: |mut bound| {
            let function = bound.pop()?;
            let Some((_, Type::List(element))) = function.parameters.first() else { return None };
            let answer = Type::Prefix(element.clone());
            Some(Signature { answer, ..function })
        },
    },
    KnownAdapter {
        name: "node_value",
        api: None,
        summary: "a case gives each node by its value, and the answer is a node's value",
        fits: |bound, _| takes_and_returns_nodes(bound),
        case: |mut bound| Some(Signature { answer: Type::Node, ..bound.pop()? }),
    },
    KnownAdapter {
        name: "round_trip",
        api: None,
        summary: "a round trip; the answer is the value after encoding and decoding",
        fits: |bound, _| is_codec(bound),
        case: |bound| {
            let [_new, encode, decode] = bound.try_into().ok()?;
            Some(Signature { answer: decode.answer, ..encode })
        },
    },
    KnownAdapter {
        name: "iterator",
        api: None,
        summary: "an iterator; the answer is the list of values that `next` returns",
        fits: |bound, _| is_nested_iterator(bound),
        case: |bound| {
            let [new, next, _has_next] = bound.try_into().ok()?;
            Some(Signature { answer: Type::List(Box::new(next.answer)), ..new })
        },
    },
];

pub fn named(name: &str) -> Option<&'static KnownAdapter> {
    ALL.iter().find(|known| known.name == name)
}

/// Whether `bound` is one function with exactly these types.
fn has_types(bound: &[FnSignature], parameters: &[&str], answer: &str) -> bool {
    let [function] = bound else { return false };
    function.types().eq(parameters.iter().copied()) && function.answer == answer
}

/// Like [`has_types`], for a function that first takes `api` in any way: by value, `&` or `&mut`.
fn takes_api(bound: &[FnSignature], api: &str, others: &[&str], answer: &str) -> bool {
    ["", "&", "&mut "].iter().any(|borrow| {
        let first = format!("{borrow}{api}");
        has_types(bound, &[&[first.as_str()], others].concat(), answer)
    })
}

/// Tells problem 1810 from 1778, which has the same signature.
fn moves_have_costs(texts: &AdapterClues<'_>) -> bool {
    let gets_cost = |line: &str| {
        let is_declared =
            (line.contains("fn r#move(") || line.contains("fn move(")) && line.contains("i32");
        let is_assigned =
            line.split_once(" = ").is_some_and(|(_, value)| value.contains(".r#move("));
        is_declared || is_assigned
    };
    texts.statement.contains("r1")
        || texts.slug.contains("cost")
        || texts.slug.contains("消耗")
        || texts.starter.lines().any(gets_cost)
}

/// For example, `remove_duplicates(nums: &mut Vec<i32>) -> i32`.
fn edits_vector_and_returns_length(bound: &[FnSignature]) -> bool {
    let [function] = bound else { return false };
    let edits_vector = function.types().next().is_some_and(|first| first.starts_with("&mut Vec<"));
    edits_vector && function.answer == "i32"
}

/// For example, `lowest_common_ancestor(root, p, q)`, where all the types are trees.
fn takes_and_returns_nodes(bound: &[FnSignature]) -> bool {
    let [function] = bound else { return false };
    let trees = function.types().filter(|&kind| kind == TREE).count();
    let starts_with_root = function.parameters.first().is_some_and(|(name, _)| name == "root");
    starts_with_root && trees > 1 && function.answer == TREE
}

/// Matches a class with `new()`, a method from `T` to `String`, and a method from `String` to `T`.
fn is_codec(bound: &[FnSignature]) -> bool {
    let [new, encode, decode] = bound else { return false };
    new.parameters.is_empty()
        && encode.types().eq([&decode.answer])
        && encode.answer == "String"
        && decode.types().eq(["String"])
}

fn is_nested_iterator(bound: &[FnSignature]) -> bool {
    let [new, next, has_next] = bound else { return false };
    new.types().eq(["Vec<NestedInteger>"]) && next.name == "next" && has_next.name == "has_next"
}

/// Parses a signature that has no name, such as `(n: i32) -> i32`.
fn parse_signature(signature: &str) -> Option<Signature> {
    let source = format!("case{signature}");
    let tokens = items::code(&source).ok()?;
    Some(FnSignature::read(&tokens, false, &[])?.signature())
}
