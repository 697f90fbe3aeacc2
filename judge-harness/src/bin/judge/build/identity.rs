//! Finds out which compiler a name stands for.
//!
//! Asking the compiler takes longer than judging three cases, and rustup's proxy adds as much to
//! each build. So the answer is cached until something that it depends on changes. Those
//! dependencies are known only for a toolchain's own program and for rustup's proxy. Any other
//! program, such as a wrapper script, is asked every time.

use super::cache;
use crate::base::disk;
use crate::base::error::Error;
use crate::os::{find_program, last_change};
use crate::problem::Workspace;
use std::env;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

pub struct Identity {
    /// The program to run. For rustup's proxy, this is the real compiler behind it.
    pub program: PathBuf,
    /// The output of `rustc -vV`.
    pub version: String,
}

impl Identity {
    /// Identifies the compiler `name`, which is a path or the name of a command.
    pub fn of(workspace: &Workspace, name: &Path) -> Result<Self, Error> {
        // The compiler runs in another folder, where a relative path would not be found.
        let name = if name.components().count() == 1 {
            name.to_owned()
        } else {
            std::path::absolute(name).map_err(Error::io("find", name))?
        };
        let found =
            find_program(&name).filter(|found| is_rustup_proxy(found) || is_in_toolchain(found));
        let Some(found) = found else {
            let version = ask(workspace, &name, "-vV")?;
            return Ok(Self { program: name, version });
        };
        let cache = IdentityCache::new(workspace, &found);
        if let Some(identity) = cache.load() {
            return Ok(identity);
        }

        let version = ask(workspace, &name, "-vV")?;
        let mut program = found.clone();
        if is_rustup_proxy(&found) {
            let sysroot = ask(workspace, &name, "--print=sysroot")?;
            program = Path::new(sysroot.trim_end()).join("bin");
            program.extend(found.file_name());
        }
        if !is_in_toolchain(&program) {
            return Ok(Self { program: name, version });
        }
        let identity = Self { program, version };
        cache.store(&identity);
        Ok(identity)
    }

    /// Returns the target that the compiler builds for, such as `x86_64-pc-windows-msvc`.
    pub fn host(&self) -> &str {
        self.version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default()
    }
}

/// A file that holds a cache key on its first line, the program on its second, and then the version.
struct IdentityCache {
    file: PathBuf,
    /// The result of [`toolchain_choice`].
    toolchain_choice: String,
}

impl IdentityCache {
    /// `found` is the file that the compiler's name leads to.
    fn new(workspace: &Workspace, found: &Path) -> Self {
        let name = cache::name(&(found, env::var_os("RUSTUP_TOOLCHAIN")));
        Self {
            file: cache::root(workspace).join(name).with_extension("compiler"),
            toolchain_choice: toolchain_choice(workspace, found),
        }
    }

    fn key(&self, program: &Path) -> String {
        cache::name(&(&self.toolchain_choice, FileVersion::of(program)))
    }

    /// Returns `None` if nothing is cached, or if it is out of date.
    fn load(&self) -> Option<Identity> {
        let text = fs::read_to_string(&self.file).ok()?;
        let (key, rest) = text.split_once('\n')?;
        let (program, version) = rest.split_once('\n')?;
        if key != self.key(Path::new(program)) {
            return None;
        }
        Some(Identity { program: program.into(), version: version.to_owned() })
    }

    /// Ignores a failure to write, which only makes the next judge ask the compiler again.
    fn store(&self, Identity { program, version }: &Identity) {
        let text = format!("{}\n{}\n{version}", self.key(program), program.display());
        let _ = disk::replace(&self.file, &text);
    }
}

/// Runs the compiler with one flag, and returns what it prints.
fn ask(workspace: &Workspace, rustc: &Path, flag: &str) -> Result<String, Error> {
    let output =
        Command::new(rustc).arg(flag).current_dir(&workspace.root).stdin(Stdio::null()).output();
    let cause = match output {
        Ok(output) if output.status.success() => {
            return Ok(String::from_utf8_lossy(&output.stdout).into_owned());
        }
        Ok(output) => String::from_utf8_lossy(&output.stderr).trim_end().to_owned(),
        Err(error) => error.to_string(),
    };
    Err(Error::Invalid(format!(
        "cannot run `{} {flag}`: {cause}\ninstall Rust, or set RUSTC to a compiler",
        rustc.display()
    )))
}

/// Returns the folder in which rustup keeps its settings and toolchains.
pub fn rustup_home() -> Option<PathBuf> {
    match env::var_os("RUSTUP_HOME") {
        Some(home) => Some(home.into()),
        None => Some(env::home_dir()?.join(".rustup")),
    }
}

/// Returns a hash of all the files by which rustup chooses a toolchain.
fn toolchain_choice(workspace: &Workspace, found: &Path) -> String {
    let home = rustup_home().unwrap_or_default();
    let mut settings = vec![fs::read(home.join("settings.toml")).ok()];
    for folder in workspace.root.ancestors() {
        for name in ["rust-toolchain.toml", "rust-toolchain"] {
            settings.push(fs::read(folder.join(name)).ok());
        }
    }
    let versions = [FileVersion::of(found), FileVersion::of(&home.join("toolchains"))];
    cache::name(&(&workspace.root, &home, versions, settings))
}

/// The metadata that changes when a file is replaced.
#[derive(Hash)]
struct FileVersion {
    size: u64,
    last_change: Duration,
}

impl FileVersion {
    fn of(path: &Path) -> Option<Self> {
        let metadata = fs::metadata(path).ok()?;
        Some(Self { size: metadata.len(), last_change: last_change(&metadata) })
    }
}

/// A proxy is a link to the `rustup` in the same folder, or a copy of it, so it has the same size.
fn is_rustup_proxy(program: &Path) -> bool {
    let rustup = program.with_file_name("rustup").with_extension(env::consts::EXE_EXTENSION);
    let Ok(rustup) = fs::metadata(rustup) else { return false };
    fs::metadata(program).is_ok_and(|proxy| proxy.len() == rustup.len()) && !is_script(program)
}

/// Returns whether the program is the real `rustc` or `clippy-driver` in a toolchain's `bin/`.
fn is_in_toolchain(program: &Path) -> bool {
    let Ok(real) = program.canonicalize() else { return false };
    real.file_name() == program.file_name()
        && program.file_stem().is_some_and(|name| name == "rustc" || name == "clippy-driver")
        && real.ancestors().nth(2).is_some_and(|root| root.join("lib/rustlib").is_dir())
        && !is_script(program)
}

/// A file that cannot be read counts as a script, so that nothing is cached for it.
fn is_script(program: &Path) -> bool {
    let Ok(mut file) = File::open(program) else { return true };
    let mut start = [0; 2];
    file.read_exact(&mut start).is_err() || start == *b"#!"
}
