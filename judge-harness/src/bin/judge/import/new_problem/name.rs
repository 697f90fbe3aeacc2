//! Names the folder and the package of a new problem, from the title that the user typed.

use super::origin;
use crate::import::contest::folder;
use crate::site::LEETCODE;

/// The longest slug, in bytes. LeetCode's longest one fits.
const MAX_SLUG: usize = 110;
/// A longer folder name is cut to this many bytes for its package.
const MAX_PACKAGE: usize = 120;
/// A title that starts with more digits than this has no problem number.
const MAX_DIGITS: usize = 9;
/// Packages that the workspace may have, and names that cargo reserves.
const RESERVED_PACKAGES: [&str; 14] = [
    "judge-harness",
    "judge",
    "rand",
    "regex",
    "itertools",
    "rstest",
    "std",
    "core",
    "test",
    "self",
    "build",
    "deps",
    "examples",
    "incremental",
];

/// How the slug of a problem in a series of leetcode.cn starts, and how many numbers follow.
const SERIES: [(&str, usize); 4] = [("lcr", 1), ("lcp", 1), ("lcs", 1), ("面试题", 2)];

#[derive(Clone)]
pub struct ProblemName {
    /// LeetCode's number for the problem, padded with zeros to four digits.
    pub number: Option<String>,
    /// Lower-case letters and digits of any script, with hyphens between the words.
    pub slug: String,
}

impl ProblemName {
    /// Reads `1-two-sum`, `1. Two Sum`, the problem's URL, or any other words.
    pub fn read(typed: &str) -> Self {
        let is_contest_url = origin::site_of_title(typed).is_some_and(|site| *site != LEETCODE);
        if is_contest_url && slug_in_url(typed).is_none() {
            return Self { number: None, slug: folder::of_url(typed.trim()) };
        }
        if let Some(in_url) = slug_in_url(typed) {
            // The `132` of `132-pattern` is not the problem's number.
            return Self { number: None, slug: slug(in_url) };
        }
        let title = typed.trim();
        let words = title.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &title[..title.len() - words.len()];
        // The `3` of `3sum` is part of a word.
        let has_number = (1..=MAX_DIGITS).contains(&digits.len())
            && !words.starts_with(|c: char| c.is_ascii_alphabetic());
        if has_number {
            let number = format!("{:0>4}", digits.trim_start_matches('0'));
            Self { number: Some(number), slug: slug(words) }
        } else {
            Self { number: None, slug: slug(title) }
        }
    }

    /// Returns what the site numbers the problem by: `0042`, or in a series `lcr-7`.
    pub fn id(&self) -> Option<String> {
        if self.number.is_some() {
            return self.number.clone();
        }
        let (series, count) = SERIES.into_iter().find(|(start, _)| self.slug.starts_with(start))?;
        let mut words = self.slug[series.len()..].trim_start_matches('-').split('-');
        let mut id = series.to_owned();
        for _ in 0..count {
            let number: u32 = words.next()?.parse().ok()?;
            id += &format!("-{number}");
        }
        Some(id)
    }

    /// Returns `None` if the name has no letter or digit, or if it is reserved.
    pub fn folder(&self) -> Option<String> {
        let folder = match &self.number {
            Some(number) if self.slug.is_empty() => number.clone(),
            Some(number) => format!("{number}-{}", self.slug),
            None => self.slug.clone(),
        };
        let is_usable = !folder.is_empty() && folder != "toolbox" && !is_windows_device(&folder);
        is_usable.then_some(folder)
    }
}

pub fn slug_in_url(url: &str) -> Option<&str> {
    let (_, path) = url.split_once("/problems/")?;
    path.split(['/', '?', '#']).next()
}

/// Returns whether Windows reserves this file name, as it does `nul` and `com1.in`.
pub fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_lowercase();
    match stem.strip_prefix("com").or(stem.strip_prefix("lpt")) {
        Some(port) => matches!(port.as_bytes(), [b'1'..=b'9']),
        None => ["con", "prn", "aux", "nul"].contains(&stem.as_str()),
    }
}

/// Makes a slug in the way that LeetCode does. For example, `Pow(x, n)` gives `powx-n`.
pub fn slug(title: &str) -> String {
    let words: Vec<String> = title
        .to_lowercase()
        .split(|c: char| c.is_whitespace() || "-_./\\".contains(c))
        .map(|word| word.replace(|c: char| !c.is_alphanumeric(), ""))
        .filter(|word| !word.is_empty())
        .collect();
    let mut slug = words.join("-");
    while slug.len() > MAX_SLUG || slug.ends_with('-') {
        slug.pop();
    }
    slug
}

/// Returns the package name for a folder. Cargo needs an ASCII name that starts with a letter and
/// is not reserved.
pub fn package(folder: &str) -> String {
    let mut ascii = String::new();
    for c in folder.chars() {
        if c.is_ascii() {
            ascii.push(c);
        } else {
            ascii += &format!("u{:x}", u32::from(c));
        }
    }
    ascii.truncate(MAX_PACKAGE);
    if folder.starts_with(|c: char| c.is_ascii_digit()) {
        format!("p{ascii}")
    } else if RESERVED_PACKAGES.contains(&folder) {
        format!("p-{ascii}")
    } else {
        ascii
    }
}

#[cfg(test)]
mod tests {
    use super::{ProblemName, package};
    use rstest::rstest;

    #[rstest]
    #[case("1-two-sum", "0001-two-sum", "p0001-two-sum")]
    #[case(" 0001. Two  Sum ", "0001-two-sum", "p0001-two-sum")]
    #[case("15. 3Sum", "0015-3sum", "p0015-3sum")]
    #[case("3sum", "3sum", "p3sum")]
    #[case("12345", "12345", "p12345")]
    #[case("7. Ann's Pow(x, n)", "0007-anns-powx-n", "p0007-anns-powx-n")]
    #[case("1.两数", "0001-两数", "p0001-u4e24u6570")]
    #[case("https://leetcode.cn/problems/two-sum/description/?a=b", "two-sum", "two-sum")]
    #[case("../../etc\\\"x\"\n[y]\u{1B}$(z)", "etc-x-yz", "etc-x-yz")]
    #[case("https://codeforces.com/problemset/problem/9/B1", "cf-9-b1", "cf-9-b1")]
    #[case("atcoder.jp/contests/abc9/tasks/abc9_c?lang=en", "atcoder-abc9-c", "atcoder-abc9-c")]
    #[case("leetcode.com/problems/01-lamps#top", "01-lamps", "p01-lamps")]
    #[case("Build", "build", "p-build")]
    fn a_name_gives_a_folder_and_a_package(
        #[case] typed: &str,
        #[case] folder: &str,
        #[case] name: &str,
    ) {
        assert_eq!(ProblemName::read(typed).folder().as_deref(), Some(folder));
        assert_eq!(package(folder), name);
    }

    #[test]
    fn some_names_give_no_folder_and_none_gives_a_long_one() {
        for typed in ["", "..", "?!", "Toolbox", "NUL", "com1"] {
            assert_eq!(ProblemName::read(typed).folder(), None, "{typed}");
        }
        let folder = ProblemName::read(&"字 ".repeat(500)).folder().unwrap();
        assert!(folder.len() <= 110 && package(&folder).len() <= 120);
    }
}
