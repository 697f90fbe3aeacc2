//! Builds the libraries that a program links: the harness and the site's crates.

use super::compiler::{Artifact, CompileUnit, CrateType};
use super::{Compiler, Mode, crates};
use crate::base::error::Error;
use crate::os::Lock;
use crate::problem::package;
use crate::site::Site;
use crate::site::crates::SiteCrate;
use judge_harness::site_rules::{OTHER, SITES};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// The libraries that this judge has already built or found in the cache, by mode.
#[derive(Default)]
pub(super) struct Libraries {
    harness: [OnceLock<Result<Artifact, Error>>; Mode::COUNT],
    /// The whole toolbox. By site first, since its code may depend on a site's `cfg`.
    pub toolbox: [[OnceLock<Result<Artifact, Error>>; Mode::COUNT]; SITES.len()],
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
            let root = source.join("src/lib.rs");
            // One build serves all sites.
            let unit = library("judge_harness", &root, package::EDITION, &OTHER, mode, flags);
            self.compile(&unit, &folder)
        });
        built.as_ref().map_err(Error::clone).map_err(Error::if_compile(|errors| {
            Error::Invalid(format!(
                "{} cannot build the judge's library, which needs Rust {} or later:\n{errors}",
                self.rustc().display(),
                package::RUST_VERSION
            ))
        }))
    }

    pub(super) fn site_crates(&self, site: &Site, used: &[SiteCrate]) -> Result<CrateFlags, Error> {
        let mut flags = CrateFlags::default();
        if used.is_empty() {
            return Ok(flags);
        }
        let built = crates::build(self, site, used)?;
        for &site_crate in used {
            for file in built.files_of(site_crate) {
                flags.externs.push(self.flag(&format!("--extern={}=", site_crate.name), &file));
            }
        }
        for folder in built.folders() {
            flags.search_paths.push(self.flag("-Ldependency=", &folder));
        }
        Ok(flags)
    }

    /// All judges share a library's folder, so this waits while another judge builds there.
    pub(super) fn lock_library_folder(
        &self,
        name: &str,
        mode: Mode,
    ) -> Result<(PathBuf, Lock), Error> {
        let folder = self.cache.join(format!("{name}-{}", mode.name()));
        let lock = Lock::wait_for(&folder.join("lock")).map_err(Error::io("lock", &folder))?;
        Ok((folder, lock))
    }
}

pub(super) fn library<'a>(
    name: &'static str,
    root: &'a Path,
    edition: &'a str,
    site: &'static Site,
    mode: Mode,
    flags: Vec<String>,
) -> CompileUnit<'a> {
    let crate_type = CrateType::Library;
    CompileUnit { name, root, crate_type, edition, site, mode, flags, libraries: Vec::new() }
}
