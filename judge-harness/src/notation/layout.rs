//! What a problem's cases hold, as a value: for a class's calls, and for reading examples before
//! any crate exists.

use super::arguments::{self, Argument};
use super::{Data, Reader, Type, written};
use crate::Fault;
use crate::text::{clip, counted, same_name};

#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub name: String,
    pub parameters: Vec<(String, Type)>,
    pub answer: Type,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    Function(Signature),
    /// The constructor, under the class's name, and then the methods.
    Class(Vec<Signature>),
    /// Any values at all.
    Unknown,
}

/// An input that fits its layout.
#[derive(Debug)]
pub struct Input {
    /// In the parameters' order and the plainest spelling: the lines of the site's test-case box.
    pub arguments: Vec<String>,
    /// Empty but for a class.
    pub calls: Vec<Call>,
    pub answer: Type,
}

#[derive(Debug)]
pub struct Call {
    /// An index into the class's signatures.
    pub method: usize,
    /// With commas between them.
    pub arguments: String,
}

impl Call {
    /// As Rust would have it, with long arguments cut short.
    pub fn spelled(&self, methods: &[Signature]) -> String {
        let new = if self.method == 0 { "::new" } else { "" };
        format!("{}{new}({})", methods[self.method].name, clip(&self.arguments, 40))
    }
}

const CLASS_ARGUMENTS: [&str; 2] = ["calls", "arguments"];

impl Layout {
    pub fn signatures(&self) -> &[Signature] {
        match self {
            Self::Function(function) => std::slice::from_ref(function),
            Self::Class(methods) => methods,
            Self::Unknown => &[],
        }
    }

    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Function(function) => function.names(),
            Self::Class(_) => CLASS_ARGUMENTS.to_vec(),
            Self::Unknown => Vec::new(),
        }
    }

    /// Reads a whole `.in` file.
    pub fn read(&self, text: &str) -> Result<Input, Fault> {
        let mut reader = Reader::new(text);
        let input = self.take(&mut reader)?;
        arguments::require_end(reader, &self.names(), input.arguments.len())?;
        Ok(input)
    }

    /// Takes an input that other text may follow.
    pub fn take(&self, reader: &mut Reader<'_>) -> Result<Input, Fault> {
        let names = self.names();
        let located = arguments::take_arguments(reader, &names, names.len())?;
        match self {
            Self::Function(function) => function.input(&located),
            Self::Class(methods) => class_input(methods, located[0].start, located[1].start),
            Self::Unknown => any_input(reader),
        }
    }

    /// The fault of an argument that follows what [`Self::take`] took, if any does.
    pub fn surplus(&self, reader: Reader<'_>) -> Option<Fault> {
        let names = self.names();
        arguments::surplus(reader, &names, names.len())
    }
}

impl Signature {
    fn names(&self) -> Vec<&str> {
        self.parameters.iter().map(|(name, _)| &**name).collect()
    }

