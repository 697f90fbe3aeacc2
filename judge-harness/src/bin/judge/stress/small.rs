//! Tries small inputs, in rounds of one batch on each core.

use super::hunt::{Budget, Finding, Hunt, Origin};
use super::reference::{Consult, Reference};
use super::symptom::Symptom;
use super::tally::Tally;
use super::tester::PATIENCE;
use crate::base::error::Error;
use crate::base::parallel;
use crate::inputs::SmallInput;
use std::ops::Range;
use std::time::{Duration, Instant};

const MIN_BATCH: usize = 32;
const MAX_BATCH: usize = 4096;
/// A batch should take about this long.
const BATCH_TIME: Duration = Duration::from_millis(125);
/// A batch has at least one input for each such part of the reference's start-up time. It is about
/// what a trivial input costs in Python, so starting takes at most half of the time.
const START_UP_PER_INPUT: Duration = Duration::from_micros(25);
/// A round is cut off after this long, unless `--count` asks for every input.
const MAX_ROUND_TIME: Duration = Duration::from_secs(2);
/// So many suspects of each round are judged alone.
const SUSPECTS_PER_ROUND: usize = 2;
/// After so many wrong answers that did not happen again, wrong answers are no longer followed up.
const MAX_FALSE_ALARMS: usize = 20;

/// A small input that seems to fail.
struct SmallSuspect {
    input: SmallInput,
    symptom: Symptom,
    /// The inputs before it in its process. They are kept only if the solution has a static.
    earlier: Vec<SmallInput>,
}

#[derive(Default)]
struct BatchResult {
    tally: Tally,
    suspects: Vec<SmallSuspect>,
}

impl Hunt<'_> {
    /// Goes on with the next small inputs until it has a finding, or all of them have used up `budget`.
    pub(super) fn try_small(&mut self, budget: Budget) -> Result<Option<Finding>, Error> {
        while self.next_index < budget.count && self.small_time < budget.time {
            let seconds = self.small_time.as_secs_f64();
            self.progress.say(&format!("{} small inputs in {seconds:.1} s", self.tally.tried));

            let mut suspects = self.run_round(budget)?;
            // Plain overflows come last, because one that spoils the answer makes the better case.
            suspects.sort_by_key(|suspect| {
                (matches!(suspect.symptom, Symptom::Overflow(_)), suspect.input.index)
            });
            suspects.truncate(SUSPECTS_PER_ROUND);
            for SmallSuspect { input, symptom, earlier } in suspects {
                let start = Instant::now();
                let mut finding = self.blame_earlier(&earlier, &input)?;
                if finding.is_none() {
                    finding = self.confirm(&input.text, symptom, Origin::Small(input.index))?;
                }
                if finding.is_some() {
                    return Ok(finding);
                }
                self.tester.throttle.note(&input.text, start.elapsed());
                self.small_time += start.elapsed();
            }
        }
        Ok(None)
    }

    fn run_round(&mut self, budget: Budget) -> Result<Vec<SmallSuspect>, Error> {
        let start = Instant::now();
        let size = self.batch_size();
        let end = budget.count.min(self.next_index + size * parallel::cores());
        let batches: Vec<Range<usize>> = (self.next_index..end)
            .step_by(size)
            .map(|first| first..end.min(first + size))
            .collect();
        let time_left = (budget.time - self.small_time).min(MAX_ROUND_TIME);
        let deadline = (!budget.is_exhaustive).then_some(start + time_left);

        let mut results = Vec::new();
        let run = |slot, indices: &Range<usize>| self.run_batch(slot, indices.clone(), deadline);
        parallel::in_order(&batches, run, |_, result| results.push(result));
        self.next_index = end;
        self.small_time += start.elapsed();

        let mut suspects = Vec::new();
        for result in results {
            let result = result?;
            self.tally.add(result.tally);
            suspects.extend(result.suspects);
        }
        Ok(suspects)
    }

    /// The first batches are small, so that an early failure is found early.
    fn batch_size(&self) -> usize {
        let per_second = self.next_index as f64 / self.small_time.as_secs_f64().max(1e-9);
        let fits_in_time = (per_second * BATCH_TIME.as_secs_f64()) as usize;
        let start_up = self.tester.reference.map_or(Duration::ZERO, Reference::start_up);
        let worth_a_start = start_up.div_duration_f64(START_UP_PER_INPUT) as usize;
        (self.next_index / 4).min(fits_in_time).max(worth_a_start).clamp(MIN_BATCH, MAX_BATCH)
    }

    /// Stops after the first turn that has a suspect.
    fn run_batch(
        &self,
        slot: usize,
        indices: Range<usize>,
        deadline: Option<Instant>,
    ) -> Result<BatchResult, Error> {
        let mut result = BatchResult::default();
        let mut waiting = self.inputs.generator.small(slot, indices)?;
        while result.suspects.is_empty()
            && deadline.is_none_or(|deadline| Instant::now() < deadline)
        {
            let is_quick = self.tester.throttle.filter();
            waiting.retain(|input| is_quick(&input.text));
            if waiting.is_empty() {
                break;
            }
            let texts: Vec<&str> = waiting.iter().map(|input| input.text.as_str()).collect();
            let tested = self.tester.test(slot, &texts, PATIENCE, Consult::IfQuick)?;
            result.tally.add(tested.tally);
            for suspect in tested.suspects {
                if suspect.symptom != Symptom::WrongAnswer
                    || self.false_alarms.count < MAX_FALSE_ALARMS
                {
                    let input = waiting[suspect.position].clone();
                    let needs_earlier = self.tester.solution.keeps_state()
                        && result.suspects.len() < SUSPECTS_PER_ROUND;
                    let earlier =
                        waiting[..if needs_earlier { suspect.position } else { 0 }].to_vec();
                    result.suspects.push(SmallSuspect { input, symptom: suspect.symptom, earlier });
                }
            }
            waiting.drain(..tested.done);
        }
        Ok(result)
    }
}
