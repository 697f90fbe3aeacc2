//! Finds and reads the file of a `mod name;`.

use crate::base::error::Error;
use crate::rust::SourceFile;
use std::path::{Path, PathBuf};

/// The most bytes to read in all. With `#[path]`, a few files can include each other without end.
const SIZE_LIMIT: usize = 64 << 20;
/// A smaller file counts as this many bytes, so the limit also bounds the number of files.
const SMALLEST_FILE_SIZE: usize = 4 << 10;

/// A file that may hold a module.
pub struct ModuleFile<'a> {
    /// Relative to the root file's folder.
    path: PathBuf,
    /// The folder beside the file that holds its submodules: `a` for `a.rs`, empty for `a/mod.rs`.
    pub subfolder: &'a str,
}

impl<'a> ModuleFile<'a> {
    /// The file that a `#[path]` names, or else `name.rs` and `name/mod.rs`.
    pub fn candidates(explicit: Option<PathBuf>, default: &Path, name: &'a str) -> Vec<Self> {
        match explicit {
            Some(path) => vec![Self { path, subfolder: "" }],
            None => vec![
                Self { path: default.with_extension("rs"), subfolder: name },
                Self { path: default.join("mod.rs"), subfolder: "" },
            ],
        }
    }

    /// The folder that the file is in.
    pub fn folder(&self) -> PathBuf {
        self.path.parent().unwrap_or(&self.path).to_owned()
    }
}

/// Reads the module files of one crate, and counts their size.
pub struct ModuleReader<'a> {
    root: &'a SourceFile,
    bytes_read: usize,
}

impl<'a> ModuleReader<'a> {
    pub fn new(root: &'a SourceFile) -> Self {
        Self { root, bytes_read: 0 }
    }

    pub fn is_past_size_limit(&self) -> bool {
        self.bytes_read > SIZE_LIMIT
    }

    /// The candidate that exists. Fails unless exactly one does.
    pub fn choose<'f>(
        &self,
        candidates: &'f [ModuleFile<'f>],
    ) -> Result<&'f ModuleFile<'f>, String> {
        let existing: Vec<_> = candidates.iter().filter(|file| self.path(file).exists()).collect();
        if let [file] = existing[..] {
            return Ok(file);
        }
        let labels: Vec<_> = candidates.iter().map(|file| self.label(file)).collect();
        if existing.is_empty() {
            Err(format!("this module has no file; make {}", labels.join(" or ")))
        } else {
            Err(format!("this module has two files, {}; remove one", labels.join(" and ")))
        }
    }

    pub fn read(&mut self, file: &ModuleFile<'_>) -> Result<SourceFile, Error> {
        let text = SourceFile::read(self.path(file), self.label(file))
            .map_err(|fault| Error::Compile(fault.in_file(self.label(file))))?;
        self.bytes_read += text.source.len().max(SMALLEST_FILE_SIZE);
        Ok(text)
    }

    /// Where the file is on disk.
    fn path(&self, file: &ModuleFile<'_>) -> PathBuf {
        self.root.path.with_file_name(&file.path)
    }

    /// The file's name in messages.
    fn label(&self, file: &ModuleFile<'_>) -> String {
        Path::new(&self.root.label).with_file_name(&file.path).display().to_string()
    }
}
