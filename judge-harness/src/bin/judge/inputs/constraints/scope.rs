//! Evaluates expressions and conditions on an input, which may be only partly made.

use super::model::{Expr, FLOAT_UNIT, LETTERS, Letter, Model, Operator, Place, PlaceId, Step};
use super::rule::{Comparison, Condition};
use super::span::Span;
use judge_harness::notation::{Type, Value};

/// A place that is taken to lie in a span, whatever the input holds.
pub type Supposed = Option<(PlaceId, Span)>;

#[derive(Clone)]
pub struct Scope<'a> {
    pub model: &'a Model,
    /// By variable. What is `Null` is still open.
    pub values: &'a [Value],
    /// By place, what is known of it while it is open. Nothing is, where this is empty.
    pub bounds: &'a [Span],
    /// The value of each index, or `OPEN`.
    letters: [u32; LETTERS],
}

const OPEN: u32 = u32::MAX;

/// What stands at a place: a value, or a character of a string.
#[derive(Clone, Copy)]
pub enum Found<'a> {
    Value(&'a Value),
    Byte(u8),
}

impl<'a> Found<'a> {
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

    pub fn get(self, index: usize) -> Option<Self> {
        match self {
            Self::Value(Value::List(items)) => {
                items.get(index).filter(|item| !matches!(item, Value::Null)).map(Self::Value)
            }
            Self::Value(Value::Text(text)) => text.as_bytes().get(index).copied().map(Self::Byte),
            _ => None,
        }
    }

    pub fn items(self) -> impl Iterator<Item = Self> + Clone + use<'a> {
        (0..self.len().unwrap_or(0)).filter_map(move |index| self.get(index))
    }
}

impl<'a> Scope<'a> {
    pub fn new(model: &'a Model, values: &'a [Value], bounds: &'a [Span]) -> Self {
        Self { model, values, bounds, letters: [OPEN; LETTERS] }
    }

    /// Sets the place's indices so that it stands for the value at `path`, if it can.
    pub fn aim(&mut self, place: &Place, path: &[usize]) -> bool {
        place.steps.iter().zip(path).all(|(step, &index)| match *step {
            Step::At(ref at) => self.span(at, None) == Span::point(index as i128),
            Step::Each(letter, offset) => u32::try_from(index as i64 - offset).is_ok_and(|index| {
                [OPEN, index].contains(&std::mem::replace(&mut self.letters[letter], index))
            }),
        })
    }

    pub fn start(&mut self, letter: Letter) {
        self.letters[letter] = 0;
    }

    /// The indices that a place has now.
    pub fn path(&self, place: &Place) -> Vec<usize> {
        let index = |step: &Step| match *step {
            Step::Each(letter, _) => self.letters[letter] as usize,
            Step::At(ref at) => self.span(at, None).least as usize,
        };
        place.steps.iter().map(index).collect()
    }

    pub fn is_known(&self, id: PlaceId) -> bool {
        self.find(self.model.place(id)).is_some()
    }

