//! The ways to make an input smaller. They know nothing of the constraints, so most give an illegal
//! input; between them they cover how the parts of an input are usually tied to one another.

use super::values::{Atom, Path, at, at_mut, atoms, change, cut, length, visit};
use crate::base::tree::Tree;
use judge_harness::notation::Value;
use std::collections::BTreeSet;
use std::ops::Range;

/// Of a large input, only so many places and values are tried in one pass.
const MOST: usize = 64;

pub enum Move {
    /// Removes a range from each of these lists and strings, and lowers these numbers by as much.
    Cut(Vec<Path>, Range<usize>, Vec<Path>),
    /// Removes a node of a graph, or a value of a permutation, and lowers the greater numbers in the
    /// arguments that are marked. Lists with an entry for each node lose the one at this index.
    Drop {
        label: i128,
        index: usize,
        nodes: usize,
        labelled: Vec<bool>,
    },
    /// In the tree of an argument, replaces a node by nothing; or by the one so many levels below
    /// it, keeping to one side where there are two.
    Hoist(usize, usize, Option<(usize, usize)>),
    /// Replaces one number or character under a path by another, wherever it stands there.
    Replace(Path, Atom, Atom),
    /// Puts the same in place of all numbers, or all characters, under a path.
    Level(Path, Atom),
    Sort(Path),
    /// Takes so much from one number and adds it to another, which keeps a sum.
    Pour(Path, Path, i128),
}

/// The moves that leave something out. `trees` tells which arguments are binary trees.
pub fn shorter(values: &[Value], trees: &[bool]) -> Vec<Move> {
    let mut sequences = Vec::new();
    visit(values, &mut Vec::new(), &mut |path, value| {
        let length = length(value).filter(|_| trees.get(path[0]) != Some(&true));
        sequences.extend(length.map(|length| (path.to_vec(), length)));
    });
    let mut moves = cuts(values, &sequences);
    for (argument, (value, _)) in values.iter().zip(trees).enumerate().filter(|it| *it.1.1) {
        let Value::List(levels) = value else { continue };
        let nodes = levels.iter().filter(|value| **value != Value::Null).count();
        let is_tried = |node: &usize| {
            *node < MOST || node.is_power_of_two() || (nodes - node).is_power_of_two()
        };
        for node in (0..nodes).filter(is_tried) {
            let depths =
                [(nodes - node) / 2, (nodes - node) / 8].into_iter().filter(|&depth| depth > 1);
            let heirs = depths.map(|depth| (0, depth)).chain([(0, 1), (1, 1)]).map(Some);
            moves.extend(
                [None].into_iter().chain(heirs).map(|heir| Move::Hoist(argument, node, heir)),
            );
        }
    }
    moves.extend(drops(values));
    moves
}

/// Those, and then the moves that make values simpler.
pub fn all(values: &[Value], trees: &[bool]) -> Vec<Move> {
    let (mut moves, mut leaves, mut present) =
        (shorter(values, trees), Vec::new(), BTreeSet::new());
    visit(values, &mut Vec::new(), &mut |path, value| {
        leaves
            .extend(atoms(value).next().filter(|_| leaves.len() < 4 * MOST).map(|_| path.to_vec()));
        present.extend(atoms(value).take(usize::from(present.len() < MOST) * MOST));
    });
    for argument in 0..values.len() {
        let plain = [0, 1].map(Atom::Number).into_iter().chain(['a', '0'].map(Atom::Character));
        moves.extend(plain.map(|atom| Move::Level(vec![argument], atom)));
        moves.extend((trees.get(argument) != Some(&true)).then(|| Move::Sort(vec![argument])));
    }
    let numbers = Vec::from_iter(leaves.iter().filter_map(|path| match at(values, path)? {
        &Value::Integer(number) => Some((path, number)),
        _ => None,
    }));
    for (at, &(from, number)) in numbers.iter().enumerate().filter(|_| numbers.len() <= MOST / 4) {
        for amount in (0..64).map(|bits| number / (1 << bits)).take_while(|&amount| amount != 0) {
            moves.extend(
                numbers[at + 1..].iter().map(|it| Move::Pour(from.clone(), it.0.clone(), amount)),
            );
        }
    }
    // Equal values are changed together first, which keeps a tie.
    for path in [Vec::new()].into_iter().chain(leaves) {
        let own = if path.is_empty() {
            present.clone()
        } else {
            at(values, &path).into_iter().flat_map(atoms).collect()
        };
        for atom in own {
            moves.extend(
                atom.simpler(&present).into_iter().map(|to| Move::Replace(path.clone(), atom, to)),
            );
        }
    }
    moves
}

