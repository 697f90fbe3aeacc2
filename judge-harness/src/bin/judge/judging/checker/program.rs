//! A checker that is a whole program, in testlib's or Kattis's convention.

use super::stand_ins;
use crate::base::error::Error;
use crate::build::JuryProgram;
use crate::console;
use crate::judging::convention::{Judgement, JuryCall};
use crate::judging::run::{KeptPrints, Run, RunSetup, generous};
use judge_harness::programs::Convention;
use judge_harness::settings::Settings;
use judge_harness::verdict::{Decision, Question, Verdict};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

/// Once a checker has ignored the answer file for so many outputs, `stress` stops testing for that.
const ENOUGH_PROOFS: usize = 16;
/// The limit on a run that can only lead to a warning.
const TIME_FOR_A_HINT: Duration = Duration::from_millis(500);

pub struct CheckerProgram<'a> {
    pub program: JuryProgram<'a>,
    convention: Convention,
    settings: Settings,
    /// Whether its judgement has ever changed with the answer file.
    has_used_answer: AtomicBool,
    /// For how many outputs it has not.
    times_ignored_answer: AtomicUsize,
}

/// What the caller of [`CheckerProgram::decide`] is doing.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Giving the verdict of a case.
    Verdict,
    /// Looking for a wrong answer among many. An expected answer is then the reference's output.
    Search,
}

/// What one run says.
struct CheckerReply {
    judgement: Judgement,
    is_out_of_time: bool,
}

impl<'a> CheckerProgram<'a> {
    pub fn new(program: JuryProgram<'a>, convention: Convention, settings: Settings) -> Self {
        Self {
            program,
            convention,
            // Like any checker, it gets a fixed allowance of time.
            settings: generous(Settings { time_limit: Duration::ZERO, ..settings }),
            has_used_answer: AtomicBool::new(false),
            times_ignored_answer: AtomicUsize::new(0),
        }
    }

    /// Returns `None` if a run takes longer than `timeout`. Without one, a checker that does not finish
    /// has failed.
    pub fn decide(
        &self,
        slot: usize,
        question: &Question,
        purpose: Purpose,
        timeout: Option<Duration>,
    ) -> Result<Option<Decision>, Error> {
        let ask = |output: &str, answer: &str| {
            self.run(self.convention, slot, timeout, [&question.input, output, answer])
        };
        let CheckerReply { judgement, is_out_of_time } =
            ask(&question.got, question.expected_or_got())?;
        if is_out_of_time && timeout.is_some() {
            return Ok(None);
        }
        let Some(expected) = &question.expected else {
            let ask_with = |answer: &str| Ok(ask(&question.got, answer)?.judgement);
            return self.decide_without_answer(question, judgement, purpose, &ask_with).map(Some);
        };
        if purpose == Purpose::Verdict
            && !is_out_of_time
            && matches!(judgement, Judgement::Failed(_))
        {
            self.warn_if_convention_is_wrong(slot, &question.input, expected)?;
        }
        let cause = match judgement {
            Judgement::Right => return Ok(Some(Decision::Right)),
            Judgement::Failed(cause) => {
                return Ok(Some(Decision::CheckerFailed(on_one_line(&cause))));
            }
            Judgement::Wrong(cause) => cause,
        };

        // A refusal counts against the solution only if the checker accepts the expected answer. But a
        // blank answer file is a placeholder, and Kattis's may hold any hint for the checker.
        let may_be_hint = self.convention == Convention::Kattis && purpose == Purpose::Verdict;
        let decision = if expected.trim().is_empty() {
            Decision::Refused(cause)
        } else if !question.has_two_answers() {
            Decision::ExpectedRefused(cause)
        } else if !may_be_hint && let Judgement::Wrong(cause) = ask(expected, expected)?.judgement {
            Decision::ExpectedRefused(cause)
        } else {
            Decision::Refused(cause)
        };
        Ok(Some(decision))
    }

    /// `judgement` was given with the output as its own answer file. It stands only if other answer
    /// files do not change it, since nothing else shows whether the program needs one.
    fn decide_without_answer(
        &self,
        question: &Question,
        judgement: Judgement,
        purpose: Purpose,
        ask_with: &dyn Fn(&str) -> Result<Judgement, Error>,
    ) -> Result<Decision, Error> {
        // An accepted output is no finding in any event, so a search may go by earlier outputs.
        if purpose == Purpose::Search && judgement == Judgement::Right {
            if self.has_used_answer.load(Ordering::Relaxed) {
                return Ok(Decision::Unchecked);
            }
            if self.times_ignored_answer.load(Ordering::Relaxed) >= ENOUGH_PROOFS {
                return Ok(Decision::Right);
            }
        }
        let ignores_answer = stand_ins::all_give(&question.got, &judgement, ask_with)?;
        if ignores_answer {
            self.times_ignored_answer.fetch_add(1, Ordering::Relaxed);
        } else {
            self.has_used_answer.store(true, Ordering::Relaxed);
        }
        Ok(match judgement {
            Judgement::Right if ignores_answer => Decision::Right,
            Judgement::Right => Decision::Unchecked,
            Judgement::Wrong(cause) if ignores_answer => Decision::Refused(cause),
            // A checker may fail on every stand-in because none has the form that it needs.
            Judgement::Wrong(cause) | Judgement::Failed(cause) => {
                Decision::Undecided(on_one_line(&cause))
            }
        })
    }

    /// A checker that gets its arguments in the wrong order may crash with no word of why.
    fn warn_if_convention_is_wrong(
        &self,
        slot: usize,
        input: &str,
        expected: &str,
    ) -> Result<(), Error> {
        let (other, name) = match self.convention {
            Convention::Testlib => (Convention::Kattis, "kattis"),
            Convention::Kattis => (Convention::Testlib, "testlib"),
        };
        let reply = self.run(other, slot, Some(TIME_FOR_A_HINT), [input, expected, expected])?;
        if reply.judgement == Judgement::Right {
            let label = &self.program.label;
            console::warning_once(&format!("{label} seems to need `protocol = \"{name}\"`"));
        }
        Ok(())
    }

    fn run(
        &self,
        convention: Convention,
        slot: usize,
        timeout: Option<Duration>,
        [input, output, answer]: [&str; 3],
    ) -> Result<CheckerReply, Error> {
        let executable = &self.program.executable;
        let start_up = self.program.build()?.start_up;
        let time_limit = timeout.map_or(self.settings.time_limit, |timeout| timeout + 2 * start_up);
        let [input, output, answer] = [input, output, answer].map(str::as_bytes);
        let call = JuryCall::new(convention, executable, slot, input, output, answer)?;
        let setup = RunSetup {
            prints: KeptPrints::Ends,
            slot,
            stdin: (convention == Convention::Kattis).then_some(&call.output),
            report_arguments: None,
            settings: Settings { time_limit, ..self.settings },
        };
        let run = Run::with_arguments(executable, JuryProgram::MODE, setup, &call.arguments())?;
        let failure = run.failure(usize::MAX);
        Ok(CheckerReply {
            judgement: call.judgement(&run),
            is_out_of_time: failure.is_some_and(|failure| failure.verdict == Verdict::TimeLimit),
        })
    }
}

/// Joins how a program ended to the start of its message, since a report may show only one line.
fn on_one_line(cause: &str) -> String {
    cause.replacen('\n', ": ", 1)
}
