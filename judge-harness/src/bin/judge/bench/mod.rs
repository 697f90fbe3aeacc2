//! The engine of `judge bench`.
//!
//! It builds one program that has both the solution and the reference, and asks that program to time
//! them on each family of inputs. The timing itself is in [`judge_harness::child::bench`]. A
//! reference that cannot be part of that program runs [`separate`]ly. A stdin program is timed as a
//! [`whole`].

mod separate;
mod whole;

use crate::base::error::Error;
use crate::build::{Compiler, Executable, Mode, Solution};
use crate::inputs::{FilterShortage, ProblemInputs};
use crate::judging::{Checker, Failure, KeptPrints, Run, RunSetup, generous};
use crate::problem::{LoadedProblem, Problem};
use judge_harness::child::bench::{BenchRequest, BenchTask, Measurement};
use judge_harness::settings::Settings;
use judge_harness::verdict::Verdict;
use judge_harness::wire;
use separate::SeparateReference;
use std::time::Duration;
use whole::ProgramBenchmark;

/// A family has many inputs if they are small, and only one if it is large.
const MAX_INPUTS: usize = 2048;
const ENOUGH_INPUT_BYTES: usize = 200_000;
/// The first call also makes or reads its input, so it gets this much more than the time limit.
const TIME_FOR_INPUT: Duration = Duration::from_millis(500);
/// The program also holds the inputs, so it gets this much more than the memory limit.
const MEMORY_FOR_INPUTS_MB: u64 = 1024;

/// Something to tell the user while the benchmark goes on.
pub enum BenchEvent<'a> {
    /// `is_first` holds for the first family that is measured.
    Measured { family: &'a str, measurement: &'a Measurement, is_first: bool },
    /// The reference failed, and is not timed on this family or on later ones.
    ReferenceDropped { family: &'a str, cause: &'a str },
    /// The check of `src/inputs.rs` left few inputs to time.
    Shortage(FilterShortage<'a>),
}

/// A failure of the solution, which ends its benchmark.
pub struct BenchFailure {
    pub family: String,
    pub stage: BenchStage,
    pub failure: Failure,
}

#[derive(Clone, Copy)]
pub enum BenchStage {
    /// One call, which shows that the solution ends within its limits.
    FirstCall,
    Timing,
    /// The answers are compared with the reference's.
    Comparison,
}

/// Whether the problem says how to make inputs.
pub fn has_inputs(problem: &Problem) -> bool {
    problem.inputs().or(problem.constraints()).or(problem.format()).is_some()
}

/// Times a solution on one family after another, until it fails on one.
pub fn run<'a>(
    compiler: &'a Compiler<'a>,
    loaded: &LoadedProblem<'a>,
    solution: &Solution,
    reference: Option<&Solution>,
    tell: impl FnMut(BenchEvent<'_>),
) -> Result<Option<BenchFailure>, Error> {
    if ProgramBenchmark::suits(loaded) {
        ProgramBenchmark::new(compiler, loaded, solution, reference)?.run(tell)
    } else {
        Benchmark::new(compiler, loaded, solution, reference)?.run(tell)
    }
}

/// The benchmark of one solution.
struct Benchmark<'a> {
    inputs: ProblemInputs<'a>,
    executable: Executable<'a>,
    /// Whether `executable` has the reference in it.
    has_reference_module: bool,
    separate_reference: Option<SeparateReference<'a>>,
    checker: Checker<'a>,
    /// The problem's settings, with [`TIME_FOR_INPUT`] added.
    settings: Settings,
}

impl<'a> Benchmark<'a> {
    fn new(
        compiler: &'a Compiler<'a>,
        loaded: &LoadedProblem<'a>,
        solution: &Solution,
        reference: Option<&Solution>,
    ) -> Result<Self, Error> {
        let problem = loaded.problem;
        let cases = compiler.workspace.cases(problem)?;
        let time_limit = loaded.settings.time_limit + TIME_FOR_INPUT;
        let inputs = ProblemInputs::load(compiler, loaded, &cases, 0)?;
        let module = reference.and_then(|reference| reference.module_file(loaded));
        let program = solution.bench_program(loaded, module)?;
        let separate = |reference| SeparateReference::new(compiler, loaded, solution, reference);
        Ok(Self {
            inputs,
            executable: Executable::new(compiler, problem, program)?,
            has_reference_module: module.is_some(),
            separate_reference: reference.filter(|_| module.is_none()).map(separate).transpose()?,
            checker: Checker::new(compiler, loaded)?,
            settings: Settings { time_limit, ..loaded.settings },
        })
    }

