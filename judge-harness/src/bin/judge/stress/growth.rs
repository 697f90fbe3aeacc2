//! Measures how the solution's time grows with the size of its input.

use super::hunt::Hunt;
use super::tester::PATIENCE;
use crate::base::error::Error;
use crate::build::Mode;
use crate::judging::Outcome;
use std::time::Duration;

/// The smallest size that is timed is the largest one, halved so many times.
const MAX_HALVINGS: u32 = 3;
/// The time of one input may be luck. So a quick solution is timed on up to so many inputs of each
/// size, or so many bytes of them.
const MAX_SAMPLES: usize = 9;
const MAX_SAMPLE_BYTES: usize = 2_000_000;

impl Hunt<'_> {
    /// The times of the call alone, each at twice the size of the one before. It takes the slowest
    /// pattern, or the first pattern if the slowest has only one size.
    pub fn measure_growth(&self) -> Result<Vec<Duration>, Error> {
        if self.large_costs.patterns == 0 {
            return Ok(Vec::new());
        }
        self.progress.say("timing");
        let times = self.time_each_size(self.large_costs.slowest_pattern)?;
        if times.len() > 1 { Ok(times) } else { self.time_each_size(0) }
    }

    fn time_each_size(&self, pattern: usize) -> Result<Vec<Duration>, Error> {
        let generator = &self.inputs.generator;
        let Some(largest) = generator.large(pattern, 0, 0)? else { return Ok(Vec::new()) };
        let max_samples = if self.large_costs.cpu < PATIENCE { MAX_SAMPLES } else { 1 };
        let samples = (MAX_SAMPLE_BYTES / (largest.len() + 1)).clamp(1, max_samples);

        let mut times = Vec::new();
        let mut previous_inputs = Vec::new();
        for halvings in (0..=MAX_HALVINGS).rev() {
            let mut inputs = Vec::new();
            for index in 0..samples {
                inputs.extend(generator.large(pattern, index, halvings)?);
            }
            if inputs != previous_inputs {
                times.extend(self.median_time(&inputs)?);
            }
            previous_inputs = inputs;
        }
        Ok(times)
    }

    fn median_time(&self, inputs: &[String]) -> Result<Option<Duration>, Error> {
        let solution = self.tester.solution;
        let timeout = 2 * solution.settings.time_limit;
        let mut waiting: Vec<&str> = inputs.iter().map(String::as_str).collect();
        let mut times = Vec::new();
        while !waiting.is_empty() {
            let outcomes = solution.run_turn(0, Mode::Checked, timeout, &waiting)?.outcomes;
            waiting.drain(..outcomes.len());
            for outcome in outcomes {
                if let Outcome::Done(Ok(answer)) = outcome {
                    times.push(answer.time);
                }
            }
        }
        times.sort_unstable();
        Ok(times.get(times.len() / 2).copied())
    }
}
