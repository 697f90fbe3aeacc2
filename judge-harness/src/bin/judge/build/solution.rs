//! Loads a solution, wherever it comes from.

use super::python::PythonFile;
use super::source::SourceCode;
use super::{Compiler, Executable, Language, Mode, Program, Source, driver};
use crate::base::error::Error;
use crate::console;
use crate::paste::{self, Role};
use crate::problem::kept::{KeptSolution, OWN_NAME};
use crate::problem::{LoadedProblem, Problem, ProblemKind, Workspace};
use crate::rust::lexer::Token;
use crate::rust::{Edited, SourceFile, items};
use crate::site::driver::SiteDriver;
use std::ffi::OsStr;
use std::path::Path;

/// Replaces the note of a crate that `listen` made before there were interactors.
const NO_INTERACTOR: &str = "it is interactive, and has no interactor: a sample only replays one \
    exchange, so a right program may fail it; write one as judge-harness/docs/interactive.md shows, \
    or get the paste with `flatten --no-verify`";

/// Code that solves a problem.
pub enum Solution {
    /// The crate's `src/main.rs`.
    Own,
    /// An earlier solution that `redo` has kept in the crate.
    Kept { name: String, file: SourceFile },
    /// The file of `--solution`.
    Given(SourceFile),
    /// The crate's `src/reference.rs`, which is a module, or the file of `--reference`.
    Reference { file: SourceFile, role: Role },
    /// A reference that is not in Rust. It can be run, but not pasted.
    Foreign { file: SourceFile, language: Language },
}

impl Solution {
    /// The solution in the file `given`, or where there is no such file, the one of that name.
    pub fn load(workspace: &Workspace, problem: &Problem, given: &Path) -> Result<Self, Error> {
        if let Some(kept) = kept_instead_of(problem, given) {
            return Self::kept(workspace, &kept);
        }
        if given == Path::new(OWN_NAME) && !is_file(given) {
            return Ok(Self::Own);
        }
        let names: Vec<String> = problem.kept().into_iter().map(|kept| kept.name).collect();
        if !is_file(given) && !names.is_empty() {
            return Err(Error::Invalid(format!(
                "no file and no kept solution is named `{}`; {} has kept: {}",
                given.display(),
                problem.name,
                names.join(", ")
            )));
        }
        Ok(Self::Given(workspace.source(given)?))
    }

    pub fn kept(workspace: &Workspace, kept: &KeptSolution) -> Result<Self, Error> {
        Ok(Self::Kept { name: kept.name.clone(), file: workspace.source(&kept.main())? })
    }

