//! Tries the largest inputs under the problem's limits, and measures how the time grows.

use super::hunt::{Finding, Hunt, Origin};
use super::probe::{Consult, PATIENCE, SLOW, Suspect, Way};
use crate::base::error::{Error, Status};
use crate::base::parallel;
use crate::build::Mode;
use crate::judging::CaseResult;
use judge_harness::child::batch::Reply;
use std::ops::ControlFlow;
use std::time::Duration;

/// What the largest inputs cost.
#[derive(Default)]
pub struct Largest {
    pub patterns: usize,
    /// The time of the slowest call, and its pattern.
    pub slowest: (Duration, usize),
    pub cpu: Duration,
    pub memory_kb: u64,
    /// The time of the call alone on the slowest pattern, each at twice the size of the one before.
    pub growth: Vec<Duration>,
}

/// A failure that a small input has shown already, and the ways in which it shows.
pub struct Known {
    pub ways: Vec<Way>,
    pub kinds: Vec<&'static str>,
}

/// The kinds of failure that a result has, the one behind the others first.
pub fn kinds(result: &CaseResult) -> Vec<&'static str> {
    match &result.warning {
        Some(_) => vec!["overflow", result.verdict.code()],
        None if result.message.contains(" with overflow;") => vec!["overflow"],
        None => vec![result.verdict.code()],
    }
}

impl Hunt<'_> {
    /// Passes over failures like the `known` one, which a small input has shown already.
    pub(super) fn large(&mut self, mut known: Option<Known>) -> Result<Option<Finding>, Error> {
        if known.is_none()
            && self.probe.reference.is_some()
            && let Some(finding) = self.middling()?
        {
            return Ok(Some(finding));
        }
        // Inputs are made on every core, and nothing is made while one is timed.
        for patterns in Vec::from_iter(0..self.source.patterns.len()).chunks(parallel::cores()) {
            self.progress.say(&format!("largest inputs: {}", self.source.patterns[patterns[0]]));
            let mut inputs = Vec::new();
            parallel::in_order(
                patterns,
                |_, &it| self.source.large(it, 0, 0),
                |&it, input| inputs.push((it, input)),
            );
            for (pattern, input) in inputs {
                let Some(input) = input? else { continue };
                if let ControlFlow::Break(finding) =
                    self.largest(pattern, &input, known.as_mut())?
                {
                    return Ok(finding);
                }
            }
        }
        Ok(None)
    }

    /// Sizes between the small and the largest, as far as the reference keeps up.
    fn middling(&self) -> Result<Option<Finding>, Error> {
        for halvings in [12, 10, 8, 6, 4, 2] {
            let mut compared = 0;
            for (pattern, name) in self.source.patterns.iter().enumerate().take(2) {
                let Some(input) = self.source.large(pattern, 0, halvings)? else { continue };
                let probed = self.probe.probe(0, &[&input], PATIENCE, Consult::Light)?;
                compared += probed.tally.compared;
                for Suspect { way, .. } in probed.suspects.into_iter().filter(|it| it.way != SLOW) {
                    let result = self.judge(&input, &way)?;
                    if result.verdict.status() == Status::Failed {
                        return self.shrunk(result, way, Origin::Pattern(name.clone())).map(Some);
                    }
                }
            }
            if compared == 0 {
                break;
            }
        }
        Ok(None)
    }

    fn largest(
        &mut self,
        pattern: usize,
        input: &str,
        known: Option<&mut Known>,
    ) -> Result<ControlFlow<Option<Finding>>, Error> {
        // What takes long is judged again anyway, so it is stopped early until one has passed.
        let limit = self.probe.solution.settings().time_limit;
        let patience = if self.largest.cpu > limit / 4 { limit } else { limit / 4 };
        let mut probed = self.probe.probe(0, &[input], patience, Consult::Light)?;
        let mut cost = (probed.usage.cpu, probed.usage.memory_kb);
        match probed.suspects.pop().map(|suspect| suspect.way) {
            None if probed.tally.tried == 0 => return Ok(ControlFlow::Continue(())),
            None => {}
            Some(way) if known.as_ref().is_some_and(|known| known.ways.contains(&way)) => {
                return Ok(if way == SLOW {
                    ControlFlow::Break(None)
                } else {
                    ControlFlow::Continue(())
                });
            }
            Some(way) => {
                let result = self.judge(input, &way)?;
                if let Some(known) = known.filter(|known| known.kinds.contains(&kinds(&result)[0]))
                {
                    known.ways.push(way);
                } else if result.verdict.status() == Status::Failed {
                    let origin = Origin::Pattern(self.source.patterns[pattern].clone());
                    return self.shrunk(result, way, origin).map(|it| ControlFlow::Break(Some(it)));
                }
                (cost, probed.call) = ((result.cpu, result.memory_kb), result.cpu);
            }
        }
        let largest = &mut self.largest;
        largest.cpu = largest.cpu.max(cost.0);
        largest.slowest = largest.slowest.max((probed.call, pattern));
        (largest.patterns, largest.memory_kb) =
            (largest.patterns + 1, largest.memory_kb.max(cost.1));
        Ok(ControlFlow::Continue(()))
    }

    /// Takes the slowest pattern; or the first, if that has only one size.
    pub fn measure_growth(&mut self) -> Result<(), Error> {
        self.progress.say("timing");
        let growth = self.growth(self.largest.slowest.1)?;
        self.largest.growth = if growth.len() > 1 { growth } else { self.growth(0)? };
        Ok(())
    }

    /// Times a pattern at each size from an eighth of the largest up.
    fn growth(&self, pattern: usize) -> Result<Vec<Duration>, Error> {
        let batch = self.probe.solution.batch(
            0,
            Mode::Checked,
            2 * self.probe.solution.settings().time_limit,
        );
        let make = |index, halvings| self.source.large(pattern, index, halvings);
        let Some(largest) = make(0, 0)?.filter(|_| self.largest.patterns > 0) else {
            return Ok(Vec::new());
        };
        // The time of one input may be luck, so quick ones are timed by the middle of several.
        let count = if self.largest.cpu < PATIENCE {
            (2_000_000 / (largest.len() + 1)).clamp(1, 9)
        } else {
            1
        };
        let (mut growth, mut last) = (Vec::new(), Vec::new());
        for halvings in (0..=3).rev() {
            let inputs = (0..count).filter_map(|index| make(index, halvings).transpose());
            let inputs = inputs.collect::<Result<Vec<_>, _>>()?;
            if inputs != last {
                let time =
                    |fate| if let Ok(Reply::Done(_, time)) = fate { Some(time) } else { None };
                let mut times = Vec::from_iter(batch.all(&inputs)?.into_iter().filter_map(time));
                times.sort_unstable();
                growth.extend(times.get(times.len() / 2));
            }
            last = inputs;
        }
        Ok(growth)
    }
}
