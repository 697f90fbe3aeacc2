use super::{FormatFault, Sample, StdinInputs};
use crate::inputs::constraints::{Constraints, Doubt, MANY_TESTS, Maker, PATTERNS};
use judge_harness::{Random, Size};
use pretty_assertions::assert_eq;
use rstest::rstest;

const ROUND: &str = "t\nrepeat t\n  n k\n  a_1 ... a_n\n  s\n  u_1 v_1\n  ...\n  u_{n-1} v_{n-1}";
const ROUND_RULES: &str = "1 <= t <= 10^4\n2 <= n <= 2 * 10^5\nsum(n) <= 2 * 10^5\n1 <= k <= n
-10^9 <= a_i <= 10^9\ns.length == n\ns matches [01]+\n1 <= u_i, v_i <= n\n(u, v) is a tree";
const ROUND_SAMPLE: &str = "2/2 1/5 -5/10/1 2/3 3/1 2 3/111/1 2/3 1";

/// In these tests, a `/` in an input or in a format ends a line.
fn lines(text: &str) -> String {
    text.replace('/', "\n") + "\n"
}

fn read(
    format: &str,
    rules: &str,
    sample: &str,
) -> Result<(StdinInputs, Constraints), FormatFault> {
    let sample = Sample { name: "example-1".to_owned(), text: lines(sample) };
    let samples = if sample.text == "\n" { Vec::new() } else { vec![sample] };
    StdinInputs::read(&lines(format), rules, &samples)
}

/// Each row has a format, its constraints, a sample, and inputs that break one rule each.
#[rstest]
#[case::round(ROUND, ROUND_RULES, ROUND_SAMPLE, &["1/2 3/5 5/10/1 2", "1/2 1/5 5/12/1 2", "1/3 1/1 1 1/000/1 2/2 1", "0"])]
#[case::no_sample(ROUND, ROUND_RULES, "", &["1/2 1/5 5/10/0 1"])]
#[case::latex(r"N K/A_1 A_2 \ldots A_N", r"- $1 \leq K \leq N \leq 2 \times 10^{5}$
    - $|A_i| \le 10^{18}$ $(1 \le i \le N)$
    - All values in input are integers.", "2 1/-4 7", &["1 2/3", "1 1/-1000000000000000001"])]
#[case::brackets_from_zero("n/a[0] … a[n-1]", "1≤n≤2⋅10⁵\n0 <= a[i] <= i\na_0 = 0", "2/0 1", &["2/0 2"])]
#[case::parents("N/P_2 P_3 ... P_N", "2 <= N <= 200\\,000\n1 <= P_i < i", "3/1 2", &["3/2 1", "3/1 3"])]
#[case::twice("N/a_1 ... a_{2N}", "1 <= N <= 1e5\n1 <= a_1, a_2, ..., a_{2N} <= N", "1/1 1", &["1/1", "1/1 2"])]
#[case::sorted("N L/X_1/:/X_N", r"1 <= N <= 1000
    1 <= L <= 10^9
    0 \lt X_1 \lt X_2 \lt \dots \lt X_N \lt L", "2 9/3/4", &["2 9/3/3", "2 9/3/9", "2 9/0/1"])]
