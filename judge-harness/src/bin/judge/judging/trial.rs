//! Takes each case from its files to its verdict.

use super::contestant::Contestant;
use super::referee::Referee;
use super::run::Setup;
use super::verdict::{CaseResult, Verdict};
use super::{explain, screen};
use crate::base::error::Error;
use crate::base::parallel;
use crate::build::{Builds, Compiler, Program};
use crate::console::progress;
use crate::problem::{Binding, Problem, ProblemKind};
use crate::rust::SourceFile;
use judge_harness::cases::Case;
use judge_harness::child::answer::Report;
use judge_harness::notation::Value;
use judge_harness::settings::Settings;
use judge_harness::{Fault, text};
use std::ffi::OsString;
use std::path::Path;
use std::slice;

/// A problem, with what its manifest and its `src/main.rs` say.
pub struct Subject<'a> {
    pub problem: &'a Problem,
    pub settings: Settings,
    pub own: SourceFile,
    pub binding: Binding,
}

/// A program that has been built, ready to be judged.
pub struct Trial<'a> {
    compiler: &'a Compiler<'a>,
    pub(super) subject: &'a Subject<'a>,
    pub(super) contestant: Contestant<'a>,
    pub(super) referee: Referee<'a>,
}

impl<'a> Trial<'a> {
    pub fn new(
        compiler: &'a Compiler<'a>,
        subject: &'a Subject<'a>,
        program: Program,
    ) -> Result<Self, Error> {
        let contestant = Contestant::new(Builds::new(compiler, subject.problem, program)?)?;
        Ok(Self { compiler, subject, contestant, referee: Referee::new(compiler, subject)? })
    }

    /// Judges the cases in parallel. The results are in their order, and shortened.
    pub fn judge(&self, cases: &[Case]) -> Result<Vec<CaseResult>, Error> {
        let faults = screen::faults(self.compiler, self.subject, cases)?;
        let mut results = Vec::new();
        progress::counted(
            "cases",
            cases,
            |index, case| {
                let judged = self.judge_case(parallel::WORKER.get(), case, faults[index].clone());
                judged.map(CaseResult::shortened)
            },
            |_, result| results.push(result),
        );
        results.into_iter().collect()
    }

    /// Judges an input that is no saved case. Messages call it `name`, and nothing is shortened.
    pub fn judge_input(
        &self,
        name: &str,
        input: &[u8],
        expected: Option<&str>,
    ) -> Result<CaseResult, Error> {
        let builds = &self.contestant.builds;
        let input = builds.save("given.in", input)?;
        let expected =
            expected.map(|expected| builds.save("given.out", expected.as_bytes())).transpose()?;
        let file = self.compiler.workspace.label(&input);
        let case = Case { name: name.to_owned(), input, expected, rival: None };
        let mut faults = screen::faults(self.compiler, self.subject, slice::from_ref(&case))?;
        let result = self.judge_case(0, &case, faults.remove(0))?;
        Ok(CaseResult { message: result.message.replace(&file, name), ..result })
    }

    fn judge_case(
        &self,
        id: usize,
        case: &Case,
        illegal: Option<Fault>,
    ) -> Result<CaseResult, Error> {
        let bad = |file: &Path, fault: Fault| {
            Ok(CaseResult::new(
                &case.name,
                Verdict::Bad,
                self.compiler.workspace.locate(&fault, file),
            ))
        };
        let (input, expected) = match read(case, illegal) {
            Ok(contents) => contents,
            Err((file, fault)) => return bad(file, fault),
        };

        let Subject { binding, settings, .. } = self.subject;
        let stdin = self.contestant.builds.save(&format!("{id}.stdin"), &input)?;
        let arguments: Vec<OsString> = case.expected.iter().map(OsString::from).collect();
        let (reporting, expected_prints) = match binding.kind {
            ProblemKind::Function | ProblemKind::Class => (Some(&arguments[..]), 0),
            ProblemKind::Stdin => (None, expected.as_ref().map_or(0, String::len)),
        };
        let setup = Setup { id, stdin: Some(&stdin), reporting, settings: *settings };
        let (run, warning) = self.contestant.run(setup)?;

        let input = text::spelt_out(input);
        let result = |verdict, message| CaseResult::new(&case.name, verdict, message);
        let passed = result(Verdict::Accepted, String::new());
        let failure = run.failure(expected_prints);
        let (got, judged) = match reporting.map(|_| Report::decode(&run.output)) {
            None => {
                let judged = match expected.as_ref().filter(|_| failure.is_none()) {
                    Some(expected) => {
                        self.referee.weigh(id, passed, &input, [expected, &run.output])?
                    }
                    None => passed,
                };
                (Some(run.output), judged)
            }
            Some(Some(Report::Answer { got, .. })) if expected.is_none() || failure.is_some() => {
                (Some(Value::shown(&got)), passed)
            }
            Some(Some(Report::Answer { got, expected })) => {
                let answers = [expected.as_ref().unwrap_or(&got), &got].map(String::as_str);
                (Some(Value::shown(&got)), self.referee.weigh(id, passed, &input, answers)?)
            }
            Some(Some(Report::Refused(cause))) => (None, result(Verdict::WrongAnswer, cause)),
            Some(Some(Report::BadInput(fault))) => return bad(&case.input, fault),
            Some(Some(Report::BadExpected(fault))) => {
                return bad(case.expected.as_ref().unwrap_or(&case.input), fault);
            }
            Some(None) => (None, result(Verdict::RuntimeError, "exited with no answer".to_owned())),
        };
        let mut judged = failure.map_or(judged, |(verdict, cause)| result(verdict, cause));
        match judged.verdict {
            Verdict::Accepted if expected.is_none() => judged.verdict = Verdict::Ran,
            Verdict::Accepted => {}
            _ if binding.kind == ProblemKind::Stdin => {}
            _ => {
                judged.input_picture = explain::input(&self.referee.layout, &input);
                judged.message.extend(explain::ragged_grid(&self.referee.layout, &input));
            }
        }
        Ok(CaseResult {
            warning,
            cpu: run.usage.cpu,
            memory_kb: run.usage.memory_kb,
            input,
            expected,
            got,
            stdout: run.stdout,
            stderr: run.stderr,
            ..judged
        })
    }
}

/// A case's input, and its expected output if it has one.
type Contents = (Vec<u8>, Option<String>);

/// Fails with the first of the case's files that is at fault.
fn read(case: &Case, illegal: Option<Fault>) -> Result<Contents, (&Path, Fault)> {
    if let Some((file, fault)) = &case.rival {
        return Err((file, fault.clone()));
    }
    let input = illegal.map_or_else(|| text::read_bytes(&case.input), Err);
    let input = input.map_err(|fault| (&*case.input, fault))?;
    let Some(file) = case.expected.as_deref() else { return Ok((input, None)) };
    let expected = text::read_bytes(file).map_err(|fault| (file, fault))?;
    Ok((input, Some(text::spelt_out(expected))))
}
