//! Decides whether the user gets a paste, and with which warnings.

use super::make::{Flattened, PruningFailure, Verification};
use crate::base::error::{Error, Status};
use crate::judging::CaseResult;
use crate::paste::DebugPrint;
use crate::site::Site;
use judge_harness::verdict::Verdict;

pub struct PasteReview<'a> {
    pub warnings: Vec<PasteWarning<'a>>,
    pub refusal: Option<PasteRefusal<'a>>,
}

/// Why the user does not get the paste.
pub enum PasteRefusal<'a> {
    /// A case failed or is `BAD`. The status tells which.
    CasesFailed(Status),
    /// The compiler's messages about what is too new for the site's Rust.
    TooNew(&'a [String]),
}

pub enum PasteWarning<'a> {
    /// The answer differs, but the problem allows several answers and has no checker yet.
    MayBeRight(&'a CaseResult),
    /// The case does not pass, but its input may be illegal.
    DoubtfulCase(&'a CaseResult),
    NoCases,
    NoExpectedAnswers,
    /// No case could be judged, for want of an interactor or an adapter. This is the first case.
    Unplayed(&'a CaseResult),
    /// The paste could not be checked against the site's version of Rust.
    RustVersionUnchecked(&'a Error),
    PruningFailed(&'a PruningFailure),
    /// There is at least one.
    DebugPrints(&'a [DebugPrint]),
    TooLong {
        bytes: usize,
        limit: usize,
    },
}

impl Flattened {
    pub fn review(&self, site: &Site) -> PasteReview<'_> {
        let mut warnings = Vec::new();
        if let Some(verification) = &self.verification
            && let Err(refusal) = verification.review(&mut warnings)
        {
            return PasteReview { warnings, refusal: Some(refusal) };
        }
        if let Some(failure) = &self.pruning_failure {
            warnings.push(PasteWarning::PruningFailed(failure));
        }
        if !self.debug_prints.is_empty() {
            warnings.push(PasteWarning::DebugPrints(&self.debug_prints));
        }
        if self.text.len() > site.source_limit {
            warnings
                .push(PasteWarning::TooLong { bytes: self.text.len(), limit: site.source_limit });
        }
        PasteReview { warnings, refusal: None }
    }
}

impl Verification {
    fn review<'a>(&'a self, warnings: &mut Vec<PasteWarning<'a>>) -> Result<(), PasteRefusal<'a>> {
        let results = &self.results;
        let status = CaseResult::worst_status(CaseResult::that_block_a_paste(results));
        if status != Status::Passed {
            return Err(PasteRefusal::CasesFailed(status));
        }
        for result in results {
            if result.may_be_right {
                warnings.push(PasteWarning::MayBeRight(result));
            } else if result.status() != Status::Passed {
                warnings.push(PasteWarning::DoubtfulCase(result));
            }
        }
        if results.is_empty() {
            warnings.push(PasteWarning::NoCases);
        } else if results.iter().all(|result| result.is_unplayed) {
            warnings.push(PasteWarning::Unplayed(&results[0]));
        } else if results.iter().all(|result| result.verdict == Verdict::Ran) {
            warnings.push(PasteWarning::NoExpectedAnswers);
        }
        match &self.too_new {
            Ok(messages) if messages.is_empty() => {}
            Ok(messages) => return Err(PasteRefusal::TooNew(messages)),
            Err(error) => warnings.push(PasteWarning::RustVersionUnchecked(error)),
        }
        Ok(())
    }
}
