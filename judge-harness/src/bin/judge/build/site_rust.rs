//! Finds what can tell whether code is too new for the site's compiler.

use super::Compiler;
use super::identity::rustup_home;
use crate::problem::Workspace;
use std::fs;
use std::path::{Path, PathBuf};

pub const VERSION: &str = crate::site::LEETCODE.rust_version;
pub(super) const CLIPPY: &str = "clippy-driver";
pub(super) const LINT: &str = "clippy::incompatible_msrv";

/// Whether the output of `rustc -vV` is that of the site's compiler.
pub(super) fn is_version(version: &str) -> bool {
    version.starts_with(&format!("rustc {VERSION}."))
}

/// The site's toolchain where rustup has it, or else the clippy that goes with `rustc`.
pub fn find<'a>(workspace: &'a Workspace, rustc: &Path) -> Option<Compiler<'a>> {
    let clippy = [rustc.with_file_name(CLIPPY), CLIPPY.into()];
    let mut programs = toolchain().into_iter().chain(clippy);
    programs.find_map(|program| Compiler::at(workspace, &program).ok())
}

/// Asking rustup would be slower, and might have it download the toolchain.
fn toolchain() -> Option<PathBuf> {
    let is_the_sites = |folder: &fs::DirEntry| {
        let name = folder.file_name();
        name.to_string_lossy()
            .strip_prefix(VERSION)
            .is_some_and(|rest| rest.starts_with(['.', '-']))
    };
    let folders =
        fs::read_dir(rustup_home()?.join("toolchains")).ok()?.flatten().filter(is_the_sites);
    folders.map(|folder| folder.path().join("bin/rustc")).max()
}
