//! Shortens the toolbox's doc comments, whose examples and details are of no use on the site.

use crate::rust::lexer::{Token, TokenKind};
use crate::rust::{Edit, items};

/// The edits that cut all doc comments of the `unedited` modules, and shorten the user's own.
pub fn shorten(tokens: &[Token<'_>], unedited: &[&str]) -> Vec<Edit> {
    let mut edits = keep_only_summaries(tokens);
    for item in items::items(tokens) {
        if item.starts_with("mod") && item.name().is_some_and(|name| unedited.contains(&name)) {
            let docs = item.tokens.iter().filter(|token| is_doc(token));
            edits.extend(docs.map(|doc| Edit::Cut(doc.span())));
        }
    }
    edits
}

fn is_doc(token: &Token<'_>) -> bool {
    matches!(token.kind, TokenKind::InnerDoc | TokenKind::OuterDoc)
}

/// The edits that cut each doc comment after its first paragraph, or at its first example.
fn keep_only_summaries(tokens: &[Token<'_>]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for comment in tokens.chunk_by(|a, b| a.kind == b.kind) {
        if is_doc(&comment[0]) {
            let details = comment.iter().skip_while(|line| !ends_summary(line.text));
            edits.extend(details.map(|line| Edit::Cut(line.span())));
        }
    }
    edits
}

/// `line` starts with `///` or `//!`, or is a whole block comment.
fn ends_summary(line: &str) -> bool {
    line["///".len()..].trim().is_empty() || line.contains("```") || line.contains("~~~")
}

#[cfg(test)]
mod tests {
    use super::shorten;
    use crate::rust::Edited;
    use rstest::rstest;

    #[rstest]
    #[case(
        "//! A\n//! b.\n//!\n//! C.\n\n/// D.\nfn f() {}\n",
        "//! A\n//! b.\n\n/// D.\nfn f() {}\n"
    )]
    #[case("/// A.\n/// ```\n/// f();\n/// ```\nfn f() {}\n", "/// A.\nfn f() {}\n")]
    #[case("// A.\n//\n// B.\n/** ```\nf();\n``` */\nfn f() {}\n", "// A.\n//\n// B.\nfn f() {}\n")]
    #[case(
        "mod shipped {\n    //! A.\n\n    /// B.\n    fn f() {}\n}\n",
        "mod shipped {\n    fn f() {}\n}\n"
    )]
    fn at_most_the_first_paragraph_stays(#[case] source: &str, #[case] expected: &str) {
        let source = Edited::generated(source);
        assert_eq!(source.apply(shorten(&source.code().unwrap(), &["shipped"])).text, expected);
    }
}
