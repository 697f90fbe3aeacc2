//! Builds the libraries that a program links: the harness, the toolbox and the site's crates.

use super::compiler::{Artifact, CompileUnit, CrateType};
use super::{Compiler, Mode, crates, site_rust};
use crate::base::error::Error;
use crate::os::Lock;
use crate::problem::package;
use crate::site::crates::SiteCrate;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// The libraries that this judge has already built or found in the cache, by mode.
#[derive(Default)]
pub(super) struct Libraries {
    harness: [OnceLock<Result<Artifact, Error>>; Mode::COUNT],
    toolbox: [OnceLock<Result<Artifact, Error>>; Mode::COUNT],
}

/// The flags with which `rustc` finds crates of the site.
#[derive(Default)]
pub(super) struct CrateFlags {
    /// These let the code name the crates.
    pub externs: Vec<String>,
    /// These say where the crates and their own dependencies are.
    pub search_paths: Vec<String>,
}

impl CrateFlags {
    pub fn all(self) -> Vec<String> {
        [self.externs, self.search_paths].concat()
    }
}

impl Compiler<'_> {
    /// The library is built from the copy inside the judge, so it always matches the judge.
    pub(super) fn harness(&self, mode: Mode) -> Result<&Artifact, Error> {
        let built = self.libraries.harness[mode as usize].get_or_init(|| {
            let (folder, _lock) = self.lock_library_folder("judge_harness", mode)?;
            let source = folder.join(package::FOLDER);
            if !folder.join("stamp").exists() {
                package::write_library(&source)?;
            }
            let flags = vec![
                // With this flag, messages name the workspace's copy of a file.
                self.flag("--remap-path-prefix=", &folder) + "=",
                // A newcomer waits for this build, and link-time optimisation makes it half as long again.
                "-Clto=off".to_owned(),
            ];
            self.compile_library("judge_harness", &source, package::EDITION, &folder, mode, flags)
        });
        built.as_ref().map_err(Error::clone).map_err(Error::if_compile(|errors| {
            Error::Invalid(format!(
                "{} cannot build the judge's library, which needs Rust {} or later:\n{errors}",
                self.rustc().display(),
                site_rust::VERSION
            ))
        }))
    }

    pub(super) fn toolbox(&self, mode: Mode) -> &Result<Artifact, Error> {
        self.libraries.toolbox[mode as usize].get_or_init(|| {
            let (folder, _lock) = self.lock_library_folder("toolbox", mode)?;
            let toolbox = self.workspace.toolbox();
            let flags = self.site_crates(&toolbox.crates())?.all();
            let edition = self.workspace.edition(&toolbox)?;
            self.compile_library("toolbox", &toolbox.folder, edition, &folder, mode, flags)
        })
    }

    pub(super) fn site_crates(&self, used: &[SiteCrate]) -> Result<CrateFlags, Error> {
        let mut flags = CrateFlags::default();
        for &site_crate in used {
            let built = crates::build(self, site_crate)?;
            for file in built.files_of(site_crate) {
                flags.externs.push(self.flag(&format!("--extern={}=", site_crate.name), &file));
            }
            for folder in built.folders() {
                flags.search_paths.push(self.flag("-Ldependency=", &folder));
            }
        }
        Ok(flags)
    }

    /// All judges share a library's folder, so this waits while another judge builds there.
    fn lock_library_folder(&self, name: &str, mode: Mode) -> Result<(PathBuf, Lock), Error> {
        let folder = self.cache.join(format!("{name}-{}", mode.name()));
        let lock = Lock::wait_for(&folder.join("lock")).map_err(Error::io("lock", &folder))?;
        Ok((folder, lock))
    }

    fn compile_library(
        &self,
        name: &'static str,
        package: &Path,
        edition: &str,
        folder: &Path,
        mode: Mode,
        flags: Vec<String>,
    ) -> Result<Artifact, Error> {
        let unit = CompileUnit {
            name,
            root: &package.join("src/lib.rs"),
            crate_type: CrateType::Library,
            edition,
            mode,
            flags,
            libraries: Vec::new(),
        };
        self.compile(&unit, folder)
    }
}
