//! A problem's files.

use crate::source::crates::{self, SiteCrate};
use judge_harness::text;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Problem {
    /// The name of its folder, both in `problems/` and in `testdata/`.
    pub name: String,
    pub folder: PathBuf,
    pub testdata: PathBuf,
}

impl Problem {
    /// Where a problem of this name is, or would be.
    pub fn at(root: &Path, name: String) -> Self {
        let [folder, testdata] = ["problems", "testdata"].map(|top| root.join(top).join(&name));
        Self { name, folder, testdata }
    }

    /// A problem is a binary crate, which the toolbox is not.
    pub fn open(root: &Path, name: String) -> Option<Self> {
        let problem = Self::at(root, name);
        (!problem.name.starts_with('.') && problem.main().is_file()).then_some(problem)
    }

    pub fn manifest(&self) -> PathBuf {
        self.folder.join("Cargo.toml")
    }

    pub fn main(&self) -> PathBuf {
        self.folder.join("src/main.rs")
    }

    pub fn inputs(&self) -> Option<PathBuf> {
        self.optional("src/inputs.rs")
    }

    pub fn constraints(&self) -> Option<PathBuf> {
        self.optional(crate::constraints::FILE)
    }

    pub fn reference(&self) -> Option<PathBuf> {
        self.optional("src/reference.rs")
    }

    pub fn checker(&self) -> Option<PathBuf> {
        self.optional("src/checker.rs")
    }

    pub fn adapter(&self) -> PathBuf {
        self.folder.join("src/adapter.rs")
    }

    /// The site's crates that its manifest names.
    pub fn crates(&self) -> Vec<SiteCrate> {
        crates::named_in(&text::read(&self.manifest()).unwrap_or_default())
    }

    fn optional(&self, file: &str) -> Option<PathBuf> {
        Some(self.folder.join(file)).filter(|path| path.is_file())
    }
}
