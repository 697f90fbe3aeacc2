//! Edits source by byte spans, and remembers which file each byte came from.
//!
//! With that source map, an error in a paste is reported at its line in the user's own file.

use super::file::{Place, SourceFile};
use super::lexer::Token;
use super::{lexer, trees};
use crate::base::error::Error;
use std::ops::Range;
use std::sync::Arc;

/// The number of spaces by which the inside of a block is indented.
const INDENT_WIDTH: usize = 4;

pub enum Edit {
    Replace(Range<usize>, String),
    /// Like `Replace`, but the new text keeps its own source map.
    Splice(Range<usize>, Edited),
    /// Deletes the span and tidies up: it leaves no empty line, and no two blank lines in a row.
    Cut(Range<usize>),
}

impl Edit {
    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::Replace(at..at, text.into())
    }

    /// Deletes exactly these bytes.
    pub fn delete(span: Range<usize>) -> Self {
        Self::Replace(span, String::new())
    }

    fn span(&self) -> &Range<usize> {
        match self {
            Self::Replace(span, _) | Self::Splice(span, _) | Self::Cut(span) => span,
        }
    }
}

/// A text with a source map.
#[derive(Clone, Debug, Default)]
pub struct Edited {
    pub text: String,
    /// Sorted by `start`.
    mappings: Vec<SourceMapping>,
}

/// Says that the text from `start` on was copied from `file`, from `file_offset` on. It holds until
/// the next mapping starts, so inserted text counts as part of the copied text before it.
#[derive(Clone, Debug)]
struct SourceMapping {
    start: usize,
    file: Arc<SourceFile>,
    file_offset: usize,
}

impl From<SourceFile> for Edited {
    fn from(file: SourceFile) -> Self {
        let text = file.source.clone();
        let mapping = SourceMapping { start: 0, file: Arc::new(file), file_offset: 0 };
        Self { text, mappings: vec![mapping] }
    }
}

impl Edited {
    /// A text that comes from no file.
    pub fn generated(text: impl Into<String>) -> Self {
        Self { text: text.into(), mappings: Vec::new() }
    }

    /// Returns the text with `edits` made, ending in exactly one newline.
    ///
    /// Edits that start at the same byte are made in the order given. An edit is skipped if it
    /// starts inside text that an earlier edit removed.
    pub fn apply(&self, mut edits: Vec<Edit>) -> Self {
        edits.sort_by_key(|edit| edit.span().start);
        let mut result = Self::default();
        let mut done_until = 0;
        for edit in &edits {
            let span = edit.span();
            if span.start < done_until {
                continue;
            }
            result.append_span(self, done_until..span.start);
            done_until = span.end;
            match edit {
                Edit::Replace(_, text) => result.text.push_str(text),
                Edit::Splice(_, other) => result.append(other),
                Edit::Cut(_) => {
                    let rest = tidy_cut(&mut result.text, &self.text[span.end..]);
                    done_until = self.text.len() - rest.len();
                }
            }
        }
        result.append_span(self, done_until..self.text.len());
        result.text.truncate(result.text.trim_end().len());
        result.text.push('\n');
        result
    }

    /// Replaces up to `old_indent` spaces at the start of each line with `new_indent` spaces. Lines
    /// inside a literal or a comment stay as they are.
    pub fn indented(&self, old_indent: usize, new_indent: usize) -> Self {
        let mut line_starts = vec![0];
        for token in lexer::tokens(&self.text, 0).flatten() {
            if let Some(last_newline) = token.text.rfind('\n')
                && token.text.trim().is_empty()
            {
                line_starts.push(token.start + last_newline + 1);
            }
        }
        let edits = line_starts.into_iter().map(|start| {
            let leading = self.text[start..].bytes().take(old_indent);
            let spaces = leading.take_while(|&byte| byte == b' ').count();
            Edit::Replace(start..start + spaces, " ".repeat(new_indent))
        });
        self.apply(edits.collect())
    }

    /// Wraps the text in `{` and `}` and indents it. `indent` is that of the line with the `{`.
    pub fn in_braces(&self, indent: usize) -> Self {
        let leading_newlines = self.text.len() - self.text.trim_start_matches('\n').len();
        let content = leading_newlines..self.text.len();
        let mut block = Self::generated("{");
        if !content.is_empty() {
            block.text.push('\n');
            block.append(&self.slice(content).indented(0, indent + INDENT_WIDTH));
            block.text += &" ".repeat(indent);
        }
        block.text.push('}');
        block
    }

    /// The number of spaces directly before the byte `at`.
    pub fn indent(&self, at: usize) -> usize {
        at - self.text[..at].trim_end_matches(' ').len()
    }

    pub fn slice(&self, span: Range<usize>) -> Self {
        let mut slice = Self::default();
        slice.append_span(self, span);
        slice
    }

    pub fn append(&mut self, other: &Self) {
        self.append_span(other, 0..other.text.len());
    }

