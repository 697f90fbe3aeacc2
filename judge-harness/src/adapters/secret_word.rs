//! The hidden API of problem 843. A case holds `secret`, `words` and `allowedGuesses`.

use super::reshaped::Reshaped;
use crate::notation::Type;
use crate::{Solver, wrong_answer};
use std::cell::Cell;

/// The site's answer to every case.
const SUCCESS: &str = "You guessed the secret word correctly.";

/// Knows the secret word, and counts the solution's guesses.
pub struct Master {
    secret: String,
    words: Vec<String>,
    allowed: u32,
    guesses: Cell<u32>,
    found: Cell<bool>,
}

impl Master {
    /// Returns the number of positions at which `word` and the secret have the same letter, or -1 if
    /// `word` is not in the list of words.
    pub fn guess(&self, word: String) -> i32 {
        self.guesses.set(self.guesses.get() + 1);
        if self.guesses.get() > self.allowed {
            wrong_answer(format!("more than the {} allowed guesses", self.allowed));
        }
        if !self.words.contains(&word) {
            return -1;
        }
        if word == self.secret {
            self.found.set(true);
        }
        let letter_pairs = word.chars().zip(self.secret.chars());
        letter_pairs.filter(|(guessed, secret)| guessed == secret).count() as i32
    }
}

/// Calls the solution, and requires that one of its guesses was the secret word.
#[inline]
pub fn drive(solution: fn(Vec<String>, &Master)) -> Solver {
    let play = move |secret: String, words: Vec<String>, allowed: u32| {
        let master = Master {
            secret,
            words: words.clone(),
            allowed,
            guesses: Cell::new(0),
            found: Cell::new(false),
        };
        solution(words, &master);
        if !master.found.get() {
            wrong_answer("the secret word was never guessed");
        }
        SUCCESS.to_owned()
    };
    let solver = Solver::new(play, &["secret", "words", "allowedGuesses"]);
    Reshaped::new(solver, Type::Sentence, |result| result.answer).into_solver()
}