    /// Its name among the solutions of its crate, if it is one of them.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Own => Some(OWN_NAME),
            Self::Kept { name, .. } => Some(name),
            Self::Given(_) | Self::Reference { .. } | Self::Foreign { .. } => None,
        }
    }

    /// The value of `--solution` that selects it, if it needs that flag.
    pub fn flag_value(&self) -> Option<&OsStr> {
        match self {
            Self::Kept { name, .. } => Some(name.as_ref()),
            Self::Given(file) => Some(file.path.as_ref()),
            Self::Own | Self::Reference { .. } | Self::Foreign { .. } => None,
        }
    }

    /// Its first file, unless that is the crate's `src/main.rs`.
    pub fn path(&self) -> Option<&Path> {
        self.other_file().map(|file| file.path.as_path())
    }

    /// The reference in `file` if there is one, or else the crate's reference if it has one.
    pub fn load_reference(
        workspace: &Workspace,
        problem: &Problem,
        file: Option<&Path>,
    ) -> Result<Option<Self>, Error> {
        if let Some(kept) = file.and_then(|file| kept_instead_of(problem, file)) {
            return Self::kept(workspace, &kept).map(Some);
        }
        let is_in_crate = file.is_none();
        let Some(path) = file.map(Path::to_owned).or_else(|| problem.any_reference()) else {
            return Ok(None);
        };
        let language = Language::of(&path);
        Ok(Some(Self::reference(language.read(workspace, &path)?, language, is_in_crate)))
    }

    pub fn reference(file: SourceFile, language: Language, is_in_crate: bool) -> Self {
        match language {
            Language::Rust if is_in_crate => {
                Self::Reference { file, role: Role::Module("reference") }
            }
            Language::Rust => Self::Reference { file, role: Role::Root },
            _ => Self::Foreign { file, language },
        }
    }

    pub fn file<'a>(&'a self, loaded: &'a LoadedProblem<'_>) -> &'a SourceFile {
        self.other_file().unwrap_or(&loaded.main)
    }

    fn other_file(&self) -> Option<&SourceFile> {
        match self {
            Self::Own => None,
            Self::Kept { file, .. }
            | Self::Given(file)
            | Self::Reference { file, .. }
            | Self::Foreign { file, .. } => Some(file),
        }
    }

    /// Its code as the site takes it, but still without the toolbox.
    pub fn stripped(&self, loaded: &LoadedProblem<'_>) -> Result<Edited, Error> {
        Ok(paste::strip(self.file(loaded), self.role(), loaded.binding.driver())?.paste)
    }

    /// The program that answers cases with this solution.
    pub fn program(&self, loaded: &LoadedProblem<'_>) -> Result<Source, Error> {
        let cache_role = match self {
            Self::Own => return Ok(own_program(loaded).into()),
            Self::Kept { file, .. } => {
                let program = Program::kept(loaded.problem, &file.path, &with_modules(file));
                return Ok(self.cached_apart(program));
            }
            Self::Foreign { file, language } => return foreign_program(loaded, file, *language),
            Self::Given(_) => "given",
            Self::Reference { .. } => "reference",
        };
        if let Some(program) = self.program_if_unparsable(cache_role, loaded) {
            return Ok(program.into());
        }
        let stripped = paste::strip(self.file(loaded), self.role(), loaded.binding.driver())?;
        if let Self::Given(_) = self {
            let objection =
                paste::objection(&stripped.paste, &loaded.binding, loaded.problem.site())?;
            for message in stripped.clashes.iter().chain(&objection) {
                console::warning(message);
            }
        }
        let program =
            Program::called(cache_role, loaded, stripped.paste, &driver::for_solution(loaded));
        Ok(program.part_of_crate(self.is_part_of_crate()).into())
    }

    /// The program that times this solution, and the module in the file `reference`.
    pub fn bench_program(
        &self,
        loaded: &LoadedProblem<'_>,
        reference: Option<&Path>,
    ) -> Result<Source, Error> {
        // A stdin program is stripped like a function, which removes its `main`.
        let site_driver = match loaded.binding.kind {
            ProblemKind::Stdin => SiteDriver::Whole,
            ProblemKind::Function | ProblemKind::Class => loaded.binding.driver(),
        };
        let driver = driver::for_bench(loaded, site_driver, reference);
        if let Some(program) = self.program_if_unparsable("bench", loaded) {
            return Ok(program.into());
        }
        let stripped = paste::strip(self.file(loaded), self.role(), site_driver)?;
        let program = Program::called("bench", loaded, stripped.paste, &driver);
        Ok(self.cached_apart(program.part_of_crate(self.is_part_of_crate())))
    }

    /// Gives each kept solution its own folder in the cache, so that none evicts another.
    fn cached_apart(&self, program: Program) -> Source {
        let mut source = Source::from(program);
        if let Self::Kept { name, .. } = self {
            source.role += &format!("-kept-{name}");
        }
        source
    }

    /// Its file, if it is a reference that the crate can call as a module. Code that is copied from
    /// the site cannot be, since it has no public type.
    pub fn module_file(&self, loaded: &LoadedProblem<'_>) -> Option<&Path> {
        let Self::Reference { file, role: Role::Module(_) } = self else { return None };
        let tokens = items::code(&file.source).ok()?;
        let is_public_type = |words: &[Token<'_>]| {
            // `)` is the end of `pub(crate)`.
            matches!(words[0].text, "pub" | ")")
                && words[1].text == "struct"
                && words[2].text == loaded.binding.owner
        };
        tokens.windows(3).any(is_public_type).then_some(&file.path)
    }

    /// A file that the judge cannot parse is compiled unchanged, since rustc explains the error best.
    fn program_if_unparsable(
        &self,
        cache_role: &'static str,
        loaded: &LoadedProblem<'_>,
    ) -> Option<Program> {
        let file = self.file(loaded);
        let is_unparsable = items::code(&file.source).is_err();
        is_unparsable.then(|| Program::staged(cache_role, loaded.problem, file.clone().into(), ""))
    }

    fn is_part_of_crate(&self) -> bool {
        matches!(
            self,
            Self::Own | Self::Kept { .. } | Self::Reference { role: Role::Module(_), .. }
        )
    }

    fn role(&self) -> Role {
        match self {
            Self::Own | Self::Kept { .. } | Self::Given(_) | Self::Foreign { .. } => Role::Root,
            Self::Reference { role, .. } => *role,
        }
    }
}

