//! Tests of reading and writing the notation, including seeded tests with damaged text.

use super::*;
use crate::{Fault, Random};
use pretty_assertions::assert_eq;
use rstest::rstest;

type Board = Vec<Vec<i32>>;

#[rstest]
#[case::test_case_box("[[1,-2],[3,4]]\n5\n")]
#[case::statement("board = [[1,-2],[3,4]], max_moves = 5")]
#[case::result_panel("board =\n[[1,-2],[3,4]]\nmaxMoves =\n5")]
#[case::names_in_another_order("maxMoves = 5, board = [[1,-2],[3,4]]")]
#[case::other_names("grid = [[1,-2],[3,4]], board = 5")]
#[case::argument_named_like_a_label("input = [[1,-2],[3,4]], output = 5")]
#[case::english_label("Input: board = [[1,-2],[3,4]], max_moves = 5")]
#[case::label_with_no_colon("Input\n[[1,-2],[3,4]]\n5")]
#[case::chinese_label("输入：board = [[1，-2]，[3，4]]，k = 5")]
#[case::traditional_label("輸入: [[1,-2],[3,4]], 5")]
#[case::input_method("board ＝ 【［１，－２］，【3，4】】；k＝５")]
#[case::blanks("\n\n  [[1,-2],  \n\n\t[3,4]]  \n\n5  \n\n")]
#[case::browser_spaces("board\u{A0}=\u{A0}[[1,\u{A0}−2],\u{200B}[3,4]]\u{3000}\n5\u{200B}")]
#[case::trailing_commas("[[1,-2,],[3,4],],\n5,")]
fn every_spelling_reads_alike(#[case] text: &str) {
    let read = <(Board, i32)>::read_all(text, &["board", "max_moves"]);
    assert_eq!(read, Ok((vec![vec![1, -2], vec![3, 4]], 5)));
}

#[rstest]
#[case(r#""007""#, "007")]
#[case(r#""a\"b""#, "a\"b")]
#[case(r#"'a"b'"#, "a\"b")]
#[case(r#""a,b [x] k = 1""#, "a,b [x] k = 1")]
#[case(r#""，“x”""#, "，“x”")]
#[case("“curly”", "curly")]
#[case("\"a\u{A0}b\u{200B}\"", "a b")]
#[case(r#""\u5b57\ud83e\udd80\n\\""#, "字🦀\n\\")]
fn strings_stay_as_they_are(#[case] text: &str, #[case] string: &str) {
    assert_eq!(String::read_all(text, &["s"]).as_deref(), Ok(string));
}

#[test]
fn blank_and_empty_values_are_values() {
    assert_eq!(<(String, String)>::read_all("\" \"\n\"\"", &[]), Ok((" ".into(), String::new())));
    let lists = Vec::<Vec<String>>::read_all(r#"[["a,b","[x]"],[]]"#, &[]);
    assert_eq!(lists, Ok(vec![vec!["a,b".into(), "[x]".into()], vec![]]));
}

#[test]
fn scalars_keep_their_whole_range() {
    let read = Arguments::read_all("-9223372036854775808 18446744073709551615 True 'x' 2", &[]);
    assert_eq!(read, Ok((i64::MIN, u64::MAX, true, 'x', 2.0)));
}

#[rstest]
#[case(
    "[[1]]\n2147483648",
    "2:1: argument `k`: expected an `i32`, from -2147483648 to 2147483647, found `2147483648`"
)]
#[case("[[1.5]], 2", "1:3: argument `board`: expected an integer (`i32`), found `1.5]], 2`")]
#[case("[1], 2", "1:2: argument `board`: expected a list in `[` and `]`, found `1], 2`")]
#[case("[[1 2]], 2", "1:5: argument `board`: expected `,` or `]`, found `2]], 2`")]
#[case("[[1],\n[2", "2:1: argument `board`: this list is never closed; add its `]`")]
#[case("[[1]], \"2", "1:8: argument `k`: this string is never closed; add its quote")]
#[case("", "1:1: argument `board` is missing: the function takes `board`, `k`")]
#[case("[[1]]\n", "1:6: argument `k` is missing: the function takes `board`, `k`")]
#[case("k = 1", "1:6: argument `board` is missing: the function takes `board`, `k`")]
#[case("[[1]]\n2\n3", "3:1: argument 3 is one too many: the function takes `board`, `k`")]
#[case("[[1]], 2, n = 3", "1:11: argument `n` is one too many: the function takes `board`, `k`")]
#[case(
    "[[1]], 2]",
    "1:9: expected the end of the input (the function takes `board`, `k`), found `]`"
)]
#[case("[[1]], 2\nOutput: 3", "2:1: the expected output belongs in the `.out` file; move it there")]
fn faults_give_place_argument_and_cause(#[case] text: &str, #[case] message: &str) {
    let fault = <(Board, i32)>::read_all(text, &["board", "k"]).unwrap_err();
    assert_eq!(fault.to_string(), message);
}