#[case::permutation("N/P_1 ... P_N", "1 <= N <= 10^5\n(P_1, ..., P_N) is a permutation of (1, 2, ..., N).", "2/2 1", &["2/1 1", "2/0 1"])]
#[case::distinct("N/A_1 ... A_N", "1 <= N <= 100\n1 <= A_i <= 1000\nA_i \\neq A_j (i \\neq j)", "2/2 1", &["2/1 1"])]
#[case::points("N/x_1 y_1/⋮/x_N y_N", "1 <= N <= 100\n0 <= x_i, y_i <= 100\nIf i != j, then (x_i, y_i) != (x_j, y_j).", "2/1 1/1 2", &["2/1 2/1 2"])]
#[case::string("N/S", "N is an integer between 1 and 100 (inclusive).\nS is a string of length N consisting of `o` and `x`.", "2/ox", &["2/o", "2/oa"])]
#[case::digits("S", "1 <= |S| <= 10\nS consists of 0 and 1.", "10", &["12", "11111111111"])]
#[case::huge("N K", "1 <= N < 10^{100}\n1 <= K <= 3", "25 2", &["025 2"])]
#[case::rows_of_text(r"H W/S_1/\vdots/S_H", "1 <= H, W <= 50\n|S_i| = W\nS_{i,j} is # or .\nS_{1,1} = '.'", "2 2/.#/##", &["1 2/#.", "1 2/.", "1 2/.x"])]
#[case::cells("H W/c_{11}...c_{1W}/:/c_{H1}...c_{HW}", "1 <= H, W\nHW <= 400\nc_{ij} is `.` or `#`.", "1 2/.#", &["1 2/. #", "1 1/x"])]
#[case::drawn_spaced("H W/c_{1,1} ... c_{1,W}/:/c_{H,1} ... c_{H,W}", "1 <= H, W <= 9\nc_{i,j} is a lowercase English letter.", "1 2/ab", &["1 2/aB"])]
#[case::grid("H W/A_{1,1} ... A_{1,W}/:/A_{H,1} ... A_{H,W}", "1 <= H, W <= 50\n0 <= A_{i,j} <= 9 (1 <= i <= H, 1 <= j <= W)", "2 2/1 2/3 4", &["1 2/1 10"])]
#[case::three_wide("N/a_{1,1} a_{1,2} a_{1,3}/:/a_{N,1} a_{N,2} a_{N,3}", "1 <= N <= 50\n0 <= a_{i,j} <= 9", "1/1 2 3", &["1/1 2 10"])]
#[case::triangle("N/D_{1,2} ... D_{1,N}/:/D_{N-1,N}", "2 <= N <= 16\n1 <= D_{i,j} <= 9", "3/1 2/3", &["3/1 2/3 4"])]
#[case::no_dots("x_1 y_1 x_2 y_2", "0 <= x_i, y_i <= 9\nx_1 < x_2", "1 1 2 2", &["1 1 2 10", "2 1 2 2"])]
#[case::counted_rows("N M/k_1 a_{1,1} ... a_{1,k_1}/:/k_N a_{N,1} ... a_{N,k_N}", "1 <= N, M <= 100\n0 <= k_i <= M\n1 <= a_{i,j} <= M\nThe sum of k_i is at most 300.", "2 3/2 1 3/0", &["1 1/2 1 1", "1 3/1 4"])]
#[case::rows_of_two_lines("N M/C_1/A_{1,1} ... A_{1,C_1}/:/C_N/A_{N,1} ... A_{N,C_N}", "1 <= N, M <= 9\n1 <= C_i <= M\n1 <= A_{i,j} <= M", "2 3/2/1 3/1/2", &["1 3/1/4"])]
#[case::repeated_rows("n/repeat n/  k a_1 ... a_k", "1 <= n <= 50\n1 <= k <= 5\n1 <= a_i <= k", "2/2 1 2/1 1", &["1/1 2"])]
#[case::mixed_columns("N/S_1 P_1/:/S_N P_N", "1 <= N <= 99\nS_i is a string of length between 1 and 10 consisting of lowercase English letters.\n0 <= P_i <= 100\nP_i are distinct.", "2/ab 1/c 2", &["2/a 1/b 1", "1/A 1"])]
#[case::graph("N M/w_1 a_1 b_1/:/w_M a_M b_M", r"2 <= N <= 1000
    N-1 <= M <= \min(\frac{N(N-1)}{2}, 2000)
    1 <= a_i, b_i <= N
    1 <= w_i <= 9
    (a, b) is a simple connected graph", "3 2/9 1 2/9 2 3", &["4 3/1 1 2/1 2 3/1 1 3", "3 3/1 1 2/1 2 3/1 2 1"])]
