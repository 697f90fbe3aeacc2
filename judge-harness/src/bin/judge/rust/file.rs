//! Holds a source file, and converts between byte offsets and lines and columns.

use judge_harness::{Fault, text};
use std::fmt::{self, Display};
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct SourceFile {
    pub path: PathBuf,
    /// The file's name in messages.
    pub label: String,
    pub source: String,
    /// The byte offset of each line.
    line_starts: Vec<usize>,
}

/// A place such as `src/main.rs:3:5`. Lines and columns count from 1, and a column is a character.
#[derive(Debug, PartialEq)]
pub struct Place<'a> {
    pub label: &'a str,
    pub line: usize,
    pub column: usize,
}

impl SourceFile {
    pub fn read(path: PathBuf, label: String) -> Result<Self, Fault> {
        let source = text::read(&path)?;
        Ok(Self::new(label, source).at(path))
    }

    /// The same text, as the file at `path`.
    pub fn at(self, path: PathBuf) -> Self {
        Self { path, ..self }
    }

    /// A text that is not on disk.
    pub fn new(label: impl Into<String>, source: impl Into<String>) -> Self {
        let source = source.into();
        let mut line_starts = vec![0];
        line_starts.extend(source.match_indices('\n').map(|(newline, _)| newline + 1));
        Self { path: PathBuf::new(), label: label.into(), source, line_starts }
    }

    pub fn place(&self, offset: usize) -> Place<'_> {
        let line = self.line_starts.partition_point(|&start| start <= offset);
        let start = self.line_starts[line - 1];
        let before = self.source[start..].char_indices().take_while(|(at, _)| start + at < offset);
        Place { label: &self.label, line, column: before.count() + 1 }
    }

    /// The byte offset of a line and a column. If the line is too short, it is that of the line's end.
    pub fn offset(&self, line: usize, column: usize) -> Option<usize> {
        let start = *self.line_starts.get(line.checked_sub(1)?)?;
        let characters = self.source[start..].chars().take_while(|&c| c != '\n');
        let bytes_before: usize =
            characters.take(column.saturating_sub(1)).map(char::len_utf8).sum();
        Some(start + bytes_before)
    }
}

impl Display for Place<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}:{}", self.label, self.line, self.column)
    }
}

#[cfg(test)]
mod tests {
    use super::SourceFile;

    #[test]
    fn offsets_and_places_agree() {
        let file = SourceFile::new("a.rs", "a\n\n字 b\n");
        assert_eq!(file.place(7).to_string(), "a.rs:3:3");
        for (offset, _) in file.source.char_indices() {
            let place = file.place(offset);
            assert_eq!(file.offset(place.line, place.column), Some(offset));
        }
        assert_eq!(
            [file.offset(1, 9), file.offset(0, 1), file.offset(5, 1)],
            [Some(1), None, None]
        );
    }
}
