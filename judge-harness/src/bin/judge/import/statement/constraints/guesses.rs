//! Guesses what the names in a list of constraints mean, where no line and no sentence defines them.

use super::description::{Alternatives, InputParameter};
use judge_harness::text::{is_in_name, same_name};

/// The usual names of the two columns of a list.
const COLUMN_PAIRS: [[&str; 2]; 2] = [["xi", "yi"], ["li", "ri"]];
/// These count only if the description names the columns in some way. One that does not may promise
/// more of the graph than the rules can find in it.
const EDGE_PAIRS: [[&str; 2]; 2] = [["ui", "vi"], ["ai", "bi"]];

/// Returns the lines that "an n x m grid" and "a list a of length m" stand for.
pub fn sizes(description: &str, parameters: &[InputParameter<'_>]) -> Vec<Alternatives> {
    let is_parameter = |name: &str| parameters.iter().any(|known| same_name(known.name, name));
    let is_size = |name: &str| ["m", "n"].contains(&name) && !is_parameter(name);
    let text = description.replace(['×', '*'], " x ");
    let words: Vec<&str> = text.split(|c| !is_in_name(c)).filter(|word| !word.is_empty()).collect();
    let grids: Vec<_> = parameters.iter().filter(|known| known.kind.list_depth() == 2).collect();
    let mut lines = Vec::new();
    for start in 0..words.len() {
        match (&words[start..], &grids[..]) {
            (&[rows, "x", columns, ..], [grid, ..]) if is_size(rows) && is_size(columns) => {
                lines.push(format!("{rows} == {}.length", grid.name));
                lines.push(format!("{columns} == {}[i].length", grid.name));
            }
            (&[list, "of", "length" | "size", size, ..], _)
                if is_parameter(list) && is_size(size) =>
            {
                lines.push(format!("{size} == {list}.length"));
            }
            _ => {}
        }
    }
    lines.into_iter().map(|line| vec![line]).collect()
}

/// Returns `points[i] = [xi, yi]` if the listed lines use those names, and only one line gives
/// lists a length of two.
pub fn columns(listed: &[&str], description: &str) -> Vec<Alternatives> {
    let mut lines = listed.iter().filter_map(|line| line.strip_suffix(".length == 2"));
    let (Some(line), None) = (lines.next(), lines.next()) else { return Vec::new() };
    let is_used = |name: &&str| {
        listed.iter().any(|line| line.split(|c| !is_in_name(c)).any(|word| word == *name))
    };
    let definitions = |row: &str| {
        let is_described = description.contains(&format!("{row} = ["));
        let pairs = COLUMN_PAIRS.iter().chain(EDGE_PAIRS.iter().filter(|_| is_described));
        let used = pairs.filter(|pair| pair.iter().all(is_used));
        used.map(|[first, second]| format!("{row} = [{first}, {second}]")).collect()
    };
    line.split(".length == ").map(definitions).collect()
}

/// Returns `q[i].length == 2` if the listed lines name `q[i][0]` and `q[i][1]`, and no other column.
pub fn row_lengths(listed: &[&str], parameters: &[InputParameter<'_>]) -> Vec<Alternatives> {
    let is_listed = |text: String| listed.iter().any(|line| line.contains(&text));
    let mut lines = Vec::new();
    for InputParameter { name, .. } in parameters {
        let width = (0..).take_while(|column| is_listed(format!("{name}[i][{column}]"))).count();
        if width >= 2 && !is_listed(format!("{name}[i].length")) {
            lines.push(vec![format!("{name}[i].length == {width}")]);
        }
    }
    lines
}