#[case::the_graph("N M/u_1 v_1/:/u_M v_M", "1 <= N <= 100\n0 <= M <= 100\n1 <= u_i, v_i <= N\nThe given graph is simple.", "3 1/1 2", &["3 1/2 2"])]
#[case::queries(r"N Q/\text{query}_1/:/\text{query}_Q/1 l r/2 l/3 s", "1 <= N, Q <= 1000\n1 <= l <= r <= N\ns matches [a-c]{1,3}", "3 3/1 1 2/2 3/3 ab", &["3 1/4 1", "3 1/2 4", "3 1/1 2 1", "3 1/3 d"])]
#[case::named_queries("q/repeat q/  push x | pop", "1 <= q <= 100\n1 <= x <= 9", "2/push 1/pop", &["1/push 10", "1/top"])]
#[case::cases(r"T/\mathrm{case}_1/\vdots/\mathrm{case}_T/N M", "1 <= T <= 100\n1 <= N, M <= 20\nThe sum of N \\cdot M over all test cases does not exceed 500.", "1/2 3", &["2/20 20/20 20"])]
#[case::sum_of_lengths("t/repeat t/  s", "1 <= t <= 9\n1 <= |s| <= 4\ns consists of lowercase Latin letters\nIt is guaranteed that the sum of |s| over all test cases doesn't exceed 6.", "1/ab", &["2/abcd/abc"])]
#[case::shared("t p/repeat t/  n/  a_1 ... a_n", "1 <= t, n <= 20\n2 <= p <= 10^9\n0 <= a_i < p", "1 5/1/4", &["2 5/1/4/1/5"])]
#[case::reals("A B", "0 <= A <= 10^{15}\n0 <= B < 10\nB is a real number with two decimal places.", "198 1.10", &["1 10.00"])]
#[case::lost_subscripts("n m/a1 a2 ... an/u1 v1/.../um vm", "1 <= n, m <= 9\n1 <= ai, ui, vi <= n", "2 1/1 2/2 1", &["2 1/1 3/2 1", "2 1/1 2/2 3"])]
#[case::between("A B", "A is an integer between 1 and 9.\nB is between A and 9.", "2 3", &["3 2"])]
#[case::conditional("q/t_1 x_1/:/t_q x_q", "1 <= q, x_i <= 9\nt_i \\in \\{1, 2\\}\nIf t_i = 1, then x_i <= 3", "1/2 9", &["1/1 4", "1/3 1"])]
#[case::sigma("N/A_1 ... A_N", "1 <= N, A_i <= 9\n\\sum_{i=1}^{N} A_i \\le 12", "2/9 3", &["2/9 4"])]
#[case::decimal_bounds("x", "-1.5 <= x <= 1.5", "1", &["1.6"])]
#[case::sentence("s", "1 <= |s| <= 20\ns matches [a-z]+( [a-z]+)*", "ab c", &["ab  c"])]
#[case::numbered_counts("M_1/a_1/:/a_{M_1}/M_2/b_1/:/b_{{}M_2}", "1 <= M_1, M_2 <= 9\n1 <= a_i, b_i <= 9", "2/5/6/1/7", &["1/5/2/7"])]
#[case::glued_dots(r"N/a_1a_2\ldotsa_N", "1 <= N <= 9\na_i is a or b.", "2/ab", &["2/a"])]
#[case::asides("N/S/T", "N is an integer satisfying 1 <= N <= 9.\nS is N characters long.\nS_i (1 <= i <= N) is a lowercase English letter (a-z).\n1 <= |T| <= 3, where |T| denotes the length of T.\nT consists of digits (0-9).\nS may be a palindrome.", "2/ab/12", &["2/a/1", "1/A/1", "1/a/1234"])]
#[case::dotted_sums("N K/a_1 ... a_N/s_1 ... s_N", "1 <= N, K, a_i <= 9\na_1 + a_2 + ... + a_N >= K\ns_i matches x{1,4}\n|s_1| + ... + |s_N| <= 12", "2 3/1 2/x xx", &["2 4/1 2/x x", "4 1/1 1 1 1/xxxx xxxx xxxx x"])]
#[case::either_differs("N/x_1 y_1/:/x_N y_N", "1 <= N, x_i, y_i <= 9\nWhen i \\not= j, either x_i != x_j or y_i != y_j.", "2/1 1/1 2", &["2/1 2/1 2"])]
#[case::roads("N M/u_1 v_1/:/u_M v_M", "2 <= N, M <= 9\n1 <= u_i, v_i <= N\nNo two roads connect the same pair of cities.\nThe graph is weakly connected. (It may have self-loops.)", "2 2/1 2/2 2", &["2 2/1 2/2 1", "2 2/1 1/2 2"])]
#[case::one_cell("H W/S_{1,1}...S_{1,W}/:/S_{H,1}...S_{H,W}", "1 <= H, W <= 9\nS_{i,j} is # or P.\nS contains exactly one P.", "2 1/#/P", &["2 1/P/P", "1 1/#"])]
#[case::distinct_in_each_row("N/k_1 a_{1,1} ... a_{1,k_1}/:/k_N a_{N,1} ... a_{N,k_N}", "1 <= N, k_i <= 5\n1 <= a_{i,j} <= 9\na_{i,1}, ..., a_{i,k_i} are pairwise distinct.", "2/2 1 2/2 1 2", &["1/2 1 1"])]
#[case::unequal_pairs("N/a_1 b_1 c_1 d_1/:/a_N b_N c_N d_N", "1 <= N, a_i, b_i, c_i, d_i <= 9\n(a_i, b_i) != (c_i, d_i)\n(a_i, b_i) != (1, N)", "2/1 1 1 2/2 2 1 2", &["1/2 3 2 3", "1/1 1 2 2"])]
#[case::reversed_pairs("N M/L_1 R_1/:/L_M R_M", "2 <= N <= 9\n1 <= M <= 9\n1 <= L_i, R_i <= N\nIf i != j, then (L_i, R_i) != (L_j, R_j) and (L_i, R_i) != (R_j, L_j).", "3 2/1 2/1 3", &["2 2/1 2/2 1", "2 2/1 2/1 2"])]
#[case::row_of_bits("N/b_1 ... b_N", "1 <= N <= 9\nb consists of 0 and 1.", "2/0 1", &["2/0 2"])]
fn describes(
    #[case] format: &str,
    #[case] rules: &str,
    #[case] sample: &str,
    #[case] illegal: &[&str],
) {
    let (stdin, constraints) = read(format, rules, sample).unwrap();
    assert_eq!(constraints.doubts, []);
    let allows = |text: &str| stdin.allows(&constraints, text);
    assert!(sample.is_empty() || allows(&lines(sample)));
    for input in illegal {
        assert!(!allows(&lines(input)), "{input}");
    }
    let maker = Maker::new(&constraints);
    let random = &mut Random::new(1);
    for reach in [1, 2, 3, 5, 8] {
        let size = Size::Within(reach);
        let first = maker.make(random, size, None).unwrap();
        let text = stdin.small(&maker, first, random, size).unwrap();
        assert!(allows(&text), "{text}");
    }
    let text = stdin.large(&constraints, random, 7, PATTERNS[1]).unwrap();
    assert!(allows(&text), "{text}");
}

