//! Times a stdin program as a whole process, beside one that only reads its input.

use super::separate::SeparateReference;
use super::{BenchEvent, BenchFailure, BenchStage, find_wrong_answer};
use crate::base::error::Error;
use crate::build::{Compiler, Executable, Mode, Program, Solution};
use crate::inputs::ProblemInputs;
use crate::judging::{Failure, Judge, KeptPrints, Outcome, Run, RunSetup};
use crate::problem::{LoadedProblem, ProblemKind};
use judge_harness::child::bench::{CallCost, Measurement};
use judge_harness::child::solution::NoAnswer;
use judge_harness::verdict::Verdict;
use std::time::{Duration, Instant};

/// A time is the median of this many runs, or of fewer once `MAX_TIME` has passed.
const MAX_RUNS: usize = 9;
const MAX_TIME: Duration = Duration::from_millis(300);

pub struct ProgramBenchmark<'a> {
    inputs: ProblemInputs<'a>,
    solution: Judge<'a>,
    floor: Executable<'a>,
    reference: Option<SeparateReference<'a>>,
}

impl<'a> ProgramBenchmark<'a> {
    /// A stdin program that binds a function is timed by that function, on the inputs of its
    /// `src/inputs.rs`.
    pub fn suits(loaded: &LoadedProblem<'_>) -> bool {
        let times_function = loaded.binding.target.is_some() && loaded.problem.inputs().is_some();
        loaded.binding.kind == ProblemKind::Stdin && !times_function
    }

    pub fn new(
        compiler: &'a Compiler<'a>,
        loaded: &LoadedProblem<'a>,
        solution: &Solution,
        reference: Option<&Solution>,
    ) -> Result<Self, Error> {
        let cases = compiler.workspace.cases(loaded.problem)?;
        let separate = |reference| SeparateReference::new(compiler, loaded, solution, reference);
        Ok(Self {
            inputs: ProblemInputs::load(compiler, loaded, &cases, 0)?,
            solution: Judge::new(compiler, loaded, solution.program(loaded)?)?,
            floor: Executable::new(compiler, loaded.problem, Program::floor(loaded))?,
            reference: reference.map(separate).transpose()?,
        })
    }

    /// Times one family after another, until the solution fails on one.
    pub fn run(&self, mut tell: impl FnMut(BenchEvent<'_>)) -> Result<Option<BenchFailure>, Error> {
        let mut reference = self.reference.as_ref();
        let mut is_first = true;
        for (index, family) in self.inputs.generator.patterns.iter().enumerate() {
            let Some(input) = self.inputs.generator.large(0, index, 0, 0)? else { continue };
            let failed = |stage, failure| BenchFailure { family: family.clone(), stage, failure };
            let nanos = match median_nanos(|| self.time_solution(&input))? {
                Ok(nanos) => nanos,
                Err(failure) => return Ok(Some(failed(BenchStage::FirstCall, failure))),
            };
            let mut measurement = Measurement {
                floor_name: Some("starting, and reading the input".to_owned()),
                floor_nanos: median_nanos(|| self.time_floor(&input).map(Ok))?.unwrap_or_default(),
                solution: CallCost { nanos, api_calls: None },
                reference: None,
                differences: Vec::new(),
            };
            if let Some(timed) = reference
                && let Some(cause) = timed.measure(|_| Ok(Some(input.clone())), &mut measurement)?
            {
                tell(BenchEvent::ReferenceDropped { family, cause: &cause });
                reference = None;
            }
            tell(BenchEvent::Measured { family, measurement: &measurement, is_first });
            is_first = false;
            if let Some(failure) = find_wrong_answer(&self.solution.checker, family, &measurement)?
            {
                return Ok(Some(failed(BenchStage::Comparison, failure)));
            }
        }
        if is_first {
            return Err(self.inputs.none_made());
        }
        self.inputs.shortages().into_iter().map(BenchEvent::Shortage).for_each(tell);
        Ok(None)
    }

    fn time_solution(&self, input: &str) -> Result<Result<Duration, Failure>, Error> {
        let limit = self.solution.settings.time_limit;
        let outcome =
            self.solution.run_turn(0, Mode::Wrapping, limit, &[input])?.outcomes.remove(0);
        let crash_verdict = match &outcome {
            Outcome::TimedOut => Verdict::TimeLimit,
            Outcome::Died(failure) => failure.verdict,
            Outcome::Panicked(_) | Outcome::Done(_) => Verdict::RuntimeError,
        };
        Ok(match outcome.into_result(self.solution.executable()) {
            Ok(Ok(answer)) => Ok(answer.time),
            Ok(Err(NoAnswer::BrokeRule(cause))) => {
                Err(Failure { verdict: Verdict::WrongAnswer, cause })
            }
            Ok(Err(NoAnswer::BadInput(fault) | NoAnswer::BadExpected(fault))) => {
                Err(Failure { verdict: Verdict::Bad, cause: fault.cause().to_owned() })
            }
            Err(cause) => Err(Failure { verdict: crash_verdict, cause }),
        })
    }

    fn time_floor(&self, input: &str) -> Result<Duration, Error> {
        let file = self.floor.save("input", input.as_bytes())?;
        let settings = self.solution.settings;
        let setup = RunSetup {
            slot: 0,
            stdin: Some(&file),
            report_arguments: None,
            settings,
            prints: KeptPrints::Ends,
        };
        Ok(Run::new(&self.floor, Mode::Wrapping, setup)?.usage.cpu)
    }
}

/// The median time of several runs, or the failure of one.
fn median_nanos(
    run: impl Fn() -> Result<Result<Duration, Failure>, Error>,
) -> Result<Result<f64, Failure>, Error> {
    let mut times = Vec::new();
    // The first run may build the program, so the clock starts after it.
    let mut start = None;
    while times.len() < MAX_RUNS && start.is_none_or(|start: Instant| start.elapsed() < MAX_TIME) {
        match run()? {
            Ok(time) => times.push(time),
            Err(failure) => return Ok(Err(failure)),
        }
        start.get_or_insert_with(Instant::now);
    }
    times.sort();
    Ok(Ok(times[times.len() / 2].as_nanos() as f64))
}
