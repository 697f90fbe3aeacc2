//! Finds a compiler that can check whether code is too new for the site's version of Rust.

use super::Compiler;
use super::identity::rustup_home;
use crate::problem::Workspace;
use crate::site::Site;
use std::fs;
use std::path::{Path, PathBuf};

pub(super) const CLIPPY: &str = "clippy-driver";
/// The lint that reports items of std that are newer than a given version.
pub(super) const LINT: &str = "clippy::incompatible_msrv";

/// Whether the compiler with this output of `rustc -vV` may accept what the site's refuses.
pub(super) fn is_newer(version: &str, site: &Site) -> bool {
    let release = |version: &str| -> Option<(u32, u32)> {
        let mut numbers = version.split('.');
        Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
    };
    let own = version.strip_prefix("rustc ").and_then(release);
    own.is_none() || own > release(site.rust_version)
}

/// Returns the site's own version of the compiler if rustup has it. Otherwise returns the clippy
/// beside `rustc`, or the one on the `PATH`.
pub fn find<'a>(workspace: &'a Workspace, rustc: &Path, site: &Site) -> Option<Compiler<'a>> {
    let clippy = [rustc.with_file_name(CLIPPY), CLIPPY.into()];
    let mut programs = installed_rustc(site.rust_version).into_iter().chain(clippy);
    programs.find_map(|program| Compiler::at(workspace, &program).ok())
}

/// Looks for a compiler in rustup's folder. Asking rustup would be slower, and might make it
/// download the toolchain.
fn installed_rustc(version: &str) -> Option<PathBuf> {
    let toolchains = fs::read_dir(rustup_home()?.join("toolchains")).ok()?;
    toolchains
        .flatten()
        .filter(|toolchain| is_toolchain_of(version, &toolchain.file_name().to_string_lossy()))
        .map(|toolchain| toolchain.path().join("bin/rustc"))
        .max()
}

/// For version 1.88, the names `1.88-HOST` and `1.88.0-HOST` both match.
fn is_toolchain_of(version: &str, name: &str) -> bool {
    name.strip_prefix(version).is_some_and(|rest| rest.starts_with(['.', '-']))
}

#[cfg(test)]
mod tests {
    use judge_harness::site_rules::ATCODER;
    use rstest::rstest;

    #[rstest]
    #[case("rustc 1.88.0 (6b00bc388 2025-06-23)", false)]
    #[case("rustc 1.89.1", false)]
    #[case("rustc 1.100.0-nightly", true)]
    #[case("another compiler", true)]
    fn only_a_newer_compiler_needs_the_check(#[case] version: &str, #[case] is_newer: bool) {
        assert_eq!(super::is_newer(version, &ATCODER), is_newer);
    }
}
