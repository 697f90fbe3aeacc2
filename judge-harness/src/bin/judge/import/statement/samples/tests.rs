use super::find;
use judge_harness::Random;
use pretty_assertions::assert_eq;
use rstest::rstest;

/// Returns each sample as `input→answer`, or its fault. In all texts, `|` stands for a line break.
fn read(text: &str) -> Vec<String> {
    let shown = find(&text.replace('|', "\n")).found.into_iter().map(|sample| match sample {
        Ok(case) => format!("{}→{}", case.input, case.answer.as_deref().unwrap_or("?")),
        Err(fault) => fault.to_string(),
    });
    shown.map(|text| text.replace('\n', "|")).collect()
}

#[rstest]
#[case::plain("Input|1 2|Output|3|Input|4|5||Output|9|")]
#[case::colons("Example 1: Input: 1 2 Output: 3|Input:|4|5|Output: 7|Expected: 9")]
#[case::buttons("Examples|Input|Copy|1 2|Output|Copy|3|Input|Copy|4|5|Output|Copy|9|Note|Add.")]
#[case::two_problems(
    "Example|InputCopy|1 2|OutputCopy|3|B. More|time limit per test1 second|Input|The first line is 4.|\
     Output|Print it.|Example|InputCopy|4|5|OutputCopy|9||Codeforces (c) 2026|Terms"
)]
#[case::russian(
    "Примеры|Входные данныеСкопировать|1 2|Выходные данныеСкопировать|3|Входные данныеСкопировать|4|5|Выходные данныеСкопировать|9"
)]
#[case::inputs_first(
    "Sample Input 1|1 2|Sample Input 2|4|5|Sample Output 1|3||1+2=3.|\
     Sample Output 2|9||Language|Rust|Source Code|1|Submit"
)]
#[case::whole_page(
    "A. Sums|input|standard input|output|standard output|Add them.|Input|Two numbers.|Output|\
     Their sum.|Examples|inputCopy|1 2|outputCopy|3|inputCopy|4|5|outputCopy|9|Note|Add."
)]
#[case::atcoder(
    "Input|It is given so:||A B|Output|Print the sum.|Sample Input 1Copy|Copy|1\u{A0}2|\
     Sample Output 1Copy|Copy|3|For |1 and |2, the sum is |3.||Sample Input 2|4|5|Sample Output 2|9"
)]
#[case::japanese("入力例 1Copy|1 2|出力例 1Copy|3|和は |3 です。|入力例 2|4|5|出力例 2|9")]
#[case::luogu("输入输出样例|输入 #1复制|1 2|输出 #1复制|3|输入 #2|4|5|输出 #2|9|说明/提示|无")]
#[case::markdown(
    "### Sample Input 1||```text|1 2|```|### Sample Output 1|```|3|```|Easy|\
     **Sample Input 2:**|4|5|**Output for Sample Input 2:**|9|Explanation 2|Easy"
)]
#[case::columns(
    "Sample Input 1\tSample Output 1|1 2||\t|3||Sample Input 2\tSample Output 2|4|5\t9"
)]
#[case::submission(
    "Input|1 2|Participant's output|0|Jury's answer|3|Checker comment|wrong|\
     Test: #2|Input|4|5|Output|8|Answer|9|Checker Log|wrong"
)]
fn reads_each_site(#[case] text: &str) {
    assert_eq!(read(text), ["1 2|→3|", "4|5|→9|"]);
}

#[rstest]
#[case("Input|2| #.||## |Output|1||2", "2| #.||## |→1||2|")]
#[case(
    "Input|output 3|output|note|Note|Copy|Output|note|Answer: 5",
    "output 3|output|note|Note|Copy|→note|Answer: 5|"
)]
#[case("Input|copy|example|Output|input 1", "copy|example|→input 1|")]
#[case("Sample Input|Input|Output|Sample Output|Answer", "Input|Output|→Answer|")]
#[case(
    "Sample Input|2|Sample Output|Case 1: 4|Case 2: there is none.",
    "2|→Case 1: 4|Case 2: there is none.|"
)]
#[case("Sample Input|3|Sample Output|4|There is no way.|5", "3|→4|There is no way.|5|")]
#[case("Input|2|Output|4|There is no way.", "2|→4|There is no way.|")]
#[case("Sample Input 1|0|Sample Output 1||", "0|→")]
#[case("Input|0|Output|", "0|→?")]
#[case("InputCopy|0|OutputCopy", "0|→")]
#[case(
    "InputCopy|Copy|Input|Output|OutputCopy|Copy|Answer|Note|7",
    "Copy|Input|Output|→Copy|Answer|Note|7|"
)]
#[case("Input|...|Output|1|Answer|2", "...|→2|")]
fn data_is_not_taken_for_a_label(#[case] text: &str, #[case] sample: &str) {
    assert_eq!(read(text), [sample]);
}

#[rstest]
#[case("|Sample Input 1\tSample Output 1|1 2|3", "2: input and output are side by side")]
#[case(&format!("Input|{}...|Output|1|Answer|2", "1 ".repeat(200)), "1: the site shows only the start")]
fn what_cannot_be_whole_is_refused(#[case] text: &str, #[case] cause: &str) {
    assert!(read(text)[0].starts_with(cause), "{:?}", read(text));
}

#[rstest]
#[case("struct Scanner {|    input: Input,|}")]
#[case("Input|The first line has n.|Output|Print it.")]
fn a_paste_or_a_description_has_no_sample(#[case] text: &str) {
    assert_eq!(read(text), [""; 0]);
}

#[test]
fn an_explanation_that_is_left_out_gives_a_warning() {
    let warnings = find("Input\n1\nOutput\n2\n\nIt is twice that").warnings;
    assert!(warnings[0].starts_with("the output of line 3 ends before `It is twice that`"));
}

#[test]
fn every_line_that_is_kept_of_a_damaged_text_was_in_it() {
    let pieces = "Sample |Input|Output|输入|Answer|Copy|Note|:|：|\n|\n|\n|\t| |1|#|```|It is.";
    let pieces: Vec<&str> = pieces.split('|').collect();
    let mut kept = 0;
    for seed in 0..50_000 {
        let random = &mut Random::new(seed);
        let text: String = (0..seed % 24).map(|_| pieces[random.below(pieces.len())]).collect();
        for sample in find(&text).found.into_iter().flatten() {
            let both = sample.input + &sample.answer.unwrap_or_default();
            assert!(both.lines().all(|line| text.contains(line)), "{text:?}");
            kept += 1;
        }
    }
    assert!(kept > 1000);
}
