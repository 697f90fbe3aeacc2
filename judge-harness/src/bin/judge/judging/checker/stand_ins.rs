//! Finds out whether a checker program depends on its answer file, by giving it wrong ones.

use crate::base::error::Error;
use crate::judging::convention::Judgement;

/// Whether `ask_with` gives `judgement` for each stand-in for the answer to `output`.
///
/// Most checkers that need an answer fail on the empty one. A lenient one reads 0 from it, and is found
/// out by an answer that seems better than the output: a higher or a lower one.
pub fn all_give(
    output: &str,
    judgement: &Judgement,
    ask_with: &dyn Fn(&str) -> Result<Judgement, Error>,
) -> Result<bool, Error> {
    Ok(ask_with("")? == *judgement
        && ask_with(&shifted(output, 1))? == *judgement
        && ask_with(&shifted(output, -1))? == *judgement)
}

/// Adds `step` to each number, and changes each other token. An empty output gets a token.
fn shifted(output: &str, step: i8) -> String {
    let shift = |token: &str| match (token.parse::<i64>(), token.parse::<f64>()) {
        (Ok(whole), _) => (i128::from(whole) + i128::from(step)).to_string(),
        // The change must exceed any relative tolerance.
        (_, Ok(real)) if real.is_finite() => {
            (real + f64::from(step) * (1.0 + real.abs())).to_string()
        }
        _ => format!("{token}x"),
    };
    if output.trim().is_empty() {
        return format!("{step}\n");
    }
    let mut text = String::new();
    for line in output.lines() {
        text += &line.split_whitespace().map(shift).collect::<Vec<_>>().join(" ");
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::{Judgement, all_give, shifted};
    use rstest::rstest;

    #[test]
    fn changes_every_token() {
        assert_eq!(shifted("YES 0\n\n2.5  inf", -1), "YESx -1\n\n-1 infx\n");
        assert_eq!(shifted("9223372036854775807", 1), "9223372036854775808\n");
    }

    fn lenient(answer: &str) -> i64 {
        answer.trim().parse().unwrap_or(0)
    }

    /// Each checker accepts the output when that is its own answer file.
    #[rstest]
    #[case::needs_none("7", |_: &str| true, true)]
    #[case::equal("7", |answer: &str| answer == "7", false)]
    #[case::equal_and_empty("", |answer: &str| answer.is_empty(), false)]
    #[case::greatest("7", |answer: &str| 7 >= lenient(answer), false)]
    #[case::least("-7", |answer: &str| -7 <= lenient(answer), false)]
    #[case::prefix("NO", |answer: &str| "NO".starts_with(answer), false)]
    fn finds_out_a_checker_that_reads_the_answer(
        #[case] output: &str,
        #[case] accepts: fn(&str) -> bool,
        #[case] ignores_answer: bool,
    ) {
        let ask_with = |answer: &str| {
            Ok(if accepts(answer) { Judgement::Right } else { Judgement::Wrong(String::new()) })
        };
        assert_eq!(all_give(output, &Judgement::Right, &ask_with).unwrap(), ignores_answer);
    }
}
