//! Compares and draws binary trees.

use super::{Difference, HEIGHT, WIDTH, elements, pair};
use crate::base::tree::{ArrayTree, LEFT, RIGHT};
use judge_harness::notation::Value;
use judge_harness::text::counted;

/// A tree with more nodes is not drawn.
const MAX_DRAWN_NODES: usize = 40;
/// A message shows only this many of the last steps on the path to a node.
const STEPS_SHOWN: usize = 8;

/// Describes the first position, in level order, at which the two trees differ.
pub fn difference([expected, got]: [&str; 2]) -> Option<Difference> {
    let expected = read(expected)?;
    let got = read(got)?;
    let message = describe_first_difference(&expected, &got)?;
    let picture = match (draw(&expected, &got), draw(&got, &expected)) {
        (Some(expected), Some(got)) => pair([expected, got]),
        _ => String::new(),
    };
    Some(Difference { message, picture })
}

/// Draws one tree, if it is small and has more than one node.
pub fn draw_alone(text: &str) -> Option<Vec<String>> {
    let tree = read(text).filter(|tree| tree.values.len() > 1)?;
    draw(&tree, &tree)
}

fn read(text: &str) -> Option<ArrayTree> {
    Some(ArrayTree::read(&elements(text)?))
}

/// The nodes that two trees have at the same position. `None` means that a tree has no node there.
struct NodePair {
    expected: Option<usize>,
    got: Option<usize>,
    /// The index of the parents' pair in the queue.
    parent: usize,
    /// `LEFT` or `RIGHT`: which children of their parents these nodes are.
    side: usize,
}

/// Walks both trees together, breadth first.
fn describe_first_difference(expected: &ArrayTree, got: &ArrayTree) -> Option<String> {
    // Visited pairs stay in the queue, so that a path can be traced back. The roots' `parent` and
    // `side` are never read.
    let mut queue =
        vec![NodePair { expected: expected.root(), got: got.root(), parent: 0, side: LEFT }];
    let mut index = 0;
    while let Some(&NodePair { expected: expected_node, got: got_node, .. }) = queue.get(index) {
        let expected_value = expected.value(expected_node);
        let got_value = got.value(got_node);
        if expected_value != got_value {
            let path = path_to(&queue, index);
            return Some(format!(
                "at {path}: expected {}, got {}",
                describe(expected_value),
                describe(got_value)
            ));
        }
        if expected_value.is_some() {
            for side in [LEFT, RIGHT] {
                queue.push(NodePair {
                    expected: expected.child(expected_node, side),
                    got: got.child(got_node, side),
                    parent: index,
                    side,
                });
            }
        }
        index += 1;
    }
    None
}

/// The path to `queue[index]`, such as `root.left.right`. A long path starts like `root.(3 steps)`.
fn path_to(queue: &[NodePair], mut index: usize) -> String {
    let mut steps = Vec::new();
    while index > 0 {
        steps.push(if queue[index].side == LEFT { ".left" } else { ".right" });
        index = queue[index].parent;
    }
    steps.reverse();
    let skipped = steps.len().saturating_sub(STEPS_SHOWN);
    let shown = steps[skipped..].concat();
    if skipped == 0 {
        format!("root{shown}")
    } else {
        format!("root.({}){shown}", counted(skipped, "step"))
    }
}

fn describe(value: Option<&Value>) -> String {
    value.map_or("no node".to_owned(), Value::to_string)
}

/// Draws `tree`, if it is small enough. A node is in brackets if it differs from `other`, and `[]`
/// marks a position where only `other` has a node.
fn draw(tree: &ArrayTree, other: &ArrayTree) -> Option<Vec<String>> {
    if tree.values.len() > MAX_DRAWN_NODES {
        return None;
    }
    let mut canvas = Canvas { tree, other, rows: Vec::new(), width: 0 };
    canvas.draw_subtree(tree.root(), other.root(), 0)?;
    let fits = canvas.rows.len() <= HEIGHT && canvas.width <= WIDTH;
    fits.then_some(canvas.rows)
}

/// A drawing in progress. Nodes are drawn in in-order, and each node gets new columns on the right.
/// Text is therefore only ever added at the end of a row.
struct Canvas<'a> {
    tree: &'a ArrayTree,
    other: &'a ArrayTree,
    rows: Vec<String>,
    /// How many columns are in use.
    width: usize,
}

impl Canvas<'_> {
    /// Draws the subtree of `node`, with its root in `row`. `other_node` is at the same position in
    /// the other tree. Returns the middle column of the root, or `None` if there is nothing to draw.
    fn draw_subtree(
        &mut self,
        node: Option<usize>,
        other_node: Option<usize>,
        row: usize,
    ) -> Option<usize> {
        let (tree, other) = (self.tree, self.other);
        let label = match (tree.value(node), other.value(other_node)) {
            (None, None) => return None,
            (None, Some(_)) => "[]".to_owned(),
            (Some(value), Some(other_value)) if value == other_value => value.to_string(),
            (Some(value), _) => format!("[{value}]"),
        };
        // Nothing is drawn below a `[]`.
        let other_node = if node.is_some() { other_node } else { None };
        // The row between a node and its children holds the `/` and the `\`.
        let (edge_row, child_row) = (row + 1, row + 2);

        let left =
            self.draw_subtree(tree.child(node, LEFT), other.child(other_node, LEFT), child_row);
        let start = self.width + 1;
        let end = start + label.len();
        self.width = end;
        let right =
            self.draw_subtree(tree.child(node, RIGHT), other.child(other_node, RIGHT), child_row);

        if let Some(left) = left {
            self.write(edge_row, left + 1, "/");
            self.write(row, left + 2, &"_".repeat(start - left - 2));
        }
        self.write(row, start, &label);
        if let Some(right) = right {
            self.write(row, end, &"_".repeat(right - end - 1));
            self.write(edge_row, right - 1, "\\");
        }
        Some((start + end - 1) / 2)
    }

    /// Pads `row` with spaces up to `column`, and appends `text`.
    fn write(&mut self, row: usize, column: usize, text: &str) {
        if self.rows.len() <= row {
            self.rows.resize(row + 1, String::new());
        }
        let line = &mut self.rows[row];
        *line = format!("{line:<column$}{text}");
    }
}
