//! Finds the edition of Rust that a crate's manifest asks for.

use super::{Problem, Workspace};
use crate::base::error::Error;
use judge_harness::toml::{self, Entry};
use judge_harness::{Fault, text};
use std::path::Path;

const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];

impl Workspace {
    /// The edition in which a problem or the toolbox is built. It is the manifest's, unless the
    /// problem has a `site` that lacks that edition.
    pub fn edition(&self, problem: &Problem) -> Result<&'static str, Error> {
        let written = self.written_edition(problem)?;
        match problem.site_setting() {
            Some(site) if !site.other_editions.contains(&written) => Ok(site.edition),
            _ => Ok(written),
        }
    }

    /// The edition in which the site compiles the problem's paste.
    pub fn paste_edition(&self, problem: &Problem) -> Result<&'static str, Error> {
        match problem.site_setting() {
            Some(_) => self.edition(problem),
            None => Ok(problem.site().edition),
        }
    }

    /// The manifest's own edition, or the workspace's if it inherits that. Where none is written, it
    /// is the site's.
    fn written_edition(&self, problem: &Problem) -> Result<&'static str, Error> {
        let mut manifest = problem.manifest();
        let mut entries = self.read(&manifest, manifest_entries)?;
        let mut key = ["package", "edition"].as_slice();
        if entries.iter().any(|entry| entry.path == ["package", "edition", "workspace"]) {
            manifest = self.root.join("Cargo.toml");
            entries = self.read(&manifest, manifest_entries)?;
            key = &["workspace", "package", "edition"];
        }
        match entries.iter().find(|entry| entry.path == key) {
            Some(entry) => {
                edition_in(entry).map_err(|fault| Error::Invalid(self.locate(&fault, &manifest)))
            }
            None => Ok(problem.site().edition),
        }
    }
}

/// A manifest that does not exist has no entries.
fn manifest_entries(manifest: &Path) -> Result<Vec<Entry>, Fault> {
    if manifest.exists() { toml::entries(&text::read(manifest)?) } else { Ok(Vec::new()) }
}

fn edition_in(Entry { value, line, .. }: &Entry) -> Result<&'static str, Fault> {
    EDITIONS.into_iter().find(|&edition| toml::unquoted(value) == Some(edition)).ok_or_else(|| {
        let (value, editions) = (text::clip(value, 40), EDITIONS.join("\", \""));
        Fault::new(format!("`edition` is {value}; it must be one of \"{editions}\"")).on_line(*line)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::scratch::Scratch;
    use rstest::rstest;

    #[rstest]
    #[case("edition = '2021'", "edition = '2018'", "2021")]
    #[case("edition.workspace = true", "edition = \"2018\"", "2018")]
    #[case("edition = { workspace = true }", "edition = '2021' # old", "2021")]
    #[case("edition.workspace = true", "", "2024")]
    #[case("", "edition = '2018'", "2024")]
    #[case("edition = '2024'\nmetadata.judge.site = 'kattis'", "", "2021")]
    #[case("edition = '2021'\nmetadata.judge.site = 'codeforces'", "", "2021")]
    #[case("edition = '2021'\nmetadata.judge.site = 'atcoder'", "", "2024")]
    #[case("edition = 2021", "", "problems/toolbox/Cargo.toml:2: `edition` is 2021; it must be")]
    #[case("edition.workspace = true", "edition = '2020'", "Cargo.toml:2: `edition` is '2020'")]
    fn is_the_crates_own_or_inherited(
        #[case] own: &str,
        #[case] shared: &str,
        #[case] start: &str,
    ) {
        let scratch = Scratch::new();
        scratch.write("Cargo.toml", &format!("[workspace.package]\n{shared}"));
        scratch.write("problems/toolbox/Cargo.toml", &format!("[package]\n{own}"));
        let workspace = Workspace::at(scratch.root.clone());
        let edition = workspace.edition(&workspace.toolbox());
        let found = edition.as_deref().unwrap_or_else(|error| error.message());
        assert!(found.starts_with(start), "{found}");
    }
}
