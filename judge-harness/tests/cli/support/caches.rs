//! Decides which build cache a sandbox uses.
//!
//! One build of the judge's library costs as much as thirty ordinary tests. So almost all sandboxes
//! share it, and it is built only once.

use super::Sandbox;
use super::sandbox::SCRATCH;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::sync::Once;

/// The start of the name of each folder in the cache that holds a build of the judge's library.
const LIBRARY_FOLDER: &str = "judge_harness-";

impl Sandbox {
    /// Links the cache to one that all tests share. This also tests that several judges can work in
    /// one cache.
    ///
    /// The cache holds only one build of the toolbox. So a test that builds a changed toolbox must use
    /// [`Sandbox::with_own_cache`].
    pub fn with_shared_cache(self) -> Self {
        fs::create_dir_all(shared_cache()).unwrap();
        symlink(shared_cache(), self.root.join("target/judge")).unwrap();
        self
    }

    /// Makes a workspace that shares only the builds of the judge's library with other tests.
    pub fn with_own_cache() -> Self {
        build_the_library();
        let sandbox = Self::with_empty_cache();
        // The cache has a folder for each compiler.
        for compiler in folder_names(&shared_cache()) {
            let shared = shared_cache().join(&compiler);
            let own = sandbox.root.join("target/judge").join(&compiler);
            for build in folder_names(&shared) {
                if build.starts_with(LIBRARY_FOLDER) {
                    fs::create_dir_all(&own).unwrap();
                    symlink(shared.join(&build), own.join(&build)).unwrap();
                }
            }
        }
        sandbox
    }
}

fn shared_cache() -> PathBuf {
    Path::new(SCRATCH).join("cache")
}

/// Makes sure that the shared cache has each build of the library that `test` and `flatten` need.
fn build_the_library() {
    static BUILT: Once = Once::new();
    BUILT.call_once(|| {
        Sandbox::new().function("n").judge("flatten one").exits(0);
    });
}

fn folder_names(parent: &Path) -> Vec<String> {
    let entries = fs::read_dir(parent).unwrap().map(Result::unwrap);
    let folders = entries.filter(|entry| entry.path().is_dir());
    folders.map(|folder| folder.file_name().display().to_string()).collect()
}
