//! Evaluates expressions and conditions on an input, which may be only partly made.
//!
//! A value that is not chosen yet is called open. An expression evaluates to a [`Span`] that
//! contains every result that is still possible. On a complete input, that is a single number.

use super::model::{
    Expr, FLOAT_UNIT, IndexLoop, InputPlace, LETTER_COUNT, Letter, Model, Operator, PlaceId,
    Subscript,
};
use super::rule::{Condition, Predicate};
use super::span::Span;
use judge_harness::notation::{Type, Value};

/// The value of an index that is not set.
const UNSET: u32 = u32::MAX;

/// Says that a place lies in a span, whatever the input has there.
#[derive(Clone, Copy)]
pub struct Assumption {
    pub place: PlaceId,
    pub span: Span,
}

/// What an input has at a place: a value, or one byte of a string.
#[derive(Clone, Copy)]
pub enum Datum<'a> {
    Value(&'a Value),
    Byte(u8),
}

impl<'a> Datum<'a> {
    /// Returns the number that rules compare. For text, that is the code of the first byte.
    pub fn number(self) -> Option<i128> {
        match self {
            Self::Byte(byte) => Some(byte.into()),
            Self::Value(&Value::Integer(number)) => Some(number),
            Self::Value(&Value::Bool(truth)) => Some(truth.into()),
            Self::Value(Value::Float(number)) => Some((number * FLOAT_UNIT as f64).round() as i128),
            Self::Value(Value::Text(text)) => text.bytes().next().map(i128::from),
            Self::Value(_) => None,
        }
    }

    pub fn len(self) -> Option<usize> {
        match self {
            Self::Value(Value::List(items)) => Some(items.len()),
            Self::Value(Value::Text(text)) => Some(text.len()),
            _ => None,
        }
    }

    /// Returns an element of a list or a string, unless the element is `null`.
    pub fn get(self, index: usize) -> Option<Self> {
        match self {
            Self::Value(Value::List(items)) => {
                items.get(index).filter(|item| !matches!(item, Value::Null)).map(Self::Value)
            }
            Self::Value(Value::Text(text)) => text.as_bytes().get(index).copied().map(Self::Byte),
            _ => None,
        }
    }

    /// Returns the elements that are not `null`.
    pub fn items(self) -> impl Iterator<Item = Self> + Clone + use<'a> {
        (0..self.len().unwrap_or(0)).filter_map(move |index| self.get(index))
    }

    pub fn to_value(self) -> Value {
        match self {
            Self::Value(value) => value.clone(),
            Self::Byte(byte) => Value::Text(char::from(byte).into()),
        }
    }
}

/// An input, with the current value of each index.
#[derive(Clone)]
pub struct Evaluator<'a> {
    pub model: &'a Model,
    /// The value of each variable. `Null` marks what is open.
    pub values: &'a [Value],
    /// The span of each place while it is open. An empty slice means that nothing is known.
    pub bounds: &'a [Span],
    indices: [u32; LETTER_COUNT],
}

impl<'a> Evaluator<'a> {
    pub fn new(model: &'a Model, values: &'a [Value], bounds: &'a [Span]) -> Self {
        Self { model, values, bounds, indices: [UNSET; LETTER_COUNT] }
    }

    /// Sets the indices so that `place` means the value at `path`, and returns whether that is
    /// possible. For example, `a[i + 1]` and the path `[3]` set `i` to 2.
    pub fn point_at(&mut self, place: &InputPlace, path: &[usize]) -> bool {
        place.steps.iter().zip(path).all(|(step, &position)| match *step {
            Subscript::At(ref at) => self.span(at) == Span::point(position as i128),
            Subscript::Each { letter, offset } => {
                let Ok(index) = u32::try_from(position as i64 - offset) else { return false };
                let previous = std::mem::replace(&mut self.indices[letter], index);
                previous == UNSET || previous == index
            }
        })
    }

    pub fn set_index(&mut self, letter: Letter, index: usize) {
        self.indices[letter] = index as u32;
    }

    /// Returns the current value of each subscript of a place.
    pub fn path(&self, place: &InputPlace) -> Vec<usize> {
        let position = |step: &Subscript| match step {
            Subscript::Each { letter, .. } => self.indices[*letter] as usize,
            Subscript::At(at) => self.span(at).least as usize,
        };
        place.steps.iter().map(position).collect()
    }

    /// Returns whether the place has a value at the current indices.
    pub fn is_known(&self, id: PlaceId) -> bool {
        self.find(self.model.place(id)).is_some()
    }

    /// Returns whether the variable of the place has a value.
    pub fn is_made(&self, id: PlaceId) -> bool {
        let value = self.values.get(self.model.place(id).variable);
        !matches!(value, None | Some(Value::Null))
    }

