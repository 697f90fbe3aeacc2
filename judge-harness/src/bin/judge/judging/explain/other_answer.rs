//! Notices a stdin program's wrong output that looks like another right answer.

use judge_harness::verdict::Question;

const HINT: &str =
    "\nif several answers are right, write a checker: judge-harness/docs/checkers.md";

/// A line to add to the difference, if the output has the expected tokens in another order, or differs
/// only in lines that look like a construction.
pub fn checker_hint(question: &Question) -> Option<&'static str> {
    let (expected, got) = (question.expected.as_deref()?, question.got.as_str());
    (is_reordered(expected, got) || is_other_construction(expected, got)).then_some(HINT)
}

fn is_reordered(expected: &str, got: &str) -> bool {
    let [mut expected, mut got] = [expected, got].map(tokens);
    if expected.len() != got.len() {
        return false;
    }
    expected.sort_unstable();
    got.sort_unstable();
    // Two tests that each got the other's `YES` or `NO` are simply wrong.
    expected == got && !expected.iter().all(|token| is_yes_or_no(token))
}

/// A line with one number, or with `YES`, is the same in all right answers.
fn is_other_construction(expected: &str, got: &str) -> bool {
    let [expected, got] = [expected, got].map(|text| text.trim().lines());
    expected.clone().count() == got.clone().count()
        && !expected.clone().zip(got.clone()).all(|(expected, got)| is_same(expected, got))
        && expected.zip(got).all(|(expected, got)| is_same(expected, got) || is_like(expected, got))
}

/// Capitals have a hint of their own.
fn is_same(expected: &str, got: &str) -> bool {
    tokens(&expected.to_lowercase()) == tokens(&got.to_lowercase())
}

/// Whether both lines have as many integers, or a string of the same length.
fn is_like(expected: &str, got: &str) -> bool {
    let is_integer = |token: &&str| token.parse::<i64>().is_ok();
    match (&tokens(expected)[..], &tokens(got)[..]) {
        ([expected], [got]) => expected.len() == got.len() && expected.parse::<f64>().is_err(),
        (expected, got) => {
            expected.len() == got.len() && expected.iter().chain(got).all(is_integer)
        }
    }
}

fn is_yes_or_no(token: &str) -> bool {
    token.eq_ignore_ascii_case("yes") || token.eq_ignore_ascii_case("no")
}

fn tokens(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge_harness::verdict::AnswerForm;
    use rstest::rstest;

    #[rstest]
    #[case::another_order("1\n2\n3", "3\n1\n2\n", true)]
    #[case::another_pair("YES\r\n1 4\r\nNO", "YES\n2 3\nNO\n", true)]
    #[case::another_string("2\n#.\n..", "2\n..\n.#", true)]
    #[case::one_number("12", "13", false)]
    #[case::another_count("2\n1 4", "3\n2 3", false)]
    #[case::swapped_decisions("YES\nNO", "NO\nYES", false)]
    #[case::another_decision("YES\n1 4", "NO", false)]
    #[case::too_few("1 2 3", "1 2", false)]
    #[case::capitals("Yes", "YES", false)]
    #[case::rounding("0.5 0.33", "0.5 0.333", false)]
    #[case::nothing("1 2", "", false)]
    fn hints_only_where_another_answer_is_plausible(
        #[case] expected: &str,
        #[case] got: &str,
        #[case] hints: bool,
    ) {
        let question = Question {
            input: String::new(),
            expected: Some(expected.to_owned()),
            got: got.to_owned(),
            form: AnswerForm::Tokens,
        };
        assert_eq!(checker_hint(&question).is_some(), hints);
    }
}
