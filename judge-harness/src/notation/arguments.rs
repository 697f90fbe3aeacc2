//! Whole case files: the arguments in a `.in` file, and the answer in a `.out` file.

use super::{Data, Reader, Value};
use crate::Fault;
use crate::text::{clip, counted};

const INPUT_LABELS: &[&str] = &["input", "输入", "輸入"];
const OUTPUT_LABELS: &[&str] = &["output", "expected", "输出", "輸出", "预期结果"];

/// All the arguments of one call: a value for one parameter, and a tuple for any other number.
pub trait Arguments: Sized + 'static {
    /// `names` are the parameters' names, or empty where they are not known.
    fn read_all(text: &str, names: &[&str]) -> Result<Self, Fault>;

    /// Writes an argument a line.
    fn write_all(&self) -> String;
}

impl<T: Data> Arguments for T {
    fn read_all(text: &str, names: &[&str]) -> Result<Self, Fault> {
        locate(text, names, 1)?[0].read()
    }

    fn write_all(&self) -> String {
        lines(&[self])
    }
}

impl Arguments for Nothing {
    fn read_all(text: &str, names: &[&str]) -> Result<Self, Fault> {
        locate(text, names, 0).map(|_| Self)
    }

    fn write_all(&self) -> String {
        String::new()
    }
}

/// The arguments of a function with no parameters.
#[derive(Clone)]
pub struct Nothing;

macro_rules! tuple {
    ($($T:ident $index:tt)*) => {
        impl<$($T: Data),*> Arguments for ($($T),*) {
            fn read_all(text: &str, names: &[&str]) -> Result<Self, Fault> {
                let arguments = locate(text, names, [$($index),*].len())?;
                Ok(($(arguments[$index].read()?),*))
            }

            fn write_all(&self) -> String {
                lines(&[$(&self.$index),*])
            }
        }
    };
}
tuple!(A 0 B 1);
tuple!(A 0 B 1 C 2);
tuple!(A 0 B 1 C 2 D 3);
tuple!(A 0 B 1 C 2 D 3 E 4);
tuple!(A 0 B 1 C 2 D 3 E 4 F 5);
tuple!(A 0 B 1 C 2 D 3 E 4 F 5 G 6);
tuple!(A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7);

fn lines(arguments: &[&dyn Data]) -> String {
    arguments.iter().map(|&argument| super::written(argument) + "\n").collect()
}

/// Reads an expected answer as a `T`, and writes it as a `T` writes itself.
pub fn read_answer<T: Data>(text: &str) -> Result<String, Fault> {
    let mut reader = Reader::new(text);
    skip_label(&mut reader, OUTPUT_LABELS);
    let answer = T::read(&mut reader).map_err(|fault| fault.about("the answer"))?;
    match reader.peek() {
        None => Ok(super::written(&answer)),
        Some(_) => Err(reader.expected("nothing after the answer")),
    }
}

/// Gives a fault in the values that were read from `text` its place there: that of the element
/// which it names, or else the line where the arguments start.
pub(crate) fn placed(fault: Fault, text: &str, names: &[&str]) -> Fault {
    let element = || {
        let (name, indices) = fault.element.as_deref()?;
        let argument = names.iter().position(|known| same_name(known, name));
        let arguments = locate(text, names, names.len().max(1)).ok()?;
        let mut reader = arguments[argument.or((arguments.len() == 1).then_some(0))?].start;
        for &index in indices {
            reader.eat('[').then_some(())?;
            for _ in 0..index {
                skip_value(&mut reader).ok()?;
                reader.eat(',');
            }
        }
        Some(reader.fault(&fault.cause))
    };
    match element() {
        Some(placed) => placed,
        None if fault.line == 0 => fault.on_line(Reader::new(text).fault("").line),
        None => fault,
    }
}

/// Where one argument's value starts.
struct Argument<'a> {
    start: Reader<'a>,
    /// The `name` of `name = value`.
    given_name: Option<String>,
    /// What messages call it.
    title: String,
}

impl Argument<'_> {
    fn read<T: Data>(&self) -> Result<T, Fault> {
        T::read(&mut { self.start }).map_err(|fault| fault.about(&self.title))
    }
}

/// Finds exactly `count` arguments, and puts them in the parameters' order: by name when every
/// name is a parameter's, and else as they stand.
fn locate<'a>(text: &'a str, names: &[&str], count: usize) -> Result<Vec<Argument<'a>>, Fault> {
    let title = |index: usize, name: Option<&str>| match name {
        Some(name) => format!("argument `{}`", clip(name, 40)),
        None => format!("argument {}", index + 1),
    };
    let takes = || match names {
        [] => format!("the function takes {}", counted(count, "argument")),
        _ => format!("the function takes `{}`", names.join("`, `")),
    };

    let mut reader = Reader::new(text);
    skip_label(&mut reader, INPUT_LABELS);
    let mut arguments = Vec::new();
    while reader.peek().is_some() {
        let (index, before) = (arguments.len(), reader);
        if skip_label(&mut reader, OUTPUT_LABELS) {
            return Err(
                before.fault("the expected output belongs in the `.out` file; move it there")
            );
        }
        let given_name = take_name(&mut reader);
        let title = title(index, given_name.as_deref().or(names.get(index).copied()));
        let start = reader;
        if index == count {
            return Err(match skip_value(&mut reader) {
                Ok(()) => before.fault(format!("{title} is one too many: {}", takes())),
                Err(_) => before.expected(&format!("no more, as {}", takes())),
            });
        }
        skip_value(&mut reader).map_err(|fault| fault.about(&title))?;
        arguments.push(Argument { start, given_name, title });
        let _ = reader.eat(',') || reader.eat(';');
    }

    let parameter_of = |argument: &Argument<'_>| {
        let given = argument.given_name.as_deref()?;
        names.iter().position(|name| same_name(name, given))
    };
    let mut filled: Vec<usize> = arguments.iter().filter_map(parameter_of).collect();
    filled.sort_unstable();
    filled.dedup();
    if filled.len() == arguments.len() {
        arguments.sort_by_key(parameter_of);
    } else {
        filled = (0..arguments.len()).collect();
    }
    match (0..count).find(|index| !filled.contains(index)) {
        None => Ok(arguments),
        Some(index) => {
            let title = title(index, names.get(index).copied());
            Err(Fault::new(format!("{title} is missing: {}", takes())).after(text.trim_end()))
        }
    }
}

/// Statements write `startValue` for the starter's `start_value`.
fn same_name(left: &str, right: &str) -> bool {
    left.replace('_', "").eq_ignore_ascii_case(&right.replace('_', ""))
}

fn take_name(reader: &mut Reader<'_>) -> Option<String> {
    let mut ahead = *reader;
    let name = ahead.word();
    let named = name.starts_with(|c: char| c.is_alphabetic() || c == '_') && ahead.eat('=');
    named.then(|| {
        *reader = ahead;
        name.into_owned()
    })
}

/// Takes one of `labels`, with or without a colon, unless it is an argument's name.
fn skip_label(reader: &mut Reader<'_>, labels: &[&str]) -> bool {
    let mut ahead = *reader;
    let word = ahead.word();
    let labelled = labels.iter().any(|label| label.eq_ignore_ascii_case(&word)) && !ahead.eat('=');
    if labelled {
        ahead.eat(':');
        *reader = ahead;
    }
    labelled
}

/// Checks a value's syntax without holding it in memory.
fn skip_value(reader: &mut Reader<'_>) -> Result<(), Fault> {
    match reader.peek() {
        Some('[') => reader.list(&mut skip_value),
        _ => Value::read(reader).map(drop),
    }
}
