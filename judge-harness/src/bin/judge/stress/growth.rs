//! Measures how the solution's time grows with the size of its input.
//!
//! Other programs can only make a call slower. So each input is timed several times, and its shortest
//! time counts. If even the shortest times disagree, no figure is given.

use super::hunt::Hunt;
use crate::base::error::Error;
use crate::inputs::LargeStyle;
use crate::judging::{Outcome, Protocol};
use std::slice;
use std::time::{Duration, Instant};

/// The smallest size that is timed is the largest one, halved so many times.
const MAX_HALVINGS: u32 = 3;
/// The largest sizes are left out if they took longer than this, or have twice so many bytes.
const TOO_SLOW_TO_REPEAT: Duration = Duration::from_millis(400);
const TOO_LONG_TO_REPEAT: usize = 1_500_000;
/// Each input is timed at least twice, and then again until one of these limits is reached.
const MAX_ROUNDS: usize = 9;
const MAX_TIME: Duration = Duration::from_secs(1);
/// A shorter call is mostly the cost of starting up.
const SHORTEST_CALL: Duration = Duration::from_micros(20);
/// The same for a whole program, whose process takes a millisecond or two to start.
const SHORTEST_PROGRAM: Duration = Duration::from_millis(8);
/// A time counts if another time of the same input is at most so many times as long.
const REPEATABLE: f64 = 1.2;
/// The greatest factor of growth may be so many times the least.
const EVEN: f64 = 1.6;
/// The time is quadratic if it grows at least as fast as the input's size to this power.
const QUADRATIC_POWER: f64 = 1.7;
/// Quadratic time matters if the call takes more than this part of the time limit.
const NOTABLE_PART_OF_LIMIT: f64 = 0.02;

#[derive(Debug, PartialEq)]
pub enum Growth {
    OneSize,
    TooQuick,
    /// The machine is busy, or the time depends on more than the size.
    Unsteady,
    Measured {
        /// The times of the call alone, or of the whole program, each at twice the size of the one before.
        times: Vec<Duration>,
        /// Whether it is quadratic or worse, and long enough for that to matter.
        is_alarming: bool,
    },
}

/// The times of one input.
struct TimedInput {
    text: String,
    /// In ascending order.
    times: Vec<Duration>,
}

impl Hunt<'_> {
    /// Times the slowest style, or the first pattern if the slowest has only one size.
    pub fn measure_growth(&self) -> Result<Growth, Error> {
        let Some(slowest) = &self.large_costs.slowest_style else { return Ok(Growth::OneSize) };
        self.progress.say("timing");
        let mut inputs = self.each_size(slowest)?;
        if inputs.len() < 2 {
            inputs = self.each_size(&self.inputs.generator.pattern_styles()[0])?;
        }
        if inputs.len() < 2 {
            return Ok(Growth::OneSize);
        }
        let start = Instant::now();
        for round in 0..MAX_ROUNDS {
            if round >= 2 && start.elapsed() > MAX_TIME {
                break;
            }
            for input in &mut inputs {
                input.times.extend(self.time_call(&input.text)?);
                input.times.sort_unstable();
            }
        }
        let solution = self.tester.solution;
        let shortest =
            if solution.protocol == Protocol::Call { SHORTEST_CALL } else { SHORTEST_PROGRAM };
        Ok(growth(&inputs, shortest, solution.settings.time_limit))
    }

    /// One input of each size, from the smallest up.
    fn each_size(&self, style: &LargeStyle) -> Result<Vec<TimedInput>, Error> {
        let too_long_by = self.large_costs.longest_bytes / TOO_LONG_TO_REPEAT;
        let is_too_slow = self.large_costs.cpu > TOO_SLOW_TO_REPEAT;
        let fewest_halvings = too_long_by.checked_ilog2().unwrap_or(0).max(is_too_slow.into());
        let mut texts = Vec::new();
        for halvings in (fewest_halvings..=MAX_HALVINGS.max(fewest_halvings + 2)).rev() {
            let made = self.inputs.generator.in_styles(0, slice::from_ref(style), halvings)?;
            texts.extend(made.into_iter().map(|input| input.text));
        }
        texts.dedup();
        Ok(texts.into_iter().map(|text| TimedInput { text, times: Vec::new() }).collect())
    }

    fn time_call(&self, input: &str) -> Result<Option<Duration>, Error> {
        let solution = self.tester.solution;
        let timeout = 2 * solution.settings.time_limit;
        let turn = solution.run_turn(0, self.tester.overflows.timing_mode(), timeout, &[input])?;
        match &turn.outcomes[..] {
            // The call's time includes waiting for a core, and the CPU time includes reading the input.
            [Outcome::Done(Ok(answer))] => Ok(Some(answer.time.min(turn.usage.cpu))),
            _ => Ok(None),
        }
    }
}

