//! Why a case is run. That decides how much the judge finds out about the run.

use super::run::KeptPrints;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RunPurpose {
    /// To report its verdict.
    Test,
    /// To get its verdict, as one of many inputs that are tried.
    Trial,
    /// To get its answer, which is not checked.
    Answer,
    /// To show its answer, which is not checked, and all that the solution prints.
    Show,
}

impl RunPurpose {
    pub(super) fn checks_answer(self) -> bool {
        matches!(self, Self::Test | Self::Trial)
    }

    pub(super) fn shows_backtrace(self) -> bool {
        matches!(self, Self::Test | Self::Show)
    }

    pub(super) fn prints(self) -> KeptPrints {
        if self == Self::Show { KeptPrints::All } else { KeptPrints::Ends }
    }
}
