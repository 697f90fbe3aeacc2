//! Reads the NAME of `judge fetch`.

use super::{FetchFailure, Host};
use crate::import::new_problem::name::{self, ProblemName};
use crate::import::new_problem::origin::site_of_title;
use crate::site::LEETCODE;
use judge_harness::text::clip;

#[derive(Debug, PartialEq)]
pub struct Wanted {
    pub host: Host,
    pub key: ProblemKey,
}

#[derive(Debug, PartialEq)]
pub enum ProblemKey {
    Daily,
    /// The part of a URL after `/problems/`. Capitals matter on leetcode.cn.
    Slug(String),
    /// A number, as [`ProblemName::id`] spells it.
    Id(String),
}

impl Wanted {
    pub fn read(typed: &str, default_host: Host) -> Result<Self, FetchFailure> {
        let typed = typed.trim();
        let refusal = |cause: &str| FetchFailure(format!("`{}` {cause}", clip(typed, 80)));
        if let Some(site) = site_of_title(typed) {
            let slug = name::slug_in_url(typed).filter(|slug| *site == LEETCODE && is_slug(slug));
            let slug = slug.ok_or_else(|| refusal("is not the URL of a LeetCode problem"))?;
            let host = if is_chinese_url(typed) { Host::Cn } else { default_host };
            return Ok(Self { host, key: ProblemKey::Slug(slug.to_owned()) });
        }

        let name = ProblemName::read(typed);
        // `24 Game` and `132-pattern` start with a number that is not the problem's.
        let is_numbered = name.slug.is_empty() || typed.contains('.');
        let mut host = default_host;
        let key = match name.id() {
            // Only leetcode.cn has series such as `LCR 001`.
            Some(id) if name.number.is_none() => {
                host = Host::Cn;
                ProblemKey::Id(id)
            }
            Some(id) if is_numbered => ProblemKey::Id(id),
            _ if name.slug == "daily" => ProblemKey::Daily,
            _ if host == Host::Cn && is_slug(typed) => ProblemKey::Slug(typed.to_owned()),
            _ => match name::slug(typed) {
                slug if is_slug(&slug) => ProblemKey::Slug(slug),
                _ => {
                    return Err(refusal(
                        "is not a number, a URL, `daily` or a slug like `two-sum`",
                    ));
                }
            },
        };
        Ok(Self { host, key })
    }
}

/// A slug needs no escape in JSON or in a URL.
pub fn is_slug(text: &str) -> bool {
    (1..=200).contains(&text.len())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_')
}

fn is_chinese_url(url: &str) -> bool {
    let before_slug = url.split("/problems/").next().unwrap_or_default().to_lowercase();
    before_slug.contains("leetcode.cn") || before_slug.contains("leetcode-cn.com")
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case("lit-lamps", r#"Com Slug("lit-lamps")"#)]
    #[case(" Lit Lamps ", r#"Com Slug("lit-lamps")"#)]
    #[case("24 Lamps", r#"Com Slug("24-lamps")"#)]
    #[case("3lamps", r#"Com Slug("3lamps")"#)]
    #[case("042", r#"Com Id("0042")"#)]
    #[case("42. 亮灯", r#"Com Id("0042")"#)]
    #[case("LCR 007", r#"Cn Id("lcr-7")"#)]
    #[case("面试题 01.02", r#"Cn Id("面试题-1-2")"#)]
    #[case("Daily", "Com Daily")]
    #[case("https://leetcode.com/problems/01-lamps#a", r#"Com Slug("01-lamps")"#)]
    #[case("leetcode.com/contest/weekly-9/problems/daily?from=leetcode.cn", r#"Com Slug("daily")"#)]
    #[case("https://leetcode.cn/problems/aB3x/solutions/77/a-b/", r#"Cn Slug("aB3x")"#)]
    #[case("https://leetcode-cn.com/problems/lamps/", r#"Cn Slug("lamps")"#)]
    fn reads(#[case] typed: &str, #[case] expected: &str) {
        let Wanted { host, key } = Wanted::read(typed, Host::Com).unwrap();
        assert_eq!(format!("{host:?} {key:?}"), expected);
    }

    #[rstest]
    #[case("https://leetcode.com/problemset/", "is not the URL")]
    #[case("https://leetcode.com/problems/a\"b/", "is not the URL")]
    #[case("https://open.kattis.com/problems/lamps", "is not the URL")]
    #[case("亮灯", "is not a number")]
    #[case("../..", "is not a number")]
    fn refuses(#[case] typed: &str, #[case] cause: &str) {
        assert!(Wanted::read(typed, Host::Com).unwrap_err().0.contains(cause));
    }
}
