//! Finds out which compiler a name stands for.
//!
//! To ask takes longer than to judge three cases, and rustup's proxy adds as much to each build. So
//! the answer is kept for as long as all that it depends on stays the same. That is known only for
//! a toolchain's own program and for rustup; any other, such as a script, is asked every time.

use super::cache;
use crate::base::disk;
use crate::base::error::Error;
use crate::os::{find_program, last_change};
use crate::problem::Workspace;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, iter};

pub struct Identity {
    /// What to run.
    pub program: PathBuf,
    /// What it prints for `-vV`.
    pub version: String,
}

impl Identity {
    pub fn of(workspace: &Workspace, name: &Path) -> Result<Self, Error> {
        let name = &match name.components().count() {
            1 => name.to_owned(),
            _ => std::path::absolute(name).map_err(Error::io("find", name))?,
        };
        let ask = |flag: &str| ask(workspace, name, flag);
        let Some(found) = find_program(name).filter(|it| is_rustup(it) || is_toolchains_own(it))
        else {
            return Ok(Self { program: name.clone(), version: ask("-vV")? });
        };
        let choice = (&found, env::var_os("RUSTUP_TOOLCHAIN"));
        let note = cache::root(workspace).join(cache::name(&choice)).with_extension("compiler");
        let circumstances = circumstances(workspace, &found);
        let key = |program: &Path| cache::name(&(&circumstances, state(program)));
        if let Ok(text) = fs::read_to_string(&note)
            && let [recorded, program, version] = Vec::from_iter(text.splitn(3, '\n'))[..]
            && recorded == key(program.as_ref())
        {
            return Ok(Self { program: program.into(), version: version.to_owned() });
        }

        let version = ask("-vV")?;
        let mut program = found.clone();
        if is_rustup(&found) {
            program = Path::new(ask("--print=sysroot")?.trim_end()).join("bin");
            program.extend(found.file_name());
        }
        if !is_toolchains_own(&program) {
            return Ok(Self { program: name.clone(), version });
        }
        // Without it, the next judge only asks again.
        let _ =
            disk::replace(&note, &format!("{}\n{}\n{version}", key(&program), program.display()));
        Ok(Self { program, version })
    }

    /// The system that it compiles for, such as `x86_64-pc-windows-msvc`.
    pub fn host(&self) -> &str {
        self.version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default()
    }
}

fn ask(workspace: &Workspace, rustc: &Path, flag: &str) -> Result<String, Error> {
    let asked =
        Command::new(rustc).arg(flag).current_dir(&workspace.root).stdin(Stdio::null()).output();
    let cause = match asked {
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

pub fn rustup_home() -> Option<PathBuf> {
    let home = env::var_os("RUSTUP_HOME").map(PathBuf::from);
    home.or_else(|| Some(env::home_dir()?.join(".rustup")))
}

/// All that rustup chooses a toolchain by.
fn circumstances(workspace: &Workspace, found: &Path) -> String {
    let home = rustup_home().unwrap_or_default();
    let pins = workspace.root.ancestors().map(|folder| folder.join("rust-toolchain"));
    let pins = pins.flat_map(|pin| [pin.with_extension("toml"), pin]);
    let texts = iter::once(home.join("settings.toml")).chain(pins).map(|file| fs::read(file).ok());
    let states = [found, &home.join("toolchains")].map(state);
    cache::name(&(&workspace.root, &home, states, Vec::from_iter(texts)))
}

fn state(path: &Path) -> Option<(u64, Duration)> {
    fs::metadata(path).ok().map(|file| (file.len(), last_change(&file)))
}

/// Each proxy is a link to `rustup` beside it, or a copy.
fn is_rustup(program: &Path) -> bool {
    let rustup = program.with_file_name("rustup").with_extension(env::consts::EXE_EXTENSION);
    let length = |path: &Path| state(path).map(|(length, _)| length);
    length(&rustup).is_some_and(|own| Some(own) == length(program)) && !is_script(program)
}

fn is_toolchains_own(program: &Path) -> bool {
    let Ok(real) = program.canonicalize() else { return false };
    real.file_name() == program.file_name()
        && program.file_stem().is_some_and(|name| name == "rustc" || name == "clippy-driver")
        && real.ancestors().nth(2).is_some_and(|root| root.join("lib/rustlib").is_dir())
        && !is_script(program)
}

fn is_script(program: &Path) -> bool {
    let mut start = [0; 2];
    File::open(program).and_then(|mut file| file.read_exact(&mut start)).is_err() || start == *b"#!"
}
