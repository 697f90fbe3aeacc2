//! Calls `rustc`, unless the cache already has what it would make.

use super::identity::Identity;
use super::library::Libraries;
use super::stamp::{self, Stamp};
use super::toolbox::ToolboxUse;
use super::{Mode, Program, cache, site_rust, tools};
use crate::base::disk;
use crate::base::error::Error;
use crate::base::hash::hash;
use crate::base::json::Json;
use crate::console::{self, progress::Progress};
use crate::os::{Ending, Usage};
use crate::problem::{Workspace, package};
use crate::run::Job;
use crate::site::Site;
use judge_harness::Fault;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, panic, thread};

/// One `rustc`, with its part of the cache.
pub struct Compiler<'a> {
    pub workspace: &'a Workspace,
    identity: Identity,
    /// The cache folder for this compiler and this version of the judge's library.
    pub(super) cache: PathBuf,
    /// The cache folder for the site's crates. Clippy shares it with its `rustc`.
    pub(super) crates: PathBuf,
    pub(super) is_clippy: bool,
    pub(super) libraries: Libraries,
}

/// One crate to compile.
pub(super) struct CompileUnit<'a> {
    pub name: &'static str,
    pub root: &'a Path,
    pub crate_type: CrateType,
    pub edition: &'a str,
    /// It gives the opt-level and the `cfg`s.
    pub site: &'static Site,
    pub mode: Mode,
    pub flags: Vec<String>,
    pub libraries: Vec<&'a Artifact>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CrateType {
    Library,
    Binary,
}

/// A file that `rustc` made.
#[derive(Clone)]
pub(super) struct Artifact {
    crate_name: &'static str,
    path: PathBuf,
    /// A hash of everything that went into it. It is `None` if a source changed during the build.
    fingerprint: Option<u64>,
}

impl Artifact {
    /// Another judge may have rebuilt a library since this judge got it.
    fn is_unchanged(&self) -> bool {
        let stamp = stamp::read(&self.path.with_file_name("stamp"));
        stamp.is_some_and(|(fingerprint, _)| Some(fingerprint) == self.fingerprint)
    }
}

impl<'a> Compiler<'a> {
    /// The user's compiler. Warns if cargo would link solutions to another version of the library.
    pub fn new(workspace: &'a Workspace) -> Result<Self, Error> {
        if let Some(message) = package::mismatch(workspace) {
            console::warning_once(&message);
        }
        let rustc = env::var_os("RUSTC").filter(|name| !name.is_empty());
        Self::at(workspace, rustc.unwrap_or("rustc".into()).as_ref())
    }

    pub(super) fn at(workspace: &'a Workspace, rustc: &Path) -> Result<Self, Error> {
        let identity = Identity::of(workspace, rustc)?;
        // Clippy reports the version of its `rustc`, but makes slower code. So it is part of the key.
        let is_clippy = rustc.ends_with(site_rust::CLIPPY);
        let library: Vec<_> = package::library().collect();
        let own_key = cache::name(&(&identity.version, is_clippy, library));
        let shared_key = cache::name(&identity.version.as_bytes());
        let [cache, shared] = cache::open(&cache::root(workspace), [own_key, shared_key])?;
        let crates = shared.join("crates");
        Ok(Self { workspace, identity, cache, crates, is_clippy, libraries: Libraries::default() })
    }

    pub fn rustc(&self) -> &Path {
        &self.identity.program
    }

    pub(super) fn host(&self) -> &str {
        self.identity.host()
    }

    pub fn is_newer_than(&self, site: &Site) -> bool {
        site_rust::is_newer(&self.identity.version, site)
    }

