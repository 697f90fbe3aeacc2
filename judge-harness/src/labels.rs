//! The settings that describe a problem, and change no verdict: `difficulty` and `tags`.
//!
//! They are in the same table as [`Settings`](crate::settings::Settings), which stays `Copy` without
//! them.

use crate::settings::key_in_our_table;
use crate::toml::{self, Entry};
use crate::{Fault, text};
use std::fmt;
use std::path::Path;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Labels {
    pub difficulty: Option<Difficulty>,
    pub tags: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    /// A contest site's number, such as 1600.
    Rating(u32),
}

impl Difficulty {
    /// Reads `easy`, `medium` or `hard` in any case, the same in Chinese, or a rating.
    pub fn named(name: &str) -> Option<Self> {
        match name.to_lowercase().as_str() {
            "easy" | "简单" => Some(Self::Easy),
            "medium" | "中等" => Some(Self::Medium),
            "hard" | "困难" => Some(Self::Hard),
            other => other.parse().ok().map(Self::Rating),
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Easy => out.pad("easy"),
            Self::Medium => out.pad("medium"),
            Self::Hard => out.pad("hard"),
            Self::Rating(rating) => rating.fmt(out),
        }
    }
}

impl Labels {
    pub fn read(manifest: &Path) -> Result<Self, Fault> {
        Self::parse(&text::read(manifest)?)
    }

    fn parse(manifest: &str) -> Result<Self, Fault> {
        let mut labels = Self::default();
        for Entry { path, value, line } in toml::entries(manifest)? {
            if let Some(key) = key_in_our_table(&path) {
                labels.set(&key, &value).map_err(|cause| Fault::new(cause).on_line(line))?;
            }
        }
        Ok(labels)
    }

    /// Applies one `key = value`, unless it is another setting. The error is a message for the user.
    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let invalid = |wanted| format!("`{key}` is {}; it must be {wanted}", text::clip(value, 40));
        match key {
            "difficulty" => self.difficulty = Some(parse_difficulty(value).map_err(invalid)?),
            "tags" => self.tags = parse_tags(value).map_err(invalid)?,
            _ => {}
        }
        Ok(())
    }

    /// Returns the lines for `[package.metadata.judge]`. Each tag is written as its [`slug`], so it
    /// may be text from outside.
    pub fn settings(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(difficulty) = self.difficulty {
            lines.push(format!("difficulty = \"{difficulty}\""));
        }
        let slugs = self.tags.iter().map(|tag| slug(tag)).filter(|slug| !slug.is_empty());
        let quoted: Vec<String> = slugs.map(|slug| format!("\"{slug}\"")).collect();
        if !quoted.is_empty() {
            lines.push(format!("tags = [{}]", quoted.join(", ")));
        }
        lines
    }
}

/// Returns `depth-first-search` for "Depth-First Search": the words in lower case, joined by `-`.
pub fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.collect();
    words.join("-").to_lowercase()
}

fn parse_difficulty(value: &str) -> Result<Difficulty, &'static str> {
    Difficulty::named(toml::unquoted(value).unwrap_or(value))
        .ok_or("\"easy\", \"medium\", \"hard\", or a rating such as 1600")
}

fn parse_tags(value: &str) -> Result<Vec<String>, &'static str> {
    let tags = toml::strings(value).ok_or("a list of texts, like [\"tree\", \"recursion\"]")?;
    Ok(tags.into_iter().map(str::to_owned).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;
    use rstest::rstest;

    fn parse(lines: &str) -> Result<Labels, Fault> {
        Labels::parse(&format!("[package.metadata.judge]\n{lines}"))
    }

    #[rstest]
    #[case("", None, &[])]
    #[case("difficulty = 'Medium'\ntags = []", Some(Difficulty::Medium), &[])]
    #[case("difficulty = 1600 # div 2\r\n", Some(Difficulty::Rating(1600)), &[])]
    #[case("tags = [\r\n  'a, b', # c\r\n  \"树\",\r\n]", None, &["a, b", "树"])]
    fn reads_labels(
        #[case] lines: &str,
        #[case] difficulty: Option<Difficulty>,
        #[case] tags: &[&str],
    ) {
        let labels = parse(lines).unwrap();
        assert_eq!(labels.difficulty, difficulty);
        assert_eq!(labels.tags, tags);
    }

    #[rstest]
    #[case("difficulty = 'tough'", "2: `difficulty` is 'tough'; it must be \"easy\"")]
    #[case("tags = 'tree'", "2: `tags` is 'tree'; it must be a list")]
    #[case("tags = [tree]", "2: `tags` is [tree]; it must be a list")]
    #[case("tags = [['a']]", "2: `tags` is [['a']]; it must be a list")]
    fn says_what_would_be_right(#[case] lines: &str, #[case] message: &str) {
        let fault = parse(lines).unwrap_err().to_string();
        assert!(fault.starts_with(message), "{fault}");
    }

    #[test]
    fn text_from_outside_is_written_as_plain_tags() {
        let tags = ["Heap (Priority Queue)", "\"]\n[x]", "\\"].map(str::to_owned).to_vec();
        let lines = Labels { difficulty: Some(Difficulty::Hard), tags }.settings();
        assert_eq!(lines, ["difficulty = \"hard\"", "tags = [\"heap-priority-queue\", \"x\"]"]);
    }
}
