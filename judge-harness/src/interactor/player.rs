//! Talks to the solution of an interactive problem.

use super::{ENDED_EARLY, HiddenCase, Interact, SURPLUS_OUTPUT, type_name};
use crate::text::{self, clip};
use std::fmt::{Debug, Display};
use std::io::{BufRead, BufReader, Read, Write};
use std::ops::RangeBounds;
use std::str::FromStr;

/// A longer word or line is a wrong answer.
const MAX_BYTES: usize = 64 << 20;

/// The running solution. Each way to read from it fails with the reason for a `WA`, so use `?`.
pub struct Player {
    prints: BufReader<Box<dyn Read>>,
    stdin: Box<dyn Write>,
}

impl Player {
    pub(crate) fn new(prints: impl Read + 'static, stdin: impl Write + 'static) -> Self {
        Self { prints: BufReader::new(Box::new(prints)), stdin: Box::new(stdin) }
    }

    /// Sends one line at once. Nothing happens if the solution has ended.
    pub fn say(&mut self, line: impl Display) {
        let line = format!("{line}\n");
        let _ = self.stdin.write_all(line.as_bytes()).and_then(|()| self.stdin.flush());
    }

    /// Sends the items as one line, with spaces between them.
    pub fn say_all(&mut self, items: impl IntoIterator<Item: Display>) {
        let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        self.say(words.join(" "));
    }

    /// Waits for the next word, and reads it as a `T`.
    pub fn read<T: FromStr>(&mut self) -> Result<T, String> {
        let word = self.read_until(u8::is_ascii_whitespace)?;
        word.parse().map_err(|_| {
            format!("expected a value of type {}, got `{}`", type_name::<T>(), clip(&word, 40))
        })
    }

    /// Like [`Self::read`], for a value that must be in `range`.
    pub fn read_in<T: FromStr + PartialOrd + Debug>(
        &mut self,
        range: impl RangeBounds<T> + Debug,
    ) -> Result<T, String> {
        let value = self.read()?;
        if !range.contains(&value) {
            return Err(format!("expected a value in {range:?}, got {value:?}"));
        }
        Ok(value)
    }

    /// Reads `count` words, as [`Self::read`] does.
    pub fn read_many<T: FromStr>(&mut self, count: usize) -> Result<Vec<T>, String> {
        (0..count).map(|_| self.read()).collect()
    }

    /// Reads the next word, which must be one of `words`.
    pub fn read_one_of<'a>(&mut self, words: &[&'a str]) -> Result<&'a str, String> {
        let got: String = self.read()?;
        let known = words.iter().copied().find(|&word| word == got);
        known
            .ok_or_else(|| format!("expected `{}`, got `{}`", words.join("` or `"), clip(&got, 40)))
    }

    /// Reads from the next word to the end of its line.
    pub fn read_line(&mut self) -> Result<String, String> {
        Ok(self.read_until(|&byte| byte == b'\n')?.trim_ascii_end().to_owned())
    }

    /// Plays a whole dialogue. It does not wait for the solution to end, since that may be waiting for
    /// the end of its input. So it refuses only the surplus output that has already come.
    pub(crate) fn play(&mut self, interact: Interact, case: String) -> Result<(), String> {
        interact(&mut HiddenCase::new(case), self)?;
        if self.prints.buffer().trim_ascii().is_empty() {
            return Ok(());
        }
        Err(SURPLUS_OUTPUT.to_owned())
    }

    /// Skips whitespace, and then reads up to a byte for which `is_end` holds.
    fn read_until(&mut self, is_end: fn(&u8) -> bool) -> Result<String, String> {
        let mut taken = Vec::new();
        while let Ok(arrived @ [_, ..]) = self.prints.fill_buf() {
            let rest = if taken.is_empty() { arrived.trim_ascii_start() } else { arrived };
            let end = rest.iter().position(is_end);
            let length = end.unwrap_or(rest.len());
            taken.extend_from_slice(&rest[..length]);
            let used = arrived.len() - rest.len() + length;
            self.prints.consume(used);
            if taken.len() > MAX_BYTES {
                return Err(format!("a line is past the limit of {} MiB", MAX_BYTES >> 20));
            }
            if end.is_some() {
                break;
            }
        }
        if taken.is_empty() {
            return Err(ENDED_EARLY.to_owned());
        }
        Ok(text::spelt_out(taken))
    }
}

#[cfg(test)]
mod tests {
    use super::{HiddenCase, Player};
    use crate::{Random, Size};
    use rstest::rstest;
    use std::io::{self, Cursor, Read};

    const RIGHT: &str = "? 3\r\n\n 1 2 two  words \n!";

    fn interact(_: &mut HiddenCase, solution: &mut Player) -> Result<(), String> {
        solution.read_one_of(&["?", "ask"])?;
        solution.read_in(1..=5)?;
        let heard = (solution.read_many::<u8>(2)?, solution.read_line()?, solution.read()?);
        if heard == (vec![1, 2], "two  words".to_owned(), '!') { Ok(()) } else { Err("no".into()) }
    }

    fn play(prints: impl Read + 'static) -> Result<(), String> {
        Player::new(prints, io::sink()).play(interact, String::new())
    }

    #[test]
    fn words_may_arrive_in_any_pieces() {
        for cut in 0..RIGHT.len() {
            let (first, second) = RIGHT.as_bytes().split_at(cut);
            assert_eq!(play(first.chain(second)), Ok(()));
        }
    }

    #[rstest]
    #[case("3", "expected `?` or `ask`, got `3`")]
    #[case("? x", "expected a value of type i32, got `x`")]
    #[case("? 6", "expected a value in 1..=5, got 6")]
    #[case("? 3 1 \n", "the solution ended while the interactor waited for more")]
    #[case("? 3 1 2 two  words\n!\nmore", "the solution printed more after the dialogue was over")]
    fn says_what_is_wrong(#[case] prints: &'static str, #[case] cause: &str) {
        assert_eq!(play(prints.as_bytes()), Err(cause.to_owned()));
    }

    #[test]
    fn an_endless_word_is_refused() {
        assert_eq!(play(io::repeat(b'7')), Err("a line is past the limit of 64 MiB".to_owned()));
    }

    #[test]
    fn mutated_output_is_accepted_or_refused() {
        let mut refused = 0;
        for index in 0..2000 {
            let mut random = Random::for_input(1, index, Size::Usual);
            let mut prints = RIGHT.as_bytes().to_vec();
            prints[random.below(RIGHT.len())] = random.below(256) as u8;
            refused += usize::from(play(Cursor::new(prints)).is_err());
        }
        assert!((1..2000).contains(&refused));
    }
}
