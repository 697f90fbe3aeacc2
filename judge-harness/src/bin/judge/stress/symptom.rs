//! The ways in which an input can fail in a batch.

use judge_harness::verdict::Verdict;

/// How an input fails. Shrinking keeps it the same.
#[derive(Clone, Debug, PartialEq)]
pub enum Symptom {
    WrongAnswer,
    /// The checker refuses the reference's answer or fails, so the solution is not the one to blame.
    ReferenceRefused,
    /// An overflow at this place. The answer is known to be neither wrong nor right.
    Overflow(String),
    /// A panic at this place.
    Panic(String),
    /// The process broke a limit, or crashed.
    Stopped(Verdict),
}

impl Symptom {
    pub const SLOW: Self = Self::Stopped(Verdict::TimeLimit);
}

/// An input of a batch that seems to fail.
pub struct Suspect {
    /// Its position in the batch.
    pub position: usize,
    pub symptom: Symptom,
    /// The place of an overflow, which may have caused another symptom.
    pub overflow: Option<String>,
}

impl Suspect {
    pub fn shows(&self, symptom: &Symptom) -> bool {
        match symptom {
            Symptom::Overflow(place) => self.overflow.as_ref() == Some(place),
            _ => self.symptom == *symptom,
        }
    }
}
