//! Reads from the answers of a stdin program's samples how outputs should be compared.

use crate::problem::CaseText;
use std::collections::HashMap;

/// The tolerance for an answer with many decimals. Most statements allow this error or a larger one.
pub const USUAL_TOLERANCE: f64 = 1e-6;
/// A number with fewer decimals is usually one that must be rounded exactly, such as a price.
const MANY_DECIMALS: usize = 5;
/// A shorter word in two spellings may well be two answers, such as the strings `ab` and `AB`.
const MIN_WORD: usize = 4;

/// Whether an answer has a number like `0.333333`.
pub fn have_many_decimals(samples: &[&CaseText]) -> bool {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    answers(samples).flat_map(str::split_whitespace).any(|token| {
        token.trim_start_matches('-').split_once('.').is_some_and(|(whole, decimals)| {
            is_digits(whole) && is_digits(decimals) && decimals.len() >= MANY_DECIMALS
        })
    })
}

/// Whether the answers show that capitals do not matter, as `YES` beside `Yes` or `no` does.
pub fn mix_capitals(samples: &[&CaseText]) -> bool {
    let is_word = |line: &&str| !line.is_empty() && line.chars().all(char::is_alphabetic);
    let words = answers(samples).flat_map(str::lines).map(str::trim).filter(is_word);
    let (yes_or_no, others): (Vec<&str>, Vec<&str>) =
        words.partition(|word| ["yes", "no"].contains(&word.to_lowercase().as_str()));
    // Among other words, a `yes` or a `NO` may be just one more string that the problem is about.
    (others.is_empty() && mix_styles(&yes_or_no)) || spell_a_word_twice(&others, samples)
}

fn answers<'a>(samples: &[&'a CaseText]) -> impl Iterator<Item = &'a str> {
    samples.iter().filter_map(|sample| sample.answer.as_deref())
}

fn mix_styles(words: &[&str]) -> bool {
    let styles = [["YES", "NO"], ["Yes", "No"], ["yes", "no"]];
    !styles.iter().any(|style| words.iter().all(|word| style.contains(word)))
}

/// Finds a word such as `Alice` beside `ALICE`. It does not count if it may be copied from an input.
fn spell_a_word_twice(words: &[&str], samples: &[&CaseText]) -> bool {
    let mut first_spellings = HashMap::new();
    let mut long_words = words.iter().filter(|word| word.chars().count() >= MIN_WORD);
    let respelt = long_words
        .find(|&word| *first_spellings.entry(word.to_lowercase()).or_insert(word) != word);
    respelt.is_some_and(|word| {
        let word = word.to_lowercase();
        !samples.iter().any(|sample| sample.input.to_lowercase().contains(&word))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    fn sample(answer: &str) -> CaseText {
        CaseText { input: "lamp".to_owned(), answer: Some(answer.to_owned()) }
    }

    #[rstest]
    #[case("YES", "Yes\r\n1 2", true)]
    #[case("YES", "no", true)]
    #[case("yEs", "", true)]
    #[case("Alice\nBob", "ALICE", true)]
    #[case("YES\nNO", "NO\n3", false)]
    #[case("Yes", "No", false)]
    #[case("Lamp", "LAMP", false)]
    #[case("ab", "AB", false)]
    #[case("yes\nhouse", "NO", false)]
    #[case("1", "2", false)]
    fn notices_mixed_capitals(#[case] first: &str, #[case] second: &str, #[case] mixed: bool) {
        assert_eq!(mix_capitals(&[&sample(first), &sample(second)]), mixed);
    }

    #[rstest]
    #[case("YES\n2 -0.333333", true)]
    #[case("1.00000000", true)]
    #[case("12.50", false)]
    #[case("1.2.300000 ..00000 a.00000 1000000", false)]
    fn notices_many_decimals(#[case] answer: &str, #[case] many: bool) {
        assert_eq!(have_many_decimals(&[&sample(answer)]), many);
    }
}
