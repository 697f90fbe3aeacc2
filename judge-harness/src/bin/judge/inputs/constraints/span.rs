//! Interval arithmetic, which evaluates a rule while some values are not chosen yet.

use super::model::Operator;
use super::rule::Relation;

/// Stands for a missing bound. Adding two of these does not overflow.
const ENDLESS: i128 = 1 << 100;

/// A bound this far from zero counts as missing. The limits of every integer type are closer.
const FAR: i128 = 1 << 66;

/// The numbers from `least` to `most`, inclusive. The span is empty if `least > most`.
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

    pub fn has_lower_bound(self) -> bool {
        self.least > -FAR
    }

    pub fn has_upper_bound(self) -> bool {
        self.most < FAR
    }

    pub fn is_bounded(self) -> bool {
        self.has_lower_bound() && self.has_upper_bound()
    }

    /// Returns how many numbers the span contains.
    pub fn count(self) -> i128 {
        self.most - self.least + 1
    }

    /// Returns the number in the span that is nearest to `number`.
    pub fn nearest(self, number: i128) -> i128 {
        number.min(self.most).max(self.least)
    }

    pub fn intersect(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// Returns the smallest span that contains both spans.
    pub fn hull(self, other: Self) -> Self {
        if self.is_empty() {
            other
        } else if other.is_empty() {
            self
        } else {
            Self { least: self.least.min(other.least), most: self.most.max(other.most) }
        }
    }

    /// Returns a span that contains the operator's result for any two numbers of the spans.
    pub fn apply(self, operator: Operator, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return Self::EMPTY;
        }
        // For these operators, the extreme results come from the ends of the operands.
        let corners = |combine: fn(i128, i128) -> i128| {
            let mut result = Self::EMPTY;
            for left in [self.least, self.most] {
                for right in [other.least, other.most] {
                    result = result.hull(Self::point(combine(left, right)));
                }
            }
            result
        };
        match operator {
            Operator::Add => Self::new(self.least + other.least, self.most + other.most),
            Operator::Subtract => Self::new(self.least - other.most, self.most - other.least),
            Operator::Multiply => corners(i128::saturating_mul),
            Operator::Min => corners(i128::min),
            Operator::Max => corners(i128::max),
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

    /// Returns a span that contains every `x` with `x relation y` for some `y` in this span.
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

    /// Returns whether `x relation y` is true for some `x` in this span and some `y` in `other`.
    pub fn may_be(self, relation: Relation, other: Self) -> bool {
        match relation {
            Relation::Unequal => self.as_point().is_none() || self != other,
            _ => !self.intersect(other.related(relation)).is_empty(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Operator, Span};

    #[test]
    fn the_result_contains_the_result_for_any_two_numbers() {
        let spans = (-3..=4).flat_map(|least| (least..=4).map(move |most| Span::new(least, most)));
        type Exact = fn(i128, i128) -> Option<i128>;
        let operations: [(Operator, Exact); 7] = [
            (Operator::Add, i128::checked_add),
            (Operator::Subtract, i128::checked_sub),
            (Operator::Multiply, i128::checked_mul),
            (Operator::Divide, i128::checked_div_euclid),
            (Operator::Remainder, i128::checked_rem_euclid),
            (Operator::Power, |a, b| a.checked_pow(b.try_into().ok()?)),
            (Operator::Min, |a, b| Some(a.min(b))),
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
