//! Tries inputs of many styles at sizes between the small and the largest.

use super::hunt::{Budget, Finding, Hunt, Origin};
use super::reference::Consult;
use super::symptom::Symptom;
use super::tally::Tally;
use super::tester::PATIENCE;
use crate::base::error::{Error, Status};
use crate::base::parallel;
use crate::inputs::LargeStyle;
use std::ops::Range;
use std::time::Instant;

/// How often the largest size is halved for each size, from the smallest up.
const HALVINGS: [u32; 7] = [12, 10, 8, 6, 4, 2, 0];
/// The first round at a size has one input for each core. A later round has up to so many for each.
const MAX_BATCH: usize = 256;

#[derive(Default)]
struct MediumBatch {
    tally: Tally,
    suspects: Vec<MediumSuspect>,
}

struct MediumSuspect {
    style: LargeStyle,
    input: String,
    symptom: Symptom,
}

impl Hunt<'_> {
    /// Compares answers at growing sizes, as far as the reference keeps up. Without a reference, it
    /// looks for crashes.
    pub(super) fn try_medium(&mut self, budget: Budget) -> Result<Option<Finding>, Error> {
        let budget = budget.divided_by(HALVINGS.len());
        let mut next_style = 0;
        for halvings in HALVINGS {
            let start = Instant::now();
            let mut tally = Tally::default();
            let mut asked = 0;
            let mut batch_size = 1;
            // A round takes as long as all those before it, so none starts after half of the time.
            while asked == 0 || (asked < budget.count && start.elapsed() < budget.time / 2) {
                self.progress
                    .say(&format!("{} medium inputs", self.medium_tally.tried + tally.tried));
                let count = batch_size * parallel::cores();
                let round = self.run_medium_round(next_style..next_style + count, halvings)?;
                next_style += count;
                asked += count;
                batch_size = MAX_BATCH.min(2 * batch_size);
                tally.add(round.tally);
                if let Some(finding) = self.confirm_first(round.suspects)? {
                    return Ok(Some(finding));
                }
            }
            let is_reference_out =
                self.tester.reference.is_some() && tally.tried > 0 && tally.compared == 0;
            self.medium_tally.add(tally);
            if is_reference_out || start.elapsed() / 2 > budget.time.max(PATIENCE) {
                break;
            }
        }
        Ok(None)
    }

    fn run_medium_round(&self, styles: Range<usize>, halvings: u32) -> Result<MediumBatch, Error> {
        let styles: Vec<LargeStyle> =
            styles.map(|number| self.inputs.generator.random_style(number)).collect();
        let batches: Vec<&[LargeStyle]> = styles.chunks(styles.len() / parallel::cores()).collect();
        let mut results = Vec::new();
        let run = |slot, styles: &&[LargeStyle]| self.run_medium_batch(slot, styles, halvings);
        parallel::in_order(&batches, run, |_, result| results.push(result));

        let mut round = MediumBatch::default();
        for result in results {
            let batch = result?;
            round.tally.add(batch.tally);
            round.suspects.extend(batch.suspects);
        }
        Ok(round)
    }

    /// Runs for one turn. The inputs that do not fit in it are dropped.
    fn run_medium_batch(
        &self,
        slot: usize,
        styles: &[LargeStyle],
        halvings: u32,
    ) -> Result<MediumBatch, Error> {
        let made = self.inputs.generator.in_styles(slot, styles, halvings)?;
        let texts: Vec<&str> = made.iter().map(|input| input.text.as_str()).collect();
        if texts.is_empty() {
            return Ok(MediumBatch::default());
        }
        let tested = self.tester.test(slot, &texts, PATIENCE, Consult::Always)?;
        let mut batch = MediumBatch { tally: tested.tally, suspects: Vec::new() };
        // Time is judged on the largest inputs, and one at a time.
        for suspect in
            tested.suspects.into_iter().filter(|suspect| suspect.symptom != Symptom::SLOW)
        {
            let input = &made[suspect.position];
            batch.suspects.push(MediumSuspect {
                style: input.style.clone(),
                input: input.text.clone(),
                symptom: suspect.symptom,
            });
        }
        Ok(batch)
    }

    fn confirm_first(&self, suspects: Vec<MediumSuspect>) -> Result<Option<Finding>, Error> {
        // An overflow comes last, since it may be harmless.
        let is_overflow = |suspect: &MediumSuspect| matches!(suspect.symptom, Symptom::Overflow(_));
        let Some(MediumSuspect { style, input, symptom }) =
            suspects.into_iter().min_by_key(is_overflow)
        else {
            return Ok(None);
        };
        let result = self.judge_alone(&input, &symptom)?;
        if result.status() != Status::Failed {
            return Ok(None);
        }
        self.shrunk_finding(result, symptom, Origin::Pattern(style.name))
    }
}
