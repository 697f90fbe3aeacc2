//! A problem's files.

use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Problem {
    /// The name of its folder, both in `problems/` and in `testdata/`.
    pub name: String,
    folder: PathBuf,
    pub testdata: PathBuf,
}

impl Problem {
    /// A problem is a binary crate, which the toolbox is not.
    pub fn open(root: &Path, name: String) -> Option<Self> {
        let [folder, testdata] = ["problems", "testdata"].map(|top| root.join(top).join(&name));
        let problem = Self { name, folder, testdata };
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

    pub fn reference(&self) -> Option<PathBuf> {
        self.optional("src/reference.rs")
    }

    fn optional(&self, file: &str) -> Option<PathBuf> {
        Some(self.folder.join(file)).filter(|path| path.is_file())
    }
}