/// From each sequence alone, and from all that are as long: at each depth, and at every depth.
fn cuts(values: &[Value], sequences: &[(Path, usize)]) -> Vec<Move> {
    let mut groups = Vec::<(Vec<Path>, usize)>::new();
    for (path, length) in sequences.iter().take(MOST) {
        for depth in [None, Some(path.len())] {
            if !groups.iter().any(|(paths, _)| {
                paths.contains(path)
                    && paths.len() > 1
                    && depth.is_none_or(|depth| paths.iter().all(|it| it.len() == depth))
            }) {
                let fits = |it: &&(Path, usize)| {
                    it.1 == *length && depth.is_none_or(|depth| it.0.len() == depth)
                };
                let paths = Vec::from_iter(sequences.iter().filter(fits).map(|it| it.0.clone()));
                groups.extend((paths.len() > 1).then_some((paths, *length)));
            }
        }
        groups.push((vec![path.clone()], *length));
    }
    // Counts are among the arguments, or among those of a class's constructor.
    let paths = (0..values.len()).map(|at| vec![at]).chain((0..4).map(|at| vec![1, 0, at]));
    let numbers =
        Vec::from_iter(paths.filter(|path| matches!(at(values, path), Some(Value::Integer(_)))));
    let numbers =
        Vec::from_iter(numbers.iter().filter(|path| path.len() == numbers[0].len()).cloned());
    let mut counters = vec![Vec::new()];
    counters.extend(numbers.iter().take(8).map(|path| vec![path.clone()]));
    counters.extend((numbers.len() > 1).then_some(numbers));

    let mut moves = Vec::new();
    for (paths, length) in groups {
        let sizes =
            std::iter::successors(Some(length), |&size| (size > 1).then(|| size.div_ceil(2)));
        for size in sizes.chain([2, 3]).filter(|&size| 0 < size && size <= length) {
            let step = if length <= MOST && size <= 3 { 1 } else { size.max(length / MOST) };
            let starts = (0..=length - size)
                .rev()
                .step_by(step)
                .chain([0])
                .take(if length > 16 * MOST { 4 } else { MOST });
            for start in starts.filter(|_| paths.len() < 16 * MOST || size > length / 16) {
                moves.extend(
                    counters
                        .iter()
                        .map(|it| Move::Cut(paths.clone(), start..start + size, it.clone())),
                );
            }
        }
    }
    moves
}

fn drops(values: &[Value]) -> Vec<Move> {
    let counts = values.iter().flat_map(|value| match value {
        &Value::Integer(number) => [usize::try_from(number).ok(), None],
        _ => [length(value), length(value).map(|edges| edges + 1)],
    });
    let mut moves = Vec::new();
    for nodes in BTreeSet::from_iter(counts.flatten().filter(|&nodes| nodes <= MOST)) {
        // All arguments may hold labels, or all but one.
        for unlabelled in (0..=values.len()).rev() {
            let labelled = Vec::from_iter((0..values.len()).map(|at| at != unlabelled));
            for (index, first) in (0..nodes).rev().flat_map(|index| [(index, 0), (index, 1)]) {
                moves.push(Move::Drop {
                    label: index as i128 + first,
                    index,
                    nodes,
                    labelled: labelled.clone(),
                });
            }
        }
    }
    moves
}

impl Move {
    pub fn apply(&self, values: &[Value]) -> Option<Vec<Value>> {
        let mut root = Value::List(values.to_vec());
        match self {
            Self::Cut(paths, range, counters) => {
                for path in paths.iter().rev() {
                    cut(at_mut(&mut root, path)?, range.clone())?;
                }
                for path in counters {
                    let Value::Integer(number) = at_mut(&mut root, path)? else { return None };
                    *number -= range.len() as i128;
                }
            }
            &Self::Drop { label, index, nodes, ref labelled } => {
                for (argument, &is_labelled) in labelled.iter().enumerate() {
                    drop_node(
                        at_mut(&mut root, &[argument])?,
                        is_labelled.then_some(label),
                        index,
                        nodes,
                    );
                }
                let lengths = |values: &[Value]| Vec::from_iter(values.iter().map(length));
                matches!(&root, Value::List(new) if lengths(new) != lengths(values))
                    .then_some(())?;
            }
            &Self::Hoist(argument, node, heir) => {
                let Value::List(levels) = at_mut(&mut root, &[argument])? else { return None };
                let mut tree = Tree::read(levels);
                let below = |(side, depth): (usize, usize)| {
                    (0..depth).try_fold(node, |it, _| {
                        tree.children[it][side].or(tree.children[it][1 - side])
                    })
                };
                let heir = heir.map_or(Some(None), |heir| below(heir).map(Some))?;
                tree.children
                    .iter_mut()
                    .flatten()
                    .filter(|it| **it == Some(node))
                    .for_each(|it| *it = heir);
                *levels = tree.levels(if node == 0 { heir } else { tree.root() });
            }
            &Self::Replace(ref path, from, to) => {
                change(at_mut(&mut root, path)?, &|atom| if atom == from { to } else { atom })
            }
            &Self::Level(ref path, to) => change(at_mut(&mut root, path)?, &|_| to),
            Self::Pour(from, to, amount) => {
                for (path, gain) in [(from, -amount), (to, *amount)] {
                    let Value::Integer(number) = at_mut(&mut root, path)? else { return None };
                    *number += gain;
                }
            }
            Self::Sort(path) => {
                let Value::List(items) = at_mut(&mut root, path)? else { return None };
                items.sort_by(Value::order);
            }
        }
        if let Value::List(values) = root { Some(values) } else { None }
    }
}

/// Rows that start with the label go, as the edges of a node do.
fn drop_node(value: &mut Value, label: Option<i128>, index: usize, nodes: usize) {
    let names = |row: &Value| matches!(row, Value::List(row) if row.iter().take(2).any(|it| Some(it) == label.map(Value::Integer).as_ref()));
    match value {
        Value::List(rows) if rows.iter().any(names) => rows.retain(|row| !names(row)),
        _ if length(value) == Some(nodes) => _ = cut(value, index..index + 1),
        Value::Integer(count) if *count == nodes as i128 => return *count -= 1,
        _ => {}
    }
    change(value, &|atom| match (atom, label) {
        (Atom::Number(number), Some(label)) if number > label => Atom::Number(number - 1),
        _ => atom,
    });
}
