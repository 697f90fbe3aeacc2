//! Tests each kind of wording, with one legal input and some illegal ones.

use crate::inputs::constraints::tests::{assert_understood, example, layout, read, small_inputs};
use crate::inputs::constraints::{Doubt, Maker, PATTERNS};
use judge_harness::{Random, Size};
use rstest::rstest;

/// The parameters of a function, and the lines that bound them.
struct BoundedTarget {
    parameters: &'static str,
    lines: &'static str,
}

const fn target(parameters: &'static str, lines: &'static str) -> BoundedTarget {
    BoundedTarget { parameters, lines }
}

const LIST: BoundedTarget = target("v: Vec<i32>", "1 <= v.length <= 200 | -99 <= v[i] <= 999");
const BITS: BoundedTarget = target("v: Vec<i32>", "1 <= v.length <= 200 | 0 <= v[i] <= 1");
const LIST_AND_K: BoundedTarget =
    target("v: Vec<i32>, k: i32", "1 <= v.length <= 200 | 0 <= v[i], k <= 999");
const TEXT: BoundedTarget =
    target("s: String", "1 <= s.length <= 200 | s consists of lowercase letters and digits");
const WORDS: BoundedTarget = target(
    "w: Vec<String>",
    "1 <= w.length, w[i].length <= 20 | w[i] consists of lowercase letters",
);
const GRID: BoundedTarget =
    target("g: Vec<Vec<i32>>", "1 <= g.length, g[i].length <= 20 | -9 <= g[i][j] <= 99");
const BOARD: BoundedTarget =
    target("g: Vec<Vec<char>>", "1 <= g.length, g[i].length <= 20 | g[i][j] is '.', 'S' or 'T'");
const RANGES: BoundedTarget =
    target("r: Vec<Vec<i32>>", "1 <= r.length <= 200 | r[i] = [li, ri] | 0 <= li < ri <= 10^6");
const TREE: BoundedTarget = target("root: T", "1 <= root.length <= 255 | 0 <= Node.val <= 999");
const NESTED: BoundedTarget = target("v: Vec<NestedInteger>", "1 <= v.length <= 50");

