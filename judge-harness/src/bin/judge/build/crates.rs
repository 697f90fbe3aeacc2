//! Fetches and builds the site's crates that a program uses, with cargo and once for each compiler.
//!
//! The crates of one program are built together. Built apart, `rand` and `rand_pcg` could each get a
//! `rand_core` of its own, and their traits would not match. All such sets share one target folder,
//! so a set that gains a crate compiles only what is new.

use super::{Compiler, cache};
use crate::base::disk;
use crate::base::error::Error;
use crate::base::json::Json;
use crate::console::progress::Progress;
use crate::os::{Ending, Lock};
use crate::problem::package;
use crate::run::{self, Job};
use crate::site::Site;
use crate::site::crates::SiteCrate;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// These outrank the user's own settings for cargo, some of which make a library that the judge's
/// builds cannot link. With debug assertions, `proconio` would read stdin otherwise than on the site.
const PROFILE: [&str; 4] = [
    "--config=profile.release.debug-assertions=false",
    "--config=profile.release.overflow-checks=false",
    "--config=profile.release.lto=false",
    "--config=profile.release.panic='unwind'",
];

/// The name of the empty package that depends on the crates.
const PACKAGE: &str = "site";

/// The libraries of some crates and of their dependencies. Cargo does not promise where it puts them, so
/// their paths come from its messages.
pub struct BuiltCrates {
    /// The cache folder of all crates.
    folder: PathBuf,
    /// A line `NAME PATH` for each file. A path is relative to `folder`, so the cache can be moved.
    listing: String,
}

impl BuiltCrates {
    /// `messages` is cargo's JSON output.
    fn from_messages(folder: &Path, messages: &str) -> Self {
        let real_folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        let mut listing = String::new();
        for message in messages.lines().filter_map(|line| Json::parse(line).ok()) {
            let target = message.get("target");
            let is_build_script =
                target.get("kind").items().iter().any(|kind| kind.text() == "custom-build");
            let is_library = !is_build_script && target.get("name").text() != PACKAGE;
            if message.get("reason").text() != "compiler-artifact" || !is_library {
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

    fn is_complete(&self, wanted: &[SiteCrate]) -> bool {
        wanted.iter().all(|&one| !self.files_of(one).is_empty())
            && self.files().all(|(_, file)| file.exists())
    }
}

/// Builds the crates, unless the cache has them.
///
/// They are built as the dependencies of an empty package in the cache. That way cargo reads no
/// problem's manifest, and the versions are those that the site has.
pub fn build(
    compiler: &Compiler<'_>,
    site: &Site,
    wanted: &[SiteCrate],
) -> Result<BuiltCrates, Error> {
    let manifest = manifest(wanted);
    let folder = compiler.crates.join(cache::name(&(&manifest, site.opt_level, PROFILE)));
    let _lock = Lock::wait_for(&folder.join("lock")).map_err(Error::io("lock", &folder))?;
    // This file holds the listing of the last build that succeeded.
    let done = folder.join("done");
    let listing = fs::read_to_string(&done).unwrap_or_default();
    let built = BuiltCrates { folder: compiler.crates.clone(), listing };
    if built.is_complete(wanted) {
        return Ok(built);
    }

    let packages: Vec<_> = wanted.iter().map(|one| one.package).collect();
    let _progress = Progress::begin(&format!("fetching and building {}", packages.join(", ")));
    let _ = fs::remove_file(&done);
    disk::write(&folder.join("Cargo.toml"), &manifest)?;
    disk::write(&folder.join("lib.rs"), "")?;
    let job = cargo_build(compiler, site, &folder);
    let ending = run::execute(&job)?.ending;
    let messages = fs::read_to_string(&job.stdout).unwrap_or_default();
    let built = BuiltCrates::from_messages(&compiler.crates, &messages);
    let cause = if ending != Ending::Exit(0) {
        "cargo could not build"
    } else if !built.is_complete(wanted) {
        "cargo did not say where it put"
    } else {
        disk::replace(&done, &built.listing)?;
        return Ok(built);
    };
    let lines: Vec<_> = wanted.iter().map(|one| one.dependency()).collect();
    let errors = fs::read_to_string(&job.stderr).unwrap_or_default();
    Err(Error::Invalid(format!("{cause} `{}`:\n{}", lines.join("`, `"), errors.trim_end())))
}

/// Returns the manifest of an empty package that depends on the crates, whatever their order.
fn manifest(wanted: &[SiteCrate]) -> String {
    let lines: BTreeSet<_> = wanted.iter().map(|one| one.exact_dependency() + "\n").collect();
    format!(
        r#"[workspace]
[package]
name = "{PACKAGE}"
edition = "2024"
rust-version = "{}"
[lib]
path = "lib.rs"
[dependencies]
{}"#,
        package::RUST_VERSION,
        String::from_iter(lines)
    )
}

fn cargo_build(compiler: &Compiler<'_>, site: &Site, folder: &Path) -> Job {
    let mut rustc = compiler.rustc().to_owned();
    // Build scripts do not accept clippy as the compiler.
    if compiler.is_clippy {
        rustc.set_file_name("rustc");
    }
    // The user's settings may name another target, but the solution is built for this machine.
    let target = format!("--target={}", compiler.host());
    let optimised = format!("--config=profile.release.opt-level={}", site.opt_level);
    let mut arguments = vec!["build", "--release", &target, &optimised];
    arguments.extend(["--color=never", "--message-format=json-render-diagnostics"]);
    arguments.extend(PROFILE);
    let manifest = folder.strip_prefix(&compiler.crates).unwrap_or(folder).join("Cargo.toml");
    let manifest = format!("--manifest-path={}", manifest.display());
    arguments.extend(["--target-dir=target", &manifest]);
    Job {
        program: env::var_os("CARGO").unwrap_or("cargo".into()).into(),
        arguments: arguments.into_iter().map(OsString::from).collect(),
        folder: compiler.crates.clone(),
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
        let built = BuiltCrates::from_messages(Path::new("/cache"), &messages.join("\n"));
        let moved = BuiltCrates { folder: "/moved".into(), ..built };
        let files = moved.files_of(crate::site::LEETCODE.offers("rand").unwrap());
        assert_eq!(files, ["/moved/a b/librand.rlib", "/moved/a b/librand.rmeta"].map(Path::new));
        assert_eq!(moved.folders(), ["/elsewhere", "/moved/a b"].map(PathBuf::from).into());
    }
}
