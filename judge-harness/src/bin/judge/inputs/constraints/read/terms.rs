//! Parses the arithmetic in a line.

use super::names::{Names, letter};
use super::tokens::Token;
use crate::inputs::constraints::model::{Expr, Operator, Place, Step, decimal};

/// Longer lines are not understood, which bounds the depth of recursion.
pub const MOST_TOKENS: usize = 200;

pub struct Parser<'a> {
    pub names: &'a mut Names,
    pub rest: &'a [Token],
    /// Which meaning to take of a name that has several.
    choice: usize,
    /// The most meanings that any name had.
    pub meanings: usize,
    /// What `_` stands for.
    pub subject: Option<Place>,
    /// What `Node.val` is the value of a node of.
    pub nodes: Vec<Place>,
}

impl<'a> Parser<'a> {
    pub fn new(names: &'a mut Names, tokens: &'a [Token], choice: usize) -> Self {
        let rest = if tokens.len() > MOST_TOKENS { &[Token::Mark('…')] } else { tokens };
        Self { nodes: names.nodes(), names, rest, choice, meanings: 1, subject: None }
    }

    pub fn choose(&mut self, meanings: &[Place]) -> Option<Place> {
        self.meanings = self.meanings.max(meanings.len());
        meanings.get(self.choice).or(meanings.last()).cloned()
    }

    pub fn eat(&mut self, mark: char) -> bool {
        self.rest.strip_prefix(&[Token::Mark(mark)]).inspect(|rest| self.rest = rest).is_some()
    }

    pub fn expression(&mut self) -> Option<Expr> {
        self.binary(0)
    }

    fn binary(&mut self, level: usize) -> Option<Expr> {
        const LEVELS: [&[(char, Operator)]; 3] = [
            &[('+', Operator::Add), ('-', Operator::Subtract)],
            &[('*', Operator::Multiply), ('/', Operator::Divide), ('%', Operator::Remainder)],
            &[('^', Operator::Power)],
        ];
        let Some(operators) = LEVELS.get(level) else { return self.atom() };
        if level == 1 && self.eat('-') {
            return Some(Operator::Subtract.of(Expr::Number(0), self.binary(level)?));
        }
        let mut left = self.binary(level + 1)?;
        if let (1, Expr::Number(_), [Token::Name(_), ..]) = (level, &left, self.rest) {
            left = Operator::Multiply.of(left, self.binary(level + 1)?);
        }
        while let Some(&(_, operator)) = operators.iter().find(|&&(mark, _)| self.eat(mark)) {
            left = operator.of(left, self.binary(level + 1)?);
        }
        Some(left)
    }

    fn closed_by(&mut self, mark: char) -> Option<Expr> {
        self.expression().filter(|_| self.eat(mark))
    }

    fn atom(&mut self) -> Option<Expr> {
        let magnitude = |inner: Expr| {
            Operator::Greatest.of(Operator::Subtract.of(Expr::Number(0), inner.clone()), inner)
        };
        match self.rest.split_off_first()? {
            &Token::Number(number) => Some(Expr::Number(number)),
            &Token::Decimal(units) => Some(decimal(units)),
            Token::Quoted(text) if text.len() == 1 => Some(Expr::Number(text.as_bytes()[0].into())),
            Token::Mark('(') => self.closed_by(')'),
            Token::Mark('|') => self.closed_by('|').map(magnitude),
            Token::Name(name) if self.eat('(') => {
                let first = self.expression()?;
                let second = if self.eat(',') { Some(self.expression()?) } else { None };
                self.eat(')').then_some(())?;
                match (&*name.to_lowercase(), second) {
                    ("min", Some(second)) => Some(Operator::Least.of(first, second)),
                    ("max", Some(second)) => Some(Operator::Greatest.of(first, second)),
                    ("min", None) => self.fold(Operator::Least, &first),
                    ("max", None) => self.fold(Operator::Greatest, &first),
                    ("sum", None) => self.fold(Operator::Add, &first),
                    ("abs", None) => Some(magnitude(first)),
                    ("floor", None) => Some(first),
                    _ => None,
                }
            }
            Token::Name(name) => self.named(name),
            _ => None,
        }
    }

    pub fn fold(&mut self, operator: Operator, inner: &Expr) -> Option<Expr> {
        let (&Expr::Place(id), model) = (inner, &mut self.names.model) else { return None };
        let place = model.leaves(model.place(id).clone());
        let counts = Vec::from_iter(place.loops().map(|(_, list)| model.id(list.length())));
        place.repeats().then(|| Expr::Fold(operator, model.id(place), counts))
    }

    fn named(&mut self, name: &str) -> Option<Expr> {
        let mut meanings = self.names.resolve(name);
        let mut place = match (name, self.rest) {
            ("_", _) => self.subject.clone()?,
            (_, [Token::Mark('.'), Token::Name(field), rest @ ..]) if field == "val" => {
                self.rest = rest;
                meanings = if meanings.is_empty() { self.nodes.clone() } else { meanings };
                self.choose(&meanings)?.each()
            }
            _ if meanings.is_empty() && name.len() == 1 => return Some(Expr::Index(letter(name))),
            _ => self.choose(&meanings)?,
        };
        // `weight[i]` may be written for `weighti`.
        if place.repeats() && !self.names.model.holds_more(&place) && self.eat('[') {
            self.step()?;
        }
        while self.names.model.holds_more(&place) && self.eat('[') {
            place = place.then(self.step()?);
        }
        if let [Token::Mark('.'), Token::Name(field), rest @ ..] = self.rest {
            (["length", "len", "size"].contains(&&**field)).then_some(())?;
            self.rest = rest.strip_prefix(&[Token::Mark('('), Token::Mark(')')]).unwrap_or(rest);
            place = place.length();
        }
        self.names.model.kind(&place)?;
        Some(self.names.model.term(place))
    }

    /// Takes what stands in brackets, and the closing one.
    fn step(&mut self) -> Option<Step> {
        if let [Token::Name(name), rest @ ..] = self.rest
            && !["n", "m", "_"].contains(&&**name)
            && (name.len() == 1 || !self.names.is_known(name))
        {
            let (offset, rest) = match rest {
                [Token::Mark('+'), Token::Number(by), rest @ ..] => {
                    (i32::try_from(*by).ok()?, rest)
                }
                [Token::Mark('-'), Token::Number(by), rest @ ..] => {
                    (-i32::try_from(*by).ok()?, rest)
                }
                _ => (0, rest),
            };
            self.rest = rest;
            return self.eat(']').then(|| Step::Each(letter(name), offset.into()));
        }
        self.closed_by(']').map(Step::At)
    }
}
