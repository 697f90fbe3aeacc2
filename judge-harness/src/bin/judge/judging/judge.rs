//! Takes a case from its files to its verdict.

use super::assertions;
use super::backtrace;
use super::batch::{Batch, Turn};
use super::checker::Checker;
use super::explain;
use super::failure::Failure;
use super::interactive::Interactor;
use super::overflow::BuiltSolution;
use super::protocol::Protocol;
use super::purpose::RunPurpose;
use super::result::CaseResult;
use super::run::{Run, RunSetup};
use super::statics;
use crate::base::error::{Error, Status};
use crate::base::parallel;
use crate::build::{Compiler, Executable, Mode, Solution, Source};
use crate::console::progress;
use crate::problem::{LoadedProblem, Workspace};
use judge_harness::cases::{Case, Defect};
use judge_harness::child::solution::{Attempt, NoAnswer, SolveRequest};
use judge_harness::settings::Settings;
use judge_harness::text;
use judge_harness::verdict::Verdict;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

/// Judges one solution of one problem.
pub struct Judge<'a> {
    pub(super) workspace: &'a Workspace,
    pub(super) solution: BuiltSolution<'a>,
    /// Is set if the protocol is a dialogue.
    pub(super) interactor: Option<Interactor<'a>>,
    pub checker: Checker<'a>,
    pub protocol: Protocol,
    pub settings: Settings,
    keeps_state: bool,
    /// See [`LoadedProblem::adapter_gap`].
    adapter_gap: Option<String>,
}

/// What a case's files hold.
struct CaseContent {
    /// The input of a stdin program need not be text.
    input: Vec<u8>,
    expected: Option<String>,
}

impl<'a> Judge<'a> {
    /// Compiles the solution.
    pub fn new(
        compiler: &'a Compiler<'a>,
        loaded: &LoadedProblem<'_>,
        solution: impl Into<Source>,
    ) -> Result<Self, Error> {
        let executable = Executable::new(compiler, loaded.problem, solution)?;
        let interactor = Interactor::load(compiler, loaded)?;
        let protocol =
            if interactor.is_some() { Protocol::Dialogue } else { Protocol::of(&loaded.binding) };
        Ok(Self {
            workspace: compiler.workspace,
            keeps_state: protocol == Protocol::Call && executable.has_statics(),
            adapter_gap: loaded.adapter_gap.clone(),
            solution: BuiltSolution::new(executable)?,
            checker: Checker::new(compiler, loaded)?,
            interactor,
            protocol,
            settings: loaded.settings,
        })
    }

    /// Like [`Self::new`]. An error in a reference is no verdict on the user's solution.
    pub fn of_reference(
        compiler: &'a Compiler<'a>,
        loaded: &LoadedProblem<'_>,
        reference: &Solution,
    ) -> Result<Self, Error> {
        let judge =
            reference.program(loaded).and_then(|source| Self::new(compiler, loaded, source));
        judge.map_err(Error::if_compile(|errors| {
            let label = &reference.file(loaded).label;
            Error::Invalid(format!(
                "the reference {label} does not compile, so mend it first\n{errors}"
            ))
        }))
    }