    /// The tokens, as from [`trees::code`]. The line in an error is right only if the text is one
    /// file without edits.
    pub fn code(&self) -> Result<Vec<Token<'_>>, Error> {
        trees::code(&self.text).map_err(|fault| Error::Compile(fault.in_file(self.place(0).label)))
    }

    /// The offset that the byte `at` has in the file that it came from.
    pub fn origin(&self, at: usize) -> usize {
        match self.mapping(at) {
            Some(mapping) => mapping.file_offset + at.saturating_sub(mapping.start),
            None => 0,
        }
    }

    /// The file, line and column that the byte `at` came from.
    pub fn place(&self, at: usize) -> Place<'_> {
        match self.mapping(at) {
            Some(mapping) => mapping.file.place(self.origin(at)),
            None => Place { label: "", line: 1, column: 1 },
        }
    }

    /// A message about the byte `at`, such as `src/main.rs:3:5: cause`.
    pub fn locate(&self, at: usize, cause: &str) -> String {
        format!("{}: {cause}", self.place(at))
    }

    /// The labels of the files that the text came from. A label may come more than once.
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.mappings.iter().map(|mapping| mapping.file.label.as_str())
    }

    fn mapping(&self, at: usize) -> Option<&SourceMapping> {
        self.mappings.get(self.mapping_index(at))
    }

    /// The index of the last mapping that starts at or before the byte `at`, or else 0.
    fn mapping_index(&self, at: usize) -> usize {
        self.mappings.partition_point(|mapping| mapping.start <= at).saturating_sub(1)
    }

    /// Appends a span of `other`, with its mappings.
    fn append_span(&mut self, other: &Self, span: Range<usize>) {
        let old_length = self.text.len();
        // A cut may have shortened the text, and left mappings past its end.
        while self.mappings.last().is_some_and(|last| last.start >= old_length) {
            self.mappings.pop();
        }
        let from_first = &other.mappings[other.mapping_index(span.start)..];
        for mapping in from_first.iter().take_while(|mapping| mapping.start < span.end) {
            let first_copied = mapping.start.max(span.start);
            self.mappings.push(SourceMapping {
                start: old_length + (first_copied - span.start),
                file: Arc::clone(&mapping.file),
                file_offset: mapping.file_offset + (first_copied - mapping.start),
            });
        }
        self.text.push_str(&other.text[span]);
    }
}

/// Removes the spare whitespace around a cut. It shortens the text `before` the cut, and returns
/// what is left of the text `after` it.
fn tidy_cut<'a>(before: &mut String, after: &'a str) -> &'a str {
    let after = after.trim_start_matches([' ', '\t']);
    let line_goes_on = !after.is_empty() && !after.starts_with('\n');
    if line_goes_on {
        return after;
    }
    before.truncate(before.trim_end_matches([' ', '\t']).len());
    let line_has_code = !before.is_empty() && !before.ends_with('\n');
    if line_has_code {
        return after;
    }

    // The cut left its line empty, so remove the line.
    let after = after.strip_prefix('\n').unwrap_or(after);
    let previous_code = before.trim_end();
    let next_code = after.trim_start();
    let follows_blank_line = before[previous_code.len()..].matches('\n').count() > 1;
    let is_first_in_block = previous_code.is_empty() || previous_code.ends_with('{');
    if !follows_blank_line && !is_first_in_block {
        return after;
    }

    // A block should not end in a blank line.
    if follows_blank_line && next_code.starts_with('}') {
        before.truncate(before.trim_end_matches([' ', '\t', '\n']).len());
        before.push('\n');
    }
    // Skip the blank lines after the cut, but keep the indentation of the next line.
    let whitespace = &after[..after.len() - next_code.len()];
    let next_line_start = whitespace.rfind('\n').map_or(0, |newline| newline + 1);
    &after[next_line_start..]
}

#[cfg(test)]
mod tests {
    use super::{Edit, Edited, SourceFile};
    use rstest::rstest;

    /// The place of each of the letters a to c.
    fn places(edited: &Edited) -> String {
        let letters = edited.text.match_indices(['a', 'b', 'c']);
        let places: Vec<_> = letters.map(|(at, _)| edited.place(at).to_string()).collect();
        places.join(" ")
    }

    #[rstest]
    #[case("X\n\na\n", "a\n")]
    #[case("a\n\nX\n\nb", "a\n\nb\n")]
    #[case("a\n \nX \n\t\n b", "a\n \n b\n")]
    #[case("a\n\nX\n", "a\n")]
    #[case("a {\n  b\n\n  X\n}\nc", "a {\n  b\n}\nc\n")]
    #[case("a X b\nc X\nd", "a b\nc\nd\n")]
    #[case("  X // a note\nX X\nb", "  // a note\nb\n")]
    fn a_cut_leaves_no_hole_and_moves_no_place(#[case] source: &str, #[case] text: &str) {
        let cuts = source.match_indices('X').map(|(at, _)| Edit::Cut(at..at + 1));
        let whole = Edited::from(SourceFile::new("1", source));
        let edited = whole.apply(cuts.collect());
        assert_eq!((&*edited.text, places(&edited)), (text, places(&whole)));
    }

    #[test]
    fn a_block_is_indented_except_for_the_inside_of_literals_and_comments() {
        let inner = Edited::from(SourceFile::new("2", "\nb \"\n\"\n\n /*\n*/\n c // end"));
        let edits = vec![Edit::Splice(2..5, inner.in_braces(0)), Edit::insert(3, "void")];
        let edited = Edited::from(SourceFile::new("1", "a XXX a")).apply(edits);
        assert_eq!(edited.text, "a {\n    b \"\n\"\n\n     /*\n*/\n     c // end\n} a\n");
        assert_eq!(places(&edited), "1:1:1 2:2:1 2:7:2 1:1:7");
    }
}
