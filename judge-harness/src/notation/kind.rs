//! Describes a type at run time, and reads a value of that type as text.
//!
//! To "copy" a value means to read it, check it, and append it to a string in its standard spelling.

use super::labels::take_name;
use super::{Data, Reader, Value, close_list, nodes};
use crate::Fault;
use crate::text::counted;
use std::fmt::{self, Display};

/// The type of an argument or of an answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    /// A number, `bool`, `char`, `String` or `()`, by its name in Rust.
    Scalar(&'static str),
    List(Box<Type>),
    LinkedList,
    Tree,
    NestedInteger,
    /// A node of a tree, shown as its value.
    Node,
    /// The first elements of a list, as many as the function returned. A case may write the answer
    /// as `2, nums = [1,2,_]`, as `[1,2]`, or only as `2`.
    Prefix(Box<Type>),
    /// The rest of a line, in quotes or not.
    Sentence,
    /// The results of a class's calls, with one type for each call.
    Results(Vec<Type>),
    /// Any value.
    Any,
}

/// The most levels of `Vec<…>` that [`Type::named`] accepts.
const MAX_VEC_DEPTH: usize = 32;
/// The list depth of [`Type::Any`]. It exceeds every real depth, and adding to it cannot overflow.
const UNLIMITED_DEPTH: usize = usize::MAX / 2;

type Copier = fn(&mut Reader<'_>, &mut String) -> Result<(), Fault>;

/// Each scalar's name in Rust, and the function that copies it.
const SCALARS: &[(&str, Copier)] = &[
    ("f64", copy_float),
    ("i32", copy::<i32>),
    ("String", copy::<String>),
    ("i64", copy::<i64>),
    ("bool", copy::<bool>),
    ("char", copy::<char>),
    ("()", copy::<()>),
    ("u32", copy::<u32>),
    ("u64", copy::<u64>),
    ("usize", copy::<usize>),
    ("isize", copy::<isize>),
    ("i8", copy::<i8>),
    ("i16", copy::<i16>),
    ("u8", copy::<u8>),
    ("u16", copy::<u16>),
];

const LINKED_LIST: &str = "Option<Box<ListNode>>";
const TREE: &str = "Option<Rc<RefCell<TreeNode>>>";
const NESTED_INTEGER: &str = "NestedInteger";

impl Type {
    /// Parses a Rust type such as `Vec<Vec<i32>>`. `name` must have no spaces, paths or references.
    pub fn named(name: &str) -> Option<Self> {
        let mut element = name;
        let mut depth = 0;
        while let Some(inner) = element.strip_prefix("Vec<") {
            element = inner.strip_suffix('>')?;
            depth += 1;
        }
        if depth > MAX_VEC_DEPTH {
            return None;
        }
        let mut kind = match element {
            LINKED_LIST => Self::LinkedList,
            TREE => Self::Tree,
            NESTED_INTEGER => Self::NestedInteger,
            _ => {
                let (scalar, _) = SCALARS.iter().find(|(scalar, _)| *scalar == element)?;
                Self::Scalar(scalar)
            }
        };
        for _ in 0..depth {
            kind = Self::List(Box::new(kind));
        }
        Some(kind)
    }

    /// How many levels of lists the type has: 2 for `Vec<Vec<i32>>`. Trees and linked lists count as
    /// 0, because a problem never accepts their values in another order.
    pub fn list_depth(&self) -> usize {
        match self {
            Self::List(element) | Self::Prefix(element) => 1 + element.list_depth(),
            Self::Any => UNLIMITED_DEPTH,
            _ => 0,
        }
    }

    /// Consumes a value of this type, and returns it on one line in its standard spelling.
    pub fn take(&self, reader: &mut Reader<'_>) -> Result<String, Fault> {
        let mut out = String::new();
        self.copy(reader, &mut out)?;
        Ok(out)
    }

    fn copy(&self, reader: &mut Reader<'_>, out: &mut String) -> Result<(), Fault> {
        match self {
            Self::Scalar(name) => match SCALARS.iter().find(|(scalar, _)| scalar == name) {
                Some((_, copy_scalar)) => copy_scalar(reader, out),
                None => copy::<Value>(reader, out),
            },
            Self::List(element) => copy_list(reader, out, |reader, out| element.copy(reader, out)),
            Self::LinkedList => {
                nodes::read_list_values(reader)?.write(out);
                Ok(())
            }
            Self::Tree => {
                nodes::write_levels(&nodes::read_levels(reader)?, out);
                Ok(())
            }
            Self::NestedInteger => match reader.peek() {
                Some('[') => copy_list(reader, out, |reader, out| self.copy(reader, out)),
                _ => copy::<i32>(reader, out),
            },
            Self::Node => copy_node(reader, out),
            Self::Prefix(element) => copy_prefix(element, reader, out),
            Self::Sentence => copy_sentence(reader, out),
            Self::Results(results) => copy_results(results, reader, out),
            Self::Any => copy::<Value>(reader, out),
        }
    }
}

/// Shows the Rust type into which a value of this type is read.
impl Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::List(element) | Self::Prefix(element) => write!(out, "Vec<{element}>"),
            Self::Scalar(name) => out.write_str(name),
            Self::LinkedList => out.write_str(LINKED_LIST),
            Self::Tree => out.write_str(TREE),
            Self::NestedInteger => out.write_str(NESTED_INTEGER),
            Self::Sentence => out.write_str("String"),
            Self::Results(_) => out.write_str("Vec<Value>"),
            Self::Node | Self::Any => out.write_str("Value"),
        }
    }
}

