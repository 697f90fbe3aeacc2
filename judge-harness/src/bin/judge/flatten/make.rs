//! Makes a solution's paste, and verifies it.

use crate::base::error::Error;
use crate::build::{Compiler, Executable, Mode, Program, Solution, site_rust};
use crate::inputs;
use crate::judging::{CaseResult, Judge};
use crate::paste::{self, DebugPrint, Diagnostic, PruneError, ToolboxSelection, WithToolbox};
use crate::problem::{LoadedProblem, Problem, Workspace};
use crate::rust::{Edited, qualifiers};
use judge_harness::site_rules::SITES;
use std::ffi::OsString;
use std::sync::OnceLock;
use std::thread;

#[derive(Clone, Copy)]
pub struct FlattenOptions {
    /// Cut the parts of the toolbox that the solution does not use.
    pub prune: bool,
    /// Compile the paste, and judge it on the problem's cases.
    pub verify: bool,
}

pub struct Flattened {
    pub text: String,
    /// The value of `--solution` that selects its solution.
    pub solution: Option<OsString>,
    pub(super) pruning_failure: Option<PruningFailure>,
    pub(super) debug_prints: Vec<DebugPrint>,
    pub(super) verification: Option<Verification>,
}

pub struct PruningFailure {
    pub cause: String,
    /// If not, the paste has the whole of each module that the solution names.
    pub has_whole_toolbox: bool,
}

pub(super) struct Verification {
    pub results: Vec<CaseResult>,
    /// A message for each use of something that is too new for the site's Rust. It is an error if
    /// that could not be checked.
    pub too_new: Result<Vec<String>, Error>,
}

impl Flattened {
    /// The results of the problem's cases, or `None` if the paste was not verified.
    pub fn results(&self) -> Option<&[CaseResult]> {
        Some(&self.verification.as_ref()?.results)
    }
}

/// A paste that is not verified yet.
struct Assembled {
    paste: Edited,
    pruning_failure: Option<PruningFailure>,
}

/// Makes pastes. It looks for a compiler only when a paste needs one.
pub struct Flattener<'a> {
    workspace: &'a Workspace,
    options: FlattenOptions,
    compiler: OnceLock<Result<Compiler<'a>, Error>>,
    /// For each site, the compiler that finds what is too new for it.
    site_compilers: [OnceLock<Option<Compiler<'a>>>; SITES.len()],
}

impl<'a> Flattener<'a> {
    pub fn new(workspace: &'a Workspace, options: FlattenOptions) -> Result<Self, Error> {
        let flattener = Self {
            workspace,
            options,
            compiler: OnceLock::new(),
            site_compilers: Default::default(),
        };
        if options.verify {
            // A missing compiler is reported once here, and not for each problem.
            flattener.compiler()?;
        }
        Ok(flattener)
    }

