//! Tells a grid from a list of records, such as edges or intervals. Both are lists of lists.

use judge_harness::notation::{Layout, Value};

/// A name with one of these in it is that of a grid.
const GRID_WORDS: [&str; 12] = [
    "grid", "board", "matrix", "maze", "image", "img", "map", "height", "dungeon", "forest",
    "land", "room",
];
/// A name with one of these in it is that of a list of records, or of a graph's adjacency lists.
const RECORD_WORDS: [&str; 8] =
    ["edge", "graph", "adj", "road", "connections", "quer", "rectangle", "operation"];
/// Most records are pairs or triples.
const WIDEST_RECORD: usize = 3;

/// Whether the rectangle `rows`, which is the argument `name`, is a grid.
pub fn is_grid_argument(name: &str, rows: &[Vec<Value>]) -> bool {
    is_grid_name(name) || (!has_word(name, &RECORD_WORDS) && looks_like_grid(rows))
}

/// Whether the rectangle `rows`, which is a function's answer, is a grid.
pub fn is_grid_answer(layout: &Layout, rows: &[Vec<Value>]) -> bool {
    let names = layout.names();
    let is_about_records = names.iter().any(|name| has_word(name, &RECORD_WORDS));
    let is_square = rows.len() == rows[0].len();
    looks_like_grid(rows)
        || (!is_about_records && (is_square || names.iter().any(|name| is_grid_name(name))))
}

fn is_grid_name(name: &str) -> bool {
    let is_mat = name.trim_end_matches(|c: char| c.is_ascii_digit()) == "mat";
    is_mat || has_word(name, &GRID_WORDS)
}

fn has_word(name: &str, words: &[&str]) -> bool {
    let name = name.to_lowercase();
    words.iter().any(|word| name.contains(word))
}

fn looks_like_grid(rows: &[Vec<Value>]) -> bool {
    rows[0].len() > WIDEST_RECORD
}
