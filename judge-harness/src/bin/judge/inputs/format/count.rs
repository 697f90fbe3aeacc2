//! The arithmetic in a subscript, such as `N-1`, `2N` or `2^k`.

use super::FieldId;
use super::tokens::{FormatToken, Term, tokenize};

#[derive(Clone, Debug, PartialEq)]
pub enum Count {
    Number(i128),
    Field(FieldId),
    Apply(Box<Count>, char, Box<Count>),
}

/// Finds the field that a name in a count means.
pub type FindField<'a> = &'a dyn Fn(&Term) -> Option<FieldId>;

impl Count {
    pub fn parse(text: &str, find: FindField<'_>) -> Option<Self> {
        let mut tokens = tokenize(text);
        tokens.retain(|token| *token != FormatToken::Space);
        let mut parser = CountParser { rest: &tokens, find };
        parser.sum().filter(|_| parser.rest.is_empty())
    }

    pub fn apply(self, operator: char, right: Self) -> Self {
        Self::Apply(Box::new(self), operator, Box::new(right))
    }

    /// Adds a number. `n - 1` plus 1 is plain `n`.
    pub fn plus(self, number: i128) -> Self {
        match self {
            _ if number == 0 => self,
            Self::Number(own) => Self::Number(own + number),
            Self::Apply(left, '-', right) if *right == Self::Number(number) => *left,
            _ if number < 0 => self.apply('-', Self::Number(-number)),
            _ => self.apply('+', Self::Number(number)),
        }
    }

    /// Returns `None` if a field has no value, or the result overflows.
    pub fn value(&self, of_field: &dyn Fn(FieldId) -> Option<i128>) -> Option<i128> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Field(field) => of_field(*field),
            Self::Apply(left, operator, right) => {
                let (left, right) = (left.value(of_field)?, right.value(of_field)?);
                match operator {
                    '+' => left.checked_add(right),
                    '-' => left.checked_sub(right),
                    '*' => left.checked_mul(right),
                    '/' => left.checked_div_euclid(right),
                    _ => left.checked_pow(right.try_into().ok()?),
                }
            }
        }
    }

    /// The value if each field has an arbitrary value of its own. Counts that agree on it are equal.
    pub fn probe(&self) -> Option<i128> {
        self.value(&|field| Some(11 + 6 * field as i128)).filter(|value| value.abs() < 1 << 100)
    }

    pub fn fields(&self) -> Vec<FieldId> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Field(field) => vec![*field],
            Self::Apply(left, _, right) => [left.fields(), right.fields()].concat(),
        }
    }

    pub fn spelled(&self, name: &dyn Fn(FieldId) -> String) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Field(field) => name(*field),
            Self::Apply(left, operator, right) => {
                format!("({} {operator} {})", left.spelled(name), right.spelled(name))
            }
        }
    }
}

struct CountParser<'a> {
    rest: &'a [FormatToken],
    find: FindField<'a>,
}

impl CountParser<'_> {
    fn eat(&mut self, signs: &str) -> Option<char> {
        let &[FormatToken::Sign(sign), ..] = self.rest else { return None };
        signs.contains(sign).then(|| {
            self.rest = &self.rest[1..];
            sign
        })
    }

    fn sum(&mut self) -> Option<Count> {
        let mut count = self.product()?;
        while let Some(operator) = self.eat("+-") {
            count = count.apply(operator, self.product()?);
        }
        Some(count)
    }

    fn product(&mut self) -> Option<Count> {
        let mut count = self.power()?;
        loop {
            let is_factor =
                matches!(self.rest, [FormatToken::Term(_) | FormatToken::Sign('('), ..]);
            let Some(operator) = self.eat("*/").or(is_factor.then_some('*')) else {
                return Some(count);
            };
            count = count.apply(operator, self.power()?);
        }
    }

    fn power(&mut self) -> Option<Count> {
        let base = self.atom()?;
        Some(if self.eat("^").is_some() { base.apply('^', self.atom()?) } else { base })
    }

    fn atom(&mut self) -> Option<Count> {
        match self.rest.split_off_first()? {
            FormatToken::Number(digits) => {
                digits.parse::<u32>().ok().map(|n| Count::Number(n.into()))
            }
            FormatToken::Sign('(' | '{') => self.sum().filter(|_| self.eat(")}").is_some()),
            FormatToken::Term(term) => match (self.find)(term) {
                Some(field) => Some(Count::Field(field)),
                None => self.product_of_letters(term),
            },
            _ => None,
        }
    }

    /// Reads `HW` as `H * W`.
    fn product_of_letters(&self, term: &Term) -> Option<Count> {
        let factor = |letter: char| {
            (self.find)(&Term { name: letter.into(), ..term.clone() }).map(Count::Field)
        };
        let factors: Option<Vec<Count>> = term.name.chars().map(factor).collect();
        factors?.into_iter().reduce(|product, next| product.apply('*', next))
    }
}
