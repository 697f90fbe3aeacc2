//! Tries small inputs, a batch on each core.

use super::hunt::{Budget, Finding, Hunt, Origin};
use super::probe::{Consult, PATIENCE, Tally, Way};
use crate::base::error::Error;
use crate::base::parallel;
use std::ops::Range;
use std::time::{Duration, Instant};

/// Small inputs for one process. The first batches are smaller, to find an early failure early, and
/// so are those that would take long.
const BATCH: Range<usize> = 32..4096;
/// After so many wrong answers that did not recur, no more are followed up.
const FALSE_ALARMS: usize = 20;

/// A small input that seems to fail, after its index.
type Lead = (usize, String, Way);

impl Hunt<'_> {
    pub(super) fn small(&mut self, budget: Budget) -> Result<Option<Finding>, Error> {
        while self.next < budget.count && self.time < budget.time {
            self.progress.say(&format!(
                "{} small inputs in {:.1} s",
                self.tally.tried,
                self.time.as_secs_f64()
            ));
            let start = Instant::now();
            let in_time = self.next as f64 / (self.time.as_secs_f64() * 8.0 + 1e-9);
            let size = (self.next / 4).min(in_time as usize).clamp(BATCH.start, BATCH.end);
            let end = budget.count.min(self.next + size * parallel::cores());
            let batches = Vec::from_iter(
                (self.next..end).step_by(size).map(|first| first..end.min(first + size)),
            );
            let (deadline, mut outcomes) =
                (start + (budget.time - self.time).min(Duration::from_secs(2)), Vec::new());
            let is_bounded = budget.count < usize::MAX;
            let batch = |id, indices: &Range<usize>| {
                self.batch(id, indices.clone(), (!is_bounded).then_some(deadline))
            };
            parallel::in_order(&batches, batch, |_, outcome| outcomes.push(outcome));
            (self.next, self.time) = (end, self.time + start.elapsed());

            let mut suspects = Vec::new();
            for outcome in outcomes {
                let (tally, own) = outcome?;
                self.tally.add(tally);
                suspects.extend(own);
            }
            // An overflow that spoils the answer makes the better case.
            suspects.sort_by_key(|(index, _, way)| (matches!(way, Way::Overflow(_)), *index));
            for (index, input, way) in suspects.into_iter().take(2) {
                let start = Instant::now();
                if let Some(finding) = self.follow_up(&input, way, Origin::Small(index))? {
                    return Ok(Some(finding));
                }
                self.probe.throttle.note(&input, start.elapsed());
                self.time += start.elapsed();
            }
        }
        Ok(None)
    }

    /// Stops at the first turn that has a suspect.
    fn batch(
        &self,
        id: usize,
        indices: Range<usize>,
        deadline: Option<Instant>,
    ) -> Result<(Tally, Vec<Lead>), Error> {
        let (mut tally, mut suspects) = (Tally::default(), Vec::new());
        let mut waiting = self.source.small(id, indices)?;
        while suspects.is_empty() && deadline.is_none_or(|deadline| Instant::now() < deadline) {
            let is_light = self.probe.throttle.filter();
            waiting.retain(|(_, input): &(usize, String)| is_light(input));
            if waiting.is_empty() {
                break;
            }
            let inputs = Vec::from_iter(waiting.iter().map(|(_, input)| input.as_str()));
            let probed = self.probe.probe(id, &inputs, PATIENCE, Consult::Light)?;
            tally.add(probed.tally);
            let matters = |way: &Way| *way != Way::Wrong || self.false_alarms.0 < FALSE_ALARMS;
            let own = probed.suspects.into_iter().filter(|suspect| matters(&suspect.way));
            suspects.extend(own.map(|it| (waiting[it.at].0, waiting[it.at].1.clone(), it.way)));
            waiting.drain(..probed.done);
        }
        Ok((tally, suspects))
    }
}
