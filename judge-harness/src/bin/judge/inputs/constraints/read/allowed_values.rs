//! Reads the values that a sentence allows: "is 0 or 1", "consists of lowercase letters and '*'".

use super::Claim;
use super::lexicon::{LETTERS, LOWERCASE, UPPERCASE, Word};
use super::phrases::{AND, OR, Phrase};
use crate::inputs::constraints::model::{Expr, Model};
use crate::inputs::constraints::rule::{Condition, Predicate, Relation, Rule};

/// The values from `least` to `most`, inclusive.
struct AllowedRange {
    least: Expr,
    most: Expr,
}

impl AllowedRange {
    fn single(value: Expr) -> Self {
        Self { least: value.clone(), most: value }
    }

    /// Returns the predicates which say that `term` is in the range.
    fn predicates(&self, term: &Expr) -> Vec<Predicate> {
        if self.least == self.most {
            vec![Predicate::new(term, Relation::Equal, &self.least)]
        } else {
            Predicate::between(term, &self.least, &self.most)
        }
    }
}

/// Returns the claim that `subject` is one of the objects, or has only such elements.
///
/// "s is 'a' or 'b'" has both readings: `s` is one of two strings, or it is made of two letters.
pub fn claim(
    model: &mut Model,
    subject: &Expr,
    objects: &[Phrase],
    says_consists: bool,
) -> Option<Claim> {
    let mut readings = Vec::new();
    if !says_consists && let Some(rule) = one_of_texts(model, subject, objects) {
        readings.push(vec![rule]);
    }
    if let Some(condition) = element_condition(model, subject, objects, says_consists) {
        readings.push(vec![Rule::Holds(condition)]);
    }
    Claim::from_readings(readings)
}

/// Returns a [`Rule::OneOf`], if the subject is a string and all objects are in quotes.
fn one_of_texts(model: &Model, subject: &Expr, objects: &[Phrase]) -> Option<Rule> {
    let place = model.place_of(subject).filter(|place| model.has_type(place, "String"))?;
    let mut texts = Vec::new();
    for object in objects {
        match object {
            Phrase::Quoted(text) => texts.push(text.clone()),
            &AND | &OR => {}
            _ => return None,
        }
    }
    Some(Rule::OneOf { place: place.clone(), texts })
}

/// Returns the condition that each number or character of the subject is one of the objects.
fn element_condition(
    model: &mut Model,
    subject: &Expr,
    objects: &[Phrase],
    says_consists: bool,
) -> Option<Condition> {
    let element = model.leaves_of_term(subject);
    let is_character = model.place_of(&element).is_some_and(|place| model.has_type(place, "char"));
    let mut ranges = Vec::new();
    for (index, object) in objects.iter().enumerate() {
        if matches!(object, &AND | &OR | Phrase::Colon) || is_narrowed(objects, index) {
            continue;
        }
        if is_character {
            ranges.extend(character_ranges(object, says_consists)?);
        } else {
            ranges.push(number_range(object)?);
        }
    }
    Condition::new(model, ranges.iter().map(|range| range.predicates(&element)).collect())
}

/// Returns whether the object at `index` is a word like "letters", and other objects say which
/// ones: "the letters 'a' and 'b'", "'a' to 'e' letters" or "lowercase letters".
fn is_narrowed(objects: &[Phrase], index: usize) -> bool {
    let Phrase::Word(word @ Word::CharacterKind(_)) = objects[index] else { return false };
    let is_neighbour =
        |object: &&Phrase| !matches!(object, Phrase::Word(Word::CharacterKind(_)) | Phrase::Colon);
    let before = objects[..index].iter().rfind(is_neighbour);
    let after = objects[index..].iter().find(is_neighbour);
    let is_next_to_value = [before, after].iter().flatten().any(|object| object.word().is_none());
    let names_case =
        objects.iter().any(|object| matches!(object.word(), Some(LOWERCASE | UPPERCASE)));
    is_next_to_value || (word == LETTERS && names_case)
}

fn number_range(object: &Phrase) -> Option<AllowedRange> {
    match object {
        Phrase::Term(value) => Some(AllowedRange::single(value.clone())),
        Phrase::Range { least, most } => {
            Some(AllowedRange { least: least.clone(), most: most.clone() })
        }
        _ => None,
    }
}

fn character_ranges(object: &Phrase, says_consists: bool) -> Option<Vec<AllowedRange>> {
    let code = |byte: u8| Expr::Number(byte.into());
    // In "digits from 0 to 9", the numbers stand for the characters '0' and '9'.
    let character = |expr: &Expr| match *expr {
        Expr::Number(digit @ 0..=9) => code(b'0' + digit as u8),
        _ => expr.clone(),
    };
    let range =
        |least: &Expr, most: &Expr| AllowedRange { least: character(least), most: character(most) };
    let is_printable = |expr: &Expr| matches!(character(expr), Expr::Number(32..128));
    Some(match object {
        Phrase::Word(Word::CharacterKind(ends) | Word::Characters(ends)) => {
            let pairs = ends.as_bytes().chunks(2);
            pairs.map(|pair| AllowedRange { least: code(pair[0]), most: code(pair[1]) }).collect()
        }
        Phrase::Quoted(text) if text.is_ascii() && (says_consists || text.len() == 1) => {
            text.bytes().map(|byte| AllowedRange::single(code(byte))).collect()
        }
        // The parser took "0-9" for a subtraction.
        Phrase::Term(Expr::Apply { left, right, .. }) => vec![range(left, right)],
        Phrase::Term(value) => vec![range(value, value)],
        // A range like `[-99, 99]` is about numbers written in the string, not about characters.
        Phrase::Range { least, most } if is_printable(least) && is_printable(most) => {
            vec![range(least, most)]
        }
        _ => return None,
    })
}
