//! Applies edits to a source, and remembers where each line came from.

use std::ops::Range;

pub enum Edit {
    Replace(Range<usize>, String),
    /// Also takes the lines that would be left empty, and a blank line that would be left doubled.
    Cut(Range<usize>),
}

impl Edit {
    fn span(&self) -> &Range<usize> {
        let (Self::Replace(span, _) | Self::Cut(span)) = self;
        span
    }
}

#[derive(Clone, Debug, Default)]
pub struct Edited {
    pub text: String,
    /// The source's line for each line of `text`.
    lines: Vec<usize>,
}

impl Edited {
    /// The edits do not overlap, and those at one place are made in their order. The result ends in one line end.
    pub fn new(source: &str, edits: &[Edit]) -> Self {
        let mut edited = Self::default();
        let (mut at, mut line) = (0, 1);
        let mut edits = Vec::from_iter(edits);
        edits.sort_by_key(|edit| edit.span().start);
        for edit in edits {
            let span = edit.span();
            let start = span.start.max(at);
            edited.push(&source[at..start], &mut line);
            at = match edit {
                Edit::Replace(_, replacement) => {
                    edited.push(replacement, &mut line);
                    span.end.max(start)
                }
                Edit::Cut(_) => source.len() - edited.close_gap(&source[span.end..]).len(),
            };
            line += source[start..at].matches('\n').count();
        }
        edited.push(&source[at..], &mut line);
        edited.text.truncate(edited.text.trim_end().len());
        edited.text.push('\n');
        edited.lines.truncate(edited.text.lines().count());
        edited
    }

    /// The source's line for a line of `text`, both counted from 1.
    pub fn source_line(&self, line: usize) -> Option<usize> {
        self.lines.get(line.checked_sub(1)?).copied()
    }

    fn push(&mut self, text: &str, line: &mut usize) {
        for piece in text.split_inclusive('\n') {
            if self.text.is_empty() || self.text.ends_with('\n') {
                self.lines.push(*line);
            }
            self.text.push_str(piece);
            *line += usize::from(piece.ends_with('\n'));
        }
    }

    /// Tidies the place of a cut, and gives what is left of the source after it.
    fn close_gap<'a>(&mut self, rest: &'a str) -> &'a str {
        let rest = rest.trim_start_matches([' ', '\t']);
        let before = self.text.trim_end_matches([' ', '\t']).len();
        if !rest.is_empty() && !rest.starts_with('\n') {
            return rest;
        }
        let indented = before < self.text.len();
        self.text.truncate(before);
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            return rest;
        }
        self.lines.truncate(self.lines.len() - usize::from(indented));
        let rest = rest.strip_prefix('\n').unwrap_or(rest);
        if self.text.ends_with("\n\n") && rest.trim_start_matches(' ').starts_with('}') {
            self.text.pop();
            self.lines.pop();
        }
        let after_gap =
            self.text.is_empty() || self.text.ends_with("\n\n") || self.text.ends_with("{\n");
        if after_gap { rest.trim_start_matches('\n') } else { rest }
    }
}

#[cfg(test)]
mod tests {
    use super::{Edit, Edited};
    use rstest::rstest;

    #[rstest]
    #[case("X\n\na\n", "a\n", &[3])]
    #[case("a\n\nX\n\nb", "a\n\nb\n", &[1, 2, 5])]
    #[case("a\n\nX\n", "a\n", &[1])]
    #[case("a {\n  b\n\n  X\n}\n", "a {\n  b\n}\n", &[1, 2, 5])]
    #[case("a X b\nc X\nd", "a b\nc\nd\n", &[1, 2, 3])]
    #[case("  X // note\nX X\nb", "  // note\nb\n", &[1, 3])]
    fn a_cut_leaves_no_hole(#[case] source: &str, #[case] text: &str, #[case] lines: &[usize]) {
        let cuts: Vec<Edit> =
            source.match_indices('X').map(|(at, _)| Edit::Cut(at..at + 1)).collect();
        let edited = Edited::new(source, &cuts);
        assert_eq!((&*edited.text, &*edited.lines), (text, lines));
    }
}
