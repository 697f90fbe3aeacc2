//! Balanced brackets.

use super::characters::CharacterSet;

pub const OPENERS: [u8; 3] = *b"([{";
pub const CLOSERS: [u8; 3] = *b")]}";

/// The brackets that are open at some point of a string.
#[derive(Default)]
pub struct OpenBrackets {
    /// The closer that each of them waits for, innermost last.
    pub awaited: Vec<u8>,
}

impl OpenBrackets {
    /// Returns `false` if the byte is a closer that nothing waits for.
    pub fn read(&mut self, byte: u8) -> bool {
        self.awaited.extend(closer_of(byte));
        !CLOSERS.contains(&byte) || self.awaited.pop() == Some(byte)
    }

    /// Returns the closers that must not come next.
    pub fn wrong_closers(&self) -> CharacterSet {
        CharacterSet::of(CLOSERS).without(CharacterSet::of(self.awaited.last().copied()))
    }
}

fn closer_of(opener: u8) -> Option<u8> {
    OPENERS.iter().position(|&known| known == opener).map(|kind| CLOSERS[kind])
}

/// Returns the openers whose closer is not in the alphabet.
pub fn never_closed(alphabet: CharacterSet) -> CharacterSet {
    let can_close = |opener: u8| closer_of(opener).is_some_and(|closer| alphabet.contains(closer));
    CharacterSet::of(OPENERS.into_iter().filter(|&opener| !can_close(opener)))
}

/// Characters other than brackets are ignored.
pub fn are_balanced(text: &str) -> bool {
    let mut open = OpenBrackets::default();
    text.bytes().all(|byte| open.read(byte)) && open.awaited.is_empty()
}
