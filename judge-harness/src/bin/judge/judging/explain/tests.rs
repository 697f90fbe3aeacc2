use super::{difference, input, ragged_grid};
use crate::problem::Binding;
use judge_harness::compare::{Comparison, Order};
use judge_harness::notation::{Layout, Type};
use judge_harness::verdict::{AnswerForm, Question};
use pretty_assertions::assert_eq;
use rstest::rstest;

const TREE: &str = "Option<Rc<RefCell<TreeNode>>>";

fn layout(target: &str) -> Layout {
    Binding::read(&format!("judge!({target});")).unwrap().unwrap().layout()
}

fn explained(target: &str, compare: &str, input: &str, answers: [&str; 2]) -> Option<String> {
    let (_, order) = Order::NAMED.into_iter().find(|(name, _)| *name == compare).unwrap();
    let [expected, got] = answers.map(str::to_owned);
    let question = Question {
        input: input.to_owned(),
        expected: Some(expected),
        got,
        form: AnswerForm::of(&Type::Any),
    };
    let found =
        difference(&layout(target), Comparison { order, ..Comparison::default() }, &question)?;
    Some(format!("\n{}\n{}", found.message, found.picture).trim_end().to_owned())
}

fn returning(answer: &str, compare: &str, answers: [&str; 2]) -> Option<String> {
    explained(&format!("S::f() -> {answer}"), compare, "", answers)
}

#[test]
fn marks_the_cells_that_differ() {
    let drawn = "
at [0][1]: expected 20, got 2
expected    got
  1 [20]     1 [2]
  3   4      3  4 [5]";
    assert_eq!(
        returning("Vec<Vec<i32>>", "exact", ["[[1,20],[3,4]]", "[[1,2],[3,4,5]]"]).unwrap(),
        drawn
    );
}

#[test]
fn marks_the_nodes_that_differ() {
    let drawn = r"
at root.right: expected 3, got 30
expected         got
      __1_              __1_
     /    \            /    \
   _2     [3]        _2     [30]
  /  \              /  \
 []   4           [5]   4";
    assert_eq!(returning(TREE, "exact", ["[1,2,3,null,4]", "[1,2,30,5,4]"]).unwrap(), drawn);
}

#[test]
fn a_deep_tree_gets_the_end_of_a_path_and_no_drawing() {
    let [expected, got] =
        ["1]", "null,1]"].map(|end| format!("[0,{}{end}", "0,null,".repeat(50_000)));
    let message = format!("\nat root.(49993 steps){}: expected 1, got no node", ".left".repeat(8));
    assert_eq!(returning(TREE, "exact", [&expected, &got]).unwrap(), message);
}

#[test]
fn shows_the_first_call_that_differs_after_those_before_it() {
    let input =
        format!("['Jar'{},'level','level'] [[9]{},[],[]]", ",'put'".repeat(8), ",[1]".repeat(8));
    let [expected, got] =
        ["8.0,8.0]", "8.000001,7.5]"].map(|end| format!("[{}{end}", "null,".repeat(9)));
    let drawn = "
call 11, level(): expected 8.0, got 7.5
   6  put(1)
   7  put(1)
   8  put(1)
   9  put(1)
  10  level() -> 8.00000
> 11  level() -> 7.50000, expected 8.00000";
    let class = "Jar { new(size: i32), put(n: i32), level() -> f64 }";
    assert_eq!(explained(class, "exact", &input, [&expected, &got]).unwrap(), drawn);
}

#[rstest]
#[case("Vec<i32>", "exact", ["[1,2]", "[2,1]"], Some("any-order"))]
#[case("Vec<i32>", "exact", ["[1,2,2]", "[1,1,2]"], None)]
#[case("Vec<Vec<i32>>", "exact", ["[[1,2],[3]]", "[[2,1],[3]]"], Some("any-order-inner"))]
#[case("Vec<Vec<i32>>", "any-order", ["[[1,2],[3]]", "[[3],[2,1]]"], Some("any-order-nested"))]
#[case("Option<Box<ListNode>>", "any-order", ["[1,2]", "[2,1]"], None)]
#[case(TREE, "any-order", ["[1,2]", "[2,1]"], None)]
#[case(&format!("Vec<{TREE}>"), "any-order-nested", ["[[1,2]]", "[[2,1]]"], None)]
#[case(&format!("Vec<{TREE}>"), "exact", ["[[1],[2]]", "[[2],[1]]"], Some("any-order"))]
fn names_the_setting_that_would_accept(
    #[case] answer: &str,
    #[case] compare: &str,
    #[case] answers: [&str; 2],
    #[case] setting: Option<&str>,
) {
    let hint = hint(&format!("S::f() -> {answer}"), compare, "", answers).unwrap_or_default();
    assert_eq!(hint.split('"').nth(1), setting);
    assert!(setting.is_none_or(|setting| returning(answer, setting, answers).is_none()));
}

