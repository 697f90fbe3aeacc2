//! Reads the hidden data of an interactive problem.

use super::type_name;
use crate::text::clip;
use std::str::FromStr;

/// The text of a `.in` file. The solution sees only what the interactor tells it.
pub struct HiddenCase {
    text: String,
    /// How many bytes have been read.
    position: usize,
}

impl HiddenCase {
    pub(crate) fn new(text: String) -> Self {
        Self { text, position: 0 }
    }

    /// Reads the next word as a `T`.
    ///
    /// # Panics
    /// If there is no word left, or it is not a `T`. The case's verdict is then `BAD`.
    #[track_caller]
    pub fn read<T: FromStr>(&mut self) -> T {
        let rest = self.text[self.position..].trim_ascii_start();
        let Some(word) = rest.split_ascii_whitespace().next() else {
            panic!("the case ends where the interactor reads a value of type {}", type_name::<T>());
        };
        self.position = self.text.len() - rest.len() + word.len();
        let Ok(value) = word.parse() else {
            let line = self.text[..self.position].lines().count();
            panic!(
                "line {line} of the case has `{}`, not a value of type {}",
                clip(word, 40),
                type_name::<T>()
            );
        };
        value
    }

    /// Reads `count` words, as [`Self::read`] does.
    #[track_caller]
    pub fn read_many<T: FromStr>(&mut self, count: usize) -> Vec<T> {
        let mut values = Vec::new();
        // A closure would hide the caller's line from a panic.
        for _ in 0..count {
            values.push(self.read());
        }
        values
    }

    /// The whole text, whatever has been read of it.
    pub fn text(&self) -> &str {
        &self.text
    }
}

#[cfg(test)]
mod tests {
    use super::HiddenCase;

    #[test]
    fn reads_words_across_lines() {
        let mut case = HiddenCase::new(" 2\n\n-1 7\t字".to_owned());
        let count = case.read();
        assert_eq!((case.read_many::<i8>(count), case.read()), (vec![-1, 7], '字'));
    }

    #[test]
    #[should_panic(expected = "line 2 of the case has `<`, not a value of type u32")]
    fn names_the_line_of_a_word_of_another_type() {
        HiddenCase::new("10\n<\n".to_owned()).read_many::<u32>(2);
    }

    #[test]
    #[should_panic(expected = "the case ends where the interactor reads a value of type String")]
    fn says_when_the_case_is_too_short() {
        HiddenCase::new("10\n".to_owned()).read_many::<String>(2);
    }
}
