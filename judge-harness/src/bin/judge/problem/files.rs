//! A problem's files.

use crate::site::crates::SiteCrate;
use crate::site::{self, Site};
use judge_harness::notation::{Data, Reader};
use judge_harness::{text, toml};
use std::path::{Path, PathBuf};

/// The name of the file that holds a problem's constraints.
pub const CONSTRAINTS_FILE: &str = "constraints.txt";
/// The manifest's table that says which contest problem a crate is for.
pub const CONTEST_TABLE: &str = "[package.metadata.contest]";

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
        self.optional(CONSTRAINTS_FILE)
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
        self.site().crates_named_in(&text::read(&self.manifest()).unwrap_or_default())
    }

    /// The site whose rules hold for this problem.
    pub fn site(&self) -> &'static Site {
        &site::LEETCODE
    }

    /// A string in the manifest's [`CONTEST_TABLE`]. Each line is parsed alone, so that this works
    /// even while another line of the manifest is being edited.
    pub fn contest_field(&self, key: &str) -> Option<String> {
        let manifest = text::read(&self.manifest()).ok()?;
        let (_, table) = manifest.split_once(CONTEST_TABLE)?;
        let lines = table.lines().take_while(|line| !line.starts_with('['));
        let entry = lines.flat_map(toml::entries).flatten().find(|entry| entry.path == [key])?;
        String::read(&mut Reader::new(&entry.value)).ok()
    }

    fn optional(&self, file: &str) -> Option<PathBuf> {
        Some(self.folder.join(file)).filter(|path| path.is_file())
    }
}
