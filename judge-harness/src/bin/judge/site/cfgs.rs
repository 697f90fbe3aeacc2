//! Declares the `cfg` names of the sites to cargo, which warns of a name that it does not know.

use judge_harness::site_rules::SITES;
use judge_harness::toml;

/// The manifest's table for [`lint_line`].
pub const LINTS_TABLE: &str = "lints.rust";

/// Each name that some site sets.
pub fn of_all_sites() -> impl Iterator<Item = &'static str> {
    SITES.iter().flat_map(|site| site.cfgs).copied()
}

/// It declares the names of all sites, since people use one starter for several of them.
pub fn lint_line() -> String {
    let mut names: Vec<_> = of_all_sites().collect();
    names.sort_unstable();
    names.dedup();
    format!(r#"unexpected_cfgs = {{ level = "warn", check-cfg = ["cfg({})"] }}"#, names.join(", "))
}

/// Whether the manifest sets any lint, or inherits the workspace's.
pub fn has_lints(manifest: &str) -> bool {
    toml::entries(manifest).unwrap_or_default().iter().any(|entry| entry.path[0] == "lints")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_paste_keeps_the_code_under_each() {
        assert!(super::of_all_sites().all(|name| crate::rust::cfg::JUDGE_NAMES.contains(&name)));
    }

    #[test]
    fn a_new_workspace_declares_them_for_its_toolbox() {
        let manifest = include_str!("../../../../template/Cargo.toml.in");
        assert!(manifest.contains(&super::lint_line()), "{}", super::lint_line());
    }
}
