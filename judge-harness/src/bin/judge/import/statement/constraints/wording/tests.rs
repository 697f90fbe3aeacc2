use super::super::{Powers, file};
use crate::inputs::constraints::{Constraints, Doubt, Example};
use crate::problem::Binding;
use judge_harness::Random;
use judge_harness::notation::Layout;
use rstest::rstest;

fn layout(parameters: &str) -> Layout {
    Binding::read(&format!("judge!(S::f({parameters}));")).unwrap().unwrap().layout()
}

/// Makes the rules of a statement whose only example is `legal`.
fn imported(layout: &Layout, statement: &str, legal: &str) -> Constraints {
    let examples = [Example::read("example-1", legal, layout).unwrap()];
    Constraints::read(
        &file(statement, Powers::Flattened, layout, &examples).unwrap(),
        layout,
        &examples,
    )
}

#[rstest]
#[case(r#"s is in the format "HH:MM"."#, "s 的格式为 “hh:mm”", "09:30", "24:00")]
#[case(
    r#"s follows the "YYYY-MM-DD" format"#,
    r#"s 符合 "YYYY-MM-DD" 格式"#,
    "2000-02-29",
    "1900-02-29"
)]
#[case("s is an integer in the range [7, 109].", "s 的取值范围是 [7, 109]", "1000000000", "6")]
#[case("s represents a positive integer", "s 表示一个正整数", "10", "0")]
#[case("Words in s are separated by single spaces", "s 中的单词用单个空格分隔", "a b", "a  b")]
#[case("s has exactly two '.' characters", "s 中恰好有两个 '.'", "a..", "a.")]
#[case("s consists of digits and exactly one '+'", "s 只包含数字和一个 '+'", "1+2", "1+a")]
#[case("s always ends with \".io\"", "s 以 \".io\" 结尾", "a.io", "axio")]
#[case("It is guaranteed that s is palindromic.", "题目保证 s 是一个回文串", "aba", "ab")]
#[case("s is a balanced parentheses string", "s 是合法的括号序列", "(())", "())(")]
#[case("s represents a valid arithmetic expression", "s 是合法的表达式", "1+2", "1+")]
#[case("No letter appears more than once in s", "s 中每个字母至多出现一次", "ab", "aa")]
fn rewrites_a_line(
    #[case] english: &str,
    #[case] chinese: &str,
    #[case] legal: &str,
    #[case] illegal: &str,
) {
    let layout = layout("s: String");
    for line in [english, chinese] {
        let statement = format!(
            "Constraints:\n1 <= s.length <= 20\ns consists of printable characters\n{line}"
        );
        let constraints = imported(&layout, &statement, &format!("{legal:?}"));
        assert_eq!(constraints.doubts, [], "{line}");
        let illegal = Example::read("", &format!("{illegal:?}"), &layout).unwrap();
        assert!(!constraints.allow(&illegal.arguments), "{line}");
    }
}

#[rstest]
#[case("s is not a palindrome")]
#[case("s is a palindrome or has one letter")]
#[case("s is a balanced string")]
#[case("It is not guaranteed that s is palindromic")]
#[case("s ends with 'b'")]
fn leaves_a_doubt_about_other_lines(#[case] line: &str) {
    let statement = format!("Constraints:\ns.length == 1\ns consists of letters\n{line}");
    let doubts = imported(&layout("s: String"), &statement, r#""a""#).doubts;
    assert!(matches!(&doubts[..], [Doubt::NotUnderstood(kept)] if kept.text == line), "{doubts:?}");
}

#[rstest]
#[case("You are given strings s and t of equal length.", r#""ab" "c""#, false)]
#[case("给你两个等长的字符串 s 和 t。", r#""ab" "c""#, false)]
#[case("Given s and t, which are anagrams of each other, count.", r#""ab" "aa""#, false)]
#[case("You are given a palindromic string t.", r#""ab" "ab""#, false)]
#[case("A text has words separated by a single space.", r#"" a" "a""#, false)]
#[case("Given s and t, check if they have the same length.", r#""ab" "c""#, true)]
fn reads_the_description(#[case] description: &str, #[case] input: &str, #[case] is_legal: bool) {
    let layout = layout("s: String, t: String");
    let lines = "1 <= s.length, t.length <= 9\ns and t consist of letters and spaces";
    let constraints =
        imported(&layout, &format!("{description}\nConstraints:\n{lines}"), r#""a a" "a a""#);
    assert_eq!(constraints.doubts, []);
    assert_eq!(constraints.allow(&Example::read("", input, &layout).unwrap().arguments), is_legal);
}

#[test]
fn a_mutated_line_is_never_lost() {
    let layout = layout("s: String");
    let originals = ["s contains only digits and exactly one '+'", "s 的取值范围是 [1, 99]"];
    let mut random = Random::new(1);
    for round in 0..100 {
        let mut characters: Vec<char> = originals[round % 2].chars().collect();
        let index = random.within(1..=characters.len() - 2);
        characters[index] = ['\'', '$', '(', '[', '中', '9', '\\'][random.below(7)];
        let line: String = characters.into_iter().collect();
        let text = file(&format!("Constraints:\n{line}"), Powers::Flattened, &layout, &[]).unwrap();
        assert!(text.contains(&line), "{text}");
    }
}

#[rstest]
#[case("an undirected", 0)]
#[case("a directed", 1)]
fn a_connected_graph_with_directions_is_a_doubt(#[case] kind: &str, #[case] doubts: usize) {
    let statement = format!(
        "Take {kind} graph.\nConstraints:\n2 <= n <= 9\nedges.length <= 9\nedges[i] = [ui, vi]\n\
         0 <= ui, vi < n\nEvery node can reach every other node."
    );
    let layout = layout("n: i32, edges: Vec<Vec<i32>>");
    assert_eq!(imported(&layout, &statement, "2 [[0,1],[1,0]]").doubts.len(), doubts);
}
