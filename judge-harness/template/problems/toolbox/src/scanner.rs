//! Reads the words of a stdin program's input.

use std::any::type_name;
use std::io::{self, BufRead, StdinLock};
use std::str::FromStr;

/// Words are parted by ASCII whitespace, and the input must be UTF-8. Reading costs O(bytes), with
/// memory for one line. It never waits for a line that it does not need, so it suits interactive
/// problems too.
pub struct Scanner<Input = StdinLock<'static>> {
    input: Input,
    line: String,
    at: usize,
}

impl Scanner {
    /// Holds the lock on stdin for as long as it lives.
    pub fn stdin() -> Self {
        Self::new(io::stdin().lock())
    }
}

impl<Input: BufRead> Scanner<Input> {
    pub fn new(input: Input) -> Self {
        Self { input, line: String::new(), at: 0 }
    }

    /// The next word as a number, a `char` or a `String`. Panics if there is none, or if it is not
    /// of that type.
    #[track_caller]
    pub fn read<T: FromStr>(&mut self) -> T {
        let Some(word) = self.word() else {
            panic!("the input ends before a {}", type_name::<T>())
        };
        let Ok(value) = word.parse() else { panic!("`{word}` is no {}", type_name::<T>()) };
        value
    }

    /// The next `count` words, each as by [`read`](Self::read).
    pub fn vec<T: FromStr>(&mut self, count: usize) -> Vec<T> {
        (0..count).map(|_| self.read()).collect()
    }

    /// The next word, or `None` at the end of the input.
    pub fn word(&mut self) -> Option<&str> {
        if self.is_done() {
            return None;
        }
        let start = self.at;
        self.at +=
            self.line[start..].bytes().take_while(|byte| !byte.is_ascii_whitespace()).count();
        Some(&self.line[start..self.at])
    }

    /// Whether no word is left, for an input that does not say how long it is.
    pub fn is_done(&mut self) -> bool {
        loop {
            self.at += self.line[self.at..].bytes().take_while(u8::is_ascii_whitespace).count();
            if self.at < self.line.len() {
                return false;
            }
            self.line.clear();
            self.at = 0;
            if self.input.read_line(&mut self.line).expect("input that is UTF-8") == 0 {
                return true;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Scanner;
    use judge_harness::Random;
    use std::io::BufReader;

    #[test]
    fn agrees_with_splitting_the_whole_text_wherever_a_buffer_ends() {
        let pieces = [" ", "\t", "\n", "\r\n", "1", "-", "word", "字", "\u{A0}"];
        for seed in 0..2000 {
            let random = &mut Random::new(seed);
            let text: String = (0..seed % 30).map(|_| pieces[random.below(pieces.len())]).collect();
            let input = BufReader::with_capacity(random.within(1..=9), text.as_bytes());
            let mut scanner = Scanner::new(input);
            let words = Vec::from_iter(text.split_ascii_whitespace());
            assert_eq!(scanner.vec::<String>(words.len()), words, "seed {seed}");
            assert_eq!(scanner.word(), None, "seed {seed}");
        }
    }

    #[test]
    fn reads_each_type_and_no_line_too_many() {
        let mut scanner = Scanner::new(&b"-9223372036854775808 0.5 x\nnext"[..]);
        assert_eq!((scanner.read(), scanner.read(), scanner.read()), (i64::MIN, 0.5, 'x'));
        assert_eq!(scanner.input, b"next");
    }

    #[test]
    #[should_panic(expected = "`256` is no u8")]
    fn names_a_word_that_does_not_fit() {
        Scanner::new(&b"256"[..]).read::<u8>();
    }

    #[test]
    #[should_panic(expected = "the input ends before a u8")]
    fn says_when_the_input_ends() {
        Scanner::new(&b"1\n\n"[..]).vec::<u8>(2);
    }
}
