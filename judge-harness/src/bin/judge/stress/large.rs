//! Tries the largest inputs under the problem's limits.

use super::hunt::{Finding, Hunt, Origin};
use super::reference::Consult;
use super::symptom::Symptom;
use crate::base::error::{Error, Status};
use crate::base::parallel;
use crate::inputs::{LargeInput, LargeStyle};
use crate::judging::CaseResult;
use judge_harness::verdict::Verdict;
use std::slice;
use std::time::{Duration, Instant};

/// What the largest inputs cost.
#[derive(Default)]
pub struct LargeCosts {
    /// How many patterns were tried.
    pub patterns: usize,
    pub slowest_style: Option<LargeStyle>,
    /// The time of the call alone, in the slowest style.
    pub(super) slowest_call: Duration,
    /// The greatest CPU time and the most memory of a whole process.
    pub cpu: Duration,
    pub memory_kb: u64,
    pub(super) longest_bytes: usize,
}

impl LargeCosts {
    fn add(&mut self, input: &LargeInput, call: Duration, cpu: Duration, memory_kb: u64) {
        self.patterns += 1;
        if call >= self.slowest_call {
            self.slowest_call = call;
            self.slowest_style = Some(input.style.clone());
        }
        self.cpu = self.cpu.max(cpu);
        self.memory_kb = self.memory_kb.max(memory_kb);
        self.longest_bytes = self.longest_bytes.max(input.text.len());
    }
}

/// A failure that a small input has already shown. Large inputs that fail like it are not reported.
pub struct KnownFailure {
    symptoms: Vec<Symptom>,
    has_overflow: bool,
    /// It is `None` if the overflow was all that went wrong.
    verdict: Option<Verdict>,
}

impl KnownFailure {
    pub fn of(finding: &Finding) -> Self {
        let overflow = finding.result.overflow.as_ref();
        let is_only_overflow = overflow.is_some_and(|overflow| overflow.is_the_failure());
        Self {
            symptoms: vec![finding.symptom.clone()],
            has_overflow: overflow.is_some(),
            verdict: (!is_only_overflow).then_some(finding.result.verdict),
        }
    }

    /// An overflow is taken for the cause of whatever else went wrong in its run.
    fn explains(&self, result: &CaseResult) -> bool {
        match result.overflow {
            Some(_) => self.has_overflow,
            None => self.verdict == Some(result.verdict),
        }
    }
}

/// What to do after one of the largest inputs.
enum NextStep {
    GoOn,
    Stop,
    Report(Box<Finding>),
}

impl Hunt<'_> {
    /// Tries the largest input of each style, but starts no new style after `time`.
    pub(super) fn try_at_full_size(
        &mut self,
        styles: &[LargeStyle],
        time: Duration,
        mut known: Option<&mut KnownFailure>,
    ) -> Result<Option<Finding>, Error> {
        let generator = &self.inputs.generator;
        let start = Instant::now();
        // Inputs are made on every core, and nothing is made while the solution is timed.
        for group in styles.chunks(parallel::cores()) {
            self.progress.say(&format!("largest inputs: {}", group[0].name));
            let mut inputs = Vec::new();
            let make = |slot, style| generator.in_styles(slot, slice::from_ref(style), 0);
            parallel::in_order(group, make, |_, input| inputs.push(input));
            for input in inputs {
                let Some(input) = input?.pop() else { continue };
                match self.try_large_input(&input, known.as_deref_mut())? {
                    NextStep::GoOn => {}
                    NextStep::Stop => return Ok(None),
                    NextStep::Report(finding) => return Ok(Some(*finding)),
                }
            }
            if start.elapsed() > time {
                break;
            }
        }
        Ok(None)
    }

    fn try_large_input(
        &mut self,
        large: &LargeInput,
        known: Option<&mut KnownFailure>,
    ) -> Result<NextStep, Error> {
        let input = large.text.as_str();
        // A slow input is judged again anyway. So it is stopped early, unless another slow one has passed.
        let limit = self.tester.solution.settings.time_limit;
        let timeout = if self.large_costs.cpu > limit / 4 { limit } else { limit / 4 };
        let mut tested = self.tester.test(0, &[input], timeout, Consult::IfQuick)?;
        let Some(symptom) = tested.suspects.pop().map(|suspect| suspect.symptom) else {
            if tested.tally.tried > 0 {
                self.large_costs.add(
                    large,
                    tested.slowest_call,
                    tested.usage.cpu,
                    tested.usage.memory_kb,
                );
            }
            return Ok(NextStep::GoOn);
        };
        if known.as_ref().is_some_and(|known| known.symptoms.contains(&symptom)) {
            // Each further slow input would cost another timeout.
            return Ok(if symptom == Symptom::SLOW { NextStep::Stop } else { NextStep::GoOn });
        }
        let result = self.judge_alone(input, &symptom)?;
        if let Some(known) = known.filter(|known| known.explains(&result)) {
            known.symptoms.push(symptom);
        } else if result.status() == Status::Failed {
            let origin = Origin::Pattern(large.style.name.clone());
            if let Some(finding) = self.shrunk_finding(result.clone(), symptom, origin)? {
                return Ok(NextStep::Report(Box::new(finding)));
            }
        }
        self.large_costs.add(large, result.cpu, result.cpu, result.memory_kb);
        Ok(NextStep::GoOn)
    }
}