fn copy<T: Data>(reader: &mut Reader<'_>, out: &mut String) -> Result<(), Fault> {
    T::read(reader)?.write(out);
    Ok(())
}

/// Keeps the decimals as they were written, so `2.50000` stays `2.50000`.
fn copy_float(reader: &mut Reader<'_>, out: &mut String) -> Result<(), Fault> {
    let mut start = *reader;
    let number = f64::read(reader)?;
    let word = start.word();
    if word.contains('.') {
        out.push_str(&word);
    } else {
        number.write(out);
    }
    Ok(())
}

fn copy_node(reader: &mut Reader<'_>, out: &mut String) -> Result<(), Fault> {
    if reader.null() {
        out.push_str("null");
        return Ok(());
    }
    copy::<i32>(reader, out)
}

fn copy_sentence(reader: &mut Reader<'_>, out: &mut String) -> Result<(), Fault> {
    if matches!(reader.peek(), Some('"' | '\'') | None) {
        return copy::<String>(reader, out);
    }
    let words: Vec<&str> = reader.line().split_whitespace().collect();
    words.join(" ").write(out);
    Ok(())
}

fn copy_list(
    reader: &mut Reader<'_>,
    out: &mut String,
    mut copy_element: impl FnMut(&mut Reader<'_>, &mut String) -> Result<(), Fault>,
) -> Result<(), Fault> {
    out.push('[');
    reader.list(&mut |reader| {
        copy_element(reader, out)?;
        out.push(',');
        Ok(())
    })?;
    close_list(out);
    Ok(())
}

fn copy_results(results: &[Type], reader: &mut Reader<'_>, out: &mut String) -> Result<(), Fault> {
    let start = *reader;
    let mut count = 0;
    copy_list(reader, out, |reader, out| {
        let result = results.get(count).unwrap_or(&Type::Any);
        count += 1;
        result.copy(reader, out).map_err(|fault| fault.about(&format!("call {count}")))
    })?;
    if count == results.len() {
        return Ok(());
    }
    let found = counted(count, "result");
    let calls = counted(results.len(), "call");
    Err(start.fault(format!("{found} for {calls}; give one for each, `null` for the first")))
}

/// Copies `2, nums = [1,2,_]` as `[1,2]`. A list alone or a length alone stays as it is.
fn copy_prefix(element: &Type, reader: &mut Reader<'_>, out: &mut String) -> Result<(), Fault> {
    let start = *reader;
    let mut given_length = None;
    if reader.peek() != Some('[') {
        let length = usize::read(reader)?;
        let mut ahead = *reader;
        if !ahead.eat(',') {
            length.write(out);
            return Ok(());
        }
        take_name(&mut ahead);
        *reader = ahead;
        given_length = Some(length);
    }
    let mut elements = Vec::new();
    reader.list(&mut |reader| {
        if !reader.eat('_') {
            elements.push(element.take(reader)?);
        }
        Ok(())
    })?;
    let length = given_length.unwrap_or(elements.len());
    if length > elements.len() {
        let cause = format!("the length is {length}, but the list has only {}", elements.len());
        return Err(start.fault(cause));
    }
    out.extend(["[", &elements[..length].join(","), "]"]);
    Ok(())
}
