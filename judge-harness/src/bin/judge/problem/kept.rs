//! Finds and names the solutions that `judge redo` has kept.
//!
//! Each is a binary of its problem's crate, in `src/bin/PACKAGE--NAME/`. Cargo finds it there with no
//! line in the manifest, so the user may rename or delete the folder. All binaries of a workspace
//! share one output folder, which is why the name starts with the package's.

use super::Problem;
use crate::base::disk;
use crate::base::error::Error;
use judge_harness::cases::natural_key;
use judge_harness::{text, toml};
use std::fs;
use std::path::PathBuf;

/// What `src/main.rs` is called among the solutions of its crate.
pub const OWN_NAME: &str = "main";
const SEPARATOR: &str = "--";
const MAX_NAME_BYTES: usize = 40;

#[derive(Clone, Debug)]
pub struct KeptSolution {
    pub name: String,
    pub folder: PathBuf,
}

impl KeptSolution {
    pub fn main(&self) -> PathBuf {
        self.folder.join("main.rs")
    }
}

impl Problem {
    /// Returns the kept solutions, sorted by name.
    pub fn kept(&self) -> Vec<KeptSolution> {
        let mut all = Vec::new();
        for entry in fs::read_dir(self.folder.join("src/bin")).into_iter().flatten().flatten() {
            let folder_name = entry.file_name().to_string_lossy().into_owned();
            let Some((_, name)) = folder_name.rsplit_once(SEPARATOR) else { continue };
            let kept = KeptSolution { name: name.to_owned(), folder: entry.path() };
            if !folder_name.starts_with('.') && kept.main().is_file() {
                all.push(kept);
            }
        }
        all.sort_by_cached_key(|kept| natural_key(&kept.name));
        all
    }

    pub fn kept_named(&self, name: &str) -> Option<KeptSolution> {
        self.kept().into_iter().find(|kept| kept.name == name)
    }

    /// Returns the place for a new kept solution, or `None` if the name is taken.
    pub fn place_to_keep(&self, name: &str) -> Option<KeptSolution> {
        // Some file systems ignore case, and cargo reads `-` as `_`.
        let key = |name: &str| name.to_lowercase().replace('-', "_");
        let package = self.package().unwrap_or_else(|| self.name.clone());
        let folder = self.folder.join(format!("src/bin/{package}{SEPARATOR}{name}"));
        let is_taken = key(name) == OWN_NAME
            || disk::exists(&folder)
            || self.kept().iter().any(|kept| key(&kept.name) == key(name));
        (!is_taken).then(|| KeptSolution { name: name.to_owned(), folder })
    }

    /// The line for `[package]` that lets `cargo run` choose `src/main.rs` among several binaries.
    /// It is `None` if the manifest has that line, or names its binaries itself.
    pub fn missing_default_run(&self) -> Option<String> {
        let manifest = text::read(&self.manifest()).ok()?;
        let is_settled = manifest.contains("default-run") || manifest.contains("[[bin]]");
        let package = self.package().filter(|_| !is_settled)?;
        Some(format!("default-run = \"{package}\""))
    }

    fn package(&self) -> Option<String> {
        let entries = toml::entries(&text::read(&self.manifest()).ok()?).ok()?;
        let entry = entries.iter().find(|entry| entry.path == ["package", "name"])?;
        let name = toml::unquoted(&entry.value)?;
        name.chars().all(is_name_character).then(|| name.to_owned())
    }
}

/// Fails unless `name` can end the name of a folder and of a cargo target, on every system.
pub fn check_name(name: &str) -> Result<(), Error> {
    let is_valid = name.starts_with(char::is_alphanumeric)
        && name.chars().all(is_name_character)
        && !name.contains(SEPARATOR)
        && name.len() <= MAX_NAME_BYTES;
    if is_valid {
        return Ok(());
    }
    Err(Error::Invalid(format!(
        "{name:?} cannot name a solution; use letters and digits, joined by single `-` or `_` as in \
         `two-pointers`, and at most {MAX_NAME_BYTES} bytes"
    )))
}

fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '-' | '_')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::scratch::Scratch;

    #[test]
    fn a_name_is_one_plain_word() {
        for name in ["bfs", "2026-12-29", "two_pointers", "双指针", "con"] {
            assert!(check_name(name).is_ok(), "{name}");
        }
        for name in
            ["", "..", "a/b", "a\\b", "a b", "a.rs", "-a", "a--b", "a\"", "a\n", &"a".repeat(41)]
        {
            assert!(check_name(name).is_err(), "{name}");
        }
    }

    #[test]
    fn only_folders_with_the_separator_are_solutions_and_take_names() {
        let scratch = Scratch::new();
        scratch.write("problems/a/Cargo.toml", "[package]\nname = 'p-a'\n");
        for folder in ["p-a--v-10", "renamed--v-2", "generator"] {
            scratch.write(&format!("problems/a/src/bin/{folder}/main.rs"), "");
        }
        scratch.write("problems/a/src/bin/p-a--notes/todo.txt", "");
        let problem = Problem::at(&scratch.root, "a".into());
        let names: Vec<String> = problem.kept().into_iter().map(|kept| kept.name).collect();
        assert_eq!(names, ["v-2", "v-10"]);
        for taken in ["v-2", "V_2", "Main", "notes"] {
            assert!(problem.place_to_keep(taken).is_none(), "{taken}");
        }
        assert!(problem.place_to_keep("v-3").unwrap().folder.ends_with("src/bin/p-a--v-3"));
    }
}
