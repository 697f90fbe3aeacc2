//! The text of a crate's own solution at one moment.

use super::entry::Fingerprint;
use crate::paste::{self, Role};
use crate::rust::lexer::{Token, TokenKind};
use crate::rust::{SourceFile, items};

/// `src/main.rs` with its modules, but without its tests, its reference and the toolbox.
#[derive(PartialEq)]
pub struct SolutionText {
    text: String,
}

impl SolutionText {
    pub fn of(main: &SourceFile) -> Self {
        // Code that cannot be parsed is judged too, as `CE`.
        let whole = paste::gather(main, Role::Root);
        Self { text: whole.map_or_else(|_| main.source.clone(), |whole| whole.text) }
    }

    pub fn text_hash(&self) -> u32 {
        stable_hash(self.text.trim_end().bytes())
    }

    pub fn fingerprint(&self) -> Fingerprint {
        // rustfmt adds and removes commas.
        let is_code = |token: &&Token<'_>| {
            !matches!(token.kind, TokenKind::InnerDoc | TokenKind::OuterDoc) && token.text != ","
        };
        let tokens = self.tokens();
        let code = tokens.iter().filter(is_code).flat_map(|token| token.text.bytes());
        Fingerprint { text: self.text_hash(), code: stable_hash(code) }
    }

    /// Whether `todo!()` stands as a statement, as it does in a starter.
    pub fn has_todo(&self) -> bool {
        let is_statement = |tokens: &[Token<'_>]| {
            matches!(tokens[0].text, "{" | "}" | ";") && items::starts_with(&tokens[1..], "todo !")
        };
        self.text.contains("todo") && self.tokens().windows(3).any(is_statement)
    }

    fn tokens(&self) -> Vec<Token<'_>> {
        items::code(&self.text).unwrap_or_default()
    }
}

/// FNV-1a. The hashes are committed, so they must not change with Rust's version, as std's may.
fn stable_hash(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    fn solution_text(source: &str) -> SolutionText {
        SolutionText::of(&SourceFile::new("main.rs", source))
    }

    #[test]
    fn the_hash_never_changes() {
        assert_eq!(solution_text("foobar\n").text_hash(), 0xbf9c_f968);
    }

    #[rstest]
    #[case("fn f() { g(1) }\n\n#[cfg(test)]\nmod tests {}\n", true, true)]
    #[case("/// Why.\nfn f() {\n    g(1,) // how\n}", false, true)]
    #[case("fn f() { g(2) }", false, false)]
    #[case("fn f() { g(1", false, false)]
    fn tells_edits_apart(#[case] edited: &str, #[case] same_text: bool, #[case] same_code: bool) {
        let old = solution_text("fn f() { g(1) }\n").fingerprint();
        let new = solution_text(edited).fingerprint();
        assert_eq!((old.text == new.text, old.code == new.code), (same_text, same_code));
    }

    #[rstest]
    #[case("fn f() { /* later */ todo!() }", true)]
    #[case("fn f() { let a = 1; todo!(\"sum\") }", true)]
    #[case("fn f() { match 1 { _ => todo!() } } // { todo!() }", false)]
    fn finds_the_todo_of_a_starter(#[case] source: &str, #[case] expected: bool) {
        assert_eq!(solution_text(source).has_todo(), expected);
    }
}
