//! Checks whether the judge can call a signature, and whether LeetCode could have it.

use crate::problem::Binding;
use crate::rust::{FnSignature, kind_of};
use judge_harness::text::clip;

const MAX_PARAMETERS: usize = 8;
const INTEGERS_NOT_ON_LEETCODE: [&str; 7] = ["usize", "isize", "u64", "u16", "u8", "i16", "i8"];

/// Describes the first part of a binding that no signature on LeetCode has. For example, it may
/// return "the `usize` of `two_sum`".
pub fn part_not_on_leetcode(binding: &Binding) -> Option<String> {
    for function in &binding.functions {
        let name = &function.name;
        let mut types = function.types().chain([function.answer.as_str()]);
        if let Some(unusual) = types.find(|kind| is_not_on_leetcode(kind)) {
            return Some(format!("the `{unusual}` of `{name}`"));
        }
        if function.takes_self && binding.adapter.is_none() {
            return Some(format!("the `&self` of `{name}`"));
        }
    }
    None
}

fn is_not_on_leetcode(kind: &str) -> bool {
    let is_shared_reference =
        kind.starts_with('&') && !kind.starts_with("&mut ") && kind_of(kind).is_some();
    let mut words = kind.split(|c: char| !c.is_ascii_alphanumeric());
    is_shared_reference || words.any(|word| INTEGERS_NOT_ON_LEETCODE.contains(&word))
}

/// Checks that the judge can call the function without an adapter. The error says why it cannot.
pub fn check_callable(function: &FnSignature) -> Result<(), String> {
    let name = &function.name;
    if function.parameters.len() > MAX_PARAMETERS {
        return Err(format!(
            "`{name}` has more than the {MAX_PARAMETERS} parameters that the judge can pass"
        ));
    }
    match unsupported_type(function) {
        None => Ok(()),
        Some(kind) => Err(format!(
            "the judge cannot read or write the `{}` of `{name}`; give it the site's signature, \
             and if that type is the site's hidden API, remove your own definition of it",
            clip(kind, 60)
        )),
    }
}

fn unsupported_type(function: &FnSignature) -> Option<&str> {
    let is_supported = |kind: &str| {
        kind_of(kind).is_some() || ["&GridMaster", "&mut GridMaster", "GridMaster"].contains(&kind)
    };
    if let Some(parameter) = function.types().find(|kind| !is_supported(kind)) {
        return Some(parameter);
    }
    let answer = function.answer.as_str();
    // The judge never writes what a constructor returns.
    let is_fine = function.name == "new" || (is_supported(answer) && !answer.starts_with('&'));
    if is_fine { None } else { Some(answer) }
}
