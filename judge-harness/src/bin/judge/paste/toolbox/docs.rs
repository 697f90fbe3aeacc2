//! Shortens the toolbox's doc comments, whose examples and details are of no use on the site.

use crate::rust::Edit;
use crate::rust::lexer::{Token, TokenKind};

/// The edits that cut each doc comment after its first paragraph, or at its first example.
pub fn keep_only_summaries(tokens: &[Token<'_>]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for comment in tokens.chunk_by(|a, b| a.kind == b.kind) {
        if matches!(comment[0].kind, TokenKind::InnerDoc | TokenKind::OuterDoc) {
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
    use super::keep_only_summaries;
    use crate::rust::Edited;
    use rstest::rstest;

    #[rstest]
    #[case(
        "//! A\n//! b.\n//!\n//! C.\n\n/// D.\nfn f() {}\n",
        "//! A\n//! b.\n\n/// D.\nfn f() {}\n"
    )]
    #[case("/// A.\n/// ```\n/// f();\n/// ```\nfn f() {}\n", "/// A.\nfn f() {}\n")]
    #[case("// A.\n//\n// B.\n/** ```\nf();\n``` */\nfn f() {}\n", "// A.\n//\n// B.\nfn f() {}\n")]
    fn only_the_first_paragraph_stays(#[case] source: &str, #[case] expected: &str) {
        let source = Edited::generated(source);
        assert_eq!(source.apply(keep_only_summaries(&source.code().unwrap())).text, expected);
    }
}
