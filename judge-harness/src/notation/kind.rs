//! A type as a value, for reading by type where the type is not known at compile time.

use super::arguments::take_name;
use super::{Data, Reader, Value, close_list, nodes};
use crate::Fault;
use crate::text::counted;
use std::fmt::{self, Display};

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
    /// The elements that a returned length covers: `2, nums = [1,2,_]`, `[1,2]`, or only `2`.
    Prefix(Box<Type>),
    /// The rest of a line, in quotes or not.
    Sentence,
    /// What a class's calls return, a type for each.
    Results(Vec<Type>),
    Any,
}

type Copier = fn(&mut Reader<'_>, &mut String) -> Result<(), Fault>;

macro_rules! scalars {
    ($($scalar:ty),*) => { &[("f64", copy_float), $((stringify!($scalar), copy::<$scalar>)),*] };
}
const SCALARS: &[(&str, Copier)] =
    scalars!(i32, String, i64, bool, char, (), u32, u64, usize, isize, i8, i16, u8, u16);

const NODES: [(&str, Type); 3] = [
    ("Option<Box<ListNode>>", Type::LinkedList),
    ("Option<Rc<RefCell<TreeNode>>>", Type::Tree),
    ("NestedInteger", Type::NestedInteger),
];

impl Type {
    /// The type that Rust writes as `name`, with no spaces, paths or references.
    pub fn named(name: &str) -> Option<Self> {
        let element = name.trim_start_matches("Vec<");
        let depth = (name.len() - element.len()) / "Vec<".len();
        let element = element.strip_suffix(&">".repeat(depth)).filter(|_| depth <= 32)?;
        let scalars = SCALARS.iter().map(|&(name, _)| (name, Self::Scalar(name)));
        let (_, element) = scalars.chain(NODES).find(|&(name, _)| name == element)?;
        Some((0..depth).fold(element, |inner, _| Self::List(Box::new(inner))))
    }

    /// How many levels of a value are lists whose order a problem could leave free.
    pub fn list_depth(&self) -> usize {
        match self {
            Self::List(element) | Self::Prefix(element) => 1 + element.list_depth(),
            Self::Any => usize::MAX / 2,
            _ => 0,
        }
    }

    /// Takes a value of this type, and gives it on one line in the plainest spelling.
    pub fn take(&self, reader: &mut Reader<'_>) -> Result<String, Fault> {
        let mut out = String::new();
        self.copy(reader, &mut out)?;
        Ok(out)
    }

    fn copy(&self, reader: &mut Reader<'_>, out: &mut String) -> Result<(), Fault> {
        match self {
            Self::Scalar(name) => {
                let scalar = SCALARS.iter().find(|(known, _)| known == name);
                scalar.map_or(copy::<Value> as Copier, |&(_, copy)| copy)(reader, out)
            }
            Self::List(element) => copy_list(reader, out, |reader, out| element.copy(reader, out)),
            Self::LinkedList => nodes::read_list_values(reader).map(|values| values.write(out)),
            Self::Tree => nodes::read_levels(reader).map(|tree| nodes::write_levels(&tree, out)),
            Self::NestedInteger if reader.peek() == Some('[') => {
                copy_list(reader, out, |reader, out| self.copy(reader, out))
            }
            Self::Node if { *reader }.null() => copy::<()>(reader, out),
            Self::NestedInteger | Self::Node => copy::<i32>(reader, out),
            Self::Prefix(element) => copy_prefix(element, reader, out),
            Self::Sentence => match reader.peek() {
                Some('"' | '\'') | None => copy::<String>(reader, out),
                Some(_) => {
                    let words: Vec<&str> = reader.line().split_whitespace().collect();
                    words.join(" ").write(out);
                    Ok(())
                }
            },
            Self::Results(results) => copy_results(results, reader, out),
            Self::Any => copy::<Value>(reader, out),
        }
    }
}

/// The Rust type into which a value of this type is read.
impl Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::List(element) | Self::Prefix(element) => write!(out, "Vec<{element}>"),
            Self::Scalar(name) => out.write_str(name),
            Self::Sentence => out.write_str("String"),
            Self::Results(_) => out.write_str("Vec<Value>"),
            _ => out.write_str(NODES.iter().find(|node| node.1 == *self).map_or("Value", |n| n.0)),
        }
    }
}

fn copy<T: Data>(reader: &mut Reader<'_>, out: &mut String) -> Result<(), Fault> {
    T::read(reader).map(|value| value.write(out))
}

/// Keeps the decimals that the site shows.
fn copy_float(reader: &mut Reader<'_>, out: &mut String) -> Result<(), Fault> {
    let word = { *reader }.word();
    let number = f64::read(reader)?;
    if word.contains('.') {
        out.push_str(&word)
    } else {
        number.write(out)
    }
    Ok(())
}

fn copy_list(
    reader: &mut Reader<'_>,
    out: &mut String,
    mut element: impl FnMut(&mut Reader<'_>, &mut String) -> Result<(), Fault>,
) -> Result<(), Fault> {
    out.push('[');
    reader.list(&mut |reader| element(reader, out).map(|()| out.push(',')))?;
    close_list(out);
    Ok(())
}

fn copy_results(results: &[Type], reader: &mut Reader<'_>, out: &mut String) -> Result<(), Fault> {
    let (start, mut count) = (*reader, 0);
    copy_list(reader, out, |reader, out| {
        count += 1;
        let result = results.get(count - 1).unwrap_or(&Type::Any);
        result.copy(reader, out).map_err(|fault| fault.about(&format!("call {count}")))
    })?;
    if count == results.len() {
        return Ok(());
    }
    let (found, calls) = (counted(count, "result"), counted(results.len(), "call"));
    Err(start.fault(format!("{found} for {calls}; give one for each, `null` for the first")))
}

fn copy_prefix(element: &Type, reader: &mut Reader<'_>, out: &mut String) -> Result<(), Fault> {
    let start = *reader;
    let mut length = None;
    if reader.peek() != Some('[') {
        length = Some(usize::read(reader)?);
        let mut ahead = *reader;
        if !ahead.eat(',') {
            return copy::<usize>(&mut { start }, out);
        }
        take_name(&mut ahead);
        *reader = ahead;
    }
    let mut elements = Vec::new();
    reader.list(&mut |reader| {
        if !reader.eat('_') {
            elements.push(element.take(reader)?);
        }
        Ok(())
    })?;
    let length = length.unwrap_or(elements.len());
    let covered = elements.get(..length).ok_or_else(|| {
        start.fault(format!("the length is {length}, but the list has only {}", elements.len()))
    })?;
    out.extend(["[", &covered.join(","), "]"]);
    Ok(())
}
