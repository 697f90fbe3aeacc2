//! Makes binary trees of a given shape.

use crate::base::tree::ArrayTree;
use judge_harness::Random;
use judge_harness::notation::Value;
pub use judge_harness::outline::TreeOutline;

/// The sides of a node in [`ArrayTree::children`].
const LEFT: usize = 0;
const RIGHT: usize = 1;

/// Returns a binary tree of these values, in level order.
pub fn binary_tree(
    random: &mut Random,
    shape: TreeOutline,
    mut values: Vec<Value>,
    is_search_tree: bool,
) -> Vec<Value> {
    let mut tree = ArrayTree { children: vec![[None; 2]; values.len()], values: values.clone() };
    let mut vacancies = vec![(0, LEFT), (0, RIGHT)];
    for node in 1..values.len() {
        let is_odd = node % 2 == 1;
        let (parent, side) = match shape {
            TreeOutline::Random => vacancies.swap_remove(random.below(vacancies.len())),
            TreeOutline::LeftPath | TreeOutline::BackwardChain => (node - 1, LEFT),
            TreeOutline::RightPath | TreeOutline::Chain => (node - 1, RIGHT),
            TreeOutline::Zigzag => (node - 1, if is_odd { RIGHT } else { LEFT }),
            TreeOutline::Complete => ((node - 1) / 2, if is_odd { LEFT } else { RIGHT }),
            // Two paths, which lead away from the root on both sides.
            TreeOutline::Layers => (node.saturating_sub(2), if is_odd { LEFT } else { RIGHT }),
            // A path, with a leaf at each of its nodes.
            TreeOutline::Fan | TreeOutline::Broom => {
                ((node - 1) / 2 * 2, if is_odd { LEFT } else { RIGHT })
            }
            TreeOutline::BackwardFan => ((node - 1) / 2 * 2, if is_odd { RIGHT } else { LEFT }),
        };
        tree.children[parent][side] = Some(node);
        vacancies.extend([(node, LEFT), (node, RIGHT)]);
    }
    if is_search_tree {
        values.sort_by(Value::order);
        for (node, value) in tree.in_order().into_iter().zip(values) {
            tree.values[node] = value;
        }
    }
    tree.levels(tree.root())
}
