//! Matches a PROBLEM, as people type it, against the names of the folders in `problems/`.

use std::path::Path;

/// Returns the names that `query` fits best. Each way to read it is tried only if those before it
/// find nothing.
pub fn best_matches<'a>(query: &str, names: &'a [String]) -> Vec<&'a String> {
    let having = |fits: &dyn Fn(&str) -> bool| -> Vec<&String> {
        names.iter().filter(|name| fits(name)).collect()
    };
    let titled = |title: &str| {
        let key = search_key(title);
        having(&|name| search_key(name) == key || search_key(without_number(name)) == key)
    };
    let numbered = |wanted| having(&|name| name.split('-').next().and_then(number) == Some(wanted));

    if let Some(url) = bare_url(query) {
        return match leetcode_slug(url) {
            Some(slug) => titled(slug),
            None => {
                let ids = contest_ids(url);
                having(&|name| !ids.is_empty() && search_key(name).ends_with(&ids))
            }
        };
    }
    let last_part = last_part(query);
    if let Some(wanted) = number(last_part.trim_end_matches('.')) {
        return numbered(wanted);
    }
    let part = last_part.to_lowercase();
    let literal = having(&|name| !part.is_empty() && name.to_lowercase().contains(&part));
    let key = search_key(query);
    if literal.len() == 1 || key.is_empty() {
        return literal;
    }

    let mut readings =
        vec![titled(query), literal, having(&|name| search_key(name).contains(&key))];
    // The folder of "1. Two Sum" may lack the number, or have the title in another language.
    if let Some((digits, title)) = query.split_once(". ")
        && let Some(wanted) = number(digits)
    {
        readings.extend([numbered(wanted), titled(title)]);
    }
    readings.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
}

/// Returns a text that ignores capitals, punctuation, spaces and leading zeros. Each number is in
/// brackets, so that it matches only as a whole: both `LCR 001` and `lcr-1` give `lcr(1)`.
pub fn search_key(text: &str) -> String {
    let mut key = String::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let after_digits = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        if let Some(number) = number(&rest[..rest.len() - after_digits.len()]) {
            key.extend(["(", number, ")"]);
            rest = after_digits;
        } else {
            key.extend(first.to_lowercase().filter(|c| c.is_alphanumeric()));
            rest = &rest[first.len_utf8()..];
        }
    }
    key
}

/// Returns a URL's host and path, without `www.` and a final `/`. It is `None` for any other text.
pub fn bare_url(text: &str) -> Option<&str> {
    let text = text.trim();
    let url = match text.split_once("://") {
        Some((_, url)) => url,
        None if text.starts_with("leetcode.") && text.contains('/') => text,
        None => return None,
    };
    Some(url.split(['?', '#']).next()?.trim_start_matches("www.").trim_end_matches('/'))
}

/// Whether both are the URL of one page. `typed` may have more in its query than `saved` has.
pub fn is_same_page(typed: &str, saved: &str) -> bool {
    let (_, saved_query) = saved.split_once('?').unwrap_or_default();
    let typed_query = || typed.split(['?', '&', '#']).skip(1);
    let is_typed = |pair: &str| typed_query().any(|other| other == pair);
    let (Some(typed_url), Some(saved_url)) = (bare_url(typed), bare_url(saved)) else {
        return false;
    };
    match leetcode_slug(typed_url) {
        Some(slug) => leetcode_slug(saved_url) == Some(slug),
        None => typed_url == saved_url && saved_query.split_terminator('&').all(is_typed),
    }
}

/// Returns `two-sum` for `leetcode.cn/problems/two-sum/description`.
fn leetcode_slug(bare_url: &str) -> Option<&str> {
    let (_, path) = bare_url.strip_prefix("leetcode")?.split_once("/problems/")?;
    path.split('/').next()
}

