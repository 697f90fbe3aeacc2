//! A problem's settings: `[package.metadata.judge]` in its manifest.

use crate::compare::{Comparison, Order};
use crate::toml::{self, Entry};
use crate::{Fault, text};
use std::path::Path;
use std::time::Duration;

const TABLE: [&str; 3] = ["package", "metadata", "judge"];
const KEYS: [&str; 5] = ["time-limit-ms", "memory-limit-mb", "stack-mb", "compare", "tolerance"];
pub const MOST_TIME_MS: u64 = 3_600_000;
pub const MOST_MEMORY_MB: u64 = 1 << 20;
/// A program that does nothing takes half of this, in pages of system libraries.
const LEAST_MEMORY_MB: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub time_limit: Duration,
    pub memory_limit_mb: u64,
    pub stack_mb: u64,
    pub comparison: Comparison,
}

impl Default for Settings {
    fn default() -> Self {
        let comparison = Comparison::default();
        Self { time_limit: Duration::from_secs(2), memory_limit_mb: 256, stack_mb: 64, comparison }
    }
}

impl Settings {
    pub fn read(manifest: &Path) -> Result<Self, Fault> {
        Self::parse(&text::read(manifest)?)
    }

    fn parse(manifest: &str) -> Result<Self, Fault> {
        let mut settings = Self::default();
        let mut seen = Vec::new();
        for Entry { path, value, line } in toml::entries(manifest)? {
            let key = path.get(TABLE.len()..).unwrap_or_default().join(".");
            let set = match path.split_at_checked(TABLE.len()) {
                Some((table, _)) if table == TABLE && seen.contains(&key) => {
                    Err(format!("`{key}` is set twice; remove one"))
                }
                Some((table, _)) if table == TABLE => settings.set(&key, &value),
                _ if is_misplaced(&path) => Err(format!(
                    "`{}` is not read; move it under [{}]",
                    path.join("."),
                    TABLE.join(".")
                )),
                _ => continue,
            };
            set.map_err(|cause| Fault::new(cause).on_line(line))?;
            seen.push(key);
        }
        Ok(settings)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let wrong =
            |right: &str| format!("`{key}` is {}; it must be {right}", text::clip(value, 40));
        let number = value.replace('_', "");
        let whole = |most: u64| {
            let whole = number.parse().ok().filter(|whole| (1..=most).contains(whole));
            whole.ok_or_else(|| wrong(&format!("a whole number from 1 to {most}")))
        };
        match key {
            "time-limit-ms" => self.time_limit = Duration::from_millis(whole(MOST_TIME_MS)?),
            "memory-limit-mb" => self.memory_limit_mb = whole(MOST_MEMORY_MB)?.max(LEAST_MEMORY_MB),
            "stack-mb" => self.stack_mb = whole(1 << 16)?,
            "compare" => {
                let order =
                    Order::NAMED.iter().find(|(name, _)| Some(*name) == toml::unquoted(value));
                let names = Order::NAMED.map(|(name, _)| format!("\"{name}\"")).join(", ");
                self.comparison.order = order.ok_or_else(|| wrong(&format!("one of {names}")))?.1;
            }
            "tolerance" => {
                let tolerance = number.parse().ok().filter(|t| (0.0..f64::INFINITY).contains(t));
                let tolerance =
                    tolerance.ok_or_else(|| wrong("a number of 0 or more, like 1e-5"))?;
                self.comparison.tolerance = Some(tolerance);
            }
            _ => {
                return Err(format!("`{key}` is no setting; the settings are {}", KEYS.join(", ")));
            }
        }
        Ok(())
    }
}

/// Whether a key outside our table is one of our settings. `compare` and `tolerance` alone could be
/// another tool's.
fn is_misplaced(path: &[String]) -> bool {
    let ours = if path.iter().any(|part| part == "judge") { &KEYS } else { &KEYS[..3] };
    path.last().is_some_and(|key| ours.contains(&key.as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;
    use rstest::rstest;

    #[test]
    fn reads_every_setting() {
        let manifest = "[package.metadata.judge]\ntime-limit-ms = 1_500 # slow\nmemory-limit-mb = 32\n\
            stack-mb = 8\ncompare = 'any-order-inner'\ntolerance = 1e-9\n[other]\ncompare = 0";
        let order = Order { free_outer: false, free_inner: true };
        let expected = Settings {
            time_limit: Duration::from_millis(1500),
            memory_limit_mb: 32,
            stack_mb: 8,
            comparison: Comparison { order, tolerance: Some(1e-9) },
        };
        assert_eq!(Settings::parse(manifest), Ok(expected));
    }

    #[rstest]
    #[case("[package]\nmetadata.judge.stack-mb = 8")]
    #[case("[package.metadata]\njudge = { stack-mb = 8 }")]
    #[case("[ package . metadata . \"judge\" ]\n'stack-mb'=8")]
    fn finds_the_table_however_it_is_written(#[case] manifest: &str) {
        assert_eq!(Settings::parse(manifest), Ok(Settings { stack_mb: 8, ..Settings::default() }));
    }

    #[rstest]
    #[case("time-limit = 5", "2: `time-limit` is no setting; the settings are time-limit-ms, ")]
    #[case(
        "compare = \"any\"",
        "2: `compare` is \"any\"; it must be one of \"exact\", \"any-order\""
    )]
    #[case(
        "[package.metadata.jugde]\nstack-mb = 1",
        "3: `package.metadata.jugde.stack-mb` is not read"
    )]
    #[case("[judge]\ncompare = 'exact'", "3: `judge.compare` is not read; move it under [package")]
    #[case("stack-mb = 0", "2: `stack-mb` is 0; it must be a whole number from 1")]
    #[case("time-limit-ms = \"2s\"", "2: `time-limit-ms` is \"2s\"; it must be a whole number")]
    #[case("tolerance = nan", "2: `tolerance` is nan; it must be a number")]
    #[case("stack-mb = 1\nstack-mb = 2", "3: `stack-mb` is set twice")]
    #[case("stack-mb =\ncompare = 1", "2:11: expected a value")]
    fn says_what_would_be_right(#[case] lines: &str, #[case] message: &str) {
        let fault = Settings::parse(&format!("[package.metadata.judge]\n{lines}")).unwrap_err();
        assert!(fault.to_string().starts_with(message), "{fault}");
    }
}
