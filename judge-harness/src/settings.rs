//! Reads a problem's settings from `[package.metadata.judge]` in its `Cargo.toml`.
//!
//! A new setting needs a field in [`Settings`], its key in `KEYS`, and an arm in `Settings::set`.

use crate::compare::{Comparison, Order};
use crate::labels::Labels;
use crate::programs::Programs;
use crate::site_rules::{self, Site};
use crate::toml::{self, Entry};
use crate::{Fault, text};
use std::path::Path;
use std::time::Duration;

const TABLE: [&str; 3] = ["package", "metadata", "judge"];
const KEYS: [&str; 12] = [
    "time-limit-ms",
    "memory-limit-mb",
    "stack-mb",
    "compare",
    "tolerance",
    "ignore-case",
    "checker",
    "interactor",
    "protocol",
    "site",
    "difficulty",
    "tags",
];
/// The keys that another tool might also use in its own table.
const COMMON_KEYS: [&str; 5] = ["compare", "tolerance", "ignore-case", "protocol", "site"];

pub const MOST_TIME_MS: u64 = 3_600_000;
pub const MOST_MEMORY_MB: u64 = 1 << 20;
const MOST_STACK_MB: u64 = 1 << 16;
/// A lower memory limit is raised to this. Even an empty program uses half of it, for the system's
/// libraries.
const LEAST_MEMORY_MB: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub time_limit: Duration,
    pub memory_limit_mb: u64,
    pub stack_mb: u64,
    pub comparison: Comparison,
    /// Whose rules hold. With none, they are LeetCode's.
    pub site: Option<&'static Site>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            time_limit: Duration::from_secs(2),
            memory_limit_mb: 256,
            stack_mb: site_rules::LEETCODE.stack_mb,
            comparison: Comparison::default(),
            site: None,
        }
    }
}

impl Settings {
    pub fn read(manifest: &Path) -> Result<Self, Fault> {
        Self::parse(&text::read(manifest)?)
    }

    fn parse(manifest: &str) -> Result<Self, Fault> {
        let mut settings = Self::default();
        let mut seen_keys = Vec::new();
        for Entry { path, value, line } in toml::entries(manifest)? {
            let fault = |cause: String| Fault::new(cause).on_line(line);
            if let Some(key) = key_in_our_table(&path) {
                if seen_keys.contains(&key) {
                    return Err(fault(format!("`{key}` is set twice; remove one")));
                }
                settings.set(&key, &value).map_err(fault)?;
                seen_keys.push(key);
            } else if is_misplaced(&path, &value) {
                let (path, table) = (path.join("."), TABLE.join("."));
                return Err(fault(format!("`{path}` is not read; move it under [{table}]")));
            }
        }
        if let Some(site) = settings.site {
            settings.take_defaults_of(site, &seen_keys);
        }
        Ok(settings)
    }

    /// Gives the site's value to each setting that is not among `seen_keys`.
    fn take_defaults_of(&mut self, site: &Site, seen_keys: &[String]) {
        let is_set = |key: &str| seen_keys.iter().any(|seen| seen == key);
        if !is_set("stack-mb") {
            self.stack_mb = site.stack_mb;
        }
        if !is_set("ignore-case") {
            self.comparison.ignores_case = site.ignore_case;
        }
    }

    /// Applies one `key = value`. The error is a message for the user.
    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let invalid =
            |wanted: String| format!("`{key}` is {}; it must be {wanted}", text::clip(value, 40));
        match key {
            "time-limit-ms" => {
                let milliseconds = parse_whole_number(value, MOST_TIME_MS).map_err(invalid)?;
                self.time_limit = Duration::from_millis(milliseconds);
            }
            "memory-limit-mb" => {
                let megabytes = parse_whole_number(value, MOST_MEMORY_MB).map_err(invalid)?;
                self.memory_limit_mb = megabytes.max(LEAST_MEMORY_MB);
            }
            "stack-mb" => {
                self.stack_mb = parse_whole_number(value, MOST_STACK_MB).map_err(invalid)?
            }
            "site" => self.site = Some(parse_site(value).map_err(invalid)?),
            "compare" => self.comparison.order = parse_order(value).map_err(invalid)?,
            "tolerance" => {
                self.comparison.tolerance = Some(parse_tolerance(value).map_err(invalid)?)
            }
            "ignore-case" => self.comparison.ignores_case = parse_truth(value).map_err(invalid)?,
            "checker" | "interactor" | "protocol" => Programs::default().set(key, value)?,
            "difficulty" | "tags" => Labels::default().set(key, value)?,
            _ => {
                let keys = KEYS.join(", ");
                return Err(format!("`{key}` is not a setting; the settings are {keys}"));
            }
        }
        Ok(())
    }
}

