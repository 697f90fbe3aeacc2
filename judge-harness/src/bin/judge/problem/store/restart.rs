//! Moves a solution aside, and puts a starter in its place.
//!
//! The copy appears whole before anything else changes, and an original goes only if it still has the
//! bytes that were copied. So a judge that is killed leaves the solution twice at worst.

use super::journal::PARTIAL;
use super::{Change, Store};
use crate::base::error::Error;
use crate::os::Uninterrupted;
use crate::problem::Problem;
use crate::problem::kept::KeptSolution;
use std::fs;
use std::path::{Path, PathBuf};

/// One file of a solution that is to be kept.
pub struct SolutionFile {
    /// Its path from `src/`, and from the kept solution's folder.
    pub path: PathBuf,
    pub original: Vec<u8>,
    /// The same, with the paths that lead out of the solution corrected.
    pub copy: Vec<u8>,
    /// Whether the rest of the crate needs the original too.
    pub stays: bool,
}

impl Store<'_> {
    /// Copies `files` to `kept`, writes `starter` to `src/main.rs`, and removes the other originals.
    pub fn restart(
        &self,
        problem: &Problem,
        kept: &KeptSolution,
        files: &[SolutionFile],
        starter: &str,
    ) -> Result<(), Error> {
        let _uninterrupted = Uninterrupted::begin();
        let copies = files.iter().map(|file| (file.path.clone(), file.copy.clone())).collect();
        Change::new(self).commit_with_tree(&kept.folder, copies)?;

        let source = problem.folder.join("src");
        let main = problem.main();
        let is_unchanged = |file: &SolutionFile| {
            fs::read(source.join(&file.path)).is_ok_and(|bytes| bytes == file.original)
        };
        let not_replaced = |cause: String| {
            let [main, kept] = [&main, &kept.folder].map(|path| self.workspace.label(path));
            Error::Invalid(format!("{main} is left as it is: {cause}; {kept} has a copy"))
        };
        if !files.iter().all(is_unchanged) {
            return Err(not_replaced("the solution was saved again just now".to_owned()));
        }
        let partial = main.with_file_name(PARTIAL);
        // An old partial file may be a second link to a finished file.
        let _ = fs::remove_file(&partial);
        if let Err(error) = fs::write(&partial, starter).and_then(|()| fs::rename(&partial, &main))
        {
            let _ = fs::remove_file(&partial);
            return Err(not_replaced(error.to_string()));
        }
        for file in files.iter().filter(|file| !file.stays && is_unchanged(file)) {
            remove_module(&source, &file.path);
        }
        Ok(())
    }
}

/// Removes a file of `source`, and the folders that this leaves empty. A file in a linked folder
/// stays, because other crates may use it.
fn remove_module(source: &Path, path: &Path) {
    let folders = || path.ancestors().skip(1).filter(|folder| *folder != Path::new(""));
    if folders().any(|folder| source.join(folder).is_symlink()) {
        return;
    }
    // A file that cannot be removed does no harm: nothing declares it any more.
    let _ = fs::remove_file(source.join(path));
    for folder in folders() {
        let _ = fs::remove_dir(source.join(folder));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::scratch::Scratch;
    use crate::problem::Workspace;
    use judge_harness::text::holds;

    #[test]
    fn a_solution_that_is_saved_meanwhile_is_not_replaced() {
        let scratch = Scratch::new();
        scratch.write("problems/a/src/main.rs", "newer");
        let workspace = Workspace::at(scratch.root.clone());
        let problem = Problem::at(&workspace.root, "a".into());
        let kept = problem.place_to_keep("old").unwrap();
        let file = SolutionFile {
            path: "main.rs".into(),
            original: "older".into(),
            copy: "older".into(),
            stays: true,
        };
        let result = Store::open(&workspace).unwrap().restart(&problem, &kept, &[file], "starter");
        assert!(result.unwrap_err().message().contains("is left as it is"));
        assert!(holds(&problem.main(), "newer") && holds(&kept.main(), "older"));
    }
}
