//! Rules about a list, a grid or a tree as a whole, which no comparison of elements can express.
//!
//! The files here check them. `read/wordings` reads them, and `make/forms` follows them.

pub mod counts;
pub mod orders;
pub mod trees;

use super::evaluate::{Datum, Evaluator};
use super::model::{Expr, InputPlace, Model};
use super::rule::{Relation, Rule};
use super::span::Span;
use counts::{Repeats, ValueCount};
use judge_harness::notation::Value;
use trees::{Traversals, TreeForm};

/// A variable has a form.
#[derive(Clone, Debug)]
pub struct FormRule {
    pub variable: usize,
    pub form: ListForm,
}

#[derive(Clone, Debug)]
pub enum ListForm {
    Count(Box<ValueCount>),
    Repeats(Box<Repeats>),
    /// The number of different values is limited.
    Variety(AmountLimit),
    /// The greatest value occurs once.
    SingleMaximum,
    /// Every number is a prime.
    AllPrime,
    /// At least one number is a prime.
    SomePrime,
    /// The values rise strictly to a peak that is at neither end, and then fall strictly.
    Mountain,
    SortedColumns {
        descending: bool,
    },
    /// Each row ascends, and starts above the end of the row before it.
    SortedCells,
    /// Columns 0 and 1 are the ends of intervals. Each starts at least `gap` after another ends.
    Disjoint {
        gap: i128,
    },
    Tree(TreeForm),
    /// The number of levels of a tree, or of nested lists, is limited.
    Depth(AmountLimit),
    Traversals(Traversals),
    /// The variable is a list of nested integers, all of which lie in this span.
    Nested(Span),
    /// No list inside a list of nested integers is empty.
    NoEmptyLists,
}

/// A bound on an amount, like the `<= n` of `count(a[i] == 0) <= n`.
#[derive(Clone, Debug)]
pub struct AmountLimit {
    pub relation: Relation,
    pub bound: Expr,
}

impl AmountLimit {
    /// Returns the amounts that the limit allows in this input.
    pub fn span(&self, evaluator: &Evaluator<'_>) -> Span {
        evaluator.span(&self.bound).related(self.relation).intersect(Span::NATURAL)
    }

    fn allows(&self, evaluator: &Evaluator<'_>, amount: usize) -> bool {
        is_within(amount, self.span(evaluator))
    }
}

pub fn is_within(amount: usize, span: Span) -> bool {
    (span.least..=span.most).contains(&(amount as i128))
}

impl ListForm {
    /// Returns the rule that `variable` has this form.
    pub fn of(self, variable: usize) -> Rule {
        Rule::Form(FormRule { variable, form: self })
    }
}

impl FormRule {
    /// Returns the variable that has the form, and then all others that the rule mentions.
    pub fn variables(&self, model: &Model) -> Vec<usize> {
        let mut variables = vec![self.variable];
        let expressions = match &self.form {
            ListForm::Count(count) => {
                variables.extend(count.test.places.iter().map(|&id| model.place(id).variable));
                vec![&count.limit.bound]
            }
            ListForm::Repeats(repeats) => repeats.expressions(),
            ListForm::Variety(limit) | ListForm::Depth(limit) => vec![&limit.bound],
            ListForm::Traversals(traversals) => {
                variables.push(traversals.second);
                Vec::new()
            }
            _ => Vec::new(),
        };
        for expression in expressions {
            expression.walk(&mut |part| {
                variables.extend(model.place_of(part).map(|place| place.variable));
            });
        }
        variables
    }

    /// A variable that has no value, such as the argument of another method, passes.
    pub fn holds(&self, evaluator: &Evaluator<'_>) -> bool {
        let value = &evaluator.values[self.variable];
        if *value == Value::Null {
            return true;
        }
        let numbers = || leaf_numbers(evaluator, self.variable);
        match &self.form {
            ListForm::Count(count) => count.holds(evaluator),
            ListForm::Repeats(repeats) => repeats.holds(evaluator, &numbers()),
            ListForm::Variety(limit) => {
                limit.allows(evaluator, counts::frequencies(&numbers()).len())
            }
            ListForm::SingleMaximum => {
                counts::frequencies(&numbers()).last_key_value().is_some_and(|(_, &n)| n == 1)
            }
            ListForm::AllPrime => numbers().into_iter().all(counts::is_prime),
            ListForm::SomePrime => numbers().into_iter().any(counts::is_prime),
            ListForm::Mountain => orders::is_mountain(&numbers()),
            ListForm::SortedColumns { descending } => {
                orders::has_sorted_columns(&rows_of(value), *descending)
            }
            ListForm::SortedCells => orders::has_sorted_cells(&rows_of(value)),
            ListForm::Disjoint { gap } => orders::are_disjoint(rows_of(value), *gap),
            ListForm::Tree(form) => form.holds(value),
            ListForm::Depth(limit) => {
                let kind = &evaluator.model.variables[self.variable].kind;
                limit.allows(evaluator, trees::depth(kind, value))
            }
            ListForm::Traversals(traversals) => {
                traversals.holds(numbers(), leaf_numbers(evaluator, traversals.second))
            }
            ListForm::Nested(span) => trees::all_nested(value, &|item| match item {
                Value::Integer(number) => (span.least..=span.most).contains(number),
                _ => true,
            }),
            ListForm::NoEmptyLists => {
                trees::all_nested(value, &|item| Datum::Value(item).len() != Some(0))
            }
        }
    }
}

/// Returns the innermost numbers or characters of a variable, in order.
pub fn leaf_numbers(evaluator: &Evaluator<'_>, variable: usize) -> Vec<i128> {
    let mut numbers = Vec::new();
    let leaves = evaluator.model.leaves(InputPlace::whole(variable));
    evaluator.for_each(&leaves, |_, datum| numbers.extend(datum.number()));
    numbers
}

/// Returns the numbers of each row of a grid.
pub fn rows_of(grid: &Value) -> Vec<Vec<i128>> {
    let numbers = |row: Datum<'_>| row.items().filter_map(Datum::number).collect();
    Datum::Value(grid).items().map(numbers).collect()
}