/// `wordings` mean the same, and are separated by ` / `.
#[rstest]
#[case(
    GRID,
    "count(g[i][j] == 7) >= 2 / The grid has at least two 7's. / g 中至少有两个 7",
    "[[7,7]]",
    "[[7,1]]"
)]
#[case(
    BOARD,
    "Only one 'S' and 'T' appear in g / g 中 'S' 和 'T' 各只出现一次",
    r#"[["S",".","T"]]"#,
    r#"[["S","S","T"]] | [["S"]]"#
)]
#[case(
    LIST_AND_K,
    "There is at least one index j where v[j] > k / 至少存在一个下标 i 使得 v[i] > k",
    "[1,5] 4",
    "[1,4] 4"
)]
#[case(LIST, "At most 2 values of v are negative / v 最多包含 2 个负数", "[-1,-1,3]", "[-1,-1,-1]")]
#[case(GRID, "Each column has exactly one odd value", "[[1,2],[2,3]]", "[[1,1],[2,3]] | [[1,2]]")]
#[case(WORDS, "w[i] has exactly one 'x'", r#"["ax","x"]"#, r#"["xx","a"] | ["x","a"]"#)]
#[case(TEXT, "s has at most one 0", r#""a0""#, r#""00""#)]
#[case(BITS, "At least one cell is empty / 至少有一个空格子", "[0,1]", "[1,1]")]
#[case(
    LIST,
    "v has an equal number of positive and negative values",
    "[1,-1]",
    "[1,1] | [0,1] | [1]"
)]
#[case(
    LIST,
    "distinct(v) <= 2 / v has at most two different values / v 中最多有 2 个不同的值",
    "[1,2,1]",
    "[1,2,3]"
)]
#[case(LIST, "v contains at least three distinct values", "[1,2,3]", "[1,2,1]")]
#[case(
    LIST,
    "Every value occurs twice, except for one that occurs once / 除了一个元素只出现一次外，其余元素均出现两次",
    "[4,1,4]",
    "[4,4] | [1,2,4,4] | [1,4,4,4]"
)]
#[case(
    LIST,
    "Each value occurs once, but one value occurs two or more times",
    "[2,1,2,2]",
    "[1,2] | [1,1,2,2]"
)]
#[case(
    LIST,
    "Each value of v appears once or twice / v 中每个值出现一次或两次",
    "[1,2,1]",
    "[1,1,1]"
)]
#[case(TEXT, "Each character occurs exactly three times in s", r#""ababab""#, r#""aaab""#)]
#[case(WORDS, "No character occurs more than once in w[i]", r#"["ab","a"]"#, r#"["aba"]"#)]
#[case(LIST, "v has a majority element / v 中存在多数元素", "[1,2,1]", "[1,2] | [1,1,2,3]")]
#[case(LIST, "The greatest value is unique", "[1,1,2]", "[2,1,2]")]
#[case(LIST, "v[i] is prime / v[i] 是素数", "[2,997]", "[2,1] | [961] | [-3]")]
#[case(LIST, "v has at least one prime", "[4,41]", "[4,1]")]
#[case(LIST, "v.length is a power of two / v.length 是 2 的幂", "[5,5,5,5]", "[5,5,5]")]
#[case(LIST, "All values of v have the same number of digits", "[10,99]", "[10,9] | [99,100]")]
#[case(
    LIST,
    "v is a mountain / v 是山脉数组",
    "[1,3,2,1]",
    "[1,2] | [1,3,3,1] | [3,2,1] | [1,2,1,2,1]"
)]
#[case(LIST, "v is a rotated sorted array", "[3,1,2]", "[2,1,3]")]
#[case(
    GRID,
    "The rows and columns of g are in descending order / 每行和每列都按降序排列",
    "[[3,2],[2,2]]",
    "[[1,2]] | [[3,1],[2,2]]"
)]
#[case(GRID, "g is sorted row by row", "[[1,1],[2,3]]", "[[1,2],[2,3]] | [[2,1]]")]
#[case(
    GRID,
    "No two adjacent values are the same / 相邻元素不相同",
    "[[1,2],[2,1]]",
    "[[1,1]] | [[1],[1]]"
)]
#[case(BITS, "There are no two consecutive 1s", "[1,0,1]", "[0,1,1]")]
#[case(RANGES, "The intervals do not overlap / r 互不重叠", "[[5,6],[1,2]]", "[[3,6],[1,3]]")]
#[case(RANGES, "The intervals are disjoint", "[[2,6],[1,2]]", "[[2,6],[1,3]]")]
#[case(LIST_AND_K, "k does not occur in v / k 在 v 中不存在", "[1] 2", "[1,2] 2")]
#[case(
    target("v: Vec<i32>, w: Vec<i32>", "1 <= v.length, w.length <= 99 | 0 <= w[i] <= 999"),
    "v is a subset of w / v 是 w 的子集",
    "[2] [1,2]",
    "[3] [1,2]"
)]
#[case(
    TREE,
    "root is a full binary tree / Each node has zero or two children",
    "[1,2,3,null,null,4,5]",
    "[1,2] | [1,2,null,3]"
)]
#[case(
    TREE,
    "root is a complete tree / root 是完全二叉树",
    "[1,2,3,4]",
    "[1,null,2] | [1,2,3,null,4]"
)]
#[case(TREE, "root is a perfect binary tree", "[1,2,3]", "[1,2] | [1,2,null,3]")]
#[case(
    TREE,
    "The tree is balanced | root is a binary search tree",
    "[1,null,2]",
    "[1,null,2,null,3]"
)]
#[case(
    TREE,
    "depth(root) <= 3 / The height of the tree is at most 3 / 树的深度在 [1, 3] 内",
    "[1,2,null,3]",
    "[1,2,null,3,null,4]"
)]
#[case(
    TREE,
    "Leaves have the value 0 or 1 | Non-leaf nodes have the value 5 or 6",
    "[5,0]",
    "[5,5] | [0,0]"
)]
#[case(
    target(
        "preorder: Vec<i32>, inorder: Vec<i32>",
        "1 <= preorder.length == inorder.length <= 99 | 0 <= preorder[i], inorder[i] <= 999"
    ),
    "inorder is the inorder traversal of the tree",
    "[1,2,3] [2,1,3]",
    "[1,2,3] [3,1,2] | [1] [2]"
)]
#[case(
    target(
        "inorder: Vec<i32>, postorder: Vec<i32>",
        "1 <= postorder.length == inorder.length <= 99 | 0 <= postorder[i], inorder[i] <= 999"
    ),
    "postorder 是树的后序遍历",
    "[1,2,3] [1,3,2]",
    "[1,2,3] [3,1,2]"
)]
#[case(
    target(
        "preorder: Vec<i32>, postorder: Vec<i32>",
        "1 <= preorder.length == postorder.length <= 99 | 0 <= preorder[i], postorder[i] <= 999"
    ),
    "preorder is the preorder traversal of the tree",
    "[1,2,3] [2,3,1]",
    "[1,2,3,4] [2,3,4,1] | [1,2] [1,2]"
)]
#[case(
    NESTED,
    "The integers in the nested list are between 0 and 9 | depth(v) <= 3 | There are no empty lists",
    "[1,[2,[3]]]",
    "[[10]] | [[[[1]]]] | [1,[]]"
)]
#[case(target("root: T, depth: i32", TREE.lines), "1 <= depth <= the depth of the tree + 1", "[4,2,null,3,1] 3", "[1,2,3] 4")]
fn understands(
    #[case] target: BoundedTarget,
    #[case] wordings: &str,
    #[case] legal: &str,
    #[case] illegal: &str,
) {
    let layout = layout(target.parameters);
    for wording in wordings.split(" / ") {
        let constraints = read(target.parameters, &format!("{} | {wording}", target.lines), legal);
        assert_eq!(constraints.doubts, [], "{wording}");
        for input in illegal.split(" | ") {
            assert!(!constraints.allow(&example(&layout, input).arguments), "{wording}: {input}");
        }
        let made = small_inputs(&constraints, 40);
        assert!(made.len() > 4 && made.iter().all(|input| layout.read(input).is_ok()), "{made:?}");
        let maker = Maker::new(&constraints);
        let make = |pattern| maker.make(&mut Random::new(1), Size::Halved(0), Some(pattern));
        let largest = PATTERNS.into_iter().filter_map(make).count();
        assert!(largest > PATTERNS.len() / 2, "{wording}: only {largest} patterns");
    }
}

