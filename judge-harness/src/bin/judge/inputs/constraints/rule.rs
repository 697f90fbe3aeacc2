//! The rules that lines of constraints come to.

use super::model::{Expr, FLOAT_UNIT, Letter, Model, Operator, Place, PlaceId, Step};
use super::span::Span;
use judge_harness::notation::Type;

#[derive(Clone, Debug)]
pub enum Rule {
    Holds(Condition),
    Distinct(Distinct),
    Sorted(Sorted),
    /// A string is one of these.
    OneOf(Place, Vec<String>),
    /// What stands at the first place also stands at the second.
    Among(Place, Place),
    SearchTree(usize),
    Graph(Graph),
    /// The variable gives each node's parent, in a tree whose root is node 0.
    Parents(usize),
    /// These methods, by their index, are called at most so many times in all.
    Calls(Vec<usize>, usize),
    /// These methods are called only while the object holds something.
    NonEmpty(Vec<usize>),
    /// From call to call, the variable grows by this much at least.
    Rising(usize, i128),
}

impl Rule {
    /// What stands at the places differs, within the list that so many steps lead to.
    pub fn distinct(places: Vec<Place>, within: usize) -> Self {
        Self::Distinct(Distinct { places, within, columns: Vec::new(), unordered: false })
    }
}

#[derive(Clone, Debug)]
pub struct Distinct {
    pub places: Vec<Place>,
    /// How many steps lead to the list within which they differ.
    pub within: usize,
    /// Of rows, the columns that count; all, if this is empty.
    pub columns: Vec<usize>,
    /// Whether `[1,2]` repeats `[2,1]`.
    pub unordered: bool,
}

#[derive(Clone, Debug)]
pub struct Sorted {
    pub list: Place,
    pub column: Option<usize>,
    pub descending: bool,
    pub rotated: bool,
}

/// The first two columns of a variable's rows connect all nodes.
#[derive(Clone, Debug)]
pub struct Graph {
    pub variable: usize,
    /// The number of nodes. A tree has one more than it has edges.
    pub nodes: Expr,
    pub first_label: i128,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

impl Relation {
    /// For the two sides in the other order.
    pub fn mirrored(self) -> Self {
        use Relation::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
        [Greater, AtLeast, Equal, Unequal, AtMost, Less][self as usize]
    }

    pub fn negated(self) -> Self {
        use Relation::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
        [AtLeast, Greater, Unequal, Equal, Less, AtMost][self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Comparison(pub Expr, pub Relation, pub Expr);

/// For every value of its indices, all comparisons of some alternative hold.
#[derive(Clone, Debug)]
pub struct Condition {
    pub alternatives: Vec<Vec<Comparison>>,
    pub places: Vec<PlaceId>,
    /// Each index, with the list that it runs over.
    pub loops: Vec<(Letter, Place)>,
    /// Whether it has a sum, a least or a greatest element.
    pub folds: bool,
    /// Whether it may rule out values inside a range, or depends on an index as a number.
    pub is_irregular: bool,
}

impl Condition {
    /// Gives nothing where a side is no number, where nothing of the input is named, or where the
    /// indices run over two lists, which would take quadratic time to check.
    pub fn new(model: &Model, mut alternatives: Vec<Vec<Comparison>>) -> Option<Self> {
        let (mut places, mut named, mut indices) = (Vec::new(), Vec::new(), Vec::new());
        let (mut folds, mut is_irregular) = (false, false);
        for Comparison(left, relation, right) in alternatives.iter_mut().flatten() {
            is_irregular |= *relation == Relation::Unequal;
            if is_float(model, left) || is_float(model, right) {
                (*left, *right) = (in_float_units(model, left), in_float_units(model, right));
            }
            for side in [left, right] {
                fold_constants(side);
                side.walk(&mut |expr| match expr {
                    &Expr::Place(id) => named.push(id),
                    Expr::Fold(_, id, counts) => {
                        folds = true;
                        places.extend(counts.iter().chain([id]));
                    }
                    &Expr::Index(letter) => indices.push(letter),
                    Expr::Apply(Operator::Remainder | Operator::Greatest, _) => is_irregular = true,
                    _ => {}
                });
            }
        }
        let mut loops = Vec::<(Letter, Place)>::new();
        for place in named.iter().map(|&id| model.place(id)) {
            for (letter, list) in place.loops() {
                if loops.iter().all(|&(old, _)| old != letter) {
                    let outer = list.loops().count();
                    (outer == loops.len()).then(|| loops.push((letter, list)))?;
                }
            }
        }
        places.extend(named);
        places.sort_by_key(|id| id.0);
        places.dedup();
        let is_number = |&id: &PlaceId| !model.holds_more(model.place(id));
        let is_bound = |letter: &Letter| loops.iter().any(|(bound, _)| bound == letter);
        let is_sound = places.iter().all(is_number) && indices.iter().all(is_bound);
        is_irregular |= !indices.is_empty();
        (is_sound && !places.is_empty()).then_some(Self {
            alternatives,
            places,
            loops,
            folds,
            is_irregular,
        })
    }

    pub fn is_equation(&self) -> bool {
        matches!(&self.alternatives[..], [all] if matches!(all[..], [Comparison(_, Relation::Equal, _)]))
    }
}

impl Place {
    /// Each of its indices, with the list that it runs over.
    pub fn loops(&self) -> impl Iterator<Item = (Letter, Self)> {
        self.steps.iter().enumerate().filter_map(|(depth, step)| match step {
            &Step::Each(letter, _) => Some((letter, self.prefix(depth))),
            Step::At(_) => None,
        })
    }
}

fn fold_constants(expr: &mut Expr) {
    let Expr::Apply(operator, parts) = expr else { return };
    parts.iter_mut().for_each(fold_constants);
    if let [Expr::Number(left), Expr::Number(right)] = **parts
        && let Some(number) = Span::point(left).apply(*operator, Span::point(right)).as_point()
    {
        *expr = Expr::Number(number);
    }
}

fn is_float(model: &Model, expr: &Expr) -> bool {
    let mut found = false;
    expr.walk(&mut |expr| {
        found |= matches!(expr, &Expr::Place(id) if model.kind(model.place(id)) == Some(&Type::Scalar("f64")));
    });
    found
}

fn in_float_units(model: &Model, expr: &Expr) -> Expr {
    match expr {
        _ if is_float(model, expr) => expr.clone(),
        Expr::Apply(Operator::Divide, parts) if parts[1] == Expr::Number(FLOAT_UNIT) => {
            parts[0].clone()
        }
        Expr::Apply(Operator::Subtract, parts) => Expr::Apply(
            Operator::Subtract,
            parts.each_ref().map(|p| in_float_units(model, p)).into(),
        ),
        _ => Operator::Multiply.of(expr.clone(), Expr::Number(FLOAT_UNIT)),
    }
}
