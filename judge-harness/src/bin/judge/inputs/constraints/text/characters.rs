//! Sets of characters.

use crate::inputs::constraints::span::Span;

/// Stands for every byte that is not printable ASCII. Only `.` and `[^...]` contain it.
pub const UNPRINTABLE: u8 = 127;

/// A set of ASCII codes, with one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CharacterSet(u128);

impl CharacterSet {
    pub const ANY: Self = Self::range(b' ', UNPRINTABLE);
    pub const PRINTABLE: Self = Self::range(b' ', b'~');

    /// Both ends are included, and must be ASCII.
    pub const fn range(first: u8, last: u8) -> Self {
        Self((u128::MAX << first) & (u128::MAX >> (127 - last)))
    }

    pub fn of(codes: impl IntoIterator<Item = u8>) -> Self {
        codes.into_iter().fold(Self::default(), |set, code| set.union(Self::range(code, code)))
    }

    /// Returns the printable characters whose codes lie in the spans.
    pub fn in_spans(spans: &[Span]) -> Self {
        let printable = Span::new(b' '.into(), b'~'.into());
        let clipped = spans.iter().map(|span| span.intersect(printable));
        let ranges = clipped
            .filter(|span| !span.is_empty())
            .map(|span| Self::range(span.least as u8, span.most as u8));
        ranges.fold(Self::default(), Self::union)
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn intersect(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, byte: u8) -> bool {
        let code = if (b' '..UNPRINTABLE).contains(&byte) { byte } else { UNPRINTABLE };
        (self.0 >> code) & 1 == 1
    }

    /// Returns the runs of consecutive codes, in ascending order.
    pub fn spans(mut self) -> Vec<Span> {
        let mut spans = Vec::new();
        while !self.is_empty() {
            let first = self.0.trailing_zeros();
            let last = first + (self.0 >> first).trailing_ones() - 1;
            spans.push(Span::new(first.into(), last.into()));
            self = self.without(Self::range(first as u8, last as u8));
        }
        spans
    }
}