#[test]
fn a_small_input_takes_a_low_power_of_two() {
    let lines = "1 <= v.length <= 10^5 | v.length is a power of 2 | v[i] == 0";
    let made = small_inputs(&read(LIST.parameters, lines, "[0]"), 40);
    assert_eq!(made.iter().map(|input| input.matches('0').count()).max(), Some(8));
}

#[test]
fn nested_integers_get_inner_lists() {
    let constraints = read(NESTED.parameters, "1 <= v.length <= 2 | v[i] == 7", "[7]");
    let made = small_inputs(&constraints, 2000);
    for input in ["[7]", "[[]]", "[7,[7]]", "[[[7]]]"] {
        assert!(made.contains(input), "{input}");
    }
}

#[rstest]
#[case("The result always fits in a signed 64-bit integer.", true)]
#[case("答案保证在 32 位整数范围内", true)]
#[case("The sum of any prefix fits in a 32-bit integer.", false)]
#[case("The answer fits in a 32-bit integer and is unique.", false)]
#[case("v is not a mountain array.", false)]
#[case("v has at least one 7 in a row.", false)]
#[case("There is at least one i such that v[i] < v[i + 1]", false)]
#[case("k is an index of v", false)]
fn a_line_that_is_no_rule_is_a_doubt(#[case] line: &str, #[case] is_about_fit: bool) {
    let doubts =
        read(LIST_AND_K.parameters, &format!("{} | {line}", LIST_AND_K.lines), "[0,7] 0").doubts;
    match doubts[..] {
        [Doubt::AnswerFits(_)] => assert!(is_about_fit),
        [Doubt::NotUnderstood(_)] => assert!(!is_about_fit),
        _ => panic!("{doubts:?}"),
    }
}

