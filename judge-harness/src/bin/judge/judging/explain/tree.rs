//! Compares and draws binary trees.

use super::{Difference, HEIGHT, WIDTH, elements, pair};
use crate::base::tree::ArrayTree;
use judge_harness::text::counted;

const MOST_DRAWN: usize = 40;
/// How many of the last steps to a node a message gives.
const STEPS_SHOWN: usize = 8;

/// The first place, level by level, where the trees differ.
pub fn difference(answers: [&str; 2]) -> Option<Difference> {
    let [expected, got] = [read(answers[0])?, read(answers[1])?];
    // The nodes of both trees at a place, and the index and the side of the place above it.
    let mut places = vec![([expected.root(), got.root()], (0, 0))];
    let mut at = 0;
    let [wanted, found] = loop {
        let ([left, right], _) = *places.get(at)?;
        match [expected.value(left), got.value(right)] {
            [None, None] => {}
            [wanted, found] if wanted != found => break [wanted, found],
            _ => places
                .extend([0, 1].map(|side| {
                    ([expected.child(left, side), got.child(right, side)], (at, side))
                })),
        }
        at += 1;
    };
    let mut steps = Vec::new();
    while at > 0 {
        let (_, (above, side)) = places[at];
        steps.push([".left", ".right"][side]);
        at = above;
    }
    let last: String = steps.iter().take(STEPS_SHOWN).rev().copied().collect();
    let skipped = match steps.len().saturating_sub(STEPS_SHOWN) {
        0 => String::new(),
        skipped => format!(".({})", counted(skipped, "step")),
    };
    let [wanted, found] =
        [wanted, found].map(|val| val.map_or("no node".into(), |v| v.to_string()));
    let drawings = draw(&expected, &got).zip(draw(&got, &expected));
    Some(Difference {
        message: format!("at root{skipped}{last}: expected {wanted}, got {found}"),
        picture: drawings.map(|drawings| pair(drawings.into())).unwrap_or_default(),
    })
}

/// A single node is not worth drawing.
pub fn draw_alone(text: &str) -> Option<Vec<String>> {
    read(text).filter(|tree| tree.values.len() > 1).and_then(|tree| draw(&tree, &tree))
}

fn read(text: &str) -> Option<ArrayTree> {
    Some(ArrayTree::read(&elements(text)?))
}

/// A node is in brackets where the `other` tree differs, and `[]` is where only that has one.
fn draw(own: &ArrayTree, other: &ArrayTree) -> Option<Vec<String>> {
    let mut canvas = Canvas { trees: [own, other], rows: Vec::new(), column: 0 };
    if own.values.len() <= MOST_DRAWN {
        canvas.place([own.root(), other.root()], 0);
    }
    let fits = (1..=HEIGHT).contains(&canvas.rows.len()) && canvas.column <= WIDTH;
    fits.then_some(canvas.rows)
}

/// Each node has columns of its own, from left to right, so every row is written from left to right.
struct Canvas<'a> {
    trees: [&'a ArrayTree; 2],
    rows: Vec<String>,
    column: usize,
}

impl Canvas<'_> {
    /// Draws the subtree at a place of both trees, and gives the column of its root's middle.
    fn place(&mut self, nodes: [Option<usize>; 2], row: usize) -> Option<usize> {
        let trees = self.trees;
        let [own, other] = [0, 1].map(|tree| trees[tree].value(nodes[tree]));
        let label = match own {
            None => other.map(|_| "[]".to_owned())?,
            Some(val) if own == other => val.to_string(),
            Some(val) => format!("[{val}]"),
        };
        let below = |side| {
            [0, 1].map(|tree| trees[tree].child(nodes[tree].filter(|_| own.is_some()), side))
        };

        let left = self.place(below(0), row + 2);
        let (start, end) = (self.column + 1, self.column + 1 + label.len());
        self.column = end;
        let right = self.place(below(1), row + 2);
        if let Some(left) = left {
            self.write(row + 1, left + 1, "/");
            self.write(row, left + 2, &"_".repeat(start - left - 2));
        }
        self.write(row, start, &label);
        if let Some(right) = right {
            self.write(row, end, &"_".repeat(right - end - 1));
            self.write(row + 1, right - 1, "\\");
        }
        Some((start + end - 1) / 2)
    }

    fn write(&mut self, row: usize, column: usize, text: &str) {
        self.rows.resize(self.rows.len().max(row + 1), String::new());
        let line = &mut self.rows[row];
        *line = format!("{line:<column$}{text}");
    }
}
