//! What a crate's `src/inputs.rs` tells the judge.

use crate::child::batch::unpack;
use crate::child::bench::Timer;
use crate::function::Function;
use crate::notation::{Arguments, placed};
use crate::{Fault, Random, Size, text};
use std::borrow::Borrow;
use std::path::Path;

type Check = Box<dyn Fn(&str, &[&str]) -> Result<(), Fault>>;
type Text<T> = Box<dyn Fn(T) -> String>;

/// What a legal input is, and how to make one. `src/inputs.rs` returns it from `pub fn inputs()`.
///
/// `T` is the argument's type, a tuple of them for several, or `String` for a stdin program.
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
    check: Option<Check>,
    pub(crate) families: Vec<Family>,
    /// Turns an input into the arguments of the bound function.
    pub(crate) arguments: Text<String>,
    pub(crate) floor: Option<(&'static str, Timer)>,
}

impl InputSet {
    /// One family, which gives the packed inputs in turn.
    pub(crate) fn listed(packed: &str) -> Self {
        let texts = Vec::from_iter(unpack(packed).map(str::to_owned));
        let family = move |random: &mut Random| texts[random.index() % texts.len()].clone();
        Inputs::generator(family).set
    }

    /// Takes an input, and the parameters' names.
    pub(crate) fn check(&self, input: &str, names: &[&str]) -> Result<(), Fault> {
        self.check.as_ref().map_or(Ok(()), |check| check(input, names))
    }

    /// Without a check the file is not read, since a program's input need not be text.
    pub(crate) fn check_file(&self, file: &Path, names: &[&str]) -> Result<(), Fault> {
        self.check.as_ref().map_or(Ok(()), |check| check(&text::read(file)?, names))
    }

    /// Whether an input is known to be legal, which none is without a check.
    pub(crate) fn vouch_for(&self, input: &str, names: &[&str]) -> Result<(), Fault> {
        self.check.as_ref().ok_or_else(|| Fault::new("nothing checks it"))?(input, names)
    }
}

pub(crate) struct Family {
    pub name: &'static str,
    make: Box<dyn Fn(&mut Random) -> String>,
}

impl Family {
    /// The family's `index`th input under a seed, which depends on nothing else.
    pub fn input(&self, seed: u64, index: usize, size: Size) -> String {
        let seed =
            self.name.bytes().fold(seed, |seed: u64, byte| seed.rotate_left(7) ^ u64::from(byte));
        (self.make)(&mut Random::for_input(seed, index, size))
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

    /// For a stdin program, with one family and no check. Every case then counts as legal, and
    /// `judge stress` reports a failing input as it was made, since a part of it may not be legal.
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
    fn with(write: fn(&T) -> String, check: Option<Check>) -> Self {
        let arguments = Box::new(|text| text);
        Self { write, set: InputSet { check, families: Vec::new(), arguments, floor: None } }
    }

    /// Adds a kind of input. `make` takes its sizes from [`Random::size`], so that it serves both
    /// where small inputs are wanted and where the largest are.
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
