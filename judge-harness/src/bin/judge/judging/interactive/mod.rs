//! Judges the solution of an interactive problem, by what its interactor says of their dialogue.

mod blame;
mod interactor;
mod samples;

pub use blame::DialogueReport;
pub use interactor::Interactor;

use super::backtrace;
use super::batch::{Batch, Outcome, Turn};
use super::failure::Failure;
use super::judge::Judge;
use super::protocol::{self, Protocol};
use super::purpose::RunPurpose;
use super::result::CaseResult;
use super::run::{KeptPrints, Run, RunSetup};
use crate::base::error::{Error, Status};
use crate::build::Mode;
use blame::Blame;
use interactor::{Recording, Scene};
use judge_harness::child::solution::{Answer, Attempt, NoAnswer, SolveRequest};
use judge_harness::settings::Settings;
use judge_harness::text;
use judge_harness::verdict::{AnswerForm, Question, Verdict};
use std::time::Duration;

/// How long both sides may wait for each other.
const PATIENCE: Duration = Duration::from_millis(800);

impl Judge<'_> {
    /// Whether a dialogue that ends well is a right answer, with no checker to ask.
    pub fn interactor_decides(&self) -> bool {
        let interactor = self.interactor.as_ref();
        interactor.is_some_and(|interactor| !(interactor.writes_output() && self.checker.is_own()))
    }

    pub(super) fn judge_dialogue(
        &self,
        interactor: &Interactor<'_>,
        slot: usize,
        name: &str,
        input: Vec<u8>,
        expected: Option<String>,
        purpose: RunPurpose,
    ) -> Result<CaseResult, Error> {
        let answer = expected.as_deref().unwrap_or_default();
        let setup = RunSetup {
            slot,
            stdin: None,
            report_arguments: None,
            settings: self.settings,
            prints: purpose.prints(),
        };
        let talk = |mode, setup: RunSetup<'_>, recording| {
            let scene = Scene { input: &input, answer, recording, patience: PATIENCE };
            interactor.talk(self.executable(), mode, setup, scene)
        };
        let (mut run, overflow) =
            self.solution.run_with(setup, &|mode, setup| talk(mode, setup, Recording::IfShort))?;
        let is_recorded = run.dialogue.as_ref().is_some_and(|report| report.transcript().is_some());
        if !is_recorded && interactor.blame(&run).is_failure() {
            let mode = if overflow.is_some() || run.is_out_of_time() {
                Mode::Wrapping
            } else {
                Mode::Checked
            };
            let recorded = talk(mode, setup, Recording::Always)?;
            // A solution that uses random numbers may fail only once.
            if interactor.blame(&recorded).is_like(&interactor.blame(&run)) {
                run = Run { crash: run.crash, usage: run.usage, ..recorded };
            }
        }

        let mut backtrace = String::new();
        if purpose.shows_backtrace() && matches!(interactor.blame(&run), Blame::Solution(_)) {
            let start = |mode, setup: RunSetup<'_>| talk(mode, setup, Recording::Never);
            backtrace = backtrace::if_asked(self.executable(), setup, &run, &start);
        }

        let input = text::spelt_out(input);
        let ruled = |verdict, message| CaseResult::new(name, verdict, message);
        let result = match interactor.blame(&run) {
            Blame::Nobody { .. } if self.interactor_decides() => {
                ruled(Verdict::Accepted, String::new())
            }
            Blame::Nobody { output } => {
                let (input, form) = (input.clone(), AnswerForm::Tokens);
                let question =
                    Question { input, expected: expected.clone(), got: output.clone(), form };
                let result = self.checker.judge(slot, name, &question)?;
                CaseResult { expected, got: Some(output), ..result }
            }
            Blame::Answer(cause) => ruled(Verdict::WrongAnswer, cause),
            Blame::Solution(Failure { verdict, cause }) => ruled(verdict, cause),
            Blame::Interactor(cause) => ruled(Verdict::Bad, cause),
            Blame::Unwritten(cause) => return Ok(CaseResult::unplayed(name, cause)),
        };
        let report = run
            .dialogue
            .filter(|_| result.status() != Status::Passed || purpose == RunPurpose::Show);
        Ok(CaseResult {
            overflow,
            backtrace,
            cpu: run.usage.cpu,
            memory_kb: run.usage.memory_kb,
            input,
            stderr: run.stderr,
            transcript: report.as_ref().and_then(DialogueReport::transcript).cloned(),
            interactor_prints: report.map(|report| report.prints).unwrap_or_default(),
            ..result
        })
    }
}

impl CaseResult {
    /// For a case of an interactive problem on which no dialogue can be held yet.
    pub(super) fn unplayed(name: &str, cause: String) -> Self {
        Self { is_unplayed: true, ..Self::new(name, Verdict::Ran, cause) }
    }
}

impl Interactor<'_> {
    /// See [`Protocol::run_turn`]. The answer is what the interactor wrote for a checker.
    pub(super) fn run_turn(
        &self,
        batch: &Batch<'_>,
        requests: &[SolveRequest],
    ) -> Result<Turn<Attempt>, Error> {
        let settings = Settings { time_limit: batch.timeout, ..batch.settings };
        let setup = RunSetup {
            slot: batch.slot,
            stdin: None,
            report_arguments: None,
            settings,
            prints: KeptPrints::Ends,
        };
        protocol::one_process_each(requests, |SolveRequest { input, expected }| {
            let scene = Scene {
                input: input.as_bytes(),
                answer: expected.as_deref().unwrap_or_default(),
                recording: Recording::Never,
                patience: PATIENCE.min(batch.timeout),
            };
            let mut run = self.talk(batch.executable, batch.mode, setup, scene)?;
            let outcome = match self.blame(&run) {
                Blame::Nobody { output } => Outcome::Done(Ok(Answer {
                    got: output,
                    differing_expected: expected.clone(),
                    form: AnswerForm::Tokens,
                    time: run.usage.cpu,
                })),
                Blame::Answer(cause) => Outcome::Done(Err(NoAnswer::BrokeRule(cause))),
                Blame::Solution(failure) => Protocol::outcome_of(failure, run.crash.take()),
                // The interactor may only have needed more patience.
                Blame::Interactor(_) if run.was_interrupted() => Outcome::TimedOut,
                Blame::Interactor(cause) => {
                    let input = text::clip(input.trim_end(), 2000);
                    return Err(Error::Invalid(format!("{cause}\nthe input is\n{input}")));
                }
                Blame::Unwritten(cause) => return Err(Error::Invalid(cause)),
            };
            Ok((outcome, run.usage))
        })
    }
}
