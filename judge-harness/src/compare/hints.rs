//! Names the settings that would accept a stdin program's wrong output.

use super::Comparison;

/// The tolerances to suggest, from the usual one up.
const TOLERANCES: [f64; 6] = [1e-6, 1e-5, 1e-4, 1e-3, 1e-2, 1e-1];
/// A larger error counts as a rounding error only if one number is the other with fewer decimals.
const LARGEST_FLOAT_ERROR: f64 = 1e-4;

impl Comparison {
    /// Advice for two outputs that differ only in capitals or by rounding errors, and else `None`.
    pub(super) fn hint(&self, expected: &str, got: &str) -> Option<String> {
        let accepts = |comparison: Self| comparison.first_difference(expected, got).is_none();
        let any_case = Self { ignores_case: true, ..*self };
        if accepts(any_case) {
            return Some(advice(
                "only upper and lower case differ",
                "either",
                "`ignore-case = true`",
            ));
        }
        if !any_case.differs_only_by_rounding(expected, got) {
            return None;
        }
        let tolerance = TOLERANCES
            .into_iter()
            .find(|&tolerance| accepts(Self { tolerance: Some(tolerance), ..any_case }))?;
        let setting = format!("`tolerance = {tolerance:e}`");
        if accepts(Self { tolerance: Some(tolerance), ..*self }) {
            return Some(advice("only the rounding differs", "that error", &setting));
        }
        let settings = format!("`ignore-case = true` and {setting}");
        Some(advice("only the capitals and the rounding differ", "both", &settings))
    }

    fn differs_only_by_rounding(&self, expected: &str, got: &str) -> bool {
        let lenient = Self { tolerance: Some(LARGEST_FLOAT_ERROR), ..*self };
        self.split(expected).zip(self.split(got)).all(|(expected, got)| {
            lenient.tokens_match(expected.text, got.text)
                || rounds_to(got.text, expected.text)
                || rounds_to(expected.text, got.text)
        })
    }
}

fn advice(difference: &str, allowed: &str, settings: &str) -> String {
    format!(
        "{difference}; if the problem allows {allowed}, put\n\
         {settings} under [package.metadata.judge] in its Cargo.toml"
    )
}

/// Whether `short` is `long` with fewer decimals, as `0.67` is for `0.6666`.
fn rounds_to(long: &str, short: &str) -> bool {
    /// A float has no more decimals that mean anything.
    const MAX_DECIMALS: usize = 17;
    let (Ok(number), Some((_, decimals))) = (long.parse::<f64>(), short.split_once('.')) else {
        return false;
    };
    decimals.len() <= MAX_DECIMALS && format!("{number:.*}", decimals.len()) == short
}
