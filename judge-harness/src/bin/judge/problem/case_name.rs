//! Finds the case that the user names with `--case`.

use crate::base::error::Error;
use crate::base::suggest;
use judge_harness::cases::Case;
use std::path::Path;

/// Returns a test for the cases of this name. If none of `cases` has the name, it is taken for the name
/// of an input file. Fails if no case passes the test.
pub fn matcher<'a>(
    cases: &[&Case],
    name: &'a str,
) -> Result<impl Fn(&Case) -> bool + use<'a>, Error> {
    let is_case_name = cases.iter().any(|case| case.name == name);
    let is_wanted = move |case: &Case| {
        if is_case_name { case.name == name } else { has_input_file(case, name) }
    };
    if !cases.iter().any(|case| is_wanted(case)) {
        let names = cases.iter().map(|case| case.name.as_str());
        let remedy = suggest::remedy(name, names, "the cases are the .in files in testdata/");
        return Err(Error::Invalid(format!("no case is named `{name}`; {remedy}")));
    }
    Ok(is_wanted)
}

/// Whether `path` ends in the name of the case's input file, with or without its extension.
fn has_input_file(case: &Case, path: &str) -> bool {
    let file_name = Path::new(path).file_name();
    file_name == case.input.file_name() || file_name == case.input.file_stem()
}
