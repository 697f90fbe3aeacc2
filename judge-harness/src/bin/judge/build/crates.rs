//! Fetches and builds a crate that the site offers, with cargo and once for each compiler.

use super::{Compiler, site_rust};
use crate::base::disk;
use crate::base::error::Error;
use crate::base::json::Json;
use crate::console::progress::Progress;
use crate::os::{Ending, Lock};
use crate::run::{self, Job};
use crate::site::crates::SiteCrate;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// These outrank the user's own settings for cargo, some of which make a library that the judge's
/// builds cannot link.
const PROFILE: [&str; 3] = [
    "--config=profile.release.opt-level=2",
    "--config=profile.release.lto=false",
    "--config=profile.release.panic='unwind'",
];

/// The libraries of a crate and of its dependencies. Cargo does not promise where it puts them, so
/// their paths come from its messages.
pub struct BuiltCrate {
    /// The folder in which cargo ran.
    folder: PathBuf,
    /// A line `NAME PATH` for each file. A path is relative to `folder`, so the cache can be moved.
    listing: String,
}

impl BuiltCrate {
    /// `messages` is cargo's JSON output.
    fn from_messages(folder: &Path, messages: &str) -> Self {
        let real_folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        let mut listing = String::new();
        for message in messages.lines().filter_map(|line| Json::parse(line).ok()) {
            let target = message.get("target");
            let is_build_script =
                target.get("kind").items().iter().any(|kind| kind.text() == "custom-build");
            if message.get("reason").text() != "compiler-artifact" || is_build_script {
                continue;
            }
            for file in message.get("filenames").items() {
                let file = Path::new(file.text());
                let path = file.strip_prefix(folder).or(file.strip_prefix(&real_folder));
                listing +=
                    &format!("{} {}\n", target.get("name").text(), path.unwrap_or(file).display());
            }
        }
        Self { folder: folder.to_owned(), listing }
    }

    /// Each file, after the name of its crate.
    fn files(&self) -> impl Iterator<Item = (&str, PathBuf)> {
        let lines = self.listing.lines().filter_map(|line| line.split_once(' '));
        lines.map(|(name, path)| (name, self.folder.join(path)))
    }

    /// `rustc` needs all of these, since cargo may keep a library's metadata in a file of its own.
    pub fn files_of(&self, wanted: SiteCrate) -> Vec<PathBuf> {
        self.files().filter(|(name, _)| *name == wanted.name).map(|(_, file)| file).collect()
    }

    pub fn folders(&self) -> BTreeSet<PathBuf> {
        self.files().filter_map(|(_, file)| Some(file.parent()?.to_owned())).collect()
    }

    fn is_complete(&self, wanted: SiteCrate) -> bool {
        !self.files_of(wanted).is_empty() && self.files().all(|(_, file)| file.exists())
    }
}

/// Builds the crate, unless the cache has it.
///
/// The crate is built as the dependency of an empty package in the cache. That way cargo reads no
/// problem's manifest, and the version is the one that the site has.
pub fn build(compiler: &Compiler<'_>, wanted: SiteCrate) -> Result<BuiltCrate, Error> {
    let folder = compiler.crates.join(wanted.name);
    let _lock = Lock::wait_for(&folder.join("lock")).map_err(Error::io("lock", &folder))?;
    let manifest = manifest(wanted);
    // This file holds the manifest of the last build that succeeded, and then its listing.
    let done = folder.join("done");
    if let Some(listing) = fs::read_to_string(&done).unwrap_or_default().strip_prefix(&manifest) {
        let built = BuiltCrate { folder: folder.clone(), listing: listing.to_owned() };
        if built.is_complete(wanted) {
            return Ok(built);
        }
    }

    let _progress = Progress::begin(&format!("fetching and building {}", wanted.name));
    let _ = fs::remove_file(&done);
    let _ = fs::remove_dir_all(folder.join("target"));
    disk::write(&folder.join("Cargo.toml"), &manifest)?;
    disk::write(&folder.join("lib.rs"), "")?;
    let job = cargo_build(compiler, &folder);
    let ending = run::execute(&job)?.ending;
    let built =
        BuiltCrate::from_messages(&folder, &fs::read_to_string(&job.stdout).unwrap_or_default());
    let cause = if ending != Ending::Exit(0) {
        "cargo could not build"
    } else if !built.is_complete(wanted) {
        "cargo did not say where it put"
    } else {
        disk::replace(&done, &(manifest + &built.listing))?;
        return Ok(built);
    };
    let errors = fs::read_to_string(&job.stderr).unwrap_or_default();
    Err(Error::Invalid(format!("{cause} `{}`:\n{}", wanted.dependency(), errors.trim_end())))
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
    // The user's settings may name another target, but the solution is built for this machine.
    let target = format!("--target={}", compiler.host());
    let mut arguments = vec!["build", "--release", "--target-dir=target", &target];
    arguments.extend(["--color=never", "--message-format=json-render-diagnostics"]);
    arguments.extend(PROFILE);
    Job {
        program: env::var_os("CARGO").unwrap_or("cargo".into()).into(),
        arguments: arguments.into_iter().map(OsString::from).collect(),
        folder: folder.to_owned(),
        stdout: folder.join("stdout"),
        stderr: folder.join("stderr"),
        environment: vec![
            ("RUSTC".into(), rustc.into()),
            // In a build folder of the user's, another build could replace the libraries.
            ("CARGO_BUILD_BUILD_DIR".into(), "target".into()),
            // This outranks `RUSTFLAGS` and each `rustflags` setting. No solution gets those either.
            ("CARGO_ENCODED_RUSTFLAGS".into(), "".into()),
        ],
        ..Job::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_libraries_wherever_cargo_says_that_they_are() {
        let artifact = |kind: &str, name: &str, files: &[&str]| {
            let target = format!(r#"{{"kind":["{kind}"],"name":"{name}"}}"#);
            format!(r#"{{"reason":"compiler-artifact","target":{target},"filenames":{files:?}}}"#)
        };
        let messages = [
            artifact("custom-build", "build-script-build", &["/cache/script/run"]),
            artifact("lib", "rand_core", &["/elsewhere/libcore.rlib"]),
            "a wrapper's greeting".to_owned(),
            artifact("lib", "rand", &["/cache/a b/librand.rlib", "/cache/a b/librand.rmeta"]),
            r#"{"reason":"build-finished","success":true}"#.to_owned(),
        ];
        let built = BuiltCrate::from_messages(Path::new("/cache"), &messages.join("\n"));
        let moved = BuiltCrate { folder: "/moved".into(), ..built };
        let files = moved.files_of(crate::site::LEETCODE.offers("rand").unwrap());
        assert_eq!(files, ["/moved/a b/librand.rlib", "/moved/a b/librand.rmeta"].map(Path::new));
        assert_eq!(moved.folders(), ["/elsewhere", "/moved/a b"].map(PathBuf::from).into());
    }
}