    /// Loads a problem. If the paste is to be verified, the compiler explains a syntax error.
    pub fn load<'p>(&self, problem: &'p Problem) -> Result<LoadedProblem<'p>, Error> {
        if self.options.verify {
            self.compiler()?.load(problem)
        } else {
            self.workspace.load(problem)
        }
    }

    pub fn flatten(
        &self,
        loaded: &LoadedProblem<'_>,
        solution: &Solution,
    ) -> Result<Flattened, Error> {
        let Assembled { paste, pruning_failure } = self.assemble(loaded, solution)?;
        require_pastable(&paste, loaded)?;
        let mut verification = None;
        if self.options.verify {
            let verified = self.verify(loaded, &paste);
            if let (Err(Error::Compile(_)), Solution::Own) = (&verified, solution) {
                // If the crate has the error too, its message is better: it quotes the user's own text.
                let program = Program::own(loaded.problem, &paste, Some(&loaded.binding));
                Executable::new(self.compiler()?, loaded.problem, program)?.build(Mode::Checked)?;
            }
            let explain = |errors| self.with_edition_advice(loaded.problem, errors);
            verification = Some(verified.map_err(Error::if_compile(explain))?);
        }
        let debug_prints = paste::debug_prints(&paste, loaded.settings.site)?;
        let solution = solution.flag_value().map(OsString::from);
        Ok(Flattened { text: paste.text, solution, debug_prints, pruning_failure, verification })
    }

    /// A paste may fail to compile only because the site has another edition than its crates.
    fn with_edition_advice(&self, problem: &Problem, mut errors: String) -> Error {
        let site_edition = self.workspace.paste_edition(problem).unwrap_or(problem.site().edition);
        for part in [problem, &self.workspace.toolbox()] {
            if let Ok(edition) = self.workspace.edition(part)
                && edition != site_edition
            {
                errors += &format!(
                    "\n\nproblems/{} has edition {edition}, but the site compiles a paste with \
                     edition {site_edition}; write code that is right in both",
                    part.name
                );
            }
        }
        Error::Compile(errors)
    }

    /// Joins the solution and the toolbox, if it uses the toolbox.
    fn assemble(
        &self,
        loaded: &LoadedProblem<'_>,
        solution: &Solution,
    ) -> Result<Assembled, Error> {
        let stripped = solution.stripped(loaded)?;
        let root = || self.workspace.toolbox_root();
        let mut named = None;
        if self.options.prune {
            let select = || ToolboxSelection::named_by(root()?, qualifiers(&stripped.code()?));
            named = paste::with_toolbox(&stripped, select)?;
        }
        if let Some(named) = &named {
            match paste::prune(named, |draft| self.diagnose(loaded, draft)) {
                Ok(paste) => return Ok(Assembled { paste, pruning_failure: None }),
                Err(PruneError { cause, .. }) if self.is_usable(loaded, &named.paste) => {
                    let pruning_failure = Some(PruningFailure { cause, has_whole_toolbox: false });
                    return Ok(Assembled { paste: named.paste.clone(), pruning_failure });
                }
                // The whole toolbox may have a module that the selection missed.
                Err(_) => {}
            }
        }
        let paste = match paste::with_toolbox(&stripped, || ToolboxSelection::whole(root()?))? {
            Some(whole) if self.options.prune => return self.prune_whole(loaded, whole),
            Some(whole) => whole.paste,
            None => stripped,
        };
        Ok(Assembled { paste, pruning_failure: None })
    }

    /// If pruning fails, the paste keeps the whole toolbox.
    fn prune_whole(
        &self,
        loaded: &LoadedProblem<'_>,
        whole: WithToolbox,
    ) -> Result<Assembled, Error> {
        let PruneError { attempt, cause } =
            match paste::prune(&whole, |draft| self.diagnose(loaded, draft)) {
                Ok(paste) => return Ok(Assembled { paste, pruning_failure: None }),
                Err(failure) => failure,
            };
        // An objection to code that the solution uses matters more than one to the rest of the toolbox.
        require_pastable(&attempt, loaded)?;
        if let Some(objection) =
            paste::objection(&whole.paste, &loaded.binding, loaded.problem.site())?
        {
            return Err(Error::Failed(format!(
                "{cause}\nso pruning failed, and the toolbox cannot be pasted whole: {objection}"
            )));
        }
        let pruning_failure = Some(PruningFailure { cause, has_whole_toolbox: true });
        Ok(Assembled { paste: whole.paste, pruning_failure })
    }

    /// Whether a paste that is not pruned could be submitted as it is.
    fn is_usable(&self, loaded: &LoadedProblem<'_>, paste: &Edited) -> bool {
        let has_no_error = |found: Vec<Diagnostic>| found.iter().all(|message| !message.is_error);
        require_pastable(paste, loaded).is_ok()
            && self.diagnose(loaded, paste).is_ok_and(has_no_error)
    }

    fn diagnose(
        &self,
        loaded: &LoadedProblem<'_>,
        draft: &Edited,
    ) -> Result<Vec<Diagnostic>, Error> {
        // The toolbox may import a crate that the site lacks, for a part that will be cut.
        let toolbox_crates = self.workspace.toolbox().crates_of_any_site(loaded.problem.site());
        let program = Program::draft(loaded, draft).with_crates(&toolbox_crates);
        Executable::new(self.compiler()?, loaded.problem, program)?.diagnostics()
    }

    /// Judges the paste, and at the same time looks for what is too new for the site.
    fn verify(&self, loaded: &LoadedProblem<'_>, paste: &Edited) -> Result<Verification, Error> {
        let compiler = self.compiler()?;
        let mut too_new = Ok(Vec::new());
        let results = thread::scope(|scope| {
            if compiler.is_newer_than(loaded.problem.site()) {
                scope.spawn(|| too_new = self.find_too_new(loaded, paste));
            }
            let judge = Judge::new(compiler, loaded, Program::paste(loaded, paste))?;
            let mut cases = self.workspace.cases(loaded.problem)?;
            inputs::mark_illegal(compiler, loaded, &mut cases)?;
            judge.judge_cases(&cases)
        })?;
        Ok(Verification { results, too_new })
    }

    fn find_too_new(
        &self,
        loaded: &LoadedProblem<'_>,
        paste: &Edited,
    ) -> Result<Vec<String>, Error> {
        let rustc = self.compiler()?.rustc();
        let site = loaded.problem.site();
        let site_compiler = self.site_compilers[site.index()]
            .get_or_init(|| site_rust::find(self.workspace, rustc, site));
        let Some(site_compiler) = site_compiler else {
            return Err(Error::Invalid(format!(
                "run `rustup toolchain install {}`, or `rustup component add clippy`",
                site.rust_version
            )));
        };
        let program = Program::draft(loaded, paste);
        Executable::new(site_compiler, loaded.problem, program)?.too_new_for_the_site()
    }

    fn compiler(&self) -> Result<&Compiler<'a>, Error> {
        let compiler = self.compiler.get_or_init(|| Compiler::new(self.workspace));
        compiler.as_ref().map_err(Error::clone)
    }
}

/// Fails if the paste uses something that the site does not have.
fn require_pastable(paste: &Edited, loaded: &LoadedProblem<'_>) -> Result<(), Error> {
    match paste::objection(paste, &loaded.binding, loaded.problem.site())? {
        Some(objection) => Err(Error::Failed(objection)),
        None => Ok(()),
    }
}