fn hint(target: &str, compare: &str, input: &str, answers: [&str; 2]) -> Option<String> {
    let (_, order) = Order::NAMED.into_iter().find(|(name, _)| *name == compare).unwrap();
    let layout = layout(target);
    let form = AnswerForm::of(&layout.read(input).unwrap().answer);
    let [expected, got] = answers.map(str::to_owned);
    let question = Question { input: input.to_owned(), expected: Some(expected), got, form };
    super::order_hint(&layout, Comparison { order, ..Comparison::default() }, &question)
}

#[rstest]
#[case::sort("S::f(a: Vec<i32>) -> Vec<i32>", "[2,1,3]", ["[1,2,3]", "[3,2,1]"])]
#[case::permutations("S::f(n: i32) -> Vec<Vec<i32>>", "2", ["[[1,2],[2,1]]", "[[1,2],[1,2]]"])]
#[case::shuffle(
    "Deck { new(cards: Vec<i32>), shuffle() -> Vec<i32> }",
    "['Deck','shuffle'] [[[1,2,3]],[]]",
    ["[null,[3,1,2]]", "[null,[2,1,3]]"]
)]
fn names_no_setting_where_the_order_is_the_point(
    #[case] target: &str,
    #[case] input: &str,
    #[case] answers: [&str; 2],
) {
    assert_eq!(hint(target, "exact", input, answers), None);
}

#[test]
fn draws_the_grids_and_trees_of_an_input() {
    let layout = layout(&format!("S::f(board: Vec<Vec<char>>, rows: Vec<Vec<i32>>, root: {TREE})"));
    let drawn = r#"board:
     #    .
     .  " "
root:
     _10
    /   \
   -2    3
"#;
    assert_eq!(input(&layout, "[['#','.'],['.',' ']] [[1],[2,3]] [10,-2,3]"), drawn);
}

#[rstest]
#[case("edges", "[[0,1],[1,2]]", false)]
#[case("times", "[[2,1,1],[2,3,1],[3,4,1]]", false)]
#[case("queries", "[[0,0,1,1],[1,1,2,2]]", false)]
#[case("obstacle_grid", "[[0,1],[1,2]]", true)]
#[case("mat1", "[[0,1],[1,2]]", true)]
#[case("values", "[[0,0,1,1],[1,1,2,2]]", true)]
fn a_list_of_edges_is_no_grid(#[case] name: &str, #[case] rows: &str, #[case] is_drawn: bool) {
    let layout = layout(&format!("S::f({name}: Vec<Vec<i32>>) -> Vec<Vec<i32>>"));
    assert_eq!(!input(&layout, rows).is_empty(), is_drawn);
}

#[rstest]
#[case("edges", false)]
#[case("intervals", false)]
#[case("matrix", true)]
fn an_answer_of_pairs_is_drawn_only_for_a_grid(#[case] name: &str, #[case] is_drawn: bool) {
    let layout = layout(&format!("S::f({name}: Vec<Vec<i32>>) -> Vec<Vec<i32>>"));
    let question = Question {
        input: "[]".to_owned(),
        expected: Some("[[0,1],[1,2],[2,3]]".to_owned()),
        got: "[[0,1],[1,2],[2,4]]".to_owned(),
        form: AnswerForm::of(&layout.signatures()[0].answer),
    };
    let found = difference(&layout, Comparison::default(), &question).unwrap();
    assert_eq!(!found.picture.is_empty(), is_drawn);
}

#[test]
fn a_grid_that_is_no_rectangle_is_pointed_out() {
    let layout = layout("S::f(rows: Vec<Vec<i32>>, board: Vec<Vec<i32>>)");
    let note = ragged_grid(&layout, "[] [[1,2],[3,4],[5]]").unwrap();
    assert!(note.contains("row 0 of `board` is 2 long and row 2 is 1"), "{note}");
    assert_eq!(ragged_grid(&layout, "[[1],[]] [[1],[2]]"), None);
}
