//! Chooses problems by the words of `judge list tree medium`.

use super::{Standing, State};
use crate::problem::query::search_key;
use judge_harness::labels::{Difficulty, Labels, slug};

/// A problem must have one of the states, one of the difficulties, and all the other words.
#[derive(Default)]
pub struct Filter {
    states: Vec<State>,
    difficulties: Vec<Difficulty>,
    words: Vec<String>,
}

impl Filter {
    pub fn new(words: &[String]) -> Self {
        let mut filter = Self::default();
        for word in words.iter().map(|word| slug(word)) {
            let state = State::ALL.into_iter().find(|state| state.name() == word);
            match (state, Difficulty::named(&word)) {
                (Some(state), _) => filter.states.push(state),
                // A number may also be that of a problem.
                (_, None | Some(Difficulty::Rating(_))) => filter.words.push(word),
                (_, Some(difficulty)) => filter.difficulties.push(difficulty),
            }
        }
        filter
    }

    pub fn admits(&self, standing: &Standing) -> bool {
        let Labels { difficulty, tags } = &standing.labels;
        let has_word = |word: &String| {
            mentions(&standing.name, word)
                || tags.iter().any(|tag| mentions(tag, word) || is_short_for(word, tag))
                || difficulty.is_some_and(|rating| rating.to_string() == *word)
        };
        let has_difficulty = difficulty.is_some_and(|own| self.difficulties.contains(&own));
        (self.states.is_empty() || self.states.contains(&standing.state))
            && (self.difficulties.is_empty() || has_difficulty)
            && self.words.iter().all(has_word)
    }
}

/// Whether a word of `text` starts with `word`. So `tree` finds `trees`, but not `street`. Numbers
/// must be equal.
fn mentions(text: &str, word: &str) -> bool {
    if word.contains(|c: char| c.is_ascii_digit()) {
        return search_key(text).contains(&search_key(word));
    }
    let text = slug(text);
    let starts_a_word = |at: usize| !text[..at].ends_with(|c: char| c.is_ascii_alphabetic());
    !word.is_empty() && text.match_indices(word).any(|(at, _)| starts_a_word(at))
}

/// Whether `word` is the initials of `tag`, as `dp` is of `dynamic-programming`.
fn is_short_for(word: &str, tag: &str) -> bool {
    slug(tag).split('-').filter_map(|part| part.chars().next()).eq(word.chars())
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case("", true)]
    #[case("tree Medium passing", true)]
    #[case("easy medium failing passing", true)]
    #[case("DFS depth_first 837 light 之和", true)]
    #[case("tree graph", false)]
    #[case("hard", false)]
    #[case("new", false)]
    #[case("83", false)]
    #[case("ree", false)]
    #[case("?", false)]
    fn words_narrow_the_list(#[case] words: &str, #[case] expected: bool) {
        let tags = vec!["Binary Tree".to_owned(), "depth-first-search".to_owned()];
        let standing = Standing {
            name: "0837-new-hard-lights-两数之和".to_owned(),
            kind: None,
            cases: 0,
            state: State::Passing,
            labels: Labels { difficulty: Some(Difficulty::Medium), tags },
            labels_error: None,
            schedule: None,
        };
        let words: Vec<String> = words.split_whitespace().map(str::to_owned).collect();
        assert_eq!(Filter::new(&words).admits(&standing), expected);
    }
}
