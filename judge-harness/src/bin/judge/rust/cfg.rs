//! Works out `#[cfg]` and `#[cfg_attr]` as the site's compiler would.
//!
//! A condition has one of three values. `Some(true)` and `Some(false)` hold on every site. `None`
//! means that it depends on the site, as `cfg(unix)` does.

use super::lexer::Token;
use super::trees::{inside, split_at_commas, starts_with};

/// These names, and those that start with `target_`, differ between sites. No site sets any other.
const PLATFORM_NAMES: [&str; 3] = ["unix", "windows", "panic"];
pub const JUDGE_NAMES: [&str; 3] = ["ONLINE_JUDGE", "online_judge", "atcoder"];

/// The attributes that mark a function as a test.
const TEST_ATTRIBUTES: [&str; 3] = ["test", "bench", "rstest"];

/// The content of one attribute: `allow(unused)` in `#[allow(unused)]`.
pub struct Meta<'a> {
    pub tokens: &'a [Token<'a>],
    /// False inside a `cfg_attr` whose condition depends on the site.
    pub is_certain: bool,
}

/// Expands each `cfg_attr` in an outer or inner attribute. For example,
/// `#[cfg_attr(not(test), inline, cold)]` gives `inline` and `cold`, and `#[inline]` gives `inline`.
pub fn expand<'a>(attribute: &'a [Token<'a>]) -> Vec<Meta<'a>> {
    expand_given(attribute, &[])
}

fn expand_given<'a>(attribute: &'a [Token<'a>], set: &[&str]) -> Vec<Meta<'a>> {
    let mut expanded = Vec::new();
    let mut stack = vec![Meta { tokens: inside(attribute), is_certain: true }];
    while let Some(meta) = stack.pop() {
        if !starts_with(meta.tokens, "cfg_attr (") {
            expanded.push(meta);
            continue;
        }
        let arguments = split_at_commas(inside(meta.tokens));
        let Some((condition, contents)) = arguments.split_first() else { continue };
        let value = evaluate(condition, set);
        if value != Some(false) {
            let is_certain = meta.is_certain && value.is_some();
            stack.extend(contents.iter().rev().map(|&tokens| Meta { tokens, is_certain }));
        }
    }
    expanded
}

/// Whether the site compiles code that has these attributes. `None` if it depends on the site.
pub fn is_on(attributes: &[&[Token<'_>]]) -> Option<bool> {
    is_on_given(attributes, &[])
}

/// Like [`is_on`], for a site that sets exactly the names in `set`. If that is empty, the site's
/// names count as unknown.
pub fn is_on_given(attributes: &[&[Token<'_>]], set: &[&str]) -> Option<bool> {
    let metas = attributes.iter().flat_map(|attribute| expand_given(attribute, set));
    all_true(metas.map(|meta| lets_code_compile(&meta, set)))
}

fn lets_code_compile(meta: &Meta<'_>, set: &[&str]) -> Option<bool> {
    let value = match meta.tokens {
        [name] if TEST_ATTRIBUTES.contains(&name.text) => Some(false),
        tokens if starts_with(tokens, "cfg (") => all_true(evaluate_each(inside(tokens), set)),
        _ => Some(true),
    };
    // An attribute that only some sites apply turns the code off only on those sites.
    if value == Some(false) && !meta.is_certain { None } else { value }
}

/// The value of a condition, such as `not(test)`. For `set`, see [`is_on_given`].
pub fn evaluate(condition: &[Token<'_>], set: &[&str]) -> Option<bool> {
    let operands = || evaluate_each(inside(condition), set);
    match condition.first()?.text {
        "all" => all_true(operands()),
        "not" => not(all_true(operands())),
        // "Any is true" means "not all are false".
        "any" => not(all_true(operands().map(not))),
        name if name.starts_with("target_") || PLATFORM_NAMES.contains(&name) => None,
        name if set.is_empty() && JUDGE_NAMES.contains(&name) => None,
        name => Some(name == "true" || set.contains(&name)),
    }
}

/// The value of each condition in a list with commas.
fn evaluate_each(list: &[Token<'_>], set: &[&str]) -> impl Iterator<Item = Option<bool>> {
    split_at_commas(list).into_iter().map(|condition| evaluate(condition, set))
}

fn not(value: Option<bool>) -> Option<bool> {
    value.map(|value| !value)
}

/// One false value makes the result false, even if other values are unknown.
fn all_true(values: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    let mut result = Some(true);
    for value in values {
        match value {
            Some(true) => {}
            Some(false) => return Some(false),
            None => result = None,
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use crate::rust::items::{code, items};
    use rstest::rstest;

    #[rstest]
    #[case("/// cfg(test)\n#[derive(Clone)]", Some(true))]
    #[case("#[test]", Some(false))]
    #[case("#[cfg(test,)]", Some(false))]
    #[case("#[cfg(not(test))]", Some(true))]
    #[case("#[cfg(not(test))] #[cfg(false)]", Some(false))]
    #[case("#[cfg(any(debug_assertions, feature = \"local\", doc))]", Some(false))]
    #[case("#[cfg(any())]", Some(false))]
    #[case("#[cfg(all(all(), true, not(any(test, local))))]", Some(true))]
    #[case("#[cfg(all(unix, test))]", Some(false))]
    #[case("#[cfg(any(windows, not(test)))]", Some(true))]
    #[case("#[cfg(any(test, not(target_os = \"linux\")))]", None)]
    #[case("#[cfg_attr(not(test), inline, cfg(test))]", Some(false))]
    #[case("#[cfg_attr(test, cfg(test))]", Some(true))]
    #[case("#[cfg_attr(unix, cfg(test))]", None)]
    #[case("#[cfg_attr(unix, inline)]", Some(true))]
    fn is_decided_where_all_sites_agree(#[case] attributes: &str, #[case] truth: Option<bool>) {
        let source = format!("{attributes} fn f() {{}}");
        assert_eq!(super::is_on(&items(&code(&source).unwrap())[0].attributes), truth);
    }
}
