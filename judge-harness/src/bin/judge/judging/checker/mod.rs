//! Decides whether answers are right, by the problem's checker or else by its settings.

mod program;
mod stand_ins;

use super::batch::{Batch, Outcome, TURN};
use super::explain;
use super::failure::Failure;
use super::protocol::Protocol;
use super::result::CaseResult;
use crate::base::error::Error;
use crate::build::{Compiler, Executable, JuryProgram, Mode, Program};
use crate::problem::LoadedProblem;
use judge_harness::checker::Ruling;
use judge_harness::notation::Layout;
use judge_harness::settings::Settings;
use judge_harness::verdict::{self, AskChecker, Decision, Question, Verdict};
use program::{CheckerProgram, Purpose};
use std::slice;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How long a checker may take on a case that has no expected answer. Such a case may be much larger
/// than any that the checker was written for.
const TIME_WITHOUT_EXPECTED: Duration = Duration::from_secs(2);

pub struct Checker<'a> {
    pub layout: Layout,
    protocol: Protocol,
    settings: Settings,
    /// The program of the setting `checker`. If there is one, `own` is `None`.
    program: Option<CheckerProgram<'a>>,
    own: Option<OwnChecker<'a>>,
}

/// A problem's `src/checker.rs`. It runs in a process of its own, so that its time and memory do not
/// count against the solution.
struct OwnChecker<'a> {
    /// The name of the file in messages.
    label: String,
    executable: Executable<'a>,
    has_reached_todo: AtomicBool,
    /// Whether it has ever done anything but reach a `todo!()`.
    has_ruled: AtomicBool,
}

impl<'a> Checker<'a> {
    /// A checker is compiled only when it is first needed.
    pub fn new(compiler: &'a Compiler<'a>, loaded: &LoadedProblem<'_>) -> Result<Self, Error> {
        let mut program = None;
        if let Some(file) = &loaded.programs.checker {
            let jury = JuryProgram::load(compiler, loaded.problem, "checker", file)?;
            program = Some(CheckerProgram::new(jury, loaded.programs.convention, loaded.settings));
        }
        let own = match loaded.problem.checker().filter(|_| program.is_none()) {
            Some(file) => Some(OwnChecker {
                label: compiler.workspace.label(&file),
                executable: Executable::new(
                    compiler,
                    loaded.problem,
                    Program::checker(loaded, &file),
                )?,
                has_reached_todo: AtomicBool::new(false),
                has_ruled: AtomicBool::new(false),
            }),
            None => None,
        };
        Ok(Self {
            layout: loaded.binding.layout(),
            protocol: Protocol::of(&loaded.binding),
            settings: loaded.settings,
            program,
            own,
        })
    }

    /// Whether the problem has a checker.
    pub fn is_own(&self) -> bool {
        self.program.is_some() || self.own.is_some()
    }

    /// Whether the problem has a checker, and its rulings so far do not show that it is only a `todo!()`.
    pub fn is_written(&self) -> bool {
        self.program.is_some()
            || self.own.as_ref().is_some_and(|own| {
                own.has_ruled.load(Ordering::Relaxed)
                    || !own.has_reached_todo.load(Ordering::Relaxed)
            })
    }

    /// Compiles the checker, if there is one.
    pub fn build(&self) -> Result<(), Error> {
        if let Some(checker) = &self.program {
            checker.program.build()?;
        }
        let Some(OwnChecker { label, executable, .. }) = &self.own else { return Ok(()) };
        let parameters = match self.protocol {
            Protocol::Stdin | Protocol::Dialogue => "input: &str, expected: &str, got: &str",
            Protocol::Call => "input: I, expected: A, got: A",
        };
        executable.build(Mode::Checked).map_err(Error::if_compile(|errors| {
            Error::Invalid(format!(
                "{label} does not compile, so mend it first; it needs a \
                 `pub fn check({parameters}) -> Result<(), String>`, with or without `expected`\n{errors}"
            ))
        }))?;
        Ok(())
    }

