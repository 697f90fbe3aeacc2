//! The syntax tree of a regular expression.

use super::characters::CharacterSet;

#[derive(Clone, Debug)]
pub enum RegexNode {
    /// One character of the set.
    Character(CharacterSet),
    Sequence(Vec<RegexNode>),
    Choice(Vec<RegexNode>),
    /// `most` is `None` if there is no upper limit.
    Repeat {
        node: Box<RegexNode>,
        least: usize,
        most: Option<usize>,
    },
}

impl RegexNode {
    pub fn literal(code: u8) -> Self {
        Self::range(code, code)
    }

    pub fn range(first: u8, last: u8) -> Self {
        Self::Character(CharacterSet::range(first, last))
    }

    pub fn then(self, next: Self) -> Self {
        Self::Sequence(vec![self, next])
    }

    pub fn repeated(self, least: usize, most: Option<usize>) -> Self {
        Self::Repeat { node: Box::new(self), least, most }
    }
}
