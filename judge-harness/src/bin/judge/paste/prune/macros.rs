//! Guesses what a call of a macro adds to the toolbox, from its words and those of the macro.

use super::parts::{Parts, closure, plain};
use crate::rust::items;
use crate::rust::items::DEFINING;
use crate::rust::lexer::{Token, TokenKind};

/// The tokens of a call, and then those of each macro that it calls, directly or not.
pub struct Expansion<'a>(Vec<&'a [Token<'a>]>);

impl<'a> Expansion<'a> {
    pub fn of(parts: &Parts<'a>, call: usize) -> Self {
        let called = closure(vec![call], |caller| {
            let calls = parts[caller].words.windows(2).filter(|call| items::calls_macro(call));
            let named = calls.flat_map(|call| parts.named(plain(call[0].text)));
            named.filter(|&found| parts[found].item.starts_with("macro_rules")).collect()
        });
        Self(called.into_iter().map(|part| parts[part].words).collect())
    }

    pub fn arguments(&self) -> &'a [Token<'a>] {
        items::inside(self.0[0])
    }

    /// What stands between each `impl` and its `{`.
    fn impl_heads(&self) -> impl Iterator<Item = &'a [Token<'a>]> {
        let impls = self.0.iter().flat_map(|tokens| tokens.split(|t| t.text == "impl").skip(1));
        impls.filter_map(|rest| rest.split(|token| token.text == "{").next())
    }

    /// The heads of the `impl`s that name no type or trait that the call itself defines. Only these
    /// are of use to code that does not name anything of the call.
    pub fn outward_heads(&self) -> Vec<&'a [Token<'a>]> {
        let keywords = |token: &Token<'_>| ["struct", "enum", "trait"].contains(&token.text);
        let definitions = self.0.iter().flat_map(|tokens| tokens.split(keywords).skip(1));
        let own = Vec::from_iter(definitions.filter_map(|it| it.iter().find(|t| t.text != "$")));
        let is_own = |word: &Token<'_>| own.iter().any(|name| name.text == word.text);
        self.impl_heads().filter(|head| !head.iter().any(is_own)).collect()
    }

    /// The names that it may define in its module, or with `members` in an `impl` too. Where a
    /// keyword that defines is followed by a `$`, any of the arguments may be such a name.
    pub fn names(&self, members: bool) -> Vec<&'a str> {
        let has_impl = self.impl_heads().next().is_some();
        let defines = |keyword: &str| {
            DEFINING.contains(&keyword)
                && (members || !has_impl || !["fn", "const", "type"].contains(&keyword))
        };
        let mut names = Vec::new();
        for window in self.0.iter().flat_map(|tokens| tokens.windows(3)) {
            match [0, 1, 2].map(|at| window[at].text) {
                ["$", _, _] => {}
                [_, keyword, "$"] if defines(keyword) => names.extend(self.arguments()),
                [_, keyword, _] if defines(keyword) => names.push(&window[2]),
                _ => {}
            }
        }
        let words = names.into_iter().filter(|name| name.kind == TokenKind::Word);
        let mut names = Vec::from_iter(words.map(|word| plain(word.text)));
        names.sort_unstable();
        names.dedup();
        names
    }
}
