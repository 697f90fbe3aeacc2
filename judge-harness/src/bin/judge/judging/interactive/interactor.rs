//! Loads a problem's interactor, and runs it with a solution.

use super::blame::DialogueReport;
use crate::base::error::Error;
use crate::build::{Compiler, Executable, JuryProgram, Mode, Program};
use crate::judging::convention::JuryCall;
use crate::judging::run::{Run, RunSetup, generous};
use crate::problem::{LoadedProblem, ProblemKind};
use crate::run::{self, Dialogue, Interruption};
use judge_harness::programs::Convention;
use judge_harness::settings::Settings;
use judge_harness::text;
use std::time::Duration;

/// A dialogue in which one side writes more often than this is long.
const SHORT_WRITES: usize = 1000;

pub struct Interactor<'a> {
    program: JuryProgram<'a>,
    convention: Convention,
    /// Whether it is the function in `src/interactor.rs`, rather than a whole program.
    pub(super) is_function: bool,
    /// An older `listen` made the crate, and did not mark its samples as dialogues.
    pub(super) has_unmarked_samples: bool,
}

/// Whether to record a dialogue. Each line then passes through a third process, which is slow.
#[derive(Clone, Copy, PartialEq)]
pub enum Recording {
    Never,
    /// A dialogue that turns out to be long is started again, with no record.
    IfShort,
    Always,
}

/// What one dialogue is about, and how it is held.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub input: &'a [u8],
    /// The text of the case's `.out` file, which only a whole program gets.
    pub answer: &'a str,
    pub recording: Recording,
    pub patience: Duration,
}

impl<'a> Interactor<'a> {
    /// The program that the setting `interactor` names, or else `src/interactor.rs`. It is compiled
    /// only when it is first needed.
    pub fn load(
        compiler: &'a Compiler<'a>,
        loaded: &LoadedProblem<'_>,
    ) -> Result<Option<Self>, Error> {
        let LoadedProblem { problem, programs, binding, .. } = loaded;
        let is_program = binding.kind == ProblemKind::Stdin;
        let (program, convention) = match (&programs.interactor, problem.interactor()) {
            (Some(_), _) if !is_program => {
                return Err(Error::Invalid(format!(
                    "{}: `interactor` is only for a stdin program; for a hidden API, see the \
                     adapters in judge-harness/docs/shapes.md",
                    compiler.workspace.label(&problem.manifest())
                )));
            }
            (Some(file), _) => {
                (JuryProgram::load(compiler, problem, "interactor", file)?, programs.convention)
            }
            (None, Some(file)) if is_program => {
                let executable =
                    Executable::new(compiler, problem, Program::interactor(loaded, &file))?;
                (
                    JuryProgram { label: compiler.workspace.label(&file), executable },
                    Convention::Kattis,
                )
            }
            (None, _) => return Ok(None),
        };
        Ok(Some(Self {
            program,
            convention,
            is_function: programs.interactor.is_none(),
            has_unmarked_samples: problem.has_old_interactive_note(),
        }))
    }

    /// The name of its file in messages.
    pub fn label(&self) -> &str {
        &self.program.label
    }

    /// Whether it writes a file for a checker to read.
    pub fn writes_output(&self) -> bool {
        self.convention == Convention::Testlib
    }

    /// Returns the solution's run, which holds the report of the dialogue.
    pub fn talk(
        &self,
        solution: &Executable<'_>,
        mode: Mode,
        setup: RunSetup<'_>,
        scene: Scene<'_>,
    ) -> Result<Run, Error> {
        let own_mode = self.build()?;
        let executable = &self.program.executable;
        let answer = scene.answer.as_bytes();
        let call =
            JuryCall::new(self.convention, executable, setup.slot, scene.input, b"", answer)?;
        let time_limit = setup.settings.time_limit + Duration::from_secs(10);
        let own_settings = Settings { time_limit, ..generous(setup.settings) };
        let own_setup = RunSetup { settings: own_settings, ..setup };
        let dialogue = Dialogue {
            solution: Run::job(solution, mode, setup, &[])?,
            interactor: Run::job(executable, own_mode, own_setup, &call.arguments())?,
            accepting_status: match self.convention {
                Convention::Testlib => 0,
                Convention::Kattis => 42,
            },
            patience: scene.patience,
            recorded_writes: match scene.recording {
                Recording::Never => None,
                Recording::IfShort => Some(SHORT_WRITES),
                Recording::Always => Some(usize::MAX),
            },
        };
        let end = run::execute_dialogue(&dialogue)?;
        if end.interruption == Some(Interruption::TooLong) {
            drop(call);
            return self.talk(
                solution,
                mode,
                setup,
                Scene { recording: Recording::Never, ..scene },
            );
        }

        let mut own_run = Run::collect(executable, dialogue.interactor, end.interactor, own_setup)?;
        let mut run = Run::collect(solution, dialogue.solution, end.solution, setup)?;
        // A whole program's stderr is part of its message.
        let prints =
            if self.is_function { std::mem::take(&mut own_run.stderr) } else { String::new() };
        run.dialogue = Some(DialogueReport {
            judgement: call.judgement(&own_run),
            output: text::read_bytes(&call.output).map(text::spelt_out).unwrap_or_default(),
            crash: own_run.crash,
            prints,
            end,
        });
        Ok(run)
    }

    /// Returns the mode of the build.
    fn build(&self) -> Result<Mode, Error> {
        if !self.is_function {
            return self.program.build().map(|_| JuryProgram::MODE);
        }
        self.program.executable.build(Mode::Checked).map_err(Error::if_compile(|errors| {
            Error::Invalid(format!(
                "{} does not compile, so mend it first; it needs a `pub fn interact(case: &mut HiddenCase, \
                 solution: &mut Player) -> Result<(), String>`\n{errors}",
                self.label()
            ))
        }))?;
        Ok(Mode::Checked)
    }
}
