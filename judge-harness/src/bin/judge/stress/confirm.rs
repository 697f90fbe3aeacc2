//! Turns a suspect into a finding, by judging its input like any case.

use super::hunt::{Finding, Hunt, Origin};
use super::reference::{Consult, Opinion};
use super::shrink::shrink;
use super::symptom::Symptom;
use super::tester::PATIENCE;
use crate::base::error::{Error, Status};
use crate::judging::CaseResult;
use judge_harness::child::batch::Panic;
use judge_harness::text::clip;
use judge_harness::verdict::Verdict;
use std::time::{Duration, Instant};

/// An input that passes alone is judged so many more times. A solution that walks through a `HashMap`
/// may fail only now and then.
const RETRIES: usize = 8;
/// No retry starts after this long.
const RETRY_TIME: Duration = Duration::from_secs(1);
/// The reference's time for an input that it has answered before, on a machine that may be busy by now.
const TIME_TO_REPEAT: Duration = Duration::from_secs(3);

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
            return self.shrunk_finding(result, symptom, origin);
        }
        // A whole batch may break a limit that no single input does, since prints and memory add up.
        // An overflow may have turned out to be harmless.
        if !matches!(symptom, Symptom::Stopped(_) | Symptom::Overflow(_)) {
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
    /// is the cause. Returns `None` if shrinking shows that the failure is a harmless overflow.
    pub(super) fn shrunk_finding(
        &self,
        mut result: CaseResult,
        symptom: Symptom,
        origin: Origin,
    ) -> Result<Option<Finding>, Error> {
        let first_length = result.input.len();
        let can_shrink = matches!(result.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        if can_shrink && symptom != Symptom::SLOW {
            let shrunk = self.judge_alone(&self.shrink(&result.input, &symptom)?, &symptom)?;
            if shrunk.status() == Status::Failed {
                result = shrunk;
            } else if self.is_excused_overflow(&result, &symptom) {
                return Ok(None);
            }
        }
        Ok(Some(Finding { result, origin, first_length, earlier: Vec::new(), symptom }))
    }

    fn shrink(&self, input: &str, symptom: &Symptom) -> Result<String, Error> {
        self.progress.say("shrinking");
        shrink(&self.tester, &self.inputs.validator, input, symptom)
    }

    /// Judges an input as a case, with the reference's answer if it has one. An overflow is a failure,
    /// unless it is [harmless](super::overflows).
    pub(super) fn judge_alone(&self, input: &str, symptom: &Symptom) -> Result<CaseResult, Error> {
        let opinion = self.patient_opinion(input, symptom)?;
        if self.tester.rules_out(&opinion) {
            if let Symptom::Overflow(place) | Symptom::Panic(place) = symptom {
                self.tester.excuse_place(place);
            }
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
        let start = Instant::now();
        let mut retries = if matches!(symptom, Symptom::Stopped(_)) { 0 } else { RETRIES };
        loop {
            let result = solution.judge_temporary_case(&case)?.with_assertion_as_failure();
            let result = self.with_overflow_judged(result, symptom);
            // An overflow is the same in every run.
            let may_retry =
                retries > 0 && start.elapsed() < RETRY_TIME && result.overflow.is_none();
            match result.verdict {
                Verdict::Bad if result.expected.is_some() => {
                    return Err(self.reference_refused(result)?);
                }
                // A case's answer file may be a mere hint for the checker, but this one is an output.
                Verdict::WrongAnswer if *symptom == Symptom::ReferenceRefused => {
                    return Err(self.reference_refused(result)?);
                }
                Verdict::Bad => return Err(Error::Invalid(result.message)),
                Verdict::Accepted | Verdict::Ran if may_retry => retries -= 1,
                _ if result.may_be_right => {
                    return Ok(CaseResult { verdict: Verdict::Ran, ..result });
                }
                _ => return Ok(result),
            }
        }
    }

    /// The reference gets more time than in a batch, and most where its answer decides the verdict.
    fn patient_opinion(&self, input: &str, symptom: &Symptom) -> Result<Opinion, Error> {
        let overflows = &self.tester.overflows;
        let timeout = match symptom {
            Symptom::WrongAnswer | Symptom::ReferenceRefused => TIME_TO_REPEAT,
            Symptom::Overflow(_) => overflows.extra_time().max(3 * PATIENCE),
            Symptom::Panic(_) | Symptom::Stopped(_) => 3 * PATIENCE,
        };
        let start = Instant::now();
        let opinion = self.tester.opinions(0, &[input], timeout, Consult::Always)?.remove(0);
        if let Symptom::Overflow(_) = symptom {
            overflows.spend(start.elapsed());
        }
        Ok(opinion)
    }

    /// Turns a result that passed despite an overflow into an `RE`, unless the overflow is harmless.
    fn with_overflow_judged(&self, result: CaseResult, symptom: &Symptom) -> CaseResult {
        let Some(panic) = overflow_of(&result, symptom) else { return result };
        let overflows = &self.tester.overflows;
        if result.verdict == Verdict::Accepted && self.tester.reference.is_some() {
            overflows.record_harmless(&panic, &result.input);
        }
        if overflows.has_been_harmless(&panic.place) {
            return result;
        }
        result.with_overflow_as_failure()
    }

    /// Whether the result fails only by an overflow, at a place that has since been harmless.
    fn is_excused_overflow(&self, result: &CaseResult, symptom: &Symptom) -> bool {
        let Some(overflow) = &result.overflow else { return false };
        let place = logged_place(&overflow.place, symptom);
        overflow.is_the_failure() && self.tester.overflows.has_been_harmless(place)
    }

    /// The error for a `BAD` result, in which the checker refuses the reference's answer. It shows the
    /// smallest such input that can be found.
    fn reference_refused(&self, mut result: CaseResult) -> Result<Error, Error> {
        const MAX_SHOWN: usize = 2000;

        let symptom = Symptom::ReferenceRefused;
        let shrunk = self.shrink(&result.input, &symptom)?;
        if let Opinion::Answer(expected) = self.patient_opinion(&shrunk, &symptom)? {
            let solution = self.tester.solution;
            let case = solution.temporary_case("input", shrunk.as_bytes(), Some(&expected))?;
            let smaller = solution.judge_temporary_case(&case)?;
            if smaller.verdict == Verdict::Bad {
                result = smaller;
            }
        }
        let mut text = "the reference, the checker or the input is wrong".to_owned();
        if !self.inputs.doubts.is_empty() {
            text += &format!(
                "; there are doubts about {}, so check the input first",
                self.inputs.label
            );
        }
        let shown = |text: Option<&str>| clip(text.unwrap_or_default().trim_end(), MAX_SHOWN);
        Ok(Error::Invalid(format!(
            "{text}\n{}\nthe reference answers {}\nthe solution answers {}\nthe input is\n{}",
            result.message,
            shown(result.expected.as_deref()),
            shown(result.got.as_deref()),
            shown(Some(&result.input)),
        )))
    }
}

/// The overflow in a result's run, as the log of overflows knows it.
fn overflow_of(result: &CaseResult, symptom: &Symptom) -> Option<Panic> {
    let overflow = result.overflow.as_ref()?;
    let place = logged_place(&overflow.place, symptom).to_owned();
    Some(Panic { place, message: overflow.message()?.to_owned() })
}

/// For an overflow inside std, a batch gives the place there, and a case gives the user's line. The log
/// has the former, where that is known.
fn logged_place<'a>(place_in_case: &'a str, symptom: &'a Symptom) -> &'a str {
    match symptom {
        Symptom::Overflow(place_in_batch) => place_in_batch,
        _ => place_in_case,
    }
}
