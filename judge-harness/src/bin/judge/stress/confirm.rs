//! Turns a suspicion into a finding, by judging its input alone.

use super::hunt::{Finding, Hunt, Origin};
use super::probe::{Consult, PATIENCE, SLOW, Way};
use super::shrink::shrink;
use crate::base::error::{Error, Status};
use crate::judging::{CaseResult, Verdict};
use judge_harness::child::batch::Reply;

/// How often a small input is judged alone before its failure is put down to something else.
const RETRIALS: usize = 8;

impl Hunt<'_> {
    pub(super) fn follow_up(
        &mut self,
        input: &str,
        way: Way,
        origin: Origin,
    ) -> Result<Option<Finding>, Error> {
        // An endless loop is shrunk first, which spares it one run up to the limit.
        if way == SLOW {
            self.progress.say("shrinking");
            let small = shrink(&self.probe, self.source, input, &way)?;
            for tried in [&*small].into_iter().chain((small != input).then_some(input)) {
                let result = self.judge(tried, &way)?;
                if result.verdict.status() == Status::Failed {
                    return Ok(Some(Finding { result, origin, first_length: input.len(), way }));
                }
            }
            return Ok(None);
        }
        let result = self.judge(input, &way)?;
        if result.verdict.status() == Status::Failed {
            return self.shrunk(result, way, origin).map(Some);
        }
        // Limits are also passed by a whole batch, whose prints and memory add up.
        if !matches!(way, Way::Ends(_)) {
            self.false_alarms.0 += 1;
            self.false_alarms.1.extend((self.false_alarms.0 == 1).then_some(input));
        }
        Ok(None)
    }

    /// What passes a limit of time, memory or output on a large input stays as it is.
    pub(super) fn shrunk(
        &self,
        mut result: CaseResult,
        way: Way,
        origin: Origin,
    ) -> Result<Finding, Error> {
        let first_length = result.input.len();
        if way != SLOW && [Verdict::WrongAnswer, Verdict::RuntimeError].contains(&result.verdict) {
            self.progress.say("shrinking");
            let small = shrink(&self.probe, self.source, &result.input, &way)?;
            let again = self.judge(&small, &way)?;
            result = if again.verdict.status() == Status::Failed { again } else { result };
        }
        Ok(Finding { result, origin, first_length, way })
    }

    /// Judges an input as a case, with the reference's answer if it has one. An overflow is a failure.
    pub(super) fn judge(&self, input: &str, way: &Way) -> Result<CaseResult, Error> {
        let expected = match self.probe.expected(0, &[input], 3 * PATIENCE, Consult::All)?.pop() {
            Some(Some(Ok(Reply::Done(answer, _)))) => Some(answer),
            Some(Some(fate)) if self.probe.takes_for_illegal(&fate) => {
                return Ok(CaseResult::new("", Verdict::Ran, String::new()));
            }
            _ => None,
        };
        let solution = self.probe.solution;
        if *way == SLOW {
            solution.expect_slow();
        }
        // A solution that walks a `HashMap` fails only now and then.
        let mut retrials = if matches!(way, Way::Ends(_)) { 0 } else { RETRIALS };
        loop {
            let result = solution.judge_input("input", input.as_bytes(), expected.as_deref())?;
            let result = solution.with_overflow_as_failure(result);
            match result.verdict {
                Verdict::Bad => return Err(Error::Invalid(result.message)),
                Verdict::Accepted | Verdict::Ran if retrials > 0 => retrials -= 1,
                Verdict::WrongAnswer if result.doubtful => {
                    return Ok(CaseResult { verdict: Verdict::Ran, ..result });
                }
                _ => return Ok(result),
            }
        }
    }
}
