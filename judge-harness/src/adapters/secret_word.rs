//! The hidden API of 843. A case is `secret`, `words` and `allowedGuesses`.

use super::reshaped::Reshaped;
use crate::notation::Type;
use crate::{Solver, wrong_answer};
use std::cell::Cell;

/// The site's answer to every case.
const SUCCESS: &str = "You guessed the secret word correctly.";

pub struct Master {
    secret: String,
    words: Vec<String>,
    allowed: u32,
    guesses: Cell<u32>,
    found: Cell<bool>,
}

impl Master {
    /// In how many places `word` has the secret's letter, or -1 if it is not among the words.
    pub fn guess(&self, word: String) -> i32 {
        self.guesses.set(self.guesses.get() + 1);
        if self.guesses.get() > self.allowed {
            wrong_answer(format!("more than the {} allowed guesses", self.allowed));
        }
        if !self.words.contains(&word) {
            return -1;
        }
        self.found.set(self.found.get() || word == self.secret);
        word.chars().zip(self.secret.chars()).filter(|(left, right)| left == right).count() as i32
    }
}

pub fn drive(solution: fn(Vec<String>, &Master)) -> Solver {
    let play = move |secret: String, words: Vec<String>, allowed: u32| {
        let (guesses, found) = Default::default();
        let master = Master { secret, words: words.clone(), allowed, guesses, found };
        solution(words, &master);
        if !master.found.get() {
            wrong_answer("the secret word was never guessed");
        }
        SUCCESS.to_owned()
    };
    let solver = Solver::new(play, &["secret", "words", "allowedGuesses"]);
    Reshaped { solver, answer: Type::Sentence, reshape: |won| won.answer, allows: |_, _| false }
        .solver()
}
