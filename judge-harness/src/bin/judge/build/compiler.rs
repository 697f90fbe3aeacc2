//! Calls `rustc`, unless the cache has what it would make.

use super::{Mode, Program, crates, empty_folder, site_rust, stamp};
use crate::error::Error;
use crate::json::Json;
use crate::process::{Ending, Job, Lock, Wardens};
use crate::source::crates::SiteCrate;
use crate::workspace::Workspace;
use judge_harness::Fault;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::SystemTime;
use std::{env, fs};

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
    /// The part for outside crates, which clippy shares with its `rustc`.
    pub(super) crates: PathBuf,
    pub rustc: PathBuf,
    pub is_the_sites: bool,
    pub(super) is_clippy: bool,
    /// The harness and the toolbox, by mode.
    libraries: [[OnceLock<Result<Artifact, Error>>; 4]; 2],
}

impl<'a> Compiler<'a> {
    pub fn new(workspace: &'a Workspace) -> Result<Self, Error> {
        let rustc = env::var_os("RUSTC").filter(|name| !name.is_empty());
        Self::at(workspace, rustc.unwrap_or("rustc".into()).into())
    }

    pub(super) fn at(workspace: &'a Workspace, mut rustc: PathBuf) -> Result<Self, Error> {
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
        let mut cache = workspace.root.join(format!("target/judge/{:016x}", stamp::hash(&version)));
        let crates = cache.join("crates");
        // Clippy gives the version of its `rustc`, and makes slower code.
        let is_clippy = rustc.ends_with(site_rust::CLIPPY);
        cache.extend(is_clippy.then_some("clippy"));
        let is_the_sites = site_rust::is_version(&String::from_utf8_lossy(&version));
        let (wardens, libraries) = (Wardens::new(), Default::default());
        Ok(Self { workspace, wardens, cache, crates, rustc, is_the_sites, is_clippy, libraries })
    }

