//! Makes one problem's paste, and finds out how it fares.

use crate::base::error::Error;
use crate::build::{Builds, Compiler, Mode, Program, site_rust};
use crate::judging::{CaseResult, Subject, Trial};
use crate::paste::{PruneError, Role, WithToolbox};
use crate::problem::{Problem, Workspace};
use crate::rust::{Edited, SourceFile};
use crate::{commands, paste};
use std::sync::OnceLock;
use std::thread;

#[derive(Clone, Copy)]
pub struct Options {
    pub reference: bool,
    pub prune: bool,
    pub verify: bool,
}

pub struct Flattened {
    pub paste: String,
    /// Why it was not pruned, if it should have been.
    pub unpruned: Option<String>,
    pub verification: Option<Verification>,
}

pub struct Verification {
    pub results: Vec<CaseResult>,
    /// What is too new for the site's compiler; or why that is not known.
    pub novelties: Result<Vec<String>, Error>,
}

/// Starts each compiler only when a paste needs it.
pub struct Maker<'a> {
    workspace: &'a Workspace,
    options: Options,
    compiler: OnceLock<Result<Compiler<'a>, Error>>,
    site_compiler: OnceLock<Option<Compiler<'a>>>,
}

impl<'a> Maker<'a> {
    pub fn new(workspace: &'a Workspace, options: Options) -> Result<Self, Error> {
        let (compiler, site_compiler) = Default::default();
        let maker = Self { workspace, options, compiler, site_compiler };
        maker.verifier()?;
        Ok(maker)
    }

    /// Of the file that was `given`, or else of one of the crate's.
    pub fn flatten(
        &self,
        problem: &Problem,
        given: Option<&SourceFile>,
    ) -> Result<Flattened, Error> {
        let verifier = self.verifier()?;
        let subject = commands::subject(self.workspace, verifier, problem)?;
        let alone = self.solution(&subject, given)?;
        let toolbox = || self.workspace.source(&self.workspace.toolbox().folder.join("src/lib.rs"));
        let (paste, unpruned) = match paste::with_toolbox(&alone, toolbox)? {
            Some(whole) if self.options.prune => self.pruned(&subject, whole)?,
            whole => (whole.map_or(alone, |whole| whole.paste), None),
        };
        require_pastable(&paste, &subject)?;
        let verification = verifier.map(|compiler| self.verify(compiler, &subject, &paste));
        if let (Some(compiler), Some(Err(Error::Compile(_)))) = (verifier, &verification)
            && !self.options.reference
            && given.is_none()
        {
            // If the crate has the error too, its excerpts are the user's own text.
            let program = Program::own(problem, &paste, Some(&subject.binding));
            Builds::new(compiler, problem, program)?.executable(Mode::Checked)?;
        }
        Ok(Flattened { verification: verification.transpose()?, paste: paste.text, unpruned })
    }

    fn solution(&self, subject: &Subject<'_>, given: Option<&SourceFile>) -> Result<Edited, Error> {
        let Subject { problem, own, binding, .. } = subject;
        let (file, role) = match problem.reference() {
            _ if !self.options.reference => (given.unwrap_or(own), Role::Root),
            Some(file) => (&self.workspace.source(&file)?, Role::Module("reference")),
            None => {
                return Err(Error::Invalid(format!(
                    "{0} has no reference; write one in problems/{0}/src/reference.rs",
                    problem.name
                )));
            }
        };
        Ok(paste::strip(file, role, binding.driver())?.paste)
    }

    /// Gives the paste whole, with the reason, if it cannot be pruned.
    fn pruned(
        &self,
        subject: &Subject<'_>,
        whole: WithToolbox,
    ) -> Result<(Edited, Option<String>), Error> {
        let compile = |probe: &Edited| {
            let program = Program::probe(subject.problem, probe, &subject.binding);
            Builds::new(self.compiler()?, subject.problem, program)?.findings()
        };
        let PruneError { attempt, cause } = match paste::prune(&whole, compile) {
            Ok(pruned) => return Ok((pruned, None)),
            Err(failure) => failure,
        };
        // Of all that cannot be pasted, what the solution reaches is the first to mend.
        require_pastable(&attempt, subject)?;
        match paste::objection(&whole.paste, &subject.binding)? {
            None => Ok((whole.paste, Some(cause))),
            Some(objection) => Err(Error::Failed(format!(
                "{cause}\nso pruning failed, and the toolbox cannot be pasted whole: {objection}"
            ))),
        }
    }

    fn verify(
        &self,
        compiler: &Compiler<'_>,
        subject: &Subject<'_>,
        paste: &Edited,
    ) -> Result<Verification, Error> {
        let mut novelties = Ok(Vec::new());
        let results = thread::scope(|scope| {
            if !compiler.is_the_sites() {
                scope.spawn(|| novelties = self.novelties(compiler, subject, paste));
            }
            let program = Program::paste(subject.problem, paste, &subject.binding);
            let trial = Trial::new(compiler, subject, program)?;
            trial.judge(&commands::cases(self.workspace, subject.problem)?)
        })?;
        Ok(Verification { results, novelties })
    }

    fn novelties(
        &self,
        own: &Compiler<'_>,
        subject: &Subject<'_>,
        paste: &Edited,
    ) -> Result<Vec<String>, Error> {
        let compiler =
            self.site_compiler.get_or_init(|| site_rust::find(self.workspace, own.rustc()));
        let compiler = compiler.as_ref().ok_or_else(|| {
            let version = site_rust::VERSION;
            Error::Invalid(format!(
                "run `rustup toolchain install {version}`, or `rustup component add clippy`"
            ))
        })?;
        let program = Program::probe(subject.problem, paste, &subject.binding);
        Builds::new(compiler, subject.problem, program)?.novelties()
    }

    fn verifier(&self) -> Result<Option<&Compiler<'a>>, Error> {
        self.options.verify.then(|| self.compiler()).transpose()
    }

    fn compiler(&self) -> Result<&Compiler<'a>, Error> {
        self.compiler
            .get_or_init(|| commands::compiler(self.workspace))
            .as_ref()
            .map_err(Error::clone)
    }
}

fn require_pastable(paste: &Edited, subject: &Subject<'_>) -> Result<(), Error> {
    paste::objection(paste, &subject.binding)?.map_or(Ok(()), |cause| Err(Error::Failed(cause)))
}