    pub fn executable(&self) -> &Executable<'_> {
        &self.solution.executable
    }

    /// Judges the cases in parallel. The results are shortened, and in the order of the cases.
    pub fn judge_cases(&self, cases: &[Case]) -> Result<Vec<CaseResult>, Error> {
        if cases.iter().any(|case| self.is_sample_dialogue(case)) {
            return self.judge_all_but_dialogues(cases);
        }
        let judge = |_, case| self.judge_saved_case(case);
        let mut results = Vec::new();
        progress::counted("cases", cases, judge, |_, result| results.push(result));
        let mut results = results.into_iter().collect::<Result<Vec<_>, Error>>()?;
        if self.keeps_state && self.adapter_gap.is_none() {
            statics::judge_together(self, cases, &mut results)?;
        }
        Ok(results)
    }

    /// Whether one case may leave something behind for the next, when the site judges the solution.
    pub fn keeps_state(&self) -> bool {
        self.keeps_state
    }

    /// `mode`, unless the solution only compiles in the mode that wraps.
    pub(super) fn possible_mode(&self, mode: Mode) -> Mode {
        self.solution.possible_mode(mode)
    }

    /// Makes a case of an input that is not in `testdata/`. The next call overwrites its files.
    pub fn temporary_case(
        &self,
        name: &str,
        input: &[u8],
        expected: Option<&str>,
    ) -> Result<Case, Error> {
        let save = |file, content| self.executable().save(file, content);
        Ok(Case {
            name: name.to_owned(),
            input: save("given.in", input)?,
            expected: expected.map(|text| save("given.out", text.as_bytes())).transpose()?,
            defect: None,
            is_doubtful: false,
        })
    }

    /// The message names the case instead of its file, and the result is not shortened.
    pub fn judge_temporary_case(&self, case: &Case) -> Result<CaseResult, Error> {
        self.temporary_result(case, RunPurpose::Trial)
    }

    /// Like [`Self::judge_temporary_case`], but any answer is `RAN`.
    pub fn answer_temporary_case(&self, case: &Case) -> Result<CaseResult, Error> {
        self.temporary_result(case, RunPurpose::Answer)
    }

    /// Like [`Self::answer_temporary_case`], with all the prints and any backtrace.
    pub fn show_temporary_case(&self, case: &Case) -> Result<CaseResult, Error> {
        self.temporary_result(case, RunPurpose::Show)
    }

    /// Like [`Self::show_temporary_case`], for a case in `testdata/`. Its expected answer is not read,
    /// except by an interactor.
    pub fn show_saved_case(&self, case: &Case) -> Result<CaseResult, Error> {
        if self.is_sample_dialogue(case) {
            return Ok(self.unplayed_sample(case));
        }
        let expected = case.expected.clone().filter(|_| self.interactor.is_some());
        self.judge_case(0, &Case { expected, ..case.clone() }, RunPurpose::Show)
    }

    fn temporary_result(&self, case: &Case, purpose: RunPurpose) -> Result<CaseResult, Error> {
        let mut result = self.judge_case(0, case, purpose)?;
        result.message = result.message.replace(&self.workspace.label(&case.input), &case.name);
        Ok(result)
    }

    /// Runs the solution on many inputs, as far as it gets in one turn. This is much faster than to judge
    /// each of them, but it gives no verdicts.
    pub fn run_turn(
        &self,
        slot: usize,
        mode: Mode,
        timeout: Duration,
        inputs: &[&str],
    ) -> Result<Turn<Attempt>, Error> {
        let request = |&input: &&str| SolveRequest { input: input.to_owned(), expected: None };
        self.run_requests(slot, mode, timeout, &inputs.iter().map(request).collect::<Vec<_>>())
    }

    /// Like [`Self::run_turn`], for inputs that may have an expected answer.
    pub fn run_requests(
        &self,
        slot: usize,
        mode: Mode,
        timeout: Duration,
        requests: &[SolveRequest],
    ) -> Result<Turn<Attempt>, Error> {
        if let Some(gap) = &self.adapter_gap {
            return Err(Error::Invalid(gap.clone()));
        }
        let mode = self.solution.possible_mode(mode);
        let batch =
            Batch { executable: self.executable(), mode, slot, settings: self.settings, timeout };
        match &self.interactor {
            Some(interactor) => interactor.run_turn(&batch, requests),
            None => self.protocol.run_turn(&batch, &self.checker.layout, requests),
        }
    }

    /// Tells the judge that the next cases may run out of time, which saves it one run of each.
    pub fn expect_slow(&self) {
        self.solution.expect_slow();
    }

    fn judge_saved_case(&self, case: &Case) -> Result<CaseResult, Error> {
        let result = match self.judge_case(parallel::WORKER.get(), case, RunPurpose::Test) {
            // An illegal input may make the checker hang, and that must block nothing either.
            Err(Error::Invalid(cause)) if case.is_doubtful => {
                CaseResult::new(&case.name, Verdict::Bad, cause)
            }
            result => result?,
        };
        Ok(CaseResult { is_doubtful: case.is_doubtful, ..result.shortened() })
    }

    fn judge_case(
        &self,
        slot: usize,
        case: &Case,
        purpose: RunPurpose,
    ) -> Result<CaseResult, Error> {
        let CaseContent { input, expected } = match read(case) {
            Ok(content) => content,
            Err(defect) => return Ok(self.bad_case(case, &defect)),
        };
        if let Some(gap) = &self.adapter_gap {
            return Ok(CaseResult::unplayed(&case.name, gap.clone()));
        }
        if let Some(interactor) = &self.interactor {
            return self.judge_dialogue(interactor, slot, &case.name, input, expected, purpose);
        }
        let stdin = self.executable().save(&format!("{slot}.stdin"), &input)?;
        let expected_file: Vec<OsString> = case.expected.iter().map(OsString::from).collect();
        let (report_arguments, expected_bytes) = match self.protocol {
            Protocol::Call => (Some(&expected_file[..]), 0),
            Protocol::Stdin | Protocol::Dialogue => {
                (None, expected.as_ref().map_or(0, String::len))
            }
        };
        let setup = RunSetup {
            slot,
            stdin: Some(&stdin),
            report_arguments,
            settings: self.settings,
            prints: purpose.prints(),
        };
        let (mut run, overflow) = self.solution.run(setup)?;
        let failed_assertion = assertions::find_failure(self.executable(), setup, &run)?;

        let input = text::spelt_out(input);
        let attempt = self.protocol.take_attempt(&mut run, expected.as_deref());
        let got = match &attempt {
            Some(Ok(answer)) => Some(self.protocol.show(&answer.got)),
            _ => None,
        };
        let failed = |Failure { verdict, cause }| CaseResult::new(&case.name, verdict, cause);
        let mut result = match (attempt, run.failure(expected_bytes)) {
            (Some(Err(NoAnswer::BadInput(fault))), _) => {
                return Ok(self.bad_case(case, &Defect { file: case.input.clone(), fault }));
            }
            (Some(Err(NoAnswer::BadExpected(fault))), _) => {
                let file = case.expected.clone().unwrap_or_default();
                return Ok(self.bad_case(case, &Defect { file, fault }));
            }
            (_, Some(failure)) => failed(failure),
            (None, None) => failed(Failure::no_answer()),
            (Some(Err(NoAnswer::BrokeRule(cause))), None) => {
                CaseResult::new(&case.name, Verdict::WrongAnswer, cause)
            }
            (Some(Ok(_)), None) if !purpose.checks_answer() => {
                CaseResult::new(&case.name, Verdict::Ran, String::new())
            }
            (Some(Ok(answer)), None) if expected.is_none() => {
                self.checker.judge(slot, &case.name, &answer.question_given(input.clone(), None))?
            }
            // This saves three copies of a case that may be large.
            (Some(Ok(answer)), None)
                if answer.differing_expected.is_none() && !self.checker.is_own() =>
            {
                CaseResult::new(&case.name, Verdict::Accepted, String::new())
            }
            (Some(Ok(answer)), None) => {
                self.checker.judge(slot, &case.name, &answer.question(input.clone()))?
            }
        };
        if result.status() != Status::Passed && self.protocol == Protocol::Call {
            result.input_picture = explain::input(&self.checker.layout, &input);
            result.message.extend(explain::ragged_grid(&self.checker.layout, &input));
        }
        if result.verdict == Verdict::RuntimeError && purpose.shows_backtrace() {
            result.backtrace = self.backtrace(setup, &run);
        }
        Ok(CaseResult {
            overflow,
            failed_assertion,
            cpu: run.usage.cpu,
            memory_kb: run.usage.memory_kb,
            input,
            expected,
            got,
            stdout: run.stdout,
            stderr: run.stderr,
            ..result
        })
    }

    /// See [`backtrace::if_asked`].
    pub(super) fn backtrace(&self, setup: RunSetup<'_>, judged: &Run) -> String {
        let executable = self.executable();
        backtrace::if_asked(executable, setup, judged, &|mode, setup| {
            Run::new(executable, mode, setup)
        })
    }

    fn bad_case(&self, case: &Case, defect: &Defect) -> CaseResult {
        CaseResult::new(
            &case.name,
            Verdict::Bad,
            self.workspace.locate(&defect.fault, &defect.file),
        )
    }
}

fn read(case: &Case) -> Result<CaseContent, Defect> {
    if let Some(defect) = &case.defect {
        return Err(defect.clone());
    }
    let read_file = |file: &Path| {
        text::read_bytes(file).map_err(|fault| Defect { file: file.to_owned(), fault })
    };
    let input = read_file(&case.input)?;
    let expected = case.expected.as_deref().map(read_file).transpose()?;
    Ok(CaseContent { input, expected: expected.map(text::spelt_out) })
}
