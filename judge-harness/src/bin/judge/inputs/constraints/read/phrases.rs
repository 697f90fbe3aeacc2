//! Groups the tokens of a line into phrases: terms, ranges, and the words that are not filler.

use super::expression::{LineParser, character_code};
use super::lexicon::Word;
use super::tokens::LineToken;
use crate::inputs::constraints::model::{Expr, InputPlace, Operator};

#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    /// A number, a place or arithmetic on them.
    Term(Expr),
    /// A text in quotes that is not a part of a term.
    Quoted(String),
    /// `[1, n]`, "1 to n" or "between 1 and n".
    Range {
        least: Expr,
        most: Expr,
    },
    /// The name of the method with this index.
    Method(usize),
    Word(Word),
    Colon,
}

/// The word "and", or a comma.
pub const AND: Phrase = Phrase::Word(Word::And);
/// An "and" between two comparisons, as in `a < n and b < m`.
pub const ALSO: Phrase = Phrase::Word(Word::Also);
pub const OR: Phrase = Phrase::Word(Word::Or);
const TO: Phrase = Phrase::Word(Word::To);
const BETWEEN: Phrase = Phrase::Word(Word::Between);

impl Phrase {
    /// Returns the phrase as a number, if it is a term or one character in quotes.
    pub fn operand(&self) -> Option<Expr> {
        match self {
            Self::Term(expr) => Some(expr.clone()),
            Self::Quoted(text) => character_code(text),
            _ => None,
        }
    }

    pub fn word(&self) -> Option<Word> {
        if let Self::Word(word) = self { Some(*word) } else { None }
    }

    pub fn method(&self) -> Option<usize> {
        if let Self::Method(method) = self { Some(*method) } else { None }
    }
}

