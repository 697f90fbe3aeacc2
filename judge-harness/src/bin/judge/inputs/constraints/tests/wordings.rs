//! Tests each way to write a constraint, with one legal input and some illegal ones.

use super::{LIST, assert_understood, read};
use judge_harness::notation::Value;
use pretty_assertions::assert_eq;
use rstest::rstest;

#[rstest]
fn joined_comparisons_mean_what_they_mean_apart(
    #[values(" and ", ", and ", " 且 ", "，并且", " && ", "; ", ", ")] joint: &str,
    #[values("0 <= a, b < c | a != b", "a != b | 1 <= b, c < 3", "a < c | b > a", "a < c | a < b")]
    lines: &str,
) {
    let allowed = |lines: &str| -> Vec<bool> {
        let lines = format!("0 <= a, b, c <= 3 | {lines}");
        let constraints = read("a: i32, b: i32, c: i32", &lines, "0 1 2");
        assert_eq!(constraints.doubts, []);
        let arguments = |code: i128| [code / 16, code / 4 % 4, code % 4].map(Value::Integer);
        (0..64).map(|code| constraints.allow(&arguments(code))).collect()
    };
    assert_eq!(allowed(&lines.replace(" | ", joint)), allowed(lines));
}

const TEXT: &str = "1 <= s.length <= 9";
const EDGES: &str = "1 <= n <= 9 | edges[i] = [ui, vi] | 0 <= ui, vi < n";
const NODES: &str = "The number of nodes in the tree is in the range [1, 9]. | -9 <= Node.val <= 9";

