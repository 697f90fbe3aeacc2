//! Restores the powers that copying flattens: `105` for 10^5, `231 - 1` for 2^31 - 1.

use judge_harness::text::is_in_name;

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// `is_name` tells the names of the problem, so that `n2` is a square unless it is one of them.
pub fn restored(line: &str, is_name: impl Fn(&str) -> bool) -> String {
    let (mut out, mut rest, mut quote) = (String::new(), line, None);
    while let Some(first) = rest.chars().next() {
        let word = rest.split(|c| !is_in_name(c)).next().unwrap_or_default();
        let raised = rest.split(|c| !SUPERSCRIPTS.contains(c)).next().unwrap_or_default();
        let length = word.len().max(raised.len()).max(first.len_utf8());
        let after = &rest[length..];
        let power = match quote {
            Some(_) => None,
            None if !raised.is_empty() => {
                let digit =
                    |c| SUPERSCRIPTS.chars().position(|it| it == c).map(|at| at.to_string());
                Some(format!("^{}", String::from_iter(raised.chars().filter_map(digit))))
            }
            None if word == "x" && after.starts_with(" 10") => Some("*".to_owned()),
            None if out.ends_with(['^', '.']) || after.starts_with('^') => None,
            None => power(word, out.trim_end(), after.trim_start(), &is_name),
        };
        if quote == Some(first) || quote.is_none() && first == '"' {
            quote = quote.xor(Some(first));
        }
        out += power.as_deref().unwrap_or(&rest[..length]);
        rest = after;
    }
    out
}

fn power(word: &str, before: &str, after: &str, is_name: impl Fn(&str) -> bool) -> Option<String> {
    let number = |digits: &str| digits.parse::<u32>().ok().filter(|_| !digits.starts_with('0'));
    let split = |base: &str, exponent: &str| Some(format!("{base}^{exponent}"));
    // A power of two is mostly a bound that is not reached.
    let is_excluded = before.ends_with('<') || after.starts_with("- 1") || after.starts_with("-1");
    match (word.strip_prefix("10"), word.strip_prefix('2'), word.strip_suffix('2')) {
        (Some(exponent), ..) if matches!(number(exponent), Some(2..=18 | 100)) => {
            split("10", exponent)
        }
        (_, Some(exponent), _) => match number(exponent) {
            Some(10..=20 | 30..=32 | 53 | 63) => split("2", exponent),
            Some(21..=49 | 60..=64) if is_excluded => split("2", exponent),
            None if is_name(exponent) && !is_name(word) && is_excluded => split("2", exponent),
            _ => None,
        },
        (.., Some(base)) if base.len() == 1 && is_name(base) && !is_name(word) => split(base, "2"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("1 <= n <= 2 * 105", "1 <= n <= 2 * 10^5")]
    #[case("-231 <= x <= 231 - 1", "-2^31 <= x <= 2^31 - 1")]
    #[case("-109 <= x < 1018.", "-10^9 <= x < 10^18.")]
    #[case("范围 [0, 104] 内", "范围 [0, 10^4] 内")]
    #[case("x < 224, y <= 224, z <= 210", "x < 2^24, y <= 224, z <= 2^10")]
    #[case("k <= 2n - 1, [1, n2], x2", "k <= 2^n - 1, [1, n^2], x2")]
    #[case("n <= 5 x 10⁵", "n <= 5 * 10^5")]
    fn restores(#[case] copied: &str, #[case] meant: &str) {
        assert_eq!(super::restored(copied, |name| ["n", "x", "x2"].contains(&name)), meant);
    }

    #[rstest]
    #[case("10 100 101 1000 1001 1024 2000 10000 20 26 200 250")]
    #[case("x < 256, y < 200, z < 26")]
    #[case("10^105 0.105 \"105\" s105")]
    fn leaves(#[case] line: &str) {
        assert_eq!(super::restored(line, |_| false), line);
    }
}
