//! Has cargo fetch and build a crate that the site offers, once for each compiler.

use super::{Compiler, site_rust};
use crate::base::disk;
use crate::base::error::Error;
use crate::console::progress::Progress;
use crate::os::{Ending, Lock};
use crate::run::Job;
use crate::site::crates::SiteCrate;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The crate's library. What it depends on is in the same folder.
///
/// It is built for a package of its own in the cache, so that cargo reads no problem's manifest and
/// the version is the site's.
pub fn library(compiler: &Compiler<'_>, wanted: SiteCrate) -> Result<PathBuf, Error> {
    let folder = compiler.crates.join(wanted.name);
    let _lock = Lock::wait_for(&folder.join("lock")).map_err(Error::io("lock", &folder))?;
    let manifest = format!(
        "[workspace]\n[package]\nname = \"site\"\nedition = \"2024\"\nrust-version = \"{}\"\n\
         [lib]\npath = \"lib.rs\"\n[profile.release]\nopt-level = 2\n[dependencies]\n{}\n",
        site_rust::VERSION,
        wanted.dependency()
    );
    let done = folder.join("done");
    let is_done = fs::read(&done).is_ok_and(|built| built == manifest.as_bytes());
    if let Some(library) = find(&folder, wanted).filter(|_| is_done) {
        return Ok(library);
    }

    let _task = Progress::begin(&format!("fetching and building {}", wanted.name));
    let _ = fs::remove_dir_all(folder.join("target"));
    disk::write(&folder.join("Cargo.toml"), &manifest)?;
    disk::write(&folder.join("lib.rs"), "")?;
    // Build scripts do not take clippy for a compiler.
    let rustc = compiler.rustc();
    let rustc = if compiler.is_clippy { rustc.with_file_name("rustc") } else { rustc.into() };
    let job = Job {
        program: env::var_os("CARGO").unwrap_or("cargo".into()).into(),
        arguments: ["build", "--release", "--color=never", "--target-dir=target"]
            .map(OsString::from)
            .into(),
        folder: folder.clone(),
        stdout: folder.join("stdout"),
        stderr: folder.join("stderr"),
        environment: vec![("RUSTC".into(), rustc.into())],
        ..Job::default()
    };
    let built = compiler.wardens.run(&job)?.ending == Ending::Exit(0);
    let Some(library) = find(&folder, wanted).filter(|_| built) else {
        return Err(Error::Invalid(format!(
            "cargo could not build `{}`, which takes the network the first time\n{}",
            wanted.dependency(),
            fs::read_to_string(&job.stderr).unwrap_or_default()
        )));
    };
    disk::write(&done, &manifest).map(|()| library)
}

fn find(folder: &Path, wanted: SiteCrate) -> Option<PathBuf> {
    let prefix = format!("lib{}-", wanted.name);
    let files = fs::read_dir(folder.join("target/release/deps")).ok()?.flatten();
    let mut named = files.filter(|file| file.file_name().to_string_lossy().starts_with(&prefix));
    named
        .find_map(|file| Some(file.path()).filter(|path| path.extension() == Some("rlib".as_ref())))
}
