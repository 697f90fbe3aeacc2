//! Tests the small and the largest inputs that constraints give.

use super::{read, small_inputs, text};
use crate::inputs::constraints::{Maker, PATTERNS};
use judge_harness::{Random, Size};
use pretty_assertions::assert_eq;
use rstest::rstest;
use std::collections::BTreeSet;

#[test]
fn small_inputs_have_ties_zeros_and_bounds() {
    let constraints = read("a: Vec<i32>", "0 <= a.length <= 10^5 | -10^9 <= a[i] <= 10^9", "[1]");
    let made = small_inputs(&constraints, 2000);
    for input in
        ["[]", "[0,0]", "[1,-1]", "[1000000000]", "[-1000000000]", "[1000000000,1000000000]"]
    {
        assert!(made.contains(input), "{input}");
    }
}

#[rstest]
#[case(
    "a: Vec<i32>, k: i32",
    "1 <= k <= a.length <= 4 | 0 <= a[i] < 8",
    "[1] 1",
    "greatest values",
    "[7,7,7,7] 4"
)]
#[case("a: Vec<i32>", "1 <= a.length <= 4 | 0 <= a[i] < 8", "[1]", "ascending", "[1,3,5,7]")]
#[case("a: Vec<i32>", "1 <= a.length <= 4 | 0 <= a[i] < 8", "[1]", "descending", "[6,4,2,0]")]
#[case("root: T", "1 <= root.length <= 3 | Node.val == 1", "[1]", "ascending", "[1,null,1,null,1]")]
#[case(
    "s: String",
    "1 <= s.length <= 5 | s.length is even | s consists of digits",
    r#""12""#,
    "alternating extremes",
    r#""0909""#
)]
fn patterns_are_of_the_largest_size(
    #[case] target: &str,
    #[case] lines: &str,
    #[case] legal: &str,
    #[case] name: &str,
    #[case] input: &str,
) {
    let constraints = read(target, lines, legal);
    let pattern = PATTERNS.into_iter().find(|pattern| pattern.name == name);
    let made = Maker::new(&constraints).make(&mut Random::new(1), Size::Halved(0), pattern);
    assert_eq!(text(&made.unwrap()), input);
}

#[test]
fn a_grid_of_limited_area_is_made_square_wide_and_tall() {
    let lines =
        "m == g.length | n == g[i].length | 1 <= m, n <= 1024 | m * n <= 1024 | g[i][j] == 0";
    let constraints = read("g: Vec<Vec<i32>>", lines, "[[0]]");
    let row_count = |pattern| {
        let made =
            Maker::new(&constraints).make(&mut Random::new(1), Size::Halved(0), Some(pattern));
        text(&made.unwrap()).matches('[').count() - 1
    };
    let rows: Vec<usize> = BTreeSet::from(PATTERNS.map(row_count)).into_iter().collect();
    assert!(matches!(rows[..], [1, 26..=40, 1024]), "{rows:?}");
}