/// The [`search_key`] of what names a problem at the end of a contest's URL, such as `abc999_c`, or
/// `4` and `A` in `contest/4/problem/A`.
fn contest_ids(url: &str) -> String {
    let mut parts = url.split_once('/').unwrap_or_default().1.rsplit('/');
    let last = parts.next().unwrap_or_default();
    let is_index = last.len() <= 2;
    match parts.find(|part| number(part).is_some()) {
        Some(contest) if is_index => search_key(&format!("{contest} {last}")),
        _ if !is_index && last.contains(|c: char| c.is_ascii_digit()) => search_key(last),
        _ => String::new(),
    }
}

/// A shell's completion gives a path such as `problems/0001-two-sum/`.
pub fn last_part(query: &str) -> &str {
    Path::new(query).file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

/// Returns the digits without leading zeros, or `None` if `text` is not a number.
pub fn number(text: &str) -> Option<&str> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.trim_start_matches('0'))
}

fn without_number(name: &str) -> &str {
    match name.split_once('-') {
        Some((first, title)) if number(first).is_some() => title,
        _ => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;
    use rstest::rstest;

    const NAMES: &str = "0001-two-sum 0015-3sum 0016-3sum-closest 0050-powx-n 0167-two-sum-ii \
        0002-两数相加 jump-game-ii lcr-001-两数相除 lcr-010-subarrays 面试题-01-01-is-unique \
        面试题-01-10-other cf-4-a atcoder-abc999-c";

    #[rstest]
    #[case("two sum", "0001-two-sum")]
    #[case("two-sum", "0001-two-sum")]
    #[case("TwoSum", "0001-two-sum")]
    #[case("1. Two Sum", "0001-two-sum")]
    #[case("1.", "0001-two-sum")]
    #[case("Two Sum II", "0167-two-sum-ii")]
    #[case("two", "0001-two-sum 0167-two-sum-ii")]
    #[case("3Sum", "0015-3sum")]
    #[case("Pow(x, n)", "0050-powx-n")]
    #[case("2. Add Two Numbers", "0002-两数相加")]
    #[case("45. Jump Game II", "jump-game-ii")]
    #[case("LCR 001", "lcr-001-两数相除")]
    #[case("lcr1", "lcr-001-两数相除")]
    #[case("LCR 001. 两数相除", "lcr-001-两数相除")]
    #[case("01.01", "面试题-01-01-is-unique")]
    #[case("面试题 01.10", "面试题-01-10-other")]
    #[case("https://leetcode.com/problems/two-sum/description/?envType=a", "0001-two-sum")]
    #[case("leetcode.cn/problems/3sum/solutions/1/", "0015-3sum")]
    #[case("https://leetcode.com/problems/jump-game/", "")]
    #[case("https://codeforces.com/contest/1/problem/A", "")]
    #[case("https://codeforces.com/problemset/problem/4/A", "cf-4-a")]
    #[case("https://atcoder.jp/contests/abc999/tasks/abc999_c?lang=en", "atcoder-abc999-c")]
    #[case("100", "")]
    #[case("?", "")]
    #[case("", "")]
    fn finds_what_was_meant(#[case] query: &str, #[case] expected: &str) {
        let names: Vec<String> = NAMES.split(' ').map(str::to_owned).collect();
        let found: Vec<&str> =
            best_matches(query, &names).into_iter().map(|name| &**name).collect();
        assert_eq!(found.join(" "), expected);
    }

    #[rstest]
    #[case("http://www.oj.test/p/?lang=en&id=7#top", true)]
    #[case("https://oj.test/p?id=70", false)]
    #[case("https://oj.test/q?id=7", false)]
    fn a_page_has_many_urls(#[case] typed: &str, #[case] is_same: bool) {
        assert_eq!(is_same_page(typed, "https://oj.test/p?id=7"), is_same);
    }

    #[test]
    fn a_leetcode_page_is_known_by_its_slug() {
        let saved = "https://leetcode.cn/problems/xoh6Oh/";
        assert!(is_same_page("https://leetcode.com/problems/xoh6Oh/description/?a=b", saved));
        assert!(!is_same_page("https://leetcode.cn/problems/xoh6/", saved));
    }
}
