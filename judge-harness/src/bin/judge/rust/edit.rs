//! Edits source by byte spans, and remembers which file each byte came from.

use super::file::{Place, SourceFile};
use super::lexer::Token;
use super::{items, lexer};
use crate::base::error::Error;
use std::ops::Range;
use std::sync::Arc;

pub enum Edit {
    Replace(Range<usize>, String),
    /// As `Replace`, with a text that has places of its own.
    Splice(Range<usize>, Edited),
    /// Also takes the lines that would be left empty, and a blank line that would be left doubled.
    Cut(Range<usize>),
}

impl Edit {
    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::Replace(at..at, text.into())
    }

    pub fn delete(span: Range<usize>) -> Self {
        Self::Replace(span, String::new())
    }

    fn span(&self) -> &Range<usize> {
        let (Self::Replace(span, _) | Self::Splice(span, _) | Self::Cut(span)) = self;
        span
    }
}

#[derive(Clone, Debug, Default)]
pub struct Edited {
    pub text: String,
    pieces: Vec<Piece>,
}

/// The text from `start` on is that of `file` from `offset` on, or was inserted after such text.
#[derive(Clone, Debug)]
struct Piece {
    start: usize,
    file: Arc<SourceFile>,
    offset: usize,
}

impl From<SourceFile> for Edited {
    fn from(file: SourceFile) -> Self {
        let text = file.source.clone();
        Self { text, pieces: vec![Piece { start: 0, file: Arc::new(file), offset: 0 }] }
    }
}

impl Edited {
    /// Edits at one place are made in their order, and one that starts in what an earlier one took
    /// is void. The result ends in one line end.
    pub fn apply(&self, mut edits: Vec<Edit>) -> Self {
        let (mut edited, mut at) = (Self::default(), 0);
        edits.sort_by_key(|edit| edit.span().start);
        for edit in &edits {
            let span = edit.span();
            if span.start < at {
                continue;
            }
            edited.copy(self, at..span.start);
            at = span.end;
            match edit {
                Edit::Replace(_, text) => edited.text.push_str(text),
                Edit::Splice(_, other) => edited.append(other),
                Edit::Cut(_) => at = self.text.len() - edited.close_gap(&self.text[at..]).len(),
            }
        }
        edited.copy(self, at..self.text.len());
        edited.text.truncate(edited.text.trim_end().len());
        edited.text.push('\n');
        edited
    }

    /// Moves each line that is not inside a literal or a comment `to - from` columns to the right.
    pub fn indented(&self, from: usize, to: usize) -> Self {
        let line_starts = lexer::tokens(&self.text, 0).flatten().filter_map(|token| {
            let last_line = token.text.rfind('\n').filter(|_| token.text.trim().is_empty())?;
            Some(token.start + last_line + 1)
        });
        let edits = [0].into_iter().chain(line_starts).map(|start| {
            let old = self.text[start..].bytes().take(from).take_while(|&byte| byte == b' ');
            Edit::Replace(start..start + old.count(), " ".repeat(to))
        });
        self.apply(edits.collect())
    }

    /// This text as what the braces of a block hold, which opens on a line with this indentation.
    pub fn in_braces(&self, indent: usize) -> Self {
        let inside = self.text.len() - self.text.trim_start_matches('\n').len()..self.text.len();
        let mut block = Self { text: "{".to_owned(), pieces: Vec::new() };
        if !inside.is_empty() {
            block.text.push('\n');
            block.append(&self.slice(inside).indented(0, indent + 4));
            block.text += &" ".repeat(indent);
        }
        block.text.push('}');
        block
    }

    /// How many spaces stand right before the byte `at`.
    pub fn indent(&self, at: usize) -> usize {
        at - self.text[..at].trim_end_matches(' ').len()
    }

    pub fn slice(&self, span: Range<usize>) -> Self {
        let mut slice = Self::default();
        slice.copy(self, span);
        slice
    }

    pub fn append(&mut self, other: &Self) {
        self.copy(other, 0..other.text.len());
    }

