//! Groups a line's tokens into terms, ranges and the words that matter.

use super::lexicon::Word;
use super::terms::Parser;
use super::tokens::Token;
use crate::inputs::constraints::model::{Expr, Operator, Place};

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Term(Expr),
    /// A text in quotes that is no operand.
    Quoted(String),
    Range(Expr, Expr),
    Method(usize),
    Word(Word),
    Colon,
}

pub const AND: Piece = Piece::Word(Word::And);

impl Parser<'_> {
    pub fn pieces(&mut self) -> Option<Vec<Piece>> {
        let mut pieces = Vec::new();
        while let [token, rest @ ..] = self.rest {
            let before = self.rest;
            let method = if let Token::Name(name) = token { self.names.method(name) } else { None };
            let is_operand = |token: &Token| matches!(token, Token::Word(Word::Compares(_)));
            match token {
                _ if method.is_some()
                    && !rest.first().is_some_and(is_operand)
                    && self.names.resolve(name_of(token)).is_empty() =>
                {
                    pieces.extend(method.map(Piece::Method));
                }
                Token::Word(Word::Filler | Word::Range) | Token::Mark(')') => {}
                &Token::Word(word) => pieces.push(Piece::Word(word)),
                Token::Mark(',') => pieces.push(AND),
                Token::Mark(':') => pieces.push(Piece::Colon),
                Token::Mark('-') if matches!(pieces.last(), Some(Piece::Quoted(_))) => {
                    pieces.push(Piece::Word(Word::To));
                }
                Token::Quoted(text) => pieces.push(Piece::Quoted(text.clone())),
                Token::Mark('[') => {
                    self.rest = rest;
                    let items = self.bracketed(&pieces)?;
                    pieces.extend(items);
                    continue;
                }
                _ => match self.expression() {
                    Some(expr) => {
                        pieces.push(Piece::Term(expr));
                        continue;
                    }
                    None if before[0] == Token::Mark('(') => {}
                    None => return None,
                },
            }
            self.rest = rest;
        }
        self.with_measures(with_ranges(pieces))
    }

    /// `[1, n]` and `[1, 2, ..., n]` are ranges; `[ui, vi]` and `['a', 'b', 'c']` are several things.
    fn bracketed(&mut self, before: &[Piece]) -> Option<Vec<Piece>> {
        let (mut items, mut is_elided) = (Vec::new(), false);
        while !self.eat(']') {
            match self.rest.first()? {
                Token::Mark(mark @ (',' | '.')) => is_elided |= self.eat(*mark) && *mark == '.',
                _ => items.push(self.expression()?),
            }
        }
        let is_subject = before.iter().all(|piece| matches!(piece, Piece::Word(Word::Elements)));
        Some(match &items[..] {
            [first, .., last] if is_elided || items.len() == 2 && !is_subject => {
                vec![Piece::Range(first.clone(), last.clone())]
            }
            _ => items.into_iter().map(Piece::Term).collect(),
        })
    }

    /// Makes terms of "the number of nodes", "the length of s" and "the sum of nums".
    fn with_measures(&mut self, mut pieces: Vec<Piece>) -> Option<Vec<Piece>> {
        for measure in [Word::Nodes, Word::NodeValues, Word::Length, Word::Sum] {
            let Some(at) = pieces.iter().position(|piece| *piece == Piece::Word(measure)) else {
                continue;
            };
            pieces.remove(at);
            let named = pieces.iter().enumerate().find_map(|(at, piece)| {
                let place = self.place_of(piece)?;
                (measure == Word::Sum || self.names.model.holds_more(&place)).then_some((at, place))
            });
            let (at, place) = match named {
                Some((at, place)) => (pieces.remove(at), (at, place)).1,
                None if [Word::Length, Word::Sum].contains(&measure) => return None,
                None => (at, self.choose(&self.nodes.clone())?),
            };
            let term = self.names.model.term(match measure {
                Word::Sum => place,
                Word::NodeValues => place.each(),
                _ => place.length(),
            });
            let term = if measure == Word::Sum { self.fold(Operator::Add, &term)? } else { term };
            pieces.insert(at, Piece::Term(term));
        }
        Some(pieces)
    }

    pub fn place_of(&self, piece: &Piece) -> Option<Place> {
        let &Piece::Term(Expr::Place(id)) = piece else { return None };
        Some(self.names.model.place(id).clone())
    }
}

fn name_of(token: &Token) -> &str {
    if let Token::Name(name) = token { name } else { "" }
}

impl Piece {
    /// A character in quotes is a number too.
    pub fn operand(&self) -> Option<Expr> {
        match self {
            Self::Term(expr) => Some(expr.clone()),
            Self::Quoted(text) if text.len() == 1 => Some(Expr::Number(text.as_bytes()[0].into())),
            _ => None,
        }
    }
}

/// Makes ranges of "1 to 9" and "between 1 and 9". Any other "to" is filler.
fn with_ranges(pieces: Vec<Piece>) -> Vec<Piece> {
    const TO: Piece = Piece::Word(Word::To);
    const BETWEEN: Piece = Piece::Word(Word::Between);
    let mut joined = Vec::<Piece>::new();
    for piece in pieces {
        let first = match &joined[..] {
            [.., first, TO] | [.., BETWEEN, first, AND] => first.operand(),
            _ => None,
        };
        match first.zip(piece.operand()) {
            Some((first, last)) => {
                joined.truncate(joined.len() - 2);
                joined.push(Piece::Range(first, last));
            }
            None => joined.push(piece),
        }
    }
    joined.retain(|piece| ![TO, BETWEEN].contains(piece));
    joined
}
