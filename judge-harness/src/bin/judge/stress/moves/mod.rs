//! The moves that make an input smaller.
//!
//! A move knows nothing of the constraints, so most moves give an illegal input, which the shrinker
//! discards. Together they cover the usual ties between the parts of an input, such as a count and
//! its list, or a graph's size and its edges.

mod cuts;
mod graphs;
mod simplify;
mod subgraphs;
mod trees;

use super::values::{Atom, ValuePath, replace_atoms, value_at_mut};
use judge_harness::notation::Value;

/// How many places or values of a large input are tried in one pass.
const MAX_TRIED: usize = 64;

/// One edit of an input.
pub enum Move {
    /// Removes a range from lists or strings.
    Cut(cuts::RangeCut),
    /// Removes a node from a graph, or a value from a permutation.
    RemoveNode(graphs::NodeRemoval),
    /// Removes many nodes from a graph.
    KeepSubgraph(subgraphs::SubgraphChoice),
    /// Removes a node from a binary tree.
    ReplaceSubtree(trees::SubtreeReplacement),
    /// Replaces each `old` under a path by `new`. The empty path means the whole input.
    Replace { under: ValuePath, old: Atom, new: Atom },
    /// Sets all numbers, or all characters, of an argument to the same atom.
    Fill { argument: usize, atom: Atom },
    /// Sorts an argument that is a list.
    Sort { argument: usize },
    /// Subtracts `amount` from one integer and adds it to another, which keeps their sum.
    Transfer { from: ValuePath, to: ValuePath, amount: i128 },
}

/// Returns the moves that remove something. `is_tree` says which arguments are binary trees.
pub fn shorter(values: &[Value], is_tree: &[bool]) -> Vec<Move> {
    let mut moves = subgraphs::moves(values);
    moves.extend(cuts::moves(values, is_tree));
    moves.extend(trees::moves(values, is_tree));
    moves.extend(graphs::moves(values));
    moves
}

/// Returns only the moves that remove a range from a list or a string.
pub fn cuts(values: &[Value], is_tree: &[bool]) -> Vec<Move> {
    cuts::moves(values, is_tree)
}

/// Returns the moves of [`shorter`], and then the moves that make values simpler.
pub fn all(values: &[Value], is_tree: &[bool]) -> Vec<Move> {
    let mut moves = shorter(values, is_tree);
    moves.extend(simplify::moves(values, is_tree));
    moves
}

impl Move {
    /// Whether it is a cut that also lowers some integers, in case they count its list.
    pub fn guesses_counts(&self) -> bool {
        matches!(self, Self::Cut(cut) if !cut.counts.is_empty())
    }

    /// Returns the edited input, or `None` if the move does not fit this input.
    pub fn apply(&self, values: &[Value]) -> Option<Vec<Value>> {
        let mut values = values.to_vec();
        match self {
            Self::Cut(cut) => cut.apply(&mut values)?,
            Self::RemoveNode(removal) => removal.apply(&mut values)?,
            Self::KeepSubgraph(choice) => choice.apply(&mut values)?,
            Self::ReplaceSubtree(replacement) => replacement.apply(&mut values)?,
            Self::Replace { under, old, new } => {
                let replace = |atom| if atom == *old { *new } else { atom };
                if under.is_empty() {
                    for value in &mut values {
                        replace_atoms(value, &replace);
                    }
                } else {
                    replace_atoms(value_at_mut(&mut values, under)?, &replace);
                }
            }
            Self::Fill { argument, atom } => replace_atoms(values.get_mut(*argument)?, &|_| *atom),
            Self::Sort { argument } => {
                let Value::List(items) = values.get_mut(*argument)? else { return None };
                items.sort_by(Value::order);
            }
            Self::Transfer { from, to, amount } => {
                *integer_at(&mut values, from)? -= amount;
                *integer_at(&mut values, to)? += amount;
            }
        }
        Some(values)
    }
}

fn integer_at<'a>(values: &'a mut [Value], path: &[usize]) -> Option<&'a mut i128> {
    match value_at_mut(values, path)? {
        Value::Integer(number) => Some(number),
        _ => None,
    }
}

fn is_tree_argument(is_tree: &[bool], argument: usize) -> bool {
    is_tree.get(argument) == Some(&true)
}

#[cfg(test)]
mod tests {
    use judge_harness::notation::{Data, Reader, Value};
    use rstest::rstest;

    fn arguments(text: &str) -> Vec<Value> {
        match Value::read(&mut Reader::new(text)) {
            Ok(Value::List(values)) => values,
            _ => panic!("{text} is not a list"),
        }
    }

    #[rstest]
    #[case::list_and_its_count("[3,[7,8,9]]", false, "[2,[7,9]]")]
    #[case::parallel_lists(r#"[[1,2,3],"xyz"]"#, false, r#"[[1,3],"xz"]"#)]
    #[case::column_of_a_grid("[[[1,2,3],[4,5,6]]]", false, "[[[1,3],[4,6]]]")]
    #[case::node_of_a_graph("[4,[[0,1],[2,3]]]", false, "[3,[[1,2]]]")]
    #[case::unused_nodes("[900,[[7,500,800]],500]", false, "[2,[[0,1,800]],1]")]
    #[case::half_of_a_tree(r#"[[[1,3],[3,4],[4,2]],"abcd"]"#, false, r#"[[[1,2]],"ab"]"#)]
    #[case::half_of_the_parents("[[-1,3,0,2],[5,6,7,8]]", false, "[[-1,0],[5,6]]")]
    #[case::half_of_the_neighbours("[[[3],[2],[1,3],[0,2]]]", false, "[[[1],[0]]]")]
    #[case::queries("[4,[[0,1],[1,2],[2,3]],[[3,2]]]", false, "[2,[[0,1]],[[1,0]]]")]
    #[case::node_of_a_tree("[[1,2,3,4]]", true, "[[1,4,3]]")]
    #[case::equal_values("[[9,5,9]]", false, "[[1,5,1]]")]
    #[case::same_sum("[[8,3]]", false, "[[4,7]]")]
    #[case::sorted("[[8,3,5]]", false, "[[3,5,8]]")]
    fn one_move_keeps_a_common_tie(#[case] old: &str, #[case] is_tree: bool, #[case] new: &str) {
        let old = arguments(old);
        let moves = super::all(&old, &[is_tree]);
        let results: Vec<_> = moves.iter().filter_map(|edit| edit.apply(&old)).collect();
        assert!(results.contains(&arguments(new)));
    }
}
