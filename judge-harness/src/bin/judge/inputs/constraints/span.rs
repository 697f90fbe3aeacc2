//! Arithmetic on ranges of numbers, by which a rule is judged while some values are still open.

use super::model::Operator;
use super::rule::Relation;

/// Stands for no bound. Sums of it do not overflow.
const ENDLESS: i128 = 1 << 100;

/// The numbers from `least` to `most`; none, if `least` is the greater.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub least: i128,
    pub most: i128,
}

impl Span {
    pub const ALL: Self = Self { least: -ENDLESS, most: ENDLESS };
    pub const NATURAL: Self = Self { least: 0, most: ENDLESS };
    pub const EMPTY: Self = Self { least: ENDLESS, most: -ENDLESS };

    pub fn new(least: i128, most: i128) -> Self {
        Self { least: least.clamp(-ENDLESS, ENDLESS), most: most.clamp(-ENDLESS, ENDLESS) }
    }

    pub fn point(number: i128) -> Self {
        Self::new(number, number)
    }

    pub fn is_empty(self) -> bool {
        self.least > self.most
    }

    pub fn as_point(self) -> Option<i128> {
        (self.least == self.most).then_some(self.least)
    }

    /// Whether it has a bound below, and one above. No type's own bound is so far out.
    pub fn bounded(self) -> [bool; 2] {
        [self.least > -(1 << 66), self.most < 1 << 66]
    }

    pub fn nearest(self, number: i128) -> i128 {
        number.min(self.most).max(self.least)
    }

    pub fn and(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// The least span that holds both.
    pub fn or(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self { least: self.least.min(other.least), most: self.most.max(other.most) },
        }
    }

    /// Holds the operator's result for any two numbers of the spans.
    pub fn apply(self, operator: Operator, other: Self) -> Self {
        let corners = |combine: fn(i128, i128) -> i128| {
            let pairs = [self.least, self.most].map(|a| [other.least, other.most].map(|b| (a, b)));
            let results = pairs.as_flattened().iter().map(|&(a, b)| Self::point(combine(a, b)));
            results.fold(Self::EMPTY, Self::or)
        };
        match operator {
            _ if self.is_empty() || other.is_empty() => Self::EMPTY,
            Operator::Add => Self::new(self.least + other.least, self.most + other.most),
            Operator::Subtract => Self::new(self.least - other.most, self.most - other.least),
            Operator::Multiply => corners(i128::saturating_mul),
            Operator::Least => corners(i128::min),
            Operator::Greatest => corners(i128::max),
            Operator::Divide if other.least > 0 => corners(i128::div_euclid),
            Operator::Remainder if other.least > 0 => match self.as_point().zip(other.as_point()) {
                Some((number, divisor)) => Self::point(number.rem_euclid(divisor)),
                None => Self::new(0, other.most - 1),
            },
            Operator::Power if self.least > 0 => {
                corners(|base, power| base.saturating_pow(power.clamp(0, 127) as u32))
            }
            _ => Self::ALL,
        }
    }

    /// Holds the numbers that stand in the relation to some number of this span.
    pub fn related(self, relation: Relation) -> Self {
        match relation {
            Relation::Less => Self { most: self.most - 1, ..Self::ALL },
            Relation::AtMost => Self { most: self.most, ..Self::ALL },
            Relation::Equal => self,
            Relation::Unequal => Self::ALL,
            Relation::AtLeast => Self { least: self.least, ..Self::ALL },
            Relation::Greater => Self { least: self.least + 1, ..Self::ALL },
        }
    }

    /// Whether some number of it stands in the relation to some number of the other.
    pub fn may_be(self, relation: Relation, other: Self) -> bool {
        match relation {
            Relation::Unequal => self.as_point().is_none() || self != other,
            _ => !self.and(other.related(relation)).is_empty(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Operator, Span};

    #[test]
    fn an_operation_on_spans_holds_that_on_any_of_their_numbers() {
        let spans = (-3..=4).flat_map(|least| (least..=4).map(move |most| Span::new(least, most)));
        type Exact = fn(i128, i128) -> Option<i128>;
        let operations: [(Operator, Exact); 7] = [
            (Operator::Add, i128::checked_add),
            (Operator::Subtract, i128::checked_sub),
            (Operator::Multiply, i128::checked_mul),
            (Operator::Divide, i128::checked_div_euclid),
            (Operator::Remainder, i128::checked_rem_euclid),
            (Operator::Power, |a, b| a.checked_pow(b.try_into().ok()?)),
            (Operator::Least, |a, b| Some(a.min(b))),
        ];
        for (left, right) in spans.clone().flat_map(|a| spans.clone().map(move |b| (a, b))) {
            for (operator, exact) in operations {
                let results = (left.least..=left.most)
                    .flat_map(|a| (right.least..=right.most).filter_map(move |b| exact(a, b)));
                let span = left.apply(operator, right);
                assert!(
                    results.clone().all(|n| span.nearest(n) == n),
                    "{left:?} {operator:?} {right:?}"
                );
            }
        }
    }
}
