//! What constraints speak of, and what they can say.

use judge_harness::notation::{Layout, Type};

/// Floats are whole numbers of the site's last decimal.
pub const FLOAT_UNIT: i128 = 100_000;

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub variables: Vec<Variable>,
    /// A function, or a class's constructor and then its methods.
    pub functions: Vec<Function>,
    pub is_class: bool,
    places: Vec<Place>,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub kind: Type,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Of the function, or of the constructor.
    Argument,
    /// Of each method that has a parameter of this name and type.
    Passed,
    /// A name that only the statement has, like the `n` of `n == nums.length`.
    Free,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub variables: Vec<usize>,
}

/// A variable or a part of one, like `grid[i][0]`; or the length of that.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub variable: usize,
    pub steps: Vec<Step>,
    pub length: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// `[i]`, or `[i + 1]` with an offset.
    Each(Letter, i64),
    At(Expr),
}

/// An index such as `i`, from 1 for `a`. Those past `z` are for steps that no line spells out.
pub type Letter = usize;
pub const LETTERS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlaceId(pub usize);

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i128),
    Place(PlaceId),
    Index(Letter),
    Apply(Operator, Box<[Expr; 2]>),
    /// The operator over all that a place stands for, with the lengths that count those.
    Fold(Operator, PlaceId, Vec<PlaceId>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Least,
    Greatest,
}

impl Operator {
    pub fn of(self, left: Expr, right: Expr) -> Expr {
        Expr::Apply(self, Box::new([left, right]))
    }
}

/// The number that is so many of [`FLOAT_UNIT`]'s parts.
pub fn decimal(units: i128) -> Expr {
    Operator::Divide.of(Expr::Number(units), Expr::Number(FLOAT_UNIT))
}

impl Expr {
    pub fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        if let Self::Apply(_, operands) = self {
            operands.iter().for_each(|operand| operand.walk(visit));
        }
    }
}

impl Place {
    pub fn whole(variable: usize) -> Self {
        Self { variable, steps: Vec::new(), length: false }
    }

    pub fn then(mut self, step: Step) -> Self {
        self.steps.push(step);
        self
    }

    pub fn each(self) -> Self {
        let letter = 27 + self.steps.len();
        self.then(Step::Each(letter, 0))
    }

    pub fn column(self, column: usize) -> Self {
        self.then(Step::At(Expr::Number(column as i128)))
    }

    pub fn length(self) -> Self {
        Self { length: true, ..self }
    }

    /// The list that the first `depth` steps lead to.
    pub fn prefix(&self, depth: usize) -> Self {
        Self { variable: self.variable, steps: self.steps[..depth].to_vec(), length: false }
    }

    /// The index of the last step, where that is a plain number.
    pub fn last_column(&self) -> Option<usize> {
        let Some(&Step::At(Expr::Number(column))) = self.steps.last() else { return None };
        column.try_into().ok()
    }

    /// Whether it stands for many values.
    pub fn repeats(&self) -> bool {
        self.steps.iter().any(|step| matches!(step, Step::Each(..)))
    }

    /// Whether both are values, or both lengths, equally deep in one variable.
    pub fn is_level_with(&self, other: &Self) -> bool {
        (self.variable, self.steps.len(), self.length)
            == (other.variable, other.steps.len(), other.length)
    }

    /// Whether what holds of this place holds of the other.
    pub fn covers(&self, other: &Self) -> bool {
        let is_free = |(at, step): (usize, &Step)| {
            matches!(step, Step::Each(_, 0)) && !self.steps[..at].contains(step)
        };
        let mut steps = self.steps.iter().enumerate().zip(&other.steps);
        self == other
            || self.is_level_with(other)
                && steps.all(|(own, theirs)| {
                    is_free(own) || matches!(theirs, Step::At(_)) && own.1 == theirs
                })
    }
}

/// The type of what a value holds, if it holds anything.
pub fn element(kind: &Type) -> Option<&Type> {
    match kind {
        Type::List(element) => Some(element),
        Type::LinkedList | Type::Tree => Some(&Type::Scalar("i32")),
        Type::Scalar("String") => Some(&Type::Scalar("char")),
        _ => None,
    }
}

impl Model {
    pub fn of(layout: &Layout) -> Self {
        let mut model = Self { is_class: matches!(layout, Layout::Class(_)), ..Self::default() };
        for signature in layout.signatures() {
            let role = if model.functions.is_empty() { Role::Argument } else { Role::Passed };
            let parameters = signature.parameters.iter();
            let variables = parameters.map(|(name, kind)| model.declare(name, kind, role));
            let function =
                Function { name: signature.name.clone(), variables: variables.collect() };
            model.functions.push(function);
        }
        model
    }

    pub fn declare(&mut self, name: &str, kind: &Type, role: Role) -> usize {
        let is_it = |old: &Variable| old.name == name && old.kind == *kind && old.role == role;
        self.variables.iter().position(is_it).unwrap_or_else(|| {
            self.variables.push(Variable { name: name.to_owned(), kind: kind.clone(), role });
            self.variables.len() - 1
        })
    }

    pub fn id(&mut self, place: Place) -> PlaceId {
        PlaceId(self.places.iter().position(|old| *old == place).unwrap_or_else(|| {
            self.places.push(place);
            self.places.len() - 1
        }))
    }

    pub fn term(&mut self, place: Place) -> Expr {
        Expr::Place(self.id(place))
    }

    pub fn place(&self, id: PlaceId) -> &Place {
        &self.places[id.0]
    }

    pub fn places(&self) -> impl Iterator<Item = (PlaceId, &Place)> {
        self.places.iter().enumerate().map(|(id, place)| (PlaceId(id), place))
    }

    /// The place of a variable's length, or of its value if it has no length.
    pub fn measure(&self, variable: usize) -> Option<PlaceId> {
        let length = element(&self.variables[variable].kind).is_some();
        let is_it =
            |it: &Place| it.steps.is_empty() && (it.variable, it.length) == (variable, length);
        self.places.iter().position(is_it).map(PlaceId)
    }

    /// Gives nothing for a place that its variable does not have.
    pub fn kind(&self, place: &Place) -> Option<&Type> {
        let whole = &self.variables[place.variable].kind;
        let kind = place.steps.iter().try_fold(whole, |kind, _| element(kind))?;
        if place.length { element(kind).map(|_| &Type::Scalar("usize")) } else { Some(kind) }
    }

    pub fn holds_more(&self, place: &Place) -> bool {
        self.kind(place).and_then(element).is_some()
    }

    /// The numbers or characters that a place holds, however deep.
    pub fn leaves(&self, mut place: Place) -> Place {
        while self.holds_more(&place) {
            place = place.each();
        }
        place
    }

    /// As a statement would write it.
    pub fn spelled(&self, place: &Place) -> String {
        let mut text = self.variables[place.variable].name.clone();
        for (step, letter) in place.steps.iter().zip(('i'..='z').cycle()) {
            text += &match step {
                Step::At(Expr::Number(column)) => format!("[{column}]"),
                _ => format!("[{letter}]"),
            };
        }
        text + if place.length { ".length" } else { "" }
    }
}
