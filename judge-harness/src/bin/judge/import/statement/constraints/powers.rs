//! Restores the powers that copying flattens. For example, `105` becomes `10^5`, and `231 - 1`
//! becomes `2^31 - 1`.

use judge_harness::text::is_in_name;

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// What became of a statement's superscripts.
#[derive(Clone, Copy, PartialEq)]
pub enum Powers {
    /// A browser copied the text, so `105` may have been `10^5`.
    Flattened,
    /// Each power has its `^`, so `105` is 105.
    Exact,
}

/// Returns the line with its powers restored. Text in double quotes stays as it is.
///
/// `is_name` says whether a word is a name in the problem. `n2` becomes `n^2` only if `n` is a name
/// and `n2` is not.
pub fn restored(line: &str, powers: Powers, is_name: impl Fn(&str) -> bool) -> String {
    let mut done = String::new();
    let mut rest = line;
    let mut in_quotes = false;
    while let Some(first) = rest.chars().next() {
        let word = rest.split(|c| !is_in_name(c)).next().unwrap_or_default();
        let superscript = rest.split(|c| !SUPERSCRIPTS.contains(c)).next().unwrap_or_default();
        let length = word.len().max(superscript.len()).max(first.len_utf8());
        let (token, after) = rest.split_at(length);
        let is_in_power_or_decimal = done.ends_with(['^', '.']) || after.starts_with('^');

        let replacement = if in_quotes {
            None
        } else if !superscript.is_empty() {
            Some(format!("^{}", plain_digits(superscript)))
        } else if word == "x" && after.starts_with(" 10") {
            Some("*".to_owned())
        } else if is_in_power_or_decimal || powers == Powers::Exact {
            None
        } else {
            as_power(word, is_strict_bound(&done, after), &is_name)
        };
        done += replacement.as_deref().unwrap_or(token);
        if first == '"' {
            in_quotes = !in_quotes;
        }
        rest = after;
    }
    done
}

/// Turns `x <= 28` into `x <= 2^8`. Returns `None` unless the line ends in such a bound.
pub fn with_last_number_as_power(line: &str) -> Option<String> {
    let (start, number) = line.trim_end_matches(['.', '。']).rsplit_once(' ')?;
    let exponent = parse_exponent(number.strip_prefix('2')?).filter(|&exponent| exponent < 64)?;
    start.ends_with(['<', '=', '≤']).then(|| format!("{start} 2^{exponent}"))
}

fn plain_digits(superscript: &str) -> String {
    superscript
        .chars()
        .filter_map(|c| SUPERSCRIPTS.chars().position(|digit| digit == c))
        .map(|value| value.to_string())
        .collect()
}

/// Returns whether the number between the two texts is a bound that is not reached, as in `< 224`
/// or `224 - 1`. Most powers of two are used that way.
fn is_strict_bound(before: &str, after: &str) -> bool {
    let after = after.trim_start();
    before.trim_end().ends_with('<') || after.starts_with("- 1") || after.starts_with("-1")
}

/// Returns the power that `word` probably was before it was copied, if any.
fn as_power(word: &str, is_strict_bound: bool, is_name: impl Fn(&str) -> bool) -> Option<String> {
    if let Some(exponent) = word.strip_prefix("10")
        && matches!(parse_exponent(exponent), Some(2..=22 | 100))
    {
        return Some(format!("10^{exponent}"));
    }
    if let Some(exponent) = word.strip_prefix('2') {
        let is_power = match parse_exponent(exponent) {
            // These exponents are common. The others need more evidence.
            Some(10..=20 | 30..=32 | 53 | 63) => true,
            Some(21..=49 | 60..=64) => is_strict_bound,
            Some(_) => false,
            None => is_strict_bound && is_name(exponent) && !is_name(word),
        };
        return is_power.then(|| format!("2^{exponent}"));
    }
    // Statements write a product with `*`, so two sizes side by side were a power.
    if ["kn", "nk", "nm"].contains(&word) && !is_name(word) {
        let (base, exponent) = word.split_at(1);
        return (is_name(base) && is_name(exponent)).then(|| format!("{base}^{exponent}"));
    }
    let base = word.strip_suffix('2')?;
    let is_square = base.len() == 1 && is_name(base) && !is_name(word);
    is_square.then(|| format!("{base}^2"))
}

fn parse_exponent(digits: &str) -> Option<u32> {
    if digits.starts_with('0') { None } else { digits.parse().ok() }
}

#[cfg(test)]
mod tests {
    use super::Powers;
    use rstest::rstest;

    #[rstest]
    #[case("1 <= n <= 2 * 105", "1 <= n <= 2 * 10^5")]
    #[case("-231 <= x <= 231 - 1", "-2^31 <= x <= 2^31 - 1")]
    #[case("-109 <= x < 1018.", "-10^9 <= x < 10^18.")]
    #[case("范围 [0, 104] 内", "范围 [0, 10^4] 内")]
    #[case("x < 224, y <= 224, z <= 210", "x < 2^24, y <= 224, z <= 2^10")]
    #[case("k <= 2n - 1, [1, n2], x2", "k <= 2^n - 1, [1, n^2], x2")]
    #[case("kn <= 1022", "k^n <= 10^22")]
    #[case("n <= 5 x 10⁵", "n <= 5 * 10^5")]
    fn restores(#[case] copied: &str, #[case] meant: &str) {
        assert_eq!(
            super::restored(copied, Powers::Flattened, |name| ["n", "k", "x", "x2"]
                .contains(&name)),
            meant
        );
    }

    #[rstest]
    #[case("10 100 101 1000 1001 1024 2000 10000 20 26 200 250")]
    #[case("x < 256, y < 200, z < 26")]
    #[case("10^105 0.105 \"105\" s105")]
    fn leaves(#[case] line: &str) {
        assert_eq!(super::restored(line, Powers::Flattened, |_| false), line);
    }
}
