//! Which signatures the judge can call, and which the site could have.

use crate::problem::Binding;
use crate::rust::{FnSignature, kind_of};
use judge_harness::text::clip;

const MOST_PARAMETERS: usize = 8;

/// What in a binding no signature on the site has, if anything.
pub fn foreign_part(binding: &Binding) -> Option<String> {
    let is_foreign = |kind: &&str| {
        let mut words = kind.split(|c: char| !c.is_ascii_alphanumeric());
        let is_borrowed =
            kind.starts_with('&') && !kind.starts_with("&mut ") && kind_of(kind).is_some();
        is_borrowed
            || words.any(|word| ["usize", "isize", "u64", "u16", "u8", "i16", "i8"].contains(&word))
    };
    binding.functions.iter().find_map(|function| {
        let receiver = (function.takes_self && binding.adapter.is_none()).then_some("&self");
        let part = function.types().chain([&*function.answer]).find(is_foreign).or(receiver)?;
        Some(format!("the `{part}` of `{}`", function.name))
    })
}

/// Why the judge cannot call a function with no adapter, if it cannot.
pub fn unreadable(function: &FnSignature) -> Option<String> {
    let name = &function.name;
    if function.parameters.len() > MOST_PARAMETERS {
        return Some(format!(
            "`{name}` has more than the {MOST_PARAMETERS} parameters that the judge can pass"
        ));
    }
    let is_known = |kind: &&str| kind_of(kind).is_some() || *kind == "&GridMaster";
    let answer =
        Some(&*function.answer).filter(|answer| answer.starts_with('&') || !is_known(answer));
    let unknown =
        function.types().find(|kind| !is_known(kind)).or(answer.filter(|_| name != "new"))?;
    Some(format!(
        "the judge cannot read or write the `{}` of `{name}`; give it the site's signature, \
         or for a hidden API see \"Adapters\" in judge-harness/docs/shapes.md",
        clip(unknown, 60)
    ))
}
