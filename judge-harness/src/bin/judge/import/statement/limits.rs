//! Reads the time limit and the memory limit from the statement of a stdin program.

use judge_harness::settings::{MOST_MEMORY_MB, MOST_TIME_MS};

/// The limits that a site states. A limit is `None` if the site does not give it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StatedLimits {
    pub time_ms: Option<u64>,
    pub memory_mb: Option<u64>,
}

/// A unit of measure, known by its first letter.
struct LimitUnit {
    initial: char,
    /// How many milliseconds or MiB the unit has.
    size: f64,
}

const TIME_UNITS: [LimitUnit; 2] =
    [LimitUnit { initial: 's', size: 1000.0 }, LimitUnit { initial: 'm', size: 1.0 }];
const MEMORY_UNITS: [LimitUnit; 2] =
    [LimitUnit { initial: 'm', size: 1.0 }, LimitUnit { initial: 'g', size: 1024.0 }];

impl StatedLimits {
    pub fn read(statement: &str) -> Self {
        let statement = statement.to_lowercase();
        Self {
            time_ms: read_limit(&statement, "time limit", &TIME_UNITS, MOST_TIME_MS),
            memory_mb: read_limit(&statement, "memory limit", &MEMORY_UNITS, MOST_MEMORY_MB),
        }
    }

    /// Returns the limits as lines for the settings in `Cargo.toml`.
    pub fn settings(self) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(time) = self.time_ms {
            lines.push(format!("time-limit-ms = {time}"));
        }
        if let Some(memory) = self.memory_mb {
            lines.push(format!("memory-limit-mb = {memory}"));
        }
        lines
    }
}

/// Reads the number and the unit after `label`. Returns `None` unless the limit is in `1..=max`.
fn read_limit(statement: &str, label: &str, units: &[LimitUnit], max: u64) -> Option<u64> {
    let (_, rest) = statement.split_once(label)?;
    let rest = rest.trim_start_matches(" per test").trim_start_matches([':', ' ', '\t', '\n']);
    let number_end = rest.find(|c: char| !c.is_ascii_digit() && c != '.')?;
    let number: f64 = rest[..number_end].parse().ok()?;
    let after_number = rest[number_end..].trim_start();
    let unit = units.iter().find(|unit| after_number.starts_with(unit.initial))?;
    let limit = (number * unit.size).round() as u64;
    (1..=max).contains(&limit).then_some(limit)
}

#[cfg(test)]
mod tests {
    use super::StatedLimits;
    use rstest::rstest;

    #[rstest]
    #[case("time limit per test1.5 seconds\nmemory limit per test\n512 megabytes", 1500, 512)]
    #[case("Time Limit: 3 sec / Memory Limit: 1 GiB", 3000, 1024)]
    #[case("Time limit 750 ms\nMemory limit\t64 MB", 750, 64)]
    fn reads_the_limits_of_a_page(#[case] page: &str, #[case] time: u64, #[case] memory: u64) {
        let expected = StatedLimits { time_ms: Some(time), memory_mb: Some(memory) };
        assert_eq!(StatedLimits::read(page), expected);
        let with_zeros = page.replace(char::is_numeric, "0");
        assert_eq!(StatedLimits::read(&with_zeros).settings(), [""; 0]);
    }
}
