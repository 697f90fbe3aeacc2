//! A problem whose files have been read.

use super::{Adapter, Binding, Problem, ProblemKind, Workspace, own_adapter};
use crate::base::error::Error;
use crate::console;
use crate::rust::SourceFile;
use judge_harness::cases::{self, Case};
use judge_harness::programs::Programs;
use judge_harness::settings::Settings;

/// A problem, with what its `Cargo.toml` and its `src/main.rs` say.
pub struct LoadedProblem<'a> {
    pub problem: &'a Problem,
    pub settings: Settings,
    pub programs: Programs,
    /// The text of `src/main.rs`.
    pub main: SourceFile,
    pub binding: Binding,
    /// If the crate's own adapter still has to be filled in, the message that says where.
    pub adapter_gap: Option<String>,
}

impl LoadedProblem<'_> {
    /// Fails while the crate's own adapter still has to be filled in.
    pub fn require_finished_adapter(&self) -> Result<(), Error> {
        self.adapter_gap.clone().map_or(Ok(()), |gap| Err(Error::Invalid(gap)))
    }

    pub fn has_interactor(&self) -> bool {
        self.binding.kind == ProblemKind::Stdin
            && (self.programs.interactor.is_some() || self.problem.interactor().is_some())
    }

    /// Whether the case's input is what an interactor once said, rather than its hidden data.
    pub fn is_sample_dialogue(&self, case: &Case) -> bool {
        self.has_interactor() && case.is_sample_dialogue(self.problem.has_old_interactive_note())
    }
}

impl Workspace {
    /// Fails with [`Error::Compile`] if `src/main.rs` cannot be parsed.
    pub fn load<'a>(&self, problem: &'a Problem) -> Result<LoadedProblem<'a>, Error> {
        let settings = self.read(&problem.manifest(), Settings::read)?;
        let programs = self.read(&problem.manifest(), Programs::read)?;
        let main = self.source(&problem.main())?;
        let mut binding = match Binding::read(&main.source) {
            Ok(Some(binding)) => binding,
            Ok(None) => return Err(Error::Invalid(Binding::missing().in_file(&main.label))),
            Err(fault) => return Err(Error::Compile(fault.in_file(&main.label))),
        };
        let mut adapter_gap = None;
        // The build reports an adapter that cannot be read.
        if binding.adapter == Some(Adapter::Own)
            && let Ok(adapter) = self.source(&problem.adapter())
        {
            binding.own_case = own_adapter::case(&adapter.source);
            adapter_gap =
                own_adapter::first_gap(&adapter.source).map(|gap| gap.in_file(&adapter.label));
        }
        Ok(LoadedProblem { problem, settings, programs, main, binding, adapter_gap })
    }

    /// A problem's cases. Warns of files that seem to be meant for a case, but are not read.
    pub fn cases(&self, problem: &Problem) -> Result<Vec<Case>, Error> {
        let folder = self.read(&problem.testdata, cases::find)?;
        for stray in &folder.strays {
            let stray = self.label(stray);
            console::warning_once(&format!(
                "{stray} is part of no case; a case is NAME.in, with NAME.out beside it, \
                 or in/NAME.txt, with out/NAME.txt"
            ));
        }
        Ok(folder.cases)
    }

    /// The message for a problem that has no cases.
    pub fn no_cases(&self, problem: &Problem) -> String {
        let folder = self.label(&problem.testdata);
        if problem.interactor().is_some() {
            return format!(
                "{} has no cases; put the hidden data that its interactor reads in {folder}/NAME.in",
                problem.name
            );
        }
        format!(
            "{} has no cases; use `judge add`, or add NAME.in and NAME.out to {folder}/",
            problem.name
        )
    }
}
