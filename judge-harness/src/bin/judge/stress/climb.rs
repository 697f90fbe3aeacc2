//! Searches for the style of input on which the solution is slowest.
//!
//! It times many styles at a reduced size, where inputs are quick to make and a quadratic solution
//! already stands out. Half of the new styles are random, and half are changes of the slowest so far.

use super::hunt::{Budget, Hunt};
use super::large::LargeCosts;
use super::tester::PATIENCE;
use crate::base::error::Error;
use crate::base::parallel;
use crate::inputs::LargeStyle;
use crate::judging::Outcome;
use std::time::{Duration, Instant};

/// Sizes are halved until an input has about so many bytes, and the slowest call so far takes about so
/// long. But an input keeps at least [`FEWEST_BYTES`].
const TRIAL_BYTES: usize = 60_000;
const TRIAL_TIME: Duration = Duration::from_millis(3);
const FEWEST_BYTES: usize = 1000;
const STYLES_PER_BATCH: usize = 6;
/// So many of the slowest styles are kept.
const LEADERS: usize = 3;

struct TimedStyle {
    style: LargeStyle,
    time: Duration,
}

impl Hunt<'_> {
    /// The slowest styles that were found, with the slowest first.
    pub(super) fn climb(&self, budget: Budget) -> Result<Vec<LargeStyle>, Error> {
        let generator = &self.inputs.generator;
        let halvings = self.trial_halvings();
        let start = Instant::now();
        let mut leaders: Vec<TimedStyle> = Vec::new();
        let mut tried = 0;
        while tried < budget.count && start.elapsed() < budget.time {
            self.progress.say(&format!("looking for slow inputs: {tried} styles"));
            let count = STYLES_PER_BATCH * parallel::cores();
            let style = |number: usize| match leaders.get(number % (2 * LEADERS)) {
                Some(leader) => generator.varied_style(&leader.style, number),
                None => generator.random_style(usize::MAX / 2 + number),
            };
            let mut styles: Vec<LargeStyle> = (tried..tried + count).map(style).collect();
            if tried == 0 {
                styles.extend(self.large_costs.slowest_style.clone());
            }
            tried += count;

            let batches: Vec<&[LargeStyle]> = styles.chunks(STYLES_PER_BATCH).collect();
            let mut results = Vec::new();
            let time = |slot, styles: &&[LargeStyle]| self.time_styles(slot, styles, halvings);
            parallel::in_order(&batches, time, |_, result| results.push(result));
            for result in results {
                leaders.extend(result?);
            }
            keep_slowest(&mut leaders);
            if leaders.first().is_some_and(|slowest| slowest.time >= PATIENCE) {
                break;
            }
        }
        Ok(leaders.into_iter().map(|leader| leader.style).collect())
    }

    fn trial_halvings(&self) -> u32 {
        let LargeCosts { longest_bytes, slowest_call, .. } = self.large_costs;
        let too_slow_by = slowest_call.div_duration_f64(TRIAL_TIME) as usize;
        let divisor =
            (longest_bytes / TRIAL_BYTES).max(too_slow_by).min(longest_bytes / FEWEST_BYTES);
        divisor.checked_ilog2().unwrap_or(0)
    }

    /// Each input runs twice, and its shorter time counts, since a busy machine can delay any call.
    fn time_styles(
        &self,
        slot: usize,
        styles: &[LargeStyle],
        halvings: u32,
    ) -> Result<Vec<TimedStyle>, Error> {
        let made = self.inputs.generator.in_styles(slot, styles, halvings)?;
        let texts: Vec<&str> = made.iter().flat_map(|input| [input.text.as_str(); 2]).collect();
        let mode = self.tester.overflows.timing_mode();
        let mut times = Vec::new();
        while times.len() < texts.len() {
            let waiting = &texts[times.len()..];
            let turn = self.tester.solution.run_turn(slot, mode, PATIENCE, waiting)?;
            times.extend(turn.outcomes.into_iter().map(|outcome| match outcome {
                Outcome::Done(Ok(answer)) => answer.time,
                Outcome::TimedOut | Outcome::Died(_) => PATIENCE,
                Outcome::Done(Err(_)) | Outcome::Panicked(_) => Duration::ZERO,
            }));
        }
        let timed = made.into_iter().zip(times.chunks(2));
        Ok(timed
            .map(|(input, pair)| TimedStyle { style: input.style, time: pair[0].min(pair[1]) })
            .collect())
    }
}

/// Keeps one style of each name.
fn keep_slowest(styles: &mut Vec<TimedStyle>) {
    styles.sort_by_key(|timed| std::cmp::Reverse(timed.time));
    let mut names = Vec::new();
    styles.retain(|timed| {
        let is_new = !names.contains(&timed.style.name);
        names.push(timed.style.name.clone());
        is_new
    });
    styles.truncate(LEADERS);
}
