use super::{Draft, MAX_SAMPLE_BYTES, SampleCase};
use judge_harness::Random;
use pretty_assertions::assert_eq;
use rstest::rstest;

/// `|` separates samples, `/` stands for a line break, and an answer follows `=>`.
fn samples(text: &str) -> Vec<SampleCase> {
    let sample = |text: &str| {
        let (input, answer) = text.split_once("=>").unwrap_or((text, ""));
        SampleCase { input: input.replace('/', "\n"), answer: answer.replace('/', "\n") }
    };
    text.split('|').map(sample).collect()
}

fn accepted_guess(text: &str) -> Draft {
    let draft = Draft::guess(&samples(text)).unwrap();
    assert!(draft.accepts(&samples(text)), "{}{}", draft.format, draft.constraints);
    draft
}

fn on_one_line(text: &str) -> String {
    text.trim_end().replace('\n', " / ")
}

#[rstest]
#[case::scalars("3 4 | 10 2", "x y")]
#[case::row("3 7/1 5 5 | 2 9/4 4", "n x / a_1 ... a_n")]
#[case::row_of_one_sample("3/5 5 9", "n / a_1 ... a_n")]
#[case::two_rows_of_equal_length("3 3/5 6 7/7 8 9", "n m / a_1 ... a_n / b_1 ... b_m")]
#[case::row_of_twice_the_length("2/5 5 7 8 | 1/9 9", "n / a_1 ... a_{2n}")]
#[case::empty_row("3/7 7 | 1/", "n / a_1 ... a_{n-1}")]
#[case::column("2/10/20 | 3/7/8/9", "n / a_1 / ... / a_n")]
#[case::string("5/abcab | 2/zz", "n / s")]
#[case::grid("2 3/#../..# | 1 2/##", "n m / s_1 / ... / s_n")]
#[case::matrix(
    "2 3/1 2 3/4 5 6 | 1 2/7 8",
    "n m / a_{1,1} ... a_{1,m} / ... / a_{n,1} ... a_{n,m}"
)]
#[case::tree("4/1 2/2 3/2 4 | 1", "n / u_1 v_1 / ... / u_{n-1} v_{n-1}")]
#[case::no_edges_in_the_first_sample(
    "2 0 | 3 2/1 2 50/2 3 60",
    "n m / u_1 v_1 a_1 / ... / u_m v_m a_m"
)]
#[case::counted_rows(
    "3/2 7 8/0/1 9",
    "n / a_1 b_{1,1} ... b_{1,a_1} / ... / a_n b_{n,1} ... b_{n,a_n}"
)]
#[case::later_count("2/5 6/2/7/8 | 1/4/3/7/8/9", "n / a_1 ... a_n / m / b_1 / ... / b_m")]
#[case::tests("3/1/5/2/6 6/4/9 9 9 9", "t / repeat t /   n /   a_1 ... a_n")]
#[case::tests_of_one_line("2/5 6/7 8 => 11/15", "t / repeat t /   x y")]
#[case::one_test_of_many_lines("2/5 6/7 8 => 26", "n / a_1 b_1 / ... / a_n b_n")]
#[case::count_that_is_always_one("1/5 | 1/7", "x / y")]
#[case::as_people_save_it("3 \r/\r/5\t5  9\r//", "n / a_1 ... a_n")]
fn the_format_is_guessed(#[case] text: &str, #[case] format: &str) {
    assert_eq!(on_one_line(&accepted_guess(text).format), format);
}

#[rstest]
#[case::bounds(
    "0 -5 1000 1001",
    "0 <= x <= 100 / -100 <= y <= 100 / 1 <= z <= 1000 / 1 <= w <= 10^4"
)]
#[case::permutation("3/2 3 1", "1 <= n <= 100 / 1 <= p_i <= n / p is a permutation")]
#[case::tree(
    "4/1 2 70/3 2 80/4 2 5",
    "1 <= n <= 100 / 1 <= u_i <= n / 1 <= v_i <= n / (u, v) is a tree / 1 <= a_i <= 100"
)]
#[case::cycle("4/1 2/2 3/3 1", "1 <= n <= 100 / 1 <= u_i <= n / 1 <= v_i <= n")]
#[case::binary_string("4/1011 | 2/10", "1 <= n <= 100 / s.length == n / s matches [01]+")]
#[case::decimals("-0.5 3 | 2.25 4", "-100 <= x <= 100 / 1 <= y <= 100")]
#[case::word("judge | ox", "1 <= s.length <= 100 / s matches [a-z]+")]
#[case::signs("^-] | LR^", r"s.length == 3 / s matches [\-LR\]\^]+")]
#[case::square_grid(
    "2 2/#./..",
    "1 <= n <= 100 / 1 <= m <= 100 / s_i.length == m / s_i matches [#.]+"
)]
#[case::tests(
    "2/3/5 5 700/1/8 => 710/8",
    "1 <= t <= 100 / 1 <= n <= 100 / 1 <= a_i <= 1000 / sum(n) <= 2 * 10^5"
)]
fn the_constraints_are_guessed(#[case] text: &str, #[case] constraints: &str) {
    assert_eq!(on_one_line(&accepted_guess(text).constraints), constraints);
}

#[rstest]
#[case::empty(" / ")]
#[case::prose("to be or not | that is")]
#[case::queries_of_several_types("2/1 5 6/2 7 | 3/2 7/2 8/1 5 5")]
#[case::control_characters("\u{1b}[2J")]
#[case::too_large(&"a".repeat(MAX_SAMPLE_BYTES + 1))]
#[case::countless_readings(&format!("1 1 1 1 1 1 1{}", "/1".repeat(99)))]
fn there_is_no_guess(#[case] text: &str) {
    assert!(Draft::guess(&samples(text)).is_none());
}

#[rstest]
#[case::fitting("2 1/5 6", true)]
#[case::other_layout("2 1/5", false)]
#[case::out_of_bounds("2 3/5 6", false)]
fn the_template_accepts_only_its_own_inputs(#[case] text: &str, #[case] is_accepted: bool) {
    assert_eq!(Draft::template().accepts(&samples(text)), is_accepted);
}

#[test]
fn mutated_samples_give_a_printable_guess_or_none() {
    let originals =
        ["2/3 1/1 2 3/abc/2 5/7 7/zz", "4/1 2/2 3/2 4 | 2/1 2", "2 3/#../..#/2/2 7 8/1 0.5"];
    let pieces = [
        "/",
        " ",
        "|",
        "0",
        "1",
        "2",
        "-",
        ".",
        "é",
        "9223372036854775807",
        "-9223372036854775808",
    ];
    let mut random = Random::new(1);
    let mut guesses = 0;
    for round in 0..600 {
        let mut text: Vec<String> = originals[round % 3].chars().map(String::from).collect();
        for _ in 0..random.within(1..=3) {
            let place = random.below(text.len());
            text[place] = pieces[random.below(pieces.len())].to_owned();
        }
        let text = text.concat();
        let Some(draft) = Draft::guess(&samples(&text)) else { continue };
        assert!(draft.format.is_ascii() && draft.constraints.is_ascii(), "{text}");
        guesses += usize::from(draft.accepts(&samples(&text)));
    }
    assert!(guesses > 200, "{guesses}");
}
