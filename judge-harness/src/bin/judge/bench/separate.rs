//! Times a reference that runs in a process of its own, such as one in Python.

use crate::base::error::Error;
use crate::build::{Compiler, Mode, Solution};
use crate::judging::Judge;
use crate::problem::LoadedProblem;
use judge_harness::child::bench::{CallCost, Measurement};
use judge_harness::child::solution::{Answer, NoAnswer};
use std::time::{Duration, Instant};

/// The reference's time is the median on this many inputs, or on fewer once `MAX_TIME` has passed.
const MAX_CALLS: usize = 5;
const MAX_TIME: Duration = Duration::from_millis(500);

pub struct SeparateReference<'a> {
    reference: Judge<'a>,
    /// The timing program reports no answers, so the solution is run again to compare them.
    solution: Judge<'a>,
}

impl<'a> SeparateReference<'a> {
    pub fn new(
        compiler: &'a Compiler<'a>,
        loaded: &LoadedProblem<'_>,
        solution: &Solution,
        reference: &Solution,
    ) -> Result<Self, Error> {
        Ok(Self {
            reference: Judge::of_reference(compiler, loaded, reference)?,
            solution: Judge::new(compiler, loaded, solution.program(loaded)?)?,
        })
    }

    /// Adds the reference's time and its differing answers to `measurement`. `make` gives the input
    /// with an index. If the reference fails, this returns the cause.
    pub fn measure(
        &self,
        make: impl Fn(usize) -> Result<Option<String>, Error>,
        measurement: &mut Measurement,
    ) -> Result<Option<String>, Error> {
        let start = Instant::now();
        let mut times = Vec::new();
        while times.len() < MAX_CALLS && start.elapsed() < MAX_TIME {
            let Some(input) = make(times.len())? else { break };
            let expected = match answer(&self.reference, &input)? {
                Ok(expected) => expected,
                Err(cause) => return Ok(Some(cause)),
            };
            times.push(expected.time);
            if let Ok(answer) = answer(&self.solution, &input)?
                && answer.got != expected.got
            {
                measurement.differences.push(answer.question_given(input, Some(expected.got)));
            }
        }
        times.sort();
        let median = times.get(times.len() / 2);
        measurement.reference =
            median.map(|time| CallCost { nanos: time.as_nanos() as f64, api_calls: None });
        Ok(None)
    }
}

/// The answer to one input, or else why there is none.
fn answer(judge: &Judge<'_>, input: &str) -> Result<Result<Answer, String>, Error> {
    let mut turn = judge.run_turn(0, Mode::Wrapping, judge.settings.time_limit, &[input])?;
    Ok(match turn.outcomes.remove(0).into_result(judge.executable()) {
        Ok(Ok(answer)) => Ok(answer),
        Ok(Err(NoAnswer::BadInput(fault) | NoAnswer::BadExpected(fault))) => {
            Err(fault.cause().to_owned())
        }
        Ok(Err(NoAnswer::BrokeRule(cause))) | Err(cause) => Err(cause),
    })
}