// The error of each `parse_` function describes a valid value. It completes "it must be …".

fn parse_whole_number(value: &str, max: u64) -> Result<u64, String> {
    match value.replace('_', "").parse() {
        Ok(number) if (1..=max).contains(&number) => Ok(number),
        _ => Err(format!("a whole number from 1 to {max}")),
    }
}

fn parse_tolerance(value: &str) -> Result<f64, String> {
    match value.replace('_', "").parse::<f64>() {
        Ok(tolerance) if tolerance.is_finite() && tolerance >= 0.0 => Ok(tolerance),
        _ => Err("a number of 0 or more, like 1e-5".to_owned()),
    }
}

fn parse_truth(value: &str) -> Result<bool, String> {
    value.parse().map_err(|_| "true or false, without quotes".to_owned())
}

fn parse_order(value: &str) -> Result<Order, String> {
    for (name, order) in Order::NAMED {
        if toml::unquoted(value) == Some(name) {
            return Ok(order);
        }
    }
    let names = Order::NAMED.map(|(name, _)| format!("\"{name}\""));
    Err(format!("one of {}", names.join(", ")))
}

fn parse_site(value: &str) -> Result<&'static Site, String> {
    let site = toml::unquoted(value).and_then(Site::named);
    site.ok_or_else(|| format!("one of \"{}\"", Site::names().join("\", \"")))
}

/// Returns `stack-mb` for the path `package.metadata.judge.stack-mb`, and `None` for another table.
pub(crate) fn key_in_our_table(path: &[String]) -> Option<String> {
    let (table, key) = path.split_at_checked(TABLE.len())?;
    (table == TABLE).then(|| key.join("."))
}

/// Whether a key in another table was meant as one of our settings.
fn is_misplaced(path: &[String], value: &str) -> bool {
    let Some((key, table)) = path.split_last() else { return false };
    let mut first_words = table.iter().filter_map(|part| part.split(['-', '_']).next());
    if first_words.any(|word| is_within_a_typo(word, "judge")) {
        return KEYS.iter().any(|ours| is_within_a_typo(&key.replace('_', "-"), ours));
    }
    if key == "difficulty" || key == "tags" {
        // Users kept such notes in tables of their own before these were settings.
        return false;
    }
    if COMMON_KEYS.contains(&key.as_str()) {
        // The value tells a setting from a dependency such as `compare = "0.1"`.
        return !is_table_of_another_tool(table) && Settings::default().set(key, value).is_ok();
    }
    if key == "checker" || key == "interactor" {
        // A dependency may have such a name too, but no version ends in a letter.
        let is_file = toml::unquoted(value).is_some_and(|path| path.ends_with(char::is_alphabetic));
        return is_file && !is_table_of_another_tool(table);
    }
    KEYS.contains(&key.as_str())
}

/// Cargo leaves `[package.metadata.NAME]` and `[workspace.metadata.NAME]` to tools. `contest` is ours.
fn is_table_of_another_tool(table: &[String]) -> bool {
    matches!(table, [_, metadata, tool, ..] if metadata == "metadata" && tool != "contest")
}

