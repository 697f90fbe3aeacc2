//! Parses the arithmetic in a line, such as `min(n * (n - 1) / 2, grid[i].length)`.

use super::lexicon::Word;
use super::names::NameTable;
use super::tokens::LineToken::{self, Mark, Name};
use crate::inputs::constraints::model::{Expr, InputPlace, Letter, Operator, Subscript};

/// A longer line is not understood. This limits the depth of the parser's recursion.
const MAX_TOKENS: usize = 200;

/// A recursive descent parser. A method returns `None` if the tokens do not fit.
pub struct LineParser<'a> {
    pub names: &'a mut NameTable,
    /// The tokens that are not parsed yet.
    pub rest: &'a [LineToken],
    /// Which meaning to use of a name that has several. The line is parsed once for each.
    meaning_index: usize,
    /// The largest number of meanings that a name has had so far.
    pub meaning_count: usize,
    /// Whether the line says which calls may be made. A name then means a method if it can.
    pub is_about_calls: bool,
    /// What `_` stands for.
    pub subject: Option<InputPlace>,
    /// The trees and linked lists that `Node.val` may refer to.
    pub node_variables: Vec<InputPlace>,
}

impl<'a> LineParser<'a> {
    /// Returns `None` if there are too many tokens.
    pub fn new(
        names: &'a mut NameTable,
        tokens: &'a [LineToken],
        meaning_index: usize,
    ) -> Option<Self> {
        if tokens.len() > MAX_TOKENS {
            return None;
        }
        let node_variables = names.node_variables();
        let says = |word| tokens.contains(&LineToken::Word(word));
        Some(Self {
            names,
            rest: tokens,
            meaning_index,
            meaning_count: 1,
            is_about_calls: (says(Word::Calls) || says(Word::NonEmpty)) && !says(Word::Ascending),
            subject: None,
            node_variables,
        })
    }

    /// Returns the meaning for this pass over the line, or the last one if there are fewer.
    pub fn choose_meaning(&mut self, meanings: &[InputPlace]) -> Option<InputPlace> {
        self.meaning_count = self.meaning_count.max(meanings.len());
        meanings.get(self.meaning_index).or(meanings.last()).cloned()
    }

    /// Skips the next token if it is this mark, and returns whether it was.
    pub fn eat(&mut self, mark: char) -> bool {
        let is_next = self.rest.first() == Some(&Mark(mark));
        if is_next {
            self.rest = &self.rest[1..];
        }
        is_next
    }

    fn expect(&mut self, mark: char) -> Option<()> {
        self.eat(mark).then_some(())
    }

