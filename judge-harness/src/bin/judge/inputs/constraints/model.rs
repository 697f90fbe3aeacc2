//! The things that constraints talk about: variables, places inside them, and expressions.

use judge_harness::notation::{Layout, Type};

/// A float is stored as an integer: its value times this. The site shows five decimals.
pub const FLOAT_UNIT: i128 = 100_000;

/// An index such as the `i` of `nums[i]`, where `a` is 1 and `z` is 26.
pub type Letter = usize;
/// Letters from this one on are indices that no line spells out.
const FIRST_HIDDEN_LETTER: Letter = 27;
pub const LETTER_COUNT: usize = 64;

/// The variables of a problem, and every place that its constraints mention.
///
/// Other code refers to a variable or a function by its index in these lists.
#[derive(Clone, Debug, Default)]
pub struct Model {
    pub variables: Vec<Variable>,
    /// The solution's function, or a class's constructor followed by its methods.
    pub functions: Vec<ModelFunction>,
    pub is_class: bool,
    /// Whether nodes and permutations start at 1 where the examples allow 0 too.
    pub counts_from_one: bool,
    /// The variable that counts the tests of a stdin input. It is overwritten once they are made.
    pub test_count: Option<usize>,
    places: Vec<InputPlace>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    pub name: String,
    pub kind: Type,
    pub role: VariableRole,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum VariableRole {
    /// A parameter of the function or of the constructor.
    Argument,
    /// A parameter of a method. Methods share the variable if its name and type are the same.
    MethodArgument,
    /// A name that only the statement has, like the `n` of `n == nums.length`.
    Free,
}

#[derive(Clone, Debug)]
pub struct ModelFunction {
    pub name: String,
    /// The variable of each parameter.
    pub variables: Vec<usize>,
}

/// A variable, a part of one, or a length. Examples are `k`, `grid[i][0]` and `grid[i].length`.
#[derive(Clone, Debug, PartialEq)]
pub struct InputPlace {
    pub variable: usize,
    pub steps: Vec<Subscript>,
    pub is_length: bool,
}

/// One step from a list to its elements.
#[derive(Clone, Debug, PartialEq)]
pub enum Subscript {
    /// Every element: `[i]`, or `[i + 1]` with an offset of 1.
    Each { letter: Letter, offset: i64 },
    /// One element: `[0]` or `[n - 1]`.
    At(Expr),
}

/// The index of a place in its [`Model`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlaceId(usize);

impl PlaceId {
    pub fn index(self) -> usize {
        self.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i128),
    Place(PlaceId),
    /// An index used as a number, like the last `i` of `parent[i] < i`.
    Index(Letter),
    Apply {
        operator: Operator,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    /// The sum, minimum or maximum of all values at a place. The product of `lengths` is the
    /// number of those values.
    Fold {
        operator: Operator,
        place: PlaceId,
        lengths: Vec<PlaceId>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
}

impl Operator {
    /// Returns the expression that applies this operator to two operands.
    pub fn of(self, left: Expr, right: Expr) -> Expr {
        Expr::Apply { operator: self, left: Box::new(left), right: Box::new(right) }
    }
}

impl Expr {
    /// A decimal number, counted in [`FLOAT_UNIT`]s: `decimal(150_000)` is 1.5.
    pub fn decimal(units: i128) -> Self {
        Operator::Divide.of(Self::Number(units), Self::Number(FLOAT_UNIT))
    }

    /// Visits this expression and every expression inside it.
    pub fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        if let Self::Apply { left, right, .. } = self {
            left.walk(visit);
            right.walk(visit);
        }
    }

    /// Returns whether some place in the expression, outside any fold, passes `test`.
    pub fn has_place(&self, test: &impl Fn(PlaceId) -> bool) -> bool {
        match self {
            Self::Place(id) => test(*id),
            Self::Apply { left, right, .. } => left.has_place(test) || right.has_place(test),
            _ => false,
        }
    }
}

/// The index `letter` runs over the elements of `list`.
#[derive(Clone, Debug)]
pub struct IndexLoop {
    pub letter: Letter,
    pub list: InputPlace,
}

impl InputPlace {
    pub fn whole(variable: usize) -> Self {
        Self { variable, steps: Vec::new(), is_length: false }
    }

