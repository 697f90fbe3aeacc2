//! Turns a suspect into a finding, by judging its input like any case.

use super::hunt::{Finding, Hunt, Origin};
use super::reference::{Consult, Opinion};
use super::shrink::shrink;
use super::symptom::Symptom;
use super::tester::PATIENCE;
use crate::base::error::{Error, Status};
use crate::judging::CaseResult;
use judge_harness::verdict::Verdict;

/// An input that passes alone is judged so many more times. A solution that walks through a `HashMap`
/// may fail only now and then.
const RETRIES: usize = 8;

impl Hunt<'_> {
    /// Returns `None` if the input passes when it is judged alone.
    pub(super) fn confirm(
        &mut self,
        input: &str,
        symptom: Symptom,
        origin: Origin,
    ) -> Result<Option<Finding>, Error> {
        if symptom == Symptom::SLOW {
            return self.confirm_slow(input, origin);
        }
        let result = self.judge_alone(input, &symptom)?;
        if result.status() == Status::Failed {
            return self.shrunk_finding(result, symptom, origin).map(Some);
        }
        // A whole batch may break a limit that no single input does, since prints and memory add up.
        if !matches!(symptom, Symptom::Stopped(_)) {
            self.false_alarms.record(input, String::new());
        }
        Ok(None)
    }

    /// An endless loop is shrunk before it is judged, which saves one run up to the time limit.
    fn confirm_slow(&self, input: &str, origin: Origin) -> Result<Option<Finding>, Error> {
        let symptom = Symptom::SLOW;
        let shrunk = self.shrink(input, &symptom)?;
        let mut result = self.judge_alone(&shrunk, &symptom)?;
        if result.status() != Status::Failed && shrunk != input {
            result = self.judge_alone(input, &symptom)?;
        }
        let failed = result.status() == Status::Failed;
        let first_length = input.len();
        Ok(failed.then_some(Finding { result, origin, first_length, earlier: Vec::new(), symptom }))
    }

    /// Makes a finding of a failed result. An input that breaks a limit keeps its size, since the size
    /// is the cause.
    pub(super) fn shrunk_finding(
        &self,
        mut result: CaseResult,
        symptom: Symptom,
        origin: Origin,
    ) -> Result<Finding, Error> {
        let first_length = result.input.len();
        let can_shrink = matches!(result.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        if can_shrink && symptom != Symptom::SLOW {
            let shrunk = self.judge_alone(&self.shrink(&result.input, &symptom)?, &symptom)?;
            if shrunk.status() == Status::Failed {
                result = shrunk;
            }
        }
        Ok(Finding { result, origin, first_length, earlier: Vec::new(), symptom })
    }

    fn shrink(&self, input: &str, symptom: &Symptom) -> Result<String, Error> {
        self.progress.say("shrinking");
        shrink(&self.tester, &self.inputs.validator, input, symptom)
    }

    /// Judges an input as a case, with the reference's answer if it has one. An overflow is a failure.
    pub(super) fn judge_alone(&self, input: &str, symptom: &Symptom) -> Result<CaseResult, Error> {
        let opinion = self.tester.opinions(0, &[input], 3 * PATIENCE, Consult::Always)?.remove(0);
        if self.tester.rules_out(&opinion) {
            return Ok(CaseResult::new("", Verdict::Ran, String::new()));
        }
        let expected = match &opinion {
            Opinion::Answer(answer) => Some(answer.as_str()),
            _ => None,
        };
        let solution = self.tester.solution;
        if *symptom == Symptom::SLOW {
            solution.expect_slow();
        }
        let case = solution.temporary_case("input", input.as_bytes(), expected)?;
        let mut retries = if matches!(symptom, Symptom::Stopped(_)) { 0 } else { RETRIES };
        loop {
            let result = solution.judge_temporary_case(&case)?.with_overflow_as_failure();
            match result.verdict {
                Verdict::Bad => return Err(Error::Invalid(result.message)),
                Verdict::Accepted | Verdict::Ran if retries > 0 => retries -= 1,
                _ if result.may_be_right => {
                    return Ok(CaseResult { verdict: Verdict::Ran, ..result });
                }
                _ => return Ok(result),
            }
        }
    }
}