#[test]
fn the_largest_inputs_use_up_the_sum() {
    let rules = "1 <= t <= 50\n1 <= n <= 300\nsum(n) <= 1000\n0 <= a_i <= 9";
    let (stdin, constraints) = read("t/repeat t/  n/  a_1 ... a_n", rules, "").unwrap();
    let sizes = |pattern| -> Vec<String> {
        let text = stdin.large(&constraints, &mut Random::new(1), 0, pattern).unwrap();
        text.lines().skip(1).step_by(2).map(str::to_owned).collect()
    };
    assert_eq!(sizes(PATTERNS[0]), ["300"; 3]);
    assert_eq!(sizes(MANY_TESTS), ["20"; 50]);
}

#[test]
fn counts_and_what_they_bound_follow_the_lists() {
    let rules = "1 <= K <= N <= 9\n1 <= b_i <= M <= 9";
    let (stdin, constraints) = read("N M K/a_1 ... a_{2N}/b_2 ... b_M", rules, "").unwrap();
    let mut test = stdin.tests(&lines("2 3 2/1 2 3 4/3 3")).unwrap().remove(0);
    test[3..].clone_from_slice(&stdin.tests(&lines("1 2 1/1 2/3")).unwrap()[0][3..]);
    stdin.restore_counts(&constraints, &mut test);
    assert_eq!(stdin.text(&[&test]), Some(lines("1 2 1/1 2/2")));
}

