//! Explains a wrong answer in the terms of its type, and draws grids and trees that are small enough.

mod calls;
mod grid;
mod order;
mod other_answer;
mod records;
mod tree;

pub use order::order_hint;
pub use other_answer::checker_hint;

use judge_harness::compare::{Comparison, Order};
use judge_harness::notation::{Arguments, Layout, Type, Value};
use judge_harness::verdict::Question;

/// An input of more bytes than this is too large to draw.
const LONGEST_DRAWN: usize = 4000;
/// The most columns and lines of one drawing.
const WIDTH: usize = 72;
const HEIGHT: usize = 20;
/// Parameters with these names are usually rectangles.
const GRID_NAMES: [&str; 4] = ["grid", "board", "mat", "matrix"];

pub struct Difference {
    pub message: String,
    pub picture: String,
}

/// How the given answer differs from the expected one. Returns `None` if `comparison` accepts it.
pub fn difference(
    layout: &Layout,
    comparison: Comparison,
    question: &Question,
) -> Option<Difference> {
    let Question { input, expected, got, form } = question;
    let expected = expected.as_ref()?;
    let (answer_type, calls) = match layout {
        Layout::Function(function) => (function.answer.clone(), Vec::new()),
        Layout::Class(_) => match layout.read(input) {
            Ok(input) => (input.answer, input.calls),
            Err(_) => (Type::Any, Vec::new()),
        },
        Layout::Unknown => (Type::Any, Vec::new()),
    };
    let order = comparison.order.within(&answer_type);
    let comparison = form.narrow(Comparison { order, ..comparison });
    let message = comparison.values(expected, got)?;

    let answers = [expected.as_str(), got.as_str()];
    let is_grid = answer_type.list_depth() > 1 && comparison.order == Order::default();
    let explained = match (layout, &answer_type) {
        (Layout::Class(methods), _) => calls::difference(methods, &calls, comparison, answers),
        (_, Type::Prefix(_)) if !expected.starts_with('[') => elements(got).map(|got| Difference {
            message: format!("expected the length {expected}, got {}", got.len()),
            picture: String::new(),
        }),
        (_, Type::Tree) => tree::difference(answers),
        _ if is_grid => grid::difference(layout, comparison, answers)
            .map(|picture| Difference { message: message.clone(), picture }),
        _ => None,
    };
    Some(explained.unwrap_or(Difference { message, picture: String::new() }))
}

/// Draws each small grid and tree among a function's arguments, under its name.
pub fn input(layout: &Layout, text: &str) -> String {
    let mut picture = String::new();
    for argument in small_arguments(layout, text) {
        let lines = match argument.kind {
            Type::Tree => tree::draw_alone(&argument.text),
            kind if kind.list_depth() > 1 => grid::draw(argument.name, &argument.text),
            _ => None,
        };
        let Some(lines) = lines else { continue };
        picture += &format!("{}:\n", argument.name);
        for line in lines {
            picture += &format!("  {line}\n");
        }
    }
    picture
}

/// A line to add to a failure's message, if an argument is named like a grid but its rows differ in
/// length. Some statements have such a mistake in an example.
pub fn ragged_grid(layout: &Layout, text: &str) -> Option<String> {
    let arguments = small_arguments(layout, text);
    let grid = arguments.iter().find(|argument| GRID_NAMES.contains(&argument.name))?;
    let (row, lengths) = grid::odd_row(&grid.text)?;
    Some(format!(
        "\nrow 0 of `{}` is {} long and row {row} is {}; if it is to be a rectangle, mend the case",
        grid.name, lengths[0], lengths[1]
    ))
}

struct NamedArgument<'a> {
    name: &'a str,
    kind: &'a Type,
    text: String,
}

/// The arguments of a function's input, or none if the input is too large to draw.
fn small_arguments<'a>(layout: &'a Layout, input: &str) -> Vec<NamedArgument<'a>> {
    let Layout::Function(function) = layout else { return Vec::new() };
    if input.len() > LONGEST_DRAWN {
        return Vec::new();
    }
    let texts = layout.read(input).map(|input| input.arguments).unwrap_or_default();
    let arguments = function.parameters.iter().zip(texts);
    arguments.map(|((name, kind), text)| NamedArgument { name, kind, text }).collect()
}

fn elements(list: &str) -> Option<Vec<Value>> {
    Vec::read_all(list, &[]).ok()
}

fn width(lines: &[String]) -> usize {
    lines.iter().map(|line| line.chars().count()).max().unwrap_or_default()
}

/// The drawings of the expected answer and the given one: side by side where they fit.
fn pair([mut expected, mut got]: [Vec<String>; 2]) -> String {
    expected.insert(0, "expected".to_owned());
    got.insert(0, "got".to_owned());
    let left = width(&expected) + 4;
    if left + width(&got) > WIDTH {
        return [expected, got].concat().join("\n");
    }
    let line = |row: usize| {
        let [expected, got] =
            [&expected, &got].map(|side| side.get(row).map_or("", String::as_str));
        format!("{expected:<left$}{got}").trim_end().to_owned()
    };
    let lines: Vec<String> = (0..expected.len().max(got.len())).map(line).collect();
    lines.join("\n")
}

#[cfg(test)]
mod tests;