#[test]
fn mutated_lines_give_only_inputs_that_fit_the_types() {
    const LINES: [&str; 5] = [
        "count ( v[i] % 2 == k ) >= v.length / 2 for each j",
        "Every value of v occurs twice , except for one that occurs k or more times",
        "v 中 至少 有 两 个 不同 的 '值' , v 是 山脉数组",
        "v has at most k distinct values and exactly 3 -1 's",
        "The depth of v is in the range [ 0 , 99999999999999999999 ]",
    ];
    let layout = layout(LIST_AND_K.parameters);
    let random = &mut Random::new(1);
    let all_words: Vec<&str> = LINES.iter().flat_map(|line| line.split(' ')).collect();
    for round in 0..300 {
        let mut words: Vec<&str> = LINES[round % LINES.len()].split(' ').collect();
        let position = random.below(words.len());
        words[position] =
            if round % 2 == 0 { "" } else { all_words[random.below(all_words.len())] };
        let lines = format!("{} | {}", LIST_AND_K.lines, words.join(" "));
        let constraints = read(LIST_AND_K.parameters, &lines, "[1,1,3] 1");
        if let Some(made) = Maker::new(&constraints).make(random, Size::Within(3), None) {
            assert!(layout.read(&crate::inputs::as_lines(&made)).is_ok(), "{lines}");
        }
    }
}

#[rstest]
#[case::two_digits("x: i32", "1 <= x <= 999 | x consists of only 3 and 7 digits", "373", "371")]
#[case::digit_count(
    "x: i32, k: i32",
    "1 <= x <= 999 | 1 <= k <= x.length (treating x as a string)",
    "10 2",
    "9 2"
)]
#[case::small_digits(
    "s: String, k: i32",
    "1 <= s.length, k <= 9 | s has only digits that are at most k",
    r#""102" 2"#,
    r#""3" 2"#
)]
#[case::date(
    "day: i32, month: i32, year: i32",
    "The date is a valid date between the years 1800 and 2200",
    "29 2 2000",
    "29 2 1900 | 31 4 2000 | 30 2 2000"
)]
#[case::two_halves(
    "v: Vec<i32>",
    "4 <= v.length <= 9 | 0 <= v[i] <= 5 | The number of 1's equals 2, and the number of 0's is 1",
    "[1,1,0,3]",
    "[1,1,0,0] | [1,0,3,3]"
)]
#[case::depth_is_no_parameter(
    "root: T, depth: i32",
    "1 <= root.length, depth <= 9 | 0 <= Node.val <= 9 | The depth of the tree is in the range [1, 2]",
    "[1,2] 1",
    "[1,2,null,3] 1"
)]
#[case::typed_rows(
    "q: Vec<Vec<i32>>",
    "1 <= q.length <= 9 | 1 <= q[i][0] <= 2 | q[i][0] == 1: q[i].length == 2, 3 <= q[i][1] <= 5 \
     | q[i][0] == 2: q[i].length == 3, 0 <= q[i][1] <= q[i][2] <= 9",
    "[[1,3],[2,0,9]]",
    "[[1,3,3]] | [[1,0]] | [[2,4,3]]"
)]
fn whole_problems(
    #[case] target: &str,
    #[case] lines: &str,
    #[case] legal: &str,
    #[case] illegal: &str,
) {
    assert_understood(target, lines, legal, illegal);
}
