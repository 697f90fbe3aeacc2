//! The outside crates that LeetCode offers.

use super::items::{self, starts_with};
use judge_harness::toml;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SiteCrate {
    pub name: &'static str,
    version: &'static str,
}

const OFFERED: [SiteCrate; 3] = [
    SiteCrate { name: "itertools", version: "0.14" },
    SiteCrate { name: "rand", version: "0.8" },
    SiteCrate { name: "regex", version: "1" },
];

impl SiteCrate {
    /// Its line under `[dependencies]`.
    pub fn dependency(self) -> String {
        format!("{} = \"{}\"", self.name, self.version)
    }
}

/// Whether a paste may name this crate.
pub fn is_on_the_site(name: &str) -> bool {
    ["std", "core", "alloc"].contains(&name) || OFFERED.iter().any(|offered| offered.name == name)
}

pub fn only_offered() -> String {
    let [first, second, last] = OFFERED.map(|offered| offered.name);
    format!("LeetCode and the judge have no crates but std, {first}, {second} and {last}")
}

/// What to do about the compiler's `errors`, which miss a module or a crate.
pub fn remedy_for_missing(errors: &str) -> String {
    match OFFERED.iter().find(|offered| errors.contains(&format!("`{}`", offered.name))) {
        Some(offered) => format!(
            "put `{}` under [dependencies] in the Cargo.toml of the crate that uses it",
            offered.dependency()
        ),
        None => format!("a module or a crate is missing; {}", only_offered()),
    }
}

/// Those that `source` names at the start of a path, unless it has a module of that name.
pub fn used_by(source: &str) -> Vec<SiteCrate> {
    if !OFFERED.iter().any(|offered| source.contains(offered.name)) {
        return Vec::new();
    }
    let tokens = items::code(source).unwrap_or_default();
    let is_used = |SiteCrate { name, .. }: &SiteCrate| {
        let mentions = || (0..tokens.len()).filter(|&at| tokens[at].text == *name);
        let after = |at: usize, word: &str| at > 0 && tokens[at - 1].text == word;
        let starts_path = |at| starts_with(&tokens[at + 1..], ": :") && !after(at, ".");
        mentions().any(|at| starts_path(at) || after(at, "use") || after(at, "crate"))
            && !mentions().any(|at| after(at, "mod"))
    };
    OFFERED.into_iter().filter(is_used).collect()
}

/// Those among the dependencies in a manifest.
pub fn named_in(manifest: &str) -> Vec<SiteCrate> {
    let entries = toml::entries(manifest).unwrap_or_default();
    let is_named = |SiteCrate { name, .. }: &SiteCrate| {
        entries.iter().any(|entry| entry.path.iter().take(2).eq(["dependencies", name]))
    };
    OFFERED.into_iter().filter(is_named).collect()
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
        let found: Vec<&str> = super::used_by(source).iter().map(|found| found.name).collect();
        assert_eq!(found, names);
    }
}
