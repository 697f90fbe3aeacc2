//! A problem's validator and generator, which its `src/inputs.rs` defines.

use crate::child::bench::Timer;
use crate::function::Function;
use crate::notation::{Arguments, placed};
use crate::{Fault, Random, Size};
use std::borrow::Borrow;

/// Takes an input, and the names of the problem's parameters.
type ValidateText = Box<dyn Fn(&str, &[&str]) -> Result<(), Fault>>;

/// What a legal input is, and how to make one. `src/inputs.rs` returns it from `pub fn inputs()`.
///
/// `T` is the argument's type, a tuple of them for several, or `String` for a stdin program.
/// Without a family, the check filters the inputs that the judge makes from `constraints.txt`.
///
/// ```
/// use judge_harness::{Fault, Inputs, Random};
///
/// pub fn inputs() -> Inputs<Vec<i32>> {
///     Inputs::new(check).family("digits", digits)
/// }
///
/// fn check(nums: &[i32]) -> Result<(), Fault> {
///     if nums.is_empty() { Err(Fault::new("nums is empty")) } else { Ok(()) }
/// }
///
/// fn digits(random: &mut Random) -> Vec<i32> {
///     (0..random.size(1..=100_000)).map(|_| random.below(10) as i32).collect()
/// }
/// ```
pub struct Inputs<T> {
    write: fn(&T) -> String,
    pub(crate) set: InputSet,
}

/// [`Inputs`] with its type erased: every input is the text of a `.in` file.
pub struct InputSet {
    validator: Option<ValidateText>,
    pub(crate) families: Vec<Family>,
    /// Turns an input into the arguments of the bound function.
    pub(crate) arguments: Box<dyn Fn(String) -> String>,
    /// The problem's own floor for `judge bench`, with its name.
    pub(crate) floor: Option<(&'static str, Timer)>,
}

impl InputSet {
    /// One family that gives these inputs in turn.
    pub(crate) fn listed(inputs: Vec<String>) -> Self {
        let family = move |random: &mut Random| inputs[random.index() % inputs.len()].clone();
        Inputs::generator(family).set
    }

    pub(crate) fn with_families_of(self, other: Self) -> Self {
        Self { families: other.families, ..self }
    }

    pub(crate) fn has_validator(&self) -> bool {
        self.validator.is_some()
    }

    /// `names` are the problem's parameters. Without a validator, every input passes.
    pub(crate) fn validate(&self, input: &str, names: &[&str]) -> Result<(), Fault> {
        match &self.validator {
            Some(validator) => validator(input, names),
            None => Ok(()),
        }
    }
}

/// One kind of input that the generator makes.
pub(crate) struct Family {
    pub name: &'static str,
    make: Box<dyn Fn(&mut Random) -> String>,
}

impl Family {
    /// The family's `index`th input. The same arguments always give the same input.
    pub fn input(&self, seed: u64, index: usize, size: Size) -> String {
        // Two families must not get the same random numbers, so the name goes into the seed.
        let mix = |seed: u64, byte| seed.rotate_left(7) ^ u64::from(byte);
        let family_seed = self.name.bytes().fold(seed, mix);
        (self.make)(&mut Random::for_input(family_seed, index, size))
    }
}

impl<T: Arguments> Inputs<T> {
    /// For a function. A case that `check` refuses is `BAD`, and no solution sees it.
    pub fn new<B: ToOwned<Owned = T> + ?Sized + 'static>(check: fn(&B) -> Result<(), Fault>) -> Self
    where
        T: Borrow<B>,
    {
        let check = move |text: &str, names: &[&str]| {
            check(T::read_all(text, names)?.borrow()).map_err(|fault| placed(fault, text, names))
        };
        Self::with(T::write_all, Some(Box::new(check)))
    }
}

impl Inputs<String> {
    /// For a stdin program, whose inputs are whole texts.
    pub fn stdin(check: fn(&str) -> Result<(), Fault>) -> Self {
        Self::with(String::clone, Some(Box::new(move |text, _| check(text))))
    }

    /// For a stdin program, with one family and no validator. Every case then counts as legal.
    /// `judge stress` does not shrink a failing input, since a part of it may not be legal.
    pub fn generator(make: impl Fn(&mut Random) -> String + 'static) -> Self {
        Self::with(String::clone, None).family("random", make)
    }

    /// For a stdin program that also binds a function: gives the function's arguments for a
    /// generated input.
    #[must_use]
    pub fn arguments<A: Arguments>(mut self, arguments: fn(&str) -> A) -> Self {
        self.set.arguments = Box::new(move |text| arguments(&text).write_all());
        self
    }
}

impl<T: 'static> Inputs<T> {
    fn with(write: fn(&T) -> String, validator: Option<ValidateText>) -> Self {
        let arguments = Box::new(|text| text);
        Self { write, set: InputSet { validator, families: Vec::new(), arguments, floor: None } }
    }

    /// Adds a kind of input. `make` should take its sizes from [`Random::size`]. The judge can then
    /// use it for both the small inputs and the largest ones.
    #[must_use]
    pub fn family(mut self, name: &'static str, make: impl Fn(&mut Random) -> T + 'static) -> Self {
        let write = self.write;
        self.set.families.push(Family { name, make: Box::new(move |random| write(&make(random))) });
        self
    }

    /// Replaces the floor that `judge bench` measures against, which is otherwise the time to
    /// receive the arguments and drop them. `floor` has the solution's parameters.
    #[must_use]
    pub fn floor<S, F: Function<S, Input: Clone>>(mut self, name: &'static str, floor: F) -> Self {
        self.set.floor = Some((name, Timer::of(floor)));
        self
    }
}

impl<T> From<Inputs<T>> for InputSet {
    fn from(inputs: Inputs<T>) -> Self {
        inputs.set
    }
}
