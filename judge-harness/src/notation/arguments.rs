//! Whole case files: the arguments in a `.in` file, and the answer in a `.out` file.

use super::{Data, Reader, Type, Value};
use crate::Fault;
use crate::text::{clip, counted, same_name};
use std::any::Any;

const INPUT_LABELS: &[&str] = &["input", "输入", "輸入"];
const OUTPUT_LABELS: &[&str] = &["output", "expected", "输出", "輸出", "预期结果"];

/// All the arguments of one call: a value for one parameter, and a tuple for any other number.
pub trait Arguments: Sized + 'static {
    /// `names` are the parameters' names, or empty where they are not known.
    fn read_all(text: &str, names: &[&str]) -> Result<Self, Fault>;

    /// Reads bare values with commas between them, as a class's call has them once it is checked.
    fn read_in_order(reader: &mut Reader<'_>) -> Result<Self, Fault>;

    /// Writes an argument a line.
    fn write_all(&self) -> String;
}

impl<T: Data> Arguments for T {
    fn read_all(text: &str, names: &[&str]) -> Result<Self, Fault> {
        locate(text, names, 1)?[0].read(&())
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
        locate(text, names, 0).map(|_| Self)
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

macro_rules! tuple {
    ($($T:ident $later:ident $index:tt)*) => {
        impl<A: Data, $($T: Data),*> Arguments for (A, $($T),*) {
            fn read_all(text: &str, names: &[&str]) -> Result<Self, Fault> {
                let arguments = locate(text, names, [0, $($index),*].len())?;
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
    arguments.iter().map(|&argument| super::written(argument) + "\n").collect()
}

/// Reads an expected answer, and writes it as a value of its type writes itself.
pub(crate) fn read_answer(text: &str, kind: &Type) -> Result<String, Fault> {
    let mut reader = Reader::new(text);
    let answer = take_answer(&mut reader, kind)?;
    match reader.peek() {
        None => Ok(answer),
        Some(_) => Err(reader.expected("nothing after the answer")),
    }
}

/// Takes an expected answer that other text may follow.
pub fn take_answer(reader: &mut Reader<'_>, kind: &Type) -> Result<String, Fault> {
    while skip_label(reader, OUTPUT_LABELS) {}
    kind.take(reader).map_err(|fault| fault.about("the answer"))
}

/// Gives a fault in the values that were read from `text` its place there: that of the element
/// which it names, or else the line where the arguments start.
pub(crate) fn placed(fault: Fault, text: &str, names: &[&str]) -> Fault {
    let element = || {
        let crate::fault::ElementPath { argument: name, indices } = fault.element.as_deref()?;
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
pub(super) struct Argument<'a> {
    pub(crate) start: Reader<'a>,
    /// The `name` of `name = value`.
    pub(crate) given_name: Option<String>,
    /// What messages call it.
    pub(crate) title: String,
}

impl<'a> Argument<'a> {
    /// Takes the `index`th argument of a text, and the comma after it.
    pub fn take(reader: &mut Reader<'a>, index: usize, names: &[&str]) -> Result<Self, Fault> {
        let given_name = take_name(reader).or_else(|| take_known_name(reader, names));
        let title = title(index, given_name.as_deref().or(names.get(index).copied()));
        let start = *reader;
        skip_value(reader).map_err(|fault| fault.about(&title))?;
        let mut ahead = *reader;
        if [',', ';', '、', '。'].into_iter().any(|mark| ahead.eat(mark)) {
            *reader = ahead;
        }
        Ok(Self { start, given_name, title })
    }

    fn read<T: Data>(&self, first: &dyn Any) -> Result<T, Fault> {
        T::read_beside(&mut { self.start }, first).map_err(|fault| fault.about(&self.title))
    }
}

fn title(index: usize, name: Option<&str>) -> String {
    match name {
        Some(name) => format!("argument `{}`", clip(name, 40)),
        None => format!("argument {}", index + 1),
    }
}

fn takes(names: &[&str], count: usize) -> String {
    match names {
        [] => format!("the function takes {}", counted(count, "argument")),
        _ => format!("the function takes `{}`", names.join("`, `")),
    }
}

/// Finds exactly `count` arguments in a whole text.
fn locate<'a>(text: &'a str, names: &[&str], count: usize) -> Result<Vec<Argument<'a>>, Fault> {
    let names = if names.len() == count { names } else { &[] };
    let mut reader = Reader::new(text);
    let arguments = take_arguments(&mut reader, names, count)?;
    require_end(reader, names, count)?;
    Ok(arguments)
}

/// Takes `count` arguments, and puts them in the parameters' order: by name when every name is a
/// parameter's, and else as they stand.
pub(super) fn take_arguments<'a>(
    reader: &mut Reader<'a>,
    names: &[&str],
    count: usize,
) -> Result<Vec<Argument<'a>>, Fault> {
    skip_input_label(reader);
    let mut arguments = Vec::new();
    while arguments.len() < count && !at_end_of_input(*reader) {
        arguments.push(Argument::take(reader, arguments.len(), names)?);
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
            Err(reader.fault_here(format!("{title} is missing: {}", takes(names, count))))
        }
    }
}

pub(super) fn skip_input_label(reader: &mut Reader<'_>) {
    while skip_label(reader, INPUT_LABELS) {}
}

pub(super) fn at_end_of_input(mut reader: Reader<'_>) -> bool {
    reader.peek().is_none() || skip_label(&mut reader, OUTPUT_LABELS)
}

/// The fault of an argument that follows the last one, if any does.
pub(super) fn surplus(reader: Reader<'_>, names: &[&str], count: usize) -> Option<Fault> {
    let mut ahead = Some(reader).filter(|&reader| !at_end_of_input(reader))?;
    let title = Argument::take(&mut ahead, count, names).ok()?.title;
    Some(reader.fault(format!("{title} is one too many: {}", takes(names, count))))
}

pub(super) fn require_end(
    mut reader: Reader<'_>,
    names: &[&str],
    count: usize,
) -> Result<(), Fault> {
    match reader.peek() {
        None => Ok(()),
        _ if at_end_of_input(reader) => {
            Err(reader.fault("the expected output belongs in the `.out` file; move it there"))
        }
        _ => Err(surplus(reader, names, count)
            .unwrap_or_else(|| reader.expected(&format!("no more, as {}", takes(names, count))))),
    }
}

/// Takes `name =` or `name:`. A gloss may follow the name, as in `poured(cups) =` or `nums[] =`.
pub(super) fn take_name(reader: &mut Reader<'_>) -> Option<String> {
    if !reader.peek().is_some_and(|first| first.is_alphabetic() || first == '_') {
        return None;
    }
    let mut ahead = *reader;
    let name = ahead.word();
    let is_value = || Value::read(&mut { *reader }).is_ok();
    let mut glossed = false;
    loop {
        let before = ahead.rest();
        let next = ahead.peek()?;
        match next {
            '=' | ':' if !(glossed && is_value()) => break,
            _ if before[..before.len() - ahead.rest().len()].contains('\n') => return None,
            '[' if ahead.eat('[') && ahead.eat(']') => {}
            _ if next.is_alphanumeric() || "()_".contains(next) => drop(ahead.advance()),
            _ => return None,
        }
        glossed = true;
    }
    ahead.advance();
    *reader = ahead;
    Some(name.into_owned())
}

/// Takes a parameter's name whose `=` was left out.
fn take_known_name(reader: &mut Reader<'_>, names: &[&str]) -> Option<String> {
    let mut ahead = *reader;
    let word = ahead.word();
    names.iter().any(|name| !word.is_empty() && same_name(name, &word)).then(|| {
        *reader = ahead;
        word.into_owned()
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
