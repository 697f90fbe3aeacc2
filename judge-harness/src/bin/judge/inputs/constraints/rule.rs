//! The rules that lines of constraints are turned into.

use super::forms::FormRule;
use super::graph::Graph;
use super::model::{Expr, FLOAT_UNIT, IndexLoop, InputPlace, Letter, Model, Operator, PlaceId};
use super::span::Span;
use super::text::TextRule;

/// One fact that is true of every legal input.
#[derive(Clone, Debug)]
pub enum Rule {
    Holds(Condition),
    Distinct(Distinct),
    Sorted(Sorted),
    Text(TextRule),
    Form(FormRule),
    /// The string at `place` is one of `texts`.
    OneOf {
        place: InputPlace,
        texts: Vec<String>,
    },
    /// Every value at `part` also occurs at `whole`.
    Among {
        part: InputPlace,
        whole: InputPlace,
    },
    /// The variable is a binary search tree.
    SearchTree {
        variable: usize,
    },
    Graph(Graph),
    /// These methods are called at most `limit` times in total.
    Calls {
        methods: Vec<usize>,
        limit: usize,
    },
    /// These methods are called only while the object is not empty.
    NonEmpty {
        methods: Vec<usize>,
    },
    /// From call to call, the variable grows by at least `step`.
    Rising {
        variable: usize,
        step: i128,
    },
}

impl Rule {
    /// Returns the rule `left relation right`, or `None` as [`Condition::new`] does.
    pub fn compare(model: &Model, left: &Expr, relation: Relation, right: &Expr) -> Option<Self> {
        let predicate = Predicate::new(left, relation, right);
        Condition::new(model, vec![vec![predicate]]).map(Self::Holds)
    }

    /// Returns a [`Distinct`] rule that compares whole values.
    pub fn distinct(places: Vec<InputPlace>, within: usize) -> Self {
        Self::Distinct(Distinct { places, within, columns: Vec::new(), unordered: false })
    }

    /// Returns the variables that the rule talks about.
    pub fn variables(&self, model: &Model) -> Vec<usize> {
        match self {
            Self::Holds(condition) => {
                condition.places.iter().map(|&id| model.place(id).variable).collect()
            }
            Self::Distinct(distinct) => {
                distinct.places.iter().map(|place| place.variable).collect()
            }
            Self::Sorted(sorted) => vec![sorted.list.variable],
            Self::Text(text) => text.variables(),
            Self::Form(rule) => rule.variables(model),
            Self::OneOf { place, .. } => vec![place.variable],
            Self::Among { part, whole } => vec![part.variable, whole.variable],
            Self::Graph(graph) => vec![graph.variable],
            Self::Rising { variable, .. } | Self::SearchTree { variable } => vec![*variable],
            Self::Calls { .. } | Self::NonEmpty { .. } => Vec::new(),
        }
    }
}

/// Returns the conditions among the rules.
pub fn conditions<'a>(rules: impl IntoIterator<Item = &'a Rule>) -> Vec<&'a Condition> {
    let as_condition = |rule: &'a Rule| match rule {
        Rule::Holds(condition) => Some(condition),
        _ => None,
    };
    rules.into_iter().filter_map(as_condition).collect()
}

/// Returns the conditions that are a single `==`.
pub fn equations<'a>(rules: impl IntoIterator<Item = &'a Rule>) -> Vec<&'a Condition> {
    let mut equations = conditions(rules);
    equations.retain(|condition| condition.is_equation());
    equations
}

/// No value occurs twice at these places.
#[derive(Clone, Debug)]
pub struct Distinct {
    pub places: Vec<InputPlace>,
    /// The depth of the list in which values must differ: 0 for the variable, 1 for each row.
    pub within: usize,
    /// If the values are rows, the columns that are compared. Empty means all columns.
    pub columns: Vec<usize>,
    /// Whether `[1,2]` counts as a repeat of `[2,1]`.
    pub unordered: bool,
}

/// A list is in order.
#[derive(Clone, Debug)]
pub struct Sorted {
    pub list: InputPlace,
    /// If the elements are rows, the column that they are sorted by.
    pub column: Option<usize>,
    pub descending: bool,
    pub rotated: bool,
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
    /// Returns the relation for swapped sides. For example, `<` becomes `>`.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Equal | Self::Unequal => self,
            Self::AtLeast => Self::AtMost,
            Self::Greater => Self::Less,
        }
    }

    /// Returns the opposite relation. For example, `<` becomes `>=`.
    pub fn negated(self) -> Self {
        match self {
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::AtLeast => Self::Less,
            Self::Greater => Self::AtMost,
        }
    }
}

/// One comparison, such as `a[i] < n`.
#[derive(Clone, Debug)]
pub struct Predicate {
    pub left: Expr,
    pub relation: Relation,
    pub right: Expr,
}

impl Predicate {
    pub fn new(left: &Expr, relation: Relation, right: &Expr) -> Self {
        Self { left: left.clone(), relation, right: right.clone() }
    }

    /// Returns the two predicates of `least <= term <= most`.
    pub fn between(term: &Expr, least: &Expr, most: &Expr) -> Vec<Self> {
        vec![Self::new(term, Relation::AtLeast, least), Self::new(term, Relation::AtMost, most)]
    }

