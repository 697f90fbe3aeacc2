//! Guesses from the samples whether an input starts with the number of its tests.
//!
//! Competitive Companion never says so for Codeforces, where most inputs do. A wrong guess is more
//! confusing than none, so it asks for one line of output for each test.

use crate::problem::CaseText;

/// What a sample looks like, if its first line is the number of lines of its answer.
struct SampleShape {
    tests: usize,
    /// The number of lines of input after the first.
    lines: usize,
}

pub fn are_shown_by(samples: &[CaseText]) -> bool {
    let Some(shapes) = samples.iter().map(shape).collect::<Option<Vec<_>>>() else { return false };
    // `n` and `n` lines may be a single test with an answer for each line. Such a problem has several
    // samples, where a problem with several tests usually has one.
    let min_lines_each = if shapes.len() == 1 { 1 } else { 2 };
    shapes.iter().any(|shape| shape.tests > 1)
        && shapes.iter().all(|shape| shape.lines >= min_lines_each * shape.tests)
}

fn shape(sample: &CaseText) -> Option<SampleShape> {
    let mut input = filled_lines(&sample.input);
    let tests = input.next()?.parse().ok()?;
    let answers = filled_lines(sample.answer.as_deref()?).count();
    (answers == tests).then(|| SampleShape { tests, lines: input.count() })
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

#[cfg(test)]
mod tests {
    use crate::problem::CaseText;
    use rstest::rstest;

    #[rstest]
    #[case(&[("2\n1\n5\n2\n5 6\n", "5\n11\n")], true)]
    #[case(&[("3\r\n1 2\r\n3 4\r\n5 6", "3\n\n7\n11")], true)]
    #[case(&[("2\n1\n5\n1\n6", "5\n6"), ("1\n1\n7", "7")], true)]
    #[case(&[("2\na\na", "new\nseen"), ("1\nb", "new")], false)]
    #[case(&[("3\n1 2\n2 3", "2\n1\n2")], false)]
    #[case(&[("3\n1\n2\n3", "6")], false)]
    #[case(&[("1\n5\n5", "10")], false)]
    #[case(&[("2 2\n1\n2", "1\n2")], false)]
    #[case(&[], false)]
    fn guesses_only_from_an_answer_for_each_test(
        #[case] samples: &[(&str, &str)],
        #[case] has_several: bool,
    ) {
        let sample = |&(input, answer): &(&str, &str)| CaseText {
            input: input.to_owned(),
            answer: Some(answer.to_owned()),
        };
        let samples: Vec<CaseText> = samples.iter().map(sample).collect();
        assert_eq!(super::are_shown_by(&samples), has_several);
    }
}
