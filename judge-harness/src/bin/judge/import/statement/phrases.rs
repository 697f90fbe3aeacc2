//! Searches the sentences of a statement for phrases, ignoring case and punctuation.

/// A list of phrases. A phrase has parts with `…` between them, and a sentence must have the parts
/// in that order. A part has choices with `|` between them.
///
/// For example, `return|output…any order` matches "Return the pairs in any order".
pub type Phrases = &'static [&'static str];

/// A sentence in lower case, with a space on both sides of each Latin word and number, and with no
/// other space or punctuation.
pub struct Sentence(String);

impl Sentence {
    pub fn new(text: &str) -> Self {
        let mut normalized = String::from(" ");
        for c in text.to_lowercase().chars().chain([' ']) {
            let in_word = normalized.ends_with(|last: char| last.is_ascii_alphanumeric());
            let is_word_boundary = in_word != c.is_ascii_alphanumeric();
            if is_word_boundary && !normalized.ends_with(' ') {
                normalized.push(' ');
            }
            if c.is_alphanumeric() {
                normalized.push(c);
            }
        }
        Self(normalized)
    }

    /// Splits a statement into its sentences.
    pub fn all_in(statement: &str) -> Vec<Self> {
        statement.replace(". ", "\n").split(['\n', '。']).map(Self::new).collect()
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// Returns whether the sentence matches at least one of the phrases.
    pub fn says(&self, phrases: Phrases) -> bool {
        phrases.iter().any(|phrase| self.matches(phrase))
    }

    fn matches(&self, phrase: &str) -> bool {
        let mut rest = self.text();
        for part in phrase.split('…') {
            match part.split('|').filter_map(|choice| end_of(choice, rest)).min() {
                Some(end) => rest = &rest[end..],
                None => return false,
            }
        }
        true
    }
}

/// Returns where the first `choice` in `text` ends. A Latin choice matches only whole words.
fn end_of(choice: &str, text: &str) -> Option<usize> {
    if choice.is_ascii() {
        return Some(text.find(&format!(" {choice} "))? + 1 + choice.len());
    }
    let choice = Sentence::new(choice);
    let choice = choice.text().trim();
    Some(text.find(choice)? + choice.len())
}
