//! Removes what a browser or a Markdown page adds to copied code.

use crate::rust::lexer::{self, TokenKind};
use judge_harness::Fault;
use judge_harness::notation::is_invisible;

/// Removes code fences and invisible characters, and turns unusual spaces into plain ones. Text in
/// quotes stays as it is, and each line keeps its number.
pub fn clean(code: &str) -> Result<String, Fault> {
    let lines: Vec<&str> =
        code.split('\n').map(|line| if line.starts_with("```") { "" } else { line }).collect();
    let code = lines.join("\n");
    let mut cleaned = String::new();
    for token in lexer::lex(&code)? {
        if token.kind == TokenKind::Quoted {
            cleaned += token.text;
        } else {
            cleaned.extend(token.text.chars().filter(|&c| !is_invisible(c)).map(with_plain_space));
        }
    }
    Ok(cleaned)
}

fn with_plain_space(c: char) -> char {
    if c.is_whitespace() && !c.is_ascii() { ' ' } else { c }
}

#[cfg(test)]
mod tests {
    #[test]
    fn unusual_spaces_are_replaced_except_in_strings() {
        let copied = "```rust\nfn\u{A0}f\u{200B}() { \"\u{A0}\" }\n```";
        assert_eq!(super::clean(copied).unwrap(), "\nfn f() { \"\u{A0}\" }\n");
    }
}
