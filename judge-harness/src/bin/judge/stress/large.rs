//! Tries inputs of medium size, and the largest ones under the problem's limits.

use super::hunt::{Finding, Hunt, Origin};
use super::reference::Consult;
use super::symptom::Symptom;
use super::tester::PATIENCE;
use crate::base::error::{Error, Status};
use crate::base::parallel;
use crate::judging::CaseResult;
use judge_harness::verdict::Verdict;
use std::time::Duration;

/// How often the largest size is halved for each medium size, from the smallest up.
const MEDIUM_HALVINGS: [u32; 6] = [12, 10, 8, 6, 4, 2];
/// So many of the first patterns are tried at medium sizes.
const MEDIUM_PATTERNS: usize = 2;

/// What the largest inputs cost.
#[derive(Default)]
pub struct LargeCosts {
    /// How many patterns were tried.
    pub patterns: usize,
    pub slowest_pattern: usize,
    /// The time of the call alone, on the slowest pattern.
    slowest_call: Duration,
    /// The greatest CPU time and the most memory of a whole process.
    pub cpu: Duration,
    pub memory_kb: u64,
}

impl LargeCosts {
    fn add(&mut self, pattern: usize, call: Duration, cpu: Duration, memory_kb: u64) {
        self.patterns += 1;
        if call >= self.slowest_call {
            self.slowest_call = call;
            self.slowest_pattern = pattern;
        }
        self.cpu = self.cpu.max(cpu);
        self.memory_kb = self.memory_kb.max(memory_kb);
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
    /// Compares answers at sizes between the small and the largest, as far as the reference keeps up.
    pub(super) fn try_medium(&self) -> Result<Option<Finding>, Error> {
        if self.tester.reference.is_none() {
            return Ok(None);
        }
        let generator = &self.inputs.generator;
        for halvings in MEDIUM_HALVINGS {
            let mut compared = 0;
            for (pattern, name) in generator.patterns.iter().enumerate().take(MEDIUM_PATTERNS) {
                let Some(input) = generator.large(pattern, 0, halvings)? else { continue };
                let mut tested = self.tester.test(0, &[&input], PATIENCE, Consult::IfQuick)?;
                compared += tested.tally.compared;
                let Some(suspect) = tested.suspects.pop() else { continue };
                if suspect.symptom == Symptom::SLOW {
                    continue;
                }
                let result = self.judge_alone(&input, &suspect.symptom)?;
                if result.status() == Status::Failed {
                    let origin = Origin::Pattern(name.clone());
                    return self.shrunk_finding(result, suspect.symptom, origin).map(Some);
                }
            }
            if compared == 0 {
                break;
            }
        }
        Ok(None)
    }

    pub(super) fn try_largest(
        &mut self,
        mut known: Option<KnownFailure>,
    ) -> Result<Option<Finding>, Error> {
        let generator = &self.inputs.generator;
        let patterns: Vec<usize> = (0..generator.patterns.len()).collect();
        // Inputs are made on every core, and nothing is made while the solution is timed.
        for group in patterns.chunks(parallel::cores()) {
            self.progress.say(&format!("largest inputs: {}", generator.patterns[group[0]]));
            let mut inputs = Vec::new();
            let make = |_, &pattern: &usize| generator.large(pattern, 0, 0);
            parallel::in_order(group, make, |_, input| inputs.push(input));
            for (&pattern, input) in group.iter().zip(inputs) {
                let Some(input) = input? else { continue };
                match self.try_large_input(pattern, &input, known.as_mut())? {
                    NextStep::GoOn => {}
                    NextStep::Stop => return Ok(None),
                    NextStep::Report(finding) => return Ok(Some(*finding)),
                }
            }
        }
        Ok(None)
    }

    fn try_large_input(
        &mut self,
        pattern: usize,
        input: &str,
        known: Option<&mut KnownFailure>,
    ) -> Result<NextStep, Error> {
        // A slow input is judged again anyway. So it is stopped early, unless another slow one has passed.
        let limit = self.tester.solution.settings.time_limit;
        let timeout = if self.large_costs.cpu > limit / 4 { limit } else { limit / 4 };
        let mut tested = self.tester.test(0, &[input], timeout, Consult::IfQuick)?;
        let Some(symptom) = tested.suspects.pop().map(|suspect| suspect.symptom) else {
            if tested.tally.tried > 0 {
                self.large_costs.add(
                    pattern,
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
            let origin = Origin::Pattern(self.inputs.generator.patterns[pattern].clone());
            return Ok(NextStep::Report(Box::new(self.shrunk_finding(result, symptom, origin)?)));
        }
        self.large_costs.add(pattern, result.cpu, result.cpu, result.memory_kb);
        Ok(NextStep::GoOn)
    }
}
