//! Takes each case from its files to its verdict.

use super::contestant::Contestant;
use super::run::Setup;
use super::screen;
use super::verdict::{CaseResult, Verdict};
use crate::build::{Builds, Compiler, Program, Solution};
use crate::error::Error;
use crate::parallel;
use crate::problem::Problem;
use crate::source::{Binding, Kind};
use judge_harness::cases::Case;
use judge_harness::child::answer::Report;
use judge_harness::notation::Value;
use judge_harness::settings::Settings;
use judge_harness::{Fault, text};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, slice};

/// A problem, with what its manifest and its `src/main.rs` say.
pub struct Subject<'a> {
    pub problem: &'a Problem,
    pub settings: Settings,
    pub own: Solution,
    pub binding: Binding,
}

/// A program that has been built, ready to be judged.
pub struct Trial<'a> {
    compiler: &'a Compiler<'a>,
    subject: &'a Subject<'a>,
    contestant: Contestant<'a>,
}

impl<'a> Trial<'a> {
    pub fn new(
        compiler: &'a Compiler<'a>,
        subject: &'a Subject<'a>,
        program: Program,
    ) -> Result<Self, Error> {
        let contestant = Contestant::new(Builds::new(compiler, &subject.problem.name, program)?)?;
        Ok(Self { compiler, subject, contestant })
    }

    /// Judges the cases in parallel. The results are in their order, and shortened.
    pub fn judge(&self, cases: &[Case]) -> Result<Vec<CaseResult>, Error> {
        let faults = screen::faults(self.compiler, self.subject, cases)?;
        let mut results = Vec::new();
        parallel::in_order(
            cases,
            |id, case| self.judge_case(id, case, faults[id].clone()).map(CaseResult::shortened),
            |_, result| results.push(result),
        );
        results.into_iter().collect()
    }

    /// Judges an input that is no saved case. Messages call it `name`, and nothing is shortened.
    pub fn judge_input(&self, name: &str, input: &[u8]) -> Result<CaseResult, Error> {
        let input = self.save(0, input)?;
        let file = self.compiler.workspace.relative(&input).display().to_string();
        let case = Case { name: name.to_owned(), input, expected: None, rival: None };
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
        let stdin = self.save(id, &input)?;
        let arguments: Vec<OsString> = case.expected.iter().map(OsString::from).collect();
        let (reporting, expected_prints) = match binding.kind {
            Kind::Function => (Some(&arguments[..]), 0),
            Kind::Stdin => (None, expected.as_ref().map_or(0, String::len)),
        };
        let setup = Setup { id, stdin: Some(&stdin), reporting, settings: *settings };
        let (run, warning) = self.contestant.run(setup)?;
        let _ = fs::remove_file(stdin);

        let failure = run.failure(expected_prints);
        let (got, difference) = match reporting.map(|_| Report::decode(&run.output)) {
            None => {
                let differs = |expected: &String| settings.comparison.tokens(expected, &run.output);
                let difference = expected.as_ref().and_then(differs);
                (Some(run.output), difference)
            }
            Some(Some(Report::Answer { got, expected })) => {
                let differs = |expected: String| settings.comparison.values(&expected, &got);
                (Some(Value::shown(&got)), expected.and_then(differs))
            }
            Some(Some(Report::BadInput(fault))) => return bad(&case.input, fault),
            Some(Some(Report::BadExpected(fault))) => {
                return bad(case.expected.as_ref().unwrap_or(&case.input), fault);
            }
            Some(None) => (None, None),
        };
        let (verdict, message) = match (failure, difference) {
            (Some(failure), _) => failure,
            (_, Some(difference)) => (Verdict::WrongAnswer, difference),
            _ if got.is_none() => (Verdict::RuntimeError, "exited with no answer".to_owned()),
            _ if expected.is_none() => (Verdict::Ran, String::new()),
            _ => (Verdict::Accepted, String::new()),
        };
        Ok(CaseResult {
            warning,
            cpu: run.usage.cpu,
            memory_kb: run.usage.memory_kb,
            input: String::from_utf8_lossy(&input).into_owned(),
            expected,
            got,
            stdout: run.stdout,
            stderr: run.stderr,
            ..CaseResult::new(&case.name, verdict, message)
        })
    }

    /// Writes the input that a run gets on stdin.
    fn save(&self, id: usize, input: &[u8]) -> Result<PathBuf, Error> {
        let file = self.contestant.builds.scratch().join(format!("{id}.stdin"));
        fs::write(&file, input).map_err(Error::io("write", &file))?;
        Ok(file)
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
    Ok((input, Some(String::from_utf8_lossy(&expected).into_owned())))
}
