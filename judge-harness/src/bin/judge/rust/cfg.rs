//! Conditional compilation, as it comes out on the site.

use super::items::{inside, split_at_commas, starts_with};
use super::lexer::Token;

/// Besides `target_…`, the names that differ between sites. No other name is set on any.
const UP_TO_THE_SITE: [&str; 6] =
    ["unix", "windows", "panic", "ONLINE_JUDGE", "online_judge", "atcoder"];

/// What the brackets of an attribute hold.
pub struct Meta<'a> {
    pub tokens: &'a [Token<'a>],
    /// False under a `cfg_attr` that only the site can decide.
    pub is_certain: bool,
}

/// What an attribute, outer or inner, comes to once each `cfg_attr` is resolved.
pub fn metas<'a>(attribute: &'a [Token<'a>]) -> Vec<Meta<'a>> {
    let mut metas = Vec::new();
    let mut open = vec![Meta { tokens: inside(attribute), is_certain: true }];
    while let Some(meta) = open.pop() {
        if !starts_with(meta.tokens, "cfg_attr (") {
            metas.push(meta);
        } else if let [condition, given @ ..] = &split_at_commas(inside(meta.tokens))[..]
            && let truth @ (None | Some(true)) = holds(condition)
        {
            let is_certain = meta.is_certain && truth.is_some();
            open.extend(given.iter().rev().map(|&tokens| Meta { tokens, is_certain }));
        }
    }
    metas
}

/// Whether the site compiles what has these attributes, unless only the site can tell.
pub fn is_on(attributes: &[&[Token<'_>]]) -> Option<bool> {
    all(attributes.iter().flat_map(|attribute| metas(attribute)).map(|meta| {
        let truth = match meta.tokens {
            [name] if ["test", "bench", "rstest"].contains(&name.text) => Some(false),
            tokens if starts_with(tokens, "cfg (") => every(inside(tokens)),
            _ => Some(true),
        };
        truth.filter(|&truth| truth || meta.is_certain)
    }))
}

fn holds(condition: &[Token<'_>]) -> Option<bool> {
    let operands = inside(condition);
    match condition.first()?.text {
        "all" => every(operands),
        "not" => every(operands).map(|truth| !truth),
        "any" => {
            let fails = |operand| holds(operand).map(|truth| !truth);
            all(split_at_commas(operands).into_iter().map(fails)).map(|none| !none)
        }
        name if name.starts_with("target_") || UP_TO_THE_SITE.contains(&name) => None,
        name => Some(name == "true"),
    }
}

fn every(list: &[Token<'_>]) -> Option<bool> {
    all(split_at_commas(list).into_iter().map(holds))
}

fn all(truths: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    let mut so_far = Some(true);
    for truth in truths {
        match truth {
            Some(false) => return truth,
            _ => so_far = so_far.and(truth),
        }
    }
    so_far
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