#[rstest]
#[case::arithmetic(
    "n: i32, k: i32",
    "",
    "1 <= n <= 2 * 10^1 | -2^2 <= k < min(n * (n - 1) / 2, 7)",
    "3 2",
    "21 0 | 3 3 | 9 7 | 3 -5"
)]
#[case::methods(
    "a: Vec<i32>",
    "",
    "1 <= a.length() <= 3 | 0 <= a.get(index) <= 5",
    "[0,5]",
    "[] | [1,6] | [-1]"
)]
#[case::tied(
    "a: Vec<i32>, k: i32",
    LIST,
    "1 <= k <= n == a.length",
    "[1,2] 2",
    "[1,2] 3 | [] 0 | [10] 1"
)]
#[case::grid(
    "g: Vec<Vec<i32>>",
    "",
    "m == g.length | n == g[i].length | 1 <= m, n <= 4 | m * n <= 6 | g[i][j] is either 0 or 1 | g[0][0] == 0",
    "[[0,1],[1,1]]",
    "[[0],[1,1]] | [[1]] | [[0,2]] | [[0,0,0],[0,0,0],[0,0,0]]"
)]
#[case::columns(
    "q: Vec<Vec<i32>>, max_len: i32",
    "",
    "1 <= q.length, maxLen <= 5 | q[j] = [lj, rj] | 0 <= lj < rj <= maxLen",
    "[[0,2]] 2",
    "[[1,1]] 2 | [[0,3]] 2 | [[0,1,1]] 2"
)]
#[case::and_between_chains(
    "n: i32, a: Vec<Vec<i32>>",
    "2 <= n <= 9 | 1 <= a.length <= 9 | a[i].length == 2",
    "0 <= a[i][0], a[i][1] < n and a[i][0] != a[i][1]",
    "3 [[0,2],[2,1]]",
    "3 [[1,1]] | 3 [[3,1]] | 3 [[1,3]] | 3 [[-1,1]]"
)]
#[case::two_lists(
    "a: Vec<i32>, b: Vec<i32>",
    LIST,
    "a.length == b.length | a[i] < b[i] <= 9",
    "[1] [2]",
    "[1] [1] | [1] [2,3]"
)]
#[case::alternatives(
    "a: Vec<i32>",
    "",
    "1 <= a.length <= 9 | a[i] == -1 or 2 <= a[i] <= 5",
    "[-1,2]",
    "[0] | [6]"
)]
#[case::guard(
    "a: Vec<i32>",
    "",
    "1 <= a.length <= 9 | a[0] == -1 | 0 <= a[i] < i for i != 0",
    "[-1,0,1]",
    "[0] | [-1,1]"
)]
#[case::sum(
    "w: Vec<String>",
    "",
    "1 <= w.length, w[i].length <= 9 | The sum of w[i].length does not exceed 4. | w[i] consists of digits.",
    r#"["12","34"]"#,
    r#"["123","45"] | ["a"]"#
)]
#[case::after_the_list("a: Vec<i32>, k: i32", LIST, "max(a) <= k <= 9", "[1,3] 3", "[1,3] 2")]
#[case::multiples(
    "a: Vec<i32>, k: i32",
    LIST,
    "1 <= k <= 4 | a.length is divisible by k. | a[i] is odd",
    "[1,-3] 2",
    "[1,1,1] 2 | [2] 1"
)]
#[case::floats("x: f64", "", "-1.5 < x <= 2", "1.99999", "-1.5 | 2.1")]
#[case::alphabet(
    "s: String",
    TEXT,
    "s consists only of lowercase English letters, digits from '1' to '3' and '*'.",
    r#""az1*""#,
    r#""A" | "4" | " ""#
)]
#[case::both_cases(
    "s: String",
    TEXT,
    "s contains lowercase and uppercase letters and spaces.",
    r#""a Z""#,
    r#""1""#
)]
#[case::named_like_a_word(
    "digits: String",
    "",
    "1 <= digits.length <= 9 | digits consists of digits and does not contain leading zeros.",
    r#""10""#,
    r#""01" | "a""#
)]
#[case::named_after(
    "s: String",
    TEXT,
    "s consists of digits and the '#' letter.",
    r#""1#""#,
    r#""a""#
)]
#[case::digits_in_a_list("a: Vec<i32>", LIST, "a has no leading zeros.", "[0]", "[0,1]")]
#[case::distinct_cells(
    "a: Vec<Vec<i32>>",
    "",
    "1 <= a.length, a[i].length <= 2 | 1 <= a[i][j] <= 9 | a consists of distinct integers.",
    "[[1,2],[3,4]]",
    "[[1,2],[2,3]]"
)]
#[case::one_of("s: String", "", r#"s is either "up" or "down"."#, r#""up""#, r#""u" | "pu""#)]
#[case::spaced(
    "s: String",
    TEXT,
    "s consists of 'a' and ' '. | The words in s are separated by a single space.",
    r#""a a""#,
    r#""a  a" | " a" | "a ""#
)]
#[case::distinct("a: Vec<i32>", LIST, "All the integers of a are unique.", "[1,2]", "[1,2,1]")]
#[case::distinct_in_rows(
    "a: Vec<Vec<i32>>",
    "",
    "1 <= a.length, a[i].length <= 3 | 1 <= a[i][j] <= 4 | All the values of a[i] are distinct.",
    "[[1,2],[1]]",
    "[[1],[2,2]]"
)]
#[case::sorted("a: Vec<i32>", LIST, "a is sorted in non-increasing order.", "[2,2,1]", "[1,2]")]
#[case::strictly("a: Vec<i32>", LIST, "a[i] < a[i + 1]", "[1,2]", "[1,1] | [2,1]")]
#[case::both_ways(
    "g: Vec<Vec<i32>>",
    "",
    "1 <= g.length, g[i].length <= 3 | 0 <= g[i][j] <= 9 | g[i][j] <= g[i][j + 1] | g[i][j] <= g[i + 1][j]",
    "[[0,1],[1,1]]",
    "[[0,2],[1,1]] | [[1,0]]"
)]
#[case::apart(
    "q: Vec<Vec<i32>>",
    "",
    "1 <= q.length <= 3 | q[i] = [li, ri] | 0 <= li <= ri <= 99 | q[i][1] < q[i + 1][0]",
    "[[0,1],[2,2]]",
    "[[0,2],[2,3]]"
)]
#[case::rotated(
    "a: Vec<i32>",
    LIST,
    "a is an ascending array that is possibly rotated.",
    "[3,1,2]",
    "[2,1,3]"
)]
#[case::permutation(
    "a: Vec<i32>",
    "",
    "1 <= a.length <= 9 | a is a permutation.",
    "[2,1]",
    "[0,1] | [1,1] | [1,3]"
)]
#[case::list(
    "head: L, k: i32",
    "",
    "The number of nodes in the list is sz. | 1 <= k <= sz <= 5 | 0 <= Node.val <= 1",
    "[0,1] 2",
    "[0] 2 | [2] 1"
)]
#[case::search_tree(
    "root: T",
    NODES,
    "root is a valid binary search tree.",
    "[2,1,3]",
    "[2,3] | [2,1,null,null,3] | [1,1] | []"
)]
#[case::node_by_value(
    "root: T, p: T, q: T",
    NODES,
    "p != q | All Node.val are unique.",
    "[2,1] 1 2",
    "[2,1] 1 1"
)]
#[case::tree_of_edges(
    "n: i32, edges: Vec<Vec<i32>>",
    EDGES,
    "edges represents a valid tree.",
    "3 [[0,1],[2,1]]",
    "3 [[0,1]] | 3 [[0,1],[1,0]]"
)]
#[case::simple_graph(
    "n: i32, edges: Vec<Vec<i32>>",
    EDGES,
    "edges.length <= 9 | The graph is connected, with no self-loops or repeated edges.",
    "2 [[0,1]]",
    "2 [[0,1],[1,0]] | 2 [[0,1],[1,1]] | 3 [[0,1],[0,1]]"
)]
#[case::parents(
    "p: Vec<i32>",
    "",
    "1 <= p.length <= 9 | p represents a valid tree.",
    "[-1,2,0]",
    "[-1,2,1]"
)]
#[case::another_name(
    "mat: Vec<i32>",
    "",
    "1 <= matrix.length <= 2 | 0 <= matrix[i] <= 2",
    "[1]",
    "[3]"
)]
#[case::chinese(
    "a: Vec<i32>, s: String",
    LIST,
    "1 ≤ s.length ≤ 9 | a 中的所有值 互不相同，且按 升序 排列 | s 仅由小写英文字母和 '*' 组成。",
    r#"[1,2] "a*""#,
    r#"[2,1] "a" | [1,1] "a" | [1] "A""#
)]
#[case::chinese_tree(
    "root: T",
    "",
    "树中节点数目在范围 [0, 3] 内 | 每个节点的值在 1 到 5 之间",
    "[1,5]",
    "[6] | [1,1,1,1]"
)]
#[case::class(
    "Pile { new(room: i32), push(val: i32), pop() -> i32 }",
    "1 <= room <= 5 | 0 <= val <= room",
    "At most 3 calls will be made to push and pop. | pop is always called on non-empty stacks.",
    r#"["Pile","push","pop"] [[2],[2],[]]"#,
    concat!(
        r#"["Pile","pop"] [[2],[]] | "#,
        r#"["Pile","push"] [[2],[3]] | "#,
        r#"["Pile","push","push","push","push"] [[2],[0],[0],[0],[0]]"#
    )
)]
#[case::times(
    "Log { new(), mark(t: i32) }",
    "",
    "1 <= t <= 9 | At most 9 calls will be made to mark. | Each call to mark has a strictly increasing t.",
    r#"["Log","mark","mark"] [[],[1],[2]]"#,
    r#"["Log","mark","mark"] [[],[2],[2]]"#
)]
#[case::regex(
    "s: String",
    TEXT,
    "s matches [a-m]+( [a-m]+)*. | s consists of lowercase letters, spaces and '.'.",
    r#""ab c.""#,
    r#""a  b." | "z." | "a!""#
)]
#[case::regex_bounds_the_length(
    "w: Vec<String>",
    "1 <= w.length <= 9 | w is distinct",
    r"w[i] matches ([01]\d|2[0-3]):[0-5]\d",
    r#"["23:59"]"#,
    r#"["24:00"] | ["1:00"]"#
)]
#[case::two_regexes(
    "s: String, t: String",
    "1 <= s.length, t.length <= 12",
    "s, t matches (ab|ba|cde)+ | s matches a.* | s[s.length - 1] != 'a'",
    r#""abcde" "ba""#,
    r#""baab" "ab" | "ab" "a" | "abba" "ab""#
)]
#[case::palindrome(
    "s: String",
    TEXT,
    "s consists of digits | s is a palindrome",
    r#""121""#,
    r#""12""#
)]
#[case::shuffled_palindrome(
    "s: String",
    TEXT,
    "s consists of digits | s can be rearranged into a palindrome",
    r#""112""#,
    r#""12""#
)]
#[case::brackets(
    "s: String",
    TEXT,
    r#"s consists of "()[]" | s has balanced brackets"#,
    r#""([])""#,
    r#""([)]" | ")(" | "(""#
)]
#[case::expression(
    "s: String",
    TEXT,
    r#"s consists of digits and "+-/() " | s is a valid expression"#,
    r#""(1 + 20)""#,
    r#""1/0" | "1 2" | "(1" | "-1" | "()" | "1+" | "1*2""#
)]
#[case::anagrams(
    "s: String, w: Vec<String>",
    TEXT,
    "1 <= w.length <= 3 | s, w[i] consist of digits | w[i] is an anagram of s",
    r#""112" ["121"]"#,
    r#""112" ["121","122"] | "1" ["11"]"#
)]
#[case::permutations_of_each_other(
    "a: Vec<i32>, b: Vec<i32>",
    LIST,
    "-9 <= b[i] <= 9 | b is a permutation of a",
    "[5,5,1] [1,5,5]",
    "[1,2] [1,1]"
)]
#[case::numbers_in_strings(
    "s: String, t: String",
    "s, t matches <1..10^30>",
    "int(s) <= int(t)",
    r#""9" "10""#,
    r#""10" "9" | "3" "2" | "0" "1""#
)]
#[case::strings_in_order(
    "s: String, t: String",
    "1 <= s.length, t <= 3 | s and t consist of lower and upper case letters",
    "s <= t",
    r#""ab" "b""#,
    r#""b" "ab" | "a" "aaaa" | "1" "a""#
)]
#[case::set("a: Vec<i32>", LIST, "a[i] is from the set {-1, 0, 4}", "[-1,4]", "[1]")]
#[case::listed("s: String", TEXT, "s[i] == 'A', 'C', or 'G'", r#""ACG""#, r#""B""#)]
#[case::neighbours("a: Vec<i32>", LIST, "a[i] != a[i + 1] for all valid i", "[1,2,1]", "[2,1,1]")]
#[case::neighbours_in_chinese(
    "a: Vec<i32>",
    LIST,
    "对于所有有效的 i，都有 a[i] != a[i + 1]",
    "[1,2,1]",
    "[1,1]"
)]
#[case::method_named_like_a_parameter(
    "Log { new(), mark(mark: i32), count() -> i32 }",
    "1 <= mark <= 9 | At most 5 calls will be made to count.",
    "At most 1 call will be made to mark.",
    r#"["Log","mark","count","count"] [[],[1],[],[]]"#,
    r#"["Log","mark","mark"] [[],[2],[2]]"#
)]
fn understands(
    #[case] target: &str,
    #[case] common_lines: &str,
    #[case] lines: &str,
    #[case] legal: &str,
    #[case] illegal: &str,
) {
    assert_understood(target, &format!("{common_lines} | {lines}"), legal, illegal);
}
