use super::find;
use crate::problem::{Binding, CaseText};
use judge_harness::{Fault, Random};
use pretty_assertions::assert_eq;
use rstest::rstest;

const SUM: &str = "S::f(nums: Vec<i32>, max_len: i32) -> i32";

/// Returns each example as `input lines → answer`, or its fault.
fn read(target: &str, text: &str) -> Vec<String> {
    let layout = Binding::read(&format!("judge!({target});")).unwrap().unwrap().layout();
    find(text, &layout).into_iter().map(shown).collect()
}

fn shown(example: Result<CaseText, Fault>) -> String {
    example.map_or_else(
        |fault| fault.to_string(),
        |CaseText { input, answer }| {
            format!("{}→ {}", input.replace('\n', " "), answer.as_deref().unwrap_or("none").trim())
        },
    )
}

#[rstest]
#[case::three("[1,2]\n3\n[]\n4\r\n\r\n[5]\n6\n", &["[1,2] 3 → none", "[] 4 → none", "[5] 6 → none"])]
#[case::named("nums = [1], maxLen = 2\nnums =\n[3]\nmaxLen =\n4", &["[1] 2 → none", "[3] 4 → none"])]
#[case::last_is_short("[1]\n2\n[3]", &["[1] 2 → none", "`max_len` is missing"])]
#[case::first_is_wrong("[1]\n2.5\n[3]\n4", &["2:1: argument `max_len`", "[3] 4 → none"])]
#[case::cut_off("[1]\n2\n[3,4...\n5\n[6]\n7", &["[1] 2 → none", "cut the input off", "[6] 7 → none"])]
#[case::one_too_many("[1] 2 3", &[])]
#[case::prose("Add them.\n[1]\n2", &[])]
#[case::too_many(&"[]\n1\n".repeat(1001), &["more than 1000 inputs"])]
fn reads_each_input_of_the_test_box(#[case] text: &str, #[case] parts: &[&str]) {
    let found = read(SUM, text);
    assert_eq!(found.len(), parts.len(), "{found:?}");
    assert!(found.iter().zip(parts).all(|(case, part)| case.contains(part)), "{found:?}");
}

#[rstest]
#[case::english("Add.\n\nExample 1:\n\nInput: nums = [1,2], maxLen = 3\nOutput: 4\nExplanation: 5")]
#[case::chinese("示例 1：\n\n输入：nums = [1，2]，maxLen = 3\n输出：4\n解释：5\n\n提示：\n1 <= n")]
#[case::traditional("範例一：\n輸入: [1,2], 3\n輸出: 4。")]
#[case::labels_alone("Input\n[1,2]\n3\nOutput\n4\n\nExplanation\n5")]
#[case::no_colons("Input nums = [1,2], maxLen = 3\nOutput 4")]
#[case::one_line("Example 1: Input: [1,2], 3 Output: 4 Explanation: 5")]
#[case::markdown("**Example 1:**\n> **Input:** nums = [1,2], maxLen = 3\n> **Output:** 4")]
#[case::spanning_lines("Input: nums = [\n  1,\n  2,\n],\nmaxLen\u{A0}= 3\u{200B}\nOutput:\n\n4.")]
#[case::names_in_another_order("Input: maxLen = 3, nums = [1,2]\nOutput: 4")]
#[case::other_names("Input: arr[] = [1,2] and k: 3\nOutput: ans = 4")]
#[case::glossed_names("输入: max_len(长度) = 3, nums(数组) = [1,2]\n输出: 4（见图）")]
#[case::no_equals_sign("Input: nums [1,2], maxLen 3\nOutput: 4")]
#[case::misspelt_output("Input: [1,2], 3\nOuput: 4\nWhy: 5")]
#[case::misspelt_input("Example 1:\nA picture\nImput: [1,2], 3\nOutput: 4")]
#[case::no_output_label("Example 1:\nInput: [1,2], 3\n4\nSo it is.")]
#[case::output_twice("示例 1：\n输出：nums = [1,2], maxLen = 3\n输出：4")]
#[case::input_twice("示例 1：\n输入：nums = [1,2], maxLen = 3\n输入：4")]
#[case::doubled_label("Input: [1,2], 3\nOutput: Output: 4")]
#[case::labels_in_prose(
    "输入 列表有两项。\n输出 是它们的和。\n示例 1：\n输入：[1,2], 3\n输出：4\n输入保证合法。"
)]
#[case::labels_in_a_description(
    "Input: a list\nOutput: its sum\nExample 1:\nInput: [1,2], 3\nOutput: 4"
)]
#[case::expected_in_an_explanation("Input: [1,2], 3\nOutput: 4\nExplanation:\nexpected: 5")]
#[case::panel(
    "Wrong Answer\nInput\nnums =\n[1,2]\nmaxLen =\n3\nUse Testcase\nOutput\n5\nExpected\n4"
)]
#[case::chinese_panel(
    "输入\nnums =\n[1,2]\nmaxLen =\n3\n添加到测试用例\n标准输出\n输入：7\n输出\n5\n预期结果\n4"
)]
#[case::prints_like_labels(
    "Input\n[1,2]\n3\nStdout\nInput: 1\nExpected: 2\nNote: 3\nOutput\n[oops\nExpected\n4"
)]
#[case::old_panel("Input: [1,2]\n3\nOutput: 5\nExpected: 4\nStdout: 6")]
#[case::other_words_for_expected("Input: [1,2], 3\nOutput: 5\nExpected Answer: 4")]
#[case::other_chinese_for_expected("输入：[1,2], 3\n输出：5\n预期：4")]
#[case::leetgo("input:\n[1,2]\n3\noutput:\n4\n")]
fn every_spelling_gives_the_same_case(#[case] text: &str) {
    assert_eq!(read(SUM, text), ["[1,2] 3 → 4"]);
}