    pub fn find(&self, place: &Place) -> Option<Found<'a>> {
        let whole =
            self.values.get(place.variable).filter(|value| !matches!(value, Value::Null))?;
        place.steps.iter().try_fold(Found::Value(whole), |found, step| {
            let index = match *step {
                Step::At(ref at) => self.span(at, None).as_point()?,
                Step::Each(letter, offset) => i128::from(self.letters[letter]) + i128::from(offset),
            };
            found.get(index.try_into().ok()?)
        })
    }

    pub fn number(&self, place: &Place) -> Option<i128> {
        let found = self.find(place)?;
        match place.length {
            false => found.number(),
            true if self.model.variables[place.variable].kind == Type::Tree => {
                Some(found.items().count() as i128)
            }
            true => Some(found.len()? as i128),
        }
    }

    /// Whether `test` passes for every value of the indices.
    pub fn all(&mut self, loops: &[(Letter, Place)], test: &mut dyn FnMut(&Self) -> bool) -> bool {
        let Some(((letter, list), inner)) = loops.split_first() else { return test(self) };
        (0..self.find(list).and_then(Found::len).unwrap_or(0)).all(|index| {
            self.letters[*letter] = index as u32;
            self.all(inner, test)
        })
    }

    /// Visits all that a place stands for.
    pub fn each(&self, place: &Place, mut visit: impl FnMut(&Self, Found<'a>)) {
        self.clone().all(&Vec::from_iter(place.loops()), &mut |scope| {
            scope.find(place).inspect(|&found| visit(scope, found));
            true
        });
    }

    pub fn span(&self, expr: &Expr, supposed: Supposed) -> Span {
        let open = |id: PlaceId| match supposed {
            Some((place, span)) if place == id => span,
            _ => self.bounds.get(id.0).copied().unwrap_or(Span::ALL),
        };
        let of_place = |id: PlaceId| match supposed {
            Some((place, span)) if place == id => span,
            _ => self.number(self.model.place(id)).map_or_else(|| open(id), Span::point),
        };
        match *expr {
            Expr::Number(number) => Span::point(number),
            Expr::Place(id) => of_place(id),
            Expr::Index(letter) if self.letters[letter] == OPEN => Span::NATURAL,
            Expr::Index(letter) => Span::point(self.letters[letter].into()),
            Expr::Apply(operator, ref parts) => {
                self.span(&parts[0], supposed).apply(operator, self.span(&parts[1], supposed))
            }
            Expr::Fold(operator, id, _) if self.is_made(id) => {
                let (place, mut total) = (self.model.place(id), None::<Span>);
                self.each(place, |scope, _| {
                    let next = scope.number(place).map_or(Span::ALL, Span::point);
                    total = Some(total.map_or(next, |total| total.apply(operator, next)));
                });
                total.unwrap_or(if operator == Operator::Add { Span::point(0) } else { Span::ALL })
            }
            // A bound on a sum is shared out evenly. One from below is left to chance.
            Expr::Fold(Operator::Add, id, ref counts) => {
                let counts = counts.iter().map(|&count| of_place(count));
                let sum = counts.fold(open(id), |sum, count| sum.apply(Operator::Multiply, count));
                Span { least: sum.least, ..Span::ALL }
            }
            Expr::Fold(_, id, _) => open(id),
        }
    }

    fn is_made(&self, id: PlaceId) -> bool {
        self.values.get(self.model.place(id).variable).is_some_and(|it| *it != Value::Null)
    }

    fn may_be(&self, Comparison(left, relation, right): &Comparison, supposed: Supposed) -> bool {
        self.span(left, supposed).may_be(*relation, self.span(right, supposed))
    }

    /// On an input that is whole, whether the condition does hold at the present indices.
    pub fn may_hold(&self, condition: &Condition, supposed: Supposed) -> bool {
        (condition.alternatives.iter()).any(|all| all.iter().all(|one| self.may_be(one, supposed)))
    }

    /// For each alternative that can hold, the part of `span` that it leaves to a place.
    pub fn room(
        &self,
        condition: &Condition,
        id: PlaceId,
        span: Span,
    ) -> impl Iterator<Item = Span> {
        let narrowed = move |all: &Vec<Comparison>| {
            all.iter().fold(span, |span, comparison| self.narrowed(comparison, id, span))
        };
        condition.alternatives.iter().map(narrowed).filter(|span| !span.is_empty())
    }

    fn narrowed(&self, comparison: &Comparison, id: PlaceId, span: Span) -> Span {
        let (Comparison(left, relation, right), supposed) = (comparison, Some((id, span)));
        if span.is_empty() || !self.may_be(comparison, supposed) {
            return Span::EMPTY;
        } else if *left == Expr::Place(id) {
            return span.and(self.span(right, supposed).related(*relation));
        } else if *right == Expr::Place(id) {
            return span.and(self.span(left, supposed).related(relation.mirrored()));
        }
        // Moves one end inwards, as far as all that it passes is ruled out.
        let moved = |end: i128, other: i128| {
            let fits =
                |to| self.may_be(comparison, Some((id, Span::point(end).or(Span::point(to)))));
            let (mut ruled_out, mut fitting) = (end, if fits(end) { end } else { other });
            while (fitting - ruled_out).abs() > 1 {
                let middle = ruled_out.midpoint(fitting);
                *(if fits(middle) { &mut fitting } else { &mut ruled_out }) = middle;
            }
            fitting
        };
        Span { least: moved(span.least, span.most), most: moved(span.most, span.least) }
    }

    /// Narrows the bounds of open places by one another, and gives them.
    pub fn propagated(&self, conditions: &[&Condition]) -> Vec<Span> {
        const ROUNDS: usize = 5;
        let mut bounds = self.bounds.to_vec();
        for _ in 0..ROUNDS {
            let before = bounds.clone();
            for condition in conditions {
                for &id in &condition.places {
                    let (scope, place) =
                        (Scope::new(self.model, self.values, &bounds), self.model.place(id));
                    if scope.is_made(id) || !place.repeats() && scope.may_be_idle(condition) {
                        continue;
                    }
                    let span = scope.room(condition, id, bounds[id.0]).fold(Span::EMPTY, Span::or);
                    if span != bounds[id.0] {
                        for (other, _) in self.model.places().filter(|(_, it)| place.covers(it)) {
                            bounds[other.0] = bounds[other.0].and(span);
                        }
                    }
                }
            }
            if bounds == before {
                break;
            }
        }
        bounds
    }

    /// Whether a list that it runs over may be empty, so that it says nothing of other places.
    fn may_be_idle(&self, condition: &Condition) -> bool {
        condition.loops.iter().any(|(_, list)| {
            let length = list.clone().length();
            let mut lengths = self.model.places().filter(|(_, place)| place.covers(&length));
            !lengths.any(|(id, _)| self.span(&Expr::Place(id), None).least > 0)
        })
    }
}
