//! Calls `rustc`, unless the cache has what it would make.

use super::{Program, crates, empty_folder, stamp};
use crate::error::Error;
use crate::process::{Ending, Job, Lock, Wardens};
use crate::workspace::Workspace;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::SystemTime;
use std::{env, fs};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// As on the site, but an overflow panics. It is the first build after each edit.
    Checked,
    /// As on the site.
    Wrapping,
    /// Unoptimised, so that a backtrace has the user's line for a panic inside std.
    Traced,
}

impl Mode {
    fn name(self) -> &'static str {
        ["checked", "wrapping", "traced"][self as usize]
    }

    fn flags(self) -> &'static [&'static str] {
        match self {
            Self::Checked => &["-Copt-level=2", "-Coverflow-checks=on", "-Cstrip=symbols"],
            Self::Wrapping => &["-Copt-level=2", "-Cstrip=symbols"],
            Self::Traced => &["-Cdebuginfo=1", "-Coverflow-checks=on", "-Cdebug-assertions=off"],
        }
    }
}

/// A file that `rustc` made.
#[derive(Clone)]
struct Artifact {
    name: &'static str,
    path: PathBuf,
    /// Changes with all that went into it.
    fingerprint: u64,
}

pub struct Compiler<'a> {
    pub workspace: &'a Workspace,
    pub wardens: Wardens,
    /// This compiler's own part of the cache.
    pub(super) cache: PathBuf,
    rustc: PathBuf,
    harness: OnceLock<Result<Artifact, Error>>,
    toolbox: [OnceLock<Result<Artifact, Error>>; 3],
}

impl<'a> Compiler<'a> {
    pub fn new(workspace: &'a Workspace) -> Result<Self, Error> {
        let mut rustc = PathBuf::from(
            env::var_os("RUSTC").filter(|name| !name.is_empty()).unwrap_or("rustc".into()),
        );
        if rustc.components().count() > 1 {
            rustc = std::path::absolute(&rustc).map_err(Error::io("find", &rustc))?;
        }
        let asked = Command::new(&rustc)
            .arg("-vV")
            .current_dir(&workspace.root)
            .stdin(Stdio::null())
            .output();
        let unusable = |cause: &str| {
            let (rustc, cause) = (rustc.display(), cause.trim_end());
            Error::Invalid(format!(
                "cannot run `{rustc} -vV`: {cause}\ninstall Rust, or set RUSTC to a compiler"
            ))
        };
        let version = match asked {
            Ok(output) if output.status.success() => output.stdout,
            Ok(output) => return Err(unusable(&String::from_utf8_lossy(&output.stderr))),
            Err(error) => return Err(unusable(&error.to_string())),
        };
        let cache = workspace.root.join(format!("target/judge/{:016x}", stamp::hash(&version)));
        let (harness, toolbox) = Default::default();
        Ok(Self { workspace, wardens: Wardens::new(), cache, rustc, harness, toolbox })
    }

    /// Builds the crate that starts at `root`, in a `folder` which the caller has locked.
    pub(super) fn program(
        &self,
        root: &Path,
        folder: &Path,
        mode: Mode,
        program: &Program,
    ) -> Result<PathBuf, Error> {
        let harness = self
            .harness
            .get_or_init(|| self.library("judge_harness", "judge-harness", Mode::Wrapping));
        let harness = harness.as_ref().map_err(|error| {
            Error::Invalid(format!(
                "the library in judge-harness/ does not build:\n{}",
                error.message()
            ))
        })?;
        let toolbox = program.toolbox.then(|| {
            self.toolbox[mode as usize]
                .get_or_init(|| self.library("toolbox", "problems/toolbox", mode))
        });
        let libraries: Vec<&Artifact> =
            [harness].into_iter().chain(toolbox.into_iter().flatten()).collect();

        let mut flags = Vec::new();
        for &used in &program.crates {
            let library = crates::library(self, used)?;
            flags.push(self.flag(&format!("--extern={}=", used.name), &library));
            flags.extend(library.parent().map(|folder| self.flag("-Ldependency=", folder)));
        }
        if mode == Mode::Checked {
            flags.push(self.flag("-Cincremental=", &folder.join("incremental")));
        }
        match (
            self.compile("solution", root, &folder.join(mode.name()), mode, flags, &libraries),
            toolbox,
        ) {
            // A broken toolbox concerns only the programs that miss it.
            (Err(Error::Compile(errors)), Some(Err(broken))) if errors.contains("`toolbox`") => {
                Err(broken.clone())
            }
            (built, _) => Ok(built?.path),
        }
    }