impl TimedInput {
    fn repeatable_time(&self) -> Option<Duration> {
        let [best, second, ..] = self.times[..] else { return None };
        (second <= best.mul_f64(REPEATABLE)).then_some(best)
    }
}

/// Uses as many of the largest sizes as show one rate of growth. That takes three, if there are three.
/// A time under `shortest` is too short to measure.
fn growth(inputs: &[TimedInput], shortest: Duration, time_limit: Duration) -> Growth {
    let is_too_quick =
        |input: &TimedInput| input.times.first().is_some_and(|&time| time < shortest);
    let fewest = inputs.len().min(3);
    if is_too_quick(&inputs[inputs.len() - fewest]) && is_too_quick(&inputs[inputs.len() - 1]) {
        return Growth::TooQuick;
    }
    for first in 0..=inputs.len() - fewest {
        let inputs = &inputs[first..];
        let times: Option<Vec<Duration>> = inputs.iter().map(TimedInput::repeatable_time).collect();
        let Some(times) = times.filter(|times| grow_evenly(times)) else { continue };

        let last = inputs.len() - 1;
        // A grid has four times the cells at twice the size. A number has hardly more digits.
        let text_factor = inputs[last].text.len() as f64 / inputs[0].text.len() as f64;
        let size_factor = text_factor.max(2_f64.powi(last as i32));
        let power = times[last].div_duration_f64(times[0]).log(size_factor);
        let is_notable = times[last] > time_limit.mul_f64(NOTABLE_PART_OF_LIMIT);
        return Growth::Measured { times, is_alarming: power >= QUADRATIC_POWER && is_notable };
    }
    Growth::Unsteady
}

fn grow_evenly(times: &[Duration]) -> bool {
    let factors = || times.windows(2).map(|pair| pair[1].div_duration_f64(pair[0]));
    factors().fold(0.0, f64::max) <= EVEN * factors().fold(f64::INFINITY, f64::min)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    /// `micros` has two times for each size. The text grows by `text_factor` from size to size.
    fn inputs(micros: [[u64; 2]; 4], text_factor: usize) -> Vec<TimedInput> {
        let input = |(size, times): (u32, [u64; 2])| TimedInput {
            text: "1".repeat(10 * text_factor.pow(size)),
            times: times.map(Duration::from_micros).to_vec(),
        };
        (0..).zip(micros).map(input).collect()
    }

    fn growth_of(micros: [[u64; 2]; 4], text_factor: usize) -> Growth {
        growth(&inputs(micros, text_factor), SHORTEST_CALL, Duration::from_secs(2))
    }

    fn twice(micros: [u64; 4]) -> [[u64; 2]; 4] {
        micros.map(|time| [time, time])
    }

    fn measured(micros: &[u64], is_alarming: bool) -> Growth {
        let times = micros.iter().copied().map(Duration::from_micros).collect();
        Growth::Measured { times, is_alarming }
    }

    #[rstest]
    #[case::n_log_n([20_000, 43_000, 91_000, 190_000], 2, false)]
    #[case::quadratic([5_000, 20_000, 80_000, 320_000], 2, true)]
    #[case::quadratic_in_a_number([5_000, 20_000, 80_000, 320_000], 1, true)]
    #[case::linear_in_a_grid([5_000, 20_000, 80_000, 320_000], 4, false)]
    #[case::quadratic_and_quick([50, 200, 800, 3200], 2, false)]
    fn warns_of_quadratic_time_where_it_matters(
        #[case] micros: [u64; 4],
        #[case] text_factor: usize,
        #[case] is_alarming: bool,
    ) {
        assert_eq!(growth_of(twice(micros), text_factor), measured(&micros, is_alarming));
    }

    #[test]
    fn the_start_of_a_process_is_no_growth() {
        let inputs = inputs(twice([900, 950, 1000, 1200]), 2);
        assert_eq!(growth(&inputs, SHORTEST_PROGRAM, Duration::from_secs(2)), Growth::TooQuick);
    }

    #[rstest]
    #[case::uneven(twice([100, 460, 2760, 32_000]), Growth::Unsteady)]
    #[case::an_early_exit(twice([10, 11, 12, 300_000]), Growth::Unsteady)]
    #[case::not_repeated([[100, 100], [200, 200], [400, 400], [800, 1500]], Growth::Unsteady)]
    #[case::too_quick(twice([1, 5, 5, 12]), Growth::TooQuick)]
    #[case::one_outlier(twice([1, 200, 400, 800]), measured(&[200, 400, 800], false))]
    fn gives_only_steady_figures(#[case] micros: [[u64; 2]; 4], #[case] expected: Growth) {
        assert_eq!(growth_of(micros, 2), expected);
    }
}