    /// Decides the first question, and as many more as a checker program gets to in one turn.
    pub fn decide(&self, slot: usize, questions: &[Question]) -> Result<Vec<Decision>, Error> {
        if let Some(program) = &self.program {
            return Ok(run_turn(program, slot, questions, None)?.into_iter().flatten().collect());
        }
        self.build()?;
        let ask = self
            .own
            .as_ref()
            .map(|own| move |questions: &[Question]| own.ask(slot, self.settings, questions));
        let ask = ask.as_ref().map(|ask| ask as AskChecker<'_, Error>);
        verdict::decide(questions, self.settings.comparison, ask)
    }

    /// For questions that have only one answer, where the checker is worth asking only if it is quick.
    ///
    /// It decides the first of them, as far as the checker gets in one turn. A decision is `None` if the
    /// checker took longer than `timeout`, or broke another limit.
    pub fn screen(
        &self,
        slot: usize,
        questions: &[Question],
        timeout: Duration,
    ) -> Result<Vec<Option<Decision>>, Error> {
        if let Some(program) = &self.program {
            return run_turn(program, slot, questions, Some(timeout));
        }
        let Some(own) = self.own.as_ref().filter(|_| !questions.is_empty()) else {
            return Ok(self.decide(slot, questions)?.into_iter().map(Some).collect());
        };
        self.build()?;
        let batch = Batch { timeout, ..own.batch(slot, self.settings) };
        let mut decisions = Vec::new();
        for (question, outcome) in questions.iter().zip(batch.run_turn(questions)?.outcomes) {
            let decide = |ruling| Decision::of_ruling(question, ruling, self.settings.comparison);
            decisions.push(own.ruling(outcome).ok().map(decide));
        }
        Ok(decisions)
    }

    /// Decides one question, and explains a wrong answer. `case` is the name for the result.
    pub fn judge(&self, slot: usize, case: &str, question: &Question) -> Result<CaseResult, Error> {
        let questions = slice::from_ref(question);
        let timeout = question.expected.is_none().then_some(TIME_WITHOUT_EXPECTED);
        let decision = match (&self.program, timeout) {
            (Some(program), _) => program.decide(slot, question, Purpose::Verdict, timeout)?,
            (None, None) => self.decide(slot, questions)?.pop(),
            (None, Some(timeout)) => self.screen(slot, questions, timeout)?.remove(0),
        };
        let Some(mut decision) = decision else {
            return Ok(CaseResult::new(
                case,
                Verdict::Ran,
                "the checker did not finish".to_owned(),
            ));
        };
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
            if self.protocol == Protocol::Stdin && !self.is_own() {
                message.extend(explain::checker_hint(question));
            }
        }
        let label = match (&self.program, &self.own) {
            (Some(checker), _) => &checker.program.label,
            (None, Some(own)) => &own.label,
            (None, None) => "",
        };
        Ok(CaseResult {
            may_be_right: matches!(decision, Decision::MayBeRight(_)),
            difference_picture: picture,
            has_other_line_breaks: decision == Decision::Right
                && !self.is_written()
                && question.has_other_line_breaks(self.settings.comparison),
            ..CaseResult::new(case, decision.verdict(), decision.message(label))
        })
    }
}

/// A program takes one process for each question, so it starts none after the turn has ended.
fn run_turn(
    program: &CheckerProgram<'_>,
    slot: usize,
    questions: &[Question],
    timeout: Option<Duration>,
) -> Result<Vec<Option<Decision>>, Error> {
    let start = Instant::now();
    let mut decisions = Vec::new();
    for question in questions {
        decisions.push(program.decide(slot, question, Purpose::Search, timeout)?);
        if start.elapsed() > TURN {
            break;
        }
    }
    Ok(decisions)
}

impl OwnChecker<'_> {
    fn ask(
        &self,
        slot: usize,
        settings: Settings,
        questions: &[Question],
    ) -> Result<Vec<Ruling>, Error> {
        let outcomes = self.batch(slot, settings).run_all(questions)?;
        outcomes.into_iter().map(|outcome| self.ruling(outcome)).collect()
    }

    /// A checker gets a helper's fixed allowance of time, whatever the solution's limit is.
    fn batch(&self, slot: usize, settings: Settings) -> Batch<'_> {
        Batch::of_helper(
            &self.executable,
            slot,
            Settings { time_limit: Duration::ZERO, ..settings },
        )
    }

    /// Fails if the checker did not finish.
    fn ruling(&self, outcome: Outcome<Ruling>) -> Result<Ruling, Error> {
        let is_todo = outcome == Outcome::Done(Ruling::Unwritten);
        let seen = if is_todo { &self.has_reached_todo } else { &self.has_ruled };
        seen.store(true, Ordering::Relaxed);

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
