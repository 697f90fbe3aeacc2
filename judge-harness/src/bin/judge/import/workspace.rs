//! Writes a new workspace, and brings the judge's copy in an old one up to date.

use crate::base::disk::exists;
use crate::base::error::Error;
use crate::os::allow_running;
use crate::problem::store::Change;
use crate::problem::{Workspace, package};
use judge_harness::text;
use std::path::Path;

/// Each is written whole or not at all, since its files fit only each other.
const CRATES: [&str; 2] = [package::FOLDER, "problems/toolbox"];

/// A crate of a workspace, or a file outside those.
pub struct Piece {
    pub path: String,
    pub is_new: bool,
}

/// Writes each piece that is not there yet.
pub fn make(workspace: &Workspace) -> Result<Vec<Piece>, Error> {
    let root = &workspace.root;
    refuse_a_wrong_place(root)?;
    let (mut change, mut pieces) = (Change::new(workspace), Vec::<Piece>::new());
    for (path, text) in package::workspace() {
        let piece = CRATES.into_iter().find(|it| Path::new(&path).starts_with(it)).unwrap_or(&path);
        if pieces.iter().all(|known| known.path != piece) {
            pieces.push(Piece { path: piece.to_owned(), is_new: !exists(&root.join(piece)) });
        }
        if pieces.iter().any(|known| known.path == piece && known.is_new) {
            let file = root.join(&path);
            change.file(&file, text)?;
            if text.starts_with("#!/") {
                // A disk that knows no permissions runs any file.
                let _ = allow_running(&file);
            }
        }
    }
    change.keep();
    Ok(pieces)
}

fn refuse_a_wrong_place(root: &Path) -> Result<(), Error> {
    let refusal = |cause: &str| Err(Error::Invalid(format!("{} {cause}", root.display())));
    let is_among_problems = |outer: Workspace| {
        let inside = outer.relative(root);
        inside.starts_with("problems") && !inside.iter().any(|part| part == "..")
    };
    let manifest = root.join("Cargo.toml");
    if root.to_string_lossy().contains(char::REPLACEMENT_CHARACTER) {
        refusal("is not Unicode, which cargo needs; choose another folder")
    } else if exists(root) && !root.is_dir() {
        refusal("is no folder; name a folder, or one to be made")
    } else if Workspace::around(root.to_owned()).is_ok_and(is_among_problems) {
        refusal("is among a workspace's problems; go elsewhere, or make a problem with `judge new`")
    } else if exists(&manifest) && !text::read(&manifest).is_ok_and(|it| it.contains(CRATES[0])) {
        refusal("has the Cargo.toml of another project, which is kept; choose another folder")
    } else {
        Ok(())
    }
}

/// Gives the folder that the old copy was moved to, or nothing if it is up to date.
pub fn update(workspace: &Workspace) -> Result<Option<String>, Error> {
    let (root, copy) = (&workspace.root, workspace.root.join(package::FOLDER));
    if package::is_checkout(workspace) {
        return Err(Error::Invalid(format!(
            "{} is the judge's own source, with its tests; update it with git, and then run \
             `cargo install --path judge-harness`",
            copy.display()
        )));
    }
    let mut files = package::workspace();
    files.retain(|(path, _)| Path::new(path).starts_with(package::FOLDER));
    if files.iter().all(|(path, own)| text::holds(&root.join(path), own)) {
        return Ok(None);
    }
    let mut names = (1..).map(|number| format!(".{}-old-{number}", package::FOLDER));
    let old = names.find(|name| !exists(&root.join(name))).unwrap_or_default();
    let mut change = Change::new(workspace);
    change.set_aside(&copy, root.join(&old))?;
    files.iter().try_for_each(|(path, text)| change.file(&root.join(path), text))?;
    change.keep();
    Ok(Some(old))
}
