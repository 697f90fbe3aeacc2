//! Decides whether answers are right, by the problem's `src/checker.rs` or else by its settings.

use super::batch::{Batch, Outcome};
use super::explain;
use super::failure::Failure;
use super::protocol::Protocol;
use super::result::CaseResult;
use crate::base::error::Error;
use crate::build::{Compiler, Executable, Mode, Program};
use crate::problem::LoadedProblem;
use judge_harness::checker::Ruling;
use judge_harness::notation::Layout;
use judge_harness::settings::Settings;
use judge_harness::verdict::{self, AskChecker, Decision, Question, Verdict};
use std::slice;
use std::time::Duration;

pub struct Checker<'a> {
    pub layout: Layout,
    protocol: Protocol,
    settings: Settings,
    own: Option<OwnChecker<'a>>,
}

/// A problem's `src/checker.rs`. It runs in a process of its own, so that its time and memory do not
/// count against the solution.
struct OwnChecker<'a> {
    /// The name of the file in messages.
    label: String,
    executable: Executable<'a>,
}

impl<'a> Checker<'a> {
    /// `src/checker.rs` is compiled only when it is first needed.
    pub fn new(compiler: &'a Compiler<'a>, loaded: &LoadedProblem<'_>) -> Result<Self, Error> {
        let own = match loaded.problem.checker() {
            Some(file) => Some(OwnChecker {
                label: compiler.workspace.label(&file),
                executable: Executable::new(
                    compiler,
                    loaded.problem,
                    Program::checker(loaded, &file),
                )?,
            }),
            None => None,
        };
        Ok(Self {
            layout: loaded.binding.layout(),
            protocol: Protocol::of(&loaded.binding),
            settings: loaded.settings,
            own,
        })
    }

    /// Whether the problem has a `src/checker.rs`.
    pub fn is_own(&self) -> bool {
        self.own.is_some()
    }

    /// Compiles `src/checker.rs`, if there is one.
    pub fn build(&self) -> Result<(), Error> {
        let Some(OwnChecker { label, executable }) = &self.own else { return Ok(()) };
        let parameters = match self.protocol {
            Protocol::Stdin => "input: &str, expected: &str, got: &str",
            Protocol::Call => "input: I, expected: A, got: A",
        };
        executable.build(Mode::Checked).map_err(Error::if_compile(|errors| {
            Error::Invalid(format!(
                "{label} does not compile, so mend it first; it needs a \
                 `pub fn check({parameters}) -> Result<(), String>`\n{errors}"
            ))
        }))?;
        Ok(())
    }

    pub fn decide(&self, slot: usize, questions: &[Question]) -> Result<Vec<Decision>, Error> {
        self.build()?;
        let ask = self
            .own
            .as_ref()
            .map(|own| move |questions: &[Question]| own.ask(slot, self.settings, questions));
        let ask = ask.as_ref().map(|ask| ask as AskChecker<'_, Error>);
        verdict::decide(questions, self.settings.comparison, ask)
    }

    /// Decides one question, and explains a wrong answer. `case` is the name for the result.
    pub fn judge(&self, slot: usize, case: &str, question: &Question) -> Result<CaseResult, Error> {
        let mut decision = self.decide(slot, slice::from_ref(question))?.remove(0);
        let mut picture = String::new();
        if let Decision::Differs(message) | Decision::MayBeRight(message) = &mut decision
            && self.protocol == Protocol::Call
            && let Some(difference) =
                explain::difference(&self.layout, self.settings.comparison, question)
        {
            *message = difference.message;
            picture = difference.picture;
        }
        // A problem that has a checker, even one that is not written yet, needs no setting.
        if let Decision::Differs(message) = &mut decision {
            message.extend(explain::order_hint(&self.layout, self.settings.comparison, question));
        }
        let label = self.own.as_ref().map_or("", |own| &own.label);
        Ok(CaseResult {
            may_be_right: matches!(decision, Decision::MayBeRight(_)),
            difference_picture: picture,
            ..CaseResult::new(case, decision.verdict(), decision.message(label))
        })
    }
}

impl OwnChecker<'_> {
    fn ask(
        &self,
        slot: usize,
        settings: Settings,
        questions: &[Question],
    ) -> Result<Vec<Ruling>, Error> {
        // A checker gets a helper's fixed allowance of time, whatever the solution's limit is.
        let settings = Settings { time_limit: Duration::ZERO, ..settings };
        let outcomes = Batch::of_helper(&self.executable, slot, settings).run_all(questions)?;
        outcomes.into_iter().map(|outcome| self.ruling(outcome)).collect()
    }

    fn ruling(&self, outcome: Outcome<Ruling>) -> Result<Ruling, Error> {
        // A crash refuses the answer. So a checker may index an answer without checking its length.
        let crashed = matches!(
            outcome,
            Outcome::Panicked(_) | Outcome::Died(Failure { verdict: Verdict::RuntimeError, .. })
        );
        match outcome.into_result(&self.executable) {
            Ok(ruling) => Ok(ruling),
            Err(cause) if crashed => Ok(Ruling::Wrong(cause)),
            Err(cause) => Err(Error::Invalid(format!(
                "{} did not finish, so mend it first: {cause}",
                self.label
            ))),
        }
    }
}