#[rstest]
#[case("5", Ok("5"))]
#[case("Output: 5\n\n", Ok("5"))]
#[case("输出：+5", Ok("5"))]
#[case("\nfive moves", Err("2:1: the answer: expected an integer (`i32`), found `five moves`"))]
#[case("5 moves", Err("1:3: expected nothing after the answer, found `moves`"))]
#[case("", Err("1:1: the answer: expected an integer (`i32`), found the end of the text"))]
fn an_answer_is_one_value(#[case] text: &str, #[case] answer: Result<&str, &str>) {
    let read = read_answer(text, &i32::kind()).map_err(|fault| fault.to_string());
    assert_eq!(read.as_deref().map_err(String::as_str), answer);
}

#[rstest]
#[case(Fault::new("bad").at_element("board", &[1, 1]), "4:6: bad")]
#[case(Fault::new("bad").at_element("k", &[]), "2:5: bad")]
#[case(Fault::new("bad").at_element("k", &[0]), "2: bad")]
#[case(Fault::new("bad"), "2: bad")]
fn a_broken_constraint_is_placed_in_the_text(#[case] fault: Fault, #[case] message: &str) {
    let text = "\nk = 5,\nboard = [[1, 2],\n [3, 4]]";
    assert_eq!(placed(fault, text, &["board", "k"]).to_string(), message);
}

#[test]
fn nesting_stops_at_its_limit() {
    let nested = |depth| Value::read_all(&("[".repeat(depth) + &"]".repeat(depth)), &[]);
    assert!(nested(1000).is_ok());
    for depth in [1001, 1_000_000] {
        assert!(nested(depth).unwrap_err().to_string().contains("1,000 deep"));
    }
}

#[test]
fn floats_are_shown_with_five_decimals() {
    assert_eq!(Value::shown(&written(&vec![0.5, 1e-7, 2.0])), "[0.50000,0.00000,2.00000]");
}

const AWKWARD: &str = "[]],,\"\"''\\u=:-+.e019 \n\tx_，“”字🦀\u{A0}\u{200B}\u{FEFF}\0\u{1B}";

fn awkward_text(random: &mut Random, max_length: usize) -> String {
    let alphabet: Vec<char> = AWKWARD.chars().collect();
    (0..random.within(0..=max_length)).map(|_| alphabet[random.below(alphabet.len())]).collect()
}

fn any_value(random: &mut Random, depth: usize) -> Value {
    let wide = random.below(usize::MAX) as i64;
    match random.below(if depth == 0 { 5 } else { 8 }) {
        0 => Value::Null,
        1 => Value::Bool(random.percent(50)),
        2 => Value::Integer((wide >> random.below(64)).into()),
        3 => Value::Float(wide as f64 / 10f64.powi(random.below(40) as i32)),
        4 => Value::Text(awkward_text(random, 8)),
        _ => Value::List((0..random.below(5)).map(|_| any_value(random, depth - 1)).collect()),
    }
}

#[test]
fn what_is_written_reads_back() {
    for seed in 0..20_000 {
        let random = &mut Random::new(seed);
        let pair = (any_value(random, 4), any_value(random, 4));
        assert_eq!(Arguments::read_all(&pair.write_all(), &[]), Ok(pair), "seed {seed}");
    }
}

#[test]
fn damaged_text_gives_a_value_or_a_fault_inside_the_text() {
    for seed in 0..50_000 {
        let random = &mut Random::new(seed);
        let mut text: Vec<char> = written(&any_value(random, 3)).chars().collect();
        let start = random.within(0..=text.len());
        let end = random.within(start..=text.len());
        text.splice(start..end, awkward_text(random, 6).chars());
        let text = text.into_iter().collect::<String>();

        let faults = [
            Value::read_all(&text, &["x"]).err(),
            <(Board, char)>::read_all(&text, &[]).err(),
            read_answer(&text, &Vec::<f64>::kind()).err(),
        ];
        for fault in faults.into_iter().flatten() {
            let line = text.split('\n').nth(fault.line - 1).expect("a line of the text");
            assert!((1..=line.chars().count() + 1).contains(&fault.column), "seed {seed}");
        }
    }
}
