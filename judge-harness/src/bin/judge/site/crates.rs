//! Finds the third-party crates that a solution or a manifest names, and explains a missing one.

use super::Site;
use crate::rust::items;
use crate::rust::paths::{CodePath, NameIndex, PathKind};
use judge_harness::toml;

pub use judge_harness::site_rules::SiteCrate;

/// A message lists a site's crates only if there are no more than this.
const MOST_LISTED: usize = 5;

/// A sentence that says which crates the site has.
pub fn on_offer(site: &Site) -> String {
    let mut names = vec!["std"];
    names.extend(site.crates.iter().map(|offered| offered.name));
    let list = match names.split_last() {
        _ if site.crates.len() > MOST_LISTED => "std and those in docs/sites.md".to_owned(),
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => "std".to_owned(),
    };
    format!("{} and the judge have no crates but {list}", site.title)
}

/// What to do when the compiler's `errors` say that a module or a crate is missing.
pub fn remedy_for_missing(site: &Site, errors: &str) -> String {
    match site.crates.iter().find(|offered| errors.contains(&format!("`{}`", offered.name))) {
        Some(offered) => format!(
            "put `{}` under [dependencies] in the Cargo.toml of the crate that uses it",
            offered.dependency()
        ),
        None => format!("a module or a crate is missing; {}", on_offer(site)),
    }
}

/// The site's crates that `source` names at the start of a path.
pub fn used_by(site: &Site, source: &str) -> Vec<SiteCrate> {
    if !site.crates.iter().any(|offered| source.contains(offered.name)) {
        return Vec::new();
    }
    let tokens = items::code(source).unwrap_or_default();
    let names = NameIndex::of(&tokens);
    site.crates.iter().copied().filter(|offered| uses_crate(&names, offered.name)).collect()
}

/// The site's crates that are among the dependencies in a manifest.
pub fn named_in(site: &Site, manifest: &str) -> Vec<SiteCrate> {
    let entries = toml::entries(manifest).unwrap_or_default();
    let is_named = |SiteCrate { package, .. }: &SiteCrate| {
        entries.iter().any(|entry| entry.path.iter().take(2).eq(["dependencies", package]))
    };
    site.crates.iter().copied().filter(is_named).collect()
}

/// Whether a path starts with `name`, and the source gives that word no other meaning, as `mod num`
/// and `use std::num` do.
fn uses_crate(names: &NameIndex<'_>, name: &str) -> bool {
    let is_use = |path: &CodePath<'_>| {
        let is_import = matches!(path.kind, PathKind::Import { .. });
        path.root().text == name && (is_import || path.segments.len() > 1)
    };
    let is_other_meaning =
        |path: &CodePath<'_>| path.declared_name() == Some(name) && !is_use(path);
    names.paths.iter().any(is_use) && !names.paths.iter().any(is_other_meaning)
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge_harness::site_rules::ATCODER;
    use rstest::rstest;

    #[rstest]
    #[case("use rand::Rng; use {itertools::Itertools};", &["itertools", "rand"])]
    #[case("fn f() { ::regex::Regex::new(\"rand::\"); } // itertools::", &["regex"])]
    #[case("extern crate rand as dice;", &["rand"])]
    #[case("#[macro_use] extern crate maplit;", &["maplit"])]
    #[case("fn f(rand: u8) { self.rand::<u8>(); }", &[])]
    #[case("mod rand { pub fn f() {} } use rand::f;", &[])]
    #[case("use std::{ascii::Char, num::Wrapping}; type E = std::num::ParseIntError;", &[])]
    #[case("use std::num; type W = num::Wrapping<u8>;", &[])]
    #[case("#[proconio::fastout] fn main() { ac_library::Dsu::new(1); }", &["ac_library", "proconio"])]
    #[case("fn main() { proconio::input! { n: u8 } }", &["proconio"])]
    #[case("use memoise::memoise; use lazy_static::lazy_static;", &["lazy_static", "memoise"])]
    #[case("fn f() { println!(\"{}\", num::integer::gcd(4, 6)); }", &["num"])]
    fn finds_a_crate_by_its_paths(#[case] source: &str, #[case] names: &[&str]) {
        let found: Vec<&str> = used_by(&ATCODER, source).iter().map(|found| found.name).collect();
        assert_eq!(found, names);
    }
}
