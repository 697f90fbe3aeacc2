//! Writes a new workspace, or updates the copy of the judge in an old one.

use crate::base::disk::exists;
use crate::base::error::Error;
use crate::os::{Uninterrupted, allow_running};
use crate::problem::store::{Change, Store};
use crate::problem::{Workspace, package};
use judge_harness::text;
use std::fs;
use std::path::Path;

/// A crate is written whole or not at all, because new files may not compile with old ones.
const CRATES: [&str; 2] = [package::FOLDER, "problems/toolbox"];

/// A crate of a workspace, or a file outside the crates.
pub struct WorkspacePart {
    pub path: String,
    /// This is false if the part existed already, and was kept.
    pub is_new: bool,
}

/// Writes each part of a workspace that does not exist yet.
pub fn make(workspace: &Workspace) -> Result<Vec<WorkspacePart>, Error> {
    let root = &workspace.root;
    check_place(root)?;
    let store = Store::open(workspace)?;
    let mut files = package::workspace();

    let mut parts: Vec<WorkspacePart> = Vec::new();
    for (path, _) in &files {
        let path = part_of(path);
        if parts.iter().all(|part| part.path != path) {
            parts.push(WorkspacePart { path: path.to_owned(), is_new: !exists(&root.join(path)) });
        }
    }

    files.retain(|(path, _)| parts.iter().any(|part| part.is_new && part.path == part_of(path)));
    if let Err(error) = write(&store, root, &files) {
        // In a workspace that exists, other judges may be waiting for the lock.
        if !exists(&root.join(package::FOLDER)) {
            store.abandon();
        }
        return Err(error);
    }
    Ok(parts)
}

/// Returns the crate that a file is in, or the file itself if it is in no crate.
fn part_of(file: &str) -> &str {
    CRATES.into_iter().find(|folder| Path::new(file).starts_with(folder)).unwrap_or(file)
}

/// Fails if a workspace must not be made at `root`.
fn check_place(root: &Path) -> Result<(), Error> {
    let cause = if root.to_string_lossy().contains(char::REPLACEMENT_CHARACTER) {
        "is not Unicode, which cargo needs; choose another folder"
    } else if exists(root) && !root.is_dir() {
        "is not a folder; name an existing folder or a new one"
    } else if is_inside_problems(root) {
        "is among a workspace's problems; go elsewhere, or make a problem with `judge new`"
    } else if has_other_project(root) {
        "has the Cargo.toml of another project, which is kept; choose another folder"
    } else {
        return Ok(());
    };
    Err(Error::Invalid(format!("{} {cause}", root.display())))
}

/// Returns whether the folder is inside the `problems/` of another workspace.
fn is_inside_problems(folder: &Path) -> bool {
    let Ok(outer) = Workspace::around(folder.to_owned()) else { return false };
    let relative = outer.relative(folder);
    relative.starts_with("problems") && !relative.iter().any(|component| component == "..")
}

fn has_other_project(folder: &Path) -> bool {
    let manifest = folder.join("Cargo.toml");
    exists(&manifest) && !text::read(&manifest).is_ok_and(|text| text.contains(package::FOLDER))
}

/// Replaces the workspace's `judge-harness/` with this judge's own source. Returns the folder that
/// the old copy was moved to, or `None` if the copy is up to date.
pub fn update(workspace: &Workspace) -> Result<Option<String>, Error> {
    let root = &workspace.root;
    let old_copy = root.join(package::FOLDER);
    if package::is_checkout(workspace) {
        return Err(Error::Invalid(format!(
            "{} is the judge's own source, with its tests; update it with git, and then run \
             `cargo install --path judge-harness`",
            old_copy.display()
        )));
    }
    let store = Store::open(workspace)?;
    let mut files = package::workspace();
    files.retain(|(path, _)| part_of(path) == package::FOLDER);
    if files.iter().all(|(path, new_text)| text::holds(&root.join(path), new_text)) {
        return Ok(None);
    }
    let mut backup_names = (1..).map(|number| format!(".{}-old-{number}", package::FOLDER));
    let backup = backup_names.find(|name| !exists(&root.join(name))).unwrap_or_default();

    let _uninterrupted = Uninterrupted::begin();
    let moved = root.join(&backup);
    fs::rename(&old_copy, &moved).map_err(Error::io("move", Path::new(package::FOLDER)))?;
    if let Err(error) = write(&store, root, &files) {
        let _ = fs::rename(&moved, &old_copy);
        return Err(error);
    }
    Ok(Some(backup))
}

/// Creates `files`, which are paths below `root` and texts.
fn write(store: &Store<'_>, root: &Path, files: &[(String, &str)]) -> Result<(), Error> {
    let _uninterrupted = Uninterrupted::begin();
    let mut change = Change::new(store);
    for (path, text) in files {
        change.file(&root.join(path), text)?;
    }
    change.commit()?;
    for (script, _) in files.iter().filter(|(_, text)| text.starts_with("#!/")) {
        // This fails on a file system without permissions, where any file can be run anyway.
        let _ = allow_running(&root.join(script));
    }
    Ok(())
}
