//! Calls `rustc`, unless the cache has what it would make.

use super::identity::Identity;
use super::stamp::Stamp;
use super::{Mode, Program, cache, crates, site_rust, stamp};
use crate::base::error::Error;
use crate::base::json::Json;
use crate::console::progress::Progress;
use crate::os::{Ending, Lock};
use crate::problem::{Workspace, package};
use crate::run::{Job, Wardens};
use crate::site::crates::SiteCrate;
use judge_harness::Fault;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs, thread};

const LIBRARY: &str = "--crate-type=rlib";
const LINK: &str = "--emit=link,dep-info";

#[derive(Clone, Copy, PartialEq)]
enum Library {
    Harness,
    Toolbox,
}

/// A file that `rustc` made.
#[derive(Clone)]
struct Artifact {
    name: &'static str,
    path: PathBuf,
    /// Changes with all that went into it. It has none if that is not known.
    fingerprint: Option<u64>,
}

impl Artifact {
    /// Whether no other judge has built it anew since.
    fn is_as_it_was(&self) -> bool {
        let stamp = stamp::read(&self.path.with_file_name("stamp"));
        stamp.is_some_and(|(fingerprint, _)| Some(fingerprint) == self.fingerprint)
    }
}

pub struct Compiler<'a> {
    pub workspace: &'a Workspace,
    pub wardens: Wardens,
    identity: Identity,
    /// The part of the cache for this compiler and this judge's library.
    pub(super) cache: PathBuf,
    /// The part for outside crates, which clippy shares with its `rustc`.
    pub(super) crates: PathBuf,
    pub(super) is_clippy: bool,
    /// By library, and by mode.
    libraries: [[OnceLock<Result<Artifact, Error>>; 4]; 2],
}

impl<'a> Compiler<'a> {
    pub fn new(workspace: &'a Workspace) -> Result<Self, Error> {
        let rustc = env::var_os("RUSTC").filter(|name| !name.is_empty());
        Self::at(workspace, rustc.unwrap_or("rustc".into()).as_ref())
    }

    pub(super) fn at(workspace: &'a Workspace, rustc: &Path) -> Result<Self, Error> {
        let identity = Identity::of(workspace, rustc)?;
        // Clippy gives the version of its `rustc`, and makes slower code.
        let is_clippy = rustc.ends_with(site_rust::CLIPPY);
        let own = (&identity.version, is_clippy, Vec::from_iter(package::library()));
        let names = [cache::name(&own), cache::name(&identity.version.as_bytes())];
        let [cache, shared] = cache::open(&cache::root(workspace), names)?;
        let (wardens, crates, libraries) =
            (Wardens::new(), shared.join("crates"), Default::default());
        Ok(Self { workspace, wardens, identity, cache, crates, is_clippy, libraries })
    }

    pub fn rustc(&self) -> &Path {
        &self.identity.program
    }

    pub(super) fn host(&self) -> &str {
        self.identity.host()
    }

    pub fn is_the_sites(&self) -> bool {
        site_rust::is_version(&self.identity.version)
    }

