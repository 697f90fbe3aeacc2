//! Finds the third-party crates that a solution or a manifest names, and explains a missing one.

use super::Site;
use crate::rust::items;
use crate::rust::paths::{CodePath, NameIndex, PathKind};
use judge_harness::site_rules::SITES;
use judge_harness::text;
use judge_harness::toml::{self, Entry};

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

/// What to do if the problem's site lacks the crate `name`. Returns `None` if no other site has it
/// either, since the word may then be a misspelt module.
pub fn remedy_for_lacking(name: &str) -> Option<String> {
    let others = SITES.iter().filter(|other| other.offers(name).is_some());
    let settings: Vec<_> = others.map(|other| format!("`site = \"{}\"`", other.name)).collect();
    (!settings.is_empty()).then(|| {
        format!(
            "do without it, or, if the problem is from a site that has it, set {} in its Cargo.toml",
            settings.join(" or ")
        )
    })
}

/// Whether any site has a crate with this name in code.
pub fn is_on_some_site(name: &str) -> bool {
    SITES.iter().any(|site| site.has_crate(name))
}

/// What to do about the compiler's `errors`, if they say that a module or a crate is missing.
pub fn remedy_for_missing(site: &Site, errors: &str) -> Option<String> {
    let mut names = Vec::new();
    for wording in ["unlinked crate `", "can't find crate for `", "no external crate `"] {
        names.extend(errors.split(wording).skip(1).filter_map(|rest| rest.split('`').next()));
    }
    if let Some(offered) = names.iter().find_map(|name| site.offers(name)) {
        return Some(format!(
            "put `{}` under [dependencies] in the Cargo.toml of the crate that uses it",
            offered.dependency()
        ));
    }
    for name in &names {
        if let Some(remedy) = remedy_for_lacking(name) {
            return Some(format!("{} has no crate `{name}`; {remedy}", site.title));
        }
    }
    Some(format!("a module or a crate is missing: `{}`; {}", names.first()?, on_offer(site)))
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
    let is_named = |offered: &SiteCrate| entries.iter().any(|entry| is_about(entry, *offered));
    site.crates.iter().copied().filter(is_named).collect()
}

/// Like [`named_in`], for the crates of all sites. Where they have several versions of a crate, it
/// takes the manifest's, or else that of `preferred`.
pub fn of_any_site_named_in(preferred: &Site, manifest: &str) -> Vec<SiteCrate> {
    let entries = toml::entries(manifest).unwrap_or_default();
    let sites = [preferred].into_iter().chain(SITES.iter().copied());
    let mut named: Vec<SiteCrate> = sites.flat_map(|site| site.crates).copied().collect();
    named.retain(|&offered| entries.iter().any(|entry| is_about(entry, offered)));
    named.sort_by_key(|&offered| (offered.name, other_version(&entries, offered).is_some()));
    named.dedup_by_key(|offered| offered.name);
    named
}

/// A message for each dependency that cargo would build in another version than the site has.
pub fn wrong_versions(site: &Site, manifest: &str) -> Vec<String> {
    let entries = toml::entries(manifest).unwrap_or_default();
    let message = |&offered: &SiteCrate| {
        let written = text::clip(other_version(&entries, offered)?, 40);
        Some(format!(
            "cargo builds {} {written}, but {} and the judge have {}; write `{}`",
            offered.package,
            site.title,
            offered.version,
            offered.dependency()
        ))
    };
    site.crates.iter().filter_map(message).collect()
}

/// Whether the entry is the dependency on this crate, or a part of that.
fn is_about(entry: &Entry, offered: SiteCrate) -> bool {
    matches!(entry.path.as_slice(), [table, key, ..]
        if table == "dependencies" && (key == offered.package || key == offered.name))
}

/// The version that the manifest asks for, if that is not compatible with the site's.
fn other_version(entries: &[Entry], offered: SiteCrate) -> Option<&str> {
    let is_version = |entry: &&Entry| entry.path.get(2).is_none_or(|key| key == "version");
    let entry = entries.iter().filter(|entry| is_about(entry, offered)).find(is_version)?;
    let written = toml::unquoted(&entry.value)?.trim_start_matches(['=', '^', '~', ' ']);
    // Before 1.0, the second number must agree too.
    let significant = if offered.version.starts_with("0.") { 2 } else { 1 };
    let mut pairs = written.split('.').zip(offered.version.split('.')).take(significant);
    let differs = pairs.any(|(own, sites)| own != sites && own.parse::<u32>().is_ok());
    differs.then_some(written)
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
    use judge_harness::site_rules::{ATCODER, CODEFORCES};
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

    #[rstest]
    #[case("rand = '0.8.5'", "0.8", 1)]
    #[case("rand = { version = '=0.9.0', default-features = false }", "0.9.2", 0)]
    #[case("rand.workspace = true", "0.9.2", 0)]
    #[case("rand = '*'", "0.9.2", 0)]
    #[case("rand = '0.7'", "0.9.2", 1)]
    fn knows_the_version_in_a_manifest(
        #[case] line: &str,
        #[case] for_toolbox: &str,
        #[case] warnings: usize,
    ) {
        let manifest = format!("[dependencies]\n{line}");
        let named = of_any_site_named_in(&ATCODER, &manifest);
        assert_eq!(named.iter().map(|found| found.version).collect::<Vec<_>>(), [for_toolbox]);
        assert_eq!(wrong_versions(&ATCODER, &manifest).len(), warnings);
    }

    #[rstest]
    #[case("unlinked crate `a`\nunlinked crate `proconio`", "Codeforces has no crate `proconio`;")]
    #[case("can't find crate for `serde`", "missing: `serde`; Codeforces and the judge have no")]
    #[case("no external crate `regex`", "set `site = \"leetcode\"` or `site = \"atcoder\"` in")]
    fn names_the_crate_that_is_missing(#[case] errors: &str, #[case] part: &str) {
        let remedy = remedy_for_missing(&CODEFORCES, errors).unwrap();
        assert!(remedy.contains(part), "{remedy}");
    }
}
