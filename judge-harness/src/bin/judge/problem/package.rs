//! The files of this package, embedded in the binary. Solutions are built against the embedded
//! library, and `judge init` writes a new workspace from these files.

use super::Workspace;
use crate::base::disk;
use crate::base::error::Error;
use judge_harness::text;
use std::path::Path;

/// The name of the package's folder in a workspace.
pub const FOLDER: &str = "judge-harness";

/// The edition in which the library is written.
pub const EDITION: &str = "2024";
/// The oldest Rust that builds the library.
pub const RUST_VERSION: &str = "1.88";

/// Each file's path in the package, and its text.
static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// Returns the path and the text of each file of the library.
pub fn library() -> impl Iterator<Item = (&'static str, &'static str)> {
    let is_library = |path: &str| path.starts_with("src/") && !path.starts_with("src/bin/");
    FILES.iter().copied().filter(move |(path, _)| is_library(path))
}

/// Returns the text of each file below `folder`, which ends in `/`, with its path from there.
pub fn files_in(folder: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES.iter().filter_map(move |&(path, content)| Some((path.strip_prefix(folder)?, content)))
}

/// Writes the library below `folder`. A file that already has the right text is left alone.
pub fn write_library(folder: &Path) -> Result<(), Error> {
    for (path, content) in library() {
        let file = folder.join(path);
        if !text::holds(&file, content) {
            disk::write(&file, content)?;
        }
    }
    Ok(())
}

/// Returns whether the workspace at `root` has exactly the library that this judge uses.
fn has_same_library(root: &Path) -> bool {
    let copy = root.join(FOLDER);
    library().all(|(path, content)| text::holds(&copy.join(path), content))
}

/// Returns the path and the text of each file of a new workspace: the content of `template/`, and
/// a copy of the package.
///
/// `cargo package` leaves out nested manifests and hidden files. So `template/` stores `Cargo.toml`
/// as `Cargo.toml.in`, and `.gitignore` as `dot-gitignore`.
pub fn workspace() -> Vec<(String, &'static str)> {
    let mut files = Vec::new();
    for (path, content) in files_in("template/") {
        files.push((path.trim_end_matches(".in").replace("dot-", "."), content));
    }
    for &(path, content) in FILES {
        files.push((format!("{FOLDER}/{path}"), content));
    }
    files
}

/// Returns whether the workspace is a clone of the judge's own repository.
pub fn is_checkout(workspace: &Workspace) -> bool {
    workspace.root.join(FOLDER).join("tests").is_dir()
}

/// Returns a warning if the workspace's library differs from this judge's.
pub fn mismatch(workspace: &Workspace) -> Option<String> {
    if has_same_library(&workspace.root) {
        return None;
    }
    let update = if is_checkout(workspace) {
        ""
    } else {
        "`judge init --update` replaces that folder with this judge's version; "
    };
    Some(format!(
        "the library in judge-harness/ is not this judge's; the judge uses its built-in library, \
         while cargo and your editor use the folder\n\
         {update}`cargo install --path judge-harness` installs the judge that matches the folder"
    ))
}
