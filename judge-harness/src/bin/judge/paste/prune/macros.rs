//! Guesses what a macro call adds to the toolbox. It does not expand the macro, but only looks at
//! the tokens of the call and of the macro's definition.

use super::parts::{Parts, without_raw_prefix};
use super::resolve::reachable_from;
use crate::rust::items::DEFINING_KEYWORDS;
use crate::rust::lexer::{Token, TokenKind};
use crate::rust::trees;

/// The keywords that can define a member of an `impl`.
const MEMBER_KEYWORDS: [&str; 3] = ["fn", "const", "type"];

/// The tokens that a macro call may expand to.
pub struct Expansion<'a> {
    /// The tokens inside the brackets of the call.
    pub arguments: &'a [Token<'a>],
    /// The tokens of the call, and those of each macro that it calls, directly or indirectly.
    sources: Vec<&'a [Token<'a>]>,
}

impl<'a> Expansion<'a> {
    pub fn of(parts: &Parts<'a>, call: usize) -> Self {
        let involved = reachable_from(vec![call], |caller| macros_called_by(parts, caller));
        Self {
            arguments: trees::inside(parts[call].own_tokens),
            sources: involved.into_iter().map(|part| parts[part].own_tokens).collect(),
        }
    }

    /// The headers of the `impl`s that name no type or trait that the call itself defines. Code can
    /// use such an `impl` without using any name that the call defines.
    pub fn headers_of_external_impls(&self) -> Vec<&'a [Token<'a>]> {
        let own_types: Vec<&str> = (self.after_each(&["struct", "enum", "trait"]))
            .filter_map(|after| after.iter().map(|token| token.text).find(|&text| text != "$"))
            .collect();
        let names_own_type =
            |header: &[Token<'_>]| header.iter().any(|token| own_types.contains(&token.text));
        self.impl_headers().filter(|header| !names_own_type(header)).collect()
    }

    /// The names that the call may define in its module. If the macro has an `impl`, we assume that
    /// its functions, constants and aliases are inside that `impl`.
    pub fn module_item_names(&self) -> Vec<&'a str> {
        let mut keywords = DEFINING_KEYWORDS.to_vec();
        if self.impl_headers().next().is_some() {
            keywords.retain(|keyword| !MEMBER_KEYWORDS.contains(keyword));
        }
        self.names_defined_by(&keywords)
    }

    /// The names that the call may define, in its module or in an `impl`.
    pub fn all_names(&self) -> Vec<&'a str> {
        self.names_defined_by(&DEFINING_KEYWORDS)
    }

    fn names_defined_by(&self, keywords: &[&str]) -> Vec<&'a str> {
        let mut candidates = Vec::new();
        for window in self.sources.iter().flat_map(|tokens| tokens.windows(3)) {
            let [previous, keyword, next] = window else { continue };
            // `$type` is a parameter of the macro, not a keyword.
            if previous.text == "$" || !keywords.contains(&keyword.text) {
                continue;
            }
            if next.text == "$" {
                // In `fn $name`, any argument of the call may be the name.
                candidates.extend(self.arguments);
            } else {
                candidates.push(next);
            }
        }
        let words = candidates.into_iter().filter(|token| token.kind == TokenKind::Word);
        let mut names: Vec<_> = words.map(|word| without_raw_prefix(word.text)).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// The tokens between each `impl` and its `{`.
    fn impl_headers(&self) -> impl Iterator<Item = &'a [Token<'a>]> {
        self.after_each(&["impl"]).map(|after| trees::until(after, "{"))
    }

    /// For each use of one of `keywords`, the tokens from there to the next use.
    fn after_each(&self, keywords: &[&str]) -> impl Iterator<Item = &'a [Token<'a>]> {
        let is_keyword = |token: &Token<'_>| keywords.contains(&token.text);
        self.sources.iter().flat_map(move |tokens| tokens.split(is_keyword).skip(1))
    }
}

/// The toolbox's macros that the part `caller` calls directly.
fn macros_called_by(parts: &Parts<'_>, caller: usize) -> Vec<usize> {
    let calls = parts[caller].own_tokens.windows(2).filter(|pair| trees::ends_in_macro_name(pair));
    let candidates = calls.flat_map(|call| parts.named(without_raw_prefix(call[0].text)));
    candidates.filter(|&part| parts[part].item.starts_with("macro_rules")).collect()
}
