//! Finds a compiler that can check whether code is too new for the site's version of Rust.

use super::Compiler;
use super::identity::rustup_home;
use crate::problem::Workspace;
use std::fs;
use std::path::{Path, PathBuf};

/// The site's version of Rust, without the patch number.
pub const VERSION: &str = crate::site::LEETCODE.rust_version;
pub(super) const CLIPPY: &str = "clippy-driver";
/// The lint that reports items of std that are newer than a given version.
pub(super) const LINT: &str = "clippy::incompatible_msrv";

/// Returns whether this output of `rustc -vV` is that of the site's compiler.
pub(super) fn is_version(version: &str) -> bool {
    version.starts_with(&format!("rustc {VERSION}."))
}

/// Returns the site's own version of the compiler if rustup has it. Otherwise returns the clippy
/// beside `rustc`, or the one on the `PATH`.
pub fn find<'a>(workspace: &'a Workspace, rustc: &Path) -> Option<Compiler<'a>> {
    let clippy = [rustc.with_file_name(CLIPPY), CLIPPY.into()];
    let mut programs = installed_site_rustc().into_iter().chain(clippy);
    programs.find_map(|program| Compiler::at(workspace, &program).ok())
}

/// Looks for the site's compiler in rustup's folder. Asking rustup would be slower, and might make
/// it download the toolchain.
fn installed_site_rustc() -> Option<PathBuf> {
    let toolchains = fs::read_dir(rustup_home()?.join("toolchains")).ok()?;
    toolchains
        .flatten()
        .filter(|toolchain| is_site_toolchain(&toolchain.file_name().to_string_lossy()))
        .map(|toolchain| toolchain.path().join("bin/rustc"))
        .max()
}

/// For version 1.88, the names `1.88-HOST` and `1.88.0-HOST` both match.
fn is_site_toolchain(name: &str) -> bool {
    name.strip_prefix(VERSION).is_some_and(|rest| rest.starts_with(['.', '-']))
}
