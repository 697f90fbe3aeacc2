//! Finds the words by which code may name a module, without resolving any path.

use super::items;
use super::lexer::{Token, TokenKind};
use super::trees::starts_with;
use std::collections::BTreeSet;

/// Each word that stands before a `::` or in a `use`. Top-level items that a `cfg` turns off, such as
/// a module of tests, are skipped. `tokens` must come from [`code`](super::trees::code).
///
/// It misses a module whose name is only passed to a macro.
pub fn qualifiers(tokens: &[Token<'_>]) -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    for item in items::items(tokens).iter().filter(|item| !item.is_off()) {
        let mut is_in_use = false;
        for (at, token) in item.tokens.iter().enumerate() {
            match token.text {
                "use" => is_in_use = true,
                ";" => is_in_use = false,
                _ if token.kind != TokenKind::Word => {}
                word if is_in_use || starts_with(&item.tokens[at + 1..], ": :") => {
                    words.insert(word.trim_start_matches("r#").to_owned());
                }
                _ => {}
            }
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::qualifiers;
    use crate::rust::trees;
    use rstest::rstest;

    #[rstest]
    #[case("use a::{b, r#c}; fn f() { let d = e::g(); }", "a b c e")]
    #[case("/// a::b\nfn f(graph: u8) { \"c::d\"; } // e::f", "")]
    #[case("#[cfg(test)] mod tests { use a::b; } mod m { use c; }", "c")]
    fn finds_the_words_that_may_be_modules(#[case] code: &str, #[case] expected: &str) {
        let words: Vec<_> = qualifiers(&trees::code(code).unwrap()).into_iter().collect();
        assert_eq!(words.join(" "), expected);
    }
}
