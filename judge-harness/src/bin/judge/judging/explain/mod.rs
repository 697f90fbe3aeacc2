//! Says where a wrong answer differs in the terms of its type, and draws what is small enough.

mod calls;
mod grid;
mod tree;

use judge_harness::compare::{Comparison, Order};
use judge_harness::notation::{Arguments, Input, Layout, Type, Value};

/// No longer text holds a value that is small enough to draw.
const LONGEST_DRAWN: usize = 4000;
/// The most columns and lines of one drawing.
const WIDTH: usize = 72;
const HEIGHT: usize = 20;

pub struct Difference {
    pub message: String,
    pub picture: String,
}

/// How the second of `answers` differs from the first, unless `comparison` accepts it.
pub fn difference(
    layout: &Layout,
    comparison: Comparison,
    input: &str,
    answers @ [expected, got]: [&str; 2],
) -> Option<Difference> {
    if expected == got {
        return None;
    }
    let (answer, calls) = match layout {
        Layout::Function(function) => (function.answer.clone(), Vec::new()),
        Layout::Class(_) => layout
            .read(input)
            .map_or((Type::Any, Vec::new()), |Input { answer, calls, .. }| (answer, calls)),
        Layout::Unknown => (Type::Any, Vec::new()),
    };
    let with = |order: Order| Comparison { order: order.within(&answer), ..comparison };
    let comparison = with(comparison.order);
    let plain = Difference { message: comparison.values(expected, got)?, picture: String::new() };

    let mut difference = match (layout, &answer) {
        (Layout::Class(methods), _) => calls::difference(methods, &calls, comparison, answers),
        (_, Type::Prefix(_)) if !expected.starts_with('[') => elements(got).map(|got| Difference {
            message: format!("expected the length {expected}, got {}", got.len()),
            picture: String::new(),
        }),
        (_, Type::Tree) => tree::difference(answers),
        _ if answer.list_depth() > 1 && comparison.order == Order::default() => {
            let picture = grid::difference(comparison, answers);
            picture.map(|picture| Difference { message: plain.message.clone(), picture })
        }
        _ => None,
    }
    .unwrap_or(plain);
    if let Some((name, _)) =
        Order::NAMED.iter().find(|(_, order)| with(*order).values(expected, got).is_none())
    {
        difference.message += &format!(
            "\nonly the order differs; if the problem leaves it free, set `compare = \"{name}\"`\n\
             under [package.metadata.judge] in its Cargo.toml"
        );
    }
    Some(difference)
}

/// Each small grid and tree among a function's arguments, after its name.
pub fn input(layout: &Layout, text: &str) -> String {
    let (Layout::Function(function), ..=LONGEST_DRAWN) = (layout, text.len()) else {
        return String::new();
    };
    let arguments = layout.read(text).map(|input| input.arguments).unwrap_or_default();
    let drawn = function.parameters.iter().zip(arguments).filter_map(|((name, kind), text)| {
        let lines = match kind {
            Type::Tree => tree::draw_alone(&text),
            _ if kind.list_depth() > 1 => grid::draw(&text),
            _ => None,
        };
        Some(format!(
            "{name}:\n{}",
            lines?.iter().map(|line| format!("  {line}\n")).collect::<String>()
        ))
    });
    drawn.collect()
}

/// A line for a failure's message, where an argument is named like a grid and is no rectangle. Some
/// statements have such a slip.
pub fn ragged_grid(layout: &Layout, text: &str) -> Option<String> {
    let (Layout::Function(function), ..=LONGEST_DRAWN) = (layout, text.len()) else { return None };
    let is_grid = |name: &str| ["grid", "board", "mat", "matrix"].contains(&name);
    let at = function.parameters.iter().position(|(name, _)| is_grid(name))?;
    let (row, lengths) = grid::odd_row(&layout.read(text).ok()?.arguments[at])?;
    Some(format!(
        "\nrow 0 of `{}` is {} long and row {row} is {}; if it is to be a rectangle, mend the case",
        function.parameters[at].0, lengths[0], lengths[1]
    ))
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
    Vec::from_iter((0..expected.len().max(got.len())).map(line)).join("\n")
}

#[cfg(test)]
mod tests;
