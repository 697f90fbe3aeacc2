//! Finds inputs that fail only after other inputs, because the solution keeps state in a static.

use super::hunt::{Finding, Hunt, Origin};
use super::reference::{Consult, Opinion};
use super::symptom::Symptom;
use super::tester::PATIENCE;
use crate::base::error::Error;
use crate::inputs::SmallInput;
use crate::judging::{SharedProcess, StaleState};
use crate::problem::CaseText;
use judge_harness::child::solution::SolveRequest;
use std::time::Duration;

/// The small inputs that are compared with the solution's own answers. They are not the first ones,
/// which are too much alike.
const SAMPLE: std::ops::Range<usize> = 200..232;

impl Hunt<'_> {
    /// Without a reference, this is the only way to see a wrong answer.
    pub(super) fn try_together(&self) -> Result<Option<Finding>, Error> {
        if self.tester.reference.is_some() || !self.tester.solution.keeps_state() {
            return Ok(None);
        }
        let inputs = self.inputs.generator.small(0, SAMPLE)?;
        let requests = inputs.iter().map(|input| request(input, None)).collect();
        match SharedProcess::new(self.tester.solution, requests, Duration::ZERO).try_orders()? {
            Some(stale) => self.stale_finding(&inputs, stale).map(Some),
            None => Ok(None),
        }
    }

    /// For an input that failed after `earlier` in one process, and passes alone.
    pub(super) fn blame_earlier(
        &self,
        earlier: &[SmallInput],
        failing: &SmallInput,
    ) -> Result<Option<Finding>, Error> {
        if earlier.is_empty() {
            return Ok(None);
        }
        let mut requests: Vec<_> = earlier.iter().map(|input| request(input, None)).collect();
        requests.push(request(failing, self.reference_answer(failing)?));
        let order: Vec<usize> = (0..earlier.len()).collect();
        let shared = SharedProcess::new(self.tester.solution, requests, Duration::ZERO);
        let Some(stale) = shared.blame(&order, earlier.len())? else { return Ok(None) };
        let inputs = [earlier, std::slice::from_ref(failing)].concat();
        self.stale_finding(&inputs, stale).map(Some)
    }

    fn stale_finding(&self, inputs: &[SmallInput], stale: StaleState) -> Result<Finding, Error> {
        let mut earlier = Vec::new();
        for position in stale.earlier {
            let input = &inputs[position];
            earlier.push(CaseText::ending_in_newline(&input.text, self.reference_answer(input)?));
        }
        let failing = &inputs[stale.failing];
        Ok(Finding {
            result: stale.result,
            origin: Origin::Small(failing.index),
            first_length: failing.text.len(),
            earlier,
            symptom: Symptom::WrongAnswer,
        })
    }

    fn reference_answer(&self, input: &SmallInput) -> Result<Option<String>, Error> {
        match self.tester.opinions(0, &[&input.text], 3 * PATIENCE, Consult::Always)?.remove(0) {
            Opinion::Answer(answer) => Ok(Some(answer)),
            _ => Ok(None),
        }
    }
}

fn request(input: &SmallInput, expected: Option<String>) -> SolveRequest {
    SolveRequest { input: input.text.clone(), expected }
}
