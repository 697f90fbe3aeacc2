//! Reads what a value may be: "is either 0 or 1", "consists of lowercase letters and '*'".

use super::chains::between;
use super::lexicon::{LETTERS, LOWER, UPPER, Word};
use super::line::Readings;
use super::pieces::Piece;
use crate::inputs::constraints::model::{Expr, Model};
use crate::inputs::constraints::rule::{Comparison, Condition, Relation, Rule};
use judge_harness::notation::Type;

/// That `subject` is one of the `items`, or else holds only such values.
pub fn readings(
    model: &mut Model,
    subject: &Expr,
    items: &[Piece],
    consists: bool,
) -> Option<Readings> {
    let text =
        |item: &Piece| if let Piece::Quoted(text) = item { Some(text.clone()) } else { None };
    let texts =
        items.iter().filter(|item| !matches!(item, Piece::Word(Word::And | Word::Or))).map(text);
    let one_of = match (subject, texts.collect()) {
        (&Expr::Place(id), Some(texts))
            if !consists && model.kind(model.place(id)) == Some(&Type::Scalar("String")) =>
        {
            Some(Rule::OneOf(model.place(id).clone(), texts))
        }
        _ => None,
    };
    let rules =
        one_of.into_iter().chain(condition(model, subject, items, consists).map(Rule::Holds));
    Some(Vec::from_iter(rules.map(|rule| vec![rule]))).filter(|readings| !readings.is_empty())
}

fn condition(
    model: &mut Model,
    subject: &Expr,
    items: &[Piece],
    consists: bool,
) -> Option<Condition> {
    let (mut term, mut is_character) = (subject.clone(), false);
    if let &Expr::Place(id) = subject {
        let leaves = model.leaves(model.place(id).clone());
        is_character = model.kind(&leaves) == Some(&Type::Scalar("char"));
        term = model.term(leaves);
    }
    let code = |byte: u8| Expr::Number(byte.into());
    // "Digits from 0 to 9" are characters.
    let value = |expr: &Expr| match *expr {
        Expr::Number(digit @ 0..=9) if is_character => code(b'0' + digit as u8),
        _ => expr.clone(),
    };
    let has_case = items.iter().any(|item| [Piece::Word(LOWER), Piece::Word(UPPER)].contains(item));
    let mut ranges = Vec::new();
    for (at, item) in items.iter().enumerate() {
        // "Letters" adds nothing to "the letters 'a' and 'b'", or to "'a' to 'e' letters".
        let counts = |it: &&Piece| !matches!(it, Piece::Word(Word::Some(_)) | Piece::Colon);
        let beside = [items[..at].iter().rfind(counts), items[at..].iter().find(counts)];
        let is_spelled_out = beside.iter().flatten().any(|it| !matches!(it, Piece::Word(_)));
        match item {
            Piece::Word(Word::Some(_)) if is_spelled_out => {}
            Piece::Word(LETTERS) if has_case => {}
            Piece::Word(Word::Some(pairs) | Word::Characters(pairs)) if is_character => {
                ranges
                    .extend(pairs.as_bytes().chunks(2).map(|pair| (code(pair[0]), code(pair[1]))));
            }
            Piece::Quoted(text)
                if is_character && text.is_ascii() && (consists || text.len() == 1) =>
            {
                ranges.extend(text.bytes().map(|byte| (code(byte), code(byte))));
            }
            // "0-9" was read as a difference.
            Piece::Term(Expr::Apply(_, ends)) if is_character => {
                ranges.push((value(&ends[0]), value(&ends[1])))
            }
            Piece::Term(expr) => ranges.push((value(expr), value(expr))),
            // A range of numbers that a string spells is none of its characters.
            Piece::Range(least, most)
                if is_character
                    && ![least, most]
                        .iter()
                        .all(|it| matches!(value(it), Expr::Number(32..128))) =>
            {
                return None;
            }
            Piece::Range(least, most) => ranges.push((value(least), value(most))),
            Piece::Word(Word::And | Word::Or) | Piece::Colon => {}
            _ => return None,
        }
    }
    let alternatives = ranges.iter().map(|(least, most)| match least == most {
        true => vec![Comparison(term.clone(), Relation::Equal, least.clone())],
        false => between(&term, least, most),
    });
    Condition::new(model, alternatives.collect())
}
