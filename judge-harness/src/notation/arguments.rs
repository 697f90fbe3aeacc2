//! Reads and writes all the arguments of a call as Rust values.

use super::locate::all_arguments;
use super::{Data, Reader, written};
use crate::Fault;

/// All the arguments of one call: [`Nothing`] for no parameters, a value for one parameter, and a
/// tuple for two to eight.
pub trait Arguments: Sized + 'static {
    /// Reads a whole `.in` file. `names` are the parameters' names, or empty if they are not known.
    fn read_all(text: &str, names: &[&str]) -> Result<Self, Fault>;

    /// Reads values that are separated by commas and have no names, as in `Call::arguments`.
    fn read_in_order(reader: &mut Reader<'_>) -> Result<Self, Fault>;

    /// Writes each argument on its own line.
    fn write_all(&self) -> String;
}

impl<T: Data> Arguments for T {
    fn read_all(text: &str, names: &[&str]) -> Result<Self, Fault> {
        all_arguments(text, names, 1)?[0].read(&())
    }

    fn read_in_order(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let value = T::read(reader);
        reader.eat(',');
        value
    }

    fn write_all(&self) -> String {
        lines(&[self])
    }
}

impl Arguments for Nothing {
    fn read_all(text: &str, names: &[&str]) -> Result<Self, Fault> {
        all_arguments(text, names, 0)?;
        Ok(Self)
    }

    fn read_in_order(_: &mut Reader<'_>) -> Result<Self, Fault> {
        Ok(Self)
    }

    fn write_all(&self) -> String {
        String::new()
    }
}

/// The arguments of a function with no parameters.
#[derive(Clone)]
pub struct Nothing;

/// Implements [`Arguments`] for one size of tuple. Each element after the first needs a name for its
/// type, a name for its variable, and its index.
macro_rules! tuple {
    ($($T:ident $later:ident $index:tt)*) => {
        impl<A: Data, $($T: Data),*> Arguments for (A, $($T),*) {
            fn read_all(text: &str, names: &[&str]) -> Result<Self, Fault> {
                let count = [0, $($index),*].len();
                let arguments = all_arguments(text, names, count)?;
                let first: A = arguments[0].read(&())?;
                $(let $later = arguments[$index].read(&first)?;)*
                Ok((first, $($later),*))
            }

            fn read_in_order(reader: &mut Reader<'_>) -> Result<Self, Fault> {
                Ok((A::read_in_order(reader)?, $($T::read_in_order(reader)?),*))
            }

            fn write_all(&self) -> String {
                lines(&[&self.0, $(&self.$index),*])
            }
        }
    };
}
tuple!(B b 1);
tuple!(B b 1 C c 2);
tuple!(B b 1 C c 2 D d 3);
tuple!(B b 1 C c 2 D d 3 E e 4);
tuple!(B b 1 C c 2 D d 3 E e 4 F f 5);
tuple!(B b 1 C c 2 D d 3 E e 4 F f 5 G g 6);
tuple!(B b 1 C c 2 D d 3 E e 4 F f 5 G g 6 H h 7);

fn lines(arguments: &[&dyn Data]) -> String {
    arguments.iter().map(|&argument| written(argument) + "\n").collect()
}
