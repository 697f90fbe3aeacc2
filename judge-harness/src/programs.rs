//! The settings that name whole programs: `checker`, `interactor` and `protocol`.
//!
//! They are in the same table as [`Settings`](crate::settings::Settings), which stays `Copy` without
//! them.

use crate::settings::key_in_our_table;
use crate::toml::{self, Entry};
use crate::{Fault, text};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Programs {
    /// The path from the crate.
    pub checker: Option<PathBuf>,
    /// The path from the crate.
    pub interactor: Option<PathBuf>,
    pub convention: Convention,
}

/// The setting `protocol`: how the two programs are called, and what their exit status means.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Convention {
    #[default]
    Testlib,
    Kattis,
}

impl Programs {
    pub fn read(manifest: &Path) -> Result<Self, Fault> {
        Self::parse(&text::read(manifest)?)
    }

    fn parse(manifest: &str) -> Result<Self, Fault> {
        let mut programs = Self::default();
        for Entry { path, value, line } in toml::entries(manifest)? {
            if let Some(key) = key_in_our_table(&path) {
                programs.set(&key, &value).map_err(|cause| Fault::new(cause).on_line(line))?;
            }
        }
        Ok(programs)
    }

    /// Applies one `key = value`, unless it is another setting. The error is a message for the user.
    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let invalid = |wanted| format!("`{key}` is {}; it must be {wanted}", text::clip(value, 40));
        match key {
            "checker" => self.checker = Some(parse_path(value).map_err(invalid)?),
            "interactor" => self.interactor = Some(parse_path(value).map_err(invalid)?),
            "protocol" => self.convention = parse_convention(value).map_err(invalid)?,
            _ => {}
        }
        Ok(())
    }
}

/// A backslash, escaped or not, separates folders on every system.
fn parse_path(value: &str) -> Result<PathBuf, &'static str> {
    match toml::unquoted(value) {
        None | Some("") => Err("a file's path from the crate, in quotes"),
        Some(path) => Ok(path.replace("\\\\", "/").replace('\\', "/").into()),
    }
}

fn parse_convention(value: &str) -> Result<Convention, &'static str> {
    match toml::unquoted(value) {
        Some("testlib") => Ok(Convention::Testlib),
        Some("kattis") => Ok(Convention::Kattis),
        _ => Err("\"testlib\" or \"kattis\""),
    }
}

#[cfg(test)]
mod tests {
    use super::{Convention, Programs};
    use rstest::rstest;

    #[test]
    fn reads_its_keys_among_the_others() {
        let manifest = "[package.metadata.judge]\nstack-mb = 8\nchecker = \"a b\\\\c.cpp\"\n\
            interactor = '..\\i.py'\nprotocol = 'kattis'\n[other]\nchecker = 1";
        let expected = Programs {
            checker: Some("a b/c.cpp".into()),
            interactor: Some("../i.py".into()),
            convention: Convention::Kattis,
        };
        assert_eq!(Programs::parse(manifest), Ok(expected));
    }

    #[rstest]
    #[case("checker = true", "2: `checker` is true; it must be a file's path")]
    #[case("interactor = ''", "2: `interactor` is ''; it must be a file's path")]
    #[case("protocol = 'cms'", "2: `protocol` is 'cms'; it must be \"testlib\" or \"kattis\"")]
    fn says_what_would_be_right(#[case] line: &str, #[case] message: &str) {
        let fault = Programs::parse(&format!("[package.metadata.judge]\n{line}")).unwrap_err();
        assert!(fault.to_string().starts_with(message), "{fault}");
    }
}