#[rstest]
#[case("Last Executed Input\nnums =\n[1,2]\nmaxLen =\n3\nStdout\n4", &["[1,2] 3 → none"])]
#[case("最后执行的输入\n[1,2]\n3\n输出\n5", &["[1,2] 3 → none"])]
#[case("input:\n[1]\n2\noutput:\n\ninput:\n[3]\n4\noutput:\n5\n", &["[1] 2 → none", "[3] 4 → 5"])]
#[case("Last Executed Input\nUse Testcase\nnums =\n[1,2]\nmaxLen =\n3", &["[1,2] 3 → none"])]
#[case("Input: [1] 2\nExpected: 3\nStdout: x\nInput: [4] 5\nExpected: 6", &["[1] 2 → 3", "[4] 5 → 6"])]
#[case("[1,2]\n3\n", &["[1,2] 3 → none"])]
#[case("No example here.", &[])]
fn an_answer_that_is_not_shown_is_not_made_up(#[case] text: &str, #[case] cases: &[&str]) {
    assert_eq!(read(SUM, text), cases);
}

#[rstest]
#[case(
    "Input: [1], 2\nOutput: about four",
    "3:9: the answer: expected an integer (`i32`), found `about four`"
)]
#[case("Input: [1], 2\nOutput: 1,000", "3:10: expected the value to end here, found `,000`")]
#[case("Input: [1], 10^9\nOutput: 1", "2:15: expected the value to end here, found `^9`")]
#[case("Input: [1], 10⁵\nOutput: 1", "2:15: expected the value to end here")]
#[case("Input: [1], 2 x 5\nOutput: 1", "2:15: expected the value to end here")]
#[case("Input: [1], 2\nOutput: 50%", "3:11: expected the value to end here")]
#[case("Input: [1,...,9], 2\nOutput: 1", "2:11: argument `nums`: expected a value such as")]
#[case("Input: [1]\nOutput: 1", "2:11: argument `max_len` is missing")]
#[case("Input: [1], 2, pos = 3\nOutput: 1", "2:16: argument `pos` is one too many")]
#[case("See the picture.", "1:11: it has no `Input` and `Output`")]
fn one_that_cannot_be_read_leaves_the_others(#[case] example: &str, #[case] fault: &str) {
    let found = read(SUM, &format!("Example 1:\n{example}\nExample 2:\nInput: [], 0\nOutput: 0"));
    assert!(found[0].starts_with(fault), "{found:?}");
    assert_eq!(found[1..], ["[] 0 → 0"]);
}

#[rstest]
#[case("Last Executed Input|Use Testcase|nums =|[1,2,1...", "4:7: the site cut the input off")]
#[case("最后执行的输入|添加到测试用例|nums =|[1,2,…|maxLen =|3", "4:6: the site cut the input off")]
#[case(
    "Input|Some Button|nums =|[1,2... 912 more chars|Output|1",
    "4:5: the site cut the input off"
)]
#[case("[1,2,1...", "1:7: the site cut the input off")]
#[case("Input|[1]|2|Output|3|Expected|[4,...|View all", "7:4: the site cut the answer off")]
#[case("Last Executed Input|Use Testcase|nums =|[1,x]", "4:4: argument `nums`")]
#[case("Input|[1,x]|2|Stdout|[1...|Output|3", "2:4: argument `nums`")]
fn the_fault_is_in_the_value_and_not_in_a_button(#[case] lines: &str, #[case] fault: &str) {
    let found = read(SUM, &lines.replace('|', "\n"));
    assert!(found[0].starts_with(fault), "{found:?}");
}

