//! Tests of the comparison of values and of tokens.

use super::*;
use crate::notation::written;
use pretty_assertions::assert_eq;
use rstest::rstest;

const EXACT: Order = Order { free_outer: false, free_inner: false };
const OUTER: Order = Order { free_outer: true, free_inner: false };
const INNER: Order = Order { free_outer: false, free_inner: true };
const NESTED: Order = Order { free_outer: true, free_inner: true };

#[rstest]
#[case(EXACT, "5", "6", Some("expected 5, got 6"))]
#[case(EXACT, "[[1],[2,3]]", "[[1],[2,4]]", Some("at [1][1]: expected 3, got 4"))]
#[case(EXACT, "[[1],[2,3]]", "[[1],[2]]", Some("at [1]: expected 2 elements, got 1"))]
#[case(
    EXACT,
    "9007199254740993",
    "9007199254740992",
    Some("expected 9007199254740993, got 9007199254740992")
)]
#[case(EXACT, "0.5", "NaN", Some("expected 0.5, got NaN"))]
#[case(EXACT, "inf", "1.0", Some("expected inf, got 1.0"))]
#[case(EXACT, "[1.00000,0.33333]", "[1.0,0.33334]", None)]
#[case(EXACT, "1000000.0", "1000005.0", None)]
#[case(EXACT, "0.5", "0.50002", Some("expected 0.5, got 0.50002"))]
#[case(OUTER, "[1,2,2]", "[2,1,2]", None)]
#[case(OUTER, "[1,2,2]", "[1,1,2]", Some("once sorted, at [1]: expected 2, got 1"))]
#[case(OUTER, "[[1,2]]", "[[2,1]]", Some("once sorted, at [0][0]: expected 1, got 2"))]
#[case(INNER, "[[1,2],[3]]", "[[2,1],[3]]", None)]
#[case(INNER, "[[1],[3]]", "[[3],[1]]", Some("once sorted, at [0][0]: expected 1, got 3"))]
#[case(NESTED, "[[1,4],[3]]", "[[3],[4,1]]", None)]
fn values(
    #[case] order: Order,
    #[case] expected: &str,
    #[case] got: &str,
    #[case] difference: Option<&str>,
) {
    let comparison = Comparison { order, ..Comparison::default() };
    assert_eq!(comparison.values(expected, got).as_deref(), difference);
}

#[test]
fn long_strings_are_shown_from_where_they_differ() {
    let [expected, got] = ["ab", "ac"].map(|end| written(&("字".repeat(99) + end)));
    let difference = Comparison::default().values(&expected, &got);
    assert_eq!(difference.as_deref(), Some(r#"at [100..]: expected "b", got "c""#));
}

#[rstest]
#[case(None, "5", "5 \r\n", None)]
#[case(None, "1 2\n3", "1\n2\n\n3\n", None)]
#[case(None, "1\n2\n", "1\n3\n", Some("line 2: expected 2, got 3"))]
#[case(None, "1\n2\n", "1\n", Some("line 2: expected 2, got no more output"))]
#[case(None, "1\n", "1 2", Some("line 1: expected no more output, got 2"))]
#[case(Some(1e-6), "1000000000", "1000000001", Some("line 1: expected 1000000000, got 1000000001"))]
#[case(Some(1e-6), "3 2.000", "3.0000001 2", None)]
#[case(Some(1e-6), "1.0 yes", "1.0000001 yes", None)]
#[case(Some(1e-6), "0.5", "NaN", Some("line 1: expected 0.5, got NaN"))]
fn tokens(
    #[case] tolerance: Option<f64>,
    #[case] expected: &str,
    #[case] got: &str,
    #[case] difference: Option<&str>,
) {
    let comparison = Comparison { tolerance, ..Comparison::default() };
    assert_eq!(comparison.tokens(expected, got).as_deref(), difference);
}

#[rstest]
#[case("YES\nNO", "Yes\nno", &["ignore-case = true"])]
#[case("ДА", "да", &["ignore-case = true"])]
#[case("1.0", "1.00", &["tolerance = 1e-6"])]
#[case("0.5 0.5", "0.5000001 0.50005", &["tolerance = 1e-4"])]
#[case("0.67", "0.666667", &["tolerance = 1e-2"])]
#[case("0.666667", "0.667", &["tolerance = 1e-3"])]
#[case("YES 0.5", "Yes 0.50", &["ignore-case = true", "tolerance = 1e-6"])]
#[case("YES\nNO", "Yes\nYes", &[])]
#[case("0.5 1", "0.50 2", &[])]
#[case("0.5 1", "0.50", &[])]
#[case("0.67", "0.66", &[])]
#[case("1000000000", "1000000001", &[])]
fn a_near_miss_names_the_settings_that_accept_it(
    #[case] expected: &str,
    #[case] got: &str,
    #[case] settings: &[&str],
) {
    let difference = Comparison::default().tokens(expected, got).unwrap();
    let named: Vec<&str> = difference.split('`').skip(1).step_by(2).collect();
    assert_eq!(named, settings);
}

#[test]
fn capitals_may_be_ignored_in_any_order() {
    let comparison = Comparison { order: NESTED, tolerance: None, ignores_case: true };
    assert_eq!(comparison.tokens("a B\nC\nd", "D\nc\nb A"), None);
    assert_eq!(comparison.values(r#"[["a","B"],["É"]]"#, r#"[["é"],["b","A"]]"#), None);
    assert_eq!(comparison.tokens("YES", "no").as_deref(), Some("line 1: expected YES, got no"));
}

#[rstest]
#[case(EXACT, "1 2 3", true)]
#[case(EXACT, "1\n2 3", true)]
#[case(EXACT, "\n1  2 \r\n\n3\n\n", false)]
#[case(NESTED, "3\n2 1", false)]
#[case(OUTER, "3\n2\n1", true)]
fn notices_other_line_breaks(#[case] order: Order, #[case] got: &str, #[case] differ: bool) {
    let comparison = Comparison { order, ..Comparison::default() };
    assert_eq!(comparison.tokens("1 2\n3", got), None);
    assert_eq!(comparison.breaks_lines_differently("1 2\n3", got), differ);
}

#[rstest]
#[case("3\n1 2\n", [false, true, false, true])]
#[case("2 1\n3\n", [false, false, true, true])]
#[case("3\n\n2 1", [false, false, false, true])]
#[case("1 3\n2\n", [false; 4])]
fn the_lines_of_an_output_are_its_outer_list(#[case] got: &str, #[case] is_right: [bool; 4]) {
    let comparison = |(_, order)| Comparison { order, ..Comparison::default() };
    assert_eq!(
        Order::NAMED.map(|named| comparison(named).tokens("1 2\n3", got).is_none()),
        is_right
    );
}
