//! Reads the words of a stdin program's input.

use std::any::type_name;
use std::io::{self, BufRead, StdinLock};
use std::str::FromStr;

/// Splits UTF-8 input into words at ASCII whitespace.
///
/// Reading takes O(bytes), and keeps one line in memory. The scanner never waits for a line that it
/// does not need, so it also works for interactive problems.
pub struct Scanner<Input = StdinLock<'static>> {
    input: Input,
    line: String,
    /// How many bytes of `line` have been used.
    position: usize,
}

impl Scanner {
    /// Makes a scanner of stdin. It holds the lock on stdin until it is dropped.
    pub fn stdin() -> Self {
        Self::new(io::stdin().lock())
    }
}

impl<Input: BufRead> Scanner<Input> {
    pub fn new(input: Input) -> Self {
        Self { input, line: String::new(), position: 0 }
    }

    /// Reads the next word as a `T`, such as a number, a `char` or a `String`. Panics if no word is
    /// left, or if the word is not a `T`.
    #[track_caller]
    pub fn read<T: FromStr>(&mut self) -> T {
        let Some(word) = self.word() else {
            panic!("the input ends before a {}", type_name::<T>())
        };
        let Ok(value) = word.parse() else { panic!("`{word}` is no {}", type_name::<T>()) };
        value
    }

    /// Calls [`read`](Self::read) `count` times, and returns the values.
    #[track_caller]
    pub fn vec<T: FromStr>(&mut self, count: usize) -> Vec<T> {
        // With a closure, a panic would name this line instead of the caller's.
        let mut values = Vec::with_capacity(count);
        for _ in 0..count {
            values.push(self.read());
        }
        values
    }

    /// Reads the next word. Returns `None` at the end of the input.
    pub fn word(&mut self) -> Option<&str> {
        if self.is_done() {
            return None;
        }
        let start = self.position;
        self.skip_while(|byte| !byte.is_ascii_whitespace());
        Some(&self.line[start..self.position])
    }

    /// Skips whitespace, and returns `true` if no word is left. Use it for an input that does not
    /// say how long it is.
    pub fn is_done(&mut self) -> bool {
        loop {
            self.skip_while(u8::is_ascii_whitespace);
            if self.position < self.line.len() {
                return false;
            }
            self.line.clear();
            self.position = 0;
            let bytes_read = self.input.read_line(&mut self.line).expect("input that is UTF-8");
            if bytes_read == 0 {
                return true;
            }
        }
    }

    /// Moves along the current line for as long as its bytes pass `should_skip`.
    fn skip_while(&mut self, should_skip: impl Fn(&u8) -> bool) {
        let rest = &self.line[self.position..];
        self.position += rest.bytes().take_while(should_skip).count();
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
            let words: Vec<&str> = text.split_ascii_whitespace().collect();
            assert_eq!(scanner.vec::<String>(words.len()), words, "seed {seed}");
            assert_eq!(scanner.word(), None, "seed {seed}");
        }
    }

    #[test]
    fn reads_each_type_and_no_line_too_many() {
        let mut scanner = Scanner::new(&b"-9223372036854775808 0.5 x\nnext"[..]);
        assert_eq!(scanner.read::<i64>(), i64::MIN);
        assert_eq!(scanner.read::<f64>(), 0.5);
        assert_eq!(scanner.read::<char>(), 'x');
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
