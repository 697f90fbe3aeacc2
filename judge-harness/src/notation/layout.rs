//! Describes at run time which values a problem's cases hold, and reads an input that way.
//!
//! The judge needs this for the calls of a class, and to read a statement's examples before the
//! problem has a crate.

use super::locate::{self, Argument};
use super::{Call, Reader, Type, class_calls, labels, nodes};
use crate::Fault;

/// The name and the types of a function, a constructor or a method.
#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub name: String,
    /// The name and the type of each parameter.
    pub parameters: Vec<(String, Type)>,
    pub answer: Type,
}

/// Which values the input of a case holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    Function(Signature),
    /// The constructor, which has the name of the class, and then the methods.
    Class(Vec<Signature>),
    /// The types are not known, so any values are accepted.
    Unknown,
}

/// An input that has been checked against its layout.
#[derive(Debug)]
pub struct Input {
    /// The arguments in the parameters' order and in their standard spelling. They are the lines
    /// that the site's test-case box would show.
    pub arguments: Vec<String>,
    /// The calls of a class. It is empty for any other layout.
    pub calls: Vec<Call>,
    /// The type of the answer to this input.
    pub answer: Type,
}

/// The names of the two lists in a class's input.
const CLASS_ARGUMENTS: [&str; 2] = ["calls", "arguments"];

impl Layout {
    pub fn signatures(&self) -> &[Signature] {
        match self {
            Self::Function(function) => std::slice::from_ref(function),
            Self::Class(methods) => methods,
            Self::Unknown => &[],
        }
    }

    /// The names of the input's arguments, or none if they are not known.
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
        locate::require_end(reader, &self.names(), input.arguments.len())?;
        Ok(input)
    }

    /// Consumes an input. Other text may follow it.
    pub fn take(&self, reader: &mut Reader<'_>) -> Result<Input, Fault> {
        let names = self.names();
        let located = locate::take_arguments(reader, &names, names.len())?;
        match self {
            Self::Function(function) => function.read_input(&located),
            Self::Class(methods) => {
                class_calls::read_input(methods, located[0].start, located[1].start)
            }
            Self::Unknown => take_untyped_input(reader),
        }
    }

    /// Returns a fault if another argument follows the input that [`Self::take`] consumed.
    pub fn surplus(&self, reader: Reader<'_>) -> Option<Fault> {
        let names = self.names();
        locate::surplus(reader, &names, names.len())
    }
}

impl Signature {
    pub(super) fn names(&self) -> Vec<&str> {
        self.parameters.iter().map(|(name, _)| name.as_str()).collect()
    }

    /// Reads each argument as the type of its parameter.
    fn read_input(&self, located: &[Argument<'_>]) -> Result<Input, Fault> {
        let starts_with_tree = matches!(self.parameters.first(), Some((_, Type::Tree)));
        let mut arguments: Vec<String> = Vec::new();
        for ((_, kind), argument) in self.parameters.iter().zip(located) {
            let mut reader = argument.start;
            let value = match arguments.first() {
                Some(first_tree) if starts_with_tree && *kind == Type::Tree => {
                    nodes::take_node_or_tree(&mut reader, first_tree)
                }
                _ => kind.take(&mut reader),
            };
            arguments.push(value.map_err(|fault| fault.about(&argument.title))?);
        }
        Ok(Input { arguments, calls: Vec::new(), answer: self.answer.clone() })
    }
}

/// Consumes values until the input ends or a sentence begins. Each value keeps its `name = `,
/// because the order of the parameters is not known yet.
fn take_untyped_input(reader: &mut Reader<'_>) -> Result<Input, Fault> {
    let mut arguments = Vec::new();
    while !labels::at_end_of_input(*reader) {
        let mut ahead = *reader;
        let mut argument = match Argument::take(&mut ahead, arguments.len(), &[]) {
            Ok(argument) => argument,
            Err(_) if !arguments.is_empty() && starts_sentence(*reader) => break,
            Err(fault) => return Err(fault),
        };
        let value = Type::Any.take(&mut argument.start)?;
        arguments.push(match argument.given_name {
            Some(name) => format!("{name} = {value}"),
            None => value,
        });
        *reader = ahead;
    }
    Ok(Input { arguments, calls: Vec::new(), answer: Type::Any })
}

/// Whether the next thing is a word that is not the name of an argument.
fn starts_sentence(mut reader: Reader<'_>) -> bool {
    labels::take_name(&mut reader).is_none() && reader.peek().is_some_and(char::is_alphabetic)
}
