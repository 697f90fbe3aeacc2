//! Describes the third-party crates that a site offers, and finds those that a solution uses.

use super::Site;
use crate::rust::items;
use crate::rust::items::starts_with;
use crate::rust::lexer::Token;
use judge_harness::toml;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SiteCrate {
    pub name: &'static str,
    pub version: &'static str,
}

impl SiteCrate {
    /// The crate's line under `[dependencies]`, such as `rand = "0.8"`.
    pub fn dependency(self) -> String {
        format!("{} = \"{}\"", self.name, self.version)
    }
}

impl Site {
    /// Whether a paste may name this crate.
    pub fn has_crate(&self, name: &str) -> bool {
        ["std", "core", "alloc"].contains(&name)
            || self.crates.iter().any(|offered| offered.name == name)
    }

    /// A sentence that lists the site's crates.
    pub fn crates_on_offer(&self) -> String {
        let mut list = "std".to_owned();
        for (index, offered) in self.crates.iter().enumerate() {
            let is_last = index + 1 == self.crates.len();
            list += if is_last { " and " } else { ", " };
            list += offered.name;
        }
        format!("{} and the judge have no crates but {list}", self.title)
    }

    /// What to do when the compiler's `errors` say that a module or a crate is missing.
    pub fn remedy_for_missing_crate(&self, errors: &str) -> String {
        match self.crates.iter().find(|offered| errors.contains(&format!("`{}`", offered.name))) {
            Some(offered) => format!(
                "put `{}` under [dependencies] in the Cargo.toml of the crate that uses it",
                offered.dependency()
            ),
            None => format!("a module or a crate is missing; {}", self.crates_on_offer()),
        }
    }

    /// The site's crates that `source` names at the start of a path. A crate does not count if
    /// the source has a module with the same name.
    pub fn crates_used_by(&self, source: &str) -> Vec<SiteCrate> {
        if !self.crates.iter().any(|offered| source.contains(offered.name)) {
            return Vec::new();
        }
        let tokens = items::code(source).unwrap_or_default();
        self.crates.iter().copied().filter(|offered| uses_crate(&tokens, offered.name)).collect()
    }

    /// The site's crates that are among the dependencies in a manifest.
    pub fn crates_named_in(&self, manifest: &str) -> Vec<SiteCrate> {
        let entries = toml::entries(manifest).unwrap_or_default();
        let is_named = |SiteCrate { name, .. }: &SiteCrate| {
            entries.iter().any(|entry| entry.path.iter().take(2).eq(["dependencies", name]))
        };
        self.crates.iter().copied().filter(is_named).collect()
    }
}

/// Whether `tokens` have `name::`, `use name` or `extern crate name`, and no `mod name`.
fn uses_crate(tokens: &[Token<'_>], name: &str) -> bool {
    let mut is_used = false;
    for (at, _) in tokens.iter().enumerate().filter(|(_, token)| token.text == name) {
        let previous = tokens[..at].last().map_or("", |token| token.text);
        match previous {
            "mod" => return false,
            "use" | "crate" => is_used = true,
            // `a.name::<T>()` calls a method.
            "." => {}
            _ => is_used |= starts_with(&tokens[at + 1..], ": :"),
        }
    }
    is_used
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("use rand::Rng; use {itertools::Itertools};", &["itertools", "rand"])]
    #[case("fn f() { ::regex::Regex::new(\"rand::\"); } // itertools::", &["regex"])]
    #[case("extern crate rand as dice;", &["rand"])]
    #[case("fn f(rand: u8) { self.rand::<u8>(); }", &[])]
    #[case("mod rand { pub fn f() {} } use rand::f;", &[])]
    fn finds_a_crate_by_its_paths(#[case] source: &str, #[case] names: &[&str]) {
        let found: Vec<&str> =
            crate::site::LEETCODE.crates_used_by(source).iter().map(|found| found.name).collect();
        assert_eq!(found, names);
    }
}