impl Compiler<'_> {
    /// Like [`Workspace::load`], for a problem that is about to be judged. If `src/main.rs` cannot be
    /// parsed, the error is rustc's. A problem with a `site` gets the manifest lines that cargo needs.
    pub fn load<'p>(&self, problem: &'p Problem) -> Result<LoadedProblem<'p>, Error> {
        let loaded = self.workspace.load(problem);
        if problem.has_old_interactive_note() {
            if !loaded.as_ref().is_ok_and(LoadedProblem::has_interactor) {
                console::warning_once(&format!("{}: {NO_INTERACTOR}", problem.name));
            }
        } else if let Some(note) = problem.contest_field("unjudged") {
            console::warning_once(&format!("{}: {note}", problem.name));
        }
        if let Err(Error::Compile(_)) = loaded {
            let main = self.workspace.source(&problem.main())?;
            let program = Program::own(problem, &main.into(), None);
            Executable::new(self, problem, program)?.build(Mode::Checked)?;
        }
        let loaded = loaded?;
        if let Some(site) = loaded.settings.site {
            self.declare(problem, site)?;
        }
        Ok(loaded)
    }
}

/// A pipe counts as a file.
fn is_file(path: &Path) -> bool {
    path.exists() && !path.is_dir()
}

/// The kept solution that is named `given`, unless a file is.
fn kept_instead_of(problem: &Problem, given: &Path) -> Option<KeptSolution> {
    problem.kept_named(given.to_str()?).filter(|_| !is_file(given))
}

/// If a module is missing or broken, rustc will say so.
fn with_modules(main: &SourceFile) -> Edited {
    paste::gather(main, Role::Root).unwrap_or_else(|_| main.clone().into())
}

fn foreign_program(
    loaded: &LoadedProblem<'_>,
    file: &SourceFile,
    language: Language,
) -> Result<Source, Error> {
    let role = "reference";
    match (loaded.binding.kind, language) {
        (ProblemKind::Stdin, _) => {
            Ok(Source::whole_program(role, loaded.problem, language, file.clone()))
        }
        (_, Language::Python) => {
            let code = SourceCode::Python(PythonFile::called(file.clone(), &loaded.binding)?);
            Ok(Source { role: role.to_owned(), code })
        }
        _ => Err(Error::Invalid(format!(
            "{}: {} is not a stdin program, so its reference must be in Python or Rust",
            file.label, loaded.problem.name
        ))),
    }
}

/// Also warns of what the judge accepts in a crate, and the site or cargo would not.
fn own_program(loaded: &LoadedProblem<'_>) -> Program {
    let LoadedProblem { problem, main, binding, .. } = loaded;
    let whole = with_modules(main);

    let tokens = whole.code().unwrap_or_default();
    if let Some((offset, cause)) = binding.redefinition(&items::items(&tokens)) {
        console::warning(&whole.locate(offset, &cause));
    }
    for used in crate::site::crates::used_by(problem.site(), &whole.text) {
        if !problem.crates().contains(&used) {
            console::warning(&format!(
                "cargo and your editor need `{}` under [dependencies] in problems/{}/Cargo.toml",
                used.dependency(),
                problem.name
            ));
        }
    }
    Program::own(problem, &whole, Some(binding))
}
