//! The text of a crate's own solution at one moment.

use super::entry::Fingerprint;
use crate::paste::{self, Role};
use crate::rust::lexer::{Token, TokenKind};
use crate::rust::{SourceFile, items};

/// `src/main.rs` with its modules, but without its reference and the toolbox.
pub struct SolutionText {
    main: SourceFile,
    /// The files joined into one text, if there are several.
    joined: Option<String>,
}

impl SolutionText {
    pub fn of(main: SourceFile) -> Self {
        // `list` does this for every problem, and to join takes most of its time.
        let joined = may_have_module_files(&main.source).then(|| joined_without_tests(&main));
        Self { main, joined }
    }

    pub fn text_hash(&self) -> u32 {
        let joined = self.joined.as_deref().unwrap_or_default();
        stable_hash(self.main.source.trim_end().bytes().chain(joined.bytes()))
    }

    pub fn fingerprint(&self) -> Fingerprint {
        // rustfmt adds and removes commas.
        let is_code = |token: &&Token<'_>| {
            !matches!(token.kind, TokenKind::InnerDoc | TokenKind::OuterDoc) && token.text != ","
        };
        let joined = joined_without_tests(&self.main);
        let tokens = items::code(&joined).unwrap_or_default();
        let code = tokens.iter().filter(is_code).flat_map(|token| token.text.bytes());
        Fingerprint { text: self.text_hash(), code: stable_hash(code) }
    }

    /// Whether `todo!()` stands as a statement, as it does in a starter.
    pub fn has_todo(&self) -> bool {
        let is_statement = |tokens: &[Token<'_>]| {
            matches!(tokens[0].text, "{" | "}" | ";") && items::starts_with(&tokens[1..], "todo !")
        };
        let text = self.joined.as_ref().unwrap_or(&self.main.source);
        text.contains("todo")
            && items::code(text).is_ok_and(|tokens| tokens.windows(3).any(is_statement))
    }
}

/// Looks for `mod name;` without lexing, so it may be in a comment.
fn may_have_module_files(source: &str) -> bool {
    source.split("mod ").skip(1).any(|rest| {
        let is_in_name = |c: char| c.is_alphanumeric() || "_# ".contains(c);
        rest.trim_start_matches(is_in_name).starts_with(';')
    })
}

/// Code that cannot be parsed is judged too, as `CE`. It is returned unchanged.
fn joined_without_tests(main: &SourceFile) -> String {
    paste::gather(main, Role::Root).map_or_else(|_| main.source.clone(), |whole| whole.text)
}

/// FNV-1a. The hashes are committed, so they must not change with Rust's version, as std's may.
fn stable_hash(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::scratch::Scratch;
    use rstest::rstest;

    fn solution_text(source: &str) -> SolutionText {
        SolutionText::of(SourceFile::new("main.rs", source))
    }

    #[test]
    fn a_module_is_part_of_the_solution() {
        let scratch = Scratch::new();
        let with_module = |text: &str| {
            scratch.write("a.rs", text);
            let main = SourceFile::new("main.rs", "pub mod a;").at(scratch.root.join("main.rs"));
            SolutionText::of(main).fingerprint()
        };
        let old = with_module("fn f() {}\n");
        assert_eq!(with_module("fn f() {}\r\n"), old);
        let new = with_module("fn g() {}\n");
        assert!(new.text != old.text && new.code != old.code);
    }

    #[test]
    fn the_hash_never_changes() {
        assert_eq!(solution_text("foobar\n").text_hash(), 0xbf9c_f968);
    }

    #[rstest]
    #[case("fn f() { g(1) }\n\n#[cfg(test)]\nmod tests {}\n", false, true)]
    #[case("fn f() { g(1) }", true, true)]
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