    /// Times one family after another, until the solution fails on one.
    fn run(&self, mut tell: impl FnMut(BenchEvent<'_>)) -> Result<Option<BenchFailure>, Error> {
        let mut with_reference = self.has_reference_module;
        let mut separate_reference = self.separate_reference.as_ref();
        let mut measured_families = 0;
        for (index, family) in self.inputs.generator.patterns.iter().enumerate() {
            let Some(mut request) = self.request(index)? else { continue };
            let failed = |stage, failure| BenchFailure { family: family.clone(), stage, failure };

            if let Some(failure) = self.call_once(&request, self.settings.time_limit)? {
                return Ok(Some(failed(BenchStage::FirstCall, failure)));
            }
            request.task = BenchTask::TryReference;
            if with_reference
                && let Some(failure) = self.call_once(&request, self.settings.time_limit / 4)?
            {
                tell(BenchEvent::ReferenceDropped { family, cause: &failure.cause });
                with_reference = false;
            }

            request.task = BenchTask::Measure { with_reference };
            let mut measurement = match measurement(&self.send(&request, generous(self.settings))?)
            {
                Ok(measurement) => measurement,
                Err(failure) => return Ok(Some(failed(BenchStage::Timing, failure))),
            };
            let make = |number| self.inputs.generator.large(0, index, number, 0);
            if let Some(reference) = separate_reference
                && let Some(cause) = reference.measure(make, &mut measurement)?
            {
                tell(BenchEvent::ReferenceDropped { family, cause: &cause });
                separate_reference = None;
            }
            let is_first = measured_families == 0;
            measured_families += 1;
            tell(BenchEvent::Measured { family, measurement: &measurement, is_first });
            if let Some(failure) = find_wrong_answer(&self.checker, family, &measurement)? {
                return Ok(Some(failed(BenchStage::Comparison, failure)));
            }
        }
        if measured_families == 0 {
            return Err(self.inputs.none_made());
        }
        self.inputs.shortages().into_iter().map(BenchEvent::Shortage).for_each(tell);
        Ok(None)
    }

    /// The request for a first call of the solution, or `None` if the family has no inputs.
    fn request(&self, family: usize) -> Result<Option<BenchRequest>, Error> {
        let mut request = BenchRequest { family, inputs: Vec::new(), task: BenchTask::TrySolution };
        // The program has `src/inputs.rs` compiled in, and makes those inputs itself.
        if self.inputs.generator.has_families() {
            return Ok(Some(request));
        }
        // The inputs that are sent become the program's only family.
        request.family = 0;
        request.inputs =
            self.inputs.generator.many_largest(family, MAX_INPUTS, ENOUGH_INPUT_BYTES)?;
        Ok(if request.inputs.is_empty() { None } else { Some(request) })
    }

    /// Sends a request for one call, and returns how the call failed.
    fn call_once(
        &self,
        request: &BenchRequest,
        time_limit: Duration,
    ) -> Result<Option<Failure>, Error> {
        let memory_limit_mb = self.settings.memory_limit_mb + MEMORY_FOR_INPUTS_MB;
        let run = self.send(request, Settings { time_limit, memory_limit_mb, ..self.settings })?;
        Ok(run.failure(0).or_else(|| run.report.is_empty().then(Failure::no_answer)))
    }

    fn send(&self, request: &BenchRequest, settings: Settings) -> Result<Run, Error> {
        let arguments = [self.executable.save("request", &wire::encode(request))?.into()];
        let setup = RunSetup {
            slot: 0,
            stdin: None,
            report_arguments: Some(&arguments),
            settings,
            prints: KeptPrints::Ends,
        };
        Run::new(&self.executable, Mode::Wrapping, setup)
    }
}

fn find_wrong_answer(
    checker: &Checker<'_>,
    family: &str,
    measurement: &Measurement,
) -> Result<Option<Failure>, Error> {
    for question in &measurement.differences {
        let result = checker.judge(0, family, question)?;
        if result.verdict != Verdict::Accepted && !result.may_be_right {
            return Ok(Some(Failure { verdict: result.verdict, cause: result.message }));
        }
    }
    Ok(None)
}

/// Reads the report of a run that was asked to measure.
fn measurement(run: &Run) -> Result<Measurement, Failure> {
    if let Some(failure) = run.failure(0) {
        return Err(failure);
    }
    wire::decode::<Option<Measurement>>(&run.report).flatten().ok_or_else(Failure::no_answer)
}