    fn find(&self, place: &InputPlace) -> Option<Datum<'a>> {
        let whole = self.values.get(place.variable)?;
        if matches!(whole, Value::Null) {
            return None;
        }
        let mut datum = Datum::Value(whole);
        for step in &place.steps {
            let position = match *step {
                Subscript::At(ref at) => self.span(at).as_point()?,
                Subscript::Each { letter, offset } => {
                    i128::from(self.indices[letter]) + i128::from(offset)
                }
            };
            datum = datum.get(position.try_into().ok()?)?;
        }
        Some(datum)
    }

    /// Returns the number at a place. The length of a tree is its number of nodes.
    pub fn number(&self, place: &InputPlace) -> Option<i128> {
        let datum = self.find(place)?;
        if !place.is_length {
            datum.number()
        } else if self.model.variables[place.variable].kind == Type::Tree {
            Some(datum.items().count() as i128)
        } else {
            Some(datum.len()? as i128)
        }
    }

    /// Returns whether `test` passes for every value of the indices of `loops`.
    pub fn all(&mut self, loops: &[IndexLoop], test: &mut dyn FnMut(&Self) -> bool) -> bool {
        let Some((outer, inner)) = loops.split_first() else { return test(self) };
        let length = self.find(&outer.list).and_then(Datum::len).unwrap_or(0);
        (0..length).all(|index| {
            self.set_index(outer.letter, index);
            self.all(inner, test)
        })
    }

    /// Visits every value that a place stands for.
    pub fn for_each(&self, place: &InputPlace, mut visit: impl FnMut(&Self, Datum<'a>)) {
        let loops: Vec<_> = place.loops().collect();
        self.clone().all(&loops, &mut |evaluator| {
            if let Some(datum) = evaluator.find(place) {
                visit(evaluator, datum);
            }
            true
        });
    }

    /// Returns a span that contains every value that the expression can still take.
    pub fn span(&self, expr: &Expr) -> Span {
        self.span_assuming(expr, None)
    }

    pub fn span_assuming(&self, expr: &Expr, assumption: Option<Assumption>) -> Span {
        match *expr {
            Expr::Number(number) => Span::point(number),
            Expr::Place(id) => self.span_of_place(id, assumption),
            Expr::Index(letter) if self.indices[letter] == UNSET => Span::NATURAL,
            Expr::Index(letter) => Span::point(self.indices[letter].into()),
            Expr::Apply { operator, ref left, ref right } => {
                let left = self.span_assuming(left, assumption);
                left.apply(operator, self.span_assuming(right, assumption))
            }
            Expr::Fold { operator, place, .. } if self.is_made(place) => self.fold(operator, place),
            // An upper bound on a sum is shared evenly among the elements. A lower bound is left
            // to chance, so the span has no upper end.
            Expr::Fold { operator: Operator::Add, place, ref lengths } => {
                let mut sum = self.bounds_of(place, assumption);
                for &length in lengths {
                    sum = sum.apply(Operator::Multiply, self.span_of_place(length, assumption));
                }
                Span { least: sum.least, ..Span::ALL }
            }
            Expr::Fold { place, .. } => self.bounds_of(place, assumption),
        }
    }

    fn span_of_place(&self, id: PlaceId, assumption: Option<Assumption>) -> Span {
        let is_assumed = assumption.is_some_and(|assumption| assumption.place == id);
        if !is_assumed && let Some(number) = self.number(self.model.place(id)) {
            return Span::point(number);
        }
        self.bounds_of(id, assumption)
    }

    /// Returns the span of a place without looking at the input.
    fn bounds_of(&self, id: PlaceId, assumption: Option<Assumption>) -> Span {
        match assumption {
            Some(assumption) if assumption.place == id => assumption.span,
            _ => self.bounds.get(id.index()).copied().unwrap_or(Span::ALL),
        }
    }

    /// Combines all the values at a place with the operator.
    fn fold(&self, operator: Operator, id: PlaceId) -> Span {
        let place = self.model.place(id);
        let mut total: Option<Span> = None;
        self.for_each(place, |evaluator, _| {
            let next = evaluator.number(place).map_or(Span::ALL, Span::point);
            total = Some(total.map_or(next, |total| total.apply(operator, next)));
        });
        total.unwrap_or(if operator == Operator::Add { Span::point(0) } else { Span::ALL })
    }

    pub fn may_be_true(&self, predicate: &Predicate, assumption: Option<Assumption>) -> bool {
        let left = self.span_assuming(&predicate.left, assumption);
        let right = self.span_assuming(&predicate.right, assumption);
        left.may_be(predicate.relation, right)
    }

    /// Returns whether the condition can still hold at the current indices. On a complete input,
    /// that means it does hold.
    pub fn may_hold(&self, condition: &Condition, assumption: Option<Assumption>) -> bool {
        condition.alternatives.iter().any(|alternative| {
            alternative.iter().all(|predicate| self.may_be_true(predicate, assumption))
        })
    }
}