    /// Returns the predicate if the alternatives consist of exactly one.
    pub fn only(alternatives: &[Vec<Self>]) -> Option<&Self> {
        let [alternative] = alternatives else { return None };
        let [predicate] = &alternative[..] else { return None };
        Some(predicate)
    }

    /// Scales both sides if one of them has a float, and computes their constant parts.
    fn simplify(&mut self, model: &Model) {
        if has_float(model, &self.left) || has_float(model, &self.right) {
            self.left = in_float_units(model, &self.left);
            self.right = in_float_units(model, &self.right);
        }
        fold_constants(&mut self.left);
        fold_constants(&mut self.right);
    }
}

/// An "or" of "and"s: for every value of the indices, all predicates of some alternative are true.
#[derive(Clone, Debug)]
pub struct Condition {
    pub alternatives: Vec<Vec<Predicate>>,
    /// Every place that the condition mentions.
    pub places: Vec<PlaceId>,
    /// The indices, outermost first.
    pub loops: Vec<IndexLoop>,
    /// Whether the condition has the sum, minimum or maximum of a list.
    pub has_fold: bool,
    /// Whether a range cannot describe the legal values, so that each value must be tested.
    /// Examples are `a[i] % 2 == 0`, `a[i] != k` and `a[i] < i`.
    pub is_irregular: bool,
}

impl Condition {
    /// Returns `None` if a side is not a number, if no part of the input is named, or if the
    /// indices run over two lists, which would take quadratic time to check.
    pub fn new(model: &Model, mut alternatives: Vec<Vec<Predicate>>) -> Option<Self> {
        let mut contents = ConditionContents::default();
        for predicate in alternatives.iter_mut().flatten() {
            predicate.simplify(model);
            contents.is_irregular |= predicate.relation == Relation::Unequal;
            predicate.left.walk(&mut |expr| contents.add(expr));
            predicate.right.walk(&mut |expr| contents.add(expr));
        }
        let ConditionContents { mut places, folded_places, indices, is_irregular } = contents;
        let loops = nested_loops(model, &places)?;
        let has_fold = !folded_places.is_empty();
        places.extend(folded_places);
        places.sort();
        places.dedup();

        let is_number = |&id: &PlaceId| !model.has_elements(model.place(id));
        let has_loop = |&letter: &Letter| loops.iter().any(|known| known.letter == letter);
        if places.is_empty() || !places.iter().all(is_number) || !indices.iter().all(has_loop) {
            return None;
        }
        Some(Self { alternatives, places, loops, has_fold, is_irregular })
    }

    fn is_equation(&self) -> bool {
        Predicate::only(&self.alternatives).is_some_and(|only| only.relation == Relation::Equal)
    }
}

/// What the expressions of a condition contain.
#[derive(Default)]
struct ConditionContents {
    places: Vec<PlaceId>,
    folded_places: Vec<PlaceId>,
    indices: Vec<Letter>,
    is_irregular: bool,
}

impl ConditionContents {
    fn add(&mut self, expr: &Expr) {
        match expr {
            Expr::Place(id) => self.places.push(*id),
            Expr::Fold { place, lengths, .. } => {
                self.folded_places.extend(lengths);
                self.folded_places.push(*place);
            }
            Expr::Index(letter) => {
                self.indices.push(*letter);
                self.is_irregular = true;
            }
            Expr::Apply { operator: Operator::Remainder | Operator::Max, .. } => {
                self.is_irregular = true;
            }
            _ => {}
        }
    }
}

/// Returns the loops of the places, or `None` unless each loop runs inside the one before it.
fn nested_loops(model: &Model, places: &[PlaceId]) -> Option<Vec<IndexLoop>> {
    let mut loops: Vec<IndexLoop> = Vec::new();
    for new_loop in places.iter().flat_map(|&id| model.place(id).loops()) {
        if loops.iter().any(|known| known.letter == new_loop.letter) {
            continue;
        }
        if new_loop.list.loops().count() != loops.len() {
            return None;
        }
        loops.push(new_loop);
    }
    Some(loops)
}

/// Replaces each operation on two numbers by its result.
fn fold_constants(expr: &mut Expr) {
    let Expr::Apply { operator, left, right } = expr else { return };
    fold_constants(left);
    fold_constants(right);
    if let (&Expr::Number(left), &Expr::Number(right)) = (&**left, &**right)
        && let Some(number) = Span::point(left).apply(*operator, Span::point(right)).as_point()
    {
        *expr = Expr::Number(number);
    }
}

fn has_float(model: &Model, expr: &Expr) -> bool {
    expr.has_place(&|id| model.has_type(model.place(id), "f64"))
}

/// Multiplies an expression by [`FLOAT_UNIT`], unless it has a float and so is scaled already.
fn in_float_units(model: &Model, expr: &Expr) -> Expr {
    if has_float(model, expr) {
        return expr.clone();
    }
    match expr {
        Expr::Apply { operator: Operator::Divide, left, right }
            if **right == Expr::Number(FLOAT_UNIT) =>
        {
            (**left).clone()
        }
        Expr::Apply { operator: Operator::Subtract, left, right } => {
            Operator::Subtract.of(in_float_units(model, left), in_float_units(model, right))
        }
        _ => Operator::Multiply.of(expr.clone(), Expr::Number(FLOAT_UNIT)),
    }
}