/// Whether the words are the same, but for case and for one letter that is added, missing, wrong, or
/// swapped with its neighbour.
fn is_within_a_typo(typed: &str, meant: &str) -> bool {
    let typed = typed.to_ascii_lowercase();
    let (mut typed, mut meant) = (typed.as_bytes(), meant.as_bytes());
    while !typed.is_empty() && typed.first() == meant.first() {
        (typed, meant) = (&typed[1..], &meant[1..]);
    }
    while !typed.is_empty() && typed.last() == meant.last() {
        (typed, meant) = (&typed[..typed.len() - 1], &meant[..meant.len() - 1]);
    }
    match (typed, meant) {
        ([first, second], _) => meant == [*second, *first],
        _ => typed.len() <= 1 && meant.len() <= 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;
    use rstest::rstest;

    #[test]
    fn reads_every_setting() {
        let manifest = "[package.metadata.judge]\ntime-limit-ms = 1_500 # slow\nmemory-limit-mb = 32\n\
            stack-mb = 8\ncompare = 'any-order-inner'\ntolerance = 1e-9\nignore-case = true\n[other]\ncompare = 0";
        let order = Order { free_outer: false, free_inner: true };
        let expected = Settings {
            time_limit: Duration::from_millis(1500),
            memory_limit_mb: 32,
            stack_mb: 8,
            comparison: Comparison { order, tolerance: Some(1e-9), ignores_case: true },
            site: None,
        };
        assert_eq!(Settings::parse(manifest), Ok(expected));
    }

    #[rstest]
    #[case("site = 'codeforces'", 256)]
    #[case("site = 'atcoder'", 64)]
    #[case("stack-mb = 8\nsite = 'codeforces'", 8)]
    fn the_stack_is_the_sites_unless_it_is_set(#[case] lines: &str, #[case] stack_mb: u64) {
        let settings = Settings::parse(&format!("[package.metadata.judge]\n{lines}")).unwrap();
        assert_eq!(settings.stack_mb, stack_mb);
    }

    #[rstest]
    #[case("site = 'kattis'", true)]
    #[case("site = 'kattis'\nignore-case = false", false)]
    #[case("site = 'atcoder'", false)]
    fn kattis_ignores_capitals_unless_told_not_to(#[case] lines: &str, #[case] ignores: bool) {
        let settings = Settings::parse(&format!("[package.metadata.judge]\n{lines}")).unwrap();
        assert_eq!(settings.comparison.ignores_case, ignores);
    }

    #[rstest]
    #[case("[package]\nmetadata.judge.stack-mb = 8")]
    #[case("[package.metadata]\njudge = { stack-mb = 8 }")]
    #[case("[ package . metadata . \"judge\" ]\n'stack-mb'=8")]
    fn finds_the_table_however_it_is_written(#[case] manifest: &str) {
        assert_eq!(Settings::parse(manifest), Ok(Settings { stack_mb: 8, ..Settings::default() }));
    }

    #[rstest]
    #[case("package.metadata.jugde")]
    #[case("package.metadata.Judge")]
    #[case("package.metadata.juge")]
    #[case("package.metadata.judges")]
    #[case("package.metadata.judge-harness")]
    #[case("package.metdata.judge")]
    #[case("pakage.metadata.judge")]
    #[case("pakage.metdata.jgd")]
    #[case("workspace.metadata.judge")]
    #[case("package.metadata.contest")]
    #[case("package.metadata")]
    #[case("package")]
    #[case("dependencies")]
    fn refuses_a_setting_in_the_wrong_table(#[case] table: &str) {
        for line in
            ["compare = 'any-order'", "tolerance = 1e-6", "stack-mb = 8", "checker = 'a.py'"]
        {
            let fault = Settings::parse(&format!("[{table}]\n{line}")).unwrap_err().to_string();
            assert!(
                fault.ends_with("is not read; move it under [package.metadata.judge]"),
                "{fault}"
            );
        }
    }

    #[rstest]
    #[case("[package.metadata.snapshots]\ncompare = 'exact'\ntolerance = 0.1")]
    #[case("[workspace.metadata.bench.limits]\ntolerance = 0.1")]
    #[case("[package.metadata.online-judge]\ncompare = 'exact'")]
    #[case("[dependencies]\nchecker = '0.1'\nprotocol = '3'")]
    #[case("[package.metadata.nudge]\nevery = 5")]
    #[case("[dependencies]\ncompare = '0.1'\ntolerance = '1'\njudge-harness.workspace = true")]
    fn leaves_the_keys_of_other_tools_alone(#[case] manifest: &str) {
        assert_eq!(Settings::parse(manifest), Ok(Settings::default()));
    }

    #[rstest]
    #[case("time-limit = 5", "2: `time-limit` is not a setting; the settings are time-limit-ms, ")]
    #[case(
        "compare = \"any\"",
        "2: `compare` is \"any\"; it must be one of \"exact\", \"any-order\""
    )]
    #[case(
        "[package.metadata.jugde]\nstack-mb = 1",
        "3: `package.metadata.jugde.stack-mb` is not read"
    )]
    #[case("[judge]\ncompare = 'exact'", "3: `judge.compare` is not read; move it under [package")]
    #[case("site = 'cf'", "2: `site` is 'cf'; it must be one of \"leetcode\", \"codeforces\"")]
    #[case("stack-mb = 0", "2: `stack-mb` is 0; it must be a whole number from 1")]
    #[case("time-limit-ms = \"2s\"", "2: `time-limit-ms` is \"2s\"; it must be a whole number")]
    #[case("tolerance = nan", "2: `tolerance` is nan; it must be a number")]
    #[case("ignore-case = 'yes'", "2: `ignore-case` is 'yes'; it must be true or false")]
    #[case("stack-mb = 1\nstack-mb = 2", "3: `stack-mb` is set twice")]
    #[case("stack-mb =\ncompare = 1", "2:11: expected a value")]
    fn says_what_would_be_right(#[case] lines: &str, #[case] message: &str) {
        let fault = Settings::parse(&format!("[package.metadata.judge]\n{lines}")).unwrap_err();
        assert!(fault.to_string().starts_with(message), "{fault}");
    }
}
