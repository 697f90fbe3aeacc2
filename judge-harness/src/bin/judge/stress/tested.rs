//! What the solution, the reference and the checker made of one input of a batch.

use super::reference::Opinion;
use super::symptom::Symptom;
use super::tally::Tally;
use crate::judging::Outcome;
use judge_harness::child::batch::Panic;
use judge_harness::child::solution::{Answer, Attempt, NoAnswer};
use judge_harness::verdict::Decision;

pub struct TestedInput<'a> {
    pub text: &'a str,
    pub opinion: Opinion,
    /// After an overflow, this is the outcome of the build that wraps, if that was run.
    pub outcome: Outcome<Attempt>,
    /// The solution's panic in the build with overflow checks, if it was an overflow.
    pub overflow: Option<Panic>,
    /// It is `None` if the solution gave no answer, or there was nothing to judge the answer by.
    pub decision: Option<Decision>,
}

impl TestedInput<'_> {
    pub fn answer(&self) -> Option<&Answer> {
        match &self.outcome {
            Outcome::Done(Ok(answer)) => Some(answer),
            _ => None,
        }
    }

    /// The reference's answer.
    pub fn expected(&self) -> Option<&str> {
        match &self.opinion {
            Opinion::Answer(answer) => Some(answer),
            _ => None,
        }
    }

    pub fn overflow_place(&self) -> Option<&str> {
        self.overflow.as_ref().map(|panic| panic.place.as_str())
    }

    /// Where the solution first panicked, whether by an overflow or not.
    pub fn panic_place(&self) -> Option<&str> {
        match &self.outcome {
            Outcome::Panicked(panic) if self.overflow.is_none() => Some(&panic.place),
            _ => self.overflow_place(),
        }
    }

    /// An overflow is a symptom here even if it did no harm.
    pub fn symptom(&self) -> Option<Symptom> {
        match self.decision {
            None
            | Some(
                Decision::Right
                | Decision::Unchecked
                | Decision::Undecided(_)
                | Decision::MayBeRight(_),
            ) => {}
            Some(Decision::ExpectedRefused(_) | Decision::CheckerFailed(_)) => {
                return Some(Symptom::ReferenceRefused);
            }
            Some(Decision::Differs(_) | Decision::Refused(_) | Decision::CheckerMisfit(_)) => {
                return Some(Symptom::WrongAnswer);
            }
        }
        match (&self.outcome, self.overflow_place()) {
            (Outcome::Done(Err(NoAnswer::BrokeRule(_))), _) => Some(Symptom::WrongAnswer),
            (_, Some(place)) => Some(Symptom::Overflow(place.to_owned())),
            (Outcome::Panicked(panic), None) => Some(Symptom::Panic(panic.place.clone())),
            (Outcome::TimedOut, None) => Some(Symptom::SLOW),
            (Outcome::Died(failure), None) => Some(Symptom::Stopped(failure.verdict)),
            (Outcome::Done(_), None) => None,
        }
    }

    pub fn count_in(&self, tally: &mut Tally) {
        match &self.outcome {
            Outcome::Done(Err(NoAnswer::BadInput(fault))) => {
                tally.unreadable.record(self.text, fault.cause().to_owned());
            }
            _ => tally.tried += 1,
        }
        match (&self.decision, self.expected()) {
            (Some(decision), Some(_)) => {
                tally.compared += 1;
                tally.may_be_right += usize::from(matches!(decision, Decision::MayBeRight(_)));
            }
            (Some(Decision::Right), None) => tally.checked += 1,
            (Some(Decision::Unchecked), None) => tally.plausible += 1,
            (Some(Decision::Undecided(cause)), None) => {
                tally.undecided.record(self.text, cause.clone())
            }
            _ => {}
        }
        match &self.opinion {
            Opinion::RuledOut(cause) => tally.ruled_out.record(self.text, cause.clone()),
            Opinion::Panicked(cause) | Opinion::Failed(cause) => {
                tally.reference_failures.record(self.text, cause.clone());
            }
            Opinion::Answer(_) | Opinion::None => {}
        }
    }
}
