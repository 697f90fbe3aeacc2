//! The files of this package, which the binary holds: it builds solutions against its own library,
//! and `init` writes a workspace of them.

use super::Workspace;
use crate::base::disk;
use crate::base::error::Error;
use judge_harness::text;
use std::path::Path;

/// The package's place in a workspace.
pub const FOLDER: &str = "judge-harness";

/// Each file's path in the package, and its text.
static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

pub fn library() -> impl Iterator<Item = (&'static str, &'static str)> {
    let is_library = |path: &str| path.starts_with("src/") && !path.starts_with("src/bin/");
    FILES.iter().copied().filter(move |(path, _)| is_library(path))
}

pub fn write_library(folder: &Path) -> Result<(), Error> {
    let mut missing = library().filter(|(path, own)| !text::holds(&folder.join(path), own));
    missing.try_for_each(|(path, text)| disk::write(&folder.join(path), text))
}

/// Whether the workspace at `root` has the very library that this judge uses.
fn has_same_library(root: &Path) -> bool {
    let copy = root.join(FOLDER);
    library().all(|(path, own)| text::holds(&copy.join(path), own))
}

/// The files of a new workspace: the package, and what its `template/` holds. There a manifest ends
/// in `.in` and a leading dot is spelt `dot-`, or else `cargo package` would leave them out.
pub fn workspace() -> Vec<(String, &'static str)> {
    let templates = FILES.iter().filter_map(|&(path, text)| {
        let path = path.strip_prefix("template/")?.trim_end_matches(".in");
        Some((path.replace("dot-", "."), text))
    });
    templates.chain(FILES.iter().map(|&(path, text)| (format!("{FOLDER}/{path}"), text))).collect()
}

/// Whether the workspace is a clone of the judge's own repository.
pub fn is_checkout(workspace: &Workspace) -> bool {
    workspace.root.join(FOLDER).join("tests").is_dir()
}

/// What to say where the workspace's library is not this judge's.
pub fn mismatch(workspace: &Workspace) -> Option<String> {
    (!has_same_library(&workspace.root)).then(|| {
        let update = "`judge init --update` replaces the copy with this judge's; ";
        format!(
            "the library in judge-harness/ is not this judge's, which uses its own; cargo and your \
             editor use the copy\n{}`cargo install --path judge-harness` installs the copy's judge",
            if is_checkout(workspace) { "" } else { update }
        )
    })
}