    fn input(&self, located: &[Argument<'_>]) -> Result<Input, Fault> {
        let mut arguments: Vec<String> = Vec::new();
        for ((_, kind), argument) in self.parameters.iter().zip(located) {
            let mut reader = argument.start;
            let value = match (arguments.first(), kind, &self.parameters[0].1) {
                (Some(root), Type::Tree, Type::Tree) => {
                    super::nodes::take_node_or_tree(&mut reader, root)
                }
                _ => kind.take(&mut reader),
            };
            arguments.push(value.map_err(|fault| fault.about(&argument.title))?);
        }
        Ok(Input { arguments, calls: Vec::new(), answer: self.answer.clone() })
    }

    /// Takes the list of one call's arguments.
    fn call(&self, reader: &mut Reader<'_>) -> Result<String, Fault> {
        let (start, mut arguments, mut count) = (*reader, String::new(), 0);
        reader.list(&mut |reader| {
            match self.parameters.get(count) {
                Some((name, kind)) => {
                    let about = |fault: Fault| fault.about(&format!("argument `{name}`"));
                    arguments += if count > 0 { "," } else { "" };
                    arguments += &kind.take(reader).map_err(about)?;
                }
                None if count == 0 && reader.null() => return Ok(()),
                None => drop(Type::Any.take(reader)?),
            }
            count += 1;
            Ok(())
        })?;
        if count == self.parameters.len() {
            return Ok(arguments);
        }
        let takes = match self.names() {
            names if names.is_empty() => "none".to_owned(),
            names => format!("`{}`", names.join("`, `")),
        };
        Err(start.fault(format!("{}, but it takes {takes}", counted(count, "argument"))))
    }
}

fn class_input(
    methods: &[Signature],
    mut names: Reader<'_>,
    mut lists: Reader<'_>,
) -> Result<Input, Fault> {
    let (start, class) = (names, &methods[0].name);
    let (mut calls, mut spelled) = (Vec::new(), Vec::new());
    names.list(&mut |reader| {
        let (before, name) = (*reader, String::read(reader)?);
        // The first call is the constructor's, however it is spelled, unless it is plainly not.
        let found = methods.iter().rposition(|method| same_name(&method.name, &name));
        let method = match (found, calls.is_empty()) {
            (Some(_), true) if !same_name(class, &name) => {
                return Err(before.expected(&format!("\"{class}\" as the first call")));
            }
            (_, true) => 0,
            (Some(method), false) => method,
            (None, false) => {
                let known: Vec<&str> = methods[1..].iter().map(|method| &*method.name).collect();
                return Err(before.fault(format!(
                    "`{}` is not among the bound methods, `{}`; \
                     if the class has it, add it to the `judge!` line",
                    clip(&name, 40),
                    known.join("`, `")
                )));
            }
        };
        calls.push(Call { method, arguments: String::new() });
        spelled.push(name);
        Ok(())
    })?;
    if calls.is_empty() {
        return Err(start.fault(format!("there is no call; the first must be \"{class}\"")));
    }

    let (start, mut count) = (lists, 0);
    lists.list(&mut |reader| {
        count += 1;
        let Some(call) = calls.get_mut(count - 1) else { return Type::Any.take(reader).map(drop) };
        let method = &methods[call.method];
        let about = |fault: Fault| fault.about(&format!("call {count}, `{}`", method.name));
        call.arguments = method.call(reader).map_err(about)?;
        Ok(())
    })?;
    if count != calls.len() {
        let (lists, calls) = (counted(count, "list"), counted(calls.len(), "call"));
        return Err(start.fault(format!("{lists} of arguments for {calls}; give one for each")));
    }

    let mut lists = "[".to_owned();
    calls.iter().for_each(|call| lists.extend(["[", &call.arguments, "],"]));
    super::close_list(&mut lists);
    let results = calls.iter().map(|call| methods[call.method].answer.clone()).collect();
    Ok(Input { arguments: vec![written(&spelled), lists], calls, answer: Type::Results(results) })
}

/// Names are kept, since the parameters' order is not known.
fn any_input(reader: &mut Reader<'_>) -> Result<Input, Fault> {
    let mut arguments = Vec::new();
    while !arguments::at_end_of_input(*reader) {
        let mut ahead = *reader;
        let mut argument = match Argument::take(&mut ahead, arguments.len(), &[]) {
            Ok(argument) => argument,
            Err(_) if !arguments.is_empty() && is_prose(*reader) => break,
            Err(fault) => return Err(fault),
        };
        let name = argument.given_name.map(|name| name + " = ").unwrap_or_default();
        arguments.push(name + &Type::Any.take(&mut argument.start)?);
        *reader = ahead;
    }
    Ok(Input { arguments, calls: Vec::new(), answer: Type::Any })
}

fn is_prose(mut reader: Reader<'_>) -> bool {
    arguments::take_name(&mut reader).is_none() && reader.peek().is_some_and(char::is_alphabetic)
}