    /// Parses a sum, whose operator binds least tightly.
    pub fn expression(&mut self) -> Option<Expr> {
        let first = self.product()?;
        self.operations(first, &[('+', Operator::Add), ('-', Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Option<Expr> {
        if self.eat('-') {
            return Some(negative(self.product()?));
        }
        let mut first = self.power()?;
        // `2n` means `2 * n`.
        if let (Expr::Number(_), [Name(_), ..]) = (&first, self.rest) {
            first = Operator::Multiply.of(first, self.power()?);
        }
        let operators =
            [('*', Operator::Multiply), ('/', Operator::Divide), ('%', Operator::Remainder)];
        self.operations(first, &operators, Self::power)
    }

    fn power(&mut self) -> Option<Expr> {
        let first = self.atom()?;
        self.operations(first, &[('^', Operator::Power)], Self::atom)
    }

    /// Parses any number of these operators, each with its right operand, from left to right.
    fn operations(
        &mut self,
        mut left: Expr,
        operators: &[(char, Operator)],
        operand: fn(&mut Self) -> Option<Expr>,
    ) -> Option<Expr> {
        while let Some(&(_, operator)) = operators.iter().find(|&&(mark, _)| self.eat(mark)) {
            left = operator.of(left, operand(self)?);
        }
        Some(left)
    }

    fn expression_closed_by(&mut self, mark: char) -> Option<Expr> {
        let expr = self.expression()?;
        self.expect(mark)?;
        Some(expr)
    }

    fn atom(&mut self) -> Option<Expr> {
        match self.rest.split_off_first()? {
            &LineToken::Number(number) => Some(Expr::Number(number)),
            &LineToken::Decimal(units) => Some(Expr::decimal(units)),
            LineToken::Quoted(text) => character_code(text),
            Mark('(') => self.expression_closed_by(')'),
            Mark('|') => self.expression_closed_by('|').map(absolute),
            Name(name) if self.eat('(') => self.function_call(name),
            Name(name) => self.named_term(name),
            _ => None,
        }
    }

    /// Parses the arguments and the closing parenthesis of a call like `min(a, b)`.
    fn function_call(&mut self, name: &str) -> Option<Expr> {
        let first = self.expression()?;
        let second = if self.eat(',') { Some(self.expression()?) } else { None };
        self.expect(')')?;
        match (name.to_lowercase().as_str(), second) {
            ("min", Some(second)) => Some(Operator::Min.of(first, second)),
            ("max", Some(second)) => Some(Operator::Max.of(first, second)),
            ("min", None) => self.fold(Operator::Min, &first),
            ("max", None) => self.fold(Operator::Max, &first),
            ("sum", None) => self.fold(Operator::Add, &first),
            ("abs", None) => Some(absolute(first)),
            // Division rounds down already.
            ("floor", None) => Some(first),
            _ => None,
        }
    }

    /// Returns the sum, minimum or maximum of all numbers in `list`, or `None` if it is no list.
    pub fn fold(&mut self, operator: Operator, list: &Expr) -> Option<Expr> {
        let model = &mut self.names.model;
        let numbers = model.leaves(model.place_of(list)?.clone());
        let lengths =
            numbers.loops().map(|index_loop| model.id(index_loop.list.length())).collect();
        if !numbers.repeats() {
            return None;
        }
        Some(Expr::Fold { operator, place: model.id(numbers), lengths })
    }

    /// Parses what follows a name, as in `grid[i].length` or `Node.val`. An unknown name of one
    /// letter is an index.
    fn named_term(&mut self, name: &str) -> Option<Expr> {
        let mut meanings = self.names.resolve(name);
        let mut place = match self.rest {
            _ if name == "_" => self.subject.clone()?,
            [Mark('.'), Name(field), rest @ ..] if field == "val" => {
                self.rest = rest;
                if meanings.is_empty() {
                    meanings = self.node_variables.clone();
                }
                self.choose_meaning(&meanings)?.each()
            }
            _ if meanings.is_empty() && name.len() == 1 => return Some(Expr::Index(letter(name))),
            _ => self.choose_meaning(&meanings)?,
        };
        // A line may write `weight[i]` for the column `weighti`, which has its index already.
        if place.repeats() && !self.names.model.has_elements(&place) && self.eat('[') {
            self.subscript()?;
        }
        while self.names.model.has_elements(&place) && self.eat('[') {
            place = place.with_step(self.subscript()?);
        }
        // A hidden array is read with a method, as in `mountainArr.get(index)`.
        if let [Mark('.'), Name(method), Mark('('), Name(index), Mark(')'), rest @ ..] = self.rest
            && method == "get"
            && self.is_index(index)
            && self.names.model.has_elements(&place)
        {
            self.rest = rest;
            place = place.with_step(Subscript::Each { letter: letter(index), offset: 0 });
        }
        if let [Mark('.'), Name(field), rest @ ..] = self.rest {
            if !matches!(field.as_str(), "length" | "len" | "size") {
                return None;
            }
            self.rest = rest.strip_prefix(&[Mark('('), Mark(')')]).unwrap_or(rest);
            if self.names.model.has_type(&place, "char") {
                return Some(Expr::Number(1));
            }
            place = place.length();
        }
        // There is no such place as the length of a number.
        self.names.model.kind(&place)?;
        Some(self.names.model.term(place))
    }

    /// Parses the inside of `[i + 1]` or `[n - 1]`, and the closing bracket.
    fn subscript(&mut self) -> Option<Subscript> {
        let (name, rest) = match self.rest {
            [Name(_), Mark('.'), ..] => return self.expression_closed_by(']').map(Subscript::At),
            [Name(name), rest @ ..] if self.is_index(name) => (name, rest),
            _ => return self.expression_closed_by(']').map(Subscript::At),
        };
        let (offset, rest) = match rest {
            [Mark('+'), LineToken::Number(number), rest @ ..] => {
                (i32::try_from(*number).ok()?, rest)
            }
            [Mark('-'), LineToken::Number(number), rest @ ..] => {
                (-i32::try_from(*number).ok()?, rest)
            }
            _ => (0, rest),
        };
        self.rest = rest;
        self.expect(']')?;
        Some(Subscript::Each { letter: letter(name), offset: offset.into() })
    }

    /// Returns whether a name in brackets runs over all elements, as `i` does and `n` does not.
    fn is_index(&self, name: &str) -> bool {
        !matches!(name, "n" | "m" | "_") && (name.len() == 1 || !self.names.is_known(name))
    }
}

/// Returns the ASCII code, if the text is a single character.
pub fn character_code(text: &str) -> Option<Expr> {
    let &[code] = text.as_bytes() else { return None };
    Some(Expr::Number(code.into()))
}

/// Returns the position of the name's first letter in the alphabet, in either case.
fn letter(name: &str) -> Letter {
    usize::from(name.as_bytes()[0] % 32)
}

fn negative(expr: Expr) -> Expr {
    Operator::Subtract.of(Expr::Number(0), expr)
}

fn absolute(expr: Expr) -> Expr {
    Operator::Max.of(negative(expr.clone()), expr)
}
