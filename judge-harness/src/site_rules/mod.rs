//! What each site offers to a solution and demands of it, as data.
//!
//! This is in the library because `cargo test` reads the `site` setting too. A new site is a row in
//! `table.rs`.

mod table;

pub use table::{ATCODER, CODEFORCES, LEETCODE, OTHER, SITES};

/// The rules of one online judge.
#[derive(Debug, PartialEq)]
pub struct Site {
    /// The value of the `site` setting.
    pub name: &'static str,
    /// The site's name in messages.
    pub title: &'static str,
    /// The hosts of its URLs. Their subdomains count too.
    pub hosts: &'static [&'static str],
    /// The version of its Rust compiler, such as `1.88`.
    pub rust_version: &'static str,
    pub edition: &'static str,
    /// The editions that a user may choose there instead.
    pub other_editions: &'static [&'static str],
    /// The names that it passes to `--cfg`.
    pub cfgs: &'static [&'static str],
    pub opt_level: u8,
    /// The crates that a solution may use, besides std.
    pub crates: &'static [SiteCrate],
    /// The default of the `stack-mb` setting.
    pub stack_mb: u64,
    /// The size in bytes above which the site may refuse a paste.
    pub source_limit: usize,
    /// The default of the `ignore-case` setting.
    pub ignore_case: bool,
}

/// A third-party crate that a site offers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SiteCrate {
    /// Its name in a manifest, such as `ac-library-rs`.
    pub package: &'static str,
    /// Its name in code, such as `ac_library`.
    pub name: &'static str,
    /// The site's version, or as much of it as is known: `0.9.2`, `0.8` or `1`.
    pub version: &'static str,
    pub features: &'static [&'static str],
}

impl Site {
    /// The site with this value of the `site` setting.
    pub fn named(name: &str) -> Option<&'static Self> {
        SITES.iter().copied().find(|site| site.name == name)
    }

    /// The site that a URL is on, or [`OTHER`].
    pub fn of_url(url: &str) -> &'static Self {
        let host = host(url).to_ascii_lowercase();
        let is_under = |known: &&str| host == *known || host.ends_with(&format!(".{known}"));
        SITES.iter().copied().find(|site| site.hosts.iter().any(is_under)).unwrap_or(&OTHER)
    }

    /// Each value of the `site` setting.
    pub fn names() -> Vec<&'static str> {
        SITES.iter().map(|site| site.name).collect()
    }

    /// Its index in [`SITES`].
    pub fn index(&self) -> usize {
        SITES.iter().position(|site| site.name == self.name).unwrap_or_default()
    }

    /// The site's crate that has this name in code.
    pub fn offers(&self, name: &str) -> Option<SiteCrate> {
        self.crates.iter().copied().find(|offered| offered.name == name)
    }

    /// Whether a paste may name this crate.
    pub fn has_crate(&self, name: &str) -> bool {
        ["std", "core", "alloc"].contains(&name) || self.offers(name).is_some()
    }
}

impl SiteCrate {
    /// The crate's line under a problem's `[dependencies]`, such as `rand = "0.8"`. It allows any
    /// compatible version, since a workspace can have only one of those for all its crates.
    pub fn dependency(self) -> String {
        self.line("")
    }

    /// The same line, but for exactly the site's version.
    pub fn exact_dependency(self) -> String {
        self.line("=")
    }

    fn line(self, operator: &str) -> String {
        let Self { package, version, features, .. } = self;
        let version = format!("\"{operator}{version}\"");
        if features.is_empty() {
            format!("{package} = {version}")
        } else {
            format!("{package} = {{ version = {version}, features = {features:?} }}")
        }
    }
}

/// Returns `atcoder.jp` for `https://atcoder.jp:443/contests`.
fn host(url: &str) -> &str {
    let url = url.trim();
    let after_scheme = url.split_once("://").map_or(url, |(_, rest)| rest);
    let authority = after_scheme.split(['/', '\\', '?', '#']).next().unwrap_or_default();
    let host_and_port = authority.rsplit('@').next().unwrap_or_default();
    host_and_port.split(':').next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case("https://atcoder.jp/contests/abc300/tasks/abc300_a", "atcoder")]
    #[case("https://m1.Codeforces.com:443/contest/1/problem/A", "codeforces")]
    #[case("https://www.luogu.com.cn/problem/P1001", "luogu")]
    #[case("https://judge.yosupo.jp/problem/aplusb", "library-checker")]
    #[case("open.kattis.com/problems/hello", "kattis")]
    #[case("https://cses.fi?task=1", "cses")]
    #[case("https://leetcode.cn/problems/two-sum/", "leetcode")]
    #[case("https://notatcoder.jp/", "other")]
    #[case("https://atcoder.jp@example.com/atcoder.jp", "other")]
    #[case("", "other")]
    fn finds_the_site_by_the_host(#[case] url: &str, #[case] name: &str) {
        assert_eq!(Some(Site::of_url(url)), Site::named(name));
    }

    #[test]
    fn writes_a_crate_as_a_dependency() {
        let line = |name| ATCODER.offers(name).unwrap().dependency();
        assert_eq!(line("ac_library"), r#"ac-library-rs = "0.2.0""#);
        assert_eq!(line("proconio"), r#"proconio = { version = "0.5.0", features = ["derive"] }"#);
        assert_eq!(ATCODER.offers("rand").unwrap().exact_dependency(), r#"rand = "=0.9.2""#);
    }
}