    /// Builds the crate that starts at `root`, in a `folder` which the caller has locked.
    pub(super) fn program(
        &self,
        root: &Path,
        folder: &Path,
        mode: Mode,
        program: &Program,
        mut flags: Vec<String>,
    ) -> Result<PathBuf, Error> {
        let toolbox = || program.toolbox.then(|| self.library(Library::Toolbox, mode));
        let harness = thread::scope(|scope| {
            scope.spawn(toolbox);
            self.harness(Mode::Wrapping)
        });
        let toolbox = toolbox();
        let libraries = Vec::from_iter([harness?].into_iter().chain(toolbox.into_iter().flatten()));
        flags.extend(self.site_crates(&program.crates)?);
        if program.toolbox {
            // Those of the toolbox must be found, and need no name here.
            let theirs = self.site_crates(&self.workspace.toolbox().crates()).unwrap_or_default();
            flags.extend(theirs.into_iter().skip(1).step_by(2));
        }
        match (self.compile("solution", root, folder, mode, flags, &libraries), toolbox) {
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
        arguments.extend(own.iter().chain(flags).map(|&flag| flag.to_owned()));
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
        let built = self.library(Library::Harness, mode).as_ref().map_err(Error::clone);
        built.map_err(Error::if_compile(|errors| {
            let (rustc, oldest) = (self.rustc().display(), site_rust::VERSION);
            Error::Invalid(format!(
                "{rustc} cannot build the judge's library, which needs Rust {oldest} or later:\n{errors}"
            ))
        }))
    }

    fn library(&self, which: Library, mode: Mode) -> &Result<Artifact, Error> {
        self.libraries[which as usize][mode as usize].get_or_init(|| {
            let name = ["judge_harness", "toolbox"][which as usize];
            let folder = self.cache.join(format!("{name}-{}", mode.name()));
            let _lock = Lock::wait_for(&folder.join("lock")).map_err(Error::io("lock", &folder))?;
            let (source, mut flags) = match which {
                Library::Toolbox => {
                    let toolbox = self.workspace.toolbox();
                    let flags = self.site_crates(&toolbox.crates())?;
                    (toolbox.folder, flags)
                }
                Library::Harness => {
                    let source = folder.join(package::FOLDER);
                    if !folder.join("stamp").exists() {
                        package::write_library(&source)?;
                    }
                    // Messages then name the workspace's copy.
                    (source, vec![self.flag("--remap-path-prefix=", &folder) + "="])
                }
            };
            flags.push(LIBRARY.to_owned());
            self.compile(name, &source.join("src/lib.rs"), &folder, mode, flags, &[])
        })
    }

    /// For each crate, the flag that names it and the one that finds what it depends on.
    fn site_crates(&self, used: &[SiteCrate]) -> Result<Vec<String>, Error> {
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
        mut arguments: Vec<String>,
        libraries: &[&Artifact],
    ) -> Result<Artifact, Error> {
        let is_library = arguments.iter().any(|argument| argument == LIBRARY);
        let (file, emit) = match mode {
            Mode::Analysed => (format!("lib{name}.rmeta"), "--emit=metadata,dep-info"),
            _ if is_library => (format!("lib{name}.rlib"), LINK),
            _ => (format!("{name}{EXE_SUFFIX}"), LINK),
        };
        // Other judges may be reading a library, so it is replaced in one step. A program stays
        // beside the files of its backtraces.
        let work = folder.join("work");
        let path = if is_library { folder } else { &work }.join(&file);
        // Warnings are off: a solution is held only to what the site's compiler would refuse.
        arguments.extend(["-Awarnings", "--color=never", emit].map(String::from));
        arguments.extend(self.arguments(name, root, &work, mode, libraries));

        let fingerprints = Vec::from_iter(libraries.iter().map(|library| library.fingerprint));
        let recipe = stamp::hash(&(&arguments, fingerprints));
        let stamp = Stamp { file: folder.join("stamp"), recipe, root: &self.workspace.root };
        if let fingerprint @ Some(_) = stamp.check().filter(|_| path.is_file()) {
            return Ok(Artifact { name, path, fingerprint });
        }

        if mode == Mode::Traced {
            // A backtrace must not name the folder that the workspace was in when this was built.
            arguments.push(format!("--remap-path-prefix={}=", self.workspace.root.display()));
        }
        let _task = Progress::begin(&format!("building {name}"));
        let start = stamp.begin(&self.workspace.label(root));
        cache::empty(&work)?;
        self.run(arguments, &work)?;
        if is_library {
            fs::rename(work.join(&file), &path).map_err(Error::io("write", &path))?;
        }
        let mut fingerprint = None;
        if libraries.iter().all(|library| library.is_as_it_was()) {
            let finished = stamp.finish(&start, &work.join(format!("{name}.d")));
            fingerprint = finished.map_err(Error::io("write", &stamp.file))?;
        }
        Ok(Artifact { name, path, fingerprint })
    }

    fn arguments(
        &self,
        name: &'static str,
        root: &Path,
        work: &Path,
        mode: Mode,
        libraries: &[&Artifact],
    ) -> Vec<String> {
        let common = ["--edition", crate::site::LEETCODE.edition, "--crate-name", name];
        let linked =
            |library: &&Artifact| self.flag(&format!("--extern={}=", library.name), &library.path);
        (common.into_iter().chain(mode.flags()).map(String::from))
            .chain([self.flag("--out-dir=", work), self.flag("", root)])
            .chain(libraries.iter().map(linked))
            .collect()
    }

    /// Gives what the compiler said.
    fn run(&self, arguments: Vec<String>, work: &Path) -> Result<String, Error> {
        let job = Job {
            program: self.rustc().to_owned(),
            arguments: arguments.into_iter().map(OsString::from).collect(),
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
                self.rustc().display()
            ))),
        }
    }

    /// Paths are given from the root, so that messages have them so and the workspace can move.
    pub(super) fn flag(&self, prefix: &str, path: &Path) -> String {
        format!("{prefix}{}", self.workspace.label(path))
    }
}
