//! Fetches and builds a crate that the site offers, with cargo and once for each compiler.

use super::{Compiler, site_rust};
use crate::base::disk;
use crate::base::error::Error;
use crate::console::progress::Progress;
use crate::os::{Ending, Lock};
use crate::run::{self, Job};
use crate::site::crates::SiteCrate;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Returns the crate's `.rlib` file, and builds it if necessary. The libraries that it depends on
/// are in the same folder.
///
/// The crate is built as the dependency of an empty package in the cache. That way cargo reads no
/// problem's manifest, and the version is the one that the site has.
pub fn library(compiler: &Compiler<'_>, wanted: SiteCrate) -> Result<PathBuf, Error> {
    let folder = compiler.crates.join(wanted.name);
    let _lock = Lock::wait_for(&folder.join("lock")).map_err(Error::io("lock", &folder))?;
    let manifest = manifest(wanted);
    // This file holds the manifest of the last build that succeeded.
    let done = folder.join("done");
    if fs::read(&done).is_ok_and(|built| built == manifest.as_bytes())
        && let Some(library) = find_rlib(&folder, wanted)
    {
        return Ok(library);
    }

    let _progress = Progress::begin(&format!("fetching and building {}", wanted.name));
    let _ = fs::remove_dir_all(folder.join("target"));
    disk::write(&folder.join("Cargo.toml"), &manifest)?;
    disk::write(&folder.join("lib.rs"), "")?;
    let job = cargo_build(compiler, &folder);
    if run::execute(&job)?.ending == Ending::Exit(0)
        && let Some(library) = find_rlib(&folder, wanted)
    {
        disk::write(&done, &manifest)?;
        return Ok(library);
    }
    Err(Error::Invalid(format!(
        "cargo could not build `{}`; the first build needs the network\n{}",
        wanted.dependency(),
        fs::read_to_string(&job.stderr).unwrap_or_default()
    )))
}

/// Returns the manifest of an empty package that depends on the crate.
fn manifest(wanted: SiteCrate) -> String {
    format!(
        r#"[workspace]
[package]
name = "site"
edition = "2024"
rust-version = "{}"
[lib]
path = "lib.rs"
[profile.release]
opt-level = 2
[dependencies]
{}
"#,
        site_rust::VERSION,
        wanted.dependency()
    )
}

fn cargo_build(compiler: &Compiler<'_>, folder: &Path) -> Job {
    let mut rustc = compiler.rustc().to_owned();
    // Build scripts do not accept clippy as the compiler.
    if compiler.is_clippy {
        rustc.set_file_name("rustc");
    }
    let arguments = ["build", "--release", "--color=never", "--target-dir=target"];
    Job {
        program: env::var_os("CARGO").unwrap_or("cargo".into()).into(),
        arguments: arguments.map(OsString::from).into(),
        folder: folder.to_owned(),
        stdout: folder.join("stdout"),
        stderr: folder.join("stderr"),
        environment: vec![("RUSTC".into(), rustc.into())],
        ..Job::default()
    }
}

/// Finds the file `libNAME-HASH.rlib` that cargo built.
fn find_rlib(folder: &Path, wanted: SiteCrate) -> Option<PathBuf> {
    let prefix = format!("lib{}-", wanted.name);
    for entry in fs::read_dir(folder.join("target/release/deps")).ok()?.flatten() {
        let name = entry.file_name().display().to_string();
        if name.starts_with(&prefix) && name.ends_with(".rlib") {
            return Some(entry.path());
        }
    }
    None
}