impl LineParser<'_> {
    /// Parses the whole line.
    pub fn phrases(&mut self) -> Option<Vec<Phrase>> {
        let mut phrases = Vec::new();
        while !self.rest.is_empty() {
            self.parse_phrase(&mut phrases)?;
        }
        let mut phrases = join_ranges(phrases);
        for measure in [Word::NodeCount, Word::NodeValues, Word::Length, Word::Sum] {
            self.replace_measure(&mut phrases, measure)?;
        }
        Some(phrases)
    }

    /// Consumes at least one token, and adds what it means to `phrases`.
    fn parse_phrase(&mut self, phrases: &mut Vec<Phrase>) -> Option<()> {
        let tokens = self.rest;
        let (token, after_token) = tokens.split_first()?;
        self.rest = after_token;
        if let Some(method) = self.method_named_by(token) {
            phrases.push(Phrase::Method(method));
            return Some(());
        }
        match token {
            LineToken::Word(Word::Filler | Word::Range) | LineToken::Mark(')' | '}') => {}
            // The start of a set of values, like `{-1, 1}`.
            LineToken::Mark('{') if !matches!(self.rest.first(), Some(LineToken::Name(_))) => {}
            LineToken::Word(Word::Also) | LineToken::Mark(';')
                if self.is_between_comparisons(phrases) =>
            {
                phrases.push(ALSO)
            }
            LineToken::Word(Word::Also) => phrases.push(AND),
            LineToken::Word(word) => phrases.push(Phrase::Word(*word)),
            LineToken::Mark(',') => phrases.push(AND),
            LineToken::Mark(':') => phrases.push(Phrase::Colon),
            // As in `'a'-'z'`.
            LineToken::Mark('-') if matches!(phrases.last(), Some(Phrase::Quoted(_))) => {
                phrases.push(TO)
            }
            LineToken::Quoted(text) => phrases.push(Phrase::Quoted(text.clone())),
            LineToken::Mark('[') => self.parse_brackets(phrases)?,
            _ => {
                self.rest = tokens;
                match self.expression() {
                    Some(expr) => phrases.push(Phrase::Term(expr)),
                    // A parenthesis around words is skipped.
                    None if *token == LineToken::Mark('(') => self.rest = after_token,
                    None => return None,
                }
            }
        }
        Some(())
    }

    /// Returns whether the last clause of `phrases` has a comparison, and another one follows.
    fn is_between_comparisons(&self, phrases: &[Phrase]) -> bool {
        let ends_clause =
            |phrase: &&Phrase| [ALSO, OR, Phrase::Colon, Phrase::Word(Word::For)].contains(phrase);
        let mut before = phrases.iter().rev().take_while(|phrase| !ends_clause(phrase));
        let mut after = self.rest.iter().take_while(|token| {
            !matches!(token, LineToken::Word(Word::Or | Word::For) | LineToken::Mark(':'))
        });
        before.any(|phrase| matches!(phrase, Phrase::Word(Word::Compares(_))))
            && after.any(|token| matches!(token, LineToken::Word(Word::Compares(_))))
    }

    /// Returns the method that the token just consumed names. Unless the line is about calls, a
    /// name is not taken as a method if a variable has it too, or if a comparison follows.
    fn method_named_by(&self, token: &LineToken) -> Option<usize> {
        let LineToken::Name(name) = token else { return None };
        let method = self.names.method(name)?;
        let is_compared = matches!(self.rest.first(), Some(LineToken::Word(Word::Compares(_))));
        let may_be_variable = is_compared || !self.names.resolve(name).is_empty();
        (self.is_about_calls || !may_be_variable).then_some(method)
    }

    /// Parses what follows a `[`. `[1, n]` and `[1, 2, ..., n]` are ranges. `['a', 'b', 'c']` is a
    /// list of terms, and so is `[ui, vi]` at the start of a line.
    fn parse_brackets(&mut self, phrases: &mut Vec<Phrase>) -> Option<()> {
        let mut terms = Vec::new();
        let mut has_dots = false;
        while !self.eat(']') {
            if self.eat('.') {
                has_dots = true;
            } else if !self.eat(',') {
                terms.push(self.expression()?);
            }
        }
        let is_subject = phrases.iter().all(|phrase| *phrase == Phrase::Word(Word::Elements));
        match &terms[..] {
            [least, .., most] if has_dots || (terms.len() == 2 && !is_subject) => {
                phrases.push(Phrase::Range { least: least.clone(), most: most.clone() });
            }
            _ => phrases.extend(terms.into_iter().map(Phrase::Term)),
        }
        Some(())
    }

    /// Replaces a word like "length", and the list that it measures, by one term. For example,
    /// "the length of s" becomes `s.length`. Returns `None` if there is nothing to measure.
    fn replace_measure(&mut self, phrases: &mut Vec<Phrase>, measure: Word) -> Option<()> {
        let Some(word_index) = phrases.iter().position(|phrase| phrase.word() == Some(measure))
        else {
            return Some(());
        };
        phrases.remove(word_index);
        let (index, list) = match self.find_measured(phrases, measure) {
            Some((index, list)) => {
                phrases.remove(index);
                (index, list)
            }
            None if matches!(measure, Word::Length | Word::Sum) => return None,
            // "The number of nodes" needs no name.
            None => (word_index, self.choose_meaning(&self.node_variables.clone())?),
        };
        let term = match measure {
            Word::Sum => {
                let list = self.names.model.term(list);
                self.fold(Operator::Add, &list)?
            }
            Word::NodeValues => self.names.model.term(list.each()),
            _ => self.names.model.term(list.length()),
        };
        phrases.insert(index, Phrase::Term(term));
        Some(())
    }

    /// Returns the first place that `measure` can apply to, with its index in `phrases`.
    fn find_measured(&self, phrases: &[Phrase], measure: Word) -> Option<(usize, InputPlace)> {
        let model = &self.names.model;
        for (index, phrase) in phrases.iter().enumerate() {
            if let Phrase::Term(term) = phrase
                && let Some(place) = model.place_of(term)
                && (measure == Word::Sum || model.has_elements(place))
            {
                return Some((index, place.clone()));
            }
        }
        None
    }
}

/// Turns "1 to 9" and "between 1 and 9" into ranges, and drops any other "to" or "between".
fn join_ranges(phrases: Vec<Phrase>) -> Vec<Phrase> {
    let mut joined: Vec<Phrase> = Vec::new();
    for phrase in phrases {
        if let [.., first, TO] | [.., BETWEEN, first, AND] = &joined[..]
            && let Some(least) = first.operand()
            && let Some(most) = phrase.operand()
        {
            joined.truncate(joined.len() - 2);
            joined.push(Phrase::Range { least, most });
        } else {
            joined.push(phrase);
        }
    }
    joined.retain(|phrase| ![TO, BETWEEN].contains(phrase));
    joined
}