    /// Builds a program that starts at the file `root`. The caller has locked `folder`.
    pub(super) fn build(
        &self,
        program: &Program,
        root: &Path,
        folder: &Path,
        mode: Mode,
        mut flags: Vec<String>,
    ) -> Result<PathBuf, Error> {
        let site = program.site;
        let (harness, toolbox) = thread::scope(|scope| {
            let harness = scope.spawn(|| self.harness(Mode::Wrapping));
            let toolbox = match &program.toolbox {
                ToolboxUse::Named(names) => Some(self.toolbox_for(names, mode, site)),
                ToolboxUse::Forbidden | ToolboxUse::NotNamed => None,
            };
            (harness.join().unwrap_or_else(|cause| panic::resume_unwind(cause)), toolbox)
        });
        let harness = harness?;
        flags.extend(self.site_crates(site, &program.crates)?.all());
        let compile = |toolbox: Option<&Artifact>| {
            let mut flags = flags.clone();
            if toolbox.is_some() {
                let crates = self.workspace.toolbox().crates_of_any_site(site);
                flags.extend(self.site_crates(site, &crates)?.search_paths);
            }
            let libraries = [harness].into_iter().chain(toolbox).collect();
            let unit = CompileUnit::of_program(program, root, mode, flags, libraries);
            Ok(self.compile(&unit, folder)?.path)
        };
        match compile(toolbox.and_then(Result::ok).as_ref()) {
            // The program needs more of the toolbox than its text shows, or the toolbox has an error.
            // Such an error concerns only the programs that use the toolbox.
            Err(Error::Compile(errors))
                if errors.contains("`toolbox`")
                    && !matches!(program.toolbox, ToolboxUse::Forbidden) =>
            {
                compile(Some(&self.whole_toolbox(mode, site)?))
            }
            built => built,
        }
    }

    /// Type-checks a program in `folder`, and returns the compiler's JSON messages.
    pub(super) fn analyse(
        &self,
        program: &Program,
        root: &Path,
        folder: &Path,
        lint_flags: &[&str],
    ) -> Result<Vec<Json>, Error> {
        let mut flags = self.site_crates(program.site, &program.crates)?.all();
        flags.extend(["--emit=metadata", "--error-format=json", "-Adead_code"].map(String::from));
        flags.extend(lint_flags.iter().map(|&flag| flag.to_owned()));
        // The paste of a stdin program has no driver, so even a compiler that is too old for the
        // library can check it.
        let mut libraries = Vec::new();
        if program.names_harness() {
            libraries.push(self.harness(Mode::Analysed)?);
        }
        let unit = CompileUnit::of_program(program, root, Mode::Analysed, flags, libraries);
        if self.is_clippy {
            // Without a file of its own, clippy would obey a `clippy.toml` of the user's.
            let oldest_rust = format!("msrv = \"{}\"\n", program.site.rust_version);
            disk::write(&folder.join("clippy.toml"), &oldest_rust)?;
        }
        let messages = match self.run(self.arguments(&unit, folder), folder, unit.site) {
            Ok(messages) | Err(Error::Compile(messages)) => messages,
            Err(error) => return Err(error),
        };
        let unreadable = |fault: Fault| Error::Invalid(fault.in_file("the compiler's JSON"));
        let lines = messages.lines().filter(|line| line.starts_with('{'));
        lines.map(|line| Json::parse(line).map_err(unreadable)).collect()
    }