const LENGTH: &str = "S::f(nums: &mut Vec<i32>) -> i32, adapter = with_length";
const NODE: &str = "S::f(root: Option<Rc<RefCell<TreeNode>>>, p: Option<Rc<RefCell<TreeNode>>>)";
const CLASS: &str = "Jar { new(size: f64), put_in(c: char), level() -> f64 }";

#[rstest]
#[case(
    "S::f(s: String) -> String",
    "Input: s = 'Output: \"'\nOutput: abc",
    r#""Output: \"" → "abc""#
)]
#[case("S::f(s: String)", "Input: \"a\"b\"", "1:11: expected the value to end here, found `b\"`")]
#[case("S::f(x: f64) -> Vec<f64>", "Input: 2\nOutput: [0.50000,1]", "2.0 → [0.50000,1.0]")]
#[case(
    "S::f(n: u32) -> bool",
    "Input: 00000000000000000000000000001011\nOutput: True",
    "11 → true"
)]
#[case("S::f", "Input: b = [1], a = 'x'\nOutput: 2.5", r#"b = [1] a = "x" → 2.5"#)]
#[case(LENGTH, "Input: [5,5,6]\nOutput: 2, nums = [5,6,_]", "[5,5,6] → [5,6]")]
#[case(
    LENGTH,
    "Input: [5,5,6]\nOutput: 2\nExplanation: [5,6] is left of [5,5,6].",
    "[5,5,6] → [5,6]"
)]
#[case(LENGTH, "Input: [5,5,6]\nOutput: 2", "[5,5,6] → 2")]
#[case(
    LENGTH,
    "Input: [5]\nOutput: 2, nums = [5,_]",
    "2:9: the answer: the length is 2, but the list has only 1"
)]
#[case(NODE, "Input: [1,null,2,null,null], 2\nOutput: null", "[1,null,2] 2 → null")]
#[case(
    NODE,
    "Input: [1], 2",
    "1:13: argument `p`: expected a tree, or the value of a node in the first argument, found `2`"
)]
#[case(
    NODE,
    "Input: [1,null,null,2], []",
    "1:21: argument `root`: this node has no parent; a `null` has no children to list"
)]
#[case(
    CLASS,
    "Input\n['Jar', 'putIn', 'level']\n[[1], ['a'], [null]]\nOutput\n[null, null, 1]",
    r#"["Jar","putIn","level"] [[1.0],["a"],[]] → [null,null,1.0]"#
)]
#[case(
    CLASS,
    "Input\n['Jar', 'pour']\n[[1], []]",
    "2:9: `pour` is not among the bound methods, `put_in`, `level`; if the class has it, add it to the `judge!` line"
)]
#[case(
    CLASS,
    "Input\n['level']\n[[]]",
    "2:2: expected \"Jar\" as the first call, found `'level']`"
)]
#[case(
    CLASS,
    "Input\n['Jar', 'level']\n[[1], [2]]",
    "3:7: call 2, `level`: 1 argument, but it takes none"
)]
#[case(
    CLASS,
    "Input\n['Jar', 'level']\n[[1]]",
    "3:1: 1 list of arguments for 2 calls; give one for each"
)]
#[case(
    CLASS,
    "Input\n['Jar']\n[[1]]\nOutput\n[null,1]",
    "5:1: the answer: 2 results for 1 call; give one for each, `null` for the first"
)]
fn values_are_read_by_type(#[case] target: &str, #[case] text: &str, #[case] case: &str) {
    assert_eq!(read(target, text), [case]);
}

#[test]
fn what_is_kept_of_a_damaged_text_reads_again() {
    let pieces = [
        "Example 1:",
        "示例",
        "Input",
        "输入：",
        "Output:",
        "Expected",
        "Stdout",
        "Last Executed Input",
        "Explanation:",
        "\n",
        "\n",
        "\n",
        " ",
        "nums = ",
        "[1,2]",
        "[",
        "\"",
        "3",
        ",",
        "字",
        "*",
        "_",
        "['Jar']",
        "[[1]]",
        "[null]",
    ];
    let mut kept = 0;
    for target in [SUM, LENGTH, CLASS, "S::f"] {
        let layout = Binding::read(&format!("judge!({target});")).unwrap().unwrap().layout();
        for seed in 0..20_000 {
            let random = &mut Random::new(seed);
            let text: String =
                (0..random.below(16)).map(|_| pieces[random.below(pieces.len())]).collect();
            for example in find(&text, &layout).into_iter().flatten() {
                assert!(layout.read(&example.input).is_ok(), "{text:?}");
                kept += 1;
            }
        }
    }
    assert!(kept > 1000);
}
