//! Tests of every shape of problem, from `judge new` to its paste.

use crate::support::Sandbox;
use crate::support::fixtures::{SHAPES, shape};
use rstest::rstest;

#[test]
#[ignore = "builds every shape, which takes many seconds"]
fn each_is_accepted_and_pasted_and_passes_under_cargo() {
    let sandbox = Sandbox::new();
    let mut examples = 0;
    for name in SHAPES {
        let text = shape(name);
        assert_eq!(sandbox.judge_with_stdin(&format!("new {name}"), &text).exits(0).stderr, "");
        examples += text.matches("Input").count() + text.matches("输入").count();
    }
    sandbox.judge("test --json").exits(0).verdicts(&vec!["AC"; examples].join(" "));

    assert!(!sandbox.judge("flatten --all").exits(0).stderr.contains("warning"));
    for name in SHAPES {
        let paste = sandbox.read(&format!("target/submit/{name}.rs"));
        assert_eq!(paste.contains("struct Solution"), name == "class-named-solution", "{paste}");
        assert!(!paste.contains("judge") && !paste.contains("struct ListNode"), "{paste}");
    }

    let tested =
        sandbox.cargo("test --offline --workspace --exclude judge-harness --exclude toolbox");
    assert_eq!(tested.exits(0).stdout.matches("passes_its_cases ... ok").count(), SHAPES.len());
}

#[rstest]
#[case(
    "with-length",
    "count() as i32",
    "count() as i32 + 1",
    "WA WA WA",
    "expected the length 1, got 2"
)]
#[case(
    "with-length",
    "count() as i32",
    "count() as i32 - 9",
    "WA WA WA",
    "the length -7 for a vector of 4"
)]
#[case(
    "with-length",
    "|number| number % 2)",
    "|number| -number % 2)",
    "WA AC AC",
    "expected 2, got 1"
)]
#[case(
    "class",
    "push(value)",
    "push(value + 3)",
    "WA",
    "call 3, get_rms_mean(): expected 3.0, got 4.0"
)]
#[case("class", "push(value)", "remove(value as usize)", "RE", "in call 2, add_reading(6)")]
#[case(
    "class",
    "value: i32) {",
    "value: u8) { let value = value.into();",
    "CE",
    "it calls `Meter::add_reading(value: i32)`"
)]
#[case(
    "trees",
    "let root = root.borrow();",
    "root.borrow_mut().left = Some(root.clone()); let root = root.borrow();",
    "WA WA AC",
    "its own descendant"
)]
#[case("node-by-value", ".left.", ".right.", "WA AC", "expected 4, got 1")]
#[case("round-trip", "push(longWord)", "push(longWord + \"s\")", "WA", "lamps")]
#[case("rand7", "below(2) * 5", "rand7() % 2 * 5", "WA", "not uniform")]
#[case("rand7", " + 1", "", "WA", "drew 0")]
#[case("secret-word", "== 2", "== 1", "WA", "never guessed")]
#[case(
    "secret-word",
    "words.into_iter()",
    "master.guess(String::new()); words.into_iter()",
    "WA",
    "more than the 3 allowed"
)]
#[case(
    "mountain-array",
    ").filter(",
    ").cycle().take(101).filter(",
    "WA WA",
    "more than 100 calls"
)]
#[case("mountain-array", "(0..m", "(0..=m", "WA WA", "`get(4)` on an array of length 4")]
#[case("binary-matrix", "0..size[0]", "0..=size[0]", "WA WA", "`get(2, 0)` on a 2×3 matrix")]
#[case("celebrity", "(0..n).find", "(-1..n).find", "WA WA", "`knows(0, -1)` among 3 people")]
fn a_mistake_is_named(
    #[case] name: &str,
    #[case] old: &str,
    #[case] new: &str,
    #[case] verdicts: &str,
    #[case] message: &str,
) {
    let sandbox = Sandbox::with_shape(name);
    sandbox.change(name, old, new).judge("test --json").exits(1).verdicts(verdicts).shows(message);
}

#[rstest]
#[case("class", "['Meter','pour'] [[[],''],[]]", "[null,null]", "a.in:1:10: `pour` is not among")]
#[case(
    "class",
    "['Meter','addReading'] [[[],''],['6']]",
    "[null,null]",
    "call 2, `add_reading`: argument `value`"
)]
#[case("class", "['Meter'] [[[],'']]", "[null,1]", "a.out:1:1: the answer: 2 results for 1 call")]
#[case("node-by-value", "[1,2] 3", "1", "a.in:1:7: argument `p`: expected a tree, or the value")]
#[case("custom-function", "3 4", "[]", "the site hides its other formulas")]
fn a_bad_case_is_found_before_the_solution_runs(
    #[case] name: &str,
    #[case] input: &str,
    #[case] expected: &str,
    #[case] message: &str,
) {
    let sandbox = Sandbox::with_shape(name);
    let first_body = if name == "class" { "Self {\n" } else { ">> {\n" };
    sandbox
        .change(name, first_body, &format!("{first_body}panic!();"))
        .case(name, "a", input, expected);
    sandbox.judge("test --case a --json").exits(2).verdicts("BAD").shows(message);
}