#[rstest]
#[case("3/1 2", 2, 2, "the line ends, but the format still needs a_3 in `a_1 ... a_n`")]
#[case("2 5/1 2", 1, 1, "the line has 1 more value, but the format has only `n`")]
#[case("2/1 x", 2, 2, "the line has `x`, but the format needs an integer for a_2 in `a_1 ... a_n`")]
#[case("1//1/7", 4, 2, "the input goes on with `7`, but the format ends with `a_1 ... a_n`")]
#[case(
    "1",
    1,
    2,
    "the input ends after this line, but the format still needs a_1 in `a_1 ... a_n`"
)]
#[case("-1", 1, 2, "n is negative or too large, but the format counts with it at `a_1 ... a_n`")]
fn a_mismatch_names_both_lines(
    #[case] sample: &str,
    #[case] input_line: usize,
    #[case] format_line: usize,
    #[case] cause: &str,
) {
    let Err(FormatFault::Sample(0, found)) = read("n/a_1 ... a_n", "1 <= a_i <= 9", sample) else {
        panic!("the sample fits");
    };
    assert_eq!(
        (found.input_line, found.format_line, &*found.cause),
        (input_line, format_line, cause)
    );
}

#[rstest]
#[case("n/a_1 ... a_m", "2: `m` is no count")]
#[case("n/a_1 ... b_n", "2: `...` needs the same name on both sides")]
#[case("n/u_1 v_1/:", "3: these dots need the first row")]
#[case("t/repeat t/n", "2: nothing is repeated")]
#[case("n n", "1: `n` is drawn twice")]
#[case("h:m", "1: values must be separated by spaces")]
#[case("# nothing", "it names no value")]
fn refuses(#[case] format: &str, #[case] start: &str) {
    let Err(FormatFault::Syntax(fault)) = read(format, "", "") else { panic!("it was read") };
    assert!(fault.to_string().starts_with(start), "{fault}");
}

#[test]
fn a_doubt_has_the_words_of_the_user() {
    let rules = "1 <= m <= 9\n1 \\le u_i \\le 9\nu_i is lucky";
    let (_, constraints) = read("m/u_1 v_1/:/u_m v_m", rules, "1/1 2").unwrap();
    let [Doubt::NotUnderstood(line), unbounded] = &constraints.doubts[..] else {
        panic!("{:?}", constraints.doubts);
    };
    assert_eq!((line.number, &*line.text), (3, "u_i is lucky"));
    assert_eq!(*unbounded, Doubt::Unbounded("v".to_owned()));
}

#[test]
fn edges_in_two_rows_are_a_doubt() {
    let rules = "2 <= n <= 9\n1 <= u_i, v_i <= n\n(u, v) is a tree";
    let (_, constraints) = read("n/u_2 ... u_n/v_2 ... v_n", rules, "2/1/2").unwrap();
    assert!(matches!(&constraints.doubts[..], [Doubt::NotUnderstood(line)] if line.number == 3));
}

#[test]
fn mutated_files_cause_no_panic() {
    const PIECES: [&str; 20] = [
        "_",
        "{",
        "}",
        "(",
        ")",
        "...",
        "\\",
        "|",
        " ",
        "\n",
        "é",
        "^",
        "99999999999",
        "-",
        ",",
        "i",
        "'",
        "<",
        "repeat n\n ",
        " is ",
    ];
    let random = &mut Random::new(7);
    let mut readable = 0;
    for round in 0..300 {
        let mut texts = [ROUND, ROUND_RULES, ROUND_SAMPLE].map(str::to_owned);
        for _ in 0..random.within(1..=3) {
            let text = &mut texts[round % 3];
            let start = random.below(text.len());
            let range = start..text.len().min(start + random.below(3));
            if text.get(range.clone()).is_some() {
                text.replace_range(range, PIECES[random.below(PIECES.len())]);
            }
        }
        readable += usize::from(read(&texts[0], &texts[1], &texts[2]).is_ok());
    }
    assert!((50..250).contains(&readable), "{readable}");
}