    fn library(&self, name: &'static str, source: &str, mode: Mode) -> Result<Artifact, Error> {
        let folder = self.cache.join(format!("{name}-{}", mode.name()));
        fs::create_dir_all(&folder).map_err(Error::io("make", &folder))?;
        let _lock = Lock::wait_for(&folder.join("lock")).map_err(Error::io("lock", &folder))?;
        let root = self.workspace.root.join(source).join("src/lib.rs");
        self.compile(name, &root, &folder, mode, vec![LIBRARY.into()], &[])
    }

    fn compile(
        &self,
        name: &'static str,
        root: &Path,
        folder: &Path,
        mode: Mode,
        mut arguments: Vec<OsString>,
        libraries: &[&Artifact],
    ) -> Result<Artifact, Error> {
        let file = if arguments.contains(&LIBRARY.into()) {
            format!("lib{name}.rlib")
        } else {
            name.to_owned()
        };
        let (path, stamp, work) = (folder.join(&file), folder.join("stamp"), folder.join("work"));
        // Warnings are off: a solution is held only to what the site's compiler would refuse.
        let common = [
            "--edition=2024",
            "-Awarnings",
            "--color=never",
            "--emit=link,dep-info",
            "--crate-name",
            name,
        ];
        arguments.extend(common.iter().chain(mode.flags()).map(OsString::from));
        arguments.extend([self.flag("--out-dir=", &work), self.flag("", root)]);
        arguments.extend(
            libraries
                .iter()
                .map(|library| self.flag(&format!("--extern={}=", library.name), &library.path)),
        );

        let recipe =
            stamp::hash(&(&arguments, libraries.iter().map(|l| l.fingerprint).collect::<Vec<_>>()));
        if let Some(fingerprint) =
            stamp::check(&stamp, recipe, &self.workspace.root).filter(|_| path.is_file())
        {
            return Ok(Artifact { name, path, fingerprint });
        }

        let _ = fs::remove_file(&stamp);
        empty_folder(&work)?;
        let job = Job {
            program: self.rustc.clone(),
            arguments,
            folder: self.workspace.root.clone(),
            stdout: work.join("stdout"),
            stderr: work.join("stderr"),
            ..Job::default()
        };
        let start = SystemTime::now();
        let ending = self.wardens.run(&job)?.ending;
        if ending != Ending::Exit(0) {
            let errors = fs::read(&job.stderr).map_err(Error::io("read", &job.stderr))?;
            let errors = String::from_utf8_lossy(&errors).trim_end().to_owned();
            return Err(match ending {
                Ending::Exit(1) if !errors.contains("error: linker `") => Error::Compile(errors),
                _ => Error::Invalid(format!(
                    "{} could not do its work ({ending:?})\n{errors}",
                    self.rustc.display()
                )),
            });
        }
        fs::rename(work.join(&file), &path).map_err(Error::io("write", &path))?;
        let sources = work.join(format!("{name}.d"));
        let fingerprint = stamp::write(&stamp, recipe, &self.workspace.root, &sources, start)
            .map_err(Error::io("write", &stamp))?;
        Ok(Artifact { name, path, fingerprint })
    }

    /// Paths are given from the root, so that messages have them so and the workspace can move.
    fn flag(&self, prefix: &str, path: &Path) -> OsString {
        let mut flag = OsString::from(prefix);
        flag.push(self.workspace.relative(path));
        flag
    }
}

const LIBRARY: &str = "--crate-type=rlib";
