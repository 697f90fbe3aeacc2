//! Puts a sentence of advice before the compile errors that solutions often meet.

use super::Program;
use crate::base::error::Error;
use crate::problem::Binding;
use crate::rust::Edited;
use crate::site::crates;

/// The errors for wrong types, a wrong number of arguments, a missing function, and an `unsafe` one.
const SIGNATURE_ERRORS: [&str; 4] = ["E0308", "E0061", "E0599", "E0133"];

/// What to say if an error is in the judge's call of the solution, and not in the solution.
pub(super) struct SignatureAdvice {
    /// How the compiler's message names the place of that call.
    call_place: String,
    message: String,
}

impl SignatureAdvice {
    /// Returns `None` if the solution's signature is the binding's.
    pub fn new(call_place: String, solution: &Edited, binding: &Binding) -> Option<Self> {
        Some(Self { call_place, message: binding.misfit(solution)? })
    }

    /// The place of an error is on the line after its heading.
    fn applies_to(&self, errors: &str) -> bool {
        errors.lines().zip(errors.lines().skip(1)).any(|(heading, place)| {
            SIGNATURE_ERRORS.iter().any(|code| heading.contains(code))
                && place.contains(&self.call_place)
        })
    }
}

impl Program {
    pub(super) fn with_advice(&self, errors: String) -> Error {
        match self.advice(&errors) {
            Some(advice) => Error::Compile(format!("{advice}\n\n{errors}")),
            None => Error::Compile(errors),
        }
    }

    fn advice(&self, errors: &str) -> Option<String> {
        let site = self.site;
        if let Some(advice) = &self.signature_advice
            && advice.applies_to(errors)
        {
            Some(advice.message.clone())
        } else if self.edition == site.edition
            && let Some(lint) = denied_lint(errors)
        {
            Some(format!(
                "the site's Rust, edition {}, refuses this too; \
                 mend it, or put `#[allow({lint})]` above the function",
                site.edition
            ))
        } else if let Some(remedy) = crates::remedy_for_missing(site, errors) {
            Some(remedy)
        } else if errors.contains("error[E0658]") {
            let version = site.rust_version;
            Some(format!("this is too new for the site's Rust {version}; write it another way"))
        } else {
            None
        }
    }
}

fn denied_lint(errors: &str) -> Option<&str> {
    let (_, rest) = errors.split_once("note: `#[deny(")?;
    Some(rest.split_once(')')?.0)
}