    /// Compiles a crate into `folder`, unless the stamp there shows that nothing has changed.
    pub(super) fn compile(&self, unit: &CompileUnit<'_>, folder: &Path) -> Result<Artifact, Error> {
        let name = unit.name;
        let (file, emit) = match (unit.mode, unit.crate_type) {
            (Mode::Analysed, _) => (format!("lib{name}.rmeta"), "--emit=metadata,dep-info"),
            (_, CrateType::Library) => (format!("lib{name}.rlib"), "--emit=link,dep-info"),
            (_, CrateType::Binary) => (format!("{name}{EXE_SUFFIX}"), "--emit=link,dep-info"),
        };
        // Other judges may be reading a library, so it is moved into place when it is complete. A
        // binary stays where it was made, beside its debug information.
        let work = folder.join("work");
        let path = match unit.crate_type {
            CrateType::Library => folder.join(&file),
            CrateType::Binary => work.join(&file),
        };
        let mut arguments = self.arguments(unit, &work);
        // Warnings are off, since the site does not refuse a solution for them.
        arguments.extend(["-Awarnings", "--color=never", emit].map(String::from));

        let fingerprints: Vec<_> =
            unit.libraries.iter().map(|library| library.fingerprint).collect();
        // This variable lets a stable compiler accept unstable features.
        let recipe = hash(&(&arguments, fingerprints, env::var_os("RUSTC_BOOTSTRAP")));
        let stamp = Stamp { file: folder.join("stamp"), recipe, root: &self.workspace.root };
        if let Some(fingerprint) = stamp.check()
            && path.is_file()
        {
            return Ok(Artifact { crate_name: name, path, fingerprint: Some(fingerprint) });
        }

        if unit.mode == Mode::Traced {
            // The workspace may be moved, so a backtrace must not name its folder.
            arguments.push(format!("--remap-path-prefix={}=", self.workspace.root.display()));
        }
        let _progress = Progress::begin(&format!("building {name}"));
        let start = stamp.begin(&self.workspace.label(unit.root));
        cache::empty(&work)?;
        self.run(arguments, &work, unit.site)?;
        if unit.crate_type == CrateType::Library {
            fs::rename(work.join(&file), &path).map_err(Error::io("write", &path))?;
        }
        let mut fingerprint = None;
        if unit.libraries.iter().all(|library| library.is_unchanged()) {
            let finished = stamp.finish(&start, &work.join(format!("{name}.d")));
            fingerprint = finished.map_err(Error::io("write", &stamp.file))?;
        }
        Ok(Artifact { crate_name: name, path, fingerprint })
    }

    fn arguments(&self, unit: &CompileUnit<'_>, output_folder: &Path) -> Vec<String> {
        let mut arguments = unit.flags.clone();
        if unit.crate_type == CrateType::Library {
            arguments.push("--crate-type=rlib".to_owned());
        }
        arguments.extend(["--edition", unit.edition, "--crate-name", unit.name].map(String::from));
        arguments.extend(unit.mode.flags(unit.site));
        arguments.push(self.flag("--out-dir=", output_folder));
        arguments.push(self.flag("", unit.root));
        for library in &unit.libraries {
            arguments.push(self.flag(&format!("--extern={}=", library.crate_name), &library.path));
        }
        arguments
    }

    /// Runs `rustc`, and returns its messages.
    fn run(&self, arguments: Vec<String>, work: &Path, site: &Site) -> Result<String, Error> {
        let job = Job {
            program: self.rustc().to_owned(),
            arguments: arguments.into_iter().map(OsString::from).collect(),
            folder: self.workspace.root.clone(),
            environment: vec![
                ("CARGO_PKG_RUST_VERSION".into(), site.rust_version.into()),
                ("CLIPPY_CONF_DIR".into(), work.into()),
            ],
            ..Job::default()
        };
        let (Usage { ending, .. }, messages) = tools::run(job, work)?;
        let linker_is_missing = messages.contains("error: linker `");
        match ending {
            Ending::Exit(0) => Ok(messages),
            Ending::Exit(1) if !linker_is_missing => Err(Error::Compile(messages)),
            _ => Err(Error::Invalid(format!(
                "{} could not do its work ({ending:?})\n{messages}",
                self.rustc().display()
            ))),
        }
    }

    /// A flag that ends in a path. The path is relative to the workspace, so that messages are short
    /// and the workspace can be moved.
    pub(super) fn flag(&self, prefix: &str, path: &Path) -> String {
        format!("{prefix}{}", self.workspace.label(path))
    }
}

impl<'a> CompileUnit<'a> {
    fn of_program(
        program: &'a Program,
        root: &'a Path,
        mode: Mode,
        flags: Vec<String>,
        libraries: Vec<&'a Artifact>,
    ) -> Self {
        Self {
            name: "solution",
            root,
            crate_type: CrateType::Binary,
            edition: program.edition,
            site: program.site,
            mode,
            flags,
            libraries,
        }
    }
}
