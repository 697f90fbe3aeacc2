//! Takes each case from its files to the verdict that the site would give.

use super::crash::{self, Crash};
use super::run::{Run, Setup, generous};
use super::screen;
use super::verdict::{CaseResult, Verdict};
use crate::build::{Builds, Compiler, Mode, Program};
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
use std::fs;
use std::path::{Path, PathBuf};

const WRAPS: &str = "the site wraps silently, so this is the verdict of a build that wraps";

/// A problem, with what its manifest and its binding say.
pub struct Subject<'a> {
    pub problem: &'a Problem,
    pub binding: Binding,
    pub settings: Settings,
}

/// A program that has been built, ready to be judged.
pub struct Trial<'a> {
    subject: &'a Subject<'a>,
    builds: Builds<'a>,
    /// Set if a constant overflows, so that only the wrapping build compiles.
    constant_overflow: Option<String>,
}

impl<'a> Trial<'a> {
    pub fn new(
        compiler: &'a Compiler<'a>,
        subject: &'a Subject<'a>,
        program: Program,
    ) -> Result<Self, Error> {
        let builds = Builds::new(compiler, &subject.problem.name, program)?;
        let constant_overflow = match builds.executable(Mode::Checked) {
            Ok(_) => None,
            Err(Error::Compile(errors)) if errors.contains("overflow") => {
                builds.executable(Mode::Wrapping)?;
                let place = errors.lines().find_map(|line| line.trim_start().strip_prefix("--> "));
                Some(format!("{}: overflow in a constant; {WRAPS}", place.unwrap_or_default()))
            }
            Err(error) => return Err(error),
        };
        Ok(Self { subject, builds, constant_overflow })
    }

    /// Judges the cases in parallel. The results are in their order, and shortened.
    pub fn judge(&self, cases: &[Case]) -> Result<Vec<CaseResult>, Error> {
        let faults = screen::faults(self.builds.compiler, self.subject, cases)?;
        let mut results = Vec::new();
        let judge =
            |id, case| self.judge_case(id, case, faults[id].clone()).map(CaseResult::shortened);
        parallel::in_order(cases, judge, |_, result| results.push(result));
        results.into_iter().collect()
    }

    /// Judges an input that is no saved case. Messages call it `name`, and nothing is shortened.
    pub fn judge_input(&self, name: &str, input: &[u8]) -> Result<CaseResult, Error> {
        let case = Case {
            name: name.to_owned(),
            input: self.save(0, input)?,
            expected: None,
            rival: None,
        };
        let fault =
            screen::faults(self.builds.compiler, self.subject, std::slice::from_ref(&case))?
                .remove(0);
        let result = self.judge_case(0, &case, fault)?;
        let file = self.builds.compiler.workspace.relative(&case.input).to_string_lossy();
        Ok(CaseResult { message: result.message.replace(&*file, name), ..result })
    }

    fn judge_case(
        &self,
        id: usize,
        case: &Case,
        illegal: Option<Fault>,
    ) -> Result<CaseResult, Error> {
        let bad = |file: &Path, fault: &Fault| {
            let message = self.builds.compiler.workspace.locate(fault, file);
            Ok(CaseResult::new(&case.name, Verdict::Bad, message))
        };
        let expected_file = case.expected.as_deref().unwrap_or(&case.input);
        let input = illegal.map_or_else(|| text::read_bytes(&case.input), Err);
        let (input, expected) = match (
            &case.rival,
            input,
            case.expected.as_deref().map(text::read_bytes).transpose(),
        ) {
            (Some((file, fault)), ..) => return bad(file, fault),
            (_, Err(fault), _) => return bad(&case.input, &fault),
            (_, _, Err(fault)) => return bad(expected_file, &fault),
            (None, Ok(input), Ok(expected)) => {
                (input, expected.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
            }
        };

        let Subject { binding, settings, .. } = self.subject;
        let is_function = binding.kind == Kind::Function;
        let arguments: Vec<OsString> = case.expected.iter().map(OsString::from).collect();
        let stdin = self.save(id, &input)?;
        let reporting = is_function.then_some(&arguments[..]);
        let expected_bytes = expected.as_ref().filter(|_| !is_function).map_or(0, String::len);
        let (run, warning) = self.run_as_the_site_would(Setup {
            id,
            stdin: Some(&stdin),
            reporting,
            settings: *settings,
        })?;
        let _ = fs::remove_file(stdin);

        // The verdict and its message, unless the answer is right or there is none to compare with.
        let mut failure = run.failure(expected_bytes);
        let wrong =
            |difference: Option<String>| difference.map(|cause| (Verdict::WrongAnswer, cause));
        let got = match (binding.kind, Report::decode(&run.output)) {
            (Kind::Stdin, _) => {
                failure = failure
                    .or_else(|| wrong(settings.comparison.tokens(expected.as_ref()?, &run.output)));
                Some(run.output)
            }
            (_, Some(Report::BadInput(fault))) => return bad(&case.input, &fault),
            (_, Some(Report::BadExpected(fault))) => return bad(expected_file, &fault),
            (_, Some(Report::Answer { got, expected })) => {
                failure = failure.or_else(|| wrong(settings.comparison.values(&expected?, &got)));
                Some(Value::shown(&got))
            }
            (_, None) => {
                failure.get_or_insert((Verdict::RuntimeError, "exited with no answer".to_owned()));
                None
            }
        };
        let passed = if expected.is_some() { Verdict::Accepted } else { Verdict::Ran };
        let (verdict, message) = failure.unwrap_or((passed, String::new()));
        Ok(CaseResult {
            case: case.name.clone(),
            verdict,
            message,
            warning,
            cpu: run.usage.cpu,
            memory_kb: run.usage.memory_kb,
            input: String::from_utf8_lossy(&input).into_owned(),
            expected,
            got,
            stdout: run.stdout,
            stderr: run.stderr,
        })
    }

    /// Runs with overflow checks, which find the place of an overflow, and again without them
    /// wherever they may have changed the verdict. Also gives the warning for an overflow.
    fn run_as_the_site_would(&self, setup: Setup<'_>) -> Result<(Run, Option<String>), Error> {
        if self.constant_overflow.is_some() {
            return Ok((
                Run::new(&self.builds, Mode::Wrapping, setup)?,
                self.constant_overflow.clone(),
            ));
        }
        let mut run = Run::new(&self.builds, Mode::Checked, setup)?;
        if let Some(Crash::Panic { place, .. }) = &mut run.crash
            && !crash::is_users(place)
        {
            let setup = Setup { settings: generous(setup.settings), ..setup };
            if let Ok(Run { frame: Some(frame), .. }) = Run::new(&self.builds, Mode::Traced, setup)
            {
                *place = frame;
            }
        }
        let warning = match &run.crash {
            Some(crash @ Crash::Panic { place, message }) if crash.is_overflow() => {
                Some(format!("{place}: {message}; {WRAPS}"))
            }
            _ => None,
        };
        if warning.is_some() || run.is_out_of_time() {
            run = Run::new(&self.builds, Mode::Wrapping, setup)?;
        }
        Ok((run, warning))
    }

    /// Writes the input that a run gets on stdin.
    fn save(&self, id: usize, input: &[u8]) -> Result<PathBuf, Error> {
        let file = self.builds.scratch().join(format!("{id}.stdin"));
        fs::write(&file, input).map_err(Error::io("write", &file))?;
        Ok(file)
    }
}
