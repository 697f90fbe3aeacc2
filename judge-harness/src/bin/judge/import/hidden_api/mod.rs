//! Writes the files that a problem with a hidden API has beside its `src/main.rs`.
//!
//! For an API that the judge does not know, that is an adapter to fill in: `comments.rs` reads what
//! the starter declares, `api.rs` decides what of it is hidden, `case.rs` guesses the types of a case
//! from the examples, and `scaffold/` writes the code.

mod api;
mod case;
mod comments;
mod scaffold;
#[cfg(test)]
mod tests;

use crate::problem::{ADAPTER_FILE, Adapter, Binding, INPUTS_FILE};
use api::HiddenApi;

/// The `src/inputs.rs` of each adapter whose legal inputs a `constraints.txt` would describe badly.
const INPUTS: [(&str, &str); 5] = [
    ("array_reader", include_str!("inputs/array_reader.rs.in")),
    ("binary_matrix", include_str!("inputs/binary_matrix.rs.in")),
    ("celebrity", include_str!("inputs/celebrity.rs.in")),
    ("robot_cleaner", include_str!("inputs/robot_cleaner.rs.in")),
    ("weighted_grid", include_str!("inputs/weighted_grid.rs.in")),
];

/// If `code` uses a hidden API, returns `direct` changed to go through the crate's own adapter.
pub fn own_binding(direct: &Binding, code: &str, statement: &str) -> Option<Binding> {
    HiddenApi::find(code, direct)?;
    let own_case = Some(case::guess(direct, statement));
    Some(Binding { adapter: Some(Adapter::Own), own_case, ..direct.clone() })
}

/// Returns the path and the text of the file that the binding's adapter needs, if it needs one.
pub fn file(binding: &Binding, code: &str) -> Option<(&'static str, String)> {
    match binding.adapter.as_ref()? {
        Adapter::Named(name) => {
            let (_, inputs) = INPUTS.iter().find(|(adapter, _)| adapter == name)?;
            Some((INPUTS_FILE, (*inputs).to_owned()))
        }
        Adapter::Own => {
            let api = HiddenApi::find(code, binding)?;
            Some((ADAPTER_FILE, scaffold::adapter(&api, binding, binding.own_case.as_ref()?)))
        }
    }
}