#[rstest]
#[case::list("Option<Box<ListNode>>", "", "7,".repeat(199_999))]
#[case::tree("Option<Rc<RefCell<TreeNode>>>", "", "7,null,".repeat(199_999))]
#[case::trees("Vec<Option<Rc<RefCell<TreeNode>>>>", "[", "7,null,".repeat(199_999))]
fn the_longest_nodes_need_no_stack(#[case] kind: &str, #[case] open: &str, #[case] nodes: String) {
    let close = open.replace('[', "]");
    let value = format!("{open}[{nodes}7]{close}");
    let sandbox = Sandbox::new();
    for (name, signature) in [
        ("moved", format!("(x: {kind}) -> {kind} {{ x }}")),
        ("lent", format!("(x: &mut {kind}) {{}}")),
    ] {
        let starter = format!("impl Solution {{ fn f{signature} fn g() {{ 0; }} }}");
        sandbox.judge_with_stdin(&format!("new {name} --entry f"), &starter).exits(0);
        sandbox.settings(name, "stack-mb = 1").case(name, "a", &value, &value);
        sandbox.case(name, "b", &value, value.replace("7]", "8]"));
    }
    sandbox.judge("test --json").verdicts("AC WA AC WA").shows("expected 8, got 7");
}

#[test]
fn the_deepest_nested_answer_needs_no_stack() {
    let sandbox = Sandbox::with_shape("nested-integer");
    let deep =
        "(0..200_000).fold(NestedInteger::Int(1), |inner, _| NestedInteger::List(vec![inner]))";
    sandbox
        .change("nested-integer", "NestedInteger::List(items)", deep)
        .settings("nested-integer", "stack-mb = 1");
    let answer = format!("[0,{}1{}]\n", "[".repeat(200_000), "]".repeat(200_000));
    assert!(sandbox.judge_with_stdin("run nested", "[]").exits(0).stdout == answer);
}

#[test]
fn a_failure_is_drawn() {
    let sandbox = Sandbox::with_shape("node-by-value");
    sandbox.change("node-by-value", ", adapter = node_value", "");
    sandbox.case("node-by-value", "a", "[1,2,3] 1", "[2,5]");
    let drawn = sandbox.judge("test --case a").exits(1).shows("root:\n").shows("2   3\n");
    drawn.shows("at root.left: expected 5, got no node").shows("[5]");
}

#[test]
fn a_paste_never_defines_the_sites_types() {
    let sandbox = Sandbox::with_shape("lists");
    let copy = "#[derive(PartialEq, Eq)]\npub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }\n\
                impl ListNode { fn new(val: i32) -> Self { Self { val, next: None } } }\n";
    sandbox.write("mine.rs", copy.to_owned() + &sandbox.judge("flatten lists").exits(0).stdout);
    sandbox
        .judge("test lists --solution mine.rs")
        .exits(0)
        .notes("mine.rs:2:5: the site has its own `ListNode`");

    sandbox.change("lists", "struct Solution;", "struct Solution; struct TreeNode(u8);");
    sandbox
        .judge("test")
        .exits(0)
        .notes("the site has its own `TreeNode`, and so has the judge; rename");
    sandbox.judge("flatten lists").exits(1).answers("").notes("its own `TreeNode`");
}

/// Compiles the example of an adapter in `docs/shapes.md`.
#[test]
fn a_crate_may_have_an_adapter_of_its_own() {
    let manual = include_str!("../../docs/shapes.md");
    let file = |name: &str| {
        let (_, rest) = manual.split_once(&format!("```rust\n// {name}\n")).unwrap();
        rest.split_once("```").unwrap().0
    };
    let sandbox = Sandbox::with_shape("in-place");
    sandbox.write("problems/in-place/src/main.rs", file("src/main.rs"));
    sandbox.write("problems/in-place/src/adapter.rs", file("src/adapter.rs"));
    sandbox.case("in-place", "example-1", "weight = 700", "700");
    sandbox.judge_with_stdin("add in-place", "Input: weight = 1\nOutput: 1").exits(0);
    sandbox.judge("test --json").verdicts("AC AC");
    assert!(!sandbox.judge("flatten in-place").exits(0).stdout.contains("struct"));

    sandbox.write(
        "mine.rs",
        "impl Solution { fn weigh(s: &Scale) -> i32 { (0..).find(|&w| !s.is_above(w)).unwrap() } }",
    );
    sandbox
        .judge("test in-place --solution mine.rs --json")
        .verdicts("AC WA")
        .shows("more than 10 weighings");
}
