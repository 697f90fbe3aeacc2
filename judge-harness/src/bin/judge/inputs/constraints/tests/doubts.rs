//! Tests the doubts about lines that cannot be read or trusted.

use super::{LIST, example, layout, read};
use crate::inputs::constraints::Doubt;
use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
#[case("Exactly one element of a is special.")]
#[case("a is not sorted.")]
#[case("The answer is unique.")]
#[case("s is a valid parentheses string.")]
#[case("All the values in s are in the range [-99, 99].")]
#[case("a contains at least two equal sums.")]
#[case("1 <= n <= 5")]
#[case("a[i] != a[j]")]
#[case("a[i][j] == 1")]
#[case("a <= 5")]
#[case(&"(".repeat(100_000))]
fn says_what_it_does_not_understand(#[case] line: &str) {
    let doubts = read(
        "a: Vec<i32>, s: String",
        &format!("# A remark. |  | {LIST} | {line} | s.length == 1 | s[i] == '('"),
        r#"[1] "(""#,
    )
    .doubts;
    assert!(matches!(&doubts[..], [Doubt::NotUnderstood(line)] if line.number == 5), "{doubts:?}");
}

#[test]
fn a_bad_regex_is_explained_and_a_wildcard_bounds_nothing() {
    let doubts = read("s: String", "s matches (a | s matches a.?", r#""ab""#).doubts;
    let [Doubt::BadRegex(line, fault), Doubt::Unbounded(what)] = &doubts[..] else {
        panic!("{doubts:?}");
    };
    assert_eq!((line.number, &**what), (1, "s[i]"));
    assert!(fault.contains("`(` is never closed"), "{fault}");
}

#[test]
fn a_line_that_an_example_breaks_is_not_trusted() {
    let constraints = read("a: Vec<i32>", "1 <= a.length <= 3 | 0 <= a[i] <= 28", "[75,30]");
    let [Doubt::NotTrusted(line, example), Doubt::Unbounded(what)] = &constraints.doubts[..] else {
        panic!("{:?}", constraints.doubts);
    };
    assert_eq!((line.number, &**example, &**what), (2, "example-1", "a[i]"));
    let allows = |input| constraints.allow(&self::example(&layout("a: Vec<i32>"), input).arguments);
    assert_eq!(["[30,31,75]", "[29]", "[76]"].map(allows), [true, false, false]);
}
