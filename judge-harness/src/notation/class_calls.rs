//! Reads the input of a design class. It has two lists: `["Counter","add"]` names the calls, and
//! `[[0],[5]]` holds the arguments of each call.
//!
//! In this file, `methods` is the constructor followed by the methods.

use super::{Data, Input, Reader, Signature, Type, close_list, written};
use crate::Fault;
use crate::text::{clip, counted, same_name};

/// The index of the constructor among a class's signatures.
const CONSTRUCTOR: usize = 0;
/// How many characters of a name, or of a call's arguments, a message shows.
const SHOWN_CHARS: usize = 40;

/// One call of the constructor or of a method.
#[derive(Debug)]
pub struct Call {
    /// An index into the class's signatures.
    pub method: usize,
    /// The arguments, separated by commas.
    pub arguments: String,
}

impl Call {
    /// The call in Rust syntax, such as `Counter::new(0)` or `add(5)`. Long arguments are cut short.
    pub fn spelled(&self, methods: &[Signature]) -> String {
        let new = if self.method == CONSTRUCTOR { "::new" } else { "" };
        format!("{}{new}({})", methods[self.method].name, clip(&self.arguments, SHOWN_CHARS))
    }
}

/// Reads both lists. The readers stand at the start of the names and of the arguments.
pub(super) fn read_input(
    methods: &[Signature],
    mut names_reader: Reader<'_>,
    arguments_reader: Reader<'_>,
) -> Result<Input, Fault> {
    let start = names_reader;
    let mut calls = Vec::new();
    let mut names = Vec::new();
    names_reader.list(&mut |reader| {
        let name_start = *reader;
        let name = String::read(reader)?;
        let method = if calls.is_empty() {
            find_constructor(methods, &name, name_start)?
        } else {
            find_method(methods, &name, name_start)?
        };
        calls.push(Call { method, arguments: String::new() });
        names.push(name);
        Ok(())
    })?;
    if calls.is_empty() {
        let class = &methods[CONSTRUCTOR].name;
        return Err(start.fault(format!("there is no call; the first must be \"{class}\"")));
    }
    fill_in_arguments(methods, &mut calls, arguments_reader)?;

    let arguments = vec![written(&names), write_argument_lists(&calls)];
    let results = calls.iter().map(|call| methods[call.method].answer.clone()).collect();
    Ok(Input { arguments, calls, answer: Type::Results(results) })
}

/// The first call is the constructor. It may have any name except the name of a method.
fn find_constructor(methods: &[Signature], name: &str, start: Reader<'_>) -> Result<usize, Fault> {
    let class = &methods[CONSTRUCTOR].name;
    if !same_name(class, name) && methods.iter().any(|method| same_name(&method.name, name)) {
        return Err(start.expected(&format!("\"{class}\" as the first call")));
    }
    Ok(CONSTRUCTOR)
}

fn find_method(methods: &[Signature], name: &str, start: Reader<'_>) -> Result<usize, Fault> {
    // Search from the end, so that a method wins over a class with the same name.
    if let Some(index) = methods.iter().rposition(|method| same_name(&method.name, name)) {
        return Ok(index);
    }
    let known: Vec<&str> = methods[1..].iter().map(|method| method.name.as_str()).collect();
    Err(start.fault(format!(
        "`{}` is not among the bound methods, `{}`; if the class has it, add it to the `judge!` line",
        clip(name, SHOWN_CHARS),
        known.join("`, `")
    )))
}

/// Reads the second list, which must hold one list of arguments for each of `calls`.
fn fill_in_arguments(
    methods: &[Signature],
    calls: &mut [Call],
    mut reader: Reader<'_>,
) -> Result<(), Fault> {
    let start = reader;
    let mut count = 0;
    reader.list(&mut |reader| {
        count += 1;
        if let Some(call) = calls.get_mut(count - 1) {
            let method = &methods[call.method];
            call.arguments = take_call_arguments(method, reader)
                .map_err(|fault| fault.about(&format!("call {count}, `{}`", method.name)))?;
        } else {
            // An extra list is only counted, for the message below.
            Type::Any.take(reader)?;
        }
        Ok(())
    })?;
    if count != calls.len() {
        let lists = counted(count, "list");
        let calls = counted(calls.len(), "call");
        return Err(start.fault(format!("{lists} of arguments for {calls}; give one for each")));
    }
    Ok(())
}

/// Consumes the list of one call's arguments, and returns them separated by commas.
fn take_call_arguments(method: &Signature, reader: &mut Reader<'_>) -> Result<String, Fault> {
    let start = *reader;
    let mut arguments = String::new();
    let mut count = 0;
    reader.list(&mut |reader| {
        // Some statements write `[null]` for a call with no arguments.
        if method.parameters.is_empty() && count == 0 && reader.null() {
            return Ok(());
        }
        if let Some((name, kind)) = method.parameters.get(count) {
            if count > 0 {
                arguments.push(',');
            }
            arguments +=
                &kind.take(reader).map_err(|fault| fault.about(&format!("argument `{name}`")))?;
        } else {
            // An extra argument is only counted, for the message below.
            Type::Any.take(reader)?;
        }
        count += 1;
        Ok(())
    })?;
    if count == method.parameters.len() {
        return Ok(arguments);
    }
    let names = method.names();
    let takes =
        if names.is_empty() { "none".to_owned() } else { format!("`{}`", names.join("`, `")) };
    Err(start.fault(format!("{}, but it takes {takes}", counted(count, "argument"))))
}

fn write_argument_lists(calls: &[Call]) -> String {
    let mut lists = "[".to_owned();
    for call in calls {
        lists.extend(["[", &call.arguments, "],"]);
    }
    close_list(&mut lists);
    lists
}