    /// Builds the crate that starts at `root`, in a `folder` which the caller has locked.
    pub(super) fn program(
        &self,
        root: &Path,
        folder: &Path,
        mode: Mode,
        program: &Program,
    ) -> Result<PathBuf, Error> {
        let toolbox = program.toolbox.then(|| self.library(TOOLBOX, mode));
        let libraries: Vec<&Artifact> = [self.harness(Mode::Wrapping)?]
            .into_iter()
            .chain(toolbox.into_iter().flatten())
            .collect();
        let mut flags = self.site_crates(&program.crates)?;
        if program.toolbox {
            // Those of the toolbox must be found, and need no name here.
            let theirs = self.site_crates(&self.workspace.toolbox().crates()).unwrap_or_default();
            flags.extend(theirs.into_iter().skip(1).step_by(2));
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

    /// All that the compiler says of the crate that starts at `root`. It works in `folder`.
    pub(super) fn analyse(
        &self,
        root: &Path,
        folder: &Path,
        program: &Program,
        flags: &[&str],
    ) -> Result<Vec<Json>, Error> {
        let mut arguments = self.site_crates(&program.crates)?;
        let own = ["--emit=metadata", "--error-format=json", "-Adead_code"];
        arguments.extend(own.iter().chain(flags).map(OsString::from));
        let harness = self.harness(Mode::Analysed)?;
        arguments.extend(self.arguments("solution", root, folder, Mode::Analysed, &[harness]));
        let said = match self.run(arguments, folder) {
            Ok(said) | Err(Error::Compile(said)) => said,
            Err(error) => return Err(error),
        };
        let unreadable = |fault: Fault| Error::Invalid(fault.in_file("the compiler's JSON"));
        let lines = said.lines().filter(|line| line.starts_with('{'));
        lines.map(|line| Json::parse(line).map_err(unreadable)).collect()
    }

    fn harness(&self, mode: Mode) -> Result<&Artifact, Error> {
        self.library(HARNESS, mode).as_ref().map_err(|error| {
            let errors = error.message();
            Error::Invalid(format!("the library in judge-harness/ does not build:\n{errors}"))
        })
    }

    fn library(&self, which: usize, mode: Mode) -> &Result<Artifact, Error> {
        self.libraries[which][mode as usize].get_or_init(|| {
            let (name, source) = LIBRARIES[which];
            let folder = self.cache.join(format!("{name}-{}", mode.name()));
            fs::create_dir_all(&folder).map_err(Error::io("make", &folder))?;
            let _lock = Lock::wait_for(&folder.join("lock")).map_err(Error::io("lock", &folder))?;
            let root = self.workspace.root.join(source).join("src/lib.rs");
            let used =
                if which == TOOLBOX { self.workspace.toolbox().crates() } else { Vec::new() };
            let flags = [self.site_crates(&used)?, vec![LIBRARY.into()]].concat();
            self.compile(name, &root, &folder, mode, flags, &[])
        })
    }

    /// For each crate, the flag that names it and the one that finds what it depends on.
    fn site_crates(&self, used: &[SiteCrate]) -> Result<Vec<OsString>, Error> {
        let mut flags = Vec::new();
        for &used in used {
            let library = crates::library(self, used)?;
            flags.push(self.flag(&format!("--extern={}=", used.name), &library));
            flags.extend(library.parent().map(|folder| self.flag("-Ldependency=", folder)));
        }
        Ok(flags)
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
        let (file, emit) = match mode {
            Mode::Analysed => (format!("lib{name}.rmeta"), "--emit=metadata,dep-info"),
            _ if arguments.contains(&LIBRARY.into()) => (format!("lib{name}.rlib"), LINK),
            _ => (name.to_owned(), LINK),
        };
        let (path, stamp, work) = (folder.join(&file), folder.join("stamp"), folder.join("work"));
        // Warnings are off: a solution is held only to what the site's compiler would refuse.
        arguments.extend(["-Awarnings", "--color=never", emit].map(OsString::from));
        arguments.extend(self.arguments(name, root, &work, mode, libraries));

        let recipe =
            stamp::hash(&(&arguments, libraries.iter().map(|l| l.fingerprint).collect::<Vec<_>>()));
        if let Some(fingerprint) =
            stamp::check(&stamp, recipe, &self.workspace.root).filter(|_| path.is_file())
        {
            return Ok(Artifact { name, path, fingerprint });
        }

        if mode == Mode::Traced {
            // A backtrace must not name the folder that the workspace was in when this was built.
            let remap =
                ["--remap-path-prefix=".as_ref(), self.workspace.root.as_os_str(), "=".as_ref()];
            arguments.push(remap.into_iter().collect());
        }
        let _ = fs::remove_file(&stamp);
        empty_folder(&work)?;
        let start = SystemTime::now();
        self.run(arguments, &work)?;
        fs::rename(work.join(&file), &path).map_err(Error::io("write", &path))?;
        let sources = work.join(format!("{name}.d"));
        let fingerprint = stamp::write(&stamp, recipe, &self.workspace.root, &sources, start)
            .map_err(Error::io("write", &stamp))?;
        Ok(Artifact { name, path, fingerprint })
    }

    fn arguments(
        &self,
        name: &str,
        root: &Path,
        work: &Path,
        mode: Mode,
        libraries: &[&Artifact],
    ) -> Vec<OsString> {
        let common = ["--edition=2024", "--crate-name", name];
        let linked =
            |library: &&Artifact| self.flag(&format!("--extern={}=", library.name), &library.path);
        (common.iter().chain(mode.flags()).map(OsString::from))
            .chain([self.flag("--out-dir=", work), self.flag("", root)])
            .chain(libraries.iter().map(linked))
            .collect()
    }

    /// Gives what the compiler said.
    fn run(&self, arguments: Vec<OsString>, work: &Path) -> Result<String, Error> {
        let job = Job {
            program: self.rustc.clone(),
            arguments,
            folder: self.workspace.root.clone(),
            stdout: work.join("stdout"),
            stderr: work.join("stderr"),
            // Where clippy looks for the oldest Rust that must do.
            environment: vec![("CARGO_PKG_RUST_VERSION".into(), site_rust::VERSION.into())],
            ..Job::default()
        };
        let ending = self.wardens.run(&job)?.ending;
        let said = fs::read(&job.stderr).map_err(Error::io("read", &job.stderr))?;
        let said = String::from_utf8_lossy(&said).trim_end().to_owned();
        match ending {
            Ending::Exit(0) => Ok(said),
            Ending::Exit(1) if !said.contains("error: linker `") => Err(Error::Compile(said)),
            _ => Err(Error::Invalid(format!(
                "{} could not do its work ({ending:?})\n{said}",
                self.rustc.display()
            ))),
        }
    }

    /// Paths are given from the root, so that messages have them so and the workspace can move.
    fn flag(&self, prefix: &str, path: &Path) -> OsString {
        let mut flag = OsString::from(prefix);
        flag.push(self.workspace.relative(path));
        flag
    }
}

const LIBRARY: &str = "--crate-type=rlib";
const LINK: &str = "--emit=link,dep-info";

/// Each library's name and folder.
const LIBRARIES: [(&str, &str); 2] =
    [("judge_harness", "judge-harness"), ("toolbox", "problems/toolbox")];
const HARNESS: usize = 0;
const TOOLBOX: usize = 1;