    pub fn with_step(mut self, step: Subscript) -> Self {
        self.steps.push(step);
        self
    }

    /// Turns `a` into `a[i]`.
    pub fn each(self) -> Self {
        let letter = FIRST_HIDDEN_LETTER + self.steps.len();
        self.with_step(Subscript::Each { letter, offset: 0 })
    }

    /// Turns `a` into `a[column]`.
    pub fn column(self, column: usize) -> Self {
        self.with_step(Subscript::At(Expr::Number(column as i128)))
    }

    /// Turns `a` into `a.length`.
    pub fn length(self) -> Self {
        Self { is_length: true, ..self }
    }

    /// Returns the list that the first `depth` steps lead to.
    pub fn prefix(&self, depth: usize) -> Self {
        Self { variable: self.variable, steps: self.steps[..depth].to_vec(), is_length: false }
    }

    /// Returns the last subscript if it is a plain number, like the 1 of `edges[i][1]`.
    pub fn last_column(&self) -> Option<usize> {
        let Some(&Subscript::At(Expr::Number(column))) = self.steps.last() else { return None };
        column.try_into().ok()
    }

    /// Returns whether this is column 0 or column 1 of the variable `edges`.
    pub fn is_end_of_edge(&self, edges: usize) -> bool {
        self.variable == edges && matches!(self.last_column(), Some(0 | 1))
    }

    /// Returns whether the place stands for many values, as `a[i]` does and `a[0]` does not.
    pub fn repeats(&self) -> bool {
        self.steps.iter().any(|step| matches!(step, Subscript::Each { .. }))
    }

    /// Returns a loop for each index of the place, outermost first.
    pub fn loops(&self) -> impl Iterator<Item = IndexLoop> {
        self.steps.iter().enumerate().filter_map(|(depth, step)| match *step {
            Subscript::Each { letter, .. } => Some(IndexLoop { letter, list: self.prefix(depth) }),
            Subscript::At(_) => None,
        })
    }

    /// Returns whether both places are values, or both lengths, at the same depth of one variable.
    pub fn is_level_with(&self, other: &Self) -> bool {
        self.variable == other.variable
            && self.steps.len() == other.steps.len()
            && self.is_length == other.is_length
    }

    /// Returns whether everything that is true of this place is true of `other`. For example,
    /// `g[i][j]` covers `g[0][j]`, but `g[i][i]` does not.
    pub fn covers(&self, other: &Self) -> bool {
        let covers_step = |depth: usize| {
            let step = &self.steps[depth];
            match step {
                Subscript::Each { offset, .. } => {
                    *offset == 0 && !self.steps[..depth].contains(step)
                }
                Subscript::At(_) => *step == other.steps[depth],
            }
        };
        self == other || (self.is_level_with(other) && (0..self.steps.len()).all(covers_step))
    }
}

/// Returns the type of the elements of a list, a tree or a string.
pub fn element_type(kind: &Type) -> Option<&Type> {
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
        for (index, signature) in layout.signatures().iter().enumerate() {
            let role =
                if index == 0 { VariableRole::Argument } else { VariableRole::MethodArgument };
            let parameters = signature.parameters.iter();
            let variables =
                parameters.map(|(name, kind)| model.declare(name, kind, role)).collect();
            model.functions.push(ModelFunction { name: signature.name.clone(), variables });
        }
        model
    }

    /// Returns the index of the variable, and adds the variable if it is new.
    pub fn declare(&mut self, name: &str, kind: &Type, role: VariableRole) -> usize {
        let variable = Variable { name: name.to_owned(), kind: kind.clone(), role };
        index_or_push(&mut self.variables, variable)
    }

    /// The numbers that nodes and permutations may start at, with the likelier one first.
    pub fn first_labels(&self) -> [i128; 2] {
        if self.counts_from_one { [1, 0] } else { [0, 1] }
    }

