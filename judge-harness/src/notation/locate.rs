//! Finds where each argument starts in a `.in` file, and reports missing and extra arguments.
//!
//! In this file, `names` are the names of the parameters, or empty if the names are not known.

use super::labels::{at_end_of_input, skip_input_labels, take_known_name, take_name};
use super::{Data, Reader, Value};
use crate::Fault;
use crate::fault::ElementPath;
use crate::text::{clip, counted, same_name};
use std::any::Any;

/// One of these may follow an argument.
const SEPARATORS: [char; 4] = [',', ';', '、', '。'];

/// An argument whose syntax has been checked, but which has not yet been read as its type.
pub(super) struct Argument<'a> {
    /// Where the value starts.
    pub start: Reader<'a>,
    /// The `name` of `name = value`.
    pub given_name: Option<String>,
    /// What messages call the argument, such as "argument 2".
    pub title: String,
}

impl<'a> Argument<'a> {
    /// Consumes argument number `index` (from 0), and the separator after it.
    pub fn take(reader: &mut Reader<'a>, index: usize, names: &[&str]) -> Result<Self, Fault> {
        let given_name = take_name(reader).or_else(|| take_known_name(reader, names));
        let title = title(index, given_name.as_deref().or(names.get(index).copied()));
        let start = *reader;
        skip_value(reader).map_err(|fault| fault.about(&title))?;
        let mut ahead = *reader;
        if ahead.peek().is_some_and(|next| SEPARATORS.contains(&next)) {
            ahead.advance();
            *reader = ahead;
        }
        Ok(Self { start, given_name, title })
    }

    /// Reads the value. `first` is the value of the first argument; see [`Data::read_beside`].
    pub fn read<T: Data>(&self, first: &dyn Any) -> Result<T, Fault> {
        let mut reader = self.start;
        T::read_beside(&mut reader, first).map_err(|fault| fault.about(&self.title))
    }

    /// The index of the parameter that this argument names, if it names one.
    fn named_parameter(&self, names: &[&str]) -> Option<usize> {
        let given = self.given_name.as_deref()?;
        names.iter().position(|name| same_name(name, given))
    }
}

/// Finds the arguments in a text that must hold exactly `count` of them and nothing else.
pub(super) fn all_arguments<'a>(
    text: &'a str,
    names: &[&str],
    count: usize,
) -> Result<Vec<Argument<'a>>, Fault> {
    let names = if names.len() == count { names } else { &[] };
    let mut reader = Reader::new(text);
    let arguments = take_arguments(&mut reader, names, count)?;
    require_end(reader, names, count)?;
    Ok(arguments)
}

/// Consumes `count` arguments, and returns them in the order of the parameters. If each argument
/// names a different parameter, the names decide the order. Otherwise the positions decide it.
pub(super) fn take_arguments<'a>(
    reader: &mut Reader<'a>,
    names: &[&str],
    count: usize,
) -> Result<Vec<Argument<'a>>, Fault> {
    skip_input_labels(reader);
    let mut arguments = Vec::new();
    while arguments.len() < count && !at_end_of_input(*reader) {
        arguments.push(Argument::take(reader, arguments.len(), names)?);
    }

    // The indices of the parameters that have an argument.
    let mut filled: Vec<usize> =
        arguments.iter().filter_map(|argument| argument.named_parameter(names)).collect();
    filled.sort_unstable();
    filled.dedup();
    if filled.len() == arguments.len() {
        arguments.sort_by_key(|argument| argument.named_parameter(names));
    } else {
        filled = (0..arguments.len()).collect();
    }

    if let Some(missing) = (0..count).find(|index| !filled.contains(index)) {
        let title = title(missing, names.get(missing).copied());
        let takes = describe_parameters(names, count);
        return Err(reader.fault_here(format!("{title} is missing: {takes}")));
    }
    Ok(arguments)
}

/// Returns a fault if another argument follows the `count` arguments that were read.
pub(super) fn surplus(reader: Reader<'_>, names: &[&str], count: usize) -> Option<Fault> {
    if at_end_of_input(reader) {
        return None;
    }
    let mut ahead = reader;
    let title = Argument::take(&mut ahead, count, names).ok()?.title;
    Some(reader.fault(format!("{title} is one too many: {}", describe_parameters(names, count))))
}

/// Requires that nothing follows the `count` arguments that were read.
pub(super) fn require_end(
    mut reader: Reader<'_>,
    names: &[&str],
    count: usize,
) -> Result<(), Fault> {
    if reader.peek().is_none() {
        return Ok(());
    }
    if at_end_of_input(reader) {
        return Err(reader.fault("the expected output belongs in the `.out` file; move it there"));
    }
    if let Some(fault) = surplus(reader, names, count) {
        return Err(fault);
    }
    let takes = describe_parameters(names, count);
    Err(reader.expected(&format!("the end of the input ({takes})")))
}

/// Gives a validator's fault a position in `text`, the input that it checked. The position is that
/// of the element which the fault names, or else the line where the arguments start.
pub(crate) fn placed(fault: Fault, text: &str, names: &[&str]) -> Fault {
    if let Some(element) = &fault.element
        && let Some(reader) = find_element(element, text, names)
    {
        return reader.fault(fault.cause);
    }
    if fault.line != 0 {
        return fault;
    }
    let first_line = Reader::new(text).fault("").line;
    fault.on_line(first_line)
}

/// Returns a reader that stands at the start of `element`.
fn find_element<'a>(element: &ElementPath, text: &'a str, names: &[&str]) -> Option<Reader<'a>> {
    let arguments = all_arguments(text, names, names.len().max(1)).ok()?;
    let position = match arguments.len() {
        1 => 0,
        _ => names.iter().position(|name| same_name(name, &element.argument))?,
    };
    let mut reader = arguments[position].start;
    for &index in &element.indices {
        if !reader.eat('[') {
            return None;
        }
        for _ in 0..index {
            skip_value(&mut reader).ok()?;
            reader.eat(',');
        }
    }
    Some(reader)
}

/// Consumes a value and checks its syntax, without keeping the value in memory.
fn skip_value(reader: &mut Reader<'_>) -> Result<(), Fault> {
    match reader.peek() {
        Some('[') => reader.list(&mut skip_value),
        _ => Value::read(reader).map(drop),
    }
}

fn title(index: usize, name: Option<&str>) -> String {
    match name {
        Some(name) => format!("argument `{}`", clip(name, 40)),
        None => format!("argument {}", index + 1),
    }
}

fn describe_parameters(names: &[&str], count: usize) -> String {
    match names {
        [] => format!("the function takes {}", counted(count, "argument")),
        _ => format!("the function takes `{}`", names.join("`, `")),
    }
}
