//! Guesses a stdin program's `format.txt` and `constraints.txt` from its samples.
//!
//! `search` finds the simplest `layout` that fits, `values` says what its fields hold, and `write`
//! turns both into text. `advice` shows the guess, if the format engine accepts it on the samples.

mod advice;
mod layout;
mod search;
#[cfg(test)]
mod tests;
mod values;
mod write;

pub use advice::no_format;

use layout::{SampleLine, count};
use write::Writer;

/// Only this many samples are read, and a larger one is skipped.
const MAX_SAMPLES: usize = 10;
const MAX_SAMPLE_BYTES: usize = 10_000;

struct SampleCase {
    input: String,
    /// Empty if the sample has no answer.
    answer: String,
}

/// The text of two files for the user to start from.
struct Draft {
    format: String,
    constraints: String,
}

impl Draft {
    /// An example of the notation, for samples that allow no guess.
    fn template() -> Self {
        Self {
            format: "n k\na_1 ... a_n\n".to_owned(),
            constraints: "1 <= k <= n <= 2 * 10^5\n1 <= a_i <= 10^9\n".to_owned(),
        }
    }

    /// Returns `None` if no simple layout fits all samples.
    fn guess(samples: &[SampleCase]) -> Option<Self> {
        let samples: Vec<&SampleCase> =
            samples.iter().filter(is_readable).take(MAX_SAMPLES).collect();
        let inputs: Vec<Vec<SampleLine<'_>>> =
            samples.iter().map(|sample| lines(&sample.input)).collect();
        let first_numbers: Vec<usize> =
            inputs.iter().map(|lines| count(lines[0][0]).unwrap_or(0)).collect();
        let most_tests = *first_numbers.iter().max()?;
        let has_answer_per_test = (samples.iter().zip(first_numbers))
            .all(|(sample, tests)| sample.answer.lines().count() >= tests);

        let (layout, tests) = search::simplest_layout(&inputs, has_answer_per_test)?;
        let values = values::classify(&layout, &tests);
        let writer = Writer::new(&layout, &values);
        Some(Self { format: writer.format(), constraints: writer.constraints(most_tests) })
    }
}

/// The characters of a sample appear in the guess, so they must be safe to print.
fn is_readable(SampleCase { input, .. }: &&SampleCase) -> bool {
    input.len() <= MAX_SAMPLE_BYTES
        && input.bytes().any(|byte| byte.is_ascii_graphic())
        && input.bytes().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace())
}

fn lines(text: &str) -> Vec<SampleLine<'_>> {
    let words = text.lines().map(|line| line.split_ascii_whitespace().collect::<SampleLine<'_>>());
    words.filter(|line| !line.is_empty()).collect()
}