    pub fn is_free(&self, variable: usize) -> bool {
        self.variables[variable].role == VariableRole::Free
    }

    /// Returns whether the variable is a list, a tree or a string.
    pub fn is_collection(&self, variable: usize) -> bool {
        element_type(&self.variables[variable].kind).is_some()
    }

    /// Returns the whole place of each variable that passes `test`.
    pub fn variables_where(&self, test: impl Fn(&Variable) -> bool) -> Vec<InputPlace> {
        let ids = (0..self.variables.len()).filter(|&id| test(&self.variables[id]));
        ids.map(InputPlace::whole).collect()
    }

    /// Returns the id of the place, and adds the place if it is new.
    pub fn id(&mut self, place: InputPlace) -> PlaceId {
        PlaceId(index_or_push(&mut self.places, place))
    }

    /// Returns the place as an expression, and adds the place if it is new.
    pub fn term(&mut self, place: InputPlace) -> Expr {
        Expr::Place(self.id(place))
    }

    pub fn place(&self, id: PlaceId) -> &InputPlace {
        &self.places[id.index()]
    }

    /// Returns the place if the expression is nothing but a place.
    pub fn place_of(&self, expr: &Expr) -> Option<&InputPlace> {
        if let Expr::Place(id) = expr { Some(self.place(*id)) } else { None }
    }

    pub fn places(&self) -> impl Iterator<Item = (PlaceId, &InputPlace)> {
        self.places.iter().enumerate().map(|(index, place)| (PlaceId(index), place))
    }

    /// Returns the place of a variable's length, or of its value if it has no length.
    pub fn length_or_value(&self, variable: usize) -> Option<PlaceId> {
        let is_length = self.is_collection(variable);
        let wanted = InputPlace { is_length, ..InputPlace::whole(variable) };
        self.places.iter().position(|place| *place == wanted).map(PlaceId)
    }

    /// Returns the type at a place, or `None` if its variable has no such place.
    pub fn kind(&self, place: &InputPlace) -> Option<&Type> {
        let mut kind = &self.variables[place.variable].kind;
        for _ in &place.steps {
            kind = element_type(kind)?;
        }
        if place.is_length {
            element_type(kind).map(|_| &Type::Scalar("usize"))
        } else {
            Some(kind)
        }
    }

    /// Returns whether the place has the scalar type `name`, such as `"char"`.
    pub fn has_type(&self, place: &InputPlace, name: &'static str) -> bool {
        self.kind(place) == Some(&Type::Scalar(name))
    }

    /// Returns whether the place is a list, a tree or a string.
    pub fn has_elements(&self, place: &InputPlace) -> bool {
        self.kind(place).and_then(element_type).is_some()
    }

    /// Returns the innermost elements of a place. For example, `grid` becomes `grid[i][j]`.
    pub fn leaves(&self, mut place: InputPlace) -> InputPlace {
        while self.has_elements(&place) {
            place = place.each();
        }
        place
    }

    /// Like [`Self::leaves`], for a term that is a place. Returns any other term unchanged.
    pub fn leaves_of_term(&mut self, term: &Expr) -> Expr {
        match self.place_of(term) {
            Some(place) => self.term(self.leaves(place.clone())),
            None => term.clone(),
        }
    }

    /// Returns the place as a statement would write it.
    pub fn spell(&self, place: &InputPlace) -> String {
        let mut text = self.variables[place.variable].name.clone();
        for (step, letter) in place.steps.iter().zip(('i'..='z').cycle()) {
            text += &match step {
                Subscript::At(Expr::Number(column)) => format!("[{column}]"),
                _ => format!("[{letter}]"),
            };
        }
        if place.is_length {
            text += ".length";
        }
        text
    }
}

fn index_or_push<T: PartialEq>(items: &mut Vec<T>, item: T) -> usize {
    if let Some(index) = items.iter().position(|known| *known == item) {
        return index;
    }
    items.push(item);
    items.len() - 1
}