    /// As [`items::code`]. The place of a fault is right while the text is one unedited file.
    pub fn code(&self) -> Result<Vec<Token<'_>>, Error> {
        items::code(&self.text).map_err(|fault| Error::Compile(fault.in_file(self.place(0).label)))
    }

    /// The byte of its file that the byte `at` came from.
    pub fn origin(&self, at: usize) -> usize {
        self.piece(at).map_or(0, |piece| piece.offset + at.saturating_sub(piece.start))
    }

    pub fn place(&self, at: usize) -> Place<'_> {
        let nowhere = Place { label: "", line: 1, column: 1 };
        self.piece(at).map_or(nowhere, |piece| piece.file.place(self.origin(at)))
    }

    /// `cause` after the place that the byte `at` came from.
    pub fn locate(&self, at: usize, cause: &str) -> String {
        format!("{}: {cause}", self.place(at))
    }

    /// The labels of the files that it came from, with repeats.
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.pieces.iter().map(|piece| &*piece.file.label)
    }

    fn piece(&self, at: usize) -> Option<&Piece> {
        self.pieces.get(self.pieces_until(at).saturating_sub(1))
    }

    fn pieces_until(&self, at: usize) -> usize {
        self.pieces.partition_point(|piece| piece.start <= at)
    }

    fn copy(&mut self, other: &Self, span: Range<usize>) {
        let end = self.text.len();
        while self.pieces.pop_if(|piece| piece.start >= end).is_some() {}
        let first = other.pieces_until(span.start).saturating_sub(1);
        for piece in other.pieces[first..].iter().take_while(|piece| piece.start < span.end) {
            let skipped = span.start.saturating_sub(piece.start);
            self.pieces.push(Piece {
                start: end + piece.start + skipped - span.start,
                file: Arc::clone(&piece.file),
                offset: piece.offset + skipped,
            });
        }
        self.text.push_str(&other.text[span]);
    }

    /// Tidies the place of a cut, and gives what is left of the source after it.
    fn close_gap<'a>(&mut self, rest: &'a str) -> &'a str {
        let rest = rest.trim_start_matches([' ', '\t']);
        if !rest.is_empty() && !rest.starts_with('\n') {
            return rest;
        }
        self.text.truncate(self.text.trim_end_matches([' ', '\t']).len());
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            return rest;
        }
        let rest = rest.strip_prefix('\n').unwrap_or(rest);
        // A blank line may have spaces in it.
        let (before, next) = (self.text.trim_end(), rest.trim_start());
        let follows_blank = self.text[before.len()..].matches('\n').count() > 1;
        if !(follows_blank || before.is_empty() || before.ends_with('{')) {
            return rest;
        }
        if follows_blank && next.starts_with('}') {
            self.text.truncate(self.text.trim_end_matches([' ', '\t', '\n']).len());
            self.text.push('\n');
        }
        &rest[rest[..rest.len() - next.len()].rfind('\n').map_or(0, |end| end + 1)..]
    }
}

#[cfg(test)]
mod tests {
    use super::{Edit, Edited, SourceFile};
    use rstest::rstest;

    /// The place of each of the letters a to c.
    fn places(edited: &Edited) -> String {
        let letters = edited.text.match_indices(['a', 'b', 'c']);
        Vec::from_iter(letters.map(|(at, _)| edited.place(at).to_string())).join(" ")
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
    fn a_block_is_indented_but_for_the_inside_of_literals_and_comments() {
        let inner = Edited::from(SourceFile::new("2", "\nb \"\n\"\n\n /*\n*/\n c // end"));
        let edits = vec![Edit::Splice(2..5, inner.in_braces(0)), Edit::insert(3, "void")];
        let edited = Edited::from(SourceFile::new("1", "a XXX a")).apply(edits);
        assert_eq!(edited.text, "a {\n    b \"\n\"\n\n     /*\n*/\n     c // end\n} a\n");
        assert_eq!(places(&edited), "1:1:1 2:2:1 2:7:2 1:1:7");
    }
}
